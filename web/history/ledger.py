"""The ledger as CSV, for Excel."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from web.text.i18n import _

# What Excel would read as a formula, a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I
)


def ledger_csv(results: Iterable[tuple[int, str, int, int]]) -> bytes:
    """From each round's number, a name, its bet and its profit. Each round sums to zero."""
    text, totals, dealer = io.StringIO(), Counter[str](), _("Dealer")
    # The name is quoted and comes first, so it stays one cell where the separator is a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([_("Name"), _("Round"), _("Stake"), _("Profit"), _("Running profit")])
    for number, results_of_round in groupby(results, key=lambda result: result[0]):
        lines = [(name, bet, profit) for _number, name, bet, profit in results_of_round]
        for name, bet, profit in (*lines, (dealer, 0, -sum(line[2] for line in lines))):
            totals[name] += profit
            cell = f"'{name}" if _NOT_TAKEN_AS_TEXT.match(name) else name
            writer.writerow([cell, number, bet, profit, totals[name]])
    # Without the byte order mark, Excel reads Korean in the machine's own code page.
    return text.getvalue().encode("utf-8-sig")
