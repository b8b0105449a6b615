"""What a browser remembers for us: who it is, its language, its usual game and its learning."""

import secrets
from datetime import timedelta

import msgspec
from flask import Response, g, request
from itsdangerous import BadData, BadSignature, Signer, URLSafeSerializer

from blackjack_core import PRESETS, require
from web.config.settings import Settings
from web.http.guards.origins import is_https
from web.http.prefix import COOKIE_PATH
from web.learning.practice import Progress
from web.text.i18n import LANGUAGES
from web.text.reasons import WebReason

# A cookie's lifetime is the longest that browsers allow. Every visit starts it again.
_LIFETIME = timedelta(days=400)
_LANGUAGE = "blackjack-language"
_PRESET = "blackjack-preset"
_GUIDED = "blackjack-guided"


class Cookies:
    def __init__(self, signing_key: str, settings: Settings) -> None:
        self._settings = settings
        # The signature has no timestamp, so a server clock that is set back unseats nobody.
        self._signer = Signer(signing_key, salt="browser")
        self._practice = URLSafeSerializer(signing_key, salt="practice")
        # Cookies ignore ports, so two servers on one machine need different names for theirs.
        self._name = f"blackjack-{self._signer.get_signature('name').decode()[:6]}"

    def browser(self) -> str:
        """Empty for a request that came with no cookie of ours, which can only watch."""
        try:
            return self._signer.unsign(request.cookies.get(self._name, "")).decode()
        except BadSignature:
            return ""

    def known_browser(self) -> str:
        """A seat given to a browser that keeps no cookie could never be played."""
        require(found := self.browser(), WebReason.NO_COOKIE)
        return found

    def identify(self) -> None:
        g.browser = self.browser() or secrets.token_urlsafe(16)

    def remember_browser(self, response: Response) -> Response:
        if "browser" in g:
            self._set(response, self._name, self._signer.sign(g.browser).decode())
        return response

    def remember_language(self, response: Response, chosen: str) -> None:
        self._set(response, _LANGUAGE, chosen)

    def remember_preset(self, response: Response, chosen: str) -> None:
        self._set(response, _PRESET, chosen)

    def remember_guided(self, response: Response) -> None:
        self._set(response, _GUIDED, "yes")

    def practice(self) -> Progress:
        try:
            stored = self._practice.loads(request.cookies.get(f"{self._name}-practice", ""))
        except BadData:
            return Progress()
        return msgspec.convert(stored, Progress)

    def remember_practice(self, response: Response, progress: Progress) -> None:
        signed = self._practice.dumps(msgspec.to_builtins(progress))
        self._set(response, f"{self._name}-practice", signed)

    def _set(self, response: Response, name: str, value: str) -> None:
        secure = is_https(request, self._settings)
        path = request.environ.get(COOKIE_PATH) or "/"
        response.set_cookie(
            name, value, _LIFETIME, path=path, secure=secure, httponly=True, samesite="Lax"
        )


def language() -> str:
    chosen = request.cookies.get(_LANGUAGE, "")
    if chosen in LANGUAGES:
        return chosen
    wanted = (tag.lower().partition("-")[0] for tag, quality in request.accept_languages if quality)
    return next((tag for tag in wanted if tag in LANGUAGES), "en")


def usual_preset() -> str:
    chosen = request.cookies.get(_PRESET, "")
    return chosen if chosen in PRESETS else "classic"


def has_been_guided() -> bool:
    return _GUIDED in request.cookies
