"""A room as the parts of its page, for each viewer."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from blackjack_core import Name, Phase, Seat
from web.rooms.cuts import next_shuffle
from web.rooms.room import Room
from web.views import controls, door, felt, game, standings, status
from web.views.changes import players_touched
from web.views.learning import count_parts, move_to_coach
from web.views.part import NOTHING, Marks, Part, Parts, yes_or_no
from web.views.shuffle import shuffle_parts
from web.views.side_bets import side_bet_parts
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
        # The version of the scene that this one follows on from, and what is new on the felt since.
        self._follows: int | None = None
        self._new_felt: Parts = {}
        touched = players_touched(before.room, room) if before else None
        if before and touched is not None:
            self._follow(before, touched)
        else:
            self._build()
        self._marks: Marks = {
            "version": room.version,
            "phase": table.phase.value,
            "podium": yes_or_no(table.phase is Phase.FINISHED),
            "deciding": " ".join([self.seat_ids[name] for name in table.waiting_for]),
        }

    def _build(self) -> None:
        room, table = self.room, self.room.table
        self._around = Surroundings(room)
        self.seat_ids = self._around.seat_ids
        self._next_shuffle = next_shuffle(room)
        self._felt: Parts = {
            **shuffle_parts(room, self._next_shuffle),
            "dealer": felt.dealer_view(table),
            **self._seats(table.occupied),
        }
        # What each player alone sees. `_follow` says whose play can change it.
        self._own: dict[Name | None, Frame] = {}

    def _follow(self, before: "Scene", touched: set[Name]) -> None:
        room, table = self.room, self.room.table
        self._around, self.seat_ids = before._around, before.seat_ids
        self._around.carry_over_to(room)
        self._next_shuffle = before._next_shuffle if table.is_in_play else next_shuffle(room)
        self._follows, self._own = before.room.version, dict(before._own)
        self._new_felt = self._seats(seat for seat in table.occupied if seat.name in touched)
        # Deal and Skip follow everyone's play.
        stale = [*touched, room.people.host, room.stand_in]
        if self._next_shuffle != before._next_shuffle:
            self._new_felt |= shuffle_parts(room, self._next_shuffle)
            stale += before._next_shuffle.cutter, self._next_shuffle.cutter
        self._felt = before._felt | self._new_felt
        for each in stale:
            self._own.pop(each, None)

    def _seats(self, seats: Iterable[Seat]) -> Parts:
        room, places = self.room, self._around.places
        return {self.seat_ids[seat.name]: felt.seat_view(room, seat, places) for seat in seats}

    def frame(self, browser: str, since_version: int = 0) -> Frame:
        """Much is left out if a screen is at `since_version`, and this scene follows that one."""
        room, me = self.room, self.room.seated_browsers.get(browser)
        shared = self._shared(browser, since_version)
        own = self._own.get(me) or self._own_frame(browser, me)
        if me:  # Watchers can come and go without number.
            self._own[me] = own
        is_asked = me and (not room.table.is_in_play or me in room.table.decisions)
        parts = {
            **shared.parts,
            **own.parts,
            "status": status.status_view(room, me) if is_asked else self._onlookers_status,
            **count_parts(room, me),
        }
        return Frame(parts, shared.marks | own.marks)

    def _shared(self, browser: str, since_version: int) -> Frame:
        if since_version == self._follows:
            return Frame(self._new_felt, self._marks)
        parts, marks = self._around.of(browser)
        return Frame(parts | self._felt, marks | self._marks)

    def _own_frame(self, browser: str, me: Name | None) -> Frame:
        room = self.room
        if me:
            mine = controls.player_controls(room, me, room.role_of(browser), self._next_shuffle)
        else:
            mine = door.watcher_controls(room, browser)
        parts = {
            "controls": mine,
            "people": door.returning_view(room) if isinstance(mine, door.JoinView) else NOTHING,
            **side_bet_parts(room, me),
        }
        if me and room.table.bets_are_secret:
            seat, places = room.table.seats[me], self._around.places
            parts[self.seat_ids[me]] = felt.own_seat_view(room, seat, places)
        marks: Marks = {
            "coached": move_to_coach(room, me),
            "dock": controls.dock_layout(room, me, mine),
            "swept": yes_or_no(controls.is_swept(room, me)),
            "called": yes_or_no(isinstance(mine, controls.MovesView)),
            "resplit": yes_or_no(felt.has_resplit(room.table, me)),
        }
        return Frame(parts, marks)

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
        swept = yes_or_no(controls.is_swept(room, None))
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
        marks: Marks = {
            "phase": Phase.PLAYING.value,
            "round": round_.number,
            "game": self._around.marks["game"],  # A match's first round can end at its deal.
            "deciding": "",
            "dock": "free" if len(self.seat_ids) > 1 else "busy",
            **dict.fromkeys(("swept", "called", "podium"), "no"),
        }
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
