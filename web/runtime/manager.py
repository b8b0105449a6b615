"""The room manager: load, decide, save, announce."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from blackjack_core import Name, Refusal, Rules
from web.rooms import timers
from web.rooms.actions import perform
from web.rooms.codes import log_tag
from web.rooms.fields import Fields
from web.rooms.form import Form
from web.rooms.opening import open_room
from web.rooms.outside import Outside
from web.rooms.room import Room
from web.runtime.attempts import Attempts
from web.store.rooms import RoomStore
from web.text.reasons import WebReason

log = logging.getLogger(__name__)

Clock = Callable[[], float]
# A listener is told a table's code and its room, or None when the table has been deleted.
Listener = Callable[[str, Room | None], None]

_RETRY_SECONDS = 2


class RoomManager:
    def __init__(self, store: RoomStore, outside: Outside, clock: Clock) -> None:
        self.store = store
        self.outside = outside
        self.clock = clock
        self.attempts = Attempts()
        self.listeners: list[Listener] = []
        # The relay tells other processes, if there are any, of changes made here.
        self.relay: Listener = lambda code, room: None
        # With --metrics, it is told how each command ended and how long it took.
        self.measure: Callable[[str, float], None] = lambda outcome, seconds: None
        self._failing_until: dict[str, float] = {}

    def create(self, browser: str, name: Name, rules: Rules) -> Room:
        room = open_room(browser, name, rules, self.outside.random)
        self.store.add(room, self.clock())
        log.info("table %s: created", log_tag(room.code))
        return room

    def act(self, code: str, browser: str, fields: Fields) -> Room | None:
        """Carries out a form, from a socket or a plain POST, or raises its refusal."""
        form = Form(browser, fields, self.outside)
        self.attempts.forget(code, browser)
        began = time.perf_counter()
        try:
            room = self.change(code, lambda room: perform(room, form))
        except Refusal:
            self.measure("refused", time.perf_counter() - began)
            self.attempts.note(code, browser, self.clock())
            raise
        self.measure("accepted", time.perf_counter() - began)
        return room

    def change(self, code: str, decide: Callable[[Room], Room | None]) -> Room | None:
        """Nothing is announced before it is committed. To delete, `decide` returns None."""

        def decide_and_schedule(room: Room) -> Room | None:
            decided = decide(room)
            return decided and timers.schedule(self.attempts.vouch(decided), self.clock())

        before, after = self.store.change(code, decide_and_schedule, self.clock)
        # An unchanged room is announced too, as another process may have changed it first.
        self.announce(code, after)
        if after is not before:
            _tell(self.relay, code, after)
            _log_change(before, after)
        return after

    def announce(self, code: str, room: Room | None) -> None:
        for listener in self.listeners:
            _tell(listener, code, room)

    def is_failing(self, code: str) -> bool:
        return self._failing_until.get(code, 0) > time.monotonic()

    @contextmanager
    def in_background(self, code: str) -> Iterator[None]:
        """For work that has nobody to tell of a refusal. A table that fails rests a while."""
        try:
            yield
            self._failing_until.pop(code, None)
        except Exception as error:
            if isinstance(error, Refusal) and error.reason is WebReason.NO_SUCH_TABLE:
                self.announce(code, None)
                return
            is_fault = not isinstance(error, Refusal)
            log.warning("table %s: cannot move on (%s)", log_tag(code), error, exc_info=is_fault)
            self._failing_until[code] = time.monotonic() + _RETRY_SECONDS


def _tell(listener: Listener, code: str, room: Room | None) -> None:
    """The change is saved by now, so one listener's fault must not keep it from the others."""
    try:
        listener(code, room)
    except Exception:
        log.exception("table %s: a change was saved, but not fully announced", log_tag(code))


def _log_change(before: Room, after: Room | None) -> None:
    if after is None:
        log.info("table %s: deleted", log_tag(before.code))
    elif after.table.rounds_played > before.table.rounds_played:
        game, round_ = after.table.game.number, after.table.round_of_game - 1
        log.info("table %s: game %s, round %s settled", log_tag(after.code), game, round_)
