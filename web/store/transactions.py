"""Nothing may yield inside a transaction: with SQLite, the next writer would block the process."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from blackjack_core import Refusal
from web.text.reasons import WebReason

log = logging.getLogger(__name__)


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except SQLAlchemyError as error:
        log.error("database: %s", str(error).splitlines()[0])
        raise Refusal(WebReason.STORE_FAILED) from error
