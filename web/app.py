"""Wires the app together. Each part is handed what it needs here, and looks nothing up."""

import hashlib
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import SystemRandom
from typing import TYPE_CHECKING

from flask import Flask
from flask_compress import Compress

from blackjack_core import Refusal, Shoe
from web.config import assets
from web.config.settings import Settings
from web.http.addresses import Addresses
from web.http.guards.admission import Admission
from web.http.guards.cookies import Cookies
from web.http.guards.gate import Gate
from web.http.pages.advice import AdvicePages
from web.http.pages.boards import BoardPages
from web.http.pages.daily import DailyPages
from web.http.pages.devices import DevicePages
from web.http.pages.home import HomePage
from web.http.pages.home_screen import HomeScreen
from web.http.pages.lessons import LessonPages
from web.http.pages.operations import OperationsPages
from web.http.pages.pairing import PairingPages
from web.http.pages.practice import PracticePages
from web.http.pages.recap import RecapPages
from web.http.pages.record_links import RecordLinks
from web.http.pages.results import ResultPages
from web.http.pages.rounds import RoundPages
from web.http.pages.seasons import SeasonPages
from web.http.pages.site import Site
from web.http.pages.table import TablePages
from web.http.pages.watching import Watching
from web.http.prefix import UnderPrefix
from web.http.seat_links import SeatLinks
from web.http.static_files import send_static
from web.live.broadcast import Broadcast
from web.live.catch_up import CatchUp
from web.live.outages import CHECK_SECONDS, Outages
from web.live.screens import Screens
from web.live.sockets import Sockets
from web.live.transport import PASS_SECONDS, create_socketio, keep_heartbeats, sender
from web.rooms.outside import Outside, Shuffler
from web.runtime import coach, metrics
from web.runtime.daily import PREPARE_EVERY_SECONDS, prepare_hands
from web.runtime.garbage import Collector
from web.runtime.grader import Grader
from web.runtime.jobs import Job
from web.runtime.limits import MESSAGE_BYTES, Limits
from web.runtime.manager import Clock, RoomManager
from web.runtime.presence import LocalPresence
from web.runtime.roll_call import RollCall
from web.runtime.timekeeper import Timekeeper
from web.runtime.worker import Worker
from web.store.boards import BoardStore
from web.store.daily import DailyStore
from web.store.database import Database
from web.store.grades import GradeStore
from web.store.history import History
from web.store.locks import ServingLock, lock_postgresql, lock_sqlite
from web.store.opening import open_postgresql, open_sqlite
from web.store.pairings import Pairings
from web.store.rooms import RoomStore
from web.views import rendering

if TYPE_CHECKING:
    from web.runtime.bus import RedisBus


@dataclass(frozen=True)
class App:
    """The pages and sockets, and what the server must start and stop around them."""

    flask: Flask
    jobs: list[Job]
    database: Database
    lock: ServingLock
    timekeeper: Timekeeper
    grader: Grader
    workers: tuple[Worker, ...]
    addresses: Addresses
    broadcast: Broadcast
    collector: Collector

    def move_to(self, tunnel_url: str | None) -> None:
        """Invitations on open pages, and the links of `blackjack tables`, follow the address."""
        self.addresses.tunnel_url = tunnel_url
        with suppress(Refusal):  # The log says why. Players are told when they try a move.
            self.database.set_address(self.addresses.best_url())
        self.broadcast.reload_every_page()


