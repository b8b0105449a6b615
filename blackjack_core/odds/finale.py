"""Who wins a match for each way that the dealer's last hand can end, and how likely that is.

The last decision ends the round in one step, so this looks back from a match that has finished.
Each chance is made from the cards that were face up at its moment.
"""

from collections.abc import Iterator, Mapping
from enum import Enum

from msgspec.structs import replace

from blackjack_core.cards import read_cards
from blackjack_core.events import DealerDrew, DealerPeeked, HoleCardTurned
from blackjack_core.game import Standing, places_by
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.odds.at_table import known_to_be_out
from blackjack_core.odds.dealer import BUST, NATURAL, DealerEndings, endings
from blackjack_core.odds.position import unseen_after
from blackjack_core.outcome import HandResult, insurance_profit
from blackjack_core.round import Round
from blackjack_core.seats import Bankroll, Seat, Seats, Status
from blackjack_core.seen import SeenRound
from blackjack_core.table import Table
from blackjack_core.value import Value


class Ending(Enum):
    """From the dealer's worst to best. Each has its column in `DealerEndings.chances`, and a hand
    that stands for all that end in that way."""

    BUST = BUST, "TS 6S TH"
    SEVENTEEN = 0, "TS 7S"
    EIGHTEEN = 1, "TS 8S"
    NINETEEN = 2, "TS 9S"
    TWENTY = 3, "TS TH"
    TWENTY_ONE = 4, "TS 6S 5S"
    NATURAL = NATURAL, "TS AS"

    def __init__(self, column: int, cards: str) -> None:
        self.column, self.hand = column, Hand(read_cards(cards))


Winners = tuple[Name, ...]


class Prospect(Value, frozen=True):
    """One result of the match, with the dealer's endings that lead to it."""

    winners: Winners
    endings: tuple[Ending, ...]
    chance: float


class Outlook(Value, frozen=True):
    """How the match stood while the dealer showed this hand."""

    dealer: Hand
    prospects: tuple[Prospect, ...]


def outlooks(table: Table) -> tuple[Outlook, ...]:
    """One for each of the dealer's cards. All list the same results, and in the last, one is sure.

    A peek that finds a natural leaves nothing to wait for, so that round has only the last.
    """
    assert table.round
    *earlier, last = _card_by_card(table.round.seen_by(None))
    if last.is_cut_short:
        sure = Prospect(_winners(table, last.dealer), (Ending.NATURAL,), chance=1)
        return (Outlook(last.dealer, (sure,)),)
    chances = [_chances(seen) for seen in earlier]
    results, winners = _by_winners(table, chances[0]), _winners(table, last.dealer)
    chances.append({results[winners][0]: 1})
    moments = zip((*earlier, last), chances, strict=True)
    return tuple(Outlook(seen.dealer, _prospects(results, each)) for seen, each in moments)


def _card_by_card(round_: SeenRound) -> Iterator[SeenRound]:
    """The round as it was before the hole card turned, and before each later step of the dealer."""
    events, cards = round_.events, round_.dealer.cards
    steps = [at for at, each in enumerate(events) if isinstance(each, DealerDrew | HoleCardTurned)]
    for shown, end in enumerate((*steps[1:], len(events)), 1):
        yield replace(round_, dealer=Hand(cards[:shown]), events=events[:end], settlement=None)


def _chances(round_: SeenRound) -> dict[Ending, float]:
    """Of the endings that can still come. A peek has ruled out a natural."""
    chances = _dealers_endings(round_).chances(unseen_after(round_.rules, known_to_be_out(round_)))
    if DealerPeeked() in round_.events:
        chances[NATURAL] = 0
    # Rounding can leave a trace of a chance to an ending whose cards are all gone.
    possible = (each for each in Ending if chances[each.column] > 1e-12)
    return {each: float(chances[each.column] / chances.sum()) for each in possible}


def _dealers_endings(round_: SeenRound) -> DealerEndings:
    if round_.dealer.cards[1:]:
        return DealerEndings(round_.dealer, round_.rules.dealer)
    return endings(round_.up_card.rank.points, round_.rules.dealer.hits_soft_17)


def _by_winners(table: Table, possible: Mapping[Ending, float]) -> dict[Winners, list[Ending]]:
    """A dealer who need not draw has no hand left to beat. Every ending but a natural then has
    the same winners as the two cards that the dealer stops at."""
    results: dict[Winners, list[Ending]] = {}
    for ending in possible:
        results.setdefault(_winners(table, ending.hand), []).append(ending)
    return results


def _prospects(
    results: Mapping[Winners, list[Ending]], chances: Mapping[Ending, float]
) -> tuple[Prospect, ...]:
    return tuple(
        Prospect(winners, tuple(ways), sum(chances.get(each, 0) for each in ways))
        for winners, ways in results.items()
    )


def _winners(table: Table, dealer: Hand) -> Winners:
    """By the match's own scoring, had the dealer ended with this hand."""
    finished = {each.name: _seat_after(table, each, dealer) for each in table.game.result}
    seats = Seats(tuple(finished[seat.name] for seat in table.seats if seat.name in finished))
    places = places_by(table.kind.scores(replace(table, seats=seats)))
    return tuple(name for name, place in places.items() if place == 1)


def _seat_after(table: Table, standing: Standing[Name], dealer: Hand) -> Seat:
    """It goes by the final standing, since people come and go once a match is over."""
    assert table.round
    name, chips = standing.name, standing.chips
    if name in table.round.by_name:
        chips = table.round.chips_at_deal[name] + _profit(table.round, name, dealer)
    status = {False: Status.PLAYING, True: Status.LEFT}[standing.has_left]
    return replace(table.seats.by_name[name], bankroll=Bankroll(chips), status=status)


def _profit(round_: Round, name: Name, dealer: Hand) -> int:
    player, natural_pays = round_.by_name[name], round_.rules.natural_pays
    hands = sum(HandResult.of(spot, dealer, natural_pays).profit for spot in player.spots)
    return hands + insurance_profit(player.insurance_stake, dealer) + player.side_profit
