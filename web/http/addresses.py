"""The address at which friends can reach this server, and who can."""

from dataclasses import dataclass
from enum import Enum
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from web.config.settings import Settings
from web.http.adapters import Candidate, candidates

_HOME_DOMAINS = (".local", ".lan", ".home", ".home.arpa", ".internal")


class Reach(Enum):
    COMPUTER = "computer"
    NETWORK = "network"
    ANYONE = "anyone"


def reach_of(url: str) -> Reach:
    """
    >>> [reach_of(f"http://{host}").name for host in ("localhost", "10.0.0.7", "cards.example")]
    ['COMPUTER', 'NETWORK', 'ANYONE']
    """
    host = urlsplit(url).hostname or "localhost"
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return Reach.COMPUTER
        return Reach.NETWORK if "." not in host or host.endswith(_HOME_DOMAINS) else Reach.ANYONE
    if address.is_loopback or address.is_unspecified:
        return Reach.COMPUTER
    return Reach.ANYONE if address.is_global else Reach.NETWORK


@dataclass
class Addresses:
    settings: Settings
    # The tunnel's address, while there is one.
    tunnel_url: str | None = None

    @property
    def public_url(self) -> str | None:
        return self.tunnel_url or self.settings.public_url

    def best_url(self) -> str:
        return self.public_url or self.direct_url()

    def direct_url(self) -> str:
        """With no tunnel or proxy."""
        if not self.settings.listens_everywhere:
            return self.url_at(self.settings.host)
        return self.url_at(next((each.address for each in self.on_networks()), "localhost"))

    def on_networks(self) -> list[Candidate]:
        return candidates(ifaddr.get_adapters()) if self.settings.listens_everywhere else []

    def url_at(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.settings.port}"
