"""Serves everything under the path of `--public-url`, whether or not the proxy passes it on."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from web.config.settings import Settings

COOKIE_PATH = "blackjack.cookie_path"

_FROM_A_PROXY = ("HTTP_FORWARDED", "HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO")


class UnderPrefix:
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app = app
        self._prefix = settings.prefix
        self._public_host = urlsplit(settings.public_url or "").netloc

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        has_prefix = f"{path}/".startswith(f"{self._prefix}/")
        # A browser that came straight to the port did not send a cookie that is for the prefix, so
        # a new one for the prefix would replace it, and lose its seat.
        if has_prefix or self._is_proxied(environ):
            environ[COOKIE_PATH] = self._prefix
        if has_prefix:
            environ["PATH_INFO"] = path.removeprefix(self._prefix) or "/"
        environ["SCRIPT_NAME"] = self._prefix
        return self._app(environ, start_response)

    def _is_proxied(self, environ: WSGIEnvironment) -> bool:
        is_public = environ.get("HTTP_HOST", "").lower() == self._public_host
        return is_public or any(header in environ for header in _FROM_A_PROXY)
