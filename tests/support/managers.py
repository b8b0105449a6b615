import random

from blackjack_core import Shoe
from tests.support.evening import best_move
from web.rooms.outside import Outside
from web.runtime.manager import RoomManager
from web.store.rooms import RoomStore


def manager_on(database, clock=lambda: 100.0):
    """A real manager and store in this process, with seeded secrets and so a seeded deck."""
    outside = Outside(random.Random(1), Shoe.shuffled, best_move)
    return RoomManager(RoomStore(database), outside, clock)
