"""A round's page, drawn from its file. Nothing is replayed, so it stays as it was played."""

from itertools import islice

from msgspec import Struct

from blackjack_core import Card, Hand, HandResult, Name, Outcome, Tally, read_cards
from blackjack_core.hand import BEST_TOTAL
from blackjack_core.twists.rivalry import next_players
from web.history import format_1
from web.history.round_file import CARDS_DRAWN, HandRecord, MoveRecord, RoundFile
from web.views.felt import DealerView, HandView


class NextPlayer(Struct):
    name: str
    # The total of their first two cards.
    began_on: int


class PastRoundView(Struct):
    dealer: DealerView
    # Each player's hands, in the order of the file's players.
    hands: list[list[HandView]]
    # Each move, and the cards that it drew.
    moves: list[tuple[MoveRecord, tuple[Card, ...]]]
    # By each player's name, for a twist's words.
    next_players: dict[str, NextPlayer]


def round_view(file: RoundFile) -> PastRoundView:
    hands = [hand for player in file.players for hand in player.hands]
    dealer = DealerView(
        cards=read_cards(file.dealer.cards),
        total=file.dealer.total,
        is_bust=file.dealer.total > BEST_TOTAL,
        profit=file.dealer.profit,
        tally=Tally.of([-hand.profit for hand in hands]),
    )
    return PastRoundView(
        dealer=dealer,
        hands=[
            [_hand(hand, player.bet, dealer.total) for hand in player.hands]
            for player in file.players
        ],
        moves=_moves(file),
        next_players=_next_players(file),
    )


def _next_players(file: RoundFile) -> dict[str, NextPlayer]:
    totals = {
        Name.already_given(each.name): Hand(read_cards(each.hands[0].cards)[:2]).total
        for each in file.players
    }
    return {at.text: NextPlayer(to.text, totals[to]) for at, to in next_players(totals).items()}


def _moves(file: RoundFile) -> list[tuple[MoveRecord, tuple[Card, ...]]]:
    moves = format_1.moves_with_players(file) if file.format == 1 else file.moves
    after_the_deal = iter(read_cards(file.dealt)[2 * (len(file.players) + 1) :])
    return [(move, tuple(islice(after_the_deal, CARDS_DRAWN.get(move.move, 0)))) for move in moves]


def _hand(hand: HandRecord, first_bet: int, dealer_total: int) -> HandView:
    outcome = Outcome(hand.outcome)
    return HandView(
        cards=read_cards(hand.cards),
        readings=(hand.total,),
        is_bust=outcome is Outcome.BUST,
        is_natural=outcome.has_natural,
        is_doubled=hand.bet > first_bet,
        is_surrendered=outcome is Outcome.SURRENDERED,
        bet=hand.bet,
        is_active=False,
        result=HandResult(outcome, hand.profit),
        dealer_total=dealer_total,
    )
