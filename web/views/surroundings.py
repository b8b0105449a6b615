"""The parts of the page that no bet or move changes. They are built about twice a round."""

from functools import cache

from msgspec.structs import replace

from blackjack_core import MAX_SEATS, Name, Table
from web.rooms.actions import may
from web.rooms.people import Role
from web.rooms.room import Room
from web.views import door, felt, game, panels, standings, status
from web.views.learning import learning_view
from web.views.part import NOTHING, Marks, Part, Parts, yes_or_no

SEAT_IDS = [f"seat-{place}" for place in range(MAX_SEATS)]
# The latest to leave. The recap has everyone.
_LEAVERS_IN_THE_MENU = 8


class Surroundings:
    def __init__(self, room: Room) -> None:
        self._room, table = room, room.table
        names = (seat.name for seat in table.occupied)
        self.seat_ids: dict[Name | None, str] = dict(zip(names, SEAT_IDS, strict=False))
        self.places = table.places
        self.players = standings.of_table(room, _LEAVERS_IN_THE_MENU)
        self.parts: Parts = {
            "print": felt.print_view(room),
            "tray": felt.tray_view(table),
            "notice": game.notice_view(room),
            "lobby": game.lobby_view(room),
            **dict.fromkeys(SEAT_IDS, NOTHING),
        }
        self.marks: Marks = {
            "round": table.latest_round,
            "game": _kind_of_game(table),
            "games": table.game.number,
            "hints": "on" if room.options.hints else "off",
            "vacancy": "open" if door.has_vacancy(room) else "none",
        }
        self._by_role: dict[Role, Parts] = {}
        self._chats: dict[int, Part] = {}
        self._by_browser: dict[str, tuple[Parts, Marks]] = {}

    def carry_over_to(self, room: Room) -> None:
        """A room that they fit just as well, so that the earlier one can be freed."""
        self._room = room

    def of(self, browser: str) -> tuple[Parts, Marks]:
        """Kept for those who are seated. Watchers can come and go without number."""
        found = self._by_browser.get(browser) or (self._parts_of(browser), self._marks_of(browser))
        if browser in self._room.seated_browsers:
            self._by_browser[browser] = found
        return found

    def _parts_of(self, browser: str) -> Parts:
        room = self._room
        me, speaker = room.seated_browsers.get(browser), room.seated_or_waiting(browser)
        return {
            **self.parts,
            **self._parts_for(room.role_of(browser)),
            "prompt": door.prompt_view(room, browser),
            "progress": game.progress_view(room, me),
            "podium": game.podium_view(room, me),
            "news": status.news_view(room, me),
            "my-look": panels.LookView(room.people.look_of(speaker)) if speaker else NOTHING,
            "my-seat": panels.my_seat_view(room, browser),
            "chat-lines": self._chat_for(speaker) if speaker else NOTHING,
            "learning": learning_view(room, me),
        }

    def _marks_of(self, browser: str) -> Marks:
        room, me = self._room, self._room.seated_browsers.get(browser)
        return {
            **self.marks,
            "mine": self.seat_ids.get(me, ""),
            **seating(len(self.seat_ids) - 1 if me else len(self.seat_ids)),
            "viewer": "player" if me else "watcher",
            "chats": yes_or_no(room.seated_or_waiting(browser)),
        }

    def _parts_for(self, role: Role) -> Parts:
        if role not in self._by_role:
            self._by_role[role] = {
                "players": replace(self.players, can_manage=may(role, "remove")),
                "hosting": panels.hosting_view(self._room, role),
            }
        return self._by_role[role]

    def _chat_for(self, me: Name) -> Part:
        lines = self._room.chat.since(self._room.people[me].reads_chat_from)
        if len(lines) not in self._chats:
            self._chats[len(lines)] = panels.chat_view(self._room, lines)
        return self._chats[len(lines)]


@cache
def seating(others: int) -> Marks:
    """How many seats are not the viewer's, and the grid that they make on a phone."""
    rows = next(rows for rows, most in enumerate((3, 8, MAX_SEATS), 1) if others <= most)
    columns = 4 if others > 6 else 2 if others in (1, 4) else 3
    return {"others": others, "rows": rows, "columns": columns}


def _kind_of_game(table: Table) -> str:
    if table.is_in_lobby:
        return "lobby"
    return "match" if table.game.is_match else "open"
