"""Changing one's face and colour."""

from blackjack_core import require
from web.rooms.fields import choose
from web.rooms.form import Form
from web.rooms.looks import PEOPLES_FACES, Colour, Look
from web.rooms.room import Room
from web.text.reasons import WebReason


def change(room: Room, form: Form) -> Room:
    me = form.speaker(room)
    look = Look(
        face=choose(form["face"], {face.value: face for face in PEOPLES_FACES}),
        colour=choose(form["colour"], {colour.value: colour for colour in Colour}),
    )
    for other in room.table.seats.taken:
        require(other == me or room.people.look_of(other) != look, WebReason.LOOK_TAKEN, name=other)
    return room.with_member(me, look=look)
