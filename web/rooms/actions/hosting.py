"""Running the table."""

from collections.abc import Callable

from msgspec.structs import replace

from blackjack_core import CallLastRound, ChangeRules, NewGame, require
from blackjack_core.characters import fits
from web.rooms.attendance import resumed, with_touch
from web.rooms.fields import choose
from web.rooms.form import Form
from web.rooms.opening import starts_with_hints
from web.rooms.pauses import Pause
from web.rooms.people import Role
from web.rooms.room import CLOCK_CHOICES, Notice, Room
from web.rooms.rules_form import read_rules
from web.text.reasons import WebReason

MAX_TITLE_LENGTH = 30


def pause(room: Room, form: Form) -> Room:
    return room.paused(Pause())


def role_to_resume(room: Room) -> Role:
    return Role.PLAYER if room.pause.anyone_resumes else Role.STAND_IN


def resume(room: Room, form: Form) -> Room:
    if not room.options.paused:  # Someone else was quicker.
        return room
    require(room.role_of(form.browser) >= role_to_resume(room), WebReason.HOST_ONLY)
    return resumed(room)


def switch(option: str) -> Callable[[Room, Form], Room]:
    def set_option(room: Room, form: Form) -> Room:
        return room.with_options(**{option: form.is_on()})

    return set_option


def set_clock(room: Room, form: Form) -> Room:
    choices = {str(seconds or "off"): seconds for seconds in CLOCK_CHOICES}
    return room.with_options(clock=choose(form["to"], choices))


def hand_over(room: Room, form: Form) -> Room:
    name = form.player(room)
    require(name not in room.bots, WebReason.IS_A_BOT, name=name)
    require(name in room.present, WebReason.IS_AWAY, name=name)
    return room.with_host(name)


def change_rules(room: Room, form: Form) -> Room:
    changed = room.apply(ChangeRules(read_rules(form.fields, room.table.rules)))
    if changed.table.rules == room.table.rules:
        return room
    if starts_with_hints(room.table.rules) and not starts_with_hints(changed.table.rules):
        changed = changed.with_options(hints=False)
    bets_stand = all(
        changed.table.stake_of(name) == room.table.stake_of(name) for name in room.table.seats.bets
    )
    return changed.with_notice(Notice.RULES_CHANGED if bets_stand else Notice.BETS_HANDED_BACK)


def add_twists(room: Room, form: Form) -> Room:
    if room.table.rules.twists:
        return room
    changed = room.apply(ChangeRules(replace(room.table.rules, twists=True)))
    return changed.with_notice(Notice.RULES_CHANGED)


def set_title(room: Room, form: Form) -> Room:
    require("title" in form.fields, WebReason.BAD_REQUEST)
    title = form.line("title")
    require(fits(title, MAX_TITLE_LENGTH), WebReason.TITLE_TOO_LONG, limit=MAX_TITLE_LENGTH)
    return room.with_options(title=title)


def call_last_round(room: Room, form: Form) -> Room:
    return room.apply(CallLastRound(not form["to"] or form.is_on()))


def new_game(room: Room, form: Form) -> Room:
    """Nobody starts a game idle: the last one may have been a week ago."""
    room = room.apply(NewGame())
    for browser in room.seated_browsers:
        room = with_touch(room, browser)
    # A bet that suited the end of one game is no suggestion for the start of the next.
    for name, member in room.people.members.items():
        if member.last_bet:
            room = room.with_member(name, last_bet=None, last_side_bets={})
    if room.pause.awaited:
        room = room.unpaused()
    return room.with_notice(None if room.table.is_in_lobby else Notice.NEW_GAME)


def may_delete(room: Room) -> bool:
    """Not while an old browser could take the host's role back along with its seat."""
    return not any(each.was_host or each.name == room.people.host for each in room.door.takeovers)


def delete(room: Room, form: Form) -> None:
    require(may_delete(room), WebReason.TOO_SOON_TO_DELETE)
