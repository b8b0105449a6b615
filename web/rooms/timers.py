"""What time does to a room.

`wanted` lists the timers that a room needs as it stands. `schedule` gives each a deadline, which
it keeps for as long as it is wanted. Deadlines are stored with the room, so a restart loses none.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from blackjack_core import Decision, MakeMove, Name, Phase, Skip
from web.rooms.actions import bots, playing, seat_requests
from web.rooms.attendance import with_idle
from web.rooms.door import SeatRequest, Takeover
from web.rooms.outside import Outside
from web.rooms.people import Absence
from web.rooms.room import Deadline, Room

BOT_SECONDS = 1.4
# The clock of someone who has already kept the table waiting: time to see whose turn it was.
IDLE_TURN_SECONDS = 2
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
    kinds = (_turn_clocks, _bots, _automatic_deal, _patience, _hosts_absence, _door)
    return {key: timer for kind in kinds for key, timer in kind(room)}


def schedule(room: Room, now: float) -> Room:
    deadlines = {}
    for key, timer in wanted(room).items():
        fresh, running = Deadline(now + timer.seconds, timer.seconds), room.deadlines.get(key)
        # A running deadline that is later than a fresh one means that the clock was set back.
        is_kept = running and running.seconds == fresh.seconds and running.at <= fresh.at
        deadlines[key] = running if running and is_kept else fresh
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
            seconds = IDLE_TURN_SECONDS if room.people[name].is_idle else room.options.clock
            yield turn_clock_key(decision), _turn_clock(name, seconds)


def _turn_clock(name: Name, seconds: int) -> Timer:
    def run_out(room: Room, _outside: Outside) -> Room:
        return with_idle(room.apply(Skip(name)), name)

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
        dealt = with_idle(dealt, name)
    return dealt


def _patience(room: Room) -> Timers:
    """Whoever keeps others waiting with no clock running becomes idle after as long as one."""
    seconds = room.options.clock or PATIENCE_SECONDS
    for name, what in _holding_up(room).items():
        if name in room.present and len(room.present) > 1:
            yield f"wait for {name.key} to {what}", _wait_for(name, seconds)


def _wait_for(name: Name, seconds: int) -> Timer:
    return Timer(seconds, lambda room, _: with_idle(room, name), waits_for_people=True)


def _holding_up(room: Room) -> dict[Name, str]:
    """Who the table is waiting for, and to do what."""
    table, host = room.table, room.acting_host
    if room.options.paused:
        return {host: "resume"}
    if table.phase is Phase.BETTING:
        has_bet = table.seats.bets.keys() & room.present
        if has_bet and room.yet_to_bet:
            return dict.fromkeys(room.yet_to_bet, "bet")
        return {host: "deal"} if has_bet - {host} else {}
    if room.options.clock:
        return {}
    asked = {name: each.id for name, each in table.decisions.items() if name not in room.bots}
    absent = [decision for name, decision in asked.items() if name not in room.present]
    to_skip = {host: f"skip {absent[0]}"} if absent else {}
    return to_skip | {name: f"decide {decision}" for name, decision in asked.items()}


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
