"""Private links that move a seat to whichever browser opens them, once."""

from dataclasses import dataclass

from itsdangerous import BadData, URLSafeSerializer

from blackjack_core import Name, Refusal, require
from web.rooms.actions.moving_seats import give_seat, move_seat
from web.rooms.room import Room
from web.text.reasons import WebReason

LINK_MINUTES = 10
# How far ahead of the server's clock the clock that made a link may be.
_SKEW_SECONDS = 60


@dataclass(frozen=True)
class SeatLink:
    name: Name
    # Whoever runs the server made it, with `blackjack tables`.
    is_from_operator: bool = False

    def use(self, room: Room, browser: str) -> Room:
        if self.is_from_operator:
            return give_seat(room, self.name, browser)
        return move_seat(room, self.name, browser)


@dataclass(frozen=True)
class SeatLinks:
    signing_key: str

    def path(self, room: Room, link: SeatLink, now: float) -> str:
        browser_since = room.people[link.name].browser_since
        facts = [link.name.text, browser_since, int(now), int(link.is_from_operator)]
        return f"/t/{room.code}/continue/{self._signer(room).dumps(facts)}"

    def read(self, room: Room, token: str, now: float) -> SeatLink:
        name, browser_since, made_at, is_from_operator = self._facts(room, token)
        is_still_theirs = name in (room.people.members if is_from_operator else room.table.seats)
        is_unused = is_still_theirs and room.people[name].browser_since == browser_since
        is_fresh = -_SKEW_SECONDS < now - made_at < LINK_MINUTES * 60
        require(is_unused and is_fresh, WebReason.LINK_EXPIRED)
        return SeatLink(name, bool(is_from_operator))

    def was_used_by(self, room: Room, token: str, browser: str) -> bool:
        """Whether this browser has come by the link's seat since the link was made."""
        name, browser_since, *_rest = self._facts(room, token)
        is_theirs = room.people.names_by_browser.get(browser) == name
        return is_theirs and room.people[name].browser_since != browser_since

    def _facts(self, room: Room, token: str) -> tuple[Name, int, int, int]:
        try:
            text, browser_since, made_at, is_from_operator = self._signer(room).loads(token)
        except BadData:
            raise Refusal(WebReason.LINK_EXPIRED) from None
        return Name.already_given(text), browser_since, made_at, is_from_operator

    def _signer(self, room: Room) -> URLSafeSerializer:
        return URLSafeSerializer(self.signing_key, salt=f"seat link {room.code}")
