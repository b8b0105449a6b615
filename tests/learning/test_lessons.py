"""The guided hands."""

from urllib.parse import urlsplit

from tests.support.guests import Guest, table_of


def test_a_newcomer_is_offered_three_hands_that_win_and_lead_back_to_the_table(server):
    (ann,) = table_of(server, 1)
    new, version = Guest(server, ann.code), ann.get().version
    assert new.get("/").select(".first-time")
    assert ann.get("/").select(".first-time") == []
    page, taps, wins = new.get(new.get().select_one(".first-time")["href"]), 0, 0
    assert page.select_one("#skip-lessons")["href"] == ann.path
    while control := page.select_one(".drill .advised, .drill .primary"):
        wins, taps = wins + ("You win as much" in page.text), taps + 1
        assert page.select("[data-verdict]") == []
        if control.name == "a":
            page = new.get(control["href"])
        else:
            page = new.post(urlsplit(page.url).path, {"command": control["value"]})
    assert (wins, taps, page.version) == (3, 9, version)
    assert page.select(".first-time") == []


def test_a_guided_hand_takes_any_moves_and_no_nonsense(server):
    new = Guest(server)
    lost = new.get("/learn/2/h")
    assert "You lose your bet." in lost.text
    assert "Your move: Hit. The chart: Stand." in lost.select_one("[data-verdict=wrong]").text
    assert {
        new.get(f"/learn/{rest}").status for rest in ("0", "4", "1/x", "1/ss", "1/" + "h" * 99)
    } == {404}
    assert new.post("/learn", {"command": "double"}).status == 400


def test_the_last_hand_offers_the_coach_only_where_it_can_be_had(server):
    (ann,) = table_of(server, 1, preset="party")
    assert ann.get("/learn/3/hs").select("[data-wants-coach=yes]")
    assert ann.get("/learn/2/s").select("[data-wants-coach]") == []
    at_party = ann.get(ann.path + "/learn/3/hs")
    assert at_party.select("[data-wants-coach=yes]") == []
    assert "turns hints on" in at_party.select_one("#coach-offer").text
