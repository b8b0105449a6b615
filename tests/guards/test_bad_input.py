"""Whatever is sent gets a refusal. The server fixture fails on any traceback in its log."""

import socket
from contextlib import suppress

import psutil
import pytest
import websocket
from hypothesis import given, settings
from hypothesis import strategies as st
from websocket import ABNF

from tests.support.guests import Guest, Line, table_of
from tests.support.server import Server
from tests.support.waiting import until
from web.rooms.actions import ACTIONS

FIELDS = (
    "name",
    "amount",
    "decision",
    "player",
    "to",
    "claim",
    "move",
    "reaction",
    "decks",
    "code",
)
# These need no field, so no field can make them bad.
NEED_NOTHING = {
    "leave",
    "delete",
    "sit-out",
    "sit-in",
    "pause",
    "resume",
    "new-game",
    "new-season",
    "next-bet",
    "unclaim",
    "add-bot",
    "here",
    "last-round",
    "add-twists",
    "cut",
}
NEED_FIELDS = sorted(set(ACTIONS) - NEED_NOTHING)

text = st.text(max_size=30) | st.sampled_from(["\ud800", "\x00", "9" * 5_000, "%(x)s", "{{7*7}}"])
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=3,
)
nonsense = st.text("?!\x00é-", max_size=20)
commands = st.sampled_from(NEED_FIELDS)


def forms(values):
    return st.fixed_dictionaries({"command": commands}, optional=dict.fromkeys(FIELDS, values))


def still_there(host):
    """What a refusal must leave as it was. Who is away may change by itself."""
    room = host.server.room(host.code)
    return room.table, room.options, room.people.host, room.chat, room.door


def test_any_payload_on_any_event_is_refused(server):
    (host,) = table_of(server, 1)
    line, before = host.connect(), still_there(host)
    events = st.sampled_from(["command", "command", "visible", "message", "update", "*", ""])

    @settings(max_examples=300)
    @given(
        events, st.lists(anything | forms(nonsense | st.lists(anything, max_size=1)), max_size=2)
    )
    def refused(event, payload):
        if len(str(payload)) < 12_000 and (event, payload) not in [
            ("visible", [0]),
            ("visible", [1]),
        ]:
            assert line.emit(event, *payload)["reason"] != "SERVER_FAULT"

    refused()
    assert still_there(host) == before


def test_any_form_is_refused(server):
    (host,) = table_of(server, 1)
    before = still_there(host)
    bare = {each: host.post(host.path, {"command": each}) for each in NEED_FIELDS}
    assert not [command for command, answer in bare.items() if answer.status < 400]

    @settings(max_examples=150)
    @given(forms(nonsense) | st.binary(max_size=40))
    def refused(form):
        for path in (host.path, host.path + "/continue/x"):
            assert 400 <= host.post(path, form).status < 500

    refused()
    assert still_there(host) == before


def test_any_greeting_is_refused(server):
    @settings(max_examples=40)
    @given(
        anything.filter(lambda hello: hello and isinstance(hello, dict | list))
        | st.fixed_dictionaries({"table": anything})
    )
    def refused(hello):
        line = Line(Guest(server), hello)
        assert line.refusal in ("BAD_REQUEST", "NO_SUCH_TABLE")
        line.close()

    refused()


@pytest.mark.parametrize(
    "packet",
    [
        "",
        "x",
        "4",
        "42",
        "42[",
        "42{}",
        "42[[1]]",
        "49",
        "451-[1]",
        "42" + "[" * 9_000,
        "4" + "[" * 9_000,
        b"\xff",
    ],
    ids=lambda packet: repr(packet[:9]),
)
def test_a_broken_packet_harms_nothing(server, packet):
    (host,) = table_of(server, 1)
    line = host.connect()
    line.socket.send(packet, opcode=2 if isinstance(packet, bytes) else 1)
    with suppress(OSError, websocket.WebSocketException):
        line.socket.settimeout(0.2)
        line.catch_up()
    assert host.connect().send("bet", amount=1_000) == {}


@pytest.mark.parametrize("event", ["connect", "disconnect"])
def test_an_event_cannot_pose_as_the_sockets_own(server, event):
    (host,), (other,) = table_of(server, 1), table_of(server, 1)
    line = host.connect()
    line.socket.send(f'42["{event}",{{"table":"{other.code}"}}]')
    assert line.send("bet", amount=1_000) == {}
    assert host.get().chips == {"Ann": 99_000}


def test_a_request_that_is_not_http_is_not_logged(server):
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(b"GET /t/ACDEFHJK34 junk HTTP/1.1\r\n\r\n")
        assert b"400" in raw.recv(100)
    assert "ACDEFHJK34" not in server.log


@pytest.mark.parametrize(
    "host",
    ["a..b", ".", "[", "[::1", "[zz]", "a:b", "a:99999", "a b", "x" * 70, "é\xff", "a/b", ""],
)
def test_a_malformed_host_gets_a_plain_refusal(server, host):
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(f"GET / HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n".encode())
        answer = raw.makefile("rb").read()
    assert (answer.split()[1], b"did not understand" in answer) == (b"400", True)


def test_a_websocket_takes_a_message_in_pieces_and_answers_pings(server):
    (host,) = table_of(server, 1)
    line, text = host.connect(), '42["command",{"command":"say","text":"안녕"}]'.encode()
    line.socket.send_frame(ABNF.create_frame(text[:-5], ABNF.OPCODE_TEXT, fin=0))
    line.socket.ping("still there?")
    line.socket.send_frame(ABNF.create_frame(text[-5:], ABNF.OPCODE_CONT))
    until(lambda: line.socket.recv_data(control_frame=True) == (ABNF.OPCODE_PONG, b"still there?"))
    assert "안녕" in str(line.catch_up())


def test_a_huge_message_is_refused_without_being_buffered(own_server):
    (host,) = table_of(own_server, 1)
    line, process = host.connect(), psutil.Process(own_server.process.pid)
    before = process.memory_info().rss
    with pytest.raises((OSError, websocket.WebSocketException)):
        line.socket.send("42" + "x" * 30_000_000)
    assert host.post(host.path, {"text": "x" * 100_000}).status == 413
    assert host.post("/socket.io/?EIO=4&sid=x", "x" * 100_000).status == 413
    assert process.memory_info().rss - before < 10_000_000


def test_a_client_that_stops_reading_is_dropped(own_server):
    ann, *friends = table_of(own_server, 7)
    deaf = ann.connect(sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)])
    sent = 0
    for friend in friends:
        line = friend.connect()
        while line.send("say", text="😀" * 190 + str(sent)) == {} and sent < 1_000:
            sent += 1
            line.updates.clear()
        line.close()
    with pytest.raises((OSError, websocket.WebSocketException)):
        deaf.catch_up()
    assert len(deaf.updates) < sent - 256


def test_a_socket_that_stops_answering_heartbeats_is_forgotten(tmp_path):
    constants = {"web.live.transport._PING_SECONDS": 1}
    with Server(tmp_path, metrics=True, constants=constants) as server:
        (ann,) = table_of(server, 1)
        line = ann.connect()
        assert "blackjack_sockets 1.0" in ann.get("/metrics").text
        until(lambda: "blackjack_sockets 0.0" in ann.get("/metrics").text, 25)
        line.close()
