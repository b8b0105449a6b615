from datetime import date, timedelta

import pytest

from blackjack_core import Move
from blackjack_core.daily import Attempt
from tests.support.commands import blackjack
from web.config.settings import SetupError
from web.store.copying import copy_everything
from web.store.daily import DailyStore
from web.store.opening import FILE_NAME, open_sqlite

DAY = date(2027, 1, 4)


@pytest.fixture
def store(tmp_path):
    return DailyStore(open_sqlite(tmp_path))


def finish(store, browser, day, score):
    attempt = Attempt(day)
    while not attempt.is_finished:
        after = attempt.with_next_hand() if attempt.hand.is_over else attempt.after(Move.STAND)
        assert store.save(browser, attempt, after, score if after.is_finished else None, now=0)
        attempt = after
    return attempt


def test_of_two_answers_to_one_question_only_the_first_is_kept(store, tmp_path):
    other, new = DailyStore(open_sqlite(tmp_path)), Attempt(DAY)
    stood = new.after(Move.STAND)
    assert store.save("ann", new, stood, None, now=0)
    assert not other.save("ann", new, new.after(Move.HIT), None, now=0)
    assert other.save("ann", stood, stood.with_next_hand(), None, now=0)
    assert not store.save("ann", stood, stood.with_next_hand(), None, now=0)
    assert store.attempts_of("ann", DAY) == [stood.with_next_hand()]
    assert store.attempts_of("bo", DAY) == []


def test_a_streak_and_a_best_outlast_the_attempts_that_made_them(store):
    days = [DAY + timedelta(days=later) for later in range(16)]
    for day in days:
        finish(store, "ann", day, 900 if day == DAY else 500)
    assert [each.day for each in store.attempts_of("ann", DAY)] == days[:1:-1]
    record = store.record_of("ann")
    assert record.best == 900
    assert [record.streak_on(days[-1] + timedelta(later)) for later in range(3)] == [16, 16, 0]
    finish(store, "ann", after_a_gap := days[-1] + timedelta(days=2), 500)
    assert store.record_of("ann").streak_on(after_a_gap) == 1


def test_a_browser_that_never_comes_back_is_forgotten(store):
    finish(store, "ann", DAY, 900)
    finish(store, "bo", DAY + timedelta(days=400), 500)
    assert store.record_of("ann").best == 900
    finish(store, "bo", DAY + timedelta(days=401), 500)
    assert store.record_of("ann").best == 0


def test_prune_removes_idle_attempts_and_leaves_the_streak(store, tmp_path):
    finish(store, "ann", DAY, 900)
    said = blackjack("prune", "--idle-days", 1, "--yes", "--data-dir", tmp_path).stdout
    assert "Attempts at the daily ten: 1." in said
    assert store.attempts_of("ann", DAY) == []
    assert (store.record_of("ann").streak_on(DAY), store.record_of("ann").best) == (1, 900)


def test_a_move_wipes_no_streak_from_a_database_that_has_no_tables(store, tmp_path):
    finish(store, "ann", DAY, 900)
    store.delete_idle(since=1)
    with pytest.raises(SetupError, match="daily ten"):
        copy_everything(open_sqlite(tmp_path / "old").engine, open_sqlite(tmp_path).engine)
    assert store.record_of("ann").best == 900


def test_a_backup_and_a_move_keep_attempts_and_records(store, tmp_path):
    attempt = finish(store, "ann", DAY, 900)
    (restored := tmp_path / "restored").mkdir()
    blackjack("backup", restored / FILE_NAME, "--data-dir", tmp_path)
    copy_everything(open_sqlite(restored).engine, (moved := open_sqlite(tmp_path / "moved")).engine)
    assert DailyStore(moved).attempts_of("ann", DAY) == [attempt]
    assert DailyStore(moved).record_of("ann").best == 900
