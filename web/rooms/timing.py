"""What time does to a room. Deadlines are stored with it, so a restart loses none."""

from collections.abc import Collection, Hashable
from dataclasses import replace

from blackjack_core import Name, Phase, Skip
from web.rooms.actions import bots
from web.rooms.actions.playing import deal_round
from web.rooms.request import Shuffler
from web.rooms.room import Room
from web.runtime.presence import GRACE_SECONDS

STAND_IN_SECONDS = 30
# A deadline missed by this much means that the server was asleep or could not write. Nobody
# could move then, so nobody should lose their turn for it.
_OUTAGE_SECONDS = 3
_AT_ONCE = 0.0


def keep_time(before: Room, after: Room, now: float) -> Room:
    """Follows every change, to bring the decision, the clocks and the stand-in up to date."""
    decision = before.decision + (_question(before) != _question(after))
    claims = tuple(claim for claim in after.claims if claim.expires > now)
    after = replace(after, decision=decision, claims=claims, stand_in=_stand_in(after, now))
    if (task := bots.task(after)) != bots.task(before):
        after = replace(after, bots_due=now + bots.PACE_SECONDS if task else None)
    if (decision, _clock(after)) == (before.decision, _clock(before)):
        return after
    return with_fresh_clock(after, now)


def with_fresh_clock(room: Room, now: float) -> Room:
    seconds = _clock(room)
    return replace(room, deadline=now + seconds if seconds else None)


def due_at(room: Room) -> float | None:
    """When the room next changes with nobody asking."""
    times = [room.deadline, room.bots_due, *(claim.expires for claim in room.claims)]
    if _everyone_has_bet(room):
        times.append(_AT_ONCE)
    if room.stand_in is None and room.present:
        times.append(_host_is_gone_at(room))
    return min((time for time in times if time is not None), default=None)


def move_on(room: Room, now: float, shuffler: Shuffler) -> Room:
    if _everyone_has_bet(room):
        return deal_round(room, shuffler)
    if room.bots_due is not None and now >= room.bots_due:
        return bots.act(room)
    if room.deadline is None or now < room.deadline:
        return room
    if now > room.deadline + _OUTAGE_SECONDS:
        return with_fresh_clock(room, now)
    if room.table.phase is Phase.BETTING:
        return deal_round(room, shuffler)
    return room.apply(Skip())


def with_roll_call(room: Room, here: Collection[str], now: float) -> Room:
    for browser, name in room.seated_browsers.items():
        was_here = room.members[name].away_since is None
        if was_here != (browser in here):
            room = room.with_member(name, away_since=now - GRACE_SECONDS if was_here else None)
    return room


def _question(room: Room) -> Hashable:
    """What the table is asking. Bets and insurance are one question for everyone."""
    table = room.table
    if table.phase is not Phase.PLAYING:
        return room.rounds_dealt, table.phase
    return room.rounds_dealt, table.round_in_play.by_name[table.waiting_for[0]]


def _clock(room: Room) -> int | None:
    """The length of the clock, if one should be running."""
    if room.table.phase is Phase.BETTING:
        return room.options.clock if _deals_by_itself(room) else None
    people = sum(map(room.table.is_dealt_in, room.seated_browsers.values()))
    return room.options.clock if people > 1 and not room.options.paused else None


def _deals_by_itself(room: Room) -> bool:
    """Only on a person's bet, so that bots never keep a table running."""
    is_on = room.options.auto_deal and not room.options.paused
    return is_on and bool(room.present) and bool(room.table.seats.bets.keys() - room.bots)


def _everyone_has_bet(room: Room) -> bool:
    return _deals_by_itself(room) and not room.yet_to_bet


def _host_is_gone_at(room: Room) -> float | None:
    since = room.members[room.host].away_since if room.host else None
    return None if since is None else since + STAND_IN_SECONDS


def _stand_in(room: Room, now: float) -> Name | None:
    gone_at = _host_is_gone_at(room)
    if gone_at is None or now < gone_at:
        return None
    return room.stand_in if room.stand_in in room.present else next(iter(room.present), None)
