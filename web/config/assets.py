"""Where the templates and static files are."""

import hashlib
from functools import cache
from pathlib import Path

from web.config.settings import SetupError

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package. A checkout has them beside it.
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
# What `static/build/` makes of `static/`.
STATIC = _ROOT / "static" / "dist"


def is_built() -> bool:
    """Installing the project builds it. Installing only its requirements does not."""
    return (STATIC / "guard.js").exists() and (_PACKAGE / "text/locale/ko.mo").exists()


def require_built() -> None:
    if not is_built():
        raise SetupError("This checkout is not built yet. In it, run: pip install --editable .")


@cache
def fingerprint() -> str:
    """Part of every static URL, so that browsers can keep the files for good."""
    digest = hashlib.sha256()
    for path in sorted(STATIC.rglob("*.*")):
        if path.suffix not in (".br", ".gz"):  # These follow from the others.
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


@cache
def text_of(name: str) -> str:
    """For the few built files that are written into a page."""
    return (STATIC / name).read_text(encoding="utf-8").strip()
