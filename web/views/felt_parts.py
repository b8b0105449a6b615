"""The whole felt as one viewer sees it: its print and notices, the dealer and every seat."""

from blackjack_core import Name, Phase, SeenRound
from web.rooms.room import Room
from web.views import felt, game
from web.views.frame import SEAT_IDS
from web.views.memory import Memory
from web.views.part import NOTHING, Parts
from web.views.race import Order
from web.views.twist_badges import badges_in, wearing


def felt_parts(
    room: Room, viewer: Name | None, seen: SeenRound | None, order: Order, remember: Memory
) -> Parts:
    table = room.table
    parts = {
        "print": remember(None, felt.print_view, table.rules_in_force, table.stakes),
        "tray": felt.tray_view(table),
        "notice": game.notice_view(table, room.notice),
        "lobby": game.lobby_view(table, room.options.title),
        "dealer": remember(viewer, felt.dealer_view, seen, tuple(table.seats.taken)),
        **dict.fromkeys(SEAT_IDS, NOTHING),
    }
    players, total = (seen.players, seen.dealer.total) if seen else ({}, 0)
    awaited = set(room.yet_to_bet if table.phase is Phase.BETTING else ())
    host, members, stakes = room.acting_host, room.people.members, table.rules.stakes
    worn = badges_in(seen, room) if seen and seen.twist else None
    for id_, seat in zip(SEAT_IDS, table.occupied, strict=False):
        name, purse = seat.name, table.purse_of(seat, viewer)
        badges = name in awaited, name == host, order.places.get(name) == 1
        shown = seat, members[name], purse, players.get(name), total, badges, stakes
        view = remember((id_, purse), felt.seat_view, *shown)
        badge = worn and worn.get(name)
        parts[id_] = remember(id_, wearing, view, badge) if badge else view
    return parts
