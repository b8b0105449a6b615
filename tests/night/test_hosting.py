from tests.support.guests import table_of
from tests.support.waiting import until


def test_a_page_behind_another_app_counts_as_away(server):
    ann, _bo = table_of(server, 2)

    def is_present():
        room = server.room(ann.code)
        return room.people.host in room.present

    line = ann.connect()
    line.emit("visible", False)
    server.advance(31)
    until(lambda: not is_present())
    ann.connect(hello={"table": ann.code, "visible": False}).catch_up()
    assert not is_present()
    line.emit("visible", True)
    until(is_present)


def test_the_last_host_still_finds_an_emptied_table_on_the_home_page(server):
    (ann,) = table_of(server, 1)
    ann.do("leave")
    assert [link["href"] for link in ann.get("/").select(".my-tables a")] == [ann.path]


def test_deleting_the_table_closes_every_screen_and_leaves_nothing(server):
    ann, bo = table_of(server, 2)
    line, recap = bo.connect(), bo.get(bo.path + "/recap").url.removeprefix(server.url)
    ann.do("delete")
    line.catch_up()
    assert line.events[-1] == "closed"
    assert (bo.get().status, bo.get(recap).status) == (404, 404)
    assert server.sql("SELECT * FROM seats WHERE code = ?", ann.code) == []