def create_app(
    settings: Settings, shuffler: Shuffler = Shoe.shuffled, clock: Clock = time.time
) -> App:
    """Tests stack the deck and move the clock here. Nothing in a request can."""
    flask = _flask_app()
    socketio = create_socketio(flask)
    database, bus, lock = _open(settings)
    store, history, key = RoomStore(database), History(database), database.signing_key()

    manager = RoomManager(store, Outside(SystemRandom(), shuffler, coach.best_move), clock)
    screens, limits = Screens(), Limits(bus)
    roll_call = RollCall(manager, screens.looking, bus or LocalPresence(), settings.share)
    broadcast = Broadcast(screens, flask.jinja_env, sender(socketio), clock, history.games)
    worker, painter = Worker(), Worker()  # A picture must not wait for long sums.
    grader = Grader(GradeStore(database), worker)
    manager.listeners += [broadcast.announce, roll_call.follow, grader.follow]
    if settings.metrics:
        manager.measure = metrics.measure_move
        metrics.tables.set_function(lambda: len(screens.codes))
        metrics.sockets.set_function(lambda: len(screens.by_sid))

    cookies, addresses = Cookies(key, settings), Addresses(settings)
    admission = Admission(cookies, limits, settings, store)
    Sockets(admission, cookies, limits, manager, roll_call, screens, socketio).listen()
    watching = Watching(cookies, history, addresses, store, limits)
    record = watching.blueprint()
    RecapPages(history, grader, watching).add_to(record)
    ResultPages(history, painter, watching).add_to(record)
    RoundPages(history, grader.store, watching).add_to(record)
    SeasonPages(manager, watching).add_to(record)
    daily = DailyStore(database)
    boards = BoardPages(admission, cookies, limits, settings, manager, BoardStore(database), daily)
    blueprints = [
        HomePage(admission, cookies, limits, manager, addresses).blueprint(),
        TablePages(admission, cookies, limits, manager, roll_call, addresses, history).blueprint(),
        AdvicePages(admission, cookies, limits, settings, coach.WholeGames(worker)).blueprint(),
        LessonPages(admission, cookies, limits, settings).blueprint(),
        PracticePages(admission, cookies, limits, settings, manager, grader, daily).blueprint(),
        DailyPages(cookies, limits, settings, addresses, manager, daily, boards).blueprint(),
        DevicePages(admission, cookies, SeatLinks(key), manager, addresses).blueprint(),
        PairingPages(
            admission, cookies, limits, manager, Pairings(database), addresses
        ).blueprint(),
        boards.blueprint(),
        record,
        RecordLinks(admission, history).blueprint(),
    ]
    Site(cookies, settings).register(flask, blueprints)
    flask.register_blueprint(OperationsPages(database, settings).blueprint())
    flask.register_blueprint(HomeScreen(admission, painter).blueprint())
    gate = Gate(flask.wsgi_app, settings, limits)
    flask.wsgi_app = UnderPrefix(gate, settings)  # type: ignore[method-assign]

    timekeeper, catch_up = Timekeeper(manager), CatchUp(manager, screens)
    collector = Collector(lambda: len(screens.by_sid))
    manager.listeners += [timekeeper.follow, collector.collect_young]
    jobs = [
        Job(timekeeper.sweep_and_sleep, pause_seconds=0.01),
        Job(collector.collect_if_grown, pause_seconds=5),
        Job(lambda: store.forget_all_but(screens.codes), pause_seconds=2),
        Job(timekeeper.follow_clock_set_back, pause_seconds=1),
        Job(database.settle_if_quiet, pause_seconds=1),
        Job(roll_call.call, pause_seconds=1),
        Job(Outages(roll_call, screens, socketio, clock).check, pause_seconds=CHECK_SECONDS),
        Job(catch_up.all_tables, pause_seconds=1),
        Job(partial(prepare_hands, clock), pause_seconds=PREPARE_EVERY_SECONDS),
        Job(partial(keep_heartbeats, socketio), pause_seconds=PASS_SECONDS),
    ]
    if bus:
        manager.relay = bus.publish
        jobs.append(Job(partial(bus.listen, catch_up.table), pause_seconds=0.25))
    workers = worker, painter
    return App(
        flask, jobs, database, lock, timekeeper, grader, workers, addresses, broadcast, collector
    )


def _open(settings: Settings) -> tuple[Database, "RedisBus | None", ServingLock]:
    if settings.database is None:
        database = open_sqlite(settings.data_dir, settings.secret_key)
        return database, None, lock_sqlite(settings.data_dir)
    database, bus = open_postgresql(settings.database, settings.secret_key), None
    if settings.redis:
        from web.runtime.bus import RedisBus  # Only the cluster extra has its library.

        namespace = hashlib.sha256(database.signing_key().encode()).hexdigest()[:8]
        bus = RedisBus(settings.redis, namespace)
    return database, bus, lock_postgresql(database.engine, bus.join if bus else None)


def _flask_app() -> Flask:
    app = Flask(__name__, template_folder=assets.TEMPLATES, static_folder=None)
    app.add_url_rule(f"/static/{assets.fingerprint()}/<path:filename>", "static", send_static)
    app.config.update(MAX_CONTENT_LENGTH=MESSAGE_BYTES, COMPRESS_ALGORITHM_STREAMING=["br", "gzip"])
    Compress(app)
    app.jinja_environment = rendering.Templates  # type: ignore[assignment]
    return app
