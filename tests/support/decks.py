"""Test decks, written as each player's cards."""

from collections import Counter

from msgspec.structs import replace

from blackjack_core import (
    CLASSIC,
    PARTY,
    TWISTS,
    Deal,
    MakeMove,
    Move,
    Name,
    PlaceBet,
    Rank,
    Sit,
    Table,
    read_cards,
)
from blackjack_core.twists import BY_NAME
from blackjack_core.twists.lineup import Lineup

NAMES_TEXT = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu")
NAMES = [Name(name) for name in NAMES_TEXT]
ANN, BO, CY = NAMES[:3]


def deck(*hands, dealer, draws=""):
    """`deck("A K", dealer="T 6", draws="T")` as card codes in the order they are dealt."""
    dealt = [hand.split() for hand in (*hands, dealer)]
    ranks = [hand[turn] for turn in (0, 1) for hand in dealt] + draws.split()
    seen = Counter()
    codes = []
    for rank in ranks:
        codes.append(rank if len(rank) == 2 else rank + "SHDC"[seen[rank] % 4])
        seen[rank] += 1
    return " ".join(codes)


def seated(count=1, rules=CLASSIC):
    table = Table(rules)
    for name in NAMES[:count]:
        table = table.apply(Sit(name))
    return table


def deal(table, cards):
    return table.apply(Deal(table.next_shoe.stacked(read_cards(cards))))


def dealt(*hands, dealer, draws="", rules=CLASSIC, bet=1_000):
    table = seated(len(hands), rules)
    for name in NAMES[: len(hands)]:
        table = table.apply(PlaceBet(name, bet))
    return deal(table, deck(*hands, dealer=dealer, draws=draws))


def announcing(table, twist):
    """The table with this twist, by its name, announced for its next round."""
    return replace(table, lineup=Lineup(TWISTS, announced=BY_NAME[twist]))


def twisted(twist, *hands, dealer, draws="", rules=PARTY, chips=(), bets=()):
    """A twist's round, just dealt. `chips` and `bets` are the first players', if not the usual."""
    table = seated(len(hands), rules)
    for name, owned in zip(NAMES, chips, strict=False):
        seat = table.seats[name]
        table = table.with_seat(replace(seat, bankroll=seat.bankroll.brought_to(owned)))
    for name, bet in zip(NAMES, bets, strict=False):
        table = table.apply(PlaceBet(name, bet))
    return deal(announcing(table, twist), deck(*hands, dealer=dealer, draws=draws))


def play(table, moves):
    """Each move is made by whoever is waited for first."""
    for move in moves.split():
        table = table.apply(MakeMove(table.waiting_for[0], Move(move)))
    return table


def profit(table, name=ANN):
    return table.seats.by_name[name].bankroll.profit


def any_shoe(chance, table):
    shoe = table.next_shoe.shuffled(chance.shuffle)
    if chance.random() < 0.5:
        return shoe
    # A run of few ranks brings the resplits, naturals and insurance that a fair shoe seldom does.
    ranks = {Rank.ACE, *chance.sample(list(Rank), 2)}
    return shoe.stacked(
        card for card in shoe.cards[: len(shoe.cards) - shoe.discarded] if card.rank in ranks
    )
