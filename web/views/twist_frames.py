"""A twist's round as frames: cards turn over for whoever may now see them, and the twist's chips
move only after the bets have been paid."""

from collections.abc import Iterator

from msgspec.structs import replace

from blackjack_core import Name, SeenRound, Settlement
from blackjack_core.events import LieShown
from web.rooms.payoff import BETS_PAID_MS, turning_over
from web.views import cues, felt
from web.views.cues import Cue, Cued, SeatIds
from web.views.dealers_turn import for_the_page_of, unpaid_seats
from web.views.felt import SeatView
from web.views.frame import Frame
from web.views.outcome import outcome_view
from web.views.part import NOTHING, Parts
from web.views.scene import Scene
from web.views.status import StatusView
from web.views.twist import TwistAnnouncementView, TwistInPlayView, TwistReminderView
from web.views.twist_badges import badges_in, wearing


def since(scene: Scene, me: Name | None, last: Frame, events_seen: int, shown: Parts) -> list[Cued]:
    """Up to `last`, for a screen that has seen so many of the round's events, and has `shown`."""
    round_ = last.seen
    assert round_
    in_play = round_.hidden_from(me) if round_.settlement else round_
    open_card = round_.dealer.cards[1] if round_.twist.shows_hole_card else None
    moves, *ending = cues.by_frame(in_play.events[events_seen:], None, scene.seat_ids, open_card)
    played, *drawn = scene.dealers_turn(me, last) if round_.settlement else [last]
    if events_seen:
        moves += _turned(shown, played.parts)
    if not round_.settlement:
        return [(played, moves)]
    played = _as_in_play(played, in_play, scene, shown)
    dealer, hands = list(zip(drawn, ending, strict=False)), list(_hands(scene, round_, played))
    if round_.is_cut_short or not hands:  # After a peek, the dealer first shows why play is over.
        return [(played, moves), *dealer, *hands, *_settling(scene, me, last)]
    (turned, hole_card), *drawing = dealer
    return [
        (_saying("turning", played), moves),
        *hands,
        (_saying("dealer", turned), hole_card),
        *drawing,
        *_settling(scene, me, last),
    ]


def _saying(status: str, frame: Frame) -> Frame:
    return replace(frame, parts={**frame.parts, "status": StatusView(status)})


def _as_in_play(played: Frame, round_: SeenRound, scene: Scene, shown: Parts) -> Frame:
    """A round can end at its deal or its question, and must look as if it were going on."""
    unsettled = {name: replace(each, result=None) for name, each in round_.players.items()}
    parts = dict(played.parts)
    for name, badge in badges_in(replace(round_, players=unsettled), scene.room).items():
        id_ = scene.seat_ids.get(name, "")
        if isinstance(seat := parts.get(id_), SeatView):
            parts[id_] = wearing(seat, badge)
    match shown.get("twist"):
        case TwistInPlayView(is_asking=False):
            pass
        case TwistAnnouncementView(facts) | TwistReminderView(facts):
            parts["twist"] = TwistInPlayView(facts, False, None, None)
        case _:
            parts["twist"] = NOTHING
    return Frame(parts, played.marks)


def _turned(before: Parts, after: Parts) -> Iterator[Cue]:
    """A cue for each card that was face down, and now is not. Seats can shift in between."""
    were = {seat.name: seat for seat in before.values() if isinstance(seat, SeatView)}
    for id_, seat in after.items():
        if isinstance(seat, SeatView) and seat.name in were:
            old, new = ([c for at in it.hands for c in at.cards] for it in (were[seat.name], seat))
            pairs = zip(old, new, strict=False)
            yield from (("turn", id_, str(card)) for was, card in pairs if card and not was)


def _hands(scene: Scene, round_: SeenRound, played: Frame) -> Iterator[Cued]:
    """Every screen has every step, even for a hand that it could see, so that all keep time."""
    face_up = unpaid_seats(scene.room, round_, played.parts)
    for names, linger_ms in turning_over(round_):
        ids = [scene.seat_ids[name] for name in names if name in scene.seat_ids]
        if seats := {id_: face_up[id_] for id_ in ids}:
            turns = [*_turned(played.parts, seats), *(("show", id_, "") for id_ in ids)]
            yield _saying("turning", Frame(seats, {}, linger_ms)), turns


def _settling(scene: Scene, me: Name | None, last: Frame) -> list[Cued]:
    round_, ids = last.seen, scene.seat_ids
    assert round_
    players = round_.players.items()
    results = {ids[name]: it.result for name, it in players if name in ids and it.result}
    bets: list[Cue] = [("pay", id_, it.bets_profit) for id_, it in results.items()]
    twist: list[Cue] = [
        ("pay", id_, it.twist_profit) for id_, it in results.items() if it.twist_profit
    ]
    if not twist:
        return [(last, [*bets, *_lies(round_, ids)])]
    return [(_bets_paid(scene, me, last), bets), (last, [*twist, *_gifts(round_, ids)])]


def _lies(round_: SeenRound, ids: SeatIds) -> list[Cue]:
    lies = (each for each in round_.events if isinstance(each, LieShown))
    return [("lie", ids[it.to], "", ids[it.player]) for it in lies if {it.player, it.to} <= {*ids}]


def _gifts(round_: SeenRound, ids: SeatIds) -> list[Cue]:
    """Someone who has left has their result by the dealer, so their chips fly to or from there."""
    winners = round_.pot.winners
    losers = [name for name, chips in round_.pot.stakes.items() if chips and name not in winners]
    takers, givers = ([ids.get(name, "dealer") for name in each] for each in (winners, losers))
    return [("give", taker, "", giver) for taker in takers for giver in givers if giver != taker]


def _bets_paid(scene: Scene, me: Name | None, last: Frame) -> Frame:
    """The result as it would be with no twist. Places wait for the real one."""
    assert last.seen
    room, round_ = scene.room, _without_the_twists_chips(last.seen)
    parts = unpaid_seats(room, round_, last.parts)
    for name, played in round_.players.items():
        if id_ := scene.seat_ids.get(name):
            parts[id_] = felt.paid(parts[id_], played, round_)
    if me and (mine := scene.seat_ids.get(me)):
        parts["outcome"] = outcome_view(parts[mine], round_, me)
    parts |= {"dealer": felt.dealer_view(round_, room.table.seats), "status": NOTHING}
    return for_the_page_of(last, Frame(parts, {"result": "yes"}, BETS_PAID_MS))


def _without_the_twists_chips(round_: SeenRound) -> SeenRound:
    assert round_.settlement
    results = {name: replace(it, twist_profit=0) for name, it in round_.settlement.players.items()}
    players = {name: replace(it, result=results[name]) for name, it in round_.players.items()}
    return replace(round_, players=players, settlement=Settlement(results))
