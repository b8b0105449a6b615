"""What time does to a room.

`wanted` lists the timers that a room needs as it stands. `schedule` gives each a deadline, which
it keeps for as long as it is wanted. Deadlines are stored with the room, so a restart loses none.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from blackjack_core import Decision, MakeMove, Name, Phase, Skip
from web.rooms.actions import bots, playing, seat_requests
from web.rooms.attendance import with_passed_over, with_time_run_out
from web.rooms.door import SeatRequest, Takeover
from web.rooms.outside import Outside
from web.rooms.people import Absence
from web.rooms.room import Deadline, Room

BOT_SECONDS = 1.4
# The clock of someone whose time has run out before: just enough to touch the page.
SHORT_CLOCK_SECONDS = 3
# How long someone may keep a table waiting that has no turn clock.
PATIENCE_SECONDS = 60
# A host's absence, from when it is noticed. That is five seconds after their page goes.
ABSENCE_SECONDS = {Absence.LONG: 25, Absence.LOST: 115}
REQUEST_SECONDS = 600
REFUSAL_SECONDS = 60
TAKE_BACK_SECONDS = 24 * 60 * 60
# A deadline missed by this much means that the server was asleep or could not write.
_OUTAGE_SECONDS = 3

DEAL_CLOCK = "deal clock"


@dataclass(frozen=True)
class Timer:
    seconds: float
    ring: Callable[[Room, Outside], Room]
    # Nobody could move during an outage, so a timer that waits for people starts again after one.
    waits_for_people: bool = False


Timers = Iterator[tuple[str, Timer]]


def wanted(room: Room) -> dict[str, Timer]:
    kinds = (
        _turn_clocks,
        _bots,
        _automatic_deal,
        _waits_for_bets,
        _waits_with_no_clock,
        _hosts_absence,
        _door,
    )
    return {key: timer for kind in kinds for key, timer in kind(room)}


def schedule(room: Room, now: float) -> Room:
    deadlines = {}
    for key, timer in wanted(room).items():
        fresh = Deadline(now + timer.seconds, timer.seconds)
        running = room.deadlines.get(key, fresh)
        # A running deadline that is later than a fresh one means that the clock was set back.
        is_kept = running.seconds == fresh.seconds and running.at <= fresh.at
        deadlines[key] = running if is_kept else fresh
    return room if deadlines == room.deadlines else replace(room, deadlines=deadlines)


def ring_next(room: Room, now: float, outside: Outside) -> Room:
    """Rings the timer that has been due the longest, if there is one."""
    timers = wanted(room)
    due = [key for key in timers if key in room.deadlines and room.deadlines[key].at <= now]
    if not due:
        return room
    key = min(due, key=lambda key: room.deadlines[key].at)
    if timers[key].waits_for_people and now > room.deadlines[key].at + _OUTAGE_SECONDS:
        return with_fresh_clocks(room)
    return timers[key].ring(room, outside)


def with_fresh_clocks(room: Room) -> Room:
    """Drops the deadlines that wait for people, for `schedule` to set again."""
    clocks = {key for key, timer in wanted(room).items() if timer.waits_for_people}
    kept = {key: deadline for key, deadline in room.deadlines.items() if key not in clocks}
    return replace(room, deadlines=kept)


def turn_clock_key(decision: Decision) -> str:
    return f"turn {decision.id}"


def _turn_clocks(room: Room) -> Timers:
    """Someone alone at the table keeps nobody waiting, and has no clock."""
    people = len(room.seated_browsers) + len(room.door.queue)
    if room.options.paused or not room.options.clock or people < 2:
        return
    for name, decision in room.table.decisions.items():
        if name not in room.bots:
            is_short = room.people[name].has_short_clock
            seconds = SHORT_CLOCK_SECONDS if is_short else room.options.clock
            yield turn_clock_key(decision), _turn_clock(name, seconds)


def _turn_clock(name: Name, seconds: int) -> Timer:
    def run_out(room: Room, _outside: Outside) -> Room:
        return with_time_run_out(room.apply(Skip(name)), name)

    return Timer(seconds, run_out, waits_for_people=True)


def _bots(room: Room) -> Timers:
    if room.options.paused:
        return
    for name in room.bots:
        if name in room.table.waiting_for:
            yield f"bot {room.table.decisions[name].id}", _bots_turn(name)
    must_bet = room.present and not set(room.bots) <= room.table.seats.bets.keys()
    if room.table.phase is Phase.BETTING and (must_bet or room.door.queue):
        yield "bots bet", Timer(BOT_SECONDS, lambda room, _: bots.get_ready(room))


def _bots_turn(name: Name) -> Timer:
    def move(room: Room, outside: Outside) -> Room:
        return room.apply(MakeMove(name, outside.best_move(room.table, name)))

    return Timer(BOT_SECONDS, move)


def _automatic_deal(room: Room) -> Timers:
    """Only a person's bet starts it, so that bots never keep a table running."""
    is_on = room.options.auto_deal and not room.options.paused
    if not (is_on and room.present and room.table.seats.bets.keys() - room.bots):
        return
    if not room.yet_to_bet:
        yield "deal", Timer(0, playing.deal_round)
    elif room.options.clock:
        yield DEAL_CLOCK, Timer(room.options.clock, _deal_without_the_rest, waits_for_people=True)


