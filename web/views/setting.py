"""What is around the felt: the bar, the menu, the chat and the standings."""

from blackjack_core import Value
from web.rooms.chat import Chat
from web.rooms.room import Room
from web.views import door, game, panels, reactions, standings
from web.views.frame import Frame, seating
from web.views.memory import Memory
from web.views.part import Part, yes_or_no
from web.views.race import Order
from web.views.viewer import Viewer

# The menu lists only this many of those who left, the latest first. The recap lists them all.
_LEAVERS_IN_THE_MENU = 8


class Setting(Value, frozen=True):
    """For everyone alike."""

    stage: game.Stage
    menu: panels.Menu
    chat: Chat
    looks: standings.Looks
    seated: tuple[str, ...]
    standings: Part
    empty_seats: Part

    @classmethod
    def of(cls, room: Room, order: Order, remember: Memory) -> "Setting":
        table, company = room.table, standings.Company.of(room)
        players = remember(None, standings.players_view, company, _LEAVERS_IN_THE_MENU)
        seated, by_chips = tuple([at.name.text for at in table.occupied]), table.kind.ranks_by_chips
        return cls(
            stage=game.Stage.of(table, room.people, room.options.title, order),
            menu=panels.Menu.of(room, players),
            chat=room.chat,
            looks=remember(None, standings.looks_of, room.people),
            seated=seated,
            standings=remember(None, standings.standings_view, players, seated, by_chips),
            empty_seats=door.empty_seats_view(table.rules.seats, len(seated), table.is_in_lobby),
        )


def around(setting: Setting, viewer: Viewer, seat_id: str, is_at_result: bool) -> Frame:
    parts = game.stage_parts(setting.stage, viewer.name, is_at_result)
    parts |= panels.menu_parts(setting.menu, viewer)
    parts["chat-lines"] = panels.chat_view(setting.chat, setting.looks, viewer.member)
    parts["targets"] = reactions.targets_view(setting.seated, viewer.speaks_as)
    parts |= {"standings": setting.standings, "empty-seats": setting.empty_seats}
    marks = {
        **seating(len(setting.seated) - 1 if seat_id else len(setting.seated)),
        "mine": seat_id,
        "viewer": "player" if seat_id else "watcher",
        "chats": yes_or_no(viewer.member),
    }
    return Frame(parts, marks)
