import pytest
import websocket

from tests.support.guests import Guest, table_of
from tests.support.server import Server

TUNNEL = {"Host": "cards.example", "Origin": "https://cards.example"}


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_forms_and_sockets_refuse_other_origins(server, origin):
    (ann,) = table_of(server, 1)
    sent = {"command": "delete", "name": "Eve"}
    for path in ("/", ann.path, "/socket.io/?EIO=4&transport=polling"):
        response = ann.http.post(server.url + path, sent, headers={"Origin": origin})
        assert (response.status_code, "Set-Cookie" in response.headers) == (403, False)
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        ann.connect(origin=origin)
    assert ann.get().chips == {"Ann": 100_000}


@pytest.mark.parametrize("said", [{"X-Forwarded-Proto": "https"}, {}])
def test_an_https_tunnel_works_with_no_setting(server, said):
    guest = Guest(server, **TUNNEL, **said)
    cookie = guest.http.get(server.url).headers["Set-Cookie"]
    assert "Secure" in cookie
    guest.http.headers["Cookie"] = cookie.partition(";")[0]
    response = guest.http.post(server.url, {"name": "Ann"}, allow_redirects=False)
    guest.code = response.headers["Location"].removeprefix("/t/")
    assert guest.get().select_one("#link")["value"] == f"https://cards.example{guest.path}"
    assert guest.connect(host="cards.example", origin=TUNNEL["Origin"]).refusal is None


def test_the_public_url_is_the_invite_link_even_from_localhost(tmp_path):
    with Server(tmp_path, public_url="https://cards.example") as server:
        (ann,) = table_of(server, 1)
        assert ann.get().select_one("#link")["value"] == f"https://cards.example{ann.path}"


def test_the_cookie_is_private_long_lived_and_signed(server):
    (ann,) = table_of(server, 1)
    cookie = ann.http.get(server.url).headers["Set-Cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Max-Age=34560000"))
    assert "Secure" not in cookie
    name, value = cookie.partition(";")[0].split("=")
    forger = Guest(server, ann.code, Cookie=f"{name}={value.rpartition('.')[0]}.forged")
    assert "needs a cookie" in forger.send("bet", amount=1_000).problem


def test_a_browser_with_no_cookie_can_only_watch(server):
    (ann,) = table_of(server, 1)
    assert Guest(server, ann.code).connect().send("sit", name="Bo")["reason"] == "NO_COOKIE"
    for path in ("/", ann.path):
        response = Guest(server).http.post(server.url + path, {"command": "sit", "name": "Bo"})
        assert "needs a cookie" in response.text


def test_a_tables_code_stays_out_of_referrers_indexes_and_the_log(server):
    (ann,) = table_of(server, 1)
    headers = ann.http.get(server.url + ann.path).headers
    assert headers["Referrer-Policy"] == "strict-origin"
    assert "noindex" in headers["X-Robots-Tag"]
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    ann.do("delete")
    assert "deleted" in server.log
    assert ann.code not in server.log


@pytest.mark.parametrize("name", ["<img src>", '"><b>', "{{7*7}}", "%(x)s&lt;"])
def test_names_stay_text(server, name):
    host = Guest(server)
    page = host.create(name)
    assert list(page.chips) == [name]
    assert page.title.text == f"{name}’s blackjack table"
    assert page.select_one(".seat .name").text == name
    assert name in Guest(server, host.code).send("sit", name=name).problem
    assert host.get("/").select_one(".my-tables b").text == name


@pytest.mark.parametrize("path", ["/nowhere", "/t/AAAAAAAAAA", "/t/%00/rules"])
def test_error_pages_lead_somewhere(server, path):
    page = Guest(server).get(path)
    assert (page.status, page.select_one("main a")["href"]) == (404, "/")
