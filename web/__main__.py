"""The `blackjack` command's launcher. gevent must patch the standard library before it is used."""

import atexit
import gc
import os
import sys

# The commands that open no socket and no database, and so need not wait for gevent to load.
SELF_CONTAINED = {"play", "odds", "edge", "verify"}

# The odds' matrices are small, and idle BLAS threads spin on the cores that tables need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def prepare_process() -> None:
    from gevent import config, monkey

    monkey.patch_all()
    # gevent would keep a stack trace for each greenlet, and every socket has two.
    config.track_greenlet_tree = False


def main() -> None:
    if SELF_CONTAINED.isdisjoint(sys.argv[1:2]):
        prepare_process()
    else:
        # Searching the loaded modules for garbage, as they load and at exit, would find none.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    from web.cli import main

    main(prog_name="blackjack")


if __name__ == "__main__":
    main()
