"""The timers while bets are open, or a game is over: bots, the next deal, and who holds it up."""

from msgspec.structs import replace

from blackjack_core import Phase
from web.rooms.actions import bots, playing
from web.rooms.attendance import with_passed_over, with_time_run_out
from web.rooms.outside import Outside
from web.rooms.payoff import payoff_seconds
from web.rooms.room import Room
from web.rooms.timers.in_play import BOT_SECONDS
from web.rooms.timers.timer import HOSTING_SECONDS, Timer, Timers, wait_for

_DEAL_CLOCK = "deal clock"
# How long a result stays on the felt, and how much longer for each card that the dealer drew.
RESULT_SECONDS = 6
DRAW_SECONDS = 1
# How long a twist's announcement stays, for whoever does not go on from it.
ANNOUNCEMENT_SECONDS = 5
# The turn clock of someone who let the bets close. They may be content with the minimum.
UNBET_CLOCK_SECONDS = 10


def deal_clock_key(room: Room) -> str:
    return _key(room, _DEAL_CLOCK)


def timers(room: Room) -> Timers:
    return ((_key(room, kind), timer) for kind, timer in _timers(room))


def _key(room: Room, kind: str) -> str:
    """Each round has keys of its own, because one can end at its deal, with no play in between."""
    return f"{kind} after round {room.table.rounds_played}"


def _timers(room: Room) -> Timers:
    table = room.table
    if table.phase is Phase.FINISHED:
        yield from wait_for(room, room.acting_host, "rematch", with_passed_over, HOSTING_SECONDS)
        return
    if room.present and not set(room.bots) <= table.seats.bets.keys():
        yield "bots bet", Timer(BOT_SECONDS, bots.place_bets)
    if table.is_in_lobby:
        yield from _lobby(room)
    elif table.kind.is_racing:
        yield from _match(room)
    else:
        yield from _open_game(room)


def _lobby(room: Room) -> Timers:
    if (room.table.seats.bets.keys() & room.present) - {room.acting_host}:
        yield from wait_for(room, room.acting_host, "start", with_passed_over, HOSTING_SECONDS)


def _match(room: Room) -> Timers:
    """No clock runs during a result or an announcement, so nobody who looks loses time to bet."""
    if not room.present:
        return
    if room.result_seen < room.table.rounds_played:
        yield "result", Timer(_result_seconds(room), _see_result, waits_for_people=True)
        return
    if room.announces_twist and room.yet_to_bet:
        yield "twist", Timer(ANNOUNCEMENT_SECONDS, _see_twist, waits_for_people=True)
        return
    yield from _automatic_deal(room)
    if not room.options.clock:
        yield from _waits_for_bets(room)


def _result_seconds(room: Room) -> float:
    round_ = room.table.round_seen_by(None)
    if round_ is None:
        return RESULT_SECONDS
    return RESULT_SECONDS + DRAW_SECONDS * len(round_.dealer.cards[2:]) + payoff_seconds(round_)


def _see_result(room: Room, _outside: Outside) -> Room:
    return replace(room, result_seen=room.table.rounds_played)


def _see_twist(room: Room, _outside: Outside) -> Room:
    return replace(room, twist_seen=room.table.rounds_played)


def _open_game(room: Room) -> Timers:
    """Only a person's bet starts an automatic deal, so that bots never keep a table running."""
    bets, host = room.table.seats.bets.keys(), room.acting_host
    if room.shows_result and bets & room.present and not room.is_alone:
        # A result stays until someone bets. Soon after, the others must see that they are awaited.
        yield "result", Timer(RESULT_SECONDS, _see_result, waits_for_people=True)
        if room.yet_to_bet:  # Their clocks start when the result no longer hides the bet's form.
            return
    if room.options.auto_deal and room.present and bets - room.bots:
        yield from _automatic_deal(room)
    if bets & room.present and room.yet_to_bet:
        yield from _waits_for_bets(room)
    elif (bets & room.present) - {host}:
        # A stand-in did not ask to deal, and may be waiting for the host like everyone else.
        ending = with_passed_over if room.stand_in else with_time_run_out
        yield from wait_for(room, host, "deal", ending)


def _waits_for_bets(room: Room) -> Timers:
    for name in room.yet_to_bet:
        yield from wait_for(room, name, "bet", with_time_run_out)


def _automatic_deal(room: Room) -> Timers:
    if not room.yet_to_bet:
        yield "deal", Timer(0, playing.deal_round)
    elif room.options.clock:
        yield _DEAL_CLOCK, Timer(room.options.clock, _deal_without_the_rest, waits_for_people=True)


def _deal_without_the_rest(room: Room, outside: Outside) -> Room:
    dealt = playing.deal_round(room, outside)
    for name in room.yet_to_bet:
        dealt = with_time_run_out(dealt, name, UNBET_CLOCK_SECONDS)
    return dealt
