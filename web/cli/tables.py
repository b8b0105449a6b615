"""`blackjack tables`."""

import time
from datetime import datetime
from pathlib import Path

import click

from blackjack_core import Name, Refusal
from web.cli.options import data_dir_option, database_option, public_url_option
from web.cli.stored import existing_database
from web.http.seat_links import LINK_MINUTES, SeatLink, SeatLinks
from web.rooms.codes import spaced
from web.rooms.room import Room
from web.text.reasons import WebReason


@click.command()
@data_dir_option
@database_option
@public_url_option("The address for the links, in place of the one being served.")
@click.option("--name", metavar="NAME", help="Give links to this person's seats, not the hosts'.")
def tables(data_dir: Path, database: str | None, public_url: str | None, name: str | None) -> None:
    """List the tables, each with a private link to its host's seat, or to someone else's."""
    from web.store.rooms import RoomStore

    with existing_database(data_dir, database) as opened:
        store, links = RoomStore(opened), SeatLinks(opened.signing_key())
        last_played, site = store.last_played(), public_url or opened.address()
        if not last_played:
            click.echo("There are no tables yet.")
            return
        if site is None:
            raise click.ClickException("Start the server first, so that the links have an address.")
        has_links = False
        for code, played_at in last_played.items():
            try:
                room = store.load(code)
            except Refusal as refusal:
                if refusal.reason is not WebReason.NO_SUCH_TABLE:  # Or it has just been deleted.
                    click.echo(f"{spaced(code)}  (unreadable)\n")
                continue
            if owner := _person_called(room, name) if name else room.people.host:
                path = links.path(room, SeatLink(owner, is_from_operator=True), time.time())
                click.echo(_summary(room, played_at))
                click.echo(f"  The seat of {_describe(room, owner)}:\n  {site}{path}\n")
                has_links = True
    if name and not has_links:
        raise click.ClickException(f"Nobody at any table is called {name!r}.")
    click.echo(
        f"Each link works once, for {LINK_MINUTES} minutes, while the server is running. "
        "Whoever opens it gets that seat. For someone else's, add --name NAME."
    )


def _person_called(room: Room, typed: str) -> Name | None:
    people = (name for name, member in room.people.members.items() if not member.is_bot)
    return Name.already_given(typed).among(people)


def _summary(room: Room, played_at: float | None) -> str:
    people = ", ".join(_describe(room, name) for name in room.people.members)
    rounds = "1 round" if room.table.rounds_played == 1 else f"{room.table.rounds_played:,} rounds"
    if played_at is not None:
        rounds += f", last played {datetime.fromtimestamp(played_at):%Y-%m-%d %H:%M}"
    heading = filter(None, (spaced(room.code), room.options.title, rounds))
    return f"{'  '.join(heading)}\n  {people}"


def _describe(room: Room, name: Name) -> str:
    marks = {
        "host": name == room.people.host,
        "bot": room.people[name].is_bot,
        "waiting": name in room.door.waiting,
        "left": name not in (*room.table.seats.taken, *room.door.waiting),
    }
    words = ", ".join(word for word, applies in marks.items() if applies)
    return f"{name} ({words})" if words else name.text
