import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.guests import table_of
from tests.support.refusals import refused
from web.config.settings import SetupError
from web.store.opening import FILE_NAME, open_sqlite
from web.text.reasons import WebReason


def test_every_commit_is_flushed_to_the_disk(tmp_path):
    with open_sqlite(tmp_path).reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    with pytest.raises(SetupError, match="newer release"):
        open_sqlite(tmp_path)
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a user's data folder private")
def test_only_its_user_can_read_the_data(server):
    table_of(server, 1)
    paths = [server.data_dir, *server.data_dir.iterdir()]
    assert len(paths) > 1
    assert {path.stat().st_mode & 0o077 for path in paths} == {0}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a user's data folder private")
@pytest.mark.parametrize("copied", [[""], ["", "-wal", "-shm"]], ids=["stopped", "crashed"])
def test_a_restored_copy_is_made_private_with_its_journal_files(tmp_path, copied):
    original, restored = open_sqlite(tmp_path / "original"), tmp_path / "restored"
    original.set_address("http://table.test")
    if len(copied) == 1:
        original.close()
    restored.mkdir()
    for suffix in copied:
        Path(shutil.copy(tmp_path / "original" / (FILE_NAME + suffix), restored)).chmod(0o644)
    database = open_sqlite(restored)
    assert database.address() == "http://table.test"
    assert [path.stat().st_mode & 0o777 for path in restored.iterdir()] == [0o600] * 3


def test_a_log_that_a_reader_holds_on_to_is_reported_at_the_end(tmp_path):
    database = open_sqlite(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM facts").fetchall()
        database.set_address("http://table.test")
        assert not database.close()
    assert open_sqlite(tmp_path).close()


def test_a_writer_that_waits_for_the_lock_holds_no_connection_meanwhile(tmp_path, monkeypatch):
    database, in_use = open_sqlite(tmp_path), []
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")

        def write_meanwhile(_seconds):
            in_use.append(database.engine.pool.checkedout())
            if len(in_use) == 20:
                other.rollback()
            else:
                database.set_address("http://table.test")

        monkeypatch.setattr("time.sleep", write_meanwhile)
        database.set_address("http://table.test")
    assert in_use == [1] * 20


def test_while_the_disk_is_full_a_write_is_refused_before_any_work_is_done(tmp_path):
    database, work = open_sqlite(tmp_path), []
    with database.reading() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    for attempt in range(3):
        with refused(WebReason.STORE_FULL), database.writing() as connection:
            work.append(attempt)
            connection.exec_driver_sql("INSERT INTO facts VALUES ('big', hex(randomblob(9000)))")
    assert work == [0]
