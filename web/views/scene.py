"""A room as the parts of its page, for each viewer."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from blackjack_core import MAX_SEATS, Hand, Phase
from web.rooms.actions import may
from web.rooms.room import Room
from web.views import dock, felt, panels
from web.views.part import NOTHING, Part
from web.views.shuffle import shuffle_parts

Parts = dict[str, Part]


class Frame(Struct):
    """One picture of the table: its parts by element id, and the data attributes around them."""

    parts: Parts
    marks: dict[str, str | int]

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
        self._dealer = felt.dealer_view(room.table)
        self._print = felt.PrintView(room.table.rules, room.notice)
        self._players = panels.players_view(room)
        self._chat = panels.chat_view(room)
        self._shuffles = shuffle_parts(room)

    def frame(self, browser: str) -> Frame:
        room = self.room
        me, role = room.seated_browsers.get(browser), room.role_of(browser)
        parts: Parts = {
            "dealer": self._dealer,
            "print": self._print,
            **self._shuffles,
            **self._seat_parts(self._seats, browser),
            "status": dock.status_view(room, me),
            "controls": dock.controls_view(room, browser),
            "claim": panels.claim_view(room, role),
            "players": replace(self._players, can_manage=may(role, "remove")),
            "my-seat": panels.my_seat_view(room, browser),
            "hosting": panels.hosting_view(room, role),
            "chat-lines": self._chat if me else NOTHING,
        }
        has_room = dock.has_room(room)
        marks: dict[str, str | int] = {
            "version": room.version,
            "phase": room.table.phase.value,
            "round": room.rounds_dealt,
            "seats": len(self._seats),
            "others": len(self._seats) - (me is not None),
            "viewer": "player" if me else "watcher",
            "vacancy": "open" if has_room else "none",
        }
        return Frame(parts, marks)

    def dealers_turn(self, browser: str) -> Iterator[Frame]:
        """The end of the round card by card, so that no result shows before the card behind it."""
        if self.room.table.round is None:
            return
        cards = self.room.table.round.dealer_shows.cards
        still: Parts = {"status": dock.StatusView("dealer"), "controls": NOTHING}
        still |= self._seat_parts(self._seats_before_payout, browser)
        for count in range(1, len(cards) + 1):
            parts = {**still, "dealer": felt.dealer_showing(Hand(cards[:count]))}
            yield Frame(parts, {"phase": Phase.PLAYING.value, "round": self.room.rounds_dealt})

    @cached_property
    def _seats_before_payout(self) -> list[felt.SeatView]:
        room = self.room
        return [felt.seat_view(room, seat, before_payout=True) for seat in room.table.occupied]

    def _seat_parts(self, seats: Sequence[felt.SeatView], browser: str) -> Parts:
        mine = self.room.seated_browsers.get(browser)
        parts: Parts = {f"seat-{place}": NOTHING for place in range(MAX_SEATS)}
        for place, seat in enumerate(seats):
            is_mine = mine is not None and seat.name == mine.text
            parts[f"seat-{place}"] = replace(seat, is_mine=True) if is_mine else seat
        return parts
