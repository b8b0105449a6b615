"""The standings beside a desktop's felt, and its empty seats."""

from msgspec.structs import replace

from blackjack_core import PARTY
from tests.support.decks import deck
from tests.support.evening import Evening


def test_an_open_game_shows_chips_until_it_has_profit_to_go_by():
    evening = Evening(2)
    evening.deal(deck("T 7", "T 9", dealer="T 8"))
    assert evening.words("ann", "standings") == "Ann 100,000 Bo 100,000"
    evening.do("ann", "stand")
    evening.do("bo", "stand")
    assert evening.words("ann", "standings") == "1 Bo +1,000 2 Ann \u22121,000"


def test_the_standings_are_the_same_for_everyone_and_tell_nothing_of_a_secret_bet():
    evening = Evening(3, replace(PARTY, match_rounds=5, twists=False))
    for _ in range(4):
        evening.deal(deck("A K", "A Q", "A J", dealer="T 8"), amount=10_000)
    before = evening.page("ann").select_one("#standings")
    evening.do("bo", "bet", amount=33_000)
    assert evening.room.table.bets_are_secret
    for browser in ("ann", "bo", "watcher"):
        assert evening.page(browser).select_one("#standings") == before
    assert evening.words("ann", "standings").count("160,000") == 3


def test_a_lobby_shows_every_seat_that_is_free():
    evening = Evening(3, PARTY)
    assert len(evening.page("ann").select("#empty-seats a")) == 9
    evening.do("cy", "leave")
    assert len(evening.page("ann").select("#empty-seats a")) == 10
