"""Another game: with the same seats, or with people from the waiting list rotated in."""

from msgspec.structs import replace

from blackjack_core import Leave, Name, Phase, require
from web.rooms.actions.hosting import new_game
from web.rooms.actions.waiting_list import seat_the_next
from web.rooms.form import Form
from web.rooms.room import Room
from web.text.reasons import WebReason


def keep_seats(room: Room, form: Form) -> Room:
    require(room.table.phase is Phase.FINISHED, WebReason.MOVED_ON)
    return new_game(room, form).unpaused()


def rotate(room: Room, form: Form) -> Room:
    """Those who give way join the end of the line, the best-placed first."""
    require(room.table.phase is Phase.FINISHED, WebReason.MOVED_ON)
    swapped = swaps(room)
    room, going = keep_seats(seat_the_next(room), form), tuple(reversed(swapped.values()))
    for name in going:
        room = room.apply(Leave(name))
    staying = (name for name in room.door.waiting if name not in swapped)
    door = replace(room.door, waiting=(*swapped, *staying, *going))
    return seat_the_next(room.with_door(replace(door, rotated_out=(*door.rotated_out, *going))))


def swaps(room: Room) -> dict[Name, Name]:
    """Who would be rotated in after this game, and for whom.

    Free seats and the bots' go to the line in any case, so they are given out first. Someone in
    line whose page is not showing keeps their place, since nobody should give way to an empty seat.
    """
    room = seat_the_next(room)
    coming = (name for name in room.door.waiting if room.people[name].is_connected)
    return dict(zip(coming, _giving_way(room), strict=False))


def _giving_way(room: Room) -> list[Name]:
    """Those who missed the game and are still away, and then the placed, from the last up.

    The best-placed person stays to be beaten. So does anyone who has only just sat down. Of those
    who share a place, whoever first came to the table goes first.
    """
    places = {each.name: each.place for each in room.table.game.result}
    people = room.seated_browsers.values()
    gone = [name for name in people if name not in places and name not in room.connected]
    placed = sorted((name for name in people if name in places), key=lambda name: -places[name])
    return [*gone, *placed[:-1]]
