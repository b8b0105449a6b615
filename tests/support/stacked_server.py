"""The real server, with a deck and a clock that a test sets through files in its data folder."""
# ruff: noqa: E402

from web.__main__ import prepare_process

prepare_process()

import gc
import json
import signal
import sys
import time
from collections import Counter
from ipaddress import ip_network
from pathlib import Path
from unittest.mock import patch

import gevent
from jinja2 import Template

from blackjack_core import read_cards
from web import server
from web.cli.serve import start
from web.config.settings import Settings
from web.live.catch_up import CatchUp

folder, chosen = Path(sys.argv[1]), json.loads(sys.argv[2])
stopped_at = chosen.pop("stopped_at", None)


def shuffler(shoe, shuffle):
    return shoe.shuffled(shuffle).stacked(read_cards((folder / "deck").read_text()))


def clock():
    return (stopped_at or time.time()) + float((folder / "clock").read_text())


def report_old_cycles():
    """`gc.collect` leaves a cycle out of its own count if closing a generator broke it."""
    gc.collect(1)
    before = Counter(map(type, gc.get_objects()))
    count = gc.collect()
    freed = before - Counter(map(type, gc.get_objects()))
    # A collection also stops tracking some tuples and dicts, which are not freed.
    count += sum(number for kind, number in freed.items() if kind not in (tuple, dict))
    print(f"Objects in old cycles: {count}", flush=True)


def render_unless_told_to_fail(template, *values, _render=Template.render, **named):
    if (folder / "fail").exists():
        (folder / "fail").unlink()
        raise RuntimeError("this render was told to fail")
    return _render(template, *values, **named)


if chosen.pop("can_fail_renders", False):
    Template.render = render_unless_told_to_fail
if chosen.pop("reports_cycles", False):
    gevent.signal_handler(signal.SIGUSR1, report_old_cycles)
    server.load_everything = lambda _jinja: None  # It would leave cycles at a moment of its own.
for path, value in chosen.pop("constants", {}).items():
    patch(path, value).start()
if not chosen.pop("polls", True):
    CatchUp.all_tables = lambda _self: None
chosen["trusted_proxies"] = tuple(map(ip_network, chosen.get("trusted_proxies", ())))
start(Settings(folder / "data", "127.0.0.1", **chosen), shuffler=shuffler, clock=clock)