def _deal_without_the_rest(room: Room, outside: Outside) -> Room:
    dealt = playing.deal_round(room, outside)
    for name in room.yet_to_bet:
        dealt = with_time_run_out(dealt, name)
    return dealt


def _waits_for_bets(room: Room) -> Timers:
    if room.table.phase is not Phase.BETTING or room.options.paused:
        return
    has_bet, host = room.table.seats.bets.keys() & room.present, room.acting_host
    if has_bet and room.yet_to_bet:
        for name in room.yet_to_bet:
            yield from _wait_for(room, name, "bet", with_time_run_out)
    elif has_bet - {host}:
        # A stand-in did not ask to deal, and may be waiting for the host like everyone else.
        ending = with_passed_over if room.stand_in else with_time_run_out
        yield from _wait_for(room, host, "deal", ending)


def _waits_with_no_clock(room: Room) -> Timers:
    if room.options.paused:
        yield from _wait_for(room, room.acting_host, "resume", with_passed_over)
    elif not room.options.clock:
        for name, decision in room.table.decisions.items():
            if name in room.present:
                yield from _wait_for(room, name, f"decide {decision.id}", with_time_run_out)
            elif name not in room.bots:
                yield from _wait_for(
                    room, room.acting_host, f"skip {decision.id}", with_passed_over
                )


def _wait_for(room: Room, name: Name, task: str, ending: Callable[[Room, Name], Room]) -> Timers:
    """Whoever keeps others waiting becomes idle after as long as a turn clock."""
    if name in room.present and len(room.present) > 1:
        seconds = room.options.clock or PATIENCE_SECONDS
        timer = Timer(seconds, lambda room, _: ending(room, name), waits_for_people=True)
        yield f"wait for {name.key} to {task}", timer


def _hosts_absence(room: Room) -> Timers:
    host = room.people.host
    if host not in room.table.seats:
        return
    for absence, seconds in ABSENCE_SECONDS.items():
        if Absence.NONE < room.people[host].absence < absence:
            yield f"{host.key} absent {absence.name}", _absent(host, absence, seconds)


def _absent(name: Name, absence: Absence, seconds: int) -> Timer:
    return Timer(seconds, lambda room, _: room.with_member(name, absence=absence))


def _door(room: Room) -> Timers:
    for request in room.door.requests:
        yield f"request {request.number}", _request_timer(room, request)
    for takeover in room.door.takeovers:
        yield f"takeover {takeover.version}", _takeover_timer(takeover)


def _request_timer(room: Room, request: SeatRequest) -> Timer:
    def expire(room: Room, _outside: Outside) -> Room:
        return room.with_door(room.door.without_requests(lambda each: each == request))

    if seat_requests.is_carried(room, request):
        # Votes that were too few become most of them when someone who had not voted goes away.
        return Timer(0, lambda room, _: seat_requests.count_votes(room, request))
    return Timer(REFUSAL_SECONDS if request.is_refused else REQUEST_SECONDS, expire)


def _takeover_timer(takeover: Takeover) -> Timer:
    def expire(room: Room, _outside: Outside) -> Room:
        return room.with_door(room.door.without_takeovers(lambda each: each == takeover))

    return Timer(TAKE_BACK_SECONDS, expire)
