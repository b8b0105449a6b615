"""The lines above a viewer's controls: what the table is waiting for, and what is new for them."""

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


class StatusView(Part, frozen=True):
    kind: str
    names: tuple[str, ...] = ()
    clock: Deadline | None = None
    # A match's minimum bet changes, so it is said to whoever is asked for a bet.
    minimum: int | None = None
    looks: tuple[Look, ...] = ()
    # In a match, how many have bet, and of how many.
    bets: tuple[int, int] | None = None


class NewsView(Part, frozen=True):
    kind: str
    host: str = ""
    count: int = 0
    late_start: LateStart | None = None


def status_view(room: Room, me: Name | None) -> StatusView:
    if room.options.paused:
        return StatusView("cut-off" if room.pause.awaited else "paused")
    if room.table.phase is Phase.FINISHED:
        is_mine = me == room.acting_host
        return StatusView("game-over" if is_mine else "waiting-rematch", (room.acting_host.text,))
    if room.table.phase is Phase.BETTING:
        table, (kind, names) = room.table, _between_rounds(room, me)
        is_racing, players = table.kind.is_racing, len(table.seats.playing)
        return StatusView(
            kind=kind,
            names=tuple(name.text for name in names),
            clock=room.deadlines.get(deal_clock_key(room)),
            minimum=table.stakes.minimum if is_racing else None,
            looks=_looks(room, names),
            bets=(len(table.seats.bets), players) if is_racing and players > 1 else None,
        )
    return _in_play(room, me)


def news_for_each(room: Room) -> dict[Name | None, Part]:
    """Most players have none. News of their own seat comes before news of the table."""
    table, news = room.table, _news_for_hosts(room)
    for name, seat in table.seats.taken.items():
        if room.people[name].is_idle:
            news[name] = NewsView("idle")
        elif table.kind.is_latecomer(table, seat):
            news[name] = NewsView("late", late_start=late_start(table, name))
        elif table.was_topped_up(seat):
            news[name] = NewsView("topped-up")
    return news


def _news_for_hosts(room: Room) -> dict[Name | None, Part]:
    host, news = room.people.host, dict[Name | None, Part]()
    if room.stand_in:
        news[room.stand_in] = NewsView("stand-in", host.text)
    if absent := absent_from_lobby(room):
        news[host] = NewsView("absent", count=len(absent))
    elif room.people.is_host_new:
        news[host] = NewsView("host")
    elif room.door.waiting:
        news[host] = NewsView("waiting-list", count=len(room.door.waiting))
    return news


def _in_play(room: Room, me: Name | None) -> StatusView:
    """Someone who is deciding sees their own clock, and the others see the last to run out."""
    decisions = room.table.decisions
    if me and me in decisions:
        kind = "insurance" if room.table.phase is Phase.INSURANCE else "your-turn"
        return StatusView(kind, clock=room.deadlines.get(turn_clock_key(decisions[me])))
    awaited = room.table.waiting_for
    is_away = len(awaited) == 1 and room.people[awaited[0]].is_away
    clocks = filter(None, map(room.deadlines.get, map(turn_clock_key, decisions.values())))
    return StatusView(
        kind="waiting-away" if is_away else "waiting",
        names=tuple(name.text for name in awaited),
        clock=max(clocks, key=lambda clock: clock.at, default=None),
        looks=_looks(room, awaited),
    )


def _looks(room: Room, names: tuple[Name, ...]) -> tuple[Look, ...]:
    return tuple(room.people.look_of(name) for name in names[:_FACES_SHOWN])


def _between_rounds(room: Room, me: Name | None) -> tuple[str, tuple[Name, ...]]:
    awaited = room.yet_to_bet
    if me and own_bet_at(room) is OwnBet.ONE_CHIP and room.table.bets_open_to(me):
        return "deal", ()
    if me in awaited and room.table.is_in_lobby:
        return "first-bet", ()
    if me in awaited:
        return "bet" if room.table.bets_open_to(me) else "broke", ()
    if room.table.is_in_lobby:
        return ("start", ()) if me == room.acting_host else ("waiting-start", (room.acting_host,))
    if room.table.kind.is_racing:
        return ("waiting", awaited) if awaited else ("next-round", ())
    if not room.table.seats.bets:
        return "no-bets", ()
    if awaited:
        return "waiting", awaited
    return (
        ("deal", ())
        if me in (room.acting_host, room.people.host)
        else ("waiting-deal", (room.acting_host,))
    )
