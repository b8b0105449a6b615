"""The daily ten on the table's own felt: its parts, and the frames that lead to them."""

from datetime import date
from functools import lru_cache

from msgspec.structs import replace

from blackjack_core import Move, Outcome, SeenRound, Value
from blackjack_core.daily import (
    HANDS,
    PLAYER,
    Attempt,
    DailyHand,
    HandScore,
    score_of,
    score_of_hand,
)
from blackjack_core.events import MoveMade
from blackjack_core.odds import odds_in
from web.learning.daily import decision_of, question_at
from web.learning.question import Question
from web.views import cues, felt
from web.views.controls import MovesView
from web.views.frame import SEAT_IDS, Frame
from web.views.part import NOTHING, Marks, Part, Parts
from web.views.verdict import VerdictView, verdict_view_in

_SEAT = SEAT_IDS[0]
_EXTRAS = (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)


class GradedHand(Value, frozen=True):
    score: HandScore
    # On its costliest move, if it lost points.
    slip: VerdictView | None = None
    drill: Question | None = None

    @property
    def opening(self) -> Question:
        return question_at(self.score.steps[0])


class DailyProgressView(Part, frozen=True):
    number: int
    count: int
    points: int
    is_today: bool


class DailySquaresView(Part, frozen=True):
    hands: tuple[HandScore, ...]
    count: int
    on_the_felt: int


class DailySeatView(Part, frozen=True):
    hands: tuple[felt.HandView, ...]
    in_play: int | None


class DailyWelcomeView(Part, frozen=True):
    pass


class DailyGradeView(Part, frozen=True):
    hand: GradedHand


class DailyOutcomeView(Part, frozen=True):
    # Each hand that was compared with the dealer's, and its total. A bust says so on its own cards.
    outcomes: tuple[tuple[Outcome, int], ...]
    dealer_total: int


class DailyNextView(Part, frozen=True):
    decision: int
    is_last: bool


@lru_cache(maxsize=512)
def graded(hand: DailyHand) -> GradedHand:
    """It works out odds, so call it in a thread."""
    score = score_of_hand(hand)
    if score.slip is None:
        return GradedHand(score)
    before, verdict = score.slip.before, score.slip.verdict
    view = verdict_view_in(before, verdict.made, odds_in(before))
    # A slip gets one sentence, so a finer point is left to Practice.
    slip = replace(view, verdict=replace(verdict, finer=None))
    return GradedHand(score, slip, question_at(score.slip))


def frame_of(attempt: Attempt, today: date) -> Frame:
    """Once every card has landed. It works out odds, so call it in a thread."""
    hand, seen = attempt.hand, attempt.hand.seen
    score = score_of(attempt)
    parts: Parts = {
        "progress": DailyProgressView(hand.number, HANDS, score.total, attempt.day == today),
        "squares": DailySquaresView(score.hands, HANDS, hand.number),
        "dealer": felt.dealer_view(seen, [PLAYER]),
        _SEAT: _seat_view(seen),
        "grade": _grade_view(attempt),
        "ending": _outcome_view(seen),
        "controls": _controls(attempt),
    }
    marks: Marks = {
        "round": hand.number,
        "mine": _SEAT,
        "deciding": "" if hand.is_over else _SEAT,
        "grade": score.squares[-1].value if hand.is_over else "",
    }
    return Frame(parts, marks, seen=seen)


def frames_to(last: Frame, before: DailyHand | None) -> list[tuple[Frame, list[cues.Cue]]]:
    """From the hand that the page shows, or from an empty felt, with the cues of each frame.

    The grade is for the decisions, so it and Next do not wait for the dealer's cards.
    """
    seen = last.seen
    assert seen
    is_same_hand = before and before.number == seen.number
    shown = len(before.seen.events) if before and is_same_hand else 0
    # A double or a split would raise a stake, and this felt has none.
    events = (event for event in seen.events[shown:] if not isinstance(event, MoveMade))
    by_frame = cues.by_frame(events, None, {PLAYER: _SEAT})
    if seen.settlement is None:
        return [(last, by_frame[0])]
    up, *drawn = felt.dealer_by_card(seen)
    frames = [
        Frame(last.parts | {"dealer": up, "ending": NOTHING}, last.marks),
        *(Frame({"dealer": dealer}, {}) for dealer in drawn),
        Frame({"ending": last.parts["ending"]}, {}),
    ]
    return list(zip(frames, by_frame, strict=True))


def _seat_view(seen: SeenRound) -> DailySeatView:
    """With no result, since there is no bet to win or lose."""
    played = seen.players[PLAYER]
    hands = felt.hand_views(replace(played, result=None), dealer_total=0)
    return DailySeatView(hands, played.player.open_index if played.is_deciding else None)


def _grade_view(attempt: Attempt) -> Part:
    if attempt.hand.is_over:
        return DailyGradeView(graded(attempt.hand))
    return DailyWelcomeView() if attempt == Attempt(attempt.day) else NOTHING


def _outcome_view(seen: SeenRound) -> Part:
    played = seen.players[PLAYER]
    if played.result is None or seen.dealer.is_bust:
        return NOTHING
    ended = zip(played.result.hands, played.player.spots, strict=True)
    outcomes = tuple(
        (result.outcome, spot.hand.total)
        for result, spot in ended
        if not (spot.hand.is_bust or spot.is_surrendered)
    )
    return DailyOutcomeView(outcomes, seen.dealer.total) if outcomes else NOTHING


def _controls(attempt: Attempt) -> Part:
    if attempt.hand.is_over:
        return DailyNextView(decision_of(attempt), attempt.is_finished)
    free = tuple((move, 0) for move in attempt.hand.seen.open_decision.moves)
    return MovesView(decision_of(attempt), free, _EXTRAS, has_hint=False, told=None)
