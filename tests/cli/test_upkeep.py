from tests.support.commands import blackjack
from tests.support.decks import deck
from tests.support.guests import deal, table_of
from web.rooms.codes import spaced


def test_a_backup_of_a_live_server_restores_the_round_and_the_seats(own_server, tmp_path):
    (ann,) = table_of(own_server, 1)
    deal([ann], deck("T 9", dealer="T 8"))
    copy = tmp_path / "copy.sqlite3"
    backup = ("backup", copy, "--data-dir", own_server.data_dir)
    assert blackjack(*backup, afresh=True).returncode == 0
    assert "already exists" in blackjack(*backup).stdout
    own_server.kill()
    for path in own_server.data_dir.iterdir():
        path.unlink()
    copy.rename(own_server.database)
    own_server.start()
    assert ann.do("stand").chips == {"Ann": 101_000}


def test_a_backup_of_nothing_is_an_error(tmp_path):
    assert "no database" in blackjack("backup", tmp_path / "copy", "--data-dir", tmp_path).stdout
    assert list(tmp_path.iterdir()) == []


def test_prune_says_what_it_will_remove_and_asks_first(own_server):
    (old,), (recent,) = table_of(own_server, 1), table_of(own_server, 1)
    own_server.sql("UPDATE rooms SET changed_at = changed_at - 31 * 86400 WHERE code = ?", old.code)
    prune = ("prune", "--idle-days", 30, "--data-dir", own_server.data_dir)
    listed = blackjack(*prune, typed="n\n").stdout
    assert (spaced(old.code) in listed, spaced(recent.code) in listed) == (True, False)
    assert old.get().status == 200
    blackjack(*prune, typed="y\n")
    assert (old.get().status, recent.get().status) == (404, 200)
