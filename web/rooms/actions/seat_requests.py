"""A new browser asks for a seat, and whoever is entitled to answers."""

from collections import Counter
from enum import Enum

from msgspec.structs import replace

from blackjack_core import Name, Refusal, require
from web.rooms.actions import waiting_list
from web.rooms.actions.moving_seats import move_seat, require_free_to_take, take_over
from web.rooms.actions.seating import is_locked_for, require_may_want_seat, take_seat
from web.rooms.door import SeatRequest
from web.rooms.form import Form
from web.rooms.people import Absence, Role
from web.rooms.room import Room
from web.text.reasons import WebReason

MAX_REQUESTS = 20


class Judge(Enum):
    """Who answers a request for a seat, besides the browser that has it now."""

    NOBODY_ELSE = "nobody-else"
    HOST = "host"
    HOST_OR_FRIEND = "host-or-friend"
    VOTE = "vote"


def judge_of(room: Room, name: Name) -> Judge:
    if name == room.people.host:
        return Judge.VOTE if _voters(room) else Judge.NOBODY_ELSE
    if name in room.present:
        return Judge.NOBODY_ELSE
    has_page_closed = name in room.table.seats and name not in room.connected
    return Judge.HOST_OR_FRIEND if has_page_closed else Judge.HOST


def _friend_of(room: Room, name: Name) -> Name | None:
    """Who answers for a guest's seat while the host is gone. A passer-by never does."""
    friends = (each for each in room.deputies if each in room.people[name].played_with)
    return next(friends, None) if room.is_host_gone else None


def _voters(room: Room) -> tuple[Name, ...]:
    """Those who may vote on a lost host's seat. A passer-by must not win a table with a record."""
    host = room.people[room.people.host]
    if host.absence is not Absence.LOST or room.people.host not in room.table.seats:
        return ()
    if not room.table.rounds_played:
        return room.connected
    return tuple(name for name in room.connected if name in host.played_with)


def may_answer(room: Room, request: SeatRequest, browser: str) -> bool:
    if request.is_refused or browser == request.browser:
        return False
    if browser == room.people[request.name].browser:
        return True
    me, role = room.seated_browsers.get(browser), room.role_of(browser)
    has_voted = me in (*request.votes_for, *request.votes_against)
    return {
        Judge.NOBODY_ELSE: False,
        Judge.HOST: role is Role.HOST,
        Judge.HOST_OR_FRIEND: role is Role.HOST
        or (bool(me) and me == _friend_of(room, request.name)),
        Judge.VOTE: me in _voters(room) and not has_voted,
    }[judge_of(room, request.name)]


def ask(room: Room, form: Form) -> Room:
    require_may_want_seat(room, form.browser)
    name = form.member(room, "name")
    require(not room.people[name].is_bot, WebReason.IS_A_BOT, name=name)
    require(not room.people[name].is_removed, WebReason.PLAYER_REMOVED, name=name)
    require_free_to_take(room, name, form.browser)
    if room.people[name].browser == form.browser and not is_locked_for(room, form.browser):
        return take_seat(room, name, form.browser)
    door = cancel(room, form).door.without_browser(form.browser)
    require(len(door.requests) < MAX_REQUESTS, WebReason.TOO_MANY_REQUESTS)
    in_use = {request.number for request in room.door.requests}
    number = form.outside.random.choice([each for each in range(100, 1000) if each not in in_use])
    return room.with_door(door.with_request(SeatRequest(number, name, form.browser)))


def cancel(room: Room, form: Form) -> Room:
    mine = room.door.request_by(form.browser)
    require(not (mine and mine.is_refused), WebReason.JUST_REFUSED)
    return room.with_door(room.door.without_requests(lambda request: request == mine))


def approve(room: Room, form: Form) -> Room:
    request = _request_in(room, form)
    me = room.people.names_by_browser[form.browser]
    if me == request.name:
        return move_seat(room, request.name, request.browser)
    if judge_of(room, request.name) is Judge.VOTE:
        return count_votes(room, replace(request, votes_for=(*request.votes_for, me)))
    return _grant(room, request, me)


def is_to_come_back(room: Room, request: SeatRequest) -> bool:
    """The asker left a table that is locked. The name is theirs already, so no seat moves."""
    return request.browser == room.people[request.name].browser


def _grant(room: Room, request: SeatRequest, approver: Name) -> Room:
    if is_to_come_back(room, request):
        answered = room.with_door(room.door.without_browser(request.browser))
        return waiting_list.seat_or_list(answered, request.name)
    return take_over(room, request.name, request.browser, approvers=[approver])


def askers_for_the_host(room: Room, browser: str) -> list[SeatRequest]:
    """The requests that one approval can answer. Rivals for one seat are judged one by one."""
    open_requests = [each for each in room.door.requests if not each.is_refused]
    asked_for = Counter(each.name for each in open_requests)
    return [
        each
        for each in open_requests
        if asked_for[each.name] == 1
        and judge_of(room, each.name) in (Judge.HOST, Judge.HOST_OR_FRIEND)
        and room.people[each.name].browser != browser
        and may_answer(room, each, browser)
    ]


def approve_all(room: Room, form: Form) -> Room:
    """Only those that were on the sender's screen, and that are still theirs to answer."""
    shown, me = form["claims"].split(), form.speaker(room)
    requests = [r for r in askers_for_the_host(room, form.browser) if str(r.number) in shown]
    require(requests, WebReason.NO_SUCH_REQUEST)
    for request in requests:
        room = _grant(room, request, me)
    return room


def turn_down(room: Room, form: Form) -> Room:
    request = _request_in(room, form)
    me = room.people.names_by_browser[form.browser]
    if me != request.name and judge_of(room, request.name) is Judge.VOTE:
        return count_votes(room, replace(request, votes_against=(*request.votes_against, me)))
    return room.with_door(room.door.with_request(replace(request, is_refused=True)))


def votes_needed(room: Room) -> int:
    return len(_voters(room)) // 2 + 1


def votes_in_favour(room: Room, request: SeatRequest) -> list[Name]:
    return [name for name in request.votes_for if name in _voters(room)]


def is_carried(room: Room, request: SeatRequest) -> bool:
    is_open = judge_of(room, request.name) is Judge.VOTE and not request.is_refused
    return is_open and len(votes_in_favour(room, request)) >= votes_needed(room)


def count_votes(room: Room, request: SeatRequest) -> Room:
    if is_carried(room, request):
        return take_over(room, request.name, request.browser, votes_in_favour(room, request))
    could_agree = [name for name in _voters(room) if name not in request.votes_against]
    is_refused = len(could_agree) < votes_needed(room)
    return room.with_door(room.door.with_request(replace(request, is_refused=is_refused)))


def _request_in(room: Room, form: Form) -> SeatRequest:
    for request in room.door.requests:
        if str(request.number) == form["claim"] and not request.is_refused:
            require(may_answer(room, request, form.browser), WebReason.NOT_YOURS_TO_ANSWER)
            return request
    raise Refusal(WebReason.NO_SUCH_REQUEST)
