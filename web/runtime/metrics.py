"""Prometheus metrics for this process. They are served only with --metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

registry = CollectorRegistry()
ProcessCollector(registry=registry)

tables = Gauge("blackjack_tables", "Tables with a page open.", registry=registry)
sockets = Gauge("blackjack_sockets", "Open table pages.", registry=registry)
moves = Counter("blackjack_moves", "Commands, by how they ended.", ["outcome"], registry=registry)
_by_outcome = {outcome: moves.labels(outcome) for outcome in ("accepted", "refused")}
move_seconds = Histogram(
    "blackjack_move_seconds",
    "From a command's arrival until it is saved and its updates are queued.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1),
    registry=registry,
)


def measure_move(outcome: str, seconds: float) -> None:
    _by_outcome[outcome].inc()
    move_seconds.observe(seconds)
