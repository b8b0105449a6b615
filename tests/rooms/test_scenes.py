"""A scene keeps the views whose values have not changed, and must never keep any other."""

import random

import pytest
from msgspec.structs import replace

from blackjack_core import PRESETS, Name
from tests.support.decks import deck
from tests.support.evening import Evening
from tests.support.forms import next_form
from web.views.memory import Memory
from web.views.scene import Scene

VIEWERS = ("ann", "bo", "cy", "di", "watcher")
GAMES = PRESETS | {"short match": replace(PRESETS["party"], match_rounds=5)}


def steps(evening, chance):
    """Bets, cuts and moves, among bets taken back, moves chosen ahead and pages closed."""
    for _ in range(200):
        room, browser = evening.room, chance.choice(VIEWERS[:4])
        me, round_ = room.seated_browsers[browser], room.table.round
        is_aside = chance.random() < 0.25
        if room.options.paused:  # Too many pages were closed.
            yield evening.do(browser, "resume")
        elif is_aside and room.table.is_in_play and me in round_.decisions_ahead:
            yield evening.do(browser, "ahead", move=chance.choice(("stand", "none")))
        elif is_aside and room.table.seats[me].bet:
            yield evening.do(browser, "withdraw")
        elif chance.random() < 0.03:
            yield (evening.close_page if me in room.connected else evening.open_page)(browser)
        else:
            name, fields = next_form(room, chance)
            yield evening.do(name.text.lower(), **fields, cut=chance.choice(("", "0" * 32)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("every", [1, 3])
def test_a_scene_that_follows_another_is_as_if_built_afresh(game, every):
    """Another process's changes can arrive several at a time."""
    evening, scene = Evening(4, GAMES[game]), None
    for step, _room in enumerate(steps(evening, random.Random(every))):
        if step % every == 0:
            scene, fresh = Scene(evening.room, scene), Scene(evening.room)
            assert [*map(scene.frame, VIEWERS)] == [*map(fresh.frame, VIEWERS)]
            assert scene.tv_frame == fresh.tv_frame


def seats_rebuilt(evening, viewer, *command, **fields):
    before = Scene(evening.room)
    shown = before.frame(viewer).parts
    parts = Scene(evening.do(*command, **fields), before).frame(viewer).parts
    return {id_ for id_, part in parts.items() if "seat-" in id_ and part is not shown[id_]}


def test_a_bet_or_a_move_builds_only_its_own_seat():
    evening = Evening(4)
    assert seats_rebuilt(evening, "di", "cy", "bet", amount=1_000) == {"seat-2"}
    evening.deal(deck("2 3", "T 9", "T 9", "T 9", dealer="9 8"))
    assert evening.room.table.waiting_for == (Name("Ann"),)
    assert seats_rebuilt(evening, "di", "ann", "hit") == {"seat-0"}


def test_a_view_is_made_again_only_for_other_values_or_after_a_scene_without_it():
    made = []
    first = Memory()
    first("seat", made.append, 1)
    second = Memory(first)
    second("seat", made.append, 1)
    second("seat", made.append, 2)
    Memory(Memory(second))("seat", made.append, 2)
    assert made == [1, 2, 2]
