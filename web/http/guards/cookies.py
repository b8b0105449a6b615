"""The two things that a browser remembers for us: who it is, and its language."""

import secrets
from datetime import timedelta

from flask import Response, g, request
from itsdangerous import BadSignature, Signer

from blackjack_core import require
from web.http.guards.origins import is_https
from web.services import services
from web.text.i18n import LANGUAGES
from web.text.reasons import WebReason

# The longest that browsers allow. Every visit starts it again.
_LIFETIME = timedelta(days=400)
_LANGUAGE = "blackjack-language"


def browser() -> str:
    """Empty for a request that came with no cookie of ours, which can only watch."""
    try:
        return _signer().unsign(request.cookies.get(_name(), "")).decode()
    except BadSignature:
        return ""


def known_browser() -> str:
    """A seat given to a browser that keeps no cookie could never be played."""
    require(found := browser(), WebReason.NO_COOKIE)
    return found


def identify() -> None:
    g.browser = browser() or secrets.token_urlsafe(16)


def remember_browser(response: Response) -> Response:
    if "browser" in g:
        _set(response, _name(), _signer().sign(g.browser).decode())
    return response


def language() -> str:
    chosen = request.cookies.get(_LANGUAGE, "")
    if chosen in LANGUAGES:
        return chosen
    wanted = (tag.lower().partition("-")[0] for tag, quality in request.accept_languages if quality)
    return next((tag for tag in wanted if tag in LANGUAGES), "en")


def remember_language(response: Response, chosen: str) -> None:
    _set(response, _LANGUAGE, chosen)


def _signer() -> Signer:
    # With no timestamp, unlike Flask's session, so a server clock set back unseats nobody.
    return Signer(services().signing_key, salt="browser")


def _name() -> str:
    """Cookies ignore ports, so two servers on one machine need different names for theirs."""
    return f"blackjack-{_signer().get_signature('name').decode()[:6]}"


def _set(response: Response, name: str, value: str) -> None:
    secure = is_https(request, services().settings)
    response.set_cookie(name, value, _LIFETIME, secure=secure, httponly=True, samesite="Lax")
