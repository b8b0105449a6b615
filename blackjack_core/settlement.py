"""What a round came to, read from its events. The chips, the screens and the files go by this."""

from collections.abc import Iterable, Sequence

from blackjack_core.events import DealtIn, Event, SideBetSettled, TwistSettled, WagerSettled
from blackjack_core.names import Name
from blackjack_core.outcome import HandResult
from blackjack_core.value import Value

_Settled = WagerSettled | SideBetSettled | TwistSettled


class PlayerResult(Value, frozen=True):
    hands: tuple[HandResult, ...]
    insurance_profit: int
    side_profit: int = 0
    twist_profit: int = 0

    @classmethod
    def of(cls, name: Name, events: Iterable[_Settled]) -> "PlayerResult":
        own = [event for event in events if event.player == name]
        wagers = [event for event in own if isinstance(event, WagerSettled)]
        return cls(
            hands=tuple(HandResult(each.outcome, each.profit) for each in wagers if each.outcome),
            insurance_profit=sum(each.profit for each in wagers if each.outcome is None),
            side_profit=sum(each.wager.profit for each in own if isinstance(each, SideBetSettled)),
            twist_profit=sum(each.profit for each in own if isinstance(each, TwistSettled)),
        )

    @property
    def bets_profit(self) -> int:
        return sum(hand.profit for hand in self.hands) + self.insurance_profit + self.side_profit

    @property
    def profit(self) -> int:
        return self.bets_profit + self.twist_profit

    @property
    def naturals(self) -> int:
        return len([hand for hand in self.hands if hand.outcome.has_natural])


class Tally(Value, frozen=True):
    """How many hands one side won, pushed and lost."""

    wins: int
    pushes: int
    losses: int

    @classmethod
    def of(cls, profits: Sequence[int]) -> "Tally":
        """From that side's profit on each hand."""
        wins = [profit for profit in profits if profit > 0]
        losses = [profit for profit in profits if profit < 0]
        return cls(len(wins), profits.count(0), len(losses))


class Settlement(Value, frozen=True):
    players: dict[Name, PlayerResult]

    @classmethod
    def of(cls, events: Sequence[Event]) -> "Settlement":
        """All that these events have settled. At the deal, that is only the side bets."""
        names = (event.player for event in events if isinstance(event, DealtIn))
        settled = [event for event in events if isinstance(event, _Settled)]
        return cls({name: PlayerResult.of(name, settled) for name in names})

    @property
    def dealer_profit(self) -> int:
        return -sum(result.profit for result in self.players.values())

    @property
    def dealer_tally(self) -> Tally:
        return Tally.of([-hand.profit for result in self.players.values() for hand in result.hands])
