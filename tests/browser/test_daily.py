import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.support.browsers import DESKTOP, PHONE
from tests.support.daily_forms import NOON, DailyPlayer, by_the_chart, commands, standing
from tests.support.server import Server

TO_FOUR_CARDS = ("stand", "next", "stand", "next", "split")
# What is cut off by the screen, or lies over something else on the felt.
MISFITS = """() => {
  const pieces = [...document.querySelectorAll(
    ".felt :is(.cards, .ending, .grade, .welcome, .squares), .dock :is(button, .button, .squares)",
  )].filter((each) => each.checkVisibility()).map((each) => [each, each.getBoundingClientRect()]);
  const isCut = (box) =>
    box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return pieces
    .filter(([it, box]) => isCut(box) || pieces.some(([other, at]) => other != it && meet(box, at)))
    .map(([it]) => it.className || it.id);
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("daily"), stopped_at=NOON) as server:
        yield server


def arriving(person, player, **options):
    someone = person(**options)
    someone.use_cookies_of(player.guest)
    someone.page.goto(f"{someone.site}/daily")
    return someone.live()


@pytest.fixture(scope="module")
def finished(server):
    (player := DailyPlayer(server)).finish(standing)
    return player


def test_the_ten_are_played_with_motion_and_without_leaving_the_page(person):
    ann = person(reduced_motion="no-preference")
    ann.page.goto(ann.site)
    ann.page.get_by_role("link", name="Daily ten").click()
    ann.live().page.evaluate("window.isSamePage = true")
    first, *rest = commands(by_the_chart)
    ann.tap(first)
    expect(ann.page.locator("[data-dealer] [data-card]")).to_have_count(4)
    expect(ann.page.locator("#announcer")).to_contain_text("100 points")
    for command in rest:
        ann.live().button(command).dispatch_event("click")
    expect(ann.page.locator("#squares [data-square=green]")).to_have_count(10)
    assert ann.page.evaluate("window.isSamePage")
    ann.live().button("next").dispatch_event("click")
    expect(ann.page.locator("[data-score]")).to_have_text("1,000")


def test_it_is_played_by_keyboard_and_a_slip_is_read_out(server, person):
    ann = arriving(person, DailyPlayer(server))
    ann.page.keyboard.press("r")
    expect(ann.page.locator("#announcer")).to_contain_text("Your move: Surrender. The chart: Stand")
    ann.live().page.keyboard.press("n")
    expect(ann.page.locator("#announcer")).to_contain_text("Hand 2 of 10")


def test_a_move_that_is_lost_can_be_made_again_and_an_old_page_catches_up(server, person):
    ann = arriving(person, elsewhere := DailyPlayer(server))
    ann.allowed_errors = ["ERR_FAILED"]
    ann.page.route("**/daily", lambda route: route.abort(), times=1)
    ann.tap("hit")
    expect(ann.problem).to_contain_text("did not answer")
    elsewhere.play("stand", "next")
    ann.live().button("hit").dispatch_event("click")
    expect(ann.page.locator("#progress")).to_contain_text("Hand 2 of 10")
    expect(ann.page.locator("[data-hand] [data-card]")).to_have_count(2)


def test_share_uses_the_sheet_and_otherwise_copies(person, finished):
    ann = arriving(person, finished)
    text = ann.page.input_value("#share-text")
    ann.page.evaluate("() => { navigator.share = async ({text}) => { window.shared = text } }")
    ann.page.click("#open-share")
    assert ann.page.evaluate("shared") == text
    expect(ann.page.locator("#share")).to_be_hidden()
    ann.page.evaluate("delete navigator.share")
    ann.page.evaluate("addEventListener('copy', () => { window.copied = `${getSelection()}` })")
    ann.page.press("#open-share", "Enter")
    expect(ann.page.locator("#share [role=status]")).to_have_text("Copied")
    assert ann.page.evaluate("copied") == text


@pytest.mark.real_time
def test_a_result_that_is_left_open_counts_down_to_the_new_hands(person, finished):
    ann = person()
    ann.use_cookies_of(finished.guest)
    ann.page.clock.install()
    ann.page.goto(f"{ann.site}/daily")
    ann.page.clock.fast_forward("05:48:10")
    expect(ann.page.locator("[data-seconds-left]")).to_have_text("New hands in 6 h 12 min")
    ann.page.clock.fast_forward("06:12:00")
    expect(ann.page.locator("#play-today")).to_be_visible()


@pytest.mark.parametrize(("viewport", "locale"), [(PHONE, "en"), (DESKTOP, "ko")])
def test_every_screen_fits_and_passes_axe(server, person, finished, viewport, locale):
    player = DailyPlayer(server)
    ann = arriving(person, player, viewport=viewport, locale=locale)

    def check(label):
        ann.page.reload()
        ann.live()
        for width, height in ((320, 568), (360, 640), (568, 320), viewport.values()):
            ann.page.set_viewport_size({"width": width, "height": height})
            ann.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
            assert ann.page.evaluate(MISFITS) == [], (label, width)
        assert violations(ann) == [], label

    for sent in ((), TO_FOUR_CARDS, ("stand", "double"), ("next", "double")):
        player.play(*sent)
        check(sent)
    ann.use_cookies_of(finished.guest)
    check("result")
    for panel in ("review", "share", "menu"):
        ann.page.locator(f"#open-{panel}").dispatch_event("click")
        assert violations(ann) == [], panel
