from urllib.parse import urlsplit

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of

TWO_HANDS = deck("T 7", "T 9", dealer="T 8")


def my_name(page):
    mine = page.select_one(".mine")
    return mine and mine["data-name"]


def private_link(guest):
    return urlsplit(guest.get(guest.path + "/continue").select_one("#link")["value"]).path


def test_a_leavers_name_chips_and_record_wait_for_them(server):
    ann, bo = guests = table_of(server, 2)
    deal(guests, TWO_HANDS)
    bo.do("leave")
    ann.do("stand")
    assert "taken" in Guest(server, ann.code).send("sit", name="bo").problem
    assert "You play here as Bo" in bo.send("sit", name="Fresh").problem
    assert bo.get().select_one("[name=name]")["value"] == "Bo"
    page = bo.do("sit", name="Bo")
    assert page.chips["Bo"] == 101_000
    assert "+1,000" in page.select_one("#players").text


def test_a_mistyped_name_can_be_changed_before_its_first_bet(server):
    _ann, bo = table_of(server, 2)
    bo.do("leave")
    page = bo.do("sit", name="Bob")
    assert (my_name(page), len(page.select("#players .who"))) == ("Bob", 3)
    assert my_name(Guest(server, bo.code).do("sit", name="Bo")) == "Bo"


def test_a_claimed_seat_moves_only_with_the_hosts_approval(server):
    ann, bo, cy = table_of(server, 3)
    deal([ann, bo], TWO_HANDS)
    ann.do("stand")
    friend, stranger = Guest(server, ann.code), Guest(server, ann.code)
    stranger.do("claim", name="Bo")
    waiting = friend.do("claim", name="bo")
    theirs, mine = (claim.number for claim in server.room(ann.code).claims)
    assert str(mine) in waiting.select_one("#controls").text
    assert my_name(waiting) is None
    for impatient in (friend, cy):
        assert impatient.send("approve", claim=mine).status != 200

    ann.do("approve", claim=mine)
    assert "no longer waiting" in ann.send("approve", claim=theirs).problem
    assert (my_name(bo.get()), my_name(stranger.get())) == (None, None)
    assert "moved to another browser" in bo.get().select_one("#controls").text
    assert "Take a seat" in bo.send("stand").problem
    assert friend.do("stand").chips["Bo"] == 101_000


def test_a_claim_can_be_turned_down(server):
    ann, bo = table_of(server, 2)
    friend = Guest(server, ann.code)
    friend.do("claim", name="Bo")
    ann.do("turn-down", claim=ann.get().select_one("#claim [name=claim]")["value"])
    assert "refused your request" in friend.get().select_one("#controls").text
    assert my_name(bo.get()) == "Bo"


def test_a_private_link_survives_a_preview_and_works_once(server):
    ann, _bo = table_of(server, 2)
    link, laptop = private_link(ann), Guest(server, ann.code)
    assert Guest(server).get(link).status == 200
    assert my_name(ann.get()) == "Ann"
    page = laptop.post(link, {})
    assert (my_name(page), "delete" in page.commands) == ("Ann", True)
    assert my_name(ann.get()) is None
    assert Guest(server).post(link, {}).status == 410


def test_a_private_link_expires_and_fits_no_other_table(server):
    (ann,), (other,) = table_of(server, 1), table_of(server, 1)
    link = private_link(ann)
    assert Guest(server).post(link.replace(ann.code, other.code), {}).status == 410
    server.advance(601)
    assert "expired" in Guest(server).post(link, {}).text


def test_a_private_link_takes_no_seat_from_whoever_opens_it(server):
    ann, bo = table_of(server, 2)
    assert "already has a seat" in bo.post(private_link(ann), {}).text
    assert (my_name(ann.get()), my_name(bo.get())) == ("Ann", "Bo")
