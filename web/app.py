"""Wires the app together."""

import hashlib
import mimetypes
import time
from functools import partial
from typing import TYPE_CHECKING

from flask import Flask
from flask_compress import Compress
from sqlalchemy import Engine

from blackjack_core import Shoe
from web.config import assets
from web.config.settings import Settings
from web.http import pages
from web.http.guards.gate import Gate
from web.live import sockets
from web.live.broadcast import Broadcast
from web.live.catch_up import CatchUp
from web.live.screens import Screens
from web.live.transport import create_socketio, sender
from web.rooms.request import Shuffler
from web.runtime.limits import MESSAGE_BYTES, Limits
from web.runtime.manager import Clock, RoomManager
from web.runtime.presence import LocalPresence
from web.runtime.roll_call import RollCall
from web.services import Chore, Services
from web.store.database import open_postgresql, open_sqlite, signing_key
from web.store.history import History
from web.store.locks import serve_alone, serve_together
from web.store.rooms import RoomStore
from web.views import rendering

if TYPE_CHECKING:
    from web.runtime.bus import Link


def create_app(
    settings: Settings, shuffler: Shuffler = Shoe.shuffled, clock: Clock = time.time
) -> Flask:
    """Tests stack the deck and move the clock here. Nothing in a request can."""
    app = _flask_app()
    socketio = create_socketio(app)
    engine, link, lock = _open(settings)
    manager, screens = RoomManager(RoomStore(engine), shuffler, clock), Screens()
    limits = Limits(link)
    roll_call = RollCall(manager, screens, link or LocalPresence())
    catch_up = CatchUp(manager, screens)

    manager.listeners += [
        Broadcast(screens, app.jinja_env, sender(socketio), clock).announce,
        roll_call.follow,
    ]
    chores = [Chore(manager.sweep, 0.1), Chore(roll_call.call, 1), Chore(catch_up.all_tables, 1)]
    if link:
        manager.relay = link.publish
        chores.append(Chore(partial(link.listen, catch_up.table), 0.25))

    app.extensions["blackjack"] = Services(
        settings,
        signing_key(engine),
        manager,
        History(engine),
        screens,
        roll_call,
        limits,
        chores,
        lock,
    )
    sockets.listen(socketio)
    pages.register(app)
    app.wsgi_app = Gate(app.wsgi_app, settings, limits)  # type: ignore[method-assign]
    return app


def _open(settings: Settings) -> tuple[Engine, "Link | None", object]:
    if settings.database is None:
        return (
            open_sqlite(settings.data_dir, settings.secret_key),
            None,
            serve_alone(settings.data_dir),
        )
    engine, link = open_postgresql(settings.database, settings.secret_key), None
    if settings.redis:
        from web.runtime.bus import Link  # Only the cluster extra has its library.

        link = Link(settings.redis, hashlib.sha256(signing_key(engine).encode()).hexdigest()[:8])
    return engine, link, serve_together(engine, link)


def _flask_app() -> Flask:
    app = Flask(
        __name__,
        template_folder=assets.TEMPLATES,
        static_folder=assets.STATIC,
        static_url_path=f"/static/{assets.fingerprint()}",
    )
    # Windows' registry can call scripts plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app.config.update(MAX_CONTENT_LENGTH=MESSAGE_BYTES, COMPRESS_ALGORITHM_STREAMING=["br", "gzip"])
    Compress(app)
    app.jinja_environment = rendering.Templates  # type: ignore[assignment]
    return app
