from urllib.parse import urlsplit

import pytest

from blackjack_core import Name
from tests.support.guests import Guest, table_of


class Tv(Guest):
    def __init__(self, server, **headers):
        super().__init__(server, **headers)
        page = self.get("/tv")
        self.address, self.shows = urlsplit(page.url).path, code_on(page)

    def look(self):
        return self.get(self.address)


def code_on(page):
    return page.select_one("[data-pairing-code]").text


def pair(guest, code):
    return guest.post(guest.path + "/pair", {"tv": code})


@pytest.mark.parametrize("retype", [str, str.lower, lambda code: f" {code.replace('-', ' ')} "])
def test_a_seated_guest_pairs_a_tv_which_takes_no_seat_and_has_no_form(server, retype):
    _ann, bo = table_of(server, 2)
    tv = Tv(server)
    assert code_on(tv.look()) == tv.shows
    assert "on the TV" in pair(bo, retype(tv.shows)).h1.text
    page = tv.look()
    assert (list(page.chips), page.select("form, input, button")) == (["Ann", "Bo"], [])


def test_the_tvs_qr_code_leads_to_my_tables_and_pairs_nothing_by_itself(server):
    (ann,), tv = table_of(server, 1), Tv(server)
    form = ann.get(f"/tv/{tv.shows}").form
    assert code_on(tv.look()) == tv.shows
    ann.post(form["action"], {"tv": form.input["value"]})
    assert list(tv.look().chips) == ["Ann"]
    assert "has no seat" in Guest(server).get(f"/tv/{tv.shows}").text


def test_only_a_seated_player_pairs_and_a_code_works_for_one_table(server):
    (ann,), (other,), tv = table_of(server, 1), table_of(server, 1, name="Zed"), Tv(server)
    assert "Take a seat" in pair(Guest(server, ann.code), tv.shows).text
    assert [pair(each, tv.shows).status for each in (ann, ann, other)] == [200, 200, 422]
    assert "six letters" in pair(ann, ann.code).problem
    assert list(tv.look().chips) == ["Ann"]


def test_a_code_outlasts_a_restart_but_not_ten_minutes_and_guesses_are_limited(own_server):
    (ann,), early = table_of(own_server, 1), Tv(own_server)
    own_server.advance(300)
    late = Tv(own_server)
    own_server.restart()
    own_server.advance(301)
    assert "No TV is showing" in pair(ann, early.shows).problem
    assert code_on(early.look()) != early.shows
    assert pair(ann, late.shows).status == 200
    assert [pair(ann, "AAAAAA").status for _ in range(19)] == [422] * 18 + [429]
    assert pair(ann, Tv(own_server).shows).status == 429


@pytest.mark.parametrize(("phone", "own"), [("ko", "en"), ("en", "ko")])
def test_a_tv_takes_the_language_of_the_phone_that_paired_it_and_keeps_it(own_server, phone, own):
    (_ann, bo), tv = table_of(own_server, 2), Tv(own_server, **{"Accept-Language": own})
    assert tv.look().html["lang"] == own
    bo.get(f"{bo.path}?lang={phone}")
    pair(bo, tv.shows)
    own_server.restart()
    assert tv.look().html["lang"] == phone
    own_server.advance(3_600)
    assert tv.get(f"{bo.path}/tv").html["lang"] == phone


def test_a_tv_in_a_players_own_browser_is_nobody(server):
    ann, bo = table_of(server, 2)
    tv = ann.connect(hello={"table": ann.code, "tv": True})
    bo.do("say", text="between us")
    bo.do("react", reaction="ouch")
    assert tv.send("bet", amount=1_000)["reason"] == "NO_COOKIE"
    updates = tv.catch_up()
    assert "between us" not in str(updates) + str(ann.get(ann.path + "/tv"))
    assert updates[-1]["frames"][0]["cues"] == [["react", "seat-1", "ouch"]]
    assert server.room(ann.code).table.stake_of(Name("Ann")) == 0
