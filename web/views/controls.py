"""The controls under a seated player's thumb."""

from blackjack_core import Decision, Move, Name, Phase, Rebuy, Stakes, Status
from web.rooms.actions import may
from web.rooms.actions.playing import deals_in_one_tap
from web.rooms.people import Role
from web.rooms.room import Room
from web.rooms.shuffles import RoundShuffle
from web.views.part import NOTHING, Part

_CHIP_VALUES = tuple(first * 10**power for power in range(2, 10) for first in (1, 5))
_CHIPS_SHOWN = 4
_MOST_TAPS_TO_MINIMUM = 5


class BetView(Part, frozen=True):
    template = "parts/bet.html"

    stakes: Stakes
    is_sitting_out: bool
    can_rebuy: bool
    one_tap: bool
    cuts: bool
    has_bet: bool
    suggested: int
    chips: tuple[int, ...]
    # For whoever deals: the decision that Deal answers, and whether there is anything to deal.
    decision: int | None
    can_deal: bool
    is_lobby: bool


class MovesView(Part, frozen=True):
    template = "parts/moves.html"

    decision: int
    moves: tuple[tuple[Move, int], ...]
    has_hint: bool


class WaitingView(Part, frozen=True):
    template = "parts/waiting.html"

    # The players whom this viewer may skip, each with their decision.
    skips: tuple[tuple[str, int], ...]
    # This viewer's own first decision, while it is still to come, and their answer to it so far.
    ahead: Decision | None
    chosen: Move | None


class ResumeView(Part, frozen=True):
    template = "parts/resume.html"


class RematchView(Part, frozen=True):
    template = "parts/rematch.html"


def player_controls(room: Room, me: Name, role: Role, next_shuffle: RoundShuffle) -> Part:
    table = room.table
    if table.phase is Phase.FINISHED:
        return RematchView() if may(role, "rematch") else NOTHING
    if room.options.paused:
        return ResumeView() if may(role, "resume") else NOTHING
    if table.phase is Phase.BETTING:
        cuts = next_shuffle.cutter == me and not next_shuffle.shuffle.cut
        return _bet_view(room, me, role, cuts)
    if decision := table.decisions.get(me):
        costs = tuple((move, table.round_in_play.cost_of(me, move)) for move in decision.moves)
        return MovesView(decision.id, costs, room.options.hints)
    return _waiting_view(room, me, role)


def _waiting_view(room: Room, me: Name, role: Role) -> Part:
    round_ = room.table.round_in_play
    skippable = round_.decisions.items() if may(role, "skip") else ()
    skips = tuple((name.text, each.id) for name, each in skippable if name not in room.bots)
    ahead = round_.decisions_ahead.get(me)
    return WaitingView(skips, ahead, round_.moves_ahead.get(me)) if skips or ahead else NOTHING


def _bet_view(room: Room, me: Name, role: Role, cuts: bool) -> BetView:
    table, stakes, seat = room.table, room.table.stakes, room.table.seats[me]
    valid, last = table.bets_open_to(me), room.people[me].last_bet
    # A match deals by itself. Deal only cuts short the look at the last result.
    deals = may(role, "deal") and not (table.is_match_running and room.yet_to_bet)
    one_tap = deals_in_one_tap(room)
    has_players = table.seats.bets or room.bots or table.rules.match_rounds
    return BetView(
        stakes=stakes,
        is_sitting_out=seat.status is Status.SITTING_OUT,
        can_rebuy=table.allows(Rebuy(me)),
        one_tap=one_tap,
        cuts=cuts,
        has_bet=seat.bet is not None,
        suggested=last if last and last in valid else stakes.minimum,
        chips=_chips_for(valid, last or 0),
        decision=table.rounds_played if deals else None,
        can_deal=deals and bool(valid if one_tap else has_players),
        is_lobby=table.is_in_lobby,
    )


def _chips_for(valid: range, last_bet: int) -> tuple[int, ...]:
    """The chips to tap, sized to the minimum or to this player's last bet."""
    if len(valid) < 2:
        return ()
    usable = [value for value in _CHIP_VALUES if value <= valid[-1]]
    first = max(
        index for index, value in enumerate(usable) if value <= max(valid[0], last_bet // 10)
    )
    shown = usable[: first + _CHIPS_SHOWN][-_CHIPS_SHOWN:]
    return tuple(value for value in shown if value * _MOST_TAPS_TO_MINIMUM >= valid[0])
