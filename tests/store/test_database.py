import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.guests import table_of
from web.config.settings import SetupError
from web.store.database import FILE_NAME, open_sqlite


def test_every_commit_is_flushed_to_the_disk(tmp_path):
    with open_sqlite(tmp_path).connect() as connection:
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
