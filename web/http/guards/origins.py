"""Where a request really came from, and by what address it reached us."""

import logging
import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from werkzeug import Request

from web.config.settings import Settings

log = logging.getLogger(__name__)

_ORIGIN = re.compile(r"https?://[a-z0-9.:\[\]-]{1,260}")
# Anyone can send any origin, so each is logged once, and not all are.
_MOST_ADVICE = 20
_advised: set[str] = set()


def has_valid_host(request: Request) -> bool:
    """Flask can build no link for a malformed host, so it could not even show an error page."""
    try:
        site = urlsplit(f"//{request.host}")
        return bool(request.host.encode("idna") and site.hostname and site.port != 0)
    except ValueError:
        return False


def is_from_our_pages(request: Request, settings: Settings) -> bool:
    """Browsers name the origin of every POST and WebSocket, and no page can forge it.

    The scheme is not compared, because a tunnel's HTTPS reaches us as HTTP.
    """
    if request.origin == "null":
        return _is_vouched_for(request)
    if request.origin is None:
        return request.headers.get("Sec-Fetch-Site") in (None, "same-origin", "none")
    if request.origin == settings.public_origin or _is_this_host(request.origin, request):
        return True
    _advise(request.origin, request.host)
    return False


def _is_vouched_for(request: Request) -> bool:
    """Under `Referrer-Policy: no-referrer`, which a proxy may add, even our own page's origin is
    "null". Our pages override that policy. Failing that, a browser on HTTPS still says who asks."""
    site = request.headers.get("Sec-Fetch-Site")
    if site is None:
        _warn_once(
            "refused a form that names no origin. If your own proxy rewrites pages, have it leave "
            "their referrer policy alone"
        )
    return site == "same-origin"


def _advise(origin: str, host: str) -> None:
    """Another site and a proxy that rewrites `Host` look the same, and only the operator knows."""
    if _ORIGIN.fullmatch(origin):
        _warn_once(
            f"refused a page at {origin}, which reached this server as {host}. If that is your own "
            f"proxy, have it pass Host on, or start with --public-url {origin} (and the game's "
            "path, if any)"
        )


def _warn_once(advice: str) -> None:
    if advice not in _advised and len(_advised) < _MOST_ADVICE:
        _advised.add(advice)
        log.warning("%s", advice)


def is_https(request: Request, settings: Settings) -> bool:
    """Taken on trust: a false claim spoils only the sender's own cookie and links."""
    if request.headers.get("X-Forwarded-Proto", "").lower().startswith("https"):
        return True
    pages = [url for url in (request.origin, request.referrer) if url]
    if any(f"{url}/".startswith(f"{settings.public_origin}/") for url in pages):
        return str(settings.public_origin).startswith("https:")
    known = (*pages, settings.public_origin or "")
    return any(url.startswith("https:") and _is_this_host(url, request) for url in known)


def sender(request: Request, settings: Settings) -> str:
    """The address that limits count against. Only a named proxy may speak for another."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    address = _address(request.remote_addr or "0.0.0.0")
    with suppress(ValueError, IndexError):
        while any(address in proxy for proxy in settings.trusted_proxies):
            address = _address(forwarded.pop().strip())
    # One IPv6 subscriber has a whole /64 to pick addresses from.
    return str(address if address.version == 4 else ip_network((address, 64), strict=False))


def _address(text: str) -> IPv4Address | IPv6Address:
    """A listener on `::` sees IPv4 senders as `::ffff:a.b.c.d`."""
    address = ip_address(text)
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def _is_this_host(url: str, request: Request) -> bool:
    theirs, ours = url.partition("://")[2].partition("/")[0], request.headers.get("Host", "")
    return theirs.lower() == ours.lower().removesuffix(":443").removesuffix(":80")
