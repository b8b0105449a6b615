"""The least that a move could cost: one durable commit, 4 KB to seven sockets, and an ack.

It is stock Flask-SocketIO, with the table's heartbeat. Its clients ask for no compression, which
would make it dearer.
"""
# ruff: noqa: E402

from web.__main__ import prepare_process

prepare_process()

import gc
import secrets
import sqlite3
import sys

from flask import Flask, request
from flask_socketio import SocketIO, join_room

from web import server

app = Flask(__name__)
socketio = SocketIO(
    app, async_mode="gevent", async_handlers=False, ping_interval=10, ping_timeout=5
)
database = sqlite3.connect(sys.argv[1])
database.executescript("""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE rooms (code TEXT PRIMARY KEY, snapshot TEXT);
""")
tables = {}


@socketio.on("connect")
def connect(auth):
    tables[request.sid] = auth["table"]
    join_room(auth["table"])
    socketio.emit("update", "", to=request.sid)


@socketio.on("command")
def command(_fields):
    code, state = tables[request.sid], secrets.token_hex(16) * 128
    with database:
        database.execute("REPLACE INTO rooms VALUES (?, ?)", (code, state))
    socketio.emit("update", state, to=code)
    return {}


gc.freeze()  # Long collections would make the floor's slowest moves easy to beat.
gc.set_threshold(700, 10, 2**30)
listener = server.listen("127.0.0.1", int(sys.argv[2]))
server.serve_until_stopped(app, listener, ready=lambda: print("Ctrl-C stops it", flush=True))
