"""Drills: which hand to ask about next, and how someone's answers have gone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from blackjack_core import DECK, Hand, Move, Refusal, Rules
from blackjack_core.odds import Odds
from blackjack_core.odds.chart import Line, Section
from blackjack_core.odds.game import bearing_on_odds
from blackjack_core.odds.verdict import finer_than
from web.learning.question import Question
from web.rooms.rules_form import as_fields

RECENT = 20
# How many hands are drawn for one question. The closest call among them is asked.
_CANDIDATES = 3
# How often a past mistake is asked again, while there are any.
_AGAIN = 1 / 3
_MISTAKES_KEPT = 20


class Progress(Struct, frozen=True):
    """All that is kept of one browser's practice. It lives in a cookie."""

    # Right answers and all answers, for each kind of hand.
    scores: dict[Section, tuple[int, int]] = {}
    # The latest answers, the oldest first: "1" for a right one and "0" for a wrong one.
    recent: str = ""
    streak: int = 0
    best_streak: int = 0
    # Hands that were answered wrongly here, and the kinds of past mistake since answered rightly.
    missed: tuple[Question, ...] = ()
    mended: tuple[str, ...] = ()
    # Whose rules are being practised, the question that is open, and the latest answer. That one
    # stays on screen for as long as no question is open.
    game: str = ""
    question: Question | None = None
    is_again: bool = False
    last: tuple[Question, Move] | None = None

    @property
    def asking(self) -> str:
        """What an answer quotes, so that it counts once and for the hand that was on screen."""
        return f"{self.answered}.{self.question.kind}" if self.question else ""

    @property
    def right(self) -> int:
        return sum(right for right, _answered in self.scores.values())

    @property
    def answered(self) -> int:
        return sum(answered for _right, answered in self.scores.values())


def game_of(rules: Rules) -> str:
    """A short name that is the same for rules under which every hand is played alike."""
    return f"{crc32(str(sorted(as_fields(bearing_on_odds(rules)).items())).encode()):x}"


def with_question(
    progress: Progress, rules: Rules, from_play: Sequence[Question], random: Random
) -> Progress:
    unmended = (each for each in from_play if each.kind not in progress.mended)
    just_asked = progress.last and progress.last[0].kind
    past = [each for each in (*progress.missed, *unmended) if each.kind != just_asked]
    if past and random.random() < _AGAIN:
        with suppress(Refusal):  # A hand from eight decks may be one that a single deck lacks.
            return with_drill(progress, rules, random.choice(past))
    return replace(progress, question=_close_call(rules, random), is_again=False)


def with_drill(progress: Progress, rules: Rules, question: Question) -> Progress:
    """Asks one past mistake now, or refuses it if these rules leave it nothing to decide."""
    question.open_moves(rules)
    return replace(progress, question=question, is_again=True)


def with_missed(progress: Progress, question: Question) -> Progress:
    """A hand that was played wrongly, here or anywhere, comes up until it is answered rightly."""
    rest = _without(progress, question)
    return replace(rest, missed=(*rest.missed, question)[-_MISTAKES_KEPT:])


def with_answer(progress: Progress, rules: Rules, move: Move) -> Progress:
    """A move that is not open to the hand changes nothing."""
    question = progress.question
    assert question
    if move not in (moves := question.open_moves(rules)):
        return progress
    is_right, section = (
        question.verdict(rules, move).is_right,
        Line.of(question.hand, moves).section,
    )
    right, answered = progress.scores.get(section, (0, 0))
    streak = progress.streak + 1 if is_right else 0
    return replace(
        _with_mended(progress, question) if is_right else with_missed(progress, question),
        scores={**progress.scores, section: (right + is_right, answered + 1)},
        recent=f"{progress.recent}{is_right:d}"[-RECENT:],
        streak=streak,
        best_streak=max(progress.best_streak, streak),
        question=None,
        last=(question, move),
    )


def margin(odds: Odds) -> float:
    """How far the best move is ahead of the next."""
    return sorted(map(odds.cost_of, odds.values))[1]


def _with_mended(progress: Progress, question: Question) -> Progress:
    if not (progress.is_again or question.kind in progress.mended):
        return _without(progress, question)
    rest = _without(progress, question)
    return replace(rest, mended=(*rest.mended, question.kind)[-3 * _MISTAKES_KEPT :])


def _without(progress: Progress, question: Question) -> Progress:
    missed = tuple(each for each in progress.missed if each.kind != question.kind)
    mended = tuple(kind for kind in progress.mended if kind != question.kind)
    return replace(progress, missed=missed, mended=mended)


def _close_call(rules: Rules, random: Random) -> Question:
    """An exception to the chart is always close, so it is asked only if it is the first dealt."""
    odds = {each: each.odds(rules) for each in _fresh(rules, random)}
    first, *others = odds
    plain = (each for each in others if not finer_than(each.chart_move(rules), odds[each]))
    return min((first, *plain), key=lambda each: margin(odds[each]))


def _fresh(rules: Rules, random: Random) -> Iterator[Question]:
    dealt = 0
    while dealt < _CANDIDATES:
        first, second, up = random.sample(DECK * rules.decks, 3)
        if not (hand := Hand((first, second))).is_natural:
            dealt += 1
            yield Question.of(hand, up)
