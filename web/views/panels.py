"""What opens over the felt: the menu and the chat."""

from blackjack_core import CallLastRound, Rules, Table
from web.rooms.actions.moving_seats import seat_to_take_back
from web.rooms.chat import Chat, Reaction
from web.rooms.looks import Look
from web.rooms.people import Role
from web.rooms.room import Options, Room
from web.views.part import NOTHING, Part
from web.views.standings import Looks


class MySeatView(Part, frozen=True):
    template = "parts/my_seat.html"

    can_sit_out: bool
    is_sitting_out: bool
    # A seat that this browser could take back if it gave up the one that it has.
    old_seat: str
    # In a match: what this player would come back to, if they left and missed a round.
    latecomers_chips: int | None
    is_host: bool
    # Who would become the host if this player left.
    heir: str


class HostingView(Part, frozen=True):
    template = "parts/hosting.html"

    role: Role
    options: Options
    rules: Rules
    has_free_seat: bool
    are_rules_fixed: bool
    can_call_last_round: bool
    is_last_round_called: bool


class ChatView(Part, frozen=True):
    template = "parts/chat.html"

    lines: tuple[tuple[int, str, Look | None, str, Reaction | None], ...]


class LookView(Part, frozen=True):
    template = "parts/look.html"

    look: Look


def chat_view(chat: Chat, since_version: int, looks: Looks) -> ChatView:
    lines = chat.since(since_version)
    return ChatView(
        tuple((at.number, at.name.text, looks.get(at.name), at.text, at.reaction) for at in lines)
    )


def my_seat_view(room: Room, browser: str) -> Part:
    me, takeover = room.seated_browsers.get(browser), seat_to_take_back(room, browser)
    if me is None:
        return NOTHING
    table, is_host = room.table, me == room.people.host
    return MySeatView(
        can_sit_out=table.kind.is_casual,
        is_sitting_out=table.seats[me].is_sitting_out,
        old_seat=takeover.name.text if takeover else "",
        latecomers_chips=room.newcomers_chips if table.kind.is_racing else None,
        is_host=is_host,
        heir=room.next_host.text if is_host and room.next_host else "",
    )


def hosting_view(table: Table, options: Options, role: Role) -> Part:
    if role <= Role.PLAYER:
        return NOTHING
    return HostingView(
        role=role,
        options=options,
        rules=table.rules,
        has_free_seat=table.has_free_seat,
        are_rules_fixed=table.kind.is_racing,
        can_call_last_round=table.allows(CallLastRound()),
        is_last_round_called=table.game.last_round is not None,
    )
