"""Which names changed browser between two states of a room, and on whose word."""

from collections.abc import Iterator

from blackjack_core import Name, Value
from web.rooms.room import Room


class Moved(Value, frozen=True):
    name: Name
    old_browser: str
    new_browser: str
    # On other people's approval, so the new browser may be someone else's.
    is_takeover: bool


class Restored(Value, frozen=True):
    """A takeover was undone. Nobody who has had the name since that version owned it."""

    name: Name
    version: int


class Renamed(Value, frozen=True):
    name: Name
    new_name: Name


class Dropped(Value, frozen=True):
    """The name is forgotten or has no browser, so whoever has it next may be someone else."""

    name: Name


BrowserChange = Moved | Restored | Renamed | Dropped


def browser_changes(before: Room, after: Room) -> Iterator[BrowserChange]:
    for browser, name in before.people.names_by_browser.items():
        now_called = after.people.names_by_browser.get(browser)
        if now_called == name:
            continue
        member = after.people.members.get(name)
        if now_called and not member:
            yield Renamed(name, now_called)
        elif member and member.browser:
            yield _move(before, after, Moved(name, browser, member.browser, is_takeover=False))
        else:
            yield Dropped(name)


def _move(before: Room, after: Room, moved: Moved) -> Moved | Restored:
    were, are = (
        {each.version for each in room.door.takeovers if each.name == moved.name}
        for room in (before, after)
    )
    if undone := were - are:
        return Restored(moved.name, min(undone))
    return Moved(moved.name, moved.old_browser, moved.new_browser, is_takeover=bool(are - were))
