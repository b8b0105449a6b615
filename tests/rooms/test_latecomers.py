"""Who is in a match, and what someone who comes late is given and told."""

from blackjack_core import Name
from tests.rooms.test_matches import after, play_round
from tests.support.decks import deck


def placed(evening):
    return [each.name.text for each in evening.room.table.standings]


def test_friends_who_went_home_are_neither_dealt_in_nor_placed():
    evening = after(5)
    evening.close_page("ann", "bo", "cy")
    evening.wait(3 * 24 * 3_600)
    evening.open_page("cy")
    evening.do("cy", "rematch")
    evening.top_of_shoe = deck("A K", dealer="T 8")
    for _ in range(5):
        evening.do("cy", "bet", amount=10_000)
        evening.do("cy", "deal")
    assert [each.name.text for each in evening.room.table.game.result] == ["Cy"]
    assert evening.chips == {"Ann": 100_000, "Bo": 100_000, "Cy": 175_000}


def test_someone_who_has_bet_is_entered_and_someone_who_has_not_joins_when_they_come():
    evening = after(0)
    evening.do("bo", "bet", amount=30_000)
    evening.close_page("bo", "cy")
    evening.top_of_shoe = deck("T 9", "T 8", dealer="K 9")
    evening.do("ann", "deal")
    evening.do("ann", "stand")
    evening.wait(0)
    assert placed(evening) == ["Ann", "Bo"]
    evening.open_page("cy")
    evening.wait(0)
    assert (evening.chips["Cy"], placed(evening)) == (70_000, ["Ann", "Bo", "Cy"])
    assert evening.words("cy", "news").endswith("start at the back, so you get 70,000.")


def test_the_figure_that_a_leaver_or_a_newcomer_is_told_is_the_one_that_they_get():
    evening = after(0)
    play_round(evening, "T 9", "T 9", "T 8", bets=[1_000, 1_000, 61_000])
    assert "which is now 39,000" in evening.words("bo", "confirm-leave")
    evening.do("bo", "leave")
    assert "Your chips: 100,000" in evening.words("bo", "controls")
    play_round(evening)
    for browser, name in (("bo", "Bo"), ("new", "Di")):
        assert "start at the back, so you get 39,000." in evening.words(browser, "controls")
        evening.do(browser, "sit", name=name)
        assert evening.chips[name] == 39_000


def test_a_rematch_suggests_the_minimum():
    evening = after(4)
    play_round(evening, bets=[80_000])
    evening.do("ann", "rematch")
    assert evening.page("ann").select_one("#amount")["value"] == "1,000"


def test_someone_who_sits_down_after_the_last_deal_is_told_that_it_is_too_late():
    evening = after(4)
    for browser in ("ann", "bo", "cy"):
        evening.do(browser, "bet", amount=10_000)
    evening.do("ann", "deal")
    assert "you play in the next match" in evening.words("new", "controls")
    assert Name("Di") not in evening.do("new", "sit", name="Di").table.ranking


def test_during_a_round_the_figure_allows_for_the_next_rounds_minimum():
    evening = after(0)
    play_round(evening, "T 9", "T 9", "T 8", bets=[1_000, 1_000, 100_000])
    evening.deal(deck(*["T 9"] * 3, dealer="K 9"))
    assert "you get 5,000 at most" in evening.words("new", "controls")
    evening.do("new", "sit", name="Di")
    for browser in ("ann", "bo", "cy"):
        evening.do(browser, "stand")
    assert evening.chips["Di"] == 5_000
