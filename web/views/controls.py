"""The controls under a seated player's thumb."""

from blackjack_core import Decision, Move, Name, Phase, Rebuy, Record, Stakes, Status, Table, Tally
from web.rooms.actions import may
from web.rooms.actions.hosting import may_resume
from web.rooms.actions.playing import deal_is_the_bet, same_again
from web.rooms.looks import Look
from web.rooms.people import Role
from web.rooms.room import Room
from web.rooms.shuffles import RoundShuffle
from web.rooms.skipping import can_be_skipped
from web.views.chips import rack_for
from web.views.part import NOTHING, Part

_EXTRAS = (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)


class BetView(Part, frozen=True):
    template = "parts/bet.html"

    round: int
    stakes: Stakes
    is_sitting_out: bool
    can_rebuy: bool
    has_only_deal: bool
    cuts: bool
    has_bet: bool
    # The bet that is placed, or else the one to start from.
    suggested: int
    is_same_again: bool
    # The largest bet open to this player, and whether it is all that they have.
    most: int
    can_go_all_in: bool
    chips: tuple[int, ...]
    # For whoever deals: the decision that Deal answers, and whether there is anything to deal.
    decision: int | None
    can_deal: bool
    # With no other person to deal for, Deal also places the suggested bet.
    is_alone: bool
    is_lobby: bool
    # At One chip, this player's running count.
    tally: Tally | None


class MovesView(Part, frozen=True):
    template = "parts/moves.html"

    decision: int
    moves: tuple[tuple[Move, int], ...]
    extras: tuple[Move, ...]
    has_hint: bool
    # Which of this player's hands is in turn.
    hand: int | None


class WaitingView(Part, frozen=True):
    template = "parts/waiting.html"

    # The players whom this viewer may skip, each with their decision.
    skips: tuple[tuple[str, Look, int], ...]
    # This viewer's own first decision, while it is still to come, and their answer to it so far.
    ahead: Decision | None
    chosen: Move | None
    extras: tuple[Move, ...]


class ResumeView(Part, frozen=True):
    template = "parts/resume.html"
    # In a match, how many players would stand and bet the minimum if it went on now.
    absent: int


class RematchView(Part, frozen=True):
    template = "parts/rematch.html"


def player_controls(room: Room, me: Name, role: Role, next_shuffle: RoundShuffle) -> Part:
    table = room.table
    if table.phase is Phase.FINISHED:
        return RematchView() if may(role, "rematch") else NOTHING
    if room.options.paused:
        playing = (seat.name for seat in table.seats.playing if table.is_match_running)
        absent = set(playing).difference(room.connected, room.bots)
        return ResumeView(len(absent)) if may_resume(room, role) else NOTHING
    if table.phase is Phase.BETTING:
        cuts = next_shuffle.cutter == me and not next_shuffle.shuffle.cut
        return _bet_view(room, me, role, cuts)
    if decision := table.decisions.get(me):
        costs = tuple((move, table.round_in_play.cost_of(me, move)) for move in decision.moves)
        hand = table.round_in_play.by_name[me].open_index
        return MovesView(decision.id, costs, _extras(table), room.options.hints, hand)
    return _waiting_view(room, me, role)


def _waiting_view(room: Room, me: Name, role: Role) -> Part:
    round_ = room.table.round_in_play
    skippable = round_.decisions.items() if may(role, "skip") else ()
    skips = tuple(
        (name.text, room.people.look_of(name), each.id)
        for name, each in skippable
        if can_be_skipped(room, each)
    )
    ahead = round_.decisions_ahead.get(me)
    if not (skips or ahead):
        return NOTHING
    return WaitingView(
        skips, ahead, round_.moves_ahead.get(me), _extras(room.table) if ahead else ()
    )


def _extras(table: Table) -> tuple[Move, ...]:
    """The rarer moves of this table. Each keeps its place whether or not a hand can make it."""
    return tuple(filter(table.rules.offers, _EXTRAS)) if table.phase is Phase.PLAYING else ()


def _bet_view(room: Room, me: Name, role: Role, cuts: bool) -> BetView:
    table, stakes, seat = room.table, room.table.stakes, room.table.seats[me]
    valid, again = table.bets_open_to(me), same_again(room, me)
    last = int(again.amount) if again else 0
    # A match deals by itself. Deal only cuts short the look at the last result.
    deals = may(role, "deal") and not (table.is_match_running and room.yet_to_bet)
    has_only_deal = deal_is_the_bet(room)
    most = valid[-1] if valid else 0
    can_bet_and_deal = room.is_alone and valid and seat.status is Status.PLAYING
    has_players = table.seats.bets or room.bots or table.rules.match_rounds or can_bet_and_deal
    return BetView(
        round=table.rounds_played + 1,
        stakes=stakes,
        is_sitting_out=seat.status is Status.SITTING_OUT,
        can_rebuy=table.allows(Rebuy(me)),
        has_only_deal=has_only_deal,
        cuts=cuts,
        has_bet=seat.bet is not None,
        suggested=seat.bet.amount if seat.bet else last or stakes.minimum,
        is_same_again=bool(last and table.round),
        most=most,
        can_go_all_in=stakes.is_all_in(most, seat.bankroll.chips - most),
        chips=rack_for(valid, last),
        decision=table.rounds_played if deals else None,
        can_deal=deals and bool(valid if has_only_deal else has_players),
        is_alone=room.is_alone,
        is_lobby=table.is_in_lobby,
        tally=_tally(seat.record) if stakes.is_one_chip and table.round else None,
    )


def _tally(record: Record) -> Tally:
    return Tally(record.wins, record.pushes, record.losses)


def dock_layout(room: Room, me: Name | None, controls: Part) -> str:
    """Reactions take the dock's first row if the status can go elsewhere, or needs no saying."""
    if me is None or len(room.table.occupied) < 2:
        return "busy"
    if isinstance(controls, BetView):
        shows_result = room.table.round and not is_swept(room, me)
        return "result" if shows_result and me in room.yet_to_bet and controls.most else "busy"
    if isinstance(controls, WaitingView):
        return "busy" if controls.extras else "free"
    return "free" if controls is NOTHING else "busy"


def is_swept(room: Room, me: Name | None) -> bool:
    """The last round stays on a player's felt until they bet on the next."""
    if room.table.is_in_play:
        return False
    return room.table.round is None or room.notice is not None or me in room.table.seats.bets
