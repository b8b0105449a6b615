"""The dock under each viewer's thumb: what is happening, and what they can do about it."""

from blackjack_core import Move, Name, Phase, Rebuy, Sit, Stakes, Status, legal_moves
from web.rooms.actions import may
from web.rooms.actions.playing import deals_in_one_tap
from web.rooms.actions.seating import a_bot_would_make_way
from web.rooms.cuts import may_cut
from web.rooms.room import Note, Role, Room
from web.views.part import NOTHING, Part

_CHIP_VALUES = tuple(first * 10**power for power in range(2, 10) for first in (1, 5))
_CHIPS_SHOWN = 4


class StatusView(Part, frozen=True):
    template = "parts/status.html"

    kind: str
    names: tuple[str, ...] = ()
    deadline: float | None = None
    seconds: int | None = None


class JoinView(Part, frozen=True):
    template = "parts/join.html"

    can_sit: bool
    is_locked: bool
    known_as: str
    chips: int
    note: Note | None


class ClaimingView(Part, frozen=True):
    template = "parts/claiming.html"

    name: str
    number: int
    is_hosts_seat: bool


class QueuedView(Part, frozen=True):
    template = "parts/queued.html"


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


class MovesView(Part, frozen=True):
    template = "parts/moves.html"

    decision: int
    moves: tuple[tuple[Move, int], ...]
    has_hint: bool


class SkipView(Part, frozen=True):
    template = "parts/skip.html"

    decision: int


class ResumeView(Part, frozen=True):
    template = "parts/resume.html"


def status_view(room: Room, me: Name | None) -> StatusView:
    if room.options.paused:
        return StatusView("paused")
    kind, names = (
        _between_rounds(room, me) if room.table.phase is Phase.BETTING else _in_play(room, me)
    )
    seconds = room.options.clock if room.deadline else None
    return StatusView(kind, tuple(name.text for name in names), room.deadline, seconds)


def _in_play(room: Room, me: Name | None) -> tuple[str, tuple[Name, ...]]:
    is_insurance, awaited = room.table.phase is Phase.INSURANCE, room.table.waiting_for
    if me in awaited:
        return "insurance" if is_insurance else "your-turn", ()
    is_away = not is_insurance and room.members[awaited[0]].away_since is not None
    return "waiting-away" if is_away else "waiting", awaited


def _between_rounds(room: Room, me: Name | None) -> tuple[str, tuple[Name, ...]]:
    dealer, awaited = room.stand_in or room.host, room.yet_to_bet
    if me and deals_in_one_tap(room) and room.table.bets_open_to(me):
        return "deal", ()
    if me in awaited:
        return "bet" if room.table.bets_open_to(me) else "broke", ()
    if awaited and room.table.seats.bets:
        return "waiting", awaited
    if dealer is None or not room.table.seats.bets:
        return "no-bets", ()
    return ("deal", ()) if me == dealer else ("waiting-deal", (dealer,))


def controls_view(room: Room, browser: str) -> Part:
    table, me, role = room.table, room.seated_browsers.get(browser), room.role_of(browser)
    if me is None:
        return _watcher_controls(room, browser)
    if room.options.paused:
        return ResumeView() if may(role, "resume") else NOTHING
    if table.phase is Phase.BETTING:
        return _bet_view(room, me, role)
    if moves := legal_moves(table, me):
        costs = tuple((move, table.round_in_play.cost_of(me, move)) for move in moves)
        return MovesView(room.decision, costs, room.options.hints)
    return SkipView(room.decision) if may(role, "skip") else NOTHING


def _watcher_controls(room: Room, browser: str) -> Part:
    for claim in room.claims:
        if claim.browser == browser:
            return ClaimingView(claim.name.text, claim.number, claim.name == room.host)
    if browser in dict(room.queue):
        return QueuedView()
    table, name, locked = room.table, room.names_by_browser.get(browser), room.options.locked
    note = dict(room.notes).get(browser)
    if name is None:
        return JoinView(has_room(room), locked, known_as="", chips=0, note=note)
    can_sit = has_room(room) or (table.allows(Sit(name)) and not locked)
    return JoinView(can_sit, locked, name.text, table.chips_of(name), note)


def has_room(room: Room) -> bool:
    return (room.table.has_free_seat or a_bot_would_make_way(room)) and not room.options.locked


def _bet_view(room: Room, me: Name, role: Role) -> BetView:
    table, stakes, seat = room.table, room.table.rules.stakes, room.table.seats[me]
    valid, last, deals = table.bets_open_to(me), room.members[me].last_bet, may(role, "deal")
    one_tap = deals_in_one_tap(room)
    return BetView(
        stakes=stakes,
        is_sitting_out=seat.status is Status.SITTING_OUT,
        can_rebuy=table.allows(Rebuy(me)),
        one_tap=one_tap,
        cuts=may_cut(room, me),
        has_bet=seat.bet is not None,
        suggested=last if last and last in valid else stakes.minimum,
        chips=_chips_for(valid, last or 0),
        decision=room.decision if deals else None,
        can_deal=deals and bool(valid if one_tap else table.seats.bets or room.bots),
    )


def _chips_for(valid: range, last_bet: int) -> tuple[int, ...]:
    """The chips to tap, sized to the minimum or to this player's last bet."""
    if len(valid) < 2:
        return ()
    usable = [value for value in _CHIP_VALUES if value <= valid[-1]]
    first = max(
        index for index, value in enumerate(usable) if value <= max(valid[0], last_bet // 10)
    )
    return tuple(usable[: first + _CHIPS_SHOWN][-_CHIPS_SHOWN:])
