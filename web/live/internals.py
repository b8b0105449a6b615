"""A check on the parts of libraries that we replace. requirements.txt pins their versions."""

from web.config.settings import SetupError


def require_internals(library: str, owner: object, *names: str) -> None:
    """Replacing a name that the library no longer has would drop one of our bounds in silence."""
    for name in names:
        if not (name in owner if isinstance(owner, dict) else hasattr(owner, name)):
            raise SetupError(
                f"This version of {library} has no {name!r}, which blackjack relies on. "
                "Install the version that requirements.txt names."
            )
