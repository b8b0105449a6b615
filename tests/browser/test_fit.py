"""Any table fits any screen. `FIT_SEEDS=120` makes this a wider sweep."""

import os
from contextlib import closing

import pytest

from tests.support.any_table import AnyTable
from tests.support.browsers import double_the_font
from tests.support.finales import shown_between, with_most_endings
from tests.support.stage import SIZES, TV, Stage

SEEDS = range(int(os.environ.get("FIT_SEEDS", "12")))
PHONE, SMALLEST_PHONE, FULL_HD = (390, 664), (320, 568), (1920, 1080)


@pytest.fixture(scope="module")
def stage(browser, tmp_path_factory):
    with closing(Stage(browser, tmp_path_factory.mktemp("stage"))) as stage:
        yield stage


@pytest.fixture(scope="module")
def moments():
    """Each with a viewer and a language. A browser with no seat is a watcher's."""
    return [
        (f"seed {seed}, {label}", room, viewer, ("en", "ko")[(seed // 2 + step // 2) % 2])
        for seed in SEEDS
        for step, (label, room) in enumerate(AnyTable(seed).moments())
        for viewer in ["ann" if (seed + step) % 4 else "a watcher"]
    ]


@pytest.fixture(scope="module")
def pages(stage, moments):
    return [stage.shot(*moment) for moment in moments]


def assert_fits(stage, shots, size):
    faults = stage.faults(shots, size)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_any_table_fits(stage, pages, size):
    """Two phones see every moment. Each other screen sees a different fifth of them."""
    is_thorough = size in (PHONE, SMALLEST_PHONE)
    assert_fits(stage, pages if is_thorough else pages[SIZES.index(size) % 5 :: 5], size)


def test_any_table_fits_a_tv(stage, moments):
    shots = [stage.shot(label, room, TV, language) for label, room, _viewer, language in moments]
    assert_fits(stage, shots, FULL_HD)


def test_any_table_fits_with_the_font_doubled(browser, tmp_path, pages):
    with closing(Stage(browser, tmp_path)) as stage:
        double_the_font(stage.show(pages[0], (360, 640)))
        assert_fits(stage, pages[::7], (360, 640))


@pytest.mark.parametrize("viewer", ["ann", TV])
def test_a_podium_of_any_size_keeps_its_awards(stage, viewer):
    shots = []
    for places in (*range(1, 14), 17, 21):
        room = AnyTable(min(places, 12) - 1).play_to_the_podium(places)
        assert len(room.table.game.result) == places
        shots.append(stage.shot(f"{places} places", room, viewer, ("ko", "en")[places % 2]))
    assert sum("awards" in shot.html for shot in shots) > 12
    for size in [FULL_HD] if viewer == TV else [PHONE, SMALLEST_PHONE, (1440, 900)]:
        assert_fits(stage, shots, size)


@pytest.fixture(scope="module")
def finales(stage):
    """By viewer: a bet being turned over, the first chances, the result, and the podium."""
    shots = {"ann": [], "a watcher": [], TV: []}
    for seed in (each for each in SEEDS if each % 12):
        bets, dealt, last_move, finished = AnyTable(seed, is_match=True).finale()
        for viewer in ("ann" if seed % 3 else "a watcher", TV):
            turned = [
                at for at in shown_between(bets, dealt, viewer) if at.marks["finale"] == "bets"
            ]
            *played, podium = shown_between(
                last_move if dealt.table.is_in_play else bets, finished, viewer
            )
            chances, *_, result = (each for each in played if each.marks["finale"] == "card")
            frames = {"bets": turned[-1], "chances": chances, "result": result, "podium": podium}
            for label in ("chances", "result", "podium"):
                frames[f"crowded {label}"] = with_most_endings(
                    frames[label], finished, 7 - seed % 5
                )
            shots[viewer] += [
                stage.shot_of(
                    frame, f"seed {seed}, {label}", finished, viewer, ("en", "ko")[seed // 2 % 2]
                )
                for label, frame in frames.items()
            ]
    return shots


@pytest.mark.parametrize("size", [*SIZES, FULL_HD], ids=str)
def test_any_finale_fits(stage, finales, size):
    shots = finales[TV] if size == FULL_HD else finales["ann"] + finales["a watcher"]
    is_thorough = size in (SMALLEST_PHONE, (568, 320), FULL_HD) or "FIT_SEEDS" in os.environ
    assert_fits(stage, shots if is_thorough else shots[SIZES.index(size) % 3 :: 3], size)


@pytest.mark.parametrize("size", [PHONE, SMALLEST_PHONE, (568, 320), (1440, 800)], ids=str)
def test_a_side_bets_banner_covers_nothing_of_the_hand(stage, pages, size):
    lines = "<i>Pairs (Perfect pair) +25,000</i><i>21+3 (Three of a kind) +30,000</i>"
    effects = 'class="effects" aria-hidden="true">'
    shots = [
        page._replace(html=page.html.replace(effects, f'{effects}<i class="side-win">{lines}</i>'))
        for page in pages
        if "dealt, for ann" in page.label and "data-side-bet=" in page.html
    ]
    assert "side-win" in shots[0].html
    assert_fits(stage, shots, size)


def test_the_tables_have_all_that_is_hard_to_fit(moments):
    tables = [room.table for _label, room, *_how in moments]
    players = [each for table in tables if table.round for each in table.round.by_name.values()]
    assert {len(table.occupied) for table in tables} == set(range(1, 13))
    assert {len(player.spots) for player in players} == {1, 2, 3, 4}
    assert {len(spot.hand.cards) for each in players for spot in each.spots} >= set(range(2, 8))
    assert {table.phase.value for table in tables} == {
        "betting",
        "insurance",
        "playing",
        "finished",
    }


@pytest.mark.parametrize("words", ["All in", "(left)", "have left", "Away", "Sitting out"])
def test_the_pages_have_each_note_that_takes_room(pages, words):
    assert any(words in page.html for page in pages)


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        (".cards > span + span { margin-left: -1em }", "hidden rank"),
        (".hand .cards { max-height: 12px !important }", "too small"),
        (".hand .cards { display: none }", "no cards"),
        (".name * { width: 2em; white-space: normal; word-break: break-all }", "broken word"),
        (".name { width: 2em; overflow: hidden }", "cut off"),
        (".name { font-size: 9px !important }", "small text"),
        (".pill { width: 4px }", "sticks out"),
        (".name { translate: 0 -2em }", " on name"),
        (".seats { translate: 50% }", "off the screen"),
        (".mine .who { justify-content: start !important; padding: 0 !important }", "the light"),
        (".felt::before { inset: 0 !important; border-radius: 50% !important }", "on the rail"),
        ("body { height: 200vh }", "scrolls"),
    ],
)
def test_the_check_finds_each_kind_of_fault(stage, pages, style, fault):
    page = next(each for each in pages if each.label.startswith("seed 7, long hands"))
    spoilt = page._replace(html=page.html.replace("</main>", f"</main><style>{style}</style>"))
    assert stage.faults([page], PHONE) == []
    assert any(fault in each for each in stage.faults([spoilt], PHONE))
