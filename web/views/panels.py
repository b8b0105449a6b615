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
    is_bot: bool


class PlayersView(Part, frozen=True):
    template = "parts/players.html"

    rows: tuple[PlayerRow, ...]
    dealer_profit: int
    can_manage: bool = False


class MySeatView(Part, frozen=True):
    template = "parts/my_seat.html"

    is_sitting_out: bool


class HostingView(Part, frozen=True):
    template = "parts/hosting.html"

    role: Role
    options: Options
    rules: Rules
    has_free_seat: bool


class ClaimView(Part, frozen=True):
    template = "parts/claim.html"

    name: str
    number: int


class ChatView(Part, frozen=True):
    template = "parts/chat.html"

    lines: tuple[tuple[int, str, str, Reaction | None], ...]


def players_view(room: Room) -> PlayersView:
    """The standings: profit net of rebuys, with those who left, so that all sum to zero."""
    rows = (
        PlayerRow(
            *(seat.name.text, seat.bankroll.chips, seat.bankroll.profit, seat.has_left),
            is_host=seat.name == room.host,
            is_bot=room.members[seat.name].is_bot,
        )
        for seat in room.table.seats
        if not seat.has_left or seat.bankroll.profit or room.members[seat.name].last_bet
    )
    return PlayersView(tuple(sorted(rows, key=lambda row: -row.profit)), room.table.dealer_profit)


def chat_view(room: Room) -> ChatView:
    return ChatView(tuple((c.number, c.name.text, c.text, c.reaction) for c in room.chat))


def my_seat_view(room: Room, browser: str) -> Part:
    me = room.seated_browsers.get(browser)
    return MySeatView(room.table.seats[me].status is Status.SITTING_OUT) if me else NOTHING


def hosting_view(room: Room, role: Role) -> Part:
    if role <= Role.PLAYER:
        return NOTHING
    return HostingView(role, room.options, room.table.rules, room.table.has_free_seat)


def claim_view(room: Room, role: Role) -> Part:
    """One at a time, the oldest first."""
    waiting = claims_before(room, role)
    return ClaimView(waiting[0].name.text, waiting[0].number) if waiting else NOTHING
