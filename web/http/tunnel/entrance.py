"""The tunnel has a loopback port of its own, so whatever arrives there is known to be from it."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

THROUGH_TUNNEL = "blackjack.through_tunnel"


def entrance_to(app: WSGIApplication) -> WSGIApplication:
    def enter(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Cloudflare adds the visitor's address after any that the visitor claimed.
        visitor = environ.pop("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
        with suppress(ValueError):
            environ["REMOTE_ADDR"] = str(ip_address(visitor))
        environ["HTTP_X_FORWARDED_PROTO"] = "https"
        environ[THROUGH_TUNNEL] = True
        return app(environ, start_response)

    return enter
