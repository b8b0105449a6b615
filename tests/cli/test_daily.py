from datetime import UTC, date, datetime

import pytest

from blackjack_core import Move
from tests.support.commands import blackjack
from tests.support.daily import played
from web.cli.daily import read_day

KEYS = {Move.HIT: "y", Move.STAND: "n", Move.DOUBLE: "d", Move.SPLIT: "p", Move.SURRENDER: "r"}
EARLIER = datetime(1999, 12, 31).date()


@pytest.mark.parametrize(
    ("language", "slip"),
    [("en", "Your move: Stand. The chart: Double."), ("ko", "내 선택: 스탠드, 전략표: 더블.")],
)
def test_an_earlier_day_is_played_to_its_shared_text(language, slip):
    attempt = played(EARLIER, slips={1: Move.STAND})
    # The first two answers are unclear, and not allowed on a hard 10.
    typed = "\n".join(["?", "p", *(KEYS[move] for hand in attempt.moves for move in hand), ""])
    done = blackjack("daily", "--date", "1999-12-31", "--lang", language, typed=typed)
    lines = done.stdout.splitlines()
    assert done.returncode == 0, done.stdout
    assert lines[-2:] == ["900 / 1,000", "🟥" + "🟩" * 9]
    assert "1999-12-31" in lines[-3]
    assert lines.count("🟩 100") == 9
    (told,) = (place for place, line in enumerate(lines) if line.startswith("🟥 0  6♦ 4♠ (10)"))
    assert slip in lines[told]
    assert "%" in lines[told + 1]


@pytest.mark.parametrize(
    "typed",
    [
        *("2020-1-2", "2020/01/02", " 2020. 1. 2. ", "2020년 1월 2일", "20200102"),
        *("２０２０－０１－０２", "2 Jan 2020", "January 2nd, 2020"),
    ],
)
def test_a_date_is_read_as_people_write_it(typed):
    assert read_day(typed, today=date(2027, 1, 4)) == date(2020, 1, 2)


@pytest.mark.parametrize("typed", ["Yesterday", "어제"])
def test_yesterday_is_a_date(typed):
    assert read_day(typed, today=date(2027, 1, 1)) == date(2026, 12, 31)


def test_today_is_utcs_and_leaving_early_shares_nothing():
    days = [datetime.now(UTC).date()]
    done = blackjack("daily", "--lang", "en", typed="", TZ="Pacific/Kiritimati")
    days.append(datetime.now(UTC).date())
    assert any(f"The daily ten of {day}" in done.stdout for day in days)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Thanks for playing.")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9999-12-31", "has not come yet"),
        *((typed, "is not a date") for typed in ("2027-02-30", "", "01/02/2020", "20-1-2")),
    ],
)
def test_a_date_that_cannot_be_played_is_refused(typed, cause):
    done = blackjack("daily", "--date", typed, "--lang", "en", typed="")
    assert (done.returncode, cause in done.stdout) == (2, True)
