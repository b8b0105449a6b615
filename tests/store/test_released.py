"""What a release stored must open in every later one. Never edit a file in `released/`: add one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.guests import Guest
from tests.support.server import Server

CODE = "EN7JTC4X4K"
ANNS_COOKIE = "blackjack-ehGlJm=UknYbZo7NJMsC4u9eB8Lxg.oyA_Ey920uWO4PeNOFFzjQzRh_w"


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).parent.glob("released/*.sql")), ids=lambda path: path.stem
)
def test_a_released_database_plays_on_from_the_middle_of_a_split(tmp_path, dump):
    server = Server(tmp_path)
    server.data_dir.mkdir()
    with closing(sqlite3.connect(server.database)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    with server:
        ann = Guest(server, CODE, Cookie=ANNS_COOKIE)
        assert ann.get().cards("Ann") == ["8S", "3S", "8H", "TH"]
        for command in ("double", "stand"):
            ann.do(command)
        page = ann.do("skip")
        assert (page.chips["Ann"], page.chips["Bo"]) == (103_000, 99_000)
        assert [line.text for line in page.select("#chat-lines p")] == ["Bo 안녕", "Bo Nice!"]
        assert "101,000" in page.select_one("#players").text  # Cy, who left.
        assert "ab" * 16 in ann.get(ann.path + "/rounds/1").text
