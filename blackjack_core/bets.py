"""A bet, and the stakes that say which bets a table takes."""

from fractions import Fraction

from blackjack_core.amounts import is_amount, read_amount
from blackjack_core.refusals import Reason, require
from blackjack_core.value import Value

# Bets go in hundreds, which keeps every payout whole: 3:2, 6:5 and half a bet.
BET_STEP = 100
MAX_AMOUNT = 1_000_000_000


class Bet(Value, frozen=True):
    amount: int

    def __post_init__(self) -> None:
        if self.amount != 1 and (self.amount <= 0 or self.amount % BET_STEP):
            raise ValueError(f"no table takes a bet of {self.amount}")

    def doubled(self) -> "Bet":
        return Bet(self.amount * 2)

    def times(self, odds: Fraction) -> int:
        return self.amount * odds.numerator // odds.denominator

    @property
    def half(self) -> int:
        return self.amount // 2


def require_whole_steps(amount: int | None, step: int = BET_STEP) -> None:
    """For a minimum, a maximum or starting chips."""
    is_round = amount in range(step, MAX_AMOUNT + 1, step)
    require(is_round, Reason.AMOUNT_OFF_STEP, step=step, limit=MAX_AMOUNT)


class Stakes(Value, frozen=True):
    minimum: int = 1_000
    maximum: int | None = None
    starting_chips: int = 100_000
    # The One chip game: every bet is a single chip, and no rule can be changed.
    is_one_chip: bool = False

    def __post_init__(self) -> None:
        require(not self.is_one_chip or self.minimum == self.maximum == 1, Reason.RULES_ARE_FIXED)
        for amount in {self.minimum, self.maximum, self.starting_chips} - {None}:
            require_whole_steps(amount, self.step)
        require(self.minimum <= (self.maximum or self.minimum), Reason.MINIMUM_OVER_MAXIMUM)
        is_covered = self.minimum <= self.starting_chips
        require(is_covered, Reason.MINIMUM_OVER_CHIPS, minimum=self.minimum)

    @property
    def step(self) -> int:
        if self.is_one_chip:
            return 1
        return BET_STEP

    def bets_for(self, chips: int) -> range:
        """Every amount that a player with these chips may bet."""
        return range(self.minimum, min(chips, self.maximum or chips) + 1, self.step)

    def is_all_in(self, stake: int, chips_left: int) -> bool:
        """A payout can leave odd chips, which no bet could take."""
        return stake > 0 and chips_left < self.step

    def take_bet(self, typed: str, chips: int) -> Bet:
        """The bet, or a refusal with its cause and the nearest bets that would do."""
        valid = self.bets_for(chips)
        require(valid, Reason.BROKE, minimum=self.minimum)
        require(is_amount(typed), Reason.BET_NOT_A_NUMBER, lowest=valid[0], highest=valid[-1])
        amount = read_amount(typed)
        nearest = nearest_bets(amount, valid)
        require(amount >= self.minimum, Reason.BET_TOO_LOW, limit=self.minimum, nearest=nearest)
        within = amount <= (self.maximum or amount)
        require(within, Reason.BET_TOO_HIGH, limit=self.maximum, nearest=nearest)
        require(amount <= chips, Reason.BET_OVER_CHIPS, chips=chips, nearest=nearest)
        require(amount in valid, Reason.BET_OFF_STEP, step=self.step, nearest=nearest)
        return Bet(amount)


def nearest_bets(amount: int, valid: range) -> tuple[int, ...]:
    below = amount - amount % valid.step
    neighbours = {min(max(bet, valid[0]), valid[-1]) for bet in (below, below + valid.step)}
    return tuple(sorted(neighbours))
