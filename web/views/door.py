"""What a browser with no seat is offered, and the requests for seats that others answer."""

from blackjack_core import Name, Phase
from web.rooms.actions import seat_requests
from web.rooms.actions.seat_requests import Judge
from web.rooms.actions.seating import is_locked_for
from web.rooms.actions.waiting_list import has_seat_for
from web.rooms.attendance import connected_browsers
from web.rooms.door import SeatRequest
from web.rooms.looks import Look
from web.rooms.room import Room
from web.views.late_start import LateStart, late_start
from web.views.part import NOTHING, Part
from web.views.rematch import rematch_view

# A lobby has only faces on its rail, and so can show every seat.
_PLACES_WITH_ROOM_FOR_CARDS = 7


class JoinView(Part, frozen=True):
    host: str
    title: str
    has_seat: bool
    is_locked: bool
    known_as: str
    chips: int | None
    late_start: LateStart | None
    was_refused: bool
    was_unanswered: bool
    has_lost_seat: bool
    may_be_returning: bool


class ReturningView(Part, frozen=True):
    people: tuple[tuple[str, Look], ...]


class RemovedView(Part, frozen=True):
    pass


class InLineView(Part, frozen=True):
    place: int
    is_a_bot_leaving: bool
    was_rotated_out: bool


class MyRequestView(Part, frozen=True):
    name: str
    number: int
    judge: Judge
    is_hosts_seat: bool
    is_to_come_back: bool
    is_seated: bool
    votes: int
    votes_needed: int


class RequestView(Part, frozen=True):
    name: str
    number: int
    is_my_seat: bool
    is_a_vote: bool
    is_to_come_back: bool


class RequestsView(Part, frozen=True):
    requests: tuple[tuple[str, Look, int], ...]


class TakeBackView(Part, frozen=True):
    name: str


class EmptySeatsView(Part, frozen=True):
    count: int


def empty_seats_view(seats: int, in_use: int, is_lobby: bool) -> Part:
    count = (seats if is_lobby else min(seats, _PLACES_WITH_ROOM_FOR_CARDS)) - in_use
    return EmptySeatsView(count) if count > 0 else NOTHING


def has_vacancy(room: Room) -> bool:
    """Whether a newcomer would have a seat by the next round."""
    has_seat = room.table.has_free_seat or len(room.bots) > len(room.door.waiting)
    return has_seat and not room.options.locked


def watcher_controls(room: Room, browser: str) -> Part:
    request = room.door.request_by(browser)
    if room.people.is_removed(browser):
        return RemovedView()
    if request and not request.is_refused:
        return _my_request(room, request)
    name = room.people.names_by_browser.get(browser)
    if name and name in room.door.waiting:
        return _in_line(room, name)
    return JoinView(
        host=room.people.host.text,
        title="" if room.table.is_in_lobby else room.options.title,  # A lobby's felt has it.
        has_seat=has_seat_for(room, name) or has_vacancy(room),
        is_locked=is_locked_for(room, browser),
        known_as=name.text if name else "",
        chips=room.chips_of(name) if name else None,
        late_start=late_start(room.table, name),
        was_refused=request is not None,
        was_unanswered=browser in room.door.unanswered,
        has_lost_seat=browser in room.door.moved_from,
        may_be_returning=name is None and bool(_missing(room)),
    )


def _in_line(room: Room, name: Name) -> Part:
    """A host who was rotated out must not depend on the stand-in to be rotated back in."""
    if name == room.people.host and room.table.phase is Phase.FINISHED:
        return rematch_view(room, name)
    place = room.door.waiting.index(name) + 1
    return InLineView(place, place <= len(room.bots), name in room.door.rotated_out)


def returning_view(room: Room) -> ReturningView:
    """Those who still have a seat first."""
    names = sorted(_missing(room), key=lambda name: name not in room.table.seats)
    return ReturningView(tuple((name.text, room.people.look_of(name)) for name in names))


def _missing(room: Room) -> list[Name]:
    """The table's people who have no page open here, and so may be in another browser now."""
    here = connected_browsers(room)
    return [
        name
        for name, member in room.people.members.items()
        if not (member.is_bot or member.is_removed or member.browser in here)
        and name in room.table.seats.by_name
    ]


def prompt_view(room: Room, browser: str, old_seat: str) -> Part:
    """One thing at a time over the felt: a seat to take back, or else requests for seats."""
    if old_seat and not room.seated_or_waiting(browser):
        return TakeBackView(old_seat)
    if room.door.requests[1:] and (askers := seat_requests.askers_for_the_host(room, browser))[1:]:
        look_of = room.people.look_of
        return RequestsView(tuple((at.name.text, look_of(at.name), at.number) for at in askers))
    for request in room.door.requests:
        if seat_requests.may_answer(room, request, browser):
            is_mine = browser == room.people[request.name].browser
            is_a_vote = not is_mine and seat_requests.judge_of(room, request.name) is Judge.VOTE
            comes_back = seat_requests.is_to_come_back(room, request)
            return RequestView(request.name.text, request.number, is_mine, is_a_vote, comes_back)
    return NOTHING


def _my_request(room: Room, request: SeatRequest) -> MyRequestView:
    return MyRequestView(
        name=request.name.text,
        number=request.number,
        judge=seat_requests.judge_of(room, request.name),
        is_hosts_seat=request.name == room.people.host,
        is_to_come_back=seat_requests.is_to_come_back(room, request),
        is_seated=request.name in room.table.seats,
        votes=len(seat_requests.votes_in_favour(room, request)),
        votes_needed=seat_requests.votes_needed(room),
    )
