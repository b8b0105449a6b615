"""Headers on every response."""

from flask import Response, request

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def add_headers(response: Response) -> Response:
    is_static = request.endpoint == "static" and response.status_code < 400
    response.headers.update(
        {
            "Content-Security-Policy": _POLICY,
            # A table's address is its invitation: keep it from other sites and search engines.
            "Referrer-Policy": "strict-origin",
            "X-Robots-Tag": "noindex, nofollow",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "public, max-age=31536000, immutable" if is_static else "no-store",
        }
    )
    return response
