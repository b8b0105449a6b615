"""Rings the timers of every table as they fall due."""

import gevent
from gevent.event import Event
from gevent.pool import Group

from web.rooms import timers
from web.rooms.room import Room
from web.runtime.manager import RoomManager
from web.runtime.turns import SHORTEST_WAIT_SECONDS

# How far another process's clock may be ahead of ours before ours counts as set back.
_SKEW_SECONDS = 1
# Another process can set a deadline, and stop before it rings.
_LONGEST_SLEEP_SECONDS = 1
# A sleep does not notice the clock being set, or the machine waking.
_CLOCK_CHECK_SECONDS = 0.25


class Timekeeper:
    def __init__(self, manager: RoomManager) -> None:
        self._manager = manager
        # Each table is attended to in a greenlet of its own, so a bot that thinks delays no other.
        self._attending: set[str] = set()
        self._greenlets = Group()
        self._next_sweep = 0.0
        self._alarm = Event()

    def follow(self, _code: str, room: Room | None) -> None:
        """Hears of each change here, in case it brings the next deadline forward."""
        if room and room.due_at is not None and room.due_at < self._next_sweep:
            self._next_sweep = room.due_at
            self._alarm.set()

    def sweep_and_sleep(self) -> None:
        began = self._manager.clock()
        self.sweep()
        while began <= (now := self._manager.clock()) < self._next_sweep:
            self._alarm.clear()
            until_due = max(self._next_sweep - now, SHORTEST_WAIT_SECONDS)
            self._alarm.wait(min(until_due, _CLOCK_CHECK_SECONDS))

    def sweep(self) -> None:
        """Attends to the tables that are due, and notes when the next one is."""
        now, store = self._manager.clock(), self._manager.store
        self._next_sweep = now + _LONGEST_SLEEP_SECONDS
        for code, due_at in store.due(self._next_sweep).items():
            if due_at <= now:
                self._attend(code)
            else:
                self._next_sweep = min(self._next_sweep, due_at)

    def follow_clock_set_back(self) -> None:
        """Attending to a table cuts each of its waits to its own length."""
        for code in self._manager.store.timed_in_the_future(self._manager.clock() + _SKEW_SECONDS):
            self._attend(code)

    def restart_clocks(self) -> None:
        """For a start after which nobody was serving, and so nobody could move."""
        for code in self._manager.store.due(float("inf")):
            with self._manager.in_background(code):
                self._manager.change(code, timers.with_fresh_clocks)

    def stop(self) -> None:
        self._greenlets.kill()

    def _attend(self, code: str) -> None:
        if code not in self._attending and not self._manager.is_failing(code):
            self._attending.add(code)
            self._greenlets.spawn(self._ring_all, code)

    def _ring_all(self, code: str) -> None:
        try:
            with self._manager.in_background(code):
                room = self._ring(self._manager.store.load(code))
                while room and room.due_at is not None and room.due_at <= self._manager.clock():
                    gevent.sleep(0)
                    room = self._ring(room)
        finally:
            self._attending.discard(code)

    def _ring(self, room: Room) -> Room | None:
        """A bot may think here, so the room is not locked. A change meanwhile voids the result."""
        rung = timers.ring_next(room, self._manager.clock(), self._manager.outside)
        return self._manager.change(
            room.code, lambda current: rung if current.version == room.version else current
        )
