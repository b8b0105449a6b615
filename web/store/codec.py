"""The stored form of a room: JSON, with the field names of the values in it.

To store a new field, add it to its class with a default. To rename, move or drop one, or to
change its default, write a migration. A seat or a member is in a snapshot or in `unseated`.
`tests/store/released/` holds a database of each released format.
"""

from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

import msgspec
from cattrs.fns import identity
from cattrs.gen import make_dict_unstructure_fn
from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union, include_subclasses

from blackjack_core import Bankroll, Bet, Card, Name, Record, Rules, Seat
from blackjack_core.cards import BY_CODE
from blackjack_core.events import Event
from web.rooms.learning import Learning
from web.rooms.looks import Look
from web.rooms.people import Member
from web.rooms.room import Deadline, Options, Room
from web.store.unseated import Unseated

_FORMAT = 2

# A room spells the same few names many times over.
_name_from = lru_cache(maxsize=512)(Name.already_given)


def _is_cards(annotation: object) -> bool:
    return annotation == tuple[Card, ...]


def _codes(cards: tuple[Card, ...]) -> str:
    return " ".join([card.rank.code + card.suit.code for card in cards])


_converter = make_converter(detailed_validation=False)
# These hold nothing that has a stored form of its own, so msgspec writes them as they are.
for _plain in (Rules, Bankroll, Record, Look, Learning, Options, Deadline):
    _converter.register_unstructure_hook(_plain, identity)
_converter.register_unstructure_hook(Name, attrgetter("text"))
_converter.register_structure_hook(Name, lambda text, _type: _name_from(text))
_converter.register_unstructure_hook(Bet, attrgetter("amount"))
_converter.register_structure_hook(Bet, lambda amount, _type: Bet(amount))
_converter.register_unstructure_hook(Card, str)
_converter.register_structure_hook(Card, lambda code, _type: BY_CODE[code])
_converter.register_unstructure_hook_func(_is_cards, _codes)
_converter.register_structure_hook_func(
    _is_cards, lambda codes, _type: tuple(BY_CODE[code] for code in codes.split())
)
include_subclasses(Event, _converter, union_strategy=configure_tagged_union)


# A room has many seats and members, and most of their fields are at rest.
for _kind in (Seat, Member):
    _converter.register_unstructure_hook(
        _kind, make_dict_unstructure_fn(_kind, _converter, _cattrs_omit_if_default=True)
    )


def encode(room: Room) -> str:
    return msgspec.json.encode({"format": _FORMAT, **_converter.unstructure(room)}).decode()


def decode(snapshot: str, unseated: str | None = None) -> Room:
    fields = msgspec.json.decode(snapshot)
    if fields["format"] != _FORMAT:
        raise ValueError(f"unknown format {fields['format']!r}")
    room = _converter.structure(fields, Room)
    if unseated:
        room = _decode_unseated(unseated).joined_to(room)
    return replace(room, people=room.people.with_looks_given())


def encode_unseated(unseated: Unseated) -> str:
    return msgspec.json.encode(_converter.unstructure(unseated)).decode()


# With several processes, a room is decoded after every move that another one made.
@lru_cache(64)
def _decode_unseated(text: str) -> Unseated:
    return _converter.structure(msgspec.json.decode(text), Unseated)
