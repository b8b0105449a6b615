"""The face and colour by which a person is known on every page."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, StrEnum, auto
from typing import TypeVar
from zlib import crc32

from blackjack_core import Name, Value


class Face(StrEnum):
    FOX = auto()
    PANDA = auto()
    TIGER = auto()
    FROG = auto()
    OCTOPUS = auto()
    OWL = auto()
    RABBIT = auto()
    BEAR = auto()
    PENGUIN = auto()
    LION = auto()
    KOALA = auto()
    CAT = auto()
    DOG = auto()
    MONKEY = auto()
    PIG = auto()
    UNICORN = auto()
    WOLF = auto()
    WHALE = auto()
    ROBOT = auto()
    INVADER = auto()
    BATTERY = auto()
    JOYSTICK = auto()
    BULB = auto()
    DISK = auto()
    SAUCER = auto()
    TELEVISION = auto()
    ROCKET = auto()
    GEAR = auto()
    MAGNET = auto()


class Colour(StrEnum):
    ORANGE = auto()
    BLUE = auto()
    YELLOW = auto()
    GREEN = auto()
    PINK = auto()
    VIOLET = auto()
    MINT = auto()
    SAND = auto()
    INDIGO = auto()
    RED = auto()
    LIME = auto()
    WHITE = auto()


# People are animals and bots are machines, so nobody can pass for a bot.
PEOPLES_FACES = tuple(Face)[: tuple(Face).index(Face.ROBOT)]
BOTS_FACES = tuple(face for face in Face if face not in PEOPLES_FACES)

# The faces that are hard to make out on each colour. They can be chosen, but are never given.
_TAWNY = {Face.FOX, Face.TIGER, Face.OCTOPUS, Face.LION, Face.CAT, Face.BEAR, Face.DOG, Face.MONKEY}
_LOST_ON: dict[Colour, Collection[Face]] = {
    **dict.fromkeys((Colour.ORANGE, Colour.YELLOW, Colour.SAND, Colour.RED), _TAWNY),
    **dict.fromkeys((Colour.GREEN, Colour.LIME), frozenset({Face.FROG})),
    Colour.BLUE: {Face.WHALE},
    Colour.PINK: {Face.PIG},
    Colour.WHITE: {Face.PANDA, Face.RABBIT, Face.UNICORN},
}

Option = TypeVar("Option", bound=Enum)


class Look(Value, frozen=True):
    face: Face
    colour: Colour


def first_look(name: Name, is_bot: bool, taken: Collection[Look]) -> Look:
    """It follows from the name, so someone has the same at every table where it is free."""
    start = crc32(name.key.encode())
    colour = _least_used(tuple(Colour), start, [look.colour for look in taken])
    faces = [face for face in PEOPLES_FACES if face not in _LOST_ON.get(colour, ())]
    faces_taken = [look.face for look in taken]
    if is_bot:  # Bots come in one order, and so do their faces.
        return Look(_least_used(BOTS_FACES, 0, faces_taken), colour)
    return Look(_least_used(faces, start, faces_taken), colour)


def _least_used(options: Sequence[Option], start: int, taken: list[Option]) -> Option:
    start, uses = start % len(options), Counter(taken)
    return min((*options[start:], *options[:start]), key=lambda option: uses[option])
