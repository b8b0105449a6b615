"""Taking a seat and giving it up."""

from functools import reduce

from msgspec.structs import replace

from blackjack_core import Leave, Name, Reason, SitIn, SitOut, require
from web.rooms.actions import waiting_list
from web.rooms.actions.spare_names import forget, is_spare, with_space_for
from web.rooms.form import Form
from web.rooms.people import Role
from web.rooms.room import Room
from web.text.reasons import WebReason


def sit(room: Room, form: Form) -> Room:
    known_as = room.people.names_by_browser.get(form.browser)
    if known_as and Name.already_given(form["name"]).among(room.people.members) == known_as:
        return take_seat(room, known_as, form.browser)
    return take_seat(room, Name(form["name"]), form.browser)


def require_may_want_seat(room: Room, browser: str) -> None:
    require(browser not in room.seated_browsers, WebReason.ALREADY_SEATED)
    require(not room.seated_or_waiting(browser), WebReason.ALREADY_WAITING)
    require(not room.people.is_removed(browser), WebReason.REMOVED)


def take_seat(room: Room, name: Name, browser: str) -> Room:
    require_may_want_seat(room, browser)
    _require_name_for(room, name, browser)
    require(not is_locked_for(room, browser), WebReason.LOCKED)
    room = room.with_door(room.door.without_browser(browser))
    if room.people.names_by_browser.get(browser) != name:
        room = _with_new_name(room, name, browser)
    return waiting_list.seat_or_list(room, name)


def is_locked_for(room: Room, browser: str) -> bool:
    return room.options.locked and room.role_of(browser) is not Role.HOST


def _require_name_for(room: Room, name: Name, browser: str) -> None:
    """Until their first round, someone may come back under another name, to mend a slip."""
    known_as = room.people.names_by_browser.get(browser)
    if name == known_as:
        return
    if twin := name.among(room.people.members.keys() - {known_as}):
        require(not room.people[twin].is_removed, WebReason.PLAYER_REMOVED, name=twin)
        require(not _is_taken(room, twin), Reason.NAME_TAKEN, name=twin)
    may_change = known_as is None or is_spare(room, known_as)
    require(may_change, WebReason.KNOWN_BY_ANOTHER_NAME, name=known_as)


def _is_taken(room: Room, name: Name) -> bool:
    member = room.people[name]
    is_owned = member.browser is not None or member.is_bot or name == room.people.host
    return is_owned or not is_spare(room, name)


def _with_new_name(room: Room, name: Name, browser: str) -> Room:
    old_name = room.people.names_by_browser.get(browser)
    reads_chat_from = room.people[old_name].reads_chat_from if old_name else room.version
    for spare in (old_name, name.among(room.people.members.keys() - {old_name})):
        if spare and spare in room.people.members:
            room = forget(room, spare)
    if old_name == room.people.host:
        room = replace(room, people=replace(room.people, host=name))
    return with_space_for(room, name).with_member(
        name, browser=browser, browser_since=room.version, reads_chat_from=reads_chat_from
    )


def show_presence(room: Room, form: Form) -> Room:
    """Any form ends its sender's idleness. This one does nothing else."""
    return room


def sit_out(room: Room, form: Form) -> Room:
    return room.apply(SitOut(form.sender(room)))


def sit_in(room: Room, form: Form) -> Room:
    name = form.sender(room)
    return room.apply(SitIn(name)).past_the_result(name)


def leave(room: Room, form: Form) -> Room:
    return _unseat(room, form.speaker(room))


def remove(room: Room, form: Form) -> Room:
    """Someone who has left can be removed too, or leaving would be a way to dodge it."""
    name = form.member(room)
    if room.table.kind.is_racing and room.table.is_in_play and name in room.present:
        # Removing someone stands their hand, which would be Skip by another name.
        require(name not in room.table.round_in_play.yet_to_play, Reason.ROUND_IN_PLAY)
    stays_out = not (room.people[name].is_bot or name == room.people.host)
    room = _unseat(room, name)
    if not stays_out:
        return room
    browser = room.people[name].browser
    door = room.door.without_requests(lambda each: each.name == name or each.browser == browser)
    return room.with_member(name, is_removed=True).with_door(door.without_browser(browser or ""))


def absent_from_lobby(room: Room) -> list[Name]:
    """A rematch keeps the seats, but not everyone comes back to theirs."""
    if not room.table.is_in_lobby:
        return []
    staying = (room.people.host, *room.connected)
    return [name for name in room.seated_browsers.values() if name not in staying]


def free_seats(room: Room, form: Form) -> Room:
    """As if they had left, so each can sit down again."""
    require(room.table.is_in_lobby, WebReason.MOVED_ON)
    return reduce(_unseat, absent_from_lobby(room), room)


def let_back(room: Room, form: Form) -> Room:
    return room.with_member(form.member(room), is_removed=False)


def _unseat(room: Room, name: Name) -> Room:
    if name not in room.table.seats:
        return waiting_list.without(room, name)
    room = room.apply(Leave(name, is_on_hold=room.options.paused))
    # With nobody present to take the role, the host keeps it, and so can get past their own lock.
    if name == room.people.host and room.next_host:
        return room.with_host(room.next_host)
    # A pause would only puzzle the next to come to an empty table.
    return room if room.seated_browsers else room.unpaused()
