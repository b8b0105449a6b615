"""What the Deal button means for whoever has it."""

from enum import Enum, auto

from blackjack_core import Name, Value
from web.rooms.room import Room


class OwnBet(Enum):
    """What Deal does about the bet of the player who presses it."""

    # Alone at One chip there is no amount to choose, so Deal is the only button.
    ONE_CHIP = auto()
    # Alone, Deal bets the amount in the field.
    AS_SHOWN = auto()
    # In company, the host may mean to miss this round. Deal bets only an amount that they changed.
    IF_CHANGED = auto()


class DealButton(Value, frozen=True):
    own_bet: OwnBet
    # The number that its form quotes, so that a second tap cannot deal a second round.
    decision: int
    # It starts a match.
    is_start: bool
    # Someone would be dealt in if it were pressed now.
    is_ready: bool
    # They could play, but would be dealt no cards unless they bet first.
    leaves_me_out: bool


def own_bet_at(room: Room) -> OwnBet:
    if not room.is_alone:
        return OwnBet.IF_CHANGED
    return OwnBet.ONE_CHIP if room.table.stakes.is_one_chip else OwnBet.AS_SHOWN


def waits_for_bets(room: Room) -> bool:
    """A match deals by itself. Deal only cuts short the look at the last result."""
    return room.table.kind.is_racing and bool(room.yet_to_bet)


def deal_button(room: Room, me: Name) -> DealButton | None:
    table, own_bet = room.table, own_bet_at(room)
    can_bet = bool(table.bets_open_to(me))
    if waits_for_bets(room) or (own_bet is OwnBet.ONE_CHIP and not can_bet):
        return None
    wants_to_play = can_bet and not table.seats[me].is_sitting_out
    bets_by_dealing = own_bet is OwnBet.ONE_CHIP or (own_bet is OwnBet.AS_SHOWN and wants_to_play)
    is_ready = bool(bets_by_dealing or room.bots or table.seats.bets or table.kind.dealt_in(table))
    is_in = bets_by_dealing or table.seats[me].bet or not table.kind.is_casual
    leaves_me_out = is_ready and wants_to_play and not is_in
    return DealButton(own_bet, table.rounds_played, table.is_in_lobby, is_ready, leaves_me_out)
