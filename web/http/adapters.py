"""Which of this machine's addresses a friend's phone is likeliest to reach.

No list of VPNs is ever complete, so this goes by what an adapter is.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Interface
from pathlib import Path

import ifaddr

# Linux and macOS name a network card after its kind, and Windows gives its description.
_CARD = re.compile(
    r"^(en|eth|wl)|wi-?fi|wireless|wlan|802\.11|ethernet|gigabit|gbe|pcie|network connection",
    re.IGNORECASE,
)
_SOFTWARE = re.compile(r"virtual|tunnel|vpn|\btap\b", re.IGNORECASE)
# Linux lists here every adapter that has no device behind it.
_LINUX_VIRTUAL = Path("/sys/devices/virtual/net")


@dataclass(frozen=True)
class Candidate:
    adapter: str
    interface: IPv4Interface

    @property
    def address(self) -> str:
        return str(self.interface.ip)


def candidates(adapters: Iterable[ifaddr.Adapter]) -> list[Candidate]:
    """The likeliest first."""
    found = [
        Candidate(adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = (each for each in found if not _is_for_this_machine(each.interface))
    return sorted(usable, key=_doubts)


def _is_for_this_machine(interface: IPv4Interface) -> bool:
    return interface.ip.is_loopback or interface.ip.is_link_local or interface.ip.is_unspecified


def _doubts(candidate: Candidate) -> tuple[bool, ...]:
    """The gravest first."""
    name, ip, network = candidate.adapter, candidate.interface.ip, candidate.interface.network
    has_no_neighbours = network.prefixlen >= 30
    # A hotspot, or a bridge for containers: a network that this machine made is routed by it.
    is_its_router = int(ip) == int(network.network_address) + 1
    is_software = bool(_SOFTWARE.search(name)) or (_LINUX_VIRTUAL / name).exists()
    return has_no_neighbours, is_software, not _CARD.search(name), is_its_router, not ip.is_private
