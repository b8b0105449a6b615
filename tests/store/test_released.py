"""What a release stored must open in every later one. Never edit a file in `released/`: add one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace
from sqlalchemy import MetaData, create_engine, insert, make_url, select

from blackjack_core import CASINO, PARTY, Name, Record, Shoe
from tests.support.guests import Guest
from tests.support.server import Server
from tests.support.waiting import until
from web.config.settings import SetupError
from web.history.recording import record
from web.history.replay import replay
from web.store.locks import lock_sqlite
from web.store.migrations.format_1.games import first_rounds
from web.store.opening import FILE_NAME, open_postgresql, open_sqlite
from web.store.rooms import RoomStore

RELEASED = Path(__file__).parent / "released"
# The tables in 0002-three-tables.sql, at each of which Ann has this cookie.
THREE_GAMES, MID_ROUND, EMPTIED = "CAMEA3X4K7", "MDRNDA3X4K", "EMPTYA3X4K"
ANN = "blackjack-iG0QEt=ann.j4ChcmD9WX6Ajlt3LQk1vkeJcOg"


def restore(dump, data_dir, *changes):
    data_dir.mkdir(exist_ok=True)
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection:
        connection.executescript(
            ";".join([(RELEASED / dump).read_text(encoding="utf-8"), *changes])
        )


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("released"))
    restore("0002-three-tables.sql", server.data_dir)
    with server:
        yield server


def test_a_released_database_plays_on_from_the_middle_of_a_split(tmp_path):
    server = Server(tmp_path)
    restore("0002.sql", server.data_dir)
    with server:
        cookie = "blackjack-ehGlJm=UknYbZo7NJMsC4u9eB8Lxg.oyA_Ey920uWO4PeNOFFzjQzRh_w"
        ann = Guest(server, "EN7JTC4X4K", Cookie=cookie)
        assert ann.get().cards("Ann") == ["8S", "3S", "8H", "TH"]
        for command in ("double", "stand"):
            ann.do(command)
        page = ann.skip()
        assert (page.chips["Ann"], page.chips["Bo"]) == (103_000, 99_000)
        assert [line.text for line in page.select("#chat-lines p")] == ["Bo 안녕", "Bo Nice!"]
        assert "101,000" in page.select_one("#players").text  # Cy, who left.
        assert "ab" * 16 in ann.get(ann.path + "/rounds/1").text


def test_a_stored_match_plays_on_from_the_middle_of_a_split(tmp_path):
    server = Server(tmp_path)
    restore("0003.sql", server.data_dir)
    with server:
        cookie = "blackjack-w3lO5c=dnVi_94YiATxTiP1KaqM-w.0z6P9u__AEh4Xue-f7sSHBDyMp8"
        ann = Guest(server, "WFWEAW7KNK", Cookie=cookie)
        page = ann.get()
        assert page.chips == {"Ann": 99_000, "Bo": 92_000, "Cy": 95_000}
        assert page.cards("Bo") == ["8S", "3S", "8H", "2S"]
        assert page.select("#chat-lines p")[0].text.split() == ["Bo", "hello"]
        assert len({face["data-emoji"] for face in page.select(".seat .avatar")}) == 3
        assert ann.do("stand").in_turn == ["Bo", "Cy"]
        assert "cd" * 16 in ann.get(ann.path + "/rounds/1").text
        assert server.room(ann.code).table.rules == replace(PARTY, match_rounds=5, twists=False)


def test_a_stored_casino_table_keeps_its_rules_and_has_its_mistakes_named(tmp_path):
    server = Server(tmp_path)
    restore("0004.sql", server.data_dir)
    with server:
        cookie = "blackjack-lt4HgC=fm9AV80_0FGhDCmcAoE9mQ.hrg4eKtzcE3vX_wQConQMYV2o2E"
        ann = Guest(server, "XDAX9JA9NR", Cookie=cookie)
        assert ann.get().chips == {"Ann": 96_000, "Bo": 99_000}
        for command in ("split", "stand", "stand", "stand"):
            ann.do(command)
        page = ann.skip()
        assert (page.phase, page.select(".tray, .side-circle")) == ("betting", [])
        table = server.room(ann.code).table
        assert table.rules == replace(CASINO, lasting_shoe=False, side_bets=frozenset())
        until(lambda: "being graded" not in ann.get(ann.path + "/recap").text, 60)
        mistakes = ann.get(ann.path + "/recap").select_one("#my-mistakes").text
        assert "11 against 6" in mistakes
        assert server.sql("SELECT code FROM pairings") == [("DAYJTT",)]


def test_a_stored_round_with_a_mistake_is_graded_again_by_the_chart(tmp_path):
    server = Server(tmp_path)
    restore("0005.sql", server.data_dir, "UPDATE results SET cost = 999")
    with server:
        cookie = "blackjack-jxDSdo=sPbX9y1b7mvQpdcLw3pqag.62lOtesBvHomHEkljX063G0H9Ng"
        ann = Guest(server, "4DF7XFTWXY", Cookie=cookie)
        until(lambda: "being graded" not in ann.get(ann.path + "/recap").text, 60)
        recap = ann.get(ann.path + "/recap")
        (mistake,) = recap.select("#my-mistakes .mistake")
        assert "Your move: Stand. The chart: Split." in mistake.text
        assert ("−70" in mistake.text, "Mistakes−70" in recap.text) == (True, True)


def test_a_stored_shoe_side_bets_and_leaver_are_whole_after_the_next_change(tmp_path):
    server = Server(tmp_path)
    restore("0005.sql", server.data_dir)
    with server:
        cookie = "blackjack-jxDSdo=sPbX9y1b7mvQpdcLw3pqag.62lOtesBvHomHEkljX063G0H9Ng"
        ann = Guest(server, "4DF7XFTWXY", Cookie=cookie)
        page = ann.get()
        assert page.chips == {"Ann": 99_100, "Cy": 103_500}
        assert page.select_one("[data-discarded]")["data-discarded"] == "8"
        assert ann.do("stand").in_turn == ["Cy"]
        server.restart()
        cookie = "blackjack-jxDSdo=mS2S6zicMGcJswwpThFQng.HYOgiwQXtQE356VGF4UlQS6x3vA"
        page = Guest(server, ann.code, Cookie=cookie).do("sit", name="Bo")
        assert list(page.chips.items()) == [("Ann", 99_100), ("Bo", 98_800), ("Cy", 103_500)]


def test_a_stored_roster_a_lookalike_and_insured_rounds_are_whole(tmp_path):
    server = Server(tmp_path)
    restore("0006.sql", server.data_dir)
    with server:
        cookie = "blackjack-5QLMLk=cs-rzG27TTPDQoFQoT_3AQ.g3ejONJdh8oFIAmb8CxJBI39njU"
        ann = Guest(server, "TF7NRW3NAC", Cookie=cookie)
        page = ann.get()
        assert page.chips == {"Ann": 91_000, "Cy": 92_000, "Аnn": 93_000}
        assert page.select_one("[data-name=Ann] .avatar")["data-colour"] == "white"
        ann.do("stand")
        server.restart()
        cookie = "blackjack-5QLMLk=LeLmmO3aBLy0dwXjuy3z6w.9vmVuDoiHWX-9OTfBUDckUtau9c"
        page = Guest(server, ann.code, Cookie=cookie).do("sit", name="Bo")
        assert list(page.chips) == ["Ann", "Bo", "Cy", "Аnn"]
        assert page.chips["Bo"] == 100_000
        stakes = server.sql("SELECT number, name, stake FROM results WHERE stake % 3000 = 1500")
        assert stakes == [(1, "Ann", 1_500)]
        assert '"Bo",1,3000,0,0' in ann.get(ann.path + "/ledger.csv").text
        company = server.room(ann.code).people[Name("Cy")].played_with
        assert sorted(map(str, company)) == ["Ann", "Bo"]


def test_tvs_that_were_paired_or_waiting_with_no_language_still_reach_their_table(tmp_path):
    server = Server(tmp_path)
    restore("0008.sql", server.data_dir, f"UPDATE pairings SET expires_at = {server.now + 600}")
    with server:
        cookie = "blackjack-c1rKwa=wmAneEpHT6bLT7ZDxbF5hQ.UUySvjYsV7KSLAjfwMOht3E_9SQ"
        ann = Guest(server, "7JAP4H7HW7", Cookie=cookie, **{"Accept-Language": "ko"})
        assert ann.post(ann.path + "/pair", {"tv": "T4N-R79"}).status == 200
        secrets = {
            "7a8924c1a58fc198c8401ac7477ba77b": "en",
            "0b8e6041a2a3fecdd1c922cf23a1dc90": "ko",
        }
        for secret, language in secrets.items():
            page = Guest(server).get(f"/tv/wait/{secret}")
            assert (page.cards("Bo"), page.html["lang"]) == (["9S", "9H"], language)


def test_a_round_in_play_gets_the_events_that_the_engine_would_have_given(upgraded):
    ann = Guest(upgraded, MID_ROUND, Cookie=ANN)
    page = ann.get()
    assert (page.in_turn, page.select_one(".clock")["data-seconds"]) == (["Di"], "30")
    ann.skip()
    room = upgraded.room(MID_ROUND)
    file = record(room.table.round, room.shuffles.on_the_felt, game=1)
    assert [f"{step.player} {step.move}" for step in file.moves] == [
        *("Bo insure", "Cy leave", "Ann skip", "Di skip"),
        *("Ann split", "Ann double", "Ann skip", "Bo skip", "Di hit", "Di skip"),
    ]
    assert replay(file, Shoe(room.table.round.shoe.order))[-1] == room.table.round


def test_earlier_games_are_told_apart_again_and_keep_their_rounds(upgraded):
    ann = Guest(upgraded, THREE_GAMES, Cookie=ANN)
    games = ann.get(ann.path + "/recap").select(".games a")
    assert [game.select("span")[1].text for game in games] == ["1 round", "2 rounds", "2 rounds"]
    assert all("or earlier" in game.text for game in games)
    standings = [" ".join(row.text.split()) for row in ann.get(games[2]["href"]).select(".player")]
    assert standings == ["1 Bo 102,000 +2,000", "2 Ann 1 rebuy 101,000 −99,000", "Dealer +97,000"]
    assert "Reigning champion: 철수" in ann.get(ann.path + "/season").text
    ((stored,),) = upgraded.sql("SELECT record FROM rounds WHERE number = 2")
    assert json.loads(ann.get(ann.path + "/rounds/2.json").text) == json.loads(stored)
    assert [move.text.split() for move in ann.get(ann.path + "/rounds/2").select(".moves li")] == [
        ["Ann", "Skipped"],
        ["Bo", "Stand"],
    ]
    for game in games:
        until(lambda game=game: "being graded" not in ann.get(game["href"]).text, 60)
    assert not upgraded.sql("SELECT 1 FROM results WHERE cost IS NULL AND code = ?", THREE_GAMES)


def test_the_felt_a_removal_and_a_request_are_as_they_were_left(upgraded):
    page = Guest(upgraded, THREE_GAMES, Cookie=ANN).get()
    assert page.select_one("[data-name=Ann] [data-hand]")["data-profit"] == "7500"
    assert upgraded.room(THREE_GAMES).table.seats[Name("Ann")].record == Record().after(7_500, 1)
    assert page.form_of("let-back") == {"player": "Bo"}
    assert [each.name.text for each in upgraded.room(THREE_GAMES).door.requests] == ["철수"]


def test_a_table_that_was_emptied_belongs_to_whoever_made_it(upgraded):
    page = Guest(upgraded, EMPTIED).do("sit", name="Eve")
    assert ("delete" in page.commands, page.select("#chat-lines p")) == (False, [])
    ann = Guest(upgraded, EMPTIED, Cookie=ANN)
    assert ann.path in str(ann.get("/"))
    page = ann.do("sit", name="Ann")
    assert ("delete" in page.commands, page.chips["Ann"]) == (True, 22)


def test_a_damaged_room_or_round_holds_up_no_upgrade_and_is_left_as_it_is(tmp_path):
    restore(
        "0002-three-tables.sql",
        tmp_path,
        f"UPDATE rooms SET snapshot = '{{' WHERE code = '{EMPTIED}'",
        "UPDATE rounds SET record = '[]' WHERE number = 5",
        "UPDATE rooms SET snapshot = replace(snapshot, '\"Di\"', '\"Bartholomew\"')",
    )
    database = open_sqlite(tmp_path)
    store = RoomStore(database)
    assert store.load(THREE_GAMES).table.chips_of(Name("Ann")) == 107_500
    assert store.load(MID_ROUND).table.waiting_for[0].text == "Bartholomew"
    with database.reading() as connection:
        assert "{" in connection.exec_driver_sql("SELECT snapshot FROM rooms").scalars()


def test_a_change_of_starting_chips_is_not_taken_for_rebuys(tmp_path):
    lowered = "replace(snapshot, '\"starting_chips\":100000', '\"starting_chips\":10000')"
    restore("0002-three-tables.sql", tmp_path, f"UPDATE rooms SET snapshot = {lowered}")
    table = RoomStore(open_sqlite(tmp_path)).load(THREE_GAMES).table
    assert (table.rules.stakes.starting_chips, {seat.rebuys for seat in table.seats}) == (
        10_000,
        {0},
    )


def test_no_database_is_upgraded_under_a_server_that_is_using_it(tmp_path):
    restore("0002.sql", tmp_path)
    with closing(lock_sqlite(tmp_path)), pytest.raises(SetupError, match="Stop it first"):
        open_sqlite(tmp_path)


def test_postgresql_is_upgraded_to_the_same_rooms(tmp_path, postgresql):
    restore("0002-three-tables.sql", tmp_path)
    url, released = postgresql.new_database(), MetaData()
    source = create_engine(f"sqlite:///{tmp_path / FILE_NAME}")
    target = create_engine(make_url(url).set(drivername="postgresql+psycopg"))
    released.reflect(source)
    with source.connect() as reading, target.begin() as writing:
        for table in released.sorted_tables:
            for column in table.columns:
                column.type = column.type.as_generic()
            table.create(writing)
            writing.execute(
                insert(table), list(map(dict, reading.execute(select(table)).mappings()))
            )
    target.dispose()
    with closing(open_postgresql(url)) as there, closing(open_sqlite(tmp_path)) as here:
        for code in (THREE_GAMES, MID_ROUND, EMPTIED):
            theirs, ours = RoomStore(there).load(code), RoomStore(here).load(code)
            assert (theirs.table, theirs.people, theirs.door) == (
                ours.table,
                ours.people,
                ours.door,
            )


@pytest.mark.parametrize(
    ("story", "firsts"),
    [
        ("Ann 100 90, Ann 90 80", [1]),
        ("Ann 100 90, Ann 100 80, Ann 100 100, Ann 100 110", [1, 2, 3]),
        ("Ann 100 0, Ann 100 5, Ann 105 95", [1]),
        ("Ann 100 0 Bo 100 110, Ann 100 90 Bo 100 90", [1, 2]),
        ("Ann 100 90, Bo 100 110, Bo 110 120 Ann 100 90", [1, 2]),
        ("Ann 100 90, Bo 100 110, Ann 100 90, Bo 100 90", [1, 3]),
    ],
)
def test_a_new_game_is_told_from_a_rebuy(story, firsts):
    """Each round is each player's name, their chips before it and their chips after."""

    def players(words):
        triples = zip(words[::3], map(int, words[1::3]), map(int, words[2::3]), strict=True)
        return [dict(zip(("name", "chips", "chips_after"), each, strict=True)) for each in triples]

    rules = {"minimum": 10, "starting_chips": 100}
    rounds = [
        {"round": number, "rules": rules, "players": players(round_.split())}
        for number, round_ in enumerate(story.split(","), 1)
    ]
    assert first_rounds(rounds, current=9) == [*firsts, 9]
