"""The odds, for hints and bots, worked out beside the event loop so that no table waits."""

import gevent

from blackjack_core import Move, Name, Reason, Table, require
from blackjack_core.odds import Odds, odds_at


def odds_for(table: Table, name: Name) -> Odds:
    require(name in table.waiting_for, Reason.NOT_YOUR_TURN)
    odds: Odds = gevent.get_hub().threadpool.apply(odds_at, (table, name))
    return odds


def best_move(table: Table, name: Name) -> Move:
    return odds_for(table, name).best
