"""Moving a seat to another browser: with the host's approval, or by the player's own link."""

import secrets
from dataclasses import replace

from blackjack_core import Name, Sit, require
from web.rooms.actions.seating import seat
from web.rooms.request import Request
from web.rooms.room import Claim, Note, Role, Room
from web.text.reasons import WebReason

MAX_CLAIMS = 20
CLAIM_SECONDS = 600


def claim(room: Room, request: Request) -> Room:
    require(request.browser not in room.seated_browsers, WebReason.ALREADY_SEATED)
    name = Name(request["name"])
    require(name in room.members, WebReason.NO_SUCH_PLAYER, name=name)
    require(not room.members[name].is_bot, WebReason.IS_A_BOT, name=name)
    others = take_back(room, request).claims
    require(len(others) < MAX_CLAIMS, WebReason.TOO_MANY_CLAIMS)
    number = secrets.choice(list(set(range(100, 1000)) - {each.number for each in room.claims}))
    owner = room.table.seats.by_name[name].name
    new = Claim(number, owner, request.browser, request.now + CLAIM_SECONDS)
    return replace(room, claims=(*others, new)).with_note(request.browser, None)


def take_back(room: Room, request: Request) -> Room:
    return replace(room, claims=tuple(c for c in room.claims if c.browser != request.browser))


def approve(room: Room, request: Request) -> Room:
    approved = _claim_in(room, request)
    return move_seat(room, approved.name, approved.browser)


def turn_down(room: Room, request: Request) -> Room:
    turned_down = _claim_in(room, request)
    rest = tuple(each for each in room.claims if each != turned_down)
    return replace(room, claims=rest).with_note(turned_down.browser, Note.CLAIM_REFUSED)


def claims_before(room: Room, role: Role) -> list[Claim]:
    """A stand-in must not be able to give away the host's seat, and the role with it."""
    if role < Role.STAND_IN:
        return []
    return [each for each in room.claims if role is Role.HOST or each.name != room.host]


def move_seat(room: Room, name: Name, browser: str) -> Room:
    require(room.seated_browsers.get(browser) in (None, name), WebReason.ALREADY_SEATED)
    if former := room.names_by_browser.get(browser):
        room = room.with_member(former, browser=None)
    room = room.with_note(room.members[name].browser, Note.SEAT_MOVED).with_note(browser, None)
    handovers = room.members[name].handovers + 1
    room = room.with_member(name, browser=browser, away_since=None, handovers=handovers)
    rest = tuple(each for each in room.claims if each.name != name and each.browser != browser)
    room = replace(room, claims=rest)
    return seat(room, name, browser) if room.table.allows(Sit(name)) else room


def _claim_in(room: Room, request: Request) -> Claim:
    found = [each for each in room.claims if str(each.number) == request["claim"]]
    require(found, WebReason.NO_SUCH_CLAIM)
    require(found[0] in claims_before(room, room.role_of(request.browser)), WebReason.HOST_ONLY)
    return found[0]
