"""A name stays itself, whichever way it runs and whatever a browser's translator makes of it."""

from tests.support.decks import deck
from tests.support.guests import Guest, deal

ARABIC = "سارة"
APART = f"\N{FIRST STRONG ISOLATE}{ARABIC}\N{POP DIRECTIONAL ISOLATE}"


def unprotected(page, words):
    found = page.find_all(string=lambda text: words in text)
    assert found
    return [text for text in found if not text.find_parent(translate="no")]


def test_a_right_to_left_name_is_kept_apart_and_untranslated_on_every_page(server):
    host = Guest(server)
    host.create(ARABIC)
    bo = Guest(server, host.code)
    assert APART in bo.send("sit", name=ARABIC).problem
    bo.do("sit", name="Bo")
    host.do("last-round")
    pages = [deal([host, bo], deck("T T", "T 7", dealer="T 8")), bo.get()]
    host.do("stand")
    pages += [bo.do("stand"), bo.get("/")]
    pages += [
        bo.get(f"{host.path}/{page}") for page in ("tv", "recap", "season", "rounds", "rounds/1")
    ]
    for page in pages:
        assert unprotected(page, ARABIC) == [], page.url
        loose = page.find_all(string=lambda text: ARABIC in text.replace(APART, ""))
        assert [text for text in loose if text.parent.name != "bdi"] == [], page.url
    assert unprotected(pages[0], host.code[:5]) == []
