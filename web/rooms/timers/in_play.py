"""The timers of a round in play: one for each decision."""

from blackjack_core import Decision, Name, Skip, StandLeavers
from web.rooms.attendance import with_passed_over, with_time_run_out
from web.rooms.bot_answers import answer_to
from web.rooms.outside import Outside
from web.rooms.room import Room
from web.rooms.skipping import SLOW_SECONDS, becomes_slow, turn_clock_key
from web.rooms.timers.timer import Timer, Timers, wait_for

BOT_SECONDS = 1.4
# The clock of a twist's question, whatever the turn clock. Its default is harmless.
QUESTION_SECONDS = 15


def timers(room: Room) -> Timers:
    if room.table.undecided_leavers:  # They left during a pause.
        yield "stand the leavers", Timer(0, lambda room, _: room.apply(StandLeavers()))
        return
    for name, decision in room.table.decisions.items():
        if room.people[name].is_bot:
            yield f"bot {decision.id}", _bots_turn(name)
        else:
            yield from _persons_turn(room, decision)


def _persons_turn(room: Room, decision: Decision) -> Timers:
    name, clock, is_match = decision.player, room.options.clock, room.table.kind.is_racing
    member = room.people[name]
    # Someone who is alone keeps nobody waiting, and a match with nobody present waits for them.
    is_alone = len(room.seated_browsers) + len(room.door.waiting) < 2
    if is_alone or (is_match and not room.present):
        return
    if becomes_slow(room, decision):
        yield f"slow {decision.id}", _slowness(decision)
    if is_match and not member.is_connected:
        yield f"absent {decision.id}", Timer(0, lambda room, _: room.apply(Skip(name)))
    elif decision.choices:
        yield turn_clock_key(decision), _question_clock(name, member.short_clock)
    elif member.short_clock and (clock or is_match):
        yield turn_clock_key(decision), _turn_clock(name, member.short_clock)
    elif clock:
        yield turn_clock_key(decision), _turn_clock(name, clock)
    elif member.is_present:
        yield from wait_for(room, name, f"decide {decision.id}", with_time_run_out)
    else:
        yield from wait_for(room, room.acting_host, f"skip {decision.id}", with_passed_over)


def _turn_clock(name: Name, seconds: int) -> Timer:
    def run_out(room: Room, _outside: Outside) -> Room:
        return with_time_run_out(room.apply(Skip(name)), name)

    return Timer(seconds, run_out, waits_for_people=True)


def _question_clock(name: Name, short_clock: int | None) -> Timer:
    """To say nothing is an answer too, so it makes nobody idle."""
    seconds = short_clock or QUESTION_SECONDS
    return Timer(seconds, lambda room, _: room.apply(Skip(name)), waits_for_people=True)


def _slowness(decision: Decision) -> Timer:
    def note(room: Room, _outside: Outside) -> Room:
        return room.with_member(decision.player, slow_decision=decision.id)

    return Timer(SLOW_SECONDS, note, waits_for_people=True)


def _bots_turn(name: Name) -> Timer:
    def move(room: Room, outside: Outside) -> Room:
        return room.apply(answer_to(room.table.round_in_play.seen_by(name), outside))

    return Timer(BOT_SECONDS, move)
