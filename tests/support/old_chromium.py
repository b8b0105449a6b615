"""The Chromium of an older TV, driven by its DevTools protocol. No driver goes back so far."""

import json
import subprocess
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

import requests
import websocket

from tests.support.programs import old_engine
from tests.support.server import free_port
from tests.support.waiting import until

_QT_SETTINGS = {
    "QT_QPA_PLATFORM": "offscreen",
    "QT_QUICK_BACKEND": "software",
    "QTWEBENGINE_DISABLE_SANDBOX": "1",
    "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu --no-proxy-server --mute-audio",
    "LANG": "C.UTF-8",
}


class Tab:
    """`errors` has what its pages have thrown, and what the browser has refused them."""

    def __init__(self, process, socket):
        self._process, self._socket = process, socket
        self._ids, self.errors = count(1), []
        for domain in ("Page", "Runtime", "Log"):
            self.ask(f"{domain}.enable")

    def ask(self, method, **params):
        id_ = next(self._ids)
        self._socket.send(json.dumps({"id": id_, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv())).get("id") != id_:
            event = message.get("params", {})
            if "exceptionDetails" in event or event.get("entry", {}).get("level") == "error":
                self.errors.append(event)
        return message.get("result", {})

    def open(self, url):
        self.evaluate("window.isLeft = true")
        self.ask("Page.navigate", url=url)
        self.until("!window.isLeft && document.readyState === 'complete'")

    def evaluate(self, expression):
        """None while one page gives way to the next."""
        answer = self.ask("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer.get("result", {}).get("value")

    def until(self, expression):
        return until(lambda: self.evaluate(expression), seconds=30)

    def has(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}) !== null")

    def text_of(self, selector):
        """Waits for the element to have some."""
        return self.until(f"(document.querySelector({selector!r}) || {{}}).innerText")

    def press_ok(self):
        self._tell_window("press")

    def screenshot(self, path):
        self._tell_window(f"screenshot {path}")

    def _tell_window(self, line):
        print(line, file=self._process.stdin, flush=True)
        assert self._process.stdout.readline() == "done\n"


@contextmanager
def old_chromium(version, folder, width, height):
    python = old_engine(f"chromium-{version}") / "python"
    address = f"127.0.0.1:{free_port()}"
    homes = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(folder))
    settings = _QT_SETTINGS | homes | {"QTWEBENGINE_REMOTE_DEBUGGING": address}
    command = [python, "-I", Path(__file__).with_name("qt_window.py"), str(width), str(height)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=settings, **pipes) as process:
        try:
            url = until(lambda: _socket_of_page(process, address), seconds=60)
            with closing(websocket.create_connection(url, 60)) as socket:
                tab = Tab(process, socket)
                assert f"Chrome/{version}." in tab.evaluate("navigator.userAgent")
                yield tab
        finally:
            process.kill()


def _socket_of_page(process, address):
    assert process.poll() is None, "Chromium stopped. .ci/run lists the libraries that it needs."
    with requests.Session() as http, suppress(requests.ConnectionError, IndexError):
        http.trust_env = False
        return http.get(f"http://{address}/json", timeout=20).json()[0]["webSocketDebuggerUrl"]
