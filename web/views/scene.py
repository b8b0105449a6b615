"""A room as the parts of its page, for each viewer."""

from functools import cached_property

from msgspec import Struct

from blackjack_core import Phase, Seat
from web.rooms.room import Room
from web.views import controls, door, felt, game, standings, status
from web.views.learning import count_parts, move_to_coach
from web.views.part import NOTHING, Marks, Part, Parts
from web.views.surroundings import SEAT_IDS, Surroundings, seating

_ON_TV = ("dealer", "print", "tray", "notice", "lobby", *SEAT_IDS)
_REFRESH_SECONDS, _SLOW_REFRESH_SECONDS = 5, 16
_LAST_RESULT_MS = 3_000


class Frame(Struct):
    """One picture of the table: its parts by element id, and the data attributes around them."""

    parts: Parts
    marks: Marks
    # How long it stays before the next frame, even on a screen that shows no motion.
    linger_ms: int = 0

    @property
    def refresh_seconds(self) -> int | None:
        """How soon a page with no script reloads itself. It must not lose what is half typed."""
        mine = self.parts.get("controls")
        if isinstance(mine, door.JoinView):
            return None
        if not isinstance(mine, controls.BetView) or mine.has_bet or mine.is_sitting_out:
            return _REFRESH_SECONDS
        # A match deals to those who do not bet too, and they must see their cards in time.
        return None if self.marks["game"] == "open" else _SLOW_REFRESH_SECONDS


class Scene:
    """What viewers share is built once, here. What the scene before had right is kept."""

    def __init__(self, room: Room, before: "Scene | None" = None) -> None:
        self.room, table = room, room.table
        before = before if before and before._around.hold_for(room) else None
        self._around: Surroundings = before._around if before else Surroundings(room)
        self.seat_ids = self._around.seat_ids
        seats = {self.seat_ids[seat.name]: self._seat(seat, before) for seat in table.occupied}
        self._felt: Parts = {"dealer": felt.dealer_view(table), **seats}
        self._marks: Marks = {
            "version": room.version,
            "phase": table.phase.value,
            "deciding": " ".join([self.seat_ids[name] for name in table.waiting_for]),
        }

    def frame(self, browser: str) -> Frame:
        room, (parts, marks) = self.room, self._around.of(browser)
        me = room.seated_browsers.get(browser)
        is_asked = me and (me in room.table.decisions or not room.table.is_in_play)
        parts = {
            **parts,
            **self._felt,
            "status": status.status_view(room, me) if is_asked else self._onlookers_status,
            **count_parts(room, me),
        }
        if me:
            role, shuffle = room.role_of(browser), self._around.next_shuffle
            parts["controls"] = controls.player_controls(room, me, role, shuffle)
        if me and room.table.bets_are_secret:
            parts[self.seat_ids[me]] = felt.own_seat_view(room, room.table.seats[me])
        dock = controls.dock_layout(room, me, parts["controls"])
        return Frame(
            parts, {**marks, **self._marks, "coached": move_to_coach(room, me), "dock": dock}
        )

    @cached_property
    def tv_frame(self) -> Frame:
        """What a watcher sees of the felt, with the standings and no controls."""
        room, around = self.room, self._around
        shared = around.parts | self._felt
        parts: Parts = {
            **{id_: shared[id_] for id_ in _ON_TV},
            "progress": game.progress_view(room, None),
            "podium": game.podium_view(room, None),
            "status": self._onlookers_status,
            "leaderboard": standings.leaderboard(room, around.players),
        }
        swept = "yes" if controls.is_swept(room, None) else "no"
        marks = around.marks | self._marks | seating(len(self.seat_ids))
        return Frame(parts, {**marks, "mine": "", "swept": swept})

    @cached_property
    def dealers_turn(self) -> list[Frame]:
        """The end of the round card by card, so that no result shows before the card behind it."""
        room, round_ = self.room, self.room.table.round
        assert round_
        still: Parts = {
            **dict.fromkeys(SEAT_IDS, NOTHING),
            **{
                self.seat_ids[seat.name]: felt.seat_before_payout(room, round_, seat)
                for seat in room.table.occupied
            },
            "status": status.StatusView("dealer"),
            "controls": NOTHING,
        }
        marks: Marks = {"phase": Phase.PLAYING.value, "round": round_.number, "swept": "no"}
        marks["deciding"] = ""
        marks["dock"] = "free" if len(self.seat_ids) > 1 else "busy"
        marks["game"] = self._around.marks["game"]  # A match's first round can end at its deal.
        first, *drawn = felt.dealer_by_card(round_)
        frames = [
            Frame({**still, "dealer": first}, marks),
            *(Frame({"dealer": each}, {}) for each in drawn),
        ]
        if room.table.game.result:  # The podium would cover the last round's result at once.
            result = {**self._around.parts, **self._felt, "status": status.StatusView("counting")}
            frames.append(Frame(result, {}, _LAST_RESULT_MS))
        return frames

    @cached_property
    def _onlookers_status(self) -> Part:
        return status.status_view(self.room, None)

    def _seat(self, seat: Seat, before: "Scene | None") -> Part:
        if before and felt.looks_the_same(seat.name, before.room.table, self.room.table):
            return before._felt[self.seat_ids[seat.name]]
        return felt.seat_view(self.room, seat)
