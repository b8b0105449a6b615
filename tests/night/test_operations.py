from tests.support.guests import Guest, table_of
from tests.support.server import Server


def test_health_is_served_and_metrics_are_not_unless_asked_for(server):
    guest = Guest(server)
    assert (guest.get("/healthz").text, guest.get("/metrics").status) == ("ok\n", 404)
    assert not guest.http.cookies


def test_metrics_count_tables_sockets_moves_and_latency(tmp_path):
    with Server(tmp_path, metrics=True) as server:
        (ann,) = table_of(server, 1)
        lines = [ann.connect(), ann.connect()]
        lines[0].send("bet", amount=1_000)
        lines[0].send("hit")
        assert {
            "blackjack_tables 1.0",
            "blackjack_sockets 2.0",
            'blackjack_moves_total{outcome="accepted"} 1.0',
            'blackjack_moves_total{outcome="refused"} 1.0',
            "blackjack_move_seconds_count 2.0",
        } <= set(ann.get("/metrics").text.splitlines())
