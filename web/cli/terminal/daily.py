"""The daily ten in a terminal: each hand, its square, and the text to share."""

from collections.abc import Iterator
from datetime import date

from blackjack_core import SeenRound
from blackjack_core.daily import HANDS, PLAYER, Attempt, HandScore, score_of, score_of_hand
from blackjack_core.odds import odds_in
from web.cli.terminal import display
from web.cli.terminal.answers import ask, keys_for, read_move
from web.text.advice import why_rather
from web.text.daily import share_text, squares
from web.text.game import move_name, outcome_words
from web.text.i18n import _


def play_day(day: date) -> None:
    attempt = _play_hand(Attempt(day))
    while not attempt.is_finished:
        attempt = _play_hand(attempt.with_next_hand())
    display.show(["", share_text(day, score_of(attempt))])


def _play_hand(attempt: Attempt) -> Attempt:
    number, up = attempt.hand.number, display.cards([attempt.hand.seen.up_card])
    display.show(["", _("Hand %(number)s of %(last)s", number=number, last=HANDS)])
    display.show([_("Dealer shows %(cards)s", cards=up)])
    while not attempt.hand.is_over:
        attempt = _move(attempt)
    display.show(_ending_lines(attempt.hand.seen))
    display.show(_score_lines(score_of_hand(attempt.hand)))
    return attempt


def _move(attempt: Attempt) -> Attempt:
    seen = attempt.hand.seen
    if len(seen.players[PLAYER].player.spots) > 1:
        display.show([f"{_('You')}  {display.hands(seen.players[PLAYER])}"])
    question = _(
        "Your move on %(cards)s? (%(keys)s)",
        cards=_hand_in_play(seen),
        keys=keys_for(seen.open_decision.moves),
    )
    return ask(question, lambda typed: attempt.after(read_move(typed)))


def _hand_in_play(seen: SeenRound) -> str:
    mine = seen.players[PLAYER]
    return display.hand(mine, mine.player.open_spot)


def _ending_lines(seen: SeenRound) -> Iterator[str]:
    dealer, mine = seen.dealer, seen.players[PLAYER]
    assert mine.result
    yield f"{_('Dealer')}  {display.cards(dealer.cards)} ({dealer.total})"
    for spot, result in zip(mine.player.spots, mine.result.hands, strict=True):
        why = outcome_words(result.outcome, spot.hand.total, dealer.total)
        yield f"{_('You')}  {display.hand(mine, spot)}  {why}"


def _score_lines(score: HandScore) -> Iterator[str]:
    points = f"{squares([score.square])} {score.points}"
    if not score.slip:
        yield points
        return
    seen, chart, made = score.slip.before, score.slip.verdict.chart, score.slip.verdict.made
    moves = _(
        "Your move: %(made)s. The chart: %(chart)s.", made=move_name(made), chart=move_name(chart)
    )
    yield f"{points}  {_hand_in_play(seen)}  {moves}"
    yield why_rather(seen.players[PLAYER].player.hand_in_turn, odds_in(seen), chart, made)
