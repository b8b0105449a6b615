"""Running the table."""

from collections.abc import Callable
from dataclasses import replace

from blackjack_core import ChangeRules, NewGame, require
from web.rooms.attendance import with_fresh_start
from web.rooms.form import Form, choose
from web.rooms.house_rules import read_rules
from web.rooms.room import CLOCK_CHOICES, Game, Notice, Room
from web.text.reasons import WebReason


def pause(room: Room, form: Form) -> Room:
    return room.with_options(paused=True)


def resume(room: Room, form: Form) -> Room:
    return with_fresh_start(room).with_options(paused=False)


def switch(option: str) -> Callable[[Room, Form], Room]:
    """The form says on or off, never "the other way", so that sending it twice is harmless."""

    def set_option(room: Room, form: Form) -> Room:
        return room.with_options(**{option: choose(form["to"], {"on": True, "off": False})})

    return set_option


def set_clock(room: Room, form: Form) -> Room:
    choices = {str(seconds or "off"): seconds for seconds in CLOCK_CHOICES}
    return room.with_options(clock=choose(form["to"], choices))


def hand_over(room: Room, form: Form) -> Room:
    name = form.player(room)
    require(name not in room.bots, WebReason.IS_A_BOT, name=name)
    return room.with_host(name)


def change_rules(room: Room, form: Form) -> Room:
    changed = room.apply(ChangeRules(read_rules(form.fields, room.table.rules)))
    if changed.table.rules == room.table.rules:
        return room
    bets_stand = changed.table.seats.bets == room.table.seats.bets
    return changed.with_notice(Notice.RULES_CHANGED if bets_stand else Notice.BETS_HANDED_BACK)


def new_game(room: Room, form: Form) -> Room:
    """A game in which no round was played has no record, and lends its number to the next."""
    first_round = room.table.rounds_played + 1
    number = room.game.number if first_round == room.game.first_round else room.game.number + 1
    return replace(room.apply(NewGame()), game=Game(number, first_round, Notice.NEW_GAME))


def may_delete(room: Room) -> bool:
    """Not while an old browser could take the host's role back along with its seat."""
    return not any(each.was_host or each.name == room.people.host for each in room.door.takeovers)


def delete(room: Room, form: Form) -> None:
    require(may_delete(room), WebReason.TOO_SOON_TO_DELETE)
