"""The address at which friends can reach this server."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

from web.config.settings import Settings

# Containers, virtual machines and VPNs have addresses that a friend's phone cannot reach.
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "cni", "podman"),
    *("tun", "tap", "utun", "wg", "zt", "tailscale", "hyper-v", "virtualbox", "vmware"),
)


def shared_url(settings: Settings) -> str | None:
    """None when only this machine can reach the server."""
    if settings.public_url:
        return settings.public_url
    host: str | None = settings.host
    if settings.host in ("0.0.0.0", "::"):
        host = lan_address(ifaddr.get_adapters())
    if host is None or is_local(host):
        return None
    return http_url(host, settings.port)


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not IPv4Address(ip.ip).is_link_local
    ]
    return min(candidates)[-1] if candidates else None


def is_local(host: str) -> bool:
    """Whether this name means "this machine" to whoever opens it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
