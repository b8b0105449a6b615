"""Links for other devices to open."""

from urllib.parse import urlsplit

import segno
from flask import request, url_for
from markupsafe import Markup

from web.config.settings import Settings
from web.http.addresses import is_local, shared_url
from web.http.guards.origins import is_https


def site_url(settings: Settings) -> str:
    """The address that this visitor used, unless it would mean nothing to a friend."""
    used = f"{'https' if is_https(request, settings) else 'http'}://{request.host}"
    if settings.public_url or is_local(urlsplit(used).hostname or "localhost"):
        return shared_url(settings) or used
    return used


def table_path(code: str) -> str:
    return url_for("pages.table.show", code=code)


def qr_code(link: str) -> Markup:
    code = segno.make(link, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
