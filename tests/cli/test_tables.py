import re

from tests.support.commands import blackjack
from tests.support.decks import deck
from tests.support.guests import Guest, deal, table_of
from tests.support.server import free_port
from web.rooms.codes import spaced


def listing(server, *options, afresh=False):
    return blackjack("tables", "--data-dir", server.data_dir, *options, afresh=afresh).stdout


def link_to(code, server):
    (link,) = re.findall(rf"{server.url}(/t/{code}/\S+)", listing(server))
    return link


def test_a_host_whose_server_moved_gets_back_in_from_the_terminal(own_server):
    assert "no tables" in listing(own_server)
    ann, bo = table_of(own_server, 2)
    deal([ann], deck("A K", dealer="T 8"))
    bo.do("leave")
    ann.do("lock", to="on")
    ann.do("leave")
    own_server.kill()
    own_server.port = own_server.settings["port"] = free_port()
    own_server.start()
    said = listing(own_server)
    assert re.search(rf"{spaced(ann.code)}  1 round, last played \d{{4}}-", said)
    assert "Ann (host, left), Bo (left)" in said

    link, laptop = link_to(ann.code, own_server), Guest(own_server, ann.code)
    assert "Continue here as Ann?" in Guest(own_server).get(link).text
    page = laptop.post(link, {})
    assert (page.chips, "delete" in page.commands) == ({"Ann": 101_500}, True)
    assert Guest(own_server).post(link, {}).status == 410

    link = link_to(ann.code, own_server)
    for seconds in (601, -3_600):
        own_server.advance(seconds)
        assert Guest(own_server).post(link, {}).status == 410
    assert "https://cards.example/t/" in listing(
        own_server, "--public-url", "https://cards.example"
    )
    assert link.rpartition("/")[2] not in own_server.log


def test_a_link_can_be_for_anyone_and_says_whose_it_is(server):
    ann, bo = table_of(server, 2)
    bo.do("leave")
    ann.do("lock", to="on")
    assert "The seat of Ann (host):" in listing(server, afresh=True)
    said = listing(server, "--name", " bo")
    assert "The seat of Bo (left):" in said
    page = Guest(server, ann.code).post(re.search(rf"/t/{ann.code}/\S+", said)[0], {})
    assert (list(page.chips), "delete" in page.commands) == (["Ann", "Bo"], False)
    assert "Nobody at any table is called 'Zed'" in listing(server, "--name", "Zed")
