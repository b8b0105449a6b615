"""A room as the parts of its page, for each viewer."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from blackjack_core import MAX_SEATS, Hand, Name, Phase
from web.rooms.actions import may
from web.rooms.room import Role, Room
from web.views import dock, felt, panels
from web.views.part import NOTHING, Part
from web.views.shuffle import shuffle_parts

Parts = dict[str, Part]
Marks = dict[str, str | int]

_SEAT_IDS = [f"seat-{place}" for place in range(MAX_SEATS)]


class Frame(Struct):
    """One picture of the table: its parts by element id, and the data attributes around them."""

    parts: Parts
    marks: Marks

    @property
    def is_waiting(self) -> bool:
        """Whether the page could reload by itself with nothing half typed to lose."""
        controls = self.parts["controls"]
        if isinstance(controls, dock.BetView):
            return controls.has_bet or controls.is_sitting_out
        return not isinstance(controls, dock.JoinView)


class Scene:
    """What viewers share is built once, here."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._seats = [felt.seat_view(room, seat) for seat in room.table.occupied]
        names = (seat.name for seat in room.table.occupied)
        self._seat_ids: dict[Name | None, str] = dict(zip(names, _SEAT_IDS, strict=False))
        self._players = panels.players_view(room)
        self._chat = panels.chat_view(room)
        self._by_role: dict[Role, Parts] = {}
        self._shared: Parts = {
            "dealer": felt.dealer_view(room.table),
            "print": felt.PrintView(room.table.rules, room.notice),
            **shuffle_parts(room),
            **_seat_parts(self._seats),
        }
        self._marks: Marks = {
            "version": room.version,
            "phase": room.table.phase.value,
            "round": room.rounds_dealt,
            "seats": len(self._seats),
            "vacancy": "open" if dock.has_room(room) else "none",
        }

    def frame(self, browser: str) -> Frame:
        room, me = self.room, self.room.seated_browsers.get(browser)
        parts: Parts = {
            **self._shared,
            **self._parts_for(room.role_of(browser)),
            "status": dock.status_view(room, me),
            "controls": dock.controls_view(room, browser),
            "my-seat": panels.my_seat_view(room, browser),
        }
        mine, viewer = self._seat_ids.get(me, ""), "player" if me else "watcher"
        others = len(self._seats) - bool(me)
        return Frame(parts, {**self._marks, "mine": mine, "others": others, "viewer": viewer})

    @cached_property
    def dealers_turn(self) -> list[Frame]:
        """The end of the round card by card, so that no result shows before the card behind it."""
        room = self.room
        cards = room.table.round.dealer_shows.cards if room.table.round else ()
        seats = [felt.seat_view(room, seat, before_payout=True) for seat in room.table.occupied]
        still = {**_seat_parts(seats), "status": dock.StatusView("dealer"), "controls": NOTHING}
        marks: Marks = {"phase": Phase.PLAYING.value, "round": room.rounds_dealt}
        shown = (Hand(cards[:count]) for count in range(1, len(cards) + 1))
        return [Frame({**still, "dealer": felt.dealer_showing(hand)}, marks) for hand in shown]

    def _parts_for(self, role: Role) -> Parts:
        if role not in self._by_role:
            self._by_role[role] = {
                "claim": panels.claim_view(self.room, role),
                "players": replace(self._players, can_manage=may(role, "remove")),
                "hosting": panels.hosting_view(self.room, role),
                "chat-lines": self._chat if may(role, "say") else NOTHING,
            }
        return self._by_role[role]


def _seat_parts(seats: Sequence[felt.SeatView]) -> Parts:
    return {**dict.fromkeys(_SEAT_IDS, NOTHING), **dict(zip(_SEAT_IDS, seats, strict=False))}
