import random

import gevent
from msgspec.structs import replace

from blackjack_core import PARTY
from tests.support.evening import Evening
from tests.support.forms import next_form
from web.runtime.grader import Grader


class IdleWorker:
    def __init__(self):
        self.jobs = []

    def run(self, function, *_arguments):
        self.jobs.append(function.__name__)


def jobs_after_each_round(rules, rounds):
    evening, worker = Evening(2, rules), IdleWorker()
    grader, chance = Grader(None, worker), random.Random(0)
    for played in range(rounds):
        while evening.room.table.rounds_played == played:
            name, fields = next_form(evening.room, chance)
            room = evening.do(evening.room.people[name].browser, **fields)
            grader.follow(room.code, room)
        gevent.idle()
        yield list(worker.jobs)


def test_the_worker_is_prepared_once_when_a_match_comes_to_its_last_round():
    jobs = list(jobs_after_each_round(replace(PARTY, match_rounds=5, twists=False), 5))
    assert jobs == [[], [], [], ["prepare"], ["prepare"]]


def test_an_open_game_gives_the_worker_nothing_to_do():
    assert not any(jobs_after_each_round(replace(PARTY, match_rounds=None), 6))
