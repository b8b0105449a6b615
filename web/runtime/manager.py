"""The room manager: load, decide, save, announce."""

import logging
from collections.abc import Callable
from dataclasses import replace

from blackjack_core import Name, Refusal, Rules, Table
from web.rooms import timing
from web.rooms.actions import perform, seating
from web.rooms.codes import log_tag, new_code
from web.rooms.cuts import with_cutter
from web.rooms.request import Fields, Request, Shuffler
from web.rooms.room import Options, Room
from web.runtime import metrics
from web.store.rooms import RoomStore
from web.text.reasons import WebReason

log = logging.getLogger(__name__)

Clock = Callable[[], float]
Decide = Callable[[Room, float], Room | None]
# Told the code and the new room, or None when the table is no more.
Listener = Callable[[str, Room | None], None]

_RETRY_SECONDS = 5


class RoomManager:
    def __init__(self, store: RoomStore, shuffler: Shuffler, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.listeners: list[Listener] = []
        # Tells other processes, if there are any, of changes made here.
        self.relay: Listener = lambda code, room: None
        self._shuffler = shuffler
        self._failing_until: dict[str, float] = {}

    def create(self, browser: str, name: Name, rules: Rules) -> Room:
        # One chip is played with Hit and Stand alone, until its host asks for hints.
        options = Options(hints=not rules.stakes.is_one_chip)
        room = Room(new_code(), Table(rules), options=options, version=1)
        room = with_cutter(seating.seat(room, name, browser))
        self.store.add(room, self.clock())
        log.info("table %s: created", log_tag(room.code))
        return room

    def act(self, code: str, browser: str, fields: Fields) -> Room | None:
        """Carries out a form, from a socket or a plain POST, or raises its refusal."""

        def decide(room: Room, now: float) -> Room | None:
            return perform(room, Request(browser, fields, now, self._shuffler))

        try:
            with metrics.move_seconds.time():
                room = self.change(code, decide)
        except Refusal:
            metrics.moves.labels("refused").inc()
            raise
        metrics.moves.labels("accepted").inc()
        return room

    def change(self, code: str, decide: Decide) -> Room | None:
        """Nothing is announced before it is committed. Whoever loses a race decides again."""
        while True:
            before, now = self.store.load(code), self.clock()
            after = decide(before, now)
            if after is None:
                self.store.delete(code)
                log.info("table %s: deleted", log_tag(code))
                return self._publish(code, None)
            after = timing.keep_time(before, with_cutter(after), now)
            if after == before:
                self.announce(code, before)  # Another process may have got there first.
                return before
            after = replace(after, version=before.version + 1)
            if self.store.save(before, after, now):
                if after.rounds_settled > before.rounds_settled:
                    log.info("table %s: round %s settled", log_tag(code), after.rounds_settled)
                return self._publish(code, after)

    def change_unasked(self, code: str, decide: Decide) -> None:
        """With nobody to tell of a refusal, a table that fails is left alone for a while."""
        if self._failing_until.get(code, 0) > self.clock():
            return None
        try:
            self.change(code, decide)
            self._failing_until.pop(code, None)
        except Exception as error:
            if isinstance(error, Refusal) and error.reason is WebReason.NO_SUCH_TABLE:
                return self.announce(code, None)
            log.warning(
                "table %s: cannot move on (%s)",
                *(log_tag(code), error),
                exc_info=not isinstance(error, Refusal),
            )
            self._failing_until[code] = self.clock() + _RETRY_SECONDS

    def sweep(self) -> None:
        """Moves play on wherever time is up."""
        for code in self.store.due(self.clock()):
            self.change_unasked(code, lambda room, now: timing.move_on(room, now, self._shuffler))

    def restart_clocks(self) -> None:
        for code in self.store.due(float("inf")):
            self.change_unasked(code, timing.with_fresh_clock)

    def announce(self, code: str, room: Room | None) -> None:
        for listener in self.listeners:
            listener(code, room)

    def _publish(self, code: str, room: Room | None) -> Room | None:
        self.announce(code, room)
        self.relay(code, room)
        return room
