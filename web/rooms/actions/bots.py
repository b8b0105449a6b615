"""Adding a bot, and the bots' bets. A timer makes their moves."""

from itertools import chain, count

from blackjack_core import Name, PlaceBet, Reason, Rebuy, require
from web.rooms.actions.spare_names import with_space_for
from web.rooms.actions.waiting_list import with_seat_for
from web.rooms.bot_bets import BOTS, bet_of
from web.rooms.form import Form
from web.rooms.outside import Outside
from web.rooms.room import Room


def add(room: Room, form: Form) -> Room:
    """A bot that sat here before comes back with its chips, so that the standings stay true."""
    require(not room.door.waiting, Reason.TABLE_FULL)
    names = chain(BOTS, (Name(f"Bot {number}") for number in count(1)))
    people = (name for name, member in room.people.members.items() if not member.is_bot)
    taken = {*room.bots, *people}
    name = next(name for name in names if not name.among(taken))
    return with_seat_for(with_space_for(room, name).with_member(name, is_bot=True), name)


def place_bets(room: Room, outside: Outside) -> Room:
    for name in room.bots:
        if room.table.allows(Rebuy(name)):
            room = room.apply(Rebuy(name))
        if name not in room.table.seats.bets:
            room = room.apply(PlaceBet(name, bet_of(room.table, name, outside.random)))
    return room
