"""When a match has its finale, and how long its secret bets take to turn over."""

from blackjack_core import Table
from web.rooms.room import Room

# Each bet is up for this long, or at a full table for its share of the whole.
_BET_MS, _ALL_BETS_MS = 900, 3_600
# The leader's bet comes last, and stays while everyone takes in all of them.
_LEADERS_BET_MS = 1_300


def is_finale(table: Table) -> bool:
    """Whether the round on the felt is a match's last, with rivals in it."""
    round_, game = table.round, table.game
    return bool(
        round_ and game.is_match and round_.number == game.last_round and round_.players[1:]
    )


def is_turning_bets(room: Room) -> bool:
    table = room.table
    return table.is_in_play and is_finale(table) and room.bets_seen < table.latest_round


def bet_lingers_ms(players: int) -> list[int]:
    """How long each bet is the latest to have been turned over."""
    others = players - 1
    return [*[min(_BET_MS, _ALL_BETS_MS // others)] * others, _LEADERS_BET_MS]
