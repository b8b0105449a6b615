"""A library that renames what we replace must stop the server, not loosen its bounds."""

import pytest
from engineio.async_drivers import gevent as driver
from engineio.base_server import BaseServer
from flask import Flask
from gevent.pywsgi import WSGIHandler
from socketio.packet import Packet

from web import server
from web.config.settings import SetupError
from web.live.transport import create_socketio


@pytest.mark.parametrize(("owner", "name"), [(Packet, "decode"), (BaseServer, "create_queue")])
def test_a_missing_method_is_named(monkeypatch, owner, name):
    monkeypatch.delattr(owner, name)
    with pytest.raises(SetupError, match=name):
        create_socketio(Flask(__name__))


def test_a_missing_place_for_our_websocket_is_named(monkeypatch):
    monkeypatch.delitem(driver._async, "websocket")
    with pytest.raises(SetupError, match="websocket"):
        create_socketio(Flask(__name__))


def test_a_handler_that_would_log_table_codes_is_refused(monkeypatch):
    monkeypatch.delattr(WSGIHandler, "log_error")
    with pytest.raises(SetupError, match="log_error"):
        server.serve_until_stopped(Flask(__name__), listener=None, ready=pytest.fail)
