"""Who cuts the deck. The host runs the server, so a guest does, in rotation."""

import re

from msgspec.structs import replace

from blackjack_core import Name, Shuffle, Status, require
from web.rooms.room import Room
from web.rooms.shuffles import Revealed, RoundShuffle
from web.text.reasons import WebReason

_CUT = re.compile("[0-9a-f]{32}")


def next_shuffle(room: Room) -> RoundShuffle:
    """The next round's shuffle. Until it is cut, its cutter follows from who is here."""
    upcoming = room.shuffles.upcoming
    if upcoming.shuffle.cut and not upcoming.is_by_host:
        return upcoming
    if guest := _next_guest(room):
        shuffle = Shuffle(room.shuffles.spare_secret) if upcoming.shuffle.cut else upcoming.shuffle
        return RoundShuffle(shuffle, guest)
    if upcoming.shuffle.cut:
        return upcoming
    host = room.people.host if room.people.host in room.table.seats else None
    return RoundShuffle(upcoming.shuffle, host, is_by_host=True)


def with_cut(room: Room, name: Name, cut: str, commitment: str) -> Room:
    """Only the cutter's first cut counts, or whoever bet last could try until the deck suited."""
    upcoming = next_shuffle(room)
    is_wanted = name == upcoming.cutter and not upcoming.shuffle.cut
    if commitment:
        # A page that quotes the commitment will check for its cut, so it is told if that is late.
        is_in_place = is_wanted or cut == upcoming.shuffle.cut
        require(is_in_place and commitment == upcoming.shuffle.commitment, WebReason.MOVED_ON)
    if not (cut and is_wanted):
        return room
    require(_CUT.fullmatch(cut), WebReason.BAD_REQUEST)
    upcoming = replace(upcoming, shuffle=Shuffle(upcoming.shuffle.secret, cut))
    return replace(room, shuffles=replace(room.shuffles, upcoming=upcoming))


def last_revealed(room: Room) -> Revealed | None:
    """The last round of this game to have ended."""
    round_, shuffle = room.table.round_seen_by(None), room.shuffles.on_the_felt
    if round_ is None or shuffle is None:
        return None
    if room.table.is_in_play:
        return room.shuffles.previous
    of_game = room.table.round_of_game - 1
    return Revealed(
        round_.number, of_game, round_.rules.decks, shuffle, round_.cards_dealt, round_.discards
    )


def _next_guest(room: Room) -> Name | None:
    """From the seat after the last cutter's, with those who are here and have yet to bet first."""
    seats, last = room.table.seats.everyone, room.shuffles.on_the_felt
    places = (place for place, seat in enumerate(seats, 1) if last and seat.name == last.cutter)
    start = next(places, 0)
    guests = [
        seat
        for seat in seats[start:] + seats[:start]
        if seat.status is Status.PLAYING
        and seat.name != room.people.host
        and not room.people[seat.name].is_bot
    ]
    guests.sort(key=lambda seat: (room.people[seat.name].is_away, seat.bet is not None))
    return guests[0].name if guests else None
