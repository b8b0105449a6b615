"""Running the table."""

from collections.abc import Callable
from dataclasses import replace

from blackjack_core import ChangeRules, NewGame, require
from web.rooms.house_rules import read_rules
from web.rooms.request import Request, choose
from web.rooms.room import CLOCK_CHOICES, Notice, Room
from web.text.reasons import WebReason


def pause(room: Room, request: Request) -> Room:
    return room.with_options(paused=True)


def resume(room: Room, request: Request) -> Room:
    return room.with_options(paused=False)


def switch(option: str) -> Callable[[Room, Request], Room]:
    """The form says on or off, never "the other way", so that sending it twice is harmless."""

    def set_option(room: Room, request: Request) -> Room:
        return room.with_options(**{option: choose(request["to"], {"on": True, "off": False})})

    return set_option


def set_clock(room: Room, request: Request) -> Room:
    choices = {str(seconds or "off"): seconds for seconds in CLOCK_CHOICES}
    return room.with_options(clock=choose(request["to"], choices))


def hand_over(room: Room, request: Request) -> Room:
    heir = request.target(room)
    require(heir not in room.bots, WebReason.IS_A_BOT, name=heir)
    return replace(room, host=heir)


def change_rules(room: Room, request: Request) -> Room:
    changed = room.apply(ChangeRules(read_rules(request.fields)))
    if changed.table == room.table:
        return room
    bets_stand = changed.table.seats.bets == room.table.seats.bets
    return replace(changed, notice=Notice.RULES_CHANGED if bets_stand else Notice.BETS_HANDED_BACK)


def new_game(room: Room, request: Request) -> Room:
    return replace(room.apply(NewGame()), notice=Notice.NEW_GAME, first_round=room.rounds_dealt + 1)


def delete(room: Room, request: Request) -> None:
    return None
