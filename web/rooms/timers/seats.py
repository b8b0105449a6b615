"""The timers about who has which seat. They run whatever the game is doing."""

from msgspec.structs import replace

from blackjack_core import Name, SitIn
from web.rooms.actions import seat_requests, waiting_list
from web.rooms.door import SeatRequest, Takeover
from web.rooms.outside import Outside
from web.rooms.people import Absence
from web.rooms.room import Room
from web.rooms.timers.timer import Timer, Timers

# A host's absence, from when it is noticed. That is five seconds after their page goes.
ABSENCE_SECONDS = {Absence.LONG: 25, Absence.LOST: 115}
REQUEST_SECONDS = 600
REFUSAL_SECONDS = 60
TAKE_BACK_SECONDS = 24 * 60 * 60
# How long a bot keeps its seat after a round, so that its result can be read.
MAKE_WAY_SECONDS = 3
# Pages that go within this long of each other may have been cut off by the same fault.
OUTAGE_SECONDS = 10


def timers(room: Room) -> Timers:
    yield from _hosts_absence(room)
    yield from _latecomers(room)
    for name in room.just_cut_off:
        yield f"{name.key} cut off", _no_longer_just_cut_off(name)
    for request in room.door.requests:
        yield f"request {request.number}", _request_timer(room, request)
    for takeover in room.door.takeovers:
        yield f"takeover {takeover.version}", _takeover_timer(takeover)
    if room.door.waiting and waiting_list.can_make_room(room):
        seconds = 0 if room.table.has_free_seat else MAKE_WAY_SECONDS
        yield "seat the next", Timer(seconds, lambda room, _: waiting_list.seat_the_next(room))


def _latecomers(room: Room) -> Timers:
    """Someone who was away when the match began joins it when they come."""
    if not room.table.kind.is_racing:
        return
    back = (seat.name for seat, member in room.seated if seat.is_sitting_out and member.is_present)
    if late := next(back, None):
        yield f"enter {late.key}", Timer(0, lambda room, _: room.apply(SitIn(late)))


def _no_longer_just_cut_off(name: Name) -> Timer:
    def forget(room: Room, _outside: Outside) -> Room:
        return replace(room, just_cut_off=tuple(n for n in room.just_cut_off if n != name))

    return Timer(OUTAGE_SECONDS, forget)


def _hosts_absence(room: Room) -> Timers:
    host = room.people.host
    if host not in room.table.seats:
        return
    for absence, seconds in ABSENCE_SECONDS.items():
        if Absence.NONE < room.people[host].absence < absence:
            yield f"{host.key} absent {absence.name}", _absent(host, absence, seconds)


def _absent(name: Name, absence: Absence, seconds: int) -> Timer:
    return Timer(seconds, lambda room, _: room.with_member(name, absence=absence))


def _request_timer(room: Room, request: SeatRequest) -> Timer:
    def expire(room: Room, _outside: Outside) -> Room:
        return room.with_door(room.door.with_expired(request))

    if seat_requests.is_carried(room, request):
        # Votes that were too few become most of them when someone who had not voted goes away.
        return Timer(0, lambda room, _: seat_requests.count_votes(room, request))
    return Timer(REFUSAL_SECONDS if request.is_refused else REQUEST_SECONDS, expire)


def _takeover_timer(takeover: Takeover) -> Timer:
    def expire(room: Room, _outside: Outside) -> Room:
        # Those of one approval share a version, and so this timer.
        return room.with_door(room.door.without_takeovers(lambda t: t.version == takeover.version))

    return Timer(TAKE_BACK_SECONDS, expire)
