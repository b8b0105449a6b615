"""Each moment of each twist fits any screen, at tables of two to twelve."""

import os
from contextlib import closing

import pytest

from blackjack_core import TWISTS
from tests.support.any_table import AnyTable
from tests.support.stage import SIZES, TV, Stage

# A seed has one player more than its remainder by twelve.
_MORE = [seed for seed in range(int(os.environ.get("FIT_SEEDS", "0"))) if seed % 12]
SEEDS = [(11, 1, 6), (23, 2, 4)]
THOROUGH = [(320, 568), (568, 320)]


@pytest.fixture(scope="module")
def stage(browser, tmp_path_factory):
    with closing(Stage(browser, tmp_path_factory.mktemp("stage"))) as stage:
        yield stage


@pytest.fixture(scope="module")
def moments():
    return [
        (f"{twist.text}, seed {seed}, {label}", room, ("en", "ko")[(turn + step) % 2])
        for place, twist in enumerate(TWISTS)
        for turn, seed in enumerate(_MORE or SEEDS[place % 2])
        for step, (label, room) in enumerate(AnyTable(seed, is_match=True).twist(twist.text))
    ]


@pytest.fixture(scope="module")
def pages(stage, moments):
    watched = [stage.shot(label, room, "a watcher", tag) for label, room, tag in moments[::4]]
    return [stage.shot(label, room, "ann", tag) for label, room, tag in moments] + watched


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_any_twist_fits(stage, pages, size):
    """The two smallest phones see every moment. Each other screen sees a different fifth."""
    is_thorough = _MORE or size in THOROUGH
    faults = stage.faults(pages if is_thorough else pages[SIZES.index(size) % 5 :: 5], size)
    assert not faults, "\n".join(faults)


def test_any_twist_fits_a_tv(stage, moments):
    shots = [stage.shot(label, room, TV, language) for label, room, language in moments]
    faults = stage.faults(shots, (1920, 1080))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", [*THOROUGH, (360, 640)], ids=str)
def test_a_full_table_fits_late_in_a_match_with_news_in_the_dock(stage, size):
    """The eleventh round has a long name in the bar, and a notice that the minimum has risen."""
    table = AnyTable(11, is_match=True)
    moments = table.twist("back-a-friend", rounds=15, after=10)
    idle = [(label, room.with_member(room.people.host, is_idle=True)) for label, room in moments]
    shots = [stage.shot(label, room, "ann") for label, room in idle[:4]]
    assert "The minimum bet is now" in shots[1].html
    faults = stage.faults(shots, size)
    assert not faults, "\n".join(faults)


def test_the_pages_have_all_of_a_twist_that_takes_room(pages):
    pieces = ("announcement", "reminder", "question", "plaque", "being-asked", "flag backers")
    pieces += ("payoff", "pair", "reasons itemised")
    assert all(any(f'class="{each}"' in page.html for page in pages) for each in pieces)
    assert any(page.html.count('value="back-friend"') >= 10 for page in pages)
