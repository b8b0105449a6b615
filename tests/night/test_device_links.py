from urllib.parse import urlsplit

from tests.support.guests import Guest, table_of


def my_name(page):
    mine = page.select_one(".mine")
    return mine and mine["data-name"]


def private_link(guest):
    return urlsplit(guest.get(guest.path + "/continue").select_one("#link")["value"]).path


def test_a_private_link_survives_a_preview_and_works_once(server):
    ann, _bo = table_of(server, 2)
    link, laptop = private_link(ann), Guest(server, ann.code)
    assert Guest(server).get(link).status == 200
    assert my_name(ann.get()) == "Ann"
    page = laptop.post(link, {})
    assert (my_name(page), "delete" in page.commands) == ("Ann", True)
    assert my_name(ann.get()) is None
    assert Guest(server).post(link, {}).status == 410


def test_a_private_link_expires_and_fits_no_other_table(server):
    (ann,), (other,) = table_of(server, 1), table_of(server, 1)
    link = private_link(ann)
    assert Guest(server).post(link.replace(ann.code, other.code), {}).status == 410
    server.advance(601)
    assert "expired" in Guest(server).post(link, {}).text


def test_a_private_link_takes_no_seat_from_whoever_opens_it(server):
    ann, bo = table_of(server, 2)
    assert "already has a seat" in bo.post(private_link(ann), {}).text
    assert (my_name(ann.get()), my_name(bo.get())) == ("Ann", "Bo")


def test_a_private_link_does_not_let_a_removed_browser_back_in(server):
    ann, bo, cy = table_of(server, 3)
    ann.do("remove", player="Bo")
    assert "removed you" in bo.post(private_link(cy), {}).text


def test_going_back_after_a_link_has_worked_leads_to_the_table_on_both_devices(server):
    (ann,) = table_of(server, 1)
    link, laptop = private_link(ann), Guest(server, ann.code)
    laptop.post(link, {})
    assert [my_name(laptop.get(link)), my_name(laptop.post(link, {}))] == ["Ann", "Ann"]
    assert "moved to another browser" in ann.get(ann.path + "/continue").text
