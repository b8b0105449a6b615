"""Behind a proxy of the host's own."""

import json
from contextlib import closing
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Person
from tests.support.commands import blackjack
from tests.support.decks import deck
from tests.support.guests import Guest, table_of
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.waiting import until

PREFIX = "/Games/blackjack"


@pytest.mark.parametrize("strips", [True, False], ids=["path taken off", "path left on"])
def test_under_a_path_pages_sockets_assets_cookies_and_links_all_work(tmp_path, browser, strips):
    asked = []

    def change(path, headers):
        asked.append(path)
        if strips:  # As nginx does when it is told nothing more.
            headers.replace_header("Host", "127.0.0.1")
            headers["X-Forwarded-For"] = "203.0.113.9"
        return path.removeprefix(PREFIX) if strips else path

    server = Server(tmp_path)
    with Proxy(server.port, change) as proxy:
        server.settings["public_url"] = site = f"http://table.test:{proxy.port}{PREFIX}"
        with server, closing(Person(browser, server)) as ann:
            ann.site = f"{site}/"
            ann.create().live()
            assert ann.page.input_value("#link") == f"{site}/t/{ann.code}" == ann.page.url
            assert {cookie["path"] for cookie in ann.context.cookies()} == {PREFIX}
            server.stack(deck("T 9", dealer="T 8"))
            ann.tap("deal")
            ann.page.click("#ask-hint")
            expect(ann.page.locator("#hint")).to_contain_text("Best move")
            ann.tap("stand")
            ann.sees_chips(Ann=101_000)
            table = ann.page.url
            for page in ("recap", "rounds/1", "continue", "pair", "tv", ""):
                ann.page.goto(f"{table}/{page}")
                links = "all => all.map(at => at.href ?? at.action ?? at.value)"
                found = ann.page.locator("a, link, form[action], #link").evaluate_all(links)
                assert [link for link in found if not link.startswith(f"{site}/")] == [], page
            ann.live().menu("ending", "confirm-delete")
            ann.tap("delete")
            expect(ann.page).to_have_url(f"{site}/deleted")
    assert [path for path in asked if not path.startswith(f"{PREFIX}/")] == []
    assert any("socket.io" in path for path in asked)


def test_a_visit_straight_to_the_port_does_not_replace_a_seat_under_the_path(tmp_path):
    with Server(tmp_path, public_url=f"https://example.org{PREFIX}") as server:
        ann = Guest(server)
        ann.get(PREFIX)
        table = urlsplit(ann.post(f"{PREFIX}/", {"name": "Ann"}).url).path
        ann.get("/")
        assert ann.get(table).select_one(".mine")["data-name"] == "Ann"


@pytest.mark.parametrize("url", ["example.org", "https://example.org/t/x", "https://a.org/b?c"])
def test_a_public_url_that_could_not_work_is_refused(url):
    assert "Invalid value for '--public-url'" in blackjack("--public-url", url).stdout


def test_a_proxy_that_rewrites_host_is_logged_once_with_the_setting_that_mends_it(server):
    guest = Guest(server, Origin="https://cards.example")
    for _ in range(2):
        assert "--public-url" in guest.post("/", {"name": "Ann"}).text
    assert until(lambda: server.log.count("--public-url https://cards.example")) == 1


def test_a_table_has_a_manifest_and_icons_that_cost_no_cookie(server):
    (ann,) = table_of(server, 1)
    ann.do("title", title="Friday")
    phone, address = Guest(server).http, ann.get().select_one("[rel=manifest]")["href"]
    manifest = phone.get(server.url + address).json()
    assert (manifest["name"], manifest["start_url"]) == ("Friday", ann.path)
    for icon in manifest["icons"]:
        picture = phone.get(urljoin(server.url, icon["src"])).content
        assert f"{int.from_bytes(picture[16:20])}x{int.from_bytes(picture[20:24])}" == icon["sizes"]
    assert not phone.cookies


def test_a_proxy_that_calls_every_request_an_upgrade_holds_up_no_form(server):
    assert Guest(server, Connection="upgrade").create().chips == {"Ann": 100_000}


def test_behind_a_hardened_proxy_with_a_login_a_table_is_made_and_has_its_manifest(server, browser):
    without_login = []

    def change(path, headers):
        if "login=yes" not in headers.get("Cookie", ""):
            without_login.append(path)
        return path

    proxy = Proxy(server.port, change, adds="Referrer-Policy: no-referrer")
    with proxy, closing(Person(browser, server)) as ann:
        ann.site = f"http://table.test:{proxy.port}"
        ann.context.add_cookies([{"name": "login", "value": "yes", "url": ann.site}])
        ann.create().live()
        manifest = ann.context.new_cdp_session(ann.page).send("Page.getAppManifest")
        assert "Ann’s blackjack table" in json.loads(manifest["data"])["name"]
    assert [path for path in without_login if "manifest" in path] == []


@pytest.mark.parametrize(
    ("site", "status"), [("same-origin", 200), ("same-site", 403), ("cross-site", 403), (None, 403)]
)
def test_a_form_with_no_origin_counts_only_if_the_browser_says_it_is_ours(server, site, status):
    guest = Guest(server)
    headers = {"Origin": "null", "Sec-Fetch-Site": site}
    assert guest.post("/", {"name": "Ann"}, headers=headers).status == status
    assert site or until(lambda: "names no origin" in server.log)
