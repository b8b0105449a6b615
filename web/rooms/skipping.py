"""Who can be skipped. A skip stands a rival's hand, so it must never be a way to beat them."""

from blackjack_core import Decision
from web.rooms.finale import is_turning_bets
from web.rooms.room import Room

# How long someone who is present has over a decision before they can be skipped.
SLOW_SECONDS = 15


def turn_clock_key(decision: Decision) -> str:
    return f"turn {decision.id}"


def can_be_skipped(room: Room, decision: Decision) -> bool:
    member = room.people[decision.player]
    if member.is_bot or (room.table.kind.is_racing and turn_clock_key(decision) in room.deadlines):
        return False
    if is_turning_bets(room):  # They have not seen their cards yet.
        return False
    return member.is_away or member.slow_decision == decision.id


def becomes_slow(room: Room, decision: Decision) -> bool:
    """Whether this decision needs timing for `can_be_skipped`, apart from its turn clock."""
    clock, member = room.options.clock, room.people[decision.player]
    if clock and (room.table.kind.is_racing or clock <= SLOW_SECONDS):
        return False
    return member.slow_decision != decision.id
