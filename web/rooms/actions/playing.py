"""Bets, the deal and moves: each becomes a command for the engine."""

from dataclasses import replace

from blackjack_core import Deal, MakeMove, Move, PlaceBet, Rebuy, Shoe, Skip, WithdrawBet, require
from web.rooms.actions import bots
from web.rooms.cuts import with_cut
from web.rooms.request import Request, Shuffler
from web.rooms.room import Room
from web.rooms.round_log import Cutting, RoundLog, drawn
from web.text.reasons import WebReason


def bet(room: Room, request: Request) -> Room:
    return _bet(room, request, request["amount"])


def _bet(room: Room, request: Request, amount: int | str) -> Room:
    name = request.sender(room)
    room = room.apply(PlaceBet(name, amount))
    room = with_cut(room, name, request["cut"], request["commitment"])
    return room.with_member(name, last_bet=room.table.stake_of(name))


def withdraw(room: Room, request: Request) -> Room:
    return room.apply(WithdrawBet(request.sender(room)))


def rebuy(room: Room, request: Request) -> Room:
    return room.apply(Rebuy(request.sender(room)))


def deal(room: Room, request: Request) -> Room:
    if deals_in_one_tap(room):
        room = _bet(room, request, room.table.rules.stakes.minimum)
    return deal_round(_unpaused(room), request.shuffler)


def deals_in_one_tap(room: Room) -> bool:
    """Alone with no amount to choose, to deal is to bet."""
    return room.table.rules.stakes.is_one_chip and len(room.seated_browsers) == 1


def deal_round(room: Room, shuffler: Shuffler) -> Room:
    room = bots.get_ready(room)
    shoe = shuffler(Shoe.of(room.table.rules.decks), room.cutting.shuffle)
    dealt = room.apply(Deal(shoe))
    assert dealt.table.round
    log = RoundLog(room.cutting, drawn(shoe, dealt.table.round.shoe))
    return replace(
        dealt, log=log, cutting=Cutting(), rounds_dealt=room.rounds_dealt + 1, notice=None
    )


def move(room: Room, request: Request) -> Room:
    return _unpaused(room).apply(MakeMove(request.sender(room), Move(request["command"])))


def skip(room: Room, request: Request) -> Room:
    return _unpaused(room).apply(Skip())


def _unpaused(room: Room) -> Room:
    require(not room.options.paused, WebReason.PAUSED)
    return room
