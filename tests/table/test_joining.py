import math

import pytest

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until
from web.rooms import codes


def test_a_code_is_hard_to_guess_and_easy_to_read():
    assert codes.LENGTH * math.log2(len(set(codes.ALPHABET))) >= 40
    assert not set(codes.ALPHABET) & set("0OQ1IL2Z5S6G8BUV")


def test_a_code_is_found_however_it_is_typed(server):
    (host,) = table_of(server, 1)
    code = host.code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    hangul = code.translate(str.maketrans("ACDEFHJKMNPRTWXY", "ㅁㅊㅇㄷㄹㅗㅓㅏㅡㅜㅔㄱㅅㅈㅌㅛ"))
    for typed in (code.lower(), f" {code[:5]} - {code[5:]} ", wide, hangul, server.url + host.path):
        assert Guest(server).post("/", {"code": typed}).url == server.url + host.path


def test_a_wrong_code_is_explained_and_kept(server):
    page = Guest(server).post("/", {"code": "nope"})
    assert "No table has that code" in page.problem
    assert page.select_one("[name=code]")["value"] == "nope"


def test_the_home_page_lists_my_tables_only(server):
    ann, bo = table_of(server, 2)
    first = ann.path
    ann.create()
    assert {link["href"] for link in ann.get("/").select(".my-tables a")} == {first, ann.path}
    bo.do("leave")
    assert bo.get("/").select(".my-tables a") == []


def test_opening_the_link_only_watches_and_stores_nothing(server):
    (host,) = table_of(server, 1)
    watcher, before = Guest(server, host.code), server.room(host.code)
    page = watcher.get()
    watcher.connect().catch_up()
    assert page.chips == {"Ann": 100_000}
    assert server.room(host.code) == before
    assert page.select_one('[property="og:title"]')["content"] == "Ann’s blackjack table"
    image = page.select_one('[property="og:image"]')["content"]
    assert watcher.http.get(image).headers["Content-Type"] == "image/jpeg"


def test_the_eighth_person_waits_until_a_seat_is_free(server):
    host, *_others, last = table_of(server, 7)
    hal = Guest(server, host.code)
    assert hal.get().select_one("#do-sit").text == "Wait for a seat"
    assert "Hal" not in hal.do("sit", name="Hal").chips
    last.do("leave")
    until(lambda: "Hal" in hal.get().chips)


def test_someone_who_sits_down_mid_round_plays_from_the_next(server):
    (host,) = table_of(server, 1)
    deal([host], deck("T 9", dealer="T 8"))
    bo = Guest(server, host.code)
    assert bo.do("sit", name="Bo").cards("Bo") == []
    host.do("stand")
    assert len(deal([host, bo], deck("T 9", "9 9", dealer="T 8")).cards("Bo")) == 2


@pytest.mark.parametrize(
    ("name", "cause"),
    [("ANN", "taken"), (" ", "others can see"), ("딜러", "dealer"), ("Bartholomew", "up to 10")],
)
def test_a_bad_name_is_explained_and_kept(server, name, cause):
    (host,) = table_of(server, 1)
    page = Guest(server, host.code).send("sit", name=name)
    assert cause in page.problem
    assert page.select_one("[name=name]")["value"] == name
    assert list(page.chips) == ["Ann"]


def test_a_bad_name_makes_no_table_and_keeps_the_choices(server):
    before = server.sql("SELECT count(*) FROM rooms")
    page = Guest(server).create("Dealer", preset="casino")
    assert "dealer" in page.select_one("#name-problem").text
    assert page.select_one("[name=preset][checked]")["value"] == "casino"
    assert server.sql("SELECT count(*) FROM rooms") == before


def test_one_browser_has_one_seat(server):
    _host, bo = table_of(server, 2)
    assert "already has a seat" in bo.send("sit", name="Bo2").problem
