"""Where the templates and static files are."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package. A checkout has them beside it.
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
# What `static/build/` makes of `static/`.
STATIC = _ROOT / "static" / "dist"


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
