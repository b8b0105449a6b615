"""Bots bet the minimum, rebuy when broke, and make way for people. A timer makes their moves."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain, count

from blackjack_core import Name, PlaceBet, Rebuy, Refusal, Sit
from web.rooms.actions.seating import take_seat
from web.rooms.actions.spare_names import with_space_for
from web.rooms.form import Form
from web.rooms.room import Room

_NAMES = ("Robo", "Pixel", "Bolt", "Gizmo", "Widget", "Byte")


def add(room: Room, form: Form) -> Room:
    """A bot that sat here before comes back with its chips, so that the standings stay true."""
    names = map(Name, chain(_NAMES, (f"Bot {number}" for number in count(1))))
    people = (name for name, member in room.people.members.items() if not member.is_bot)
    taken = {*room.bots, *people}
    name = next(name for name in names if name not in taken)
    return with_space_for(room, name).apply(Sit(name)).with_member(name, is_bot=True)


def get_ready(room: Room) -> Room:
    """Between rounds, bots give their seats to those who wait, and the rest bet."""
    for browser, name in room.door.queue:
        room = room.with_door(replace(room.door, queue=room.door.queue[1:]))
        with suppress(Refusal):
            room = take_seat(room, name, browser)
    for name in room.bots:
        if room.table.allows(Rebuy(name)):
            room = room.apply(Rebuy(name))
        room = room.apply(PlaceBet(name, room.table.rules.stakes.minimum))
    return room
