import pytest
from click.testing import CliRunner
from ifaddr import IP, Adapter

from web.app import create_app
from web.cli import welcome
from web.config.settings import Settings
from web.http.addresses import Addresses

WI_FI = {"Intel(R) Wi-Fi 6 AX201 160MHz": "172.30.1.20/24"}


@pytest.fixture
def machine(monkeypatch):
    def with_adapters(adapters):
        found = [(name, *address.split("/")) for name, address in adapters.items()]
        listed = [Adapter(name, name, [IP(ip, int(bits), name)]) for name, ip, bits in found]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
        return Addresses(Settings("nowhere"))

    return with_adapters


@pytest.mark.parametrize(
    "real",
    [
        *WI_FI,
        "Realtek PCIe FE Family Controller",
        "Intel(R) I211 Gigabit Network Connection",
        "wlp3s0",
    ],
)
@pytest.mark.parametrize(
    "other",
    [
        {"WireGuard Tunnel": "10.2.0.2/32"},
        {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1/24"},
        {"ZeroTier Virtual Port": "192.168.192.40/24"},
        {"Hyper-V Virtual Ethernet Adapter": "172.20.16.1/20"},
        {"TAP-Windows Adapter V9": "10.8.0.6/24"},
        {"Some Product That Nobody Has Heard Of": "192.168.50.9/24"},
        {"utun3": "10.8.0.2/32", "bridge100": "192.168.64.1/24", "feth412": "10.147.17.9/24"},
        {"docker0": "172.17.0.1/16", "lo": "127.0.0.1/8", "en5": "169.254.1.1/16"},
        {"eth9": "10.42.0.1/24"},
    ],
    ids=lambda other: next(iter(other)),
)
def test_the_address_to_share_is_that_of_a_real_network(machine, real, other):
    assert machine({**other, real: "172.30.1.20/24"}).best_url() == "http://172.30.1.20:8000"


def test_with_no_network_the_address_is_this_computers(machine):
    assert machine({"lo": "127.0.0.1/8"}).best_url() == "http://localhost:8000"


def test_the_welcome_says_who_can_come_lists_the_others_and_colours_its_qr_code(machine):
    addresses = machine({"WireGuard Tunnel": "10.2.0.2/32", **WI_FI})
    with CliRunner().isolation(color=True) as (printed, *_others):
        welcome.welcome(addresses)
        said = printed.getvalue().decode()
    assert "http://172.30.1.20:8000\nAnyone on this Wi-Fi" in said
    assert "http://10.2.0.2:8000  (WireGuard Tunnel)" in said
    drawn = [line for line in said.splitlines() if "█" in line]
    assert {line.partition("█")[0] for line in drawn} == {"\x1b[38;5;231m\x1b[48;5;16m"}


def test_by_default_an_invite_made_at_localhost_names_the_network_address(tmp_path, machine):
    """With Flask's test client, because tests never listen on a network."""
    machine(WI_FI)
    client = create_app(Settings(tmp_path)).flask.test_client()
    client.get("/")
    page = client.post("/", data={"name": "Ann"}, follow_redirects=True)
    assert f'value="http://172.30.1.20:8000{page.request.path}"' in page.text
    assert "opens only on this Wi-Fi" in page.text
    assert "--share" in page.text
