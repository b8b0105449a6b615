"""The `blackjack` command's launcher: the one place that monkey-patches, before other imports."""

import os

from gevent import config, monkey


def prepare_process() -> None:
    monkey.patch_all()
    # gevent would keep a stack trace for each of the greenlets that heartbeats spawn.
    config.track_greenlet_tree = False
    # The odds' matrices are small, and idle BLAS threads spin on the cores that tables need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    prepare_process()
    from web.cli import main

    main(prog_name="blackjack")


if __name__ == "__main__":
    main()
