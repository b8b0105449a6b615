"""The HTTP status of a refusal."""

from enum import Enum

from blackjack_core import Refusal
from web.text.reasons import WebReason

_STATUSES: dict[Enum, int] = {
    WebReason.BAD_REQUEST: 400,
    WebReason.OTHER_ORIGIN: 403,
    WebReason.HOST_ONLY: 403,
    WebReason.NOT_YOURS_TO_ANSWER: 403,
    WebReason.NOT_YOUR_BOARD: 403,
    WebReason.NO_SUCH_TABLE: 404,
    WebReason.NO_SUCH_RECORD: 404,
    WebReason.LINK_EXPIRED: 410,
    WebReason.TOO_LARGE: 413,
    WebReason.TOO_FAST: 429,
    WebReason.TOO_MANY_TABLES: 429,
    WebReason.TOO_MANY_ATTEMPTS: 429,
    WebReason.TOO_MANY_WRONG_CODES: 429,
    WebReason.TOO_MANY_PAIRING_TRIES: 429,
    WebReason.SERVER_FAULT: 500,
    WebReason.UNREADABLE: 500,
    WebReason.STORE_LOCKED: 503,
    WebReason.STORE_FULL: 503,
    WebReason.STORE_DAMAGED: 503,
    WebReason.STORE_FAILED: 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.reason, 422)
