"""Cards that fail when they are read."""

from msgspec.structs import replace

from blackjack_core import Dealer, Hand


class WasRead(AssertionError):
    pass


class Sealed:
    def __init__(self, what):
        self._what = what

    def _read(self, *_anything):
        raise WasRead(self._what)

    __getattr__ = __eq__ = __hash__ = __str__ = __iter__ = __len__ = _read


def with_unseen_cards_sealed(room):
    """A round that is over has no hole card to hide, but the rest of its shoe stays unseen."""
    round_ = room.table.round
    if round_ is None:
        return room
    round_ = replace(round_, shoe=Sealed("the shoe"))
    if not (round_.is_over or round_.twist.shows_hole_card):
        hand = Hand((round_.dealer.up_card, Sealed("the hole card")))
        round_ = replace(round_, dealer=Dealer(hand))
    return replace(room, table=replace(room.table, round=round_))
