"""Taking a seat and giving it up."""

from dataclasses import replace

from blackjack_core import Leave, Name, Phase, Reason, Sit, SitIn, SitOut, require
from web.rooms.request import Request
from web.rooms.room import Note, Room
from web.text.reasons import WebReason

MAX_NAMES = 200


def sit(room: Room, request: Request) -> Room:
    return take_seat(room, Name(request["name"]), request.browser)


def take_seat(room: Room, name: Name, browser: str) -> Room:
    require(browser not in room.seated_browsers, WebReason.ALREADY_SEATED)
    room = replace(room, queue=tuple(each for each in room.queue if each[0] != browser))
    known_as = room.names_by_browser.get(browser)
    taken = {
        name for name, each in room.members.items() if each.browser or each.is_bot or each.last_bet
    }
    taken.update(dict(room.queue).values())
    require(name == known_as or name not in taken, Reason.NAME_TAKEN, name=name)
    if known_as and known_as != name and room.members[known_as].last_bet is None:
        # With no bet to its name, a mistyped one can simply be dropped.
        room, known_as = room.with_member(known_as, browser=None), None
    require(known_as in (None, name), WebReason.KNOWN_BY_ANOTHER_NAME, name=known_as)
    require(not room.options.locked, WebReason.LOCKED)
    require(known_as or len(room.members) < MAX_NAMES, WebReason.TOO_MANY_NAMES, limit=MAX_NAMES)
    name = known_as or name
    if room.table.allows(Sit(name)) or not a_bot_would_make_way(room):
        return seat(room, name, browser)
    if room.table.phase is Phase.BETTING:
        return seat(room.apply(Leave(room.bots[-1])), name, browser)
    return replace(room, queue=(*room.queue, (browser, name)))


def a_bot_would_make_way(room: Room) -> bool:
    return len(room.bots) > len(room.queue)


def seat(room: Room, name: Name, browser: str) -> Room:
    seated = room.apply(Sit(name)).with_member(name, browser=browser, away_since=None)
    claims = tuple(claim for claim in room.claims if claim.browser != browser)
    return replace(seated, host=room.host or name, claims=claims).with_note(browser, None)


def sit_out(room: Room, request: Request) -> Room:
    return room.apply(SitOut(request.sender(room)))


def sit_in(room: Room, request: Request) -> Room:
    return room.apply(SitIn(request.sender(room)))


def leave(room: Room, request: Request) -> Room:
    return _unseat(room, request.sender(room))


def remove(room: Room, request: Request) -> Room:
    name = request.target(room)
    return _unseat(room, name).with_note(room.members[name].browser, Note.REMOVED)


def _unseat(room: Room, name: Name) -> Room:
    room = room.apply(Leave(name))
    if name != room.host:
        return room
    heirs = (*room.present, *room.seated_browsers.values())
    if heirs:
        return replace(room, host=heirs[0])
    # Nobody would be left to undo a lock or a pause. The next to sit down is the host.
    return replace(room, host=None).with_options(locked=False, paused=False)
