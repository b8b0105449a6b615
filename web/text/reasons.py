"""Reasons to refuse that are not rules of the game."""

from enum import Enum, auto


class WebReason(Enum):
    NO_SUCH_TABLE = auto()
    UNREADABLE = auto()
    STORE_FAILED = auto()
    SERVER_FAULT = auto()

    BAD_REQUEST = auto()
    OUTDATED_PAGE = auto()
    TOO_LARGE = auto()
    OTHER_ORIGIN = auto()
    NO_COOKIE = auto()
    TOO_FAST = auto()
    TOO_MANY_TABLES = auto()
    TOO_MANY_WRONG_CODES = auto()
    TOO_MANY_SCREENS = auto()
    TOO_MANY_NAMES = auto()
    TOO_MANY_CLAIMS = auto()

    HOST_ONLY = auto()
    MOVED_ON = auto()
    PAUSED = auto()
    LOCKED = auto()
    ALREADY_SEATED = auto()
    KNOWN_BY_ANOTHER_NAME = auto()
    NO_SUCH_PLAYER = auto()
    NO_SUCH_CLAIM = auto()
    IS_A_BOT = auto()
    HINTS_OFF = auto()
    LINK_EXPIRED = auto()

    CHAT_EMPTY = auto()
    CHAT_TOO_LONG = auto()
