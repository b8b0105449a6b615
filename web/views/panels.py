"""What opens over the felt: the menu and the chat."""

from msgspec.structs import replace

from blackjack_core import CallLastRound, Name, Rules, Value
from blackjack_core.commands.seating import chips_on_sitting
from web.rooms.actions import may
from web.rooms.chat import Chat, Reaction
from web.rooms.learning import Counting
from web.rooms.looks import Look
from web.rooms.people import Member, Role
from web.rooms.room import Options, Room
from web.views.part import NOTHING, Part, Parts
from web.views.standings import Looks, PlayersView
from web.views.viewer import Viewer


class MySeatView(Part, frozen=True):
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
    role: Role
    options: Options
    rules: Rules
    has_free_seat: bool
    are_rules_fixed: bool
    can_call_last_round: bool
    is_last_round_called: bool


class AddBotsView(Part, frozen=True):
    has_free_seat: bool


class LearningView(Part, frozen=True):
    has_coach: bool
    # None at a table whose shoe does not last.
    counting: Counting | None


class ChatView(Part, frozen=True):
    # A line is its number, who said it, their look, and words or else a reaction and its target.
    lines: tuple[tuple[int, str, Look | None, str, Reaction | None, str], ...]


class LookView(Part, frozen=True):
    look: Look


class Menu(Value, frozen=True):
    """What the menu shows of the table itself."""

    players: PlayersView
    hosting: HostingView
    can_sit_out: bool
    latecomers_chips: int | None
    heir: Name | None

    @classmethod
    def of(cls, room: Room, players: PlayersView) -> "Menu":
        table, kind = room.table, room.table.kind
        hosting = HostingView(
            role=Role.HOST,
            options=room.options,
            rules=table.rules,
            has_free_seat=table.has_free_seat,
            are_rules_fixed=kind.is_racing,
            can_call_last_round=table.allows(CallLastRound()),
            is_last_round_called=table.game.last_round is not None,
        )
        latecomers_chips = chips_on_sitting(table, None) if kind.is_racing else None
        return cls(players, hosting, kind.is_casual, latecomers_chips, room.next_host)


def menu_parts(menu: Menu, viewer: Viewer) -> Parts:
    role, look = viewer.role, viewer.member and viewer.member.look
    return {
        "players": replace(menu.players, can_manage=True) if may(role, "remove") else menu.players,
        "hosting": replace(menu.hosting, role=role) if role > Role.PLAYER else NOTHING,
        "add-bots": AddBotsView(menu.hosting.has_free_seat) if may(role, "add-bot") else NOTHING,
        "my-seat": _my_seat_view(menu, viewer),
        "my-look": LookView(look) if look else NOTHING,
        "learning": _learning_view(menu.hosting.options, menu.hosting.rules, viewer),
    }


def chat_view(chat: Chat, looks: Looks, reader: Member | None) -> Part:
    if reader is None:
        return NOTHING
    lines = (
        (at.number, at.name.text, looks.get(at.name), at.text, at.reaction, str(at.target or ""))
        for at in chat.since(reader.reads_chat_from)
    )
    return ChatView(tuple(lines))


def _my_seat_view(menu: Menu, viewer: Viewer) -> Part:
    if viewer.seat is None:
        return NOTHING
    is_host = viewer.role is Role.HOST
    return MySeatView(
        can_sit_out=menu.can_sit_out,
        is_sitting_out=viewer.seat.is_sitting_out,
        old_seat=viewer.old_seat,
        latecomers_chips=menu.latecomers_chips,
        is_host=is_host,
        heir=menu.heir.text if is_host and menu.heir else "",
    )


def _learning_view(options: Options, rules: Rules, viewer: Viewer) -> Part:
    if not (viewer.seat and viewer.member and options.hints):
        return NOTHING
    asked_for = viewer.member.learning
    return LearningView(asked_for.has_coach, asked_for.counting if rules.lasting_shoe else None)
