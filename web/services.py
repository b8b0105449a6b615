"""The long-lived parts of the app, as handlers reach them."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Flask, current_app

from web.config.settings import Settings
from web.live.screens import Screens
from web.runtime.limits import Limits
from web.runtime.manager import RoomManager
from web.runtime.roll_call import RollCall
from web.store.history import History


@dataclass(frozen=True)
class Chore:
    """Work that the server repeats, with this pause in between."""

    work: Callable[[], None]
    seconds: float


@dataclass(frozen=True)
class Services:
    settings: Settings
    signing_key: str
    manager: RoomManager
    history: History
    screens: Screens
    roll_call: RollCall
    limits: Limits
    chores: list[Chore]
    # Held for as long as this process serves. See `web.store.locks`.
    lock: object


def services(app: Flask = current_app) -> Services:
    found: Services = app.extensions["blackjack"]
    return found
