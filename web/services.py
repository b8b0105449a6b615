"""The long-lived parts of the app, as handlers reach them."""

from dataclasses import dataclass

from flask import Flask, current_app

from web.guards.limits import Limits
from web.live.roll_call import RollCall
from web.live.screens import Screens
from web.rooms.manager import RoomManager
from web.settings import Settings
from web.store.history import History


@dataclass(frozen=True)
class Services:
    settings: Settings
    signing_key: str
    manager: RoomManager
    history: History
    screens: Screens
    roll_call: RollCall
    limits: Limits


def services(app: Flask = current_app) -> Services:
    found: Services = app.extensions["blackjack"]
    return found
