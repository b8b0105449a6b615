"""Moving a seat to another browser, and taking it back."""

from msgspec.structs import replace

from blackjack_core import Name, Refusal, WithdrawBet, require
from web.rooms.actions import waiting_list
from web.rooms.actions.seating import is_locked_for
from web.rooms.attendance import with_attention
from web.rooms.door import BROWSERS_TOLD, Takeover
from web.rooms.form import Form
from web.rooms.people import Absence
from web.rooms.room import Room
from web.text.reasons import WebReason

_TAKEOVERS_KEPT = 100


def require_free_to_take(room: Room, name: Name, browser: str) -> None:
    """A browser has one name at a table, and the host's must not be dropped for another."""
    require(room.seated_browsers.get(browser) in (None, name), WebReason.ALREADY_SEATED)
    require(room.seated_or_waiting(browser) in (None, name), WebReason.ALREADY_WAITING)
    host = room.people.host
    keeps_host = name == host or browser != room.people[host].browser
    require(keeps_host, WebReason.KNOWN_BY_ANOTHER_NAME, name=host)


def move_seat(room: Room, name: Name, browser: str) -> Room:
    """With its owner's consent. Someone who had left sits down again, unless it is locked."""
    require(not room.people.is_removed(browser), WebReason.REMOVED)
    return _moved(room, name, browser)


def take_over(room: Room, name: Name, browser: str, approvers: list[Name]) -> Room:
    """Moves a seat on other people's approval.

    The new browser reads no older chat than its approvers could, or a newcomer could approve a
    second browser of their own to read what was said before they came.
    """
    member, is_host = room.people[name], name == room.people.host
    # The limit spares the host's seat, or a flood of takeovers could keep a lost host out. That
    # seat cannot flood the list itself, since each vote on it takes two minutes.
    require(is_host or len(room.door.takeovers) < _TAKEOVERS_KEPT, WebReason.TOO_MANY_REQUESTS)
    takeover = Takeover(room.version, name, member.browser, is_host, member.reads_chat_from)
    they_read_from = min(room.people[each].reads_chat_from for each in approvers)
    room = move_seat(room, name, browser)
    room = room.with_member(name, reads_chat_from=max(member.reads_chat_from, they_read_from))
    if room.people.host in approvers:
        room = waiting_list.seat_or_list(room, name)  # The host's approval gets past the lock.
    return room.with_door(replace(room.door, takeovers=(*room.door.takeovers, takeover)))


def give_seat(room: Room, name: Name, browser: str) -> Room:
    """On the word of whoever runs the server, which no lock stops and nobody can take back."""
    is_host = name == room.people.host
    door = room.door.without_takeovers(
        lambda each: each.name == name or (is_host and each.was_host)
    )
    room = _moved(room.with_door(door).with_member(name, is_removed=False), name, browser)
    return waiting_list.seat_or_list(room, name)


def seat_to_take_back(room: Room, browser: str) -> Takeover | None:
    """The takeover that this browser can undo.

    Someone who has been removed cannot undo one. A host can, because it was whoever took their
    seat that removed them.
    """
    takeover = room.door.takeover_from(browser)
    if takeover is None or takeover.was_host:
        return takeover
    is_out = room.people.is_removed(browser) or room.people[takeover.name].is_removed
    return None if is_out else takeover


def take_back(room: Room, form: Form) -> Room:
    """Undoes a takeover and any that followed. The host's role and an open bet come back too."""
    undone = seat_to_take_back(room, form.browser)
    if undone is None:
        raise Refusal(WebReason.NOTHING_TO_TAKE_BACK)

    def followed(each: Takeover) -> bool:
        is_same_seat = each.name == undone.name or (each.was_host and undone.was_host)
        return is_same_seat and each.version >= undone.version

    room = room.with_door(room.door.without_takeovers(followed))
    room = room.with_member(undone.name, is_removed=False, reads_chat_from=undone.reads_chat_from)
    if undone.was_host:
        room = room.with_host(undone.name)
    if room.table.allows(WithdrawBet(undone.name)):
        room = room.apply(WithdrawBet(undone.name))
    return _moved(room, undone.name, form.browser)


def _moved(room: Room, name: Name, browser: str) -> Room:
    require_free_to_take(room, name, browser)
    door, old_browser = room.door, room.people[name].browser
    if old_browser:
        door = replace(door, moved_from=(*door.moved_from, old_browser)[-BROWSERS_TOLD:])
    door = door.without_browser(browser).without_requests(lambda request: request.name == name)
    if old_name := room.people.names_by_browser.get(browser):
        room = room.with_member(old_name, browser=None)
    room = room.with_door(door).with_member(name, browser=browser, browser_since=room.version)
    room = with_attention(room.with_member(name, absence=Absence.NONE), name)
    return room if is_locked_for(room, browser) else waiting_list.seat_or_list(room, name)
