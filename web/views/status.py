"""The lines above a viewer's controls: what the table is waiting for, and what is new for them."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec.structs import replace

from blackjack_core import Name, Phase
from web.rooms.actions.seating import absent_from_lobby
from web.rooms.dealing import OwnBet, own_bet_at
from web.rooms.looks import Look
from web.rooms.room import Deadline, Room
from web.rooms.skipping import turn_clock_key
from web.rooms.timers.between_rounds import deal_clock_key
from web.views.late_start import LateStart, late_start
from web.views.part import Part

_FACES_SHOWN = 3
_ASKED = {Phase.INSURANCE: "insurance", Phase.TWIST: "question"}


class StatusView(Part, frozen=True):
    kind: str
    names: tuple[str, ...] = ()
    clock: Deadline | None = None
    # A match's minimum bet changes, so it is said to whoever is asked for a bet.
    minimum: int | None = None
    looks: tuple[Look, ...] = ()
    # In a match, how many have bet, and of how many.
    bets: tuple[int, int] | None = None
    # The twist whose question is being asked.
    twist: str = ""


class NewsView(Part, frozen=True):
    kind: str
    host: str = ""
    count: int = 0
    late_start: LateStart | None = None


# Under None is the status of everyone who has none of their own.
Statuses = dict[Name | None, StatusView]


def status_for_each(room: Room) -> Statuses:
    if room.options.paused:
        return {None: StatusView("cut-off" if room.pause.awaited else "paused")}
    if room.table.phase is Phase.FINISHED:
        host = room.acting_host
        return {None: StatusView("waiting-rematch", (host.text,)), host: StatusView("game-over")}
    return _between_rounds(room) if room.table.phase is Phase.BETTING else _in_play(room)


def news_for_each(room: Room) -> dict[Name | None, Part]:
    """Most players have none. News of their own seat comes before news of the table."""
    table, news = room.table, _news_for_hosts(room)
    for seat, member in room.seated:
        if member.is_idle:
            news[seat.name] = NewsView("idle")
        elif table.kind.is_latecomer(table, seat):
            news[seat.name] = NewsView("late", late_start=late_start(table, seat.name))
        elif table.was_topped_up(seat):
            news[seat.name] = NewsView("topped-up")
    return news


def _news_for_hosts(room: Room) -> dict[Name | None, Part]:
    host, news = room.people.host, dict[Name | None, Part]()
    if room.stand_in:
        news[room.stand_in] = NewsView(
            "stand-in-while-waiting" if host in room.door.waiting else "stand-in", host.text
        )
    if absent := absent_from_lobby(room):
        news[host] = NewsView("absent", count=len(absent))
    elif room.people.is_host_new:
        news[host] = NewsView("host")
    elif room.door.waiting:
        news[host] = NewsView("waiting-list", count=len(room.door.waiting))
    return news


def _in_play(room: Room) -> Statuses:
    """Someone who is deciding sees their own clock, and the others see the last to run out."""
    table, awaited = room.table, room.table.waiting_for
    asked = _ASKED.get(table.phase, "your-turn")
    twist = table.twist.text if table.phase is Phase.TWIST else ""
    clocks = [room.deadlines.get(turn_clock_key(each)) for each in table.decisions.values()]
    is_away = len(awaited) == 1 and room.people[awaited[0]].is_away
    last = max(filter(None, clocks), key=attrgetter("at"), default=None)
    waiting = _naming(
        room, StatusView("waiting-away" if is_away else "waiting", clock=last), awaited
    )
    own = zip(awaited, clocks, strict=True)
    return {None: waiting, **{name: StatusView(asked, clock=at, twist=twist) for name, at in own}}


def _between_rounds(room: Room) -> Statuses:
    table, (kind, names) = room.table, _wait_between_rounds(room)
    is_racing, players = table.kind.is_racing, len(table.seats.playing)
    plain = StatusView(
        kind=kind,
        clock=room.deadlines.get(deal_clock_key(room)),
        minimum=table.stakes.minimum if is_racing else None,
        bets=(len(table.seats.bets), players) if is_racing and players > 1 else None,
    )
    tasks = _tasks_between_rounds(room, kind)
    return {
        None: _naming(room, plain, names),
        **{who: replace(plain, kind=to) for who, to in tasks},
    }


def _wait_between_rounds(room: Room) -> tuple[str, tuple[Name, ...]]:
    table, awaited = room.table, room.yet_to_bet
    if table.is_in_lobby:
        return "waiting-start", (room.acting_host,)
    if table.kind.is_racing:
        return "waiting" if awaited else "next-round", awaited
    if not table.seats.bets:
        return "no-bets", ()
    return ("waiting", awaited) if awaited else ("waiting-deal", (room.acting_host,))


def _tasks_between_rounds(room: Room, wait: str) -> Iterator[tuple[Name, str]]:
    """Who has something to do. Of two tasks for one player, the later counts."""
    table = room.table
    if wait == "waiting-start":
        yield room.acting_host, "start"
    if wait == "waiting-deal":
        yield from ((room.acting_host, "deal"), (room.people.host, "deal"))
    for name in room.yet_to_bet:
        can_bet = table.bets_open_to(name)
        yield name, "first-bet" if table.is_in_lobby else "bet" if can_bet else "broke"
    if own_bet_at(room) is OwnBet.ONE_CHIP:
        yield from (
            (name, "deal") for name in room.seated_browsers.values() if table.bets_open_to(name)
        )


def _naming(room: Room, status: StatusView, names: tuple[Name, ...]) -> StatusView:
    looks = tuple(map(room.people.look_of, names[:_FACES_SHOWN]))
    return replace(status, names=tuple([name.text for name in names]), looks=looks)
