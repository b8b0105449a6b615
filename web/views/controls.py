"""The controls under a seated player's thumb."""

from blackjack_core import (
    Aim,
    Decision,
    Move,
    Name,
    Phase,
    Rebuy,
    Seat,
    SeenPlayer,
    SeenRound,
    Stakes,
    Tally,
    Value,
    target_bet,
)
from web.rooms.actions import may
from web.rooms.actions.hosting import role_to_resume
from web.rooms.actions.playing import same_again
from web.rooms.dealing import DealButton, deal_button
from web.rooms.looks import Look
from web.rooms.people import Member, Role
from web.rooms.room import Room
from web.rooms.skipping import can_be_skipped
from web.views.chips import rack_for
from web.views.frame import Frame
from web.views.part import NOTHING, Marks, Part, yes_or_no
from web.views.rematch import RematchView, rematch_view
from web.views.twist_facts import Told

_EXTRAS = (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
# The players whom a viewer may skip, each with their decision.
Skips = tuple[tuple[str, Look, int], ...]
# A `TargetBet`, with its rival's name as it is spelt.
Target = tuple[Aim, int, str]


class BetView(Part, frozen=True):
    round: int
    stakes: Stakes
    is_sitting_out: bool
    can_rebuy: bool
    cuts: bool
    has_bet: bool
    # The bet that is placed, or else the one to start from.
    suggested: int
    # The largest bet open to this player, and whether it is all that they have.
    most: int
    can_go_all_in: bool
    chips: tuple[int, ...]
    # All of this player's chips, and in a match, the bet that their place calls for.
    owned: int
    target: Target | None
    # With no other person to wait for, the next round is one tap from a result.
    is_alone: bool
    # A twist's announcement has the screen, and the way on is from that.
    is_announcing: bool
    deal: DealButton | None
    # What a lone player's Deal would stake on side bets, whose circles a result hides.
    side_stake: int
    # At One chip, this player's running count.
    tally: Tally | None


class MovesView(Part, frozen=True):
    decision: int
    moves: tuple[tuple[Move, int], ...]
    extras: tuple[Move, ...]
    has_hint: bool
    told: Told | None


class AnswersView(Part, frozen=True):
    """The dock's share of a twist's question. The rest is on the felt."""

    decision: int
    choices: tuple[str, ...]
    told: Told


class WaitingView(Part, frozen=True):
    skips: Skips
    # This viewer's own first decision, while it is still to come, and their answer to it so far.
    ahead: Decision | None
    chosen: Move | None
    extras: tuple[Move, ...]


class ResumeView(Part, frozen=True):
    template = "parts/resume.html"
    # In a match, how many players would stand and bet the minimum if it went on now.
    absent: int


class Terms(Value, frozen=True):
    """What the table asks of all of its players just now."""

    phase: Phase
    round: int
    stakes: Stakes
    # The rarer moves of this table. Each keeps its place whether or not a hand can make it.
    extras: tuple[Move, ...]
    has_hints: bool
    has_company: bool
    is_alone: bool
    has_last_round: bool
    shows_result: bool
    announces_twist: bool
    # During a pause: what is offered, and the lowest role that it is offered to.
    resume: tuple[ResumeView, Role] | None

    @classmethod
    def of(cls, room: Room) -> "Terms":
        table, resume = room.table, None
        if room.options.paused:
            playing = (seat.name for seat in table.seats.playing if table.kind.is_racing)
            absent = set(playing).difference(room.connected, room.bots)
            resume = ResumeView(len(absent)), role_to_resume(room)
        return cls(
            phase=table.phase,
            round=table.rounds_played + 1,
            stakes=table.stakes,
            extras=tuple(
                filter(table.rules_in_force.offers, _EXTRAS if table.phase is Phase.PLAYING else ())
            ),
            has_hints=room.gives_hints,
            has_company=len(table.occupied) > 1,
            is_alone=room.is_alone,
            has_last_round=table.round is not None,
            shows_result=room.shows_result,
            announces_twist=room.announces_twist,
            resume=resume,
        )

    def is_at_result(self, member: Member | None) -> bool:
        """A player may go on to bet before the result leaves the felt. A watcher has no member."""
        return self.shows_result and not (member and member.result_seen == self.round - 1)

    def is_at_twist(self, member: Member | None) -> bool:
        """Its announcement comes after the result, and a player may go on from that too."""
        has_gone_on = member and member.twist_seen == self.round - 1
        return self.announces_twist and not (has_gone_on or self.is_at_result(member))

    def marks_for(self, member: Member | None) -> Marks:
        """What the felt shows: a round in play, its result, a twist, or the bets on the next."""
        is_at_result = self.is_at_result(member)
        return {
            "result": yes_or_no(is_at_result),
            "announcing": yes_or_no(self.is_at_twist(member)),
            "swept": yes_or_no(self.phase is Phase.BETTING and not is_at_result),
        }


class Turn(Value, frozen=True):
    """What the table asks of one player in particular."""

    played: SeenPlayer | None
    decision: Decision | None = None
    move_ahead: Move | None = None
    skips: Skips = ()
    cuts: bool = False
    can_rebuy: bool = False
    deal: DealButton | None = None
    target: Target | None = None
    side_stake: int = 0
    rematch: RematchView | None = None
    told: Told | None = None

    @classmethod
    def of(
        cls, room: Room, seat: Seat, role: Role, seen: SeenRound | None, cutter: Name | None
    ) -> "Turn":
        table, me = room.table, seat.name
        played = seen.players.get(me) if seen else None
        if seen and table.is_in_play:
            skips = _skips(room) if may(role, "skip") else ()
            told = Told.of(seen, room.people, me)
            return cls(played, seen.decision, seen.move_ahead, skips, told=told)
        if table.phase is Phase.FINISHED and may(role, "rematch"):
            return cls(played, rematch=rematch_view(room, me))
        can_rebuy = not table.stakes.bets_for(seat.bankroll.chips) and table.allows(Rebuy(me))
        deal = deal_button(room, me) if may(role, "deal") else None
        found = target_bet(table, me)
        target = (found.aim, found.amount, found.rival.text) if found else None
        again = same_again(room, me) if table.rules.side_bets and room.is_alone else None
        side_stake = sum(map(int, again.side_bets.values())) if again else 0
        return cls(played, None, None, (), cutter == me, can_rebuy, deal, target, side_stake)


def dock(terms: Terms, turn: Turn, seat: Seat, member: Member, role: Role) -> Frame:
    controls = _controls(terms, turn, seat, member, role)
    marks: Marks = {
        **terms.marks_for(member),
        "dock": _layout(controls, terms.is_at_result(member), terms.has_company),
        "called": yes_or_no(isinstance(controls, (MovesView, AnswersView))),
        "resplit": yes_or_no(turn.played and turn.played.player.spots[2:]),
    }
    return Frame({"controls": controls}, marks)


def watchers_dock(terms: Terms, controls: Part) -> Frame:
    marks: Marks = {**terms.marks_for(None), "dock": "busy", "called": "no", "resplit": "no"}
    return Frame({"controls": controls}, marks)


def _controls(terms: Terms, turn: Turn, seat: Seat, member: Member, role: Role) -> Part:
    played, decision = turn.played, turn.decision
    if turn.rematch:
        return turn.rematch
    if terms.resume:
        view, lowest_role = terms.resume
        return view if role >= lowest_role else NOTHING
    if terms.phase is Phase.BETTING:
        return _bet_view(terms, turn, seat, member)
    if decision and decision.choices and turn.told:
        return AnswersView(decision.id, decision.choices, turn.told)
    if decision and played and played.is_deciding:
        costs = tuple((move, played.cost_of(move)) for move in decision.moves)
        return MovesView(decision.id, costs, terms.extras, terms.has_hints, turn.told)
    if turn.skips or decision:
        return WaitingView(turn.skips, decision, turn.move_ahead, terms.extras if decision else ())
    return NOTHING


def _skips(room: Room) -> Skips:
    slow = (each for each in room.table.decisions.values() if can_be_skipped(room, each))
    return tuple((each.player.text, room.people.look_of(each.player), each.id) for each in slow)


def _bet_view(terms: Terms, turn: Turn, seat: Seat, member: Member) -> BetView:
    last_bet, is_announcing = member.last_bet or 0, terms.is_at_twist(member)
    # The one tap from a result to the next round would skip a twist's announcement.
    has_twist_to_see = is_announcing or (terms.announces_twist and terms.is_at_result(member))
    stakes, valid = terms.stakes, terms.stakes.bets_for(seat.bankroll.chips)
    last, most = last_bet if last_bet in valid else 0, valid[-1] if valid else 0
    record, shows_tally = seat.record, stakes.is_one_chip and terms.has_last_round
    return BetView(
        round=terms.round,
        stakes=stakes,
        is_sitting_out=seat.is_sitting_out,
        can_rebuy=turn.can_rebuy,
        cuts=turn.cuts,
        has_bet=seat.bet is not None,
        suggested=seat.bet.amount if seat.bet else last or stakes.minimum,
        most=most,
        can_go_all_in=stakes.is_all_in(most, seat.bankroll.chips - most),
        chips=rack_for(valid, last),
        owned=seat.bankroll.chips,
        target=turn.target,
        is_alone=terms.is_alone and not has_twist_to_see,
        is_announcing=is_announcing,
        deal=turn.deal,
        side_stake=turn.side_stake,
        tally=Tally(record.wins, record.pushes, record.losses) if shows_tally else None,
    )


def _layout(controls: Part, is_at_result: bool, has_company: bool) -> str:
    """Reactions have a row of the dock while a player is not being asked for anything."""
    if isinstance(controls, BetView) and is_at_result:
        return "result" if has_company else "lone-result"
    if isinstance(controls, WaitingView):
        return "busy" if controls.extras else "free"
    return "free" if controls is NOTHING and has_company else "busy"
