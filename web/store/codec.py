"""The stored form of a room: JSON, with the field names of the values in it.

To store a new field, add it to its class with a default. To rename, move or drop one, or to
change its default, write a migration. A seat or a member is in a snapshot or in `unseated`.
`tests/store/released/` holds a database of each released format.
"""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from msgspec.json import Decoder, Encoder
from msgspec.structs import replace

from blackjack_core import Card, Name, Twist
from blackjack_core.cards import BY_CODE
from blackjack_core.twists import BY_NAME
from web.rooms.room import Room
from web.store.unseated import Unseated

# A room spells the same few names many times over.
_name_from = lru_cache(maxsize=512)(Name.already_given)


def _from_text(kind: type, text: Any) -> Card | Name | Twist:
    if kind is Card:
        return BY_CODE[text]
    return BY_NAME[text] if kind is Twist else _name_from(text)


_encoder = Encoder(enc_hook=attrgetter("text"))
_rooms = Decoder(Room, dec_hook=_from_text)
# With several processes, a room is decoded after every move that another one made.
_decode_unseated = lru_cache(64)(Decoder(Unseated, dec_hook=_from_text).decode)


def encode(value: Room | Unseated) -> str:
    return _encoder.encode(value).decode()


def decode(snapshot: str, unseated: str | None = None) -> Room:
    room = _rooms.decode(snapshot)
    if unseated:
        room = _decode_unseated(unseated).joined_to(room)
    return replace(room, people=room.people.with_looks_given())
