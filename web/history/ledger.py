"""The ledger as CSV, for Excel."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from web.text.i18n import _

# What Excel would read as a formula, a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I
)


class Entry(NamedTuple):
    """One player's round. Insurance and side bets are counted in the stake and the profit."""

    number: int
    name: str
    stake: int
    profit: int
    side_stake: int
    side_profit: int
    # The round's twist, and the part of the profit that it moved.
    twist: str | None = None
    twist_profit: int = 0


def ledger_csv(
    entries: Iterable[Entry], has_side_bets: bool, twist_title: Callable[[str], str] | None = None
) -> bytes:
    """Each round sums to zero. Side bets and twists have columns only in a game that had any."""
    text, totals = io.StringIO(), Counter[str]()
    heads = [_("Name"), _("Round"), _("Stake"), _("Profit"), _("Running profit")]
    if has_side_bets:
        heads += [_("Side bets’ stake"), _("Side bets’ profit")]
    if twist_title:
        heads += [_("Twist"), _("Moved by the twist")]
    # The name is quoted and comes first, so it stays one cell where the separator is a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(heads)
    for number, name, stake, profit, *side_bets, twist, moved in _with_the_dealers(entries):
        totals[name] += profit
        cell = f"'{name}" if _NOT_TAKEN_AS_TEXT.match(name) else name
        row = [cell, number, stake, profit, totals[name], *(side_bets if has_side_bets else ())]
        if twist_title:
            row += [twist_title(twist) if twist else "", moved]
        writer.writerow(row)
    # Without the byte order mark, Excel reads Korean in the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _with_the_dealers(entries: Iterable[Entry]) -> Iterator[Entry]:
    dealer = _("Dealer")
    for number, of_round in groupby(entries, key=lambda entry: entry.number):
        yield from (players := list(of_round))
        profit, side_profit = sum(e.profit for e in players), sum(e.side_profit for e in players)
        moved = sum(e.twist_profit for e in players)
        yield Entry(number, dealer, 0, -profit, 0, -side_profit, players[0].twist, -moved)
