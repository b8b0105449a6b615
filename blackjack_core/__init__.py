"""Blackjack as immutable values, with no clock, input, output or randomness.

A table takes a command and returns a new table:

>>> ann, bo = Name("Ann"), Name("Bo")
>>> table = Table(CLASSIC).apply(Sit(ann)).apply(Sit(bo))
>>> table = table.apply(PlaceBet(ann, 10_000)).apply(PlaceBet(bo, "20,000"))

The shoe comes from outside. A real game deals
`table.next_shoe.shuffled(random.SystemRandom().shuffle)`; this one is stacked:

>>> table = table.apply(Deal(Shoe.of(1).stacked(read_cards("2H 7C 3D 8S KS 9C AC 8D"))))
>>> [move.value for move in legal_moves(table, ann)]
['hit', 'stand']

Each player who is waited for has a decision, with the move to make if they never answer:

>>> table.decisions[ann].default
<Move.STAND: 'stand'>

What the rules forbid raises a refusal with a named reason:

>>> table.apply(MakeMove(bo, Move.HIT))
Traceback (most recent call last):
blackjack_core.refusals.Refusal: NOT_YOUR_TURN

Ann's 21 ends her turn. When Bo stands, the dealer plays and the bets are settled:

>>> table = table.apply(MakeMove(ann, Move.HIT)).apply(MakeMove(bo, Move.STAND))
>>> table.round.dealer_shows.total
20
>>> {str(name): result.profit for name, result in table.round.settlement.players.items()}
{'Ann': 10000, 'Bo': -20000}
>>> table.chips_of(ann), table.chips_of(bo), table.dealer_profit
(110000, 80000, 10000)

A round holds its secrets. Whatever shows one, or gives advice on it, starts from `seen_by`:

>>> len(table.round.seen_by(ann).cards_dealt)
8

The round keeps what happened, as the values in `blackjack_core.events`:

>>> [type(event).__name__ for event in table.round.events[-5:]]
['HoleCardTurned', 'DealerDrew', 'WagerSettled', 'WagerSettled', 'RoundEnded']
"""

from blackjack_core.amounts import read_amount
from blackjack_core.bets import Bet, Stakes
from blackjack_core.cards import DECK, Card, Rank, Suit, read_cards
from blackjack_core.commands.betting import PlaceBet, Rebuy, WithdrawBet
from blackjack_core.commands.games import CallLastRound, ChangeRules, NewGame
from blackjack_core.commands.playing import Choose, ChooseAhead, Deal, MakeMove, Skip, legal_moves
from blackjack_core.commands.seating import Forget, Leave, Sit, SitIn, SitOut, StandLeavers
from blackjack_core.counting import Count
from blackjack_core.decisions import Decision
from blackjack_core.game import Game, Standing
from blackjack_core.hand import Hand
from blackjack_core.names import Name
from blackjack_core.outcome import HandResult, Outcome
from blackjack_core.players import Dealer, Insurance, Player, Spot
from blackjack_core.records import Record
from blackjack_core.refusals import Reason, Refusal, require
from blackjack_core.round import Phase, Round
from blackjack_core.rules import (
    CASINO,
    CLASSIC,
    ONE_CHIP,
    PARTY,
    PRESETS,
    DealerRules,
    DoubleOn,
    Move,
    MoveRules,
    Order,
    Payout,
    Rules,
)
from blackjack_core.seats import MAX_SEATS, Bankroll, Purse, Seat, Seats, Status
from blackjack_core.seen import SeenPlayer, SeenRound
from blackjack_core.settlement import PlayerResult, Settlement, Tally
from blackjack_core.shoe import Shoe
from blackjack_core.shuffle import Shuffle
from blackjack_core.side_bets import PayLine, SideBet, SideWager
from blackjack_core.table import Command, Table
from blackjack_core.targets import Aim, TargetBet, target_bet
from blackjack_core.twists import NO_TWIST, TWISTS, Twist
from blackjack_core.value import Value

__all__ = [
    "CASINO",
    "CLASSIC",
    "DECK",
    "MAX_SEATS",
    "NO_TWIST",
    "ONE_CHIP",
    "PARTY",
    "PRESETS",
    "TWISTS",
    "Aim",
    "Bankroll",
    "Bet",
    "CallLastRound",
    "Card",
    "ChangeRules",
    "Choose",
    "ChooseAhead",
    "Command",
    "Count",
    "Deal",
    "Dealer",
    "DealerRules",
    "Decision",
    "DoubleOn",
    "Forget",
    "Game",
    "Hand",
    "HandResult",
    "Insurance",
    "Leave",
    "MakeMove",
    "Move",
    "MoveRules",
    "Name",
    "NewGame",
    "Order",
    "Outcome",
    "PayLine",
    "Payout",
    "Phase",
    "PlaceBet",
    "Player",
    "PlayerResult",
    "Purse",
    "Rank",
    "Reason",
    "Rebuy",
    "Record",
    "Refusal",
    "Round",
    "Rules",
    "Seat",
    "Seats",
    "SeenPlayer",
    "SeenRound",
    "Settlement",
    "Shoe",
    "Shuffle",
    "SideBet",
    "SideWager",
    "Sit",
    "SitIn",
    "SitOut",
    "Skip",
    "Spot",
    "Stakes",
    "StandLeavers",
    "Standing",
    "Status",
    "Suit",
    "Table",
    "Tally",
    "TargetBet",
    "Twist",
    "Value",
    "WithdrawBet",
    "legal_moves",
    "read_amount",
    "read_cards",
    "require",
    "target_bet",
]
