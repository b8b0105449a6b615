from itertools import count

import pytest
from werkzeug import Request

from tests.support.guests import Guest, table_of
from tests.support.server import Server
from web.config.settings import Settings
from web.http.guards.origins import sender
from web.runtime import limits


def allowed_until(refused, most=2_000):
    return next(number for number in range(most) if refused())


def test_commands_are_limited_for_each_player(server):
    ann, bo = table_of(server, 2)
    line = ann.connect()
    allowed = allowed_until(lambda: line.send("hit")["reason"] == "TOO_FAST")
    assert allowed >= limits.COMMANDS.most
    assert ann.send("bet", amount=1_000).status == 429
    bo.do("bet", amount=1_000)


def test_watchers_cannot_crowd_a_player_out(server):
    (ann,) = table_of(server, 1)
    lines = [Guest(server, ann.code).connect() for _ in range(limits.SCREENS_PER_TABLE + 1)]
    assert [line.refusal for line in lines[-2:]] == [None, "TOO_MANY_SCREENS"]
    lines += [ann.connect() for _ in range(limits.SCREENS_PER_PLAYER + 1)]
    assert [line.refusal for line in lines[-2:]] == [None, "TOO_MANY_SCREENS"]


def test_new_tables_are_limited_for_each_address(own_server):
    guest = Guest(own_server)

    def refused():
        return guest.post("/", {"name": "Ann"}, allow_redirects=False).status == 429

    assert allowed_until(refused) == limits.NEW_TABLES.most


def test_guessing_codes_shuts_out_strangers_whatever_address_they_claim(own_server):
    (ann,) = table_of(own_server, 1)
    numbers = count()

    def refused():
        claimed = {"X-Forwarded-For": f"192.0.2.{next(numbers) % 250}"}
        return Guest(own_server, "AAAAAAAAAA", **claimed).get().status == 429

    assert allowed_until(refused) == limits.WRONG_CODES.most
    stranger = Guest(own_server, ann.code)
    assert (stranger.get().status, stranger.connect().refusal) == (429, "TOO_MANY_WRONG_CODES")
    assert ann.get().status == 200


def test_a_named_proxy_is_believed_about_the_last_hop_only(tmp_path):
    with Server(tmp_path, trusted_proxies=["127.0.0.1"]) as server:

        def guess(forwarded):
            return Guest(server, "AAAAAAAAAA", **{"X-Forwarded-For": forwarded}).get().status

        allowed_until(lambda: guess("192.0.2.1") == 429)
        assert (guess("192.0.2.2, 192.0.2.1"), guess("192.0.2.1, 192.0.2.2")) == (429, 404)


@pytest.mark.parametrize(
    ("remote", "counted"),
    [
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::5", "2001:db8::/64"),
        ("192.0.2.1", "192.0.2.1"),
    ],
)
def test_a_sender_is_an_ipv4_address_or_an_ipv6_subscriber(tmp_path, remote, counted):
    assert sender(Request({"REMOTE_ADDR": remote}), Settings(tmp_path)) == counted


def test_the_records_pages_have_a_limit(own_server):
    (ann,) = table_of(own_server, 1)
    address = ann.get(ann.path + "/ledger.csv").url
    statuses = [ann.http.head(address).status_code for _ in range(limits.RECORD.most)]
    assert (set(statuses[:-1]), statuses[-1], ann.get().status) == ({200}, 429, 200)
