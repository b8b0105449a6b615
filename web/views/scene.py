"""A room as the parts of its page, for each viewer."""

from collections.abc import Iterator, Sequence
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
            **_my_seat(self._seats, me),
            "status": dock.status_view(room, me),
            "controls": dock.controls_view(room, browser),
            "my-seat": panels.my_seat_view(room, browser),
        }
        others, viewer = len(self._seats) - bool(me), "player" if me else "watcher"
        return Frame(parts, {**self._marks, "others": others, "viewer": viewer})

    def dealers_turn(self, browser: str) -> Iterator[Frame]:
        """The end of the round card by card, so that no result shows before the card behind it."""
        if self.room.table.round is None:
            return
        cards = self.room.table.round.dealer_shows.cards
        still: Parts = {"status": dock.StatusView("dealer"), "controls": NOTHING}
        seats = self._seats_before_payout
        still |= _seat_parts(seats) | _my_seat(seats, self.room.seated_browsers.get(browser))
        for count in range(1, len(cards) + 1):
            parts = {**still, "dealer": felt.dealer_showing(Hand(cards[:count]))}
            yield Frame(parts, {"phase": Phase.PLAYING.value, "round": self.room.rounds_dealt})

    @cached_property
    def _seats_before_payout(self) -> list[felt.SeatView]:
        room = self.room
        return [felt.seat_view(room, seat, before_payout=True) for seat in room.table.occupied]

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


def _my_seat(seats: Sequence[felt.SeatView], me: Name | None) -> Parts:
    places = zip(_SEAT_IDS, seats, strict=False)
    return {id_: replace(seat, is_mine=True) for id_, seat in places if me and seat.name == me.text}
