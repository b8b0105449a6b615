"""People at a table without a browser: plain forms over HTTP, and the socket's own protocol."""

import json
from functools import cached_property
from urllib.parse import urlsplit

import requests
import websocket
from bs4 import BeautifulSoup

from tests.support.decks import NAMES_TEXT
from tests.support.forms import filled_in
from tests.support.patches import Patched
from tests.support.waiting import until_skippable


class Page(BeautifulSoup):
    @property
    def problem(self):
        return "".join(line.get_text() for line in self.select(".problem"))

    @property
    def phase(self):
        return self.select_one("[data-table]")["data-phase"]

    @property
    def version(self):
        return int(self.select_one("[data-table]")["data-version"])

    @property
    def chips(self):
        return {seat["data-name"]: int(seat["data-chips"]) for seat in self.select("[data-seat]")}

    @property
    def in_turn(self):
        return [seat["data-name"] for seat in self.select("[data-seat][data-active]")]

    @property
    def commands(self):
        return {button["value"] for button in self.select("button[name=command]:not([disabled])")}

    def form_of(self, command):
        """The hidden fields of the first form that sends this command."""
        form = self.select_one(f'button[name=command][value="{command}"]').find_parent("form")
        return {field["name"]: field["value"] for field in form.select("[type=hidden]")}

    def cards(self, name):
        return [card["data-card"] for card in self.select(f'[data-name="{name}"] [data-card]')]


class Answer:
    """A response, which acts as its `Page`. Parsing is slow, and waits until a test reads it."""

    def __init__(self, response):
        self.status, self.url, self._response = response.status_code, response.url, response

    @cached_property
    def _page(self):
        return Page(self._response.text, "html.parser")

    def __getattr__(self, name):
        return getattr(self._page, name)

    def __str__(self):
        return str(self._page)


class Guest:
    """One browser with JavaScript off."""

    def __init__(self, server, code=None, **headers):
        self.server, self.code = server, code
        self.http = requests.Session()
        self.http.trust_env = False
        self.http.headers.update(headers)

    @property
    def path(self):
        return f"/t/{self.code}"

    def get(self, path=None, **options):
        return Answer(self.http.get(self.server.url + (path or self.path), timeout=20, **options))

    def post(self, path, fields, **options):
        if not self.http.cookies:  # Nobody sends a form without first opening a page.
            self.get("/")
        return Answer(self.http.post(self.server.url + path, fields, timeout=20, **options))

    def create(self, name="Ann", **fields):
        page = self.post("/", {"command": "create", "name": name, **fields})
        self.code = urlsplit(page.url).path.removeprefix("/t/")
        return page

    def send(self, command, **fields):
        """A form as the page would send it now, whether or not the page offers it."""
        return self.post(self.path, self.form(command, **fields))

    def form(self, command, **fields):
        if "decision" in fields:
            return {"command": command, **{name: str(value) for name, value in fields.items()}}
        room = self.server.room(self.code)
        return filled_in(room, room.seated_browsers.get(self.browser), command, fields)

    @property
    def browser(self):
        cookies = [*self.http.cookies.values(), self.http.headers.get("Cookie", "")]
        cookies.sort(key=lambda value: "." not in value)  # Only the browser's is signed.
        return cookies[0].rpartition("=")[2].partition(".")[0]

    def do(self, command, **fields):
        page = self.send(command, **fields)
        assert page.status == 200, page.problem
        return page

    def act(self, command, **fields):
        """`do`, for a test that is only setting a scene and does not look at the page."""
        if not self.http.cookies:
            self.http.head(self.server.url)
        form = self.form(command, **fields)
        response = self.http.post(self.server.url + self.path, form, allow_redirects=False)
        assert response.status_code == 303, Answer(response).problem

    def skip(self):
        until_skippable(self.server, self.code)
        return self.do("skip")

    def connect(self, **options):
        return Line(self, **options)


def table_of(server, count, **fields):
    """The host first."""
    host = Guest(server)
    host.create(**fields)
    friends = [Guest(server, host.code) for _ in range(count - 1)]
    for name, friend in zip(NAMES_TEXT[1:], friends, strict=False):
        friend.act("sit", name=name)
    return host, *friends


def deal(guests, cards, amount=1_000):
    guests[0].server.stack(cards)
    for guest in guests:
        guest.act("bet", amount=amount)
    return guests[0].do("deal")


class Line:
    """A guest's WebSocket."""

    def __init__(self, guest, hello=None, **options):
        self.guest, self.updates, self.events, self._sent = guest, [], [], 0
        self._patched = Patched()
        cookie = "; ".join(f"{name}={value}" for name, value in guest.http.cookies.items())
        url = f"ws://127.0.0.1:{guest.server.port}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(
            url, 15, cookie=cookie, skip_utf8_validation=True, **options
        )
        self.socket.recv()
        self.socket.send("40" + json.dumps(hello or {"table": guest.code}))
        answer = self._read_until(("40", "44"))
        self.refusal = json.loads(answer[2:])["data"]["reason"] if answer[1] == "4" else None

    def emit(self, event, *payload):
        self._sent += 1
        self.socket.send(f"42{self._sent}{json.dumps([event, *payload])}")
        start = f"43{self._sent}["
        return json.loads(self._read_until(start)[len(start) - 1 :])[0]

    def send(self, command, **fields):
        return self.emit("command", self.guest.form(command, **fields))

    def catch_up(self):
        """Everything sent before now has been read when this returns."""
        self.emit("visible", True)
        return self.updates

    def close(self):
        self.socket.close(timeout=0)

    def _read_until(self, start):
        while not (message := self.socket.recv()).startswith(start):
            if not message:
                raise ConnectionError("closed by the server")
            if message == "2":
                self.socket.send("3")
            if message.startswith("42"):
                event, data = json.loads(message[2:])
                self.events.append(event)
                self.updates += [self._patched.whole(data)] if event == "update" else []
        return message
