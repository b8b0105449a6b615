"""Links for other devices to open."""

from functools import lru_cache

import segno
from flask import request, url_for
from markupsafe import Markup

from web.http.addresses import Addresses, Reach, reach_of
from web.http.guards.origins import is_https


def origin_for_links(addresses: Addresses) -> str:
    """The public one, or else the one that this visitor used, unless it means nothing to others."""
    if addresses.public_url:
        return addresses.public_url.removesuffix(addresses.settings.prefix)
    used = f"{'https' if is_https(request, addresses.settings) else 'http'}://{request.host}"
    if reach_of(used) is not Reach.COMPUTER:
        return used
    direct = addresses.direct_url()
    return used if reach_of(direct) is Reach.COMPUTER else direct


def table_path(code: str) -> str:
    return url_for("pages.table.show", code=code)


@lru_cache(maxsize=128)
def qr_code(link: str) -> Markup:
    code = segno.make(link, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
