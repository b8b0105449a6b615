import pytest

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.waiting import until

TWO_HANDS = deck("T 7", "T 9", dealer="T 8")
HOST_ONLY = (
    "remove",
    "hand-over",
    "clock",
    "auto-deal",
    "lock",
    "rules",
    "new-game",
    "delete",
    "hints",
    "add-bot",
)


@pytest.fixture
def stand_in(server, night):
    """Ann is the host and has gone. Bo, whose socket is open, stands in."""
    ann, bo, cy = table_of(server, 3)
    line = bo.connect()
    night.until_away(ann, "Ann")
    assert server.room(ann.code).stand_in is None
    server.advance(25)
    until(lambda: server.room(ann.code).stand_in)
    yield ann, bo, cy
    line.close()


def test_a_stand_in_runs_the_game_and_nothing_more(server, stand_in):
    _ann, bo, cy = stand_in
    assert bo.get().select_one("[data-name=Ann]").has_attr("data-away")
    deal([bo, cy], TWO_HANDS)
    for command in ("pause", "resume", "skip"):
        bo.do(command)
    for command in HOST_ONLY:
        assert bo.send(command, player="Cy", to="off").problem == "Only the host can do that."
    assert not bo.get().commands & set(HOST_ONLY)


def test_a_stand_in_can_approve_a_claim_on_a_guests_seat_but_not_on_the_hosts(server, stand_in):
    ann, bo, _cy = stand_in
    for name in ("Ann", "Cy"):
        Guest(server, ann.code).do("claim", name=name)
    on_host, on_guest = server.room(ann.code).claims
    assert "Only the host" in bo.send("approve", claim=on_host.number).problem
    bo.do("approve", claim=on_guest.number)


def test_the_host_has_the_role_back_on_returning(stand_in):
    ann, bo, _cy = stand_in
    assert "delete" in ann.get().commands
    assert "Only the host" in bo.send("pause").problem


def test_a_page_behind_another_app_counts_as_away(server, night):
    ann, _bo = table_of(server, 2)
    line = ann.connect()
    line.emit("visible", False)
    night.until_away(ann, "Ann")
    ann.connect(hello={"table": ann.code, "visible": False}).catch_up()
    assert server.room(ann.code).host not in server.room(ann.code).present
    line.emit("visible", True)
    until(lambda: server.room(ann.code).host in server.room(ann.code).present)


@pytest.mark.parametrize("command", ["leave", "hand-over"])
def test_the_whole_role_can_pass_on(server, command):
    ann, bo = table_of(server, 2)
    ann.do(command, player="Bo")
    assert set(HOST_ONLY) - {"remove", "hand-over"} <= bo.get().commands
    assert not ann.get().commands & set(HOST_ONLY)


def test_a_table_that_everyone_left_is_not_left_locked_or_hostless(server):
    (ann,) = table_of(server, 1)
    ann.do("lock", to="on")
    ann.do("leave")
    assert "delete" in Guest(server, ann.code).do("sit", name="Bo").commands


def test_a_removed_players_hand_is_settled_and_a_lock_keeps_them_out(server):
    ann, bo = guests = table_of(server, 2)
    deal(guests, TWO_HANDS)
    ann.do("remove", player="Bo")
    ann.do("lock", to="on")
    assert "Bo (left) +1,000" in ann.do("stand").select_one("[data-dealer]").text
    assert "removed you" in bo.get().select_one("#controls").text
    assert "locked" in bo.send("sit", name="Bo").problem
    ann.do("lock", to="off")
    assert bo.do("sit", name="Bo").chips["Bo"] == 101_000


def test_a_new_game_gives_fresh_chips(server):
    ann, _bo = guests = table_of(server, 2)
    deal(guests, TWO_HANDS)
    ann.do("stand")
    ann.do("skip")
    assert ann.do("new-game").chips == {"Ann": 100_000, "Bo": 100_000}


def test_deleting_the_table_closes_every_screen_and_leaves_nothing(server):
    ann, bo = table_of(server, 2)
    line = bo.connect()
    ann.do("delete")
    line.catch_up()
    assert line.events[-1] == "closed"
    assert bo.get().status == 404
    assert server.sql("SELECT * FROM seats WHERE code = ?", ann.code) == []
