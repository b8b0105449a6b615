"""Every way the engine says no. Putting them into words is left to whoever shows them."""

from enum import Enum, auto


class Refusal(Exception):
    """A named reason why nothing changed, with the facts that explain it."""

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.details = details


def require(condition: object, reason: Enum, **details: object) -> None:
    if not condition:
        raise Refusal(reason, **details)


class Reason(Enum):
    NOT_A_CARD = auto()
    CARD_NOT_IN_SHOE = auto()
    IMPOSSIBLE_SHOE = auto()
    WRONG_SHOE = auto()

    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()
    NAME_HAS_CONTROLS = auto()
    NAME_IS_DEALER = auto()
    NAME_TAKEN = auto()

    TABLE_FULL = auto()
    NOT_SEATED = auto()
    NAME_IN_USE = auto()

    NOT_A_NUMBER = auto()
    BET_NOT_A_NUMBER = auto()
    BET_TOO_LOW = auto()
    BET_TOO_HIGH = auto()
    BET_OVER_CHIPS = auto()
    BET_OFF_STEP = auto()
    SIDE_BET_NOT_OFFERED = auto()
    SIDE_BET_OUT_OF_RANGE = auto()
    SIDE_BETS_OVER_CHIPS = auto()
    NO_BET_TO_WITHDRAW = auto()
    BROKE = auto()
    NOT_BROKE = auto()

    NO_BETS = auto()
    ROUND_IN_PLAY = auto()
    NO_ROUND_IN_PLAY = auto()
    NOT_YOUR_TURN = auto()
    NO_TURN_AHEAD = auto()
    MOVE_NOT_ALLOWED = auto()
    MOVE_OVER_CHIPS = auto()

    UNKNOWN_DECK_COUNT = auto()
    UNKNOWN_SEAT_COUNT = auto()
    UNKNOWN_MATCH_LENGTH = auto()
    SEATS_NEED_DECKS = auto()
    TOO_MANY_SEATED = auto()
    SPLIT_NEEDS_DECKS = auto()
    LASTING_SHOE_NEEDS_DECKS = auto()
    SIDE_BETS_NEED_DECKS = auto()
    UNKNOWN_HAND_LIMIT = auto()
    SURRENDER_NEEDS_PEEK = auto()
    AMOUNT_OFF_STEP = auto()
    MINIMUM_OVER_MAXIMUM = auto()
    MINIMUM_OVER_CHIPS = auto()
    RULES_ARE_FIXED = auto()

    GAME_IS_OVER = auto()
    GAME_IS_RUNNING = auto()
    MATCH_IS_RUNNING = auto()
    MATCH_HAS_ITS_END = auto()
    NO_REBUYS_IN_A_MATCH = auto()
    EVERYONE_PLAYS = auto()

    NOTHING_TO_DECIDE = auto()
    TOO_FEW_CARDS = auto()
