"""A room as the parts of its page, for each viewer."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from blackjack_core import MAX_SEATS, Name, Phase, Table
from web.rooms.actions import may
from web.rooms.cuts import next_shuffle
from web.rooms.people import Role
from web.rooms.room import Room
from web.views import controls, door, felt, game, panels, standings, status
from web.views.learning import learning_parts, move_to_coach
from web.views.part import NOTHING, Part
from web.views.shuffle import shuffle_parts
from web.views.side_bets import side_bet_parts

Parts = dict[str, Part]
Marks = dict[str, str | int]

_SEAT_IDS = [f"seat-{place}" for place in range(MAX_SEATS)]
_ON_TV = ("dealer", "print", "tray", "notice", "lobby", *_SEAT_IDS)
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
    """What viewers share is built once, here."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._seats = [felt.seat_view(room, seat) for seat in room.table.occupied]
        names = (seat.name for seat in room.table.occupied)
        self.seat_ids: dict[Name | None, str] = dict(zip(names, _SEAT_IDS, strict=False))
        self._players = standings.of_table(room)
        self._next_shuffle = next_shuffle(room)
        self._by_role: dict[Role, Parts] = {}
        self._chats: dict[int, Part] = {}
        self._shared: Parts = {
            "dealer": felt.dealer_view(room.table),
            "print": felt.print_view(room),
            "tray": felt.tray_view(room.table),
            "notice": game.notice_view(room),
            "lobby": game.lobby_view(room),
            **shuffle_parts(room, self._next_shuffle),
            **_seat_parts(self._seats),
        }
        self._marks: Marks = {
            "version": room.version,
            "phase": room.table.phase.value,
            "round": room.table.latest_round,
            "game": _kind_of_game(room.table),
            "games": room.table.game.number,
            "deciding": " ".join(self.seat_ids[name] for name in room.table.waiting_for),
            "hints": "on" if room.options.hints else "off",
            "vacancy": "open" if door.has_vacancy(room) else "none",
        }

    def frame(self, browser: str) -> Frame:
        room = self.room
        me, role = room.seated_browsers.get(browser), room.role_of(browser)
        speaker = room.seated_or_waiting(browser)
        mine = (
            controls.player_controls(room, me, role, self._next_shuffle)
            if me
            else door.watcher_controls(room, browser)
        )
        parts: Parts = {
            **self._shared,
            **self._parts_for(role),
            "prompt": door.prompt_view(room, browser),
            "progress": game.progress_view(room, me),
            "podium": game.podium_view(room, me),
            "news": status.news_view(room, me),
            "status": status.status_view(room, me),
            "controls": mine,
            "people": door.returning_view(room) if isinstance(mine, door.JoinView) else NOTHING,
            "my-look": panels.LookView(room.people.looks[speaker]) if speaker else NOTHING,
            "my-seat": panels.my_seat_view(room, browser),
            "chat-lines": self._chat_for(speaker) if speaker else NOTHING,
            **side_bet_parts(room, me),
            **learning_parts(room, me),
        }
        if me and room.table.bets_are_secret:
            parts[self.seat_ids[me]] = felt.own_seat_view(room, room.table.seats[me])
        marks: Marks = {
            **self._marks,
            "mine": self.seat_ids.get(me, ""),
            **_seating(len(self._seats) - 1 if me else len(self._seats)),
            "viewer": "player" if me else "watcher",
            "chats": "yes" if speaker else "no",
            "swept": "yes" if controls.is_swept(room, me) else "no",
            "coached": move_to_coach(room, me),
            "dock": controls.dock_layout(room, me, mine),
        }
        return Frame(parts, marks)

    @cached_property
    def tv_frame(self) -> Frame:
        """What a watcher sees of the felt, with the standings and no controls."""
        room = self.room
        parts: Parts = {
            **{id_: self._shared[id_] for id_ in _ON_TV},
            "progress": game.progress_view(room, None),
            "podium": game.podium_view(room, None),
            "status": status.status_view(room, None),
            "leaderboard": standings.leaderboard(room, self._players),
        }
        swept = "yes" if controls.is_swept(room, None) else "no"
        return Frame(
            parts, {**self._marks, **_seating(len(self._seats)), "mine": "", "swept": swept}
        )

    @cached_property
    def dealers_turn(self) -> list[Frame]:
        """The end of the round card by card, so that no result shows before the card behind it."""
        room, round_ = self.room, self.room.table.round
        assert round_
        seats = [felt.seat_before_payout(room, round_, seat) for seat in room.table.occupied]
        still = {**_seat_parts(seats), "status": status.StatusView("dealer"), "controls": NOTHING}
        marks: Marks = {"phase": Phase.PLAYING.value, "round": round_.number, "swept": "no"}
        marks["deciding"] = ""
        marks["dock"] = "free" if seats[1:] else "busy"
        marks["game"] = self._marks["game"]  # A match's first round can end at its deal.
        frames = [Frame({**still, "dealer": each}, marks) for each in felt.dealer_by_card(round_)]
        if room.table.game.result:  # The podium would cover the last round's result at once.
            result = {**self._shared, "status": status.StatusView("counting"), "controls": NOTHING}
            frames.append(Frame(result, marks, _LAST_RESULT_MS))
        return frames

    def _parts_for(self, role: Role) -> Parts:
        if role not in self._by_role:
            self._by_role[role] = {
                "players": replace(self._players, can_manage=may(role, "remove")),
                "hosting": panels.hosting_view(self.room, role),
            }
        return self._by_role[role]

    def _chat_for(self, me: Name) -> Part:
        lines = self.room.chat.since(self.room.people[me].reads_chat_from)
        if len(lines) not in self._chats:
            self._chats[len(lines)] = panels.chat_view(self.room, lines)
        return self._chats[len(lines)]


def _seat_parts(seats: Sequence[felt.SeatView]) -> Parts:
    return {**dict.fromkeys(_SEAT_IDS, NOTHING), **dict(zip(_SEAT_IDS, seats, strict=False))}


def _seating(others: int) -> Marks:
    """How many seats are not the viewer's, and the grid that they make on a phone."""
    rows = next(rows for rows, most in enumerate((3, 8, MAX_SEATS), 1) if others <= most)
    columns = 4 if others > 6 else 2 if others in (1, 4) else 3
    return {"others": others, "rows": rows, "columns": columns}


def _kind_of_game(table: Table) -> str:
    if table.is_in_lobby:
        return "lobby"
    return "match" if table.game.is_match else "open"
