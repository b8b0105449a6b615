"""The `blackjack` command's launcher: the one place that monkey-patches, before other imports."""

import os

from gevent import monkey


def main() -> None:
    monkey.patch_all()
    # The odds' matrices are small, and idle BLAS threads spin on the cores that tables need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from web.cli import main

    main(prog_name="blackjack")


if __name__ == "__main__":
    main()
