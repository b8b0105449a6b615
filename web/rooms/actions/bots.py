"""Bots bet the minimum, rebuy when broke, make the best move, and make way for people."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count

from blackjack_core import MakeMove, Name, Phase, PlaceBet, Rebuy, Refusal, Sit, require
from web.rooms.actions.seating import MAX_NAMES, take_seat
from web.rooms.coach import think
from web.rooms.request import Request
from web.rooms.room import Room
from web.text.reasons import WebReason

PACE_SECONDS = 1.4

_NAMES = ("Robo", "Pixel", "Bolt", "Gizmo", "Widget", "Byte")


def add(room: Room, request: Request) -> Room:
    """One that sat here before comes back with its chips, so that the standings stay true."""
    names = map(Name, chain(_NAMES, (f"Bot {number}" for number in count(1))))
    taken = {*room.bots, *(name for name, member in room.members.items() if not member.is_bot)}
    name = next(name for name in names if name not in taken)
    require(len(room.members) < MAX_NAMES, WebReason.TOO_MANY_NAMES, limit=MAX_NAMES)
    return room.apply(Sit(name)).with_member(name, is_bot=True)


def task(room: Room) -> Hashable:
    """What the bots have to do, as a value that changes when that does. None for nothing."""
    if room.options.paused or not (room.bots or room.queue):
        return None
    if room.table.phase is not Phase.BETTING:
        return (room.decision, "move") if set(room.bots) & set(room.table.waiting_for) else None
    must_bet = room.present and not set(room.bots) <= room.table.seats.bets.keys()
    return (room.decision, "bet") if must_bet or room.queue else None


def act(room: Room) -> Room:
    if room.table.phase is Phase.BETTING:
        return get_ready(room)
    for name in room.table.waiting_for:
        if name in room.bots:
            room = room.apply(MakeMove(name, think(room.table, name).best))
    return room


def get_ready(room: Room) -> Room:
    """Also called by the deal, so that a quick host leaves no bot out and no person waiting."""
    if room.table.phase is not Phase.BETTING:
        return room
    queue, room = room.queue, replace(room, queue=())
    for browser, name in queue:
        with suppress(Refusal):
            room = take_seat(room, name, browser)
    for name in room.bots:
        if room.table.allows(Rebuy(name)):
            room = room.apply(Rebuy(name))
        room = room.apply(PlaceBet(name, room.table.rules.stakes.minimum))
    return room
