"""Headers on every response."""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from flask import Response, request

from web.config import assets


@cache
def _policy() -> str:
    """These scripts are written into pages, so that they run when no script file has arrived."""
    names = ("guard.js", "lowered-styles.js", "taps.js")
    digests = (sha256(assets.text_of(name).encode()).digest() for name in names)
    inline = " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)
    return (
        f"default-src 'none'; script-src 'self' {inline}; style-src 'self'; "
        "img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; "
        "manifest-src 'self'; base-uri 'none'; frame-ancestors 'none'"
    )


def add_headers(response: Response) -> Response:
    is_static = request.endpoint == "static" and response.status_code < 400
    response.headers.update(
        {
            "Content-Security-Policy": _policy(),
            # A table's address is its invitation: keep it from other sites and search engines.
            "Referrer-Policy": "strict-origin",
            "X-Robots-Tag": "noindex, nofollow",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "public, max-age=31536000, immutable" if is_static else "no-store",
        }
    )
    return response
