"""The `blackjack` command's launcher: the one place that monkey-patches, before other imports."""

from gevent import monkey


def main() -> None:
    monkey.patch_all()
    from web.cli import main

    main(prog_name="blackjack")


if __name__ == "__main__":
    main()
