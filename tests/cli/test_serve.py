import socket

import pytest
from ifaddr import IP, Adapter

from tests.support.commands import blackjack
from tests.support.guests import table_of
from tests.support.server import Installed
from web.app import create_app
from web.config.settings import Settings
from web.http import addresses


def machine(**adapters):
    return [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in adapters.items()]


def test_bare_blackjack_serves_and_shows_one_address_with_its_qr_code(tmp_path):
    with Installed(tmp_path, "--public-url", "HTTPS://Cards.Example/") as server:
        assert table_of(server, 1)[0].get().chips == {"Ann": 100_000}
        assert server.log.count("http") == server.log.count("https://cards.example\n") == 1
        assert "█" in server.log


def test_a_port_in_use_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = blackjack(
            BLACKJACK_HOST="127.0.0.1", BLACKJACK_PORT=port, BLACKJACK_DATA_DIR=str(tmp_path)
        )
    assert done.returncode == 1
    assert done.stdout == f"Error: Port {port} is in use. Choose another with --port.\n"
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_is_no_database_is_one_clear_line(tmp_path):
    (tmp_path / "blackjack.sqlite3").write_text("not a database, and not to be replaced")
    done = blackjack("--host", "127.0.0.1", "--port", "0", "--data-dir", tmp_path)
    assert done.stdout == (
        "Error: Cannot use the database: file is not a database. "
        "It is damaged, and has been left as it is. Restore a backup.\n"
    )


@pytest.mark.parametrize(
    ("adapters", "address"),
    [
        (machine(lo="127.0.0.1", docker0="192.168.9.1", wlan0="10.0.0.7"), "10.0.0.7"),
        (machine(utun3="10.8.0.2", en0="192.168.0.7", en5="169.254.1.1"), "192.168.0.7"),
        (machine(lo="127.0.0.1"), None),
    ],
)
def test_the_address_to_share_is_the_home_networks(adapters, address):
    assert addresses.lan_address(adapters) == address


def test_by_default_an_invite_made_at_localhost_names_the_network_address(tmp_path, monkeypatch):
    """With Flask's test client, because tests never listen on a network."""
    monkeypatch.setattr("ifaddr.get_adapters", lambda: machine(en0="192.168.0.7"))
    client = create_app(Settings(tmp_path)).flask.test_client()
    client.get("/")
    page = client.post("/", data={"name": "Ann"}, follow_redirects=True)
    assert f'value="http://192.168.0.7:8000{page.request.path}"' in page.text
