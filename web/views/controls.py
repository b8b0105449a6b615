"""The controls under a seated player's thumb."""

from blackjack_core import Decision, Move, Name, Phase, Rebuy, SeenRound, Stakes, Table, Tally
from web.rooms.actions import may
from web.rooms.actions.hosting import may_resume
from web.rooms.dealing import DealButton, deal_button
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
    cuts: bool
    has_bet: bool
    # The bet that is placed, or else the one to start from.
    suggested: int
    is_same_again: bool
    # The largest bet open to this player, and whether it is all that they have.
    most: int
    can_go_all_in: bool
    chips: tuple[int, ...]
    deal: DealButton | None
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


def player_controls(
    room: Room, me: Name, role: Role, seen: SeenRound | None, next_shuffle: RoundShuffle
) -> Part:
    table = room.table
    if table.phase is Phase.FINISHED:
        return RematchView() if may(role, "rematch") else NOTHING
    if room.options.paused:
        playing = (seat.name for seat in table.seats.playing if table.kind.is_racing)
        absent = set(playing).difference(room.connected, room.bots)
        return ResumeView(len(absent)) if may_resume(room, role) else NOTHING
    if not (seen and table.is_in_play):
        cuts = next_shuffle.cutter == me and not next_shuffle.shuffle.cut
        deal = deal_button(room, me) if may(role, "deal") else None
        return _bet_view(table, me, room.people[me].last_bet, cuts, deal)
    if seen.decision and (mine := seen.players[me]).is_deciding:
        costs = tuple((move, mine.cost_of(move)) for move in seen.decision.moves)
        hand = mine.player.open_index
        return MovesView(seen.decision.id, costs, _extras(table), room.options.hints, hand)
    return _waiting_view(room, role, seen)


def _waiting_view(room: Room, role: Role, seen: SeenRound) -> Part:
    skippable = room.table.decisions.items() if may(role, "skip") else ()
    skips = tuple(
        (name.text, room.people.look_of(name), each.id)
        for name, each in skippable
        if can_be_skipped(room, each)
    )
    if not (skips or seen.decision):
        return NOTHING
    extras = _extras(room.table) if seen.decision else ()
    return WaitingView(skips, seen.decision, seen.move_ahead, extras)


def _extras(table: Table) -> tuple[Move, ...]:
    """The rarer moves of this table. Each keeps its place whether or not a hand can make it."""
    return tuple(filter(table.rules.offers, _EXTRAS)) if table.phase is Phase.PLAYING else ()


def _bet_view(
    table: Table, me: Name, last_bet: int | None, cuts: bool, deal: DealButton | None
) -> BetView:
    stakes, seat, valid = table.stakes, table.seats[me], table.bets_open_to(me)
    last, most = last_bet if last_bet and last_bet in valid else 0, valid[-1] if valid else 0
    record, shows_tally = seat.record, stakes.is_one_chip and table.round
    return BetView(
        round=table.rounds_played + 1,
        stakes=stakes,
        is_sitting_out=seat.is_sitting_out,
        can_rebuy=not valid and table.allows(Rebuy(me)),
        cuts=cuts,
        has_bet=seat.bet is not None,
        suggested=seat.bet.amount if seat.bet else last or stakes.minimum,
        is_same_again=bool(last and table.round),
        most=most,
        can_go_all_in=stakes.is_all_in(most, seat.bankroll.chips - most),
        chips=rack_for(valid, last),
        deal=deal,
        tally=Tally(record.wins, record.pushes, record.losses) if shows_tally else None,
    )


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
