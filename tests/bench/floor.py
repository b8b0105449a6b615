"""The least that a move could cost: one durable commit, 4 KB to seven sockets, and an ack."""
# ruff: noqa: E402

from web.__main__ import prepare_process

prepare_process()

import secrets
import sqlite3
import sys

import gevent
from flask import Flask, request
from flask_socketio import join_room

from web import server
from web.live.transport import create_socketio, drop_silent_sockets
from web.runtime.jobs import Job

app = Flask(__name__)
socketio = create_socketio(app)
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


gevent.spawn(Job(lambda: drop_silent_sockets(socketio), pause_seconds=1).repeat)
listener = server.listen("127.0.0.1", int(sys.argv[2]))
server.serve_until_stopped(app, listener, ready=lambda: print("Ctrl-C stops it", flush=True))
