"""`blackjack verify`."""

from typing import TextIO

import click
import msgspec
import regex

_LARGEST_FILE = 100_000


@click.command()
@click.argument("file", type=click.File(encoding="utf-8-sig"))
def verify(file: TextIO) -> None:
    """Check a downloaded round: its shuffle, its cards and its payouts."""
    from web.history.round_file import RoundFile
    from web.history.verification import differences

    try:
        record = msgspec.json.decode(file.read(_LARGEST_FILE), type=RoundFile)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(
            f"That is not a round's JSON file (of up to 100 KB): {error}"
        ) from None
    if found := list(differences(record)):
        click.echo(f"Round {record.round} does not check out.")
        # The lines quote the file, whose control characters must not reach the terminal.
        click.echo("\n".join(regex.sub(r"\p{Control}", "?", line) for line in found))
        raise click.exceptions.Exit(1)
    click.echo(f"Round {record.round} checks out: its cards and payouts follow from the shuffle.")
    click.echo(f"Commitment: {record.shuffle.commitment}")
    click.echo(
        f"Cut: {record.shuffle.cut!r}"
        if record.shuffle.cut
        else "Uncut: the server alone chose the order."
    )
