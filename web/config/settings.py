"""What the person who runs the server can choose."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from urllib.parse import urlsplit

_SHORTEST_KEY = 16


class SetupError(Exception):
    """Why the server cannot start, in a line for whoever runs it."""


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    host: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    database: str | None = field(default=None, repr=False)
    redis: str | None = field(default=None, repr=False)
    secret_key: str | None = field(default=None, repr=False)
    metrics: bool = False
    share: bool = False

    def __post_init__(self) -> None:
        if self.redis and not self.database:
            raise SetupError("--redis needs --database: processes share tables through PostgreSQL.")
        if self.share and self.public_url:
            raise SetupError("--share makes a public address of its own: leave out --public-url.")
        if self.secret_key is not None and len(self.secret_key) < _SHORTEST_KEY:
            raise SetupError(f"BLACKJACK_SECRET_KEY needs at least {_SHORTEST_KEY} characters.")

    @property
    def listens_everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def prefix(self) -> str:
        """The path of the public address, with no slash at its end."""
        return urlsplit(self.public_url or "").path

    @property
    def public_origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.prefix)
