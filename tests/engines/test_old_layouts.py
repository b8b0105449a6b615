"""Generated tables on an old TV. tests/browser/test_fit.py has checked them in today's Chromium."""

import json
from contextlib import closing

import pytest

from tests.support.any_table import AnyTable
from tests.support.browsers import TV as FULL_HD
from tests.support.old_chromium import old_chromium
from tests.support.stage import TV, Stage

SEEDS = (0, 2, 5, 6, 9, 11)  # Each has one player more than its number.
# In pixels. Each engine rounds text its own way, and a margin is not quite a gap.
SLACK = 10

# Or a page that is too old would refresh itself.
STOP_TIMERS = "for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer)"

SHOW = """(html) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  document.documentElement.lang = page.documentElement.lang;
  document.body.innerHTML = page.body.innerHTML;
  document.querySelector("[data-table]").dataset.art = "";
}"""

BOXES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
  const name = each.dataset.card || each.getAttribute("class") || each.tagName;
  return [name, width * height > 1 ? [left, top, right, bottom].map(Math.round) : [0, 0, 0, 0]];
})"""
PIECES = """[data-card], .felt .avatar, .pill, .net, .name, .chip-stack, .qr svg, [data-place],
  .awards > div, .board li, .notice, .takings, .tray, h2"""


@pytest.fixture(scope="module")
def stage(browser, tmp_path_factory):
    with closing(Stage(browser, tmp_path_factory.mktemp("stage"))) as stage:
        yield stage


@pytest.fixture(scope="module")
def shots(stage):
    return [
        stage.shot(f"seed {seed}, {label}", room, TV, ("en", "ko")[step % 2])
        for seed in SEEDS
        for step, (label, room) in enumerate(AnyTable(seed).moments(), seed)
    ]


@pytest.fixture(scope="module")
def todays_boxes(stage, shots):
    return [stage.show(shot, tuple(FULL_HD.values())).evaluate(BOXES, PIECES) for shot in shots]


@pytest.fixture
def boxes_in(version, server, tmp_path):
    """The pairing page has the TV's stylesheet, and so can show any table's HTML."""

    def measure(shot, selector):
        show = f"({SHOW})({json.dumps(shot.html)})"
        return tv.evaluate(f"{show}, ({BOXES})({json.dumps(selector)})")

    with old_chromium(version, tmp_path, **FULL_HD) as tv:
        tv.open(f"{server.url}/tv")
        tv.evaluate(STOP_TIMERS)
        tv.evaluate("document.fonts.forEach((font) => font.load())")
        tv.until("[...document.fonts].every((font) => font.status === 'loaded')")
        yield measure


@pytest.mark.parametrize("version", [83, 94])
def test_everything_is_where_it_is_in_todays_chromium(boxes_in, shots, todays_boxes):
    misplaced = [
        f"{shot.label}: {name} is at {box}, not {wanted}"
        for shot, today in zip(shots, todays_boxes, strict=True)
        for (name, box), (_name, wanted) in zip(boxes_in(shot, PIECES), today, strict=True)
        if box != pytest.approx(wanted, abs=SLACK)
    ]
    assert not misplaced, "\n".join(misplaced)


@pytest.mark.parametrize("version", [69])
def test_a_tv_that_is_too_old_still_has_everything_on_its_screen(boxes_in, shots, todays_boxes):
    def is_in_view(left, top, right, bottom):
        return 0 <= left < right <= FULL_HD["width"] and 0 <= top < bottom <= FULL_HD["height"]

    lost = [
        f"{shot.label}: {name} is at {box}"
        for shot, today in zip(shots, todays_boxes, strict=True)
        for (name, box), (_name, wanted) in zip(boxes_in(shot, PIECES), today, strict=True)
        if is_in_view(*wanted) and not is_in_view(*box)
    ]
    assert not lost, "\n".join(lost)
