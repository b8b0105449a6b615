"""Three guided hands. The engine plays them from stacked decks, whatever moves are chosen."""

from collections.abc import Iterable
from dataclasses import dataclass

from blackjack_core import Deal, MakeMove, Move, Name, PlaceBet, Shoe, Sit, Table, read_cards
from web.text.i18n import N_

LEARNER = Name("You")


@dataclass(frozen=True)
class Lesson:
    title: str
    # What it teaches: said at the deal, and once a card has been taken.
    at_the_deal: str
    after_a_card: str
    # In the order dealt: the learner, the dealer, the learner, the dealer, and then the draws.
    cards: str

    def after(self, moves: Iterable[Move]) -> Table:
        table = Table().apply(Sit(LEARNER))
        table = table.apply(PlaceBet(LEARNER, table.stakes.minimum))
        table = table.apply(Deal(Shoe.of(1).stacked(read_cards(self.cards))))
        for move in moves:
            table = table.apply(MakeMove(LEARNER, move))
        return table


LESSONS = (
    Lesson(
        title=N_("Get close to 21"),
        at_the_deal=N_("Beat the dealer’s total without going over 21. Hit takes another card."),
        after_a_card=N_("Picture cards count 10. Stand keeps your hand, and the dealer plays."),
        cards="6H 8S 4C TD KD 5S 9H",
    ),
    Lesson(
        title=N_("Let the dealer bust"),
        at_the_deal=N_("Over 21 is a bust, and loses. The dealer has no choice, and draws to 17."),
        after_a_card=N_("Stand when another card would be too great a risk."),
        cards="TC 6D 4H QS 9S 5C",
    ),
    Lesson(
        title=N_("An ace is 1 or 11"),
        at_the_deal=N_("An ace counts 11 until that would bust you. Then it counts 1."),
        after_a_card=N_("Your total is worked out for you, with the ace at its best."),
        cards="AH 9C 4S JH 7D 8C 6S",
    ),
)
