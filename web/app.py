"""Wires the app together."""

import mimetypes
import time

from flask import Flask
from flask_compress import Compress
from limits.storage import MemoryStorage

from blackjack_core import Shoe
from web import assets, pages, rendering
from web.guards.gate import Gate
from web.guards.limits import MESSAGE_BYTES, Limits
from web.live import sockets
from web.live.broadcast import Broadcast
from web.live.roll_call import RollCall
from web.live.screens import Screens
from web.live.transport import create_socketio
from web.rooms.manager import Clock, RoomManager
from web.rooms.presence import Presence
from web.rooms.request import Shuffler
from web.services import Services
from web.settings import Settings
from web.store.database import open_database, signing_key
from web.store.history import History
from web.store.rooms import RoomStore


def create_app(
    settings: Settings, shuffler: Shuffler = Shoe.shuffled, clock: Clock = time.time
) -> Flask:
    """Tests stack the deck and move the clock here. Nothing in a request can."""
    app = _flask_app()
    engine = open_database(settings.data_dir)
    manager = RoomManager(RoomStore(engine), shuffler, clock)
    screens, limits = Screens(), Limits(MemoryStorage())
    roll_call = RollCall(manager, screens, Presence())
    socketio = create_socketio(app)

    def emit(event: str, data: object, sid: str) -> None:
        socketio.emit(event, data, to=sid)

    manager.listeners += [Broadcast(screens, app.jinja_env, emit, clock).announce, roll_call.follow]
    app.extensions["blackjack"] = Services(
        settings, signing_key(engine), manager, History(engine), screens, roll_call, limits
    )
    sockets.listen(socketio)
    pages.register(app)
    app.wsgi_app = Gate(app.wsgi_app, settings, limits)  # type: ignore[method-assign]
    return app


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
    rendering.set_up(app.jinja_env)
    return app
