import socket

from tests.support.commands import blackjack
from tests.support.guests import table_of
from tests.support.server import Installed


def test_bare_blackjack_serves_and_shows_one_address_with_its_qr_code(tmp_path):
    with Installed(tmp_path, "--public-url", "HTTPS://Cards.Example:443/") as server:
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
