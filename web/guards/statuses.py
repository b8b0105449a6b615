"""The HTTP status of a refusal."""

from enum import Enum

from blackjack_core import Refusal
from web.rooms.reasons import RoomReason

_STATUSES: dict[Enum, int] = {
    RoomReason.BAD_REQUEST: 400,
    RoomReason.OTHER_ORIGIN: 403,
    RoomReason.HOST_ONLY: 403,
    RoomReason.NO_SUCH_TABLE: 404,
    RoomReason.LINK_EXPIRED: 410,
    RoomReason.TOO_LARGE: 413,
    RoomReason.TOO_FAST: 429,
    RoomReason.TOO_MANY_TABLES: 429,
    RoomReason.TOO_MANY_WRONG_CODES: 429,
    RoomReason.SERVER_FAULT: 500,
    RoomReason.UNREADABLE: 500,
    RoomReason.STORE_FAILED: 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.reason, 422)
