"""The record has a link of its own, which leads to nothing else."""

import pytest

from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of

PAGES = ("/recap", "/rounds", "/rounds/1", "/rounds/1.json", "/ledger.csv")


@pytest.fixture
def guests(server):
    ann, _bo, _cy = guests = table_of(server, 3)
    ann.do("say", text="between us")
    deal([ann], deck("A K", dealer="T 8"))
    return guests


def watch_path(guest, page):
    return guest.get(guest.path + page).url.removeprefix(guest.server.url)


def test_a_reader_of_the_record_never_learns_the_code_or_the_chat(server, guests):
    ann, reader = guests[0], Guest(server)
    to_visit, visited = {watch_path(ann, page) for page in PAGES}, set()
    assert all(path.startswith("/w/") for path in to_visit)
    to_visit |= {f"{path}{odd}" for path in to_visit for odd in ("9", "?lang=ko")}
    while to_visit:
        visited.add(path := to_visit.pop())
        response = reader.http.get(server.url + path)
        everything = f"{response.url} {response.headers} {response.text}".replace("-", "")
        assert (ann.code in everything, "between us" in everything) == (False, False), path
        links = {link["href"] for link in reader.get(path).select('a[href^="/"]')}
        to_visit |= links - visited
    assert "Ann" in reader.get(watch_path(ann, "/recap")).text


def test_the_watch_key_opens_no_table_and_takes_no_form(server, guests):
    recap, reader = watch_path(guests[0], "/recap"), Guest(server)
    reader.code = recap.split("/")[2]
    assert reader.get().status == 404
    assert reader.post("/", {"code": server.url + recap}).status == 404
    assert reader.connect().refusal == "NO_SUCH_TABLE"
    assert reader.post(recap, {"command": "sit", "name": "Eve"}).status == 400
    assert reader.get(recap.replace(reader.code, "0" * 24)).status == 404


def test_only_the_tables_own_people_see_the_way_back(server, guests):
    ann, bo, cy = guests
    bo.do("leave")
    ann.do("remove", player="Cy")
    recap, watcher = watch_path(ann, "/recap"), Guest(server, ann.code)
    watcher.get()
    sees_it = [ann.code in str(each.get(recap)) for each in (ann, bo, cy, watcher)]
    assert sees_it == [True, True, False, False]


def test_every_game_keeps_its_recap_ledger_and_history(server, guests):
    ann, bo, _cy = guests
    first = {page: watch_path(ann, page) for page in PAGES}
    before = ann.get(first["/ledger.csv"]).text
    ann.do("new-game")
    assert watch_path(ann, "/recap") == first["/recap"]
    server.advance(3 * 24 * 60 * 60)
    deal([ann, bo], deck("A K", "A Q", dealer="T 8"), amount=2_000)

    recaps = [ann.get(first["/recap"]), ann.get(ann.path + "/recap")]
    standings = [[" ".join(row.text.split()) for row in page.select(".player")] for page in recaps]
    assert standings[0] == ["1 Ann 101,500 +1,500", "Dealer −1,500"]
    assert standings[1][:2] == ["Ann Host 103,000 +3,000", "Bo 103,000 +3,000"]
    assert [page.select_one(".game b").text for page in recaps] == ["Game 1", "Game 2"]
    assert len({page.select_one(".game time").text for page in recaps}) == 2
    assert recaps[1].select(".games a")[1]["href"] == first["/recap"]
    assert ann.get(first["/ledger.csv"]).text == before != ann.get(ann.path + "/ledger.csv").text

    history = ann.get(ann.path + "/rounds")
    older = ann.get(history.select_one("[rel=next]")["href"])
    listed = [page.select_one(".rounds:not(.games)").strong.text for page in (history, older)]
    assert listed == ["Round 1", "Round 1"]
    assert older.select_one(".game b").text == "Game 1"
    assert watch_path(ann, "/rounds/1") == first["/rounds/1"]
