"""The stored form of a room and its roster: JSON, with the field names of the values in them.

To store a new field, add it to its class with a default. To rename, move or drop one, or to
change its default, write a migration, which for a seat or a member must rewrite rosters too.
`tests/store/released/` holds a database of each released format.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

import msgspec
from cattrs.gen import make_dict_unstructure_fn
from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union, include_subclasses

from blackjack_core import Bet, Card, Game, Name, Player, Round, Rules, Seat, Seats, Shoe
from blackjack_core.cards import BY_CODE
from blackjack_core.events import Event
from web.rooms.chat import Chat
from web.rooms.door import Door
from web.rooms.people import Member, People
from web.rooms.room import Options, Room
from web.rooms.shuffles import Shuffles
from web.store.roster import Roster

_FORMAT = 2

# A room spells the same few names many times over.
_name_from = lru_cache(maxsize=512)(Name.already_given)


def _is_cards(annotation: object) -> bool:
    return annotation == tuple[Card, ...]


_converter = make_converter(detailed_validation=False)
_converter.register_unstructure_hook(Name, str)
_converter.register_structure_hook(Name, lambda text, _type: _name_from(text))
_converter.register_unstructure_hook(Bet, lambda bet: bet.amount)
_converter.register_structure_hook(Bet, lambda amount, _type: Bet(amount))
_converter.register_unstructure_hook(Card, str)
_converter.register_structure_hook(Card, lambda code, _type: BY_CODE[code])
_converter.register_unstructure_hook_func(_is_cards, lambda cards: " ".join(map(str, cards)))
_converter.register_structure_hook_func(
    _is_cards, lambda codes, _type: tuple(BY_CODE[code] for code in codes.split())
)
include_subclasses(Event, _converter, union_strategy=configure_tagged_union)


def _encode_once(kind: type, unstructure: Callable[[Any], object]) -> None:
    """These values outlast many moves. They never change, so each can keep its own JSON."""

    def as_json(value: object) -> msgspec.Raw:
        kept = vars(value)
        if "_json" not in kept:
            kept["_json"] = msgspec.Raw(msgspec.json.encode(unstructure(value)))
        return kept["_json"]  # type: ignore[no-any-return]

    _converter.register_unstructure_hook_func(lambda each: each is kind, as_json)


def _shoe_fields(shoe: Shoe) -> dict[str, object]:
    """A draw copies the shoe, and with it the text of an order that no draw changes."""
    kept = vars(shoe)
    if "_order" not in kept:
        kept["_order"] = _converter.unstructure(shoe.order, tuple[Card, ...])
    return {"order": kept["_order"], "drawn": shoe.drawn, "discarded": shoe.discarded}


_converter.register_unstructure_hook(Shoe, _shoe_fields)
_encode_once(Event, _converter.get_unstructure_hook(Event))
# The inner ones first, since a value's hook is made from those of its fields.
_OF_A_TABLE = (Rules, Seat, Seats, Player, Round, Game)
for _kind in (*_OF_A_TABLE, Member, People, Shuffles, Options, Door, Chat):
    # A room has many seats and members, and most of their fields are at rest.
    _is_brief = _kind in (Seat, Member)
    _encode_once(
        _kind, make_dict_unstructure_fn(_kind, _converter, _cattrs_omit_if_default=_is_brief)
    )


def encode(room: Room) -> str:
    return msgspec.json.encode({"format": _FORMAT, **_converter.unstructure(room)}).decode()


def decode(snapshot: str) -> Room:
    fields = msgspec.json.decode(snapshot)
    if fields["format"] != _FORMAT:
        raise ValueError(f"unknown format {fields['format']!r}")
    room = _converter.structure(fields, Room)
    return replace(room, people=room.people.with_looks_given())


def encode_roster(roster: Roster) -> str:
    return msgspec.json.encode(_converter.unstructure(roster)).decode()


def decode_roster(text: str) -> Roster:
    return _converter.structure(msgspec.json.decode(text), Roster)
