"""Browsers that want a seat, or have just lost one."""

from collections.abc import Callable

from msgspec.structs import replace

from blackjack_core import Name, Value

BROWSERS_TOLD = 20


class SeatRequest(Value, frozen=True):
    """A browser's request for a seat.

    The asker and the approver both see its number, in case two browsers ask for the same seat.
    """

    number: int
    name: Name
    browser: str
    # Votes, which only a request for a lost host's seat collects.
    votes_for: tuple[Name, ...] = ()
    votes_against: tuple[Name, ...] = ()
    # A refused request is kept for a minute, during which its browser cannot ask again.
    is_refused: bool = False


class Takeover(Value, frozen=True):
    """A seat that was moved on someone else's approval, as it was before. It can be taken back."""

    version: int
    name: Name
    browser: str | None
    was_host: bool
    reads_chat_from: int


class Door(Value, frozen=True):
    requests: tuple[SeatRequest, ...] = ()
    takeovers: tuple[Takeover, ...] = ()
    # The last few browsers whose seat moved away, so that they can be told.
    moved_from: tuple[str, ...] = ()
    # The last few browsers whose request ran out with no answer, for the same reason.
    unanswered: tuple[str, ...] = ()
    # The waiting list, in order.
    waiting: tuple[Name, ...] = ()
    # Those on it who gave up a seat at a rematch, so that they can be told.
    rotated_out: tuple[Name, ...] = ()

    def request_by(self, browser: str) -> SeatRequest | None:
        return next((each for each in self.requests if each.browser == browser), None)

    def takeover_from(self, browser: str) -> Takeover | None:
        return next((each for each in self.takeovers if each.browser == browser), None)

    def with_request(self, request: SeatRequest) -> "Door":
        """A browser has one request at most, so this replaces any that it made before."""
        by_browser = {each.browser: each for each in (*self.requests, request)}
        return replace(self, requests=tuple(by_browser.values()))

    def without_requests(self, is_dropped: Callable[[SeatRequest], bool]) -> "Door":
        return replace(self, requests=tuple(r for r in self.requests if not is_dropped(r)))

    def without_takeovers(self, is_dropped: Callable[[Takeover], bool]) -> "Door":
        return replace(self, takeovers=tuple(t for t in self.takeovers if not is_dropped(t)))

    def without_browser(self, browser: str) -> "Door":
        """Forgets a browser's request and notices. A refused request stays, to delay its next."""
        return replace(
            self.without_requests(lambda each: each.browser == browser and not each.is_refused),
            moved_from=tuple(each for each in self.moved_from if each != browser),
            unanswered=tuple(each for each in self.unanswered if each != browser),
        )

    def without_waiting(self, name: Name) -> "Door":
        return replace(
            self,
            waiting=tuple(each for each in self.waiting if each != name),
            rotated_out=tuple(each for each in self.rotated_out if each != name),
        )

    def with_expired(self, request: SeatRequest) -> "Door":
        door = self.without_requests(lambda each: each == request)
        if request.is_refused:
            return door
        return replace(door, unanswered=(*self.unanswered, request.browser)[-BROWSERS_TOLD:])
