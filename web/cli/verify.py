"""`blackjack verify`."""

from collections.abc import Iterable, Iterator
from typing import TextIO

import click
import msgspec
import regex
from msgspec.structs import replace

from web.history.replay import rules_of, twist_of
from web.history.round_file import RoundFile
from web.history.verification import breaks_in_the_shoe, differences

_LARGEST_FILE = 100_000_000
_LARGEST_ROUND = 100_000


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.File(encoding="utf-8-sig", lazy=True))
def verify(files: tuple[TextIO, ...]) -> None:
    """Check downloaded rounds: their shuffles, cards and payouts, and that they share one shoe."""
    sound: dict[int, RoundFile] = {}
    rounds = sorted((each for file in files for each in _read(file)), key=lambda each: each.round)
    for file in rounds:
        found = list(differences(file))
        if replace(sound.get(file.round, file), round_of_game=file.round_of_game) != file:
            found.append("Another of the files is a different round with the same number.")
        if not found and (before := sound.get(file.round - 1)):
            found += breaks_in_the_shoe(before, file)
        if found:
            _report(file, found)
        sound[file.round] = file
    if len(sound) == 1:
        _confirm_one(rounds[0])
    else:
        _confirm_all(sound)


def _read(file: TextIO) -> Iterator[RoundFile]:
    """One round, or a game's rounds as a list."""
    try:
        with file:
            text = file.read(_LARGEST_FILE)
        is_list = text.lstrip().startswith("[")
        for each in msgspec.json.decode(text, type=list[msgspec.Raw]) if is_list else [text]:
            if len(each) > _LARGEST_ROUND:
                raise ValueError("it is too long")
            yield msgspec.json.decode(each, type=RoundFile)
        if not text.strip("[] \n\r\t"):
            raise ValueError("it has no rounds")
    except (ValueError, RecursionError) as error:
        raise click.ClickException(
            f"That is not a round's JSON file (of up to 100 KB) or a game's (100 MB): {error}"
        ) from None


def _report(file: RoundFile, found: Iterable[str]) -> None:
    click.echo(f"{file.title.capitalize()} does not check out.")
    # The lines quote the file, whose control characters must not reach the terminal.
    click.echo("\n".join(regex.sub(r"\p{Control}", "?", line) for line in found))
    raise click.exceptions.Exit(1)


def _confirm_one(file: RoundFile) -> None:
    click.echo(
        f"{file.title.capitalize()} checks out: its cards and payouts follow from the shuffle."
    )
    click.echo(f"Commitment: {file.shuffle.commitment}")
    cut = file.shuffle.cut
    click.echo(f"Cut: {cut!r}" if cut else "Uncut: the server alone chose the order.")
    if file.discards:
        click.echo(
            "Its discards are as the file lists them. Add the earlier rounds to check those."
        )


def _confirm_all(rounds: dict[int, RoundFile]) -> None:
    click.echo(
        f"All {len(rounds)} rounds check out: their cards and payouts follow from the shuffles."
    )
    if uncut := [each for each in rounds.values() if not each.shuffle.cut]:
        click.echo(f"Uncut, so that the server alone chose the order: {len(uncut)}.")
    lasting = {number: each for number, each in rounds.items() if each.rules.get("lasting_shoe")}
    doubts = [doubt for each in lasting.values() for doubt in _unchecked(each, rounds)]
    if lasting:
        click.echo(
            "\n".join(doubts) or "They are one lasting shoe, reshuffled only when the rules say."
        )


def _unchecked(file: RoundFile, rounds: dict[int, RoundFile]) -> Iterator[str]:
    """Where a lasting shoe cannot be followed from the round before."""
    before, title = rounds.get(file.round - 1), file.title.capitalize()
    if before is None and (file.discards or file.round > min(rounds)):
        yield f"{title} has an unchecked shoe, because the round before it is missing."
    elif before and before.game != file.game:
        yield f"{title} has a full shoe, because it begins a game."
    elif before and not file.discards and _rules_changed(before, file):
        yield f"{title} has a full shoe, and other house rules."


def _rules_changed(before: RoundFile, file: RoundFile) -> bool:
    """A twist takes some moves and bets away for its round, and that is no change."""
    was, now = rules_of(before), rules_of(file)
    return twist_of(file).rules_for(was) != twist_of(before).rules_for(now)
