"""The daily ten, played with plain forms."""

from datetime import UTC, datetime, time

from blackjack_core import Move
from blackjack_core.daily import Attempt
from blackjack_core.odds import chart_move_in
from tests.support.daily import DAY
from tests.support.guests import Guest

# That day begins with KH 4S against 5H, and its third hand is a pair of sixes.
NOON = datetime.combine(DAY, time(12), UTC).timestamp()


def by_the_chart(attempt):
    return chart_move_in(attempt.hand.seen)


def standing(_attempt):
    return Move.STAND


def commands(way, day=DAY):
    """A whole day's, up to the last move."""
    attempt = Attempt(day)
    while not attempt.is_finished:
        if attempt.hand.is_over:
            attempt = attempt.with_next_hand()
            yield "next"
        attempt = attempt.after(move := way(attempt))
        yield move.value


class DailyPlayer:
    def __init__(self, server, guest=None):
        self.guest = guest or Guest(server)
        self.open()

    def open(self, path="/daily"):
        self.page = self.guest.get(path)
        return self.page

    def form(self, command):
        return {**self.page.form_of(command), "command": command}

    def play(self, *sent):
        for command in sent:
            self.page = self.guest.post("/daily", self.form(command))
            assert self.page.status == 200, self.page.problem
        return self.page

    def finish(self, way, day=DAY):
        return self.play(*commands(way, day), "next")
