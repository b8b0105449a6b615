"""What opens over the felt: the menu, the chat, and requests for seats."""

from msgspec import Struct

from blackjack_core import Rules, Status
from web.rooms.actions.claims import claims_before
from web.rooms.room import Options, Reaction, Role, Room
from web.views.part import NOTHING, Part


class PlayerRow(Struct, frozen=True):
    name: str
    chips: int
    profit: int
    has_left: bool
    is_host: bool


class PlayersView(Part, frozen=True):
    template = "parts/players.html"

    rows: tuple[PlayerRow, ...]
    can_manage: bool = False


class MySeatView(Part, frozen=True):
    template = "parts/my_seat.html"

    is_sitting_out: bool


class HostingView(Part, frozen=True):
    template = "parts/hosting.html"

    role: Role
    options: Options
    rules: Rules


class ClaimView(Part, frozen=True):
    template = "parts/claim.html"

    name: str
    number: int


class ChatView(Part, frozen=True):
    template = "parts/chat.html"

    lines: tuple[tuple[int, str, str, Reaction | None], ...]


def players_view(room: Room) -> PlayersView:
    rows = (
        PlayerRow(s.name.text, s.bankroll.chips, s.bankroll.profit, s.has_left, s.name == room.host)
        for s in room.table.seats
    )
    return PlayersView(tuple(sorted(rows, key=lambda row: -row.profit)))


def chat_view(room: Room) -> ChatView:
    return ChatView(tuple((c.number, c.name.text, c.text, c.reaction) for c in room.chat))


def my_seat_view(room: Room, browser: str) -> Part:
    me = room.seated_browsers.get(browser)
    return MySeatView(room.table.seats[me].status is Status.SITTING_OUT) if me else NOTHING


def hosting_view(room: Room, role: Role) -> Part:
    return HostingView(role, room.options, room.table.rules) if role > Role.PLAYER else NOTHING


def claim_view(room: Room, role: Role) -> Part:
    """One at a time, the oldest first."""
    waiting = claims_before(room, role)
    return ClaimView(waiting[0].name.text, waiting[0].number) if waiting else NOTHING
