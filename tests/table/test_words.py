"""Words on the pages are whole, and in their reader's language."""

import re

import pytest

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of


def test_a_label_on_a_constant_is_in_each_readers_language(server):
    guests = table_of(server, 2)
    deal(guests, deck("A K", "T 7", dealer="T 8"))
    guests[1].act("stand")
    pages = [
        Guest(server, guests[0].code, **{"Accept-Language": tag}).get() for tag in ("en", "ko")
    ]
    assert [page.select_one(".leading")["aria-label"] for page in pages] == ["1st", "1위"]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("rules", [{}, {"no-peek": "on"}])
def test_no_sentence_runs_into_the_next(server, language, rules):
    host = Guest(server, **{"Accept-Language": language})
    host.create(preset="casino")
    host.act("rules", decks="6", h17="on", double="on", split="on", lasting="on", **rules)
    host.act("last-round", to="on")
    deal([host], deck("A K", dealer="8 9"))
    for page in ("", "/rules", "/recap", "/season", "/rounds", "/rounds/1", "/learn", "/practice"):
        for block in host.get(host.path + page).select("p, li, dd, small, label"):
            for line_break in block.select("br"):
                line_break.replace_with(" ")
            assert not re.search(r"([a-z]{2}[.!?]|요[.!?]|--host)[A-Z가-힣]", block.text), block
