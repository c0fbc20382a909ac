import pytest

from brosok.campaign import GAME_MASTER, Role, Viewer
from brosok.campaign.journal.home import campaign_path
from brosok.hosting.limits import Rate, RateLimiter
from brosok.hosting.seats import ChatSeat, Seats
from brosok.web.guards import LARGEST_BODY
from brosok.web.routes import ROUTERS
from brosok.web.settings import Settings

ROLL = {"line": "roll d6"}
ANN = Viewer.player("Ann")


def address(path, name):
    return path.replace("{name}", name).replace("{invitation}", "0")


def outsiders(table, other):
    """Each with a cookie, and again with a bearer token."""
    invitations = table.server.site.invitations
    revoked = table.token(ANN)
    tokens = [None, revoked, other.token(ANN), other.token(GAME_MASTER)]
    clients = [table.visitor(token) for token in tokens]
    invitations.revoke(invitations.redeem(revoked))
    for token in tokens:
        clients.append(table.visitor())
        clients[-1].headers["Authorization"] = f"Bearer {token}"
    return clients


def test_strangers_the_revoked_and_other_tables_get_nothing_on_any_route(new_table, table_routes):
    table, other = new_table(), new_table()
    table.do("assign Drifter Ann")
    revision = table.campaign.revision
    assert len(table_routes) > 30
    for client in outsiders(table, other):
        for method, path in table_routes:
            body = {"json": ROLL} if path.startswith("/api") else {"data": ROLL}
            real = client.request(method, address(path, table.name), **body)
            assert real.status_code == 401, path
            assert "Drifter" not in real.text
        assert client.get("/t/nowhere").text == client.get(table.url).text
        assert f'/t/{table.name}"' not in client.get("/").text
        assert f'"{table.name}"' not in client.get("/api/campaigns").text
        for path in ("/new", "/upload"):
            assert client.post(path, data={"system": "ruins", "demo": 1}).status_code == 401
        assert client.post("/api/campaigns", json={"name": "x", "system": "ruins"}).status_code == 401
    assert table.campaign.revision == revision


def test_what_is_at_no_table_is_the_hosts_unless_it_is_meant_for_all(table):
    for_all = ("/dice", "/rules", "/help", "/join/", "/leave", "/api/roll", "/api/odds", "/api/campaigns")
    routes = [(method, each.path) for router in ROUTERS for each in router.routes for method in each.methods]
    hosts = [(x, path) for x, path in routes if path != "/" and not path.startswith((*for_all, "/t/"))]
    forged = {"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "127.0.0.1", "Forwarded": "for=127.0.0.1"}
    assert len(hosts) >= 11
    for client in (table.visitor(), table.player(), table.master()):
        for method, path in hosts:
            real = path.format(platform="vk", switch="stop")
            assert client.request(method, real, headers=forged).status_code == 401, path


def test_a_cookie_moved_to_another_tables_name_opens_nothing(new_table):
    table, other = new_table(), new_table()
    ((name, _),), ((_, secret),) = table.master().cookies.items(), other.master().cookies.items()
    for cookie in (name, "brosok-host"):
        assert table.visitor().get(table.url, headers={"Cookie": f"{cookie}={secret}"}).status_code == 401


@pytest.mark.parametrize("role", ["player", "spectator"])
def test_the_masters_routes_are_closed_to_the_rest(table, table_routes, role):
    client = getattr(table, role)()
    masters = ("players", "catalogue", "forecast", "files", "pack", "posted", "invitations", "workshop")
    closed = [(method, path) for method, path in table_routes if any(f"/{each}" in path for each in masters)]
    assert len(closed) >= 12
    for method, path in closed:
        assert client.request(method, address(path, table.name), json={}).status_code == 403, path
    for line in ("undo", "set Alpha.hp=1", "forecast", "Alpha: attack Drifter"):
        assert client.post(f"{table.url}/do", data={"line": line}).status_code == 422
    assert client.post(f"{table.url}/place").status_code == 422


def test_a_link_is_exchanged_for_a_cookie_that_scripts_and_other_sites_cannot_use(table, visitor):
    token = table.token(ANN)
    response = visitor().get(f"/join/{token}")
    cookie = response.headers["set-cookie"]
    assert response.headers["location"] == table.url
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert token not in cookie
    assert visitor().get(f"/join/{token[:-1]}").status_code == 401


def test_the_master_revokes_a_link_from_the_page_but_not_another_tables(new_table):
    table, other = new_table(), new_table()
    master, player, elsewhere = table.master(), table.player(), other.player()
    for each in (table, other):
        master.post(
            f"{table.url}/players/revoke", data={"id": each.server.site.invitations.issued(each.name)[-1].id}
        )
    assert player.get(table.url).status_code == 401
    assert elsewhere.get(other.url).status_code == 200


def test_signing_out_ends_the_session_and_not_just_the_cookie(table):
    player = table.player()
    kept = dict(player.cookies)
    player.post("/leave", data={"campaign": table.name})
    player.cookies.update(kept)
    assert player.get(table.url).status_code == 401


def test_a_new_campaign_does_not_admit_the_guests_of_a_deleted_namesake(table, server, visitor):
    player, host = table.player(), visitor(server.new_host_token())
    campaign_path(table.name).unlink()
    assert host.get(table.url).status_code == 404
    assert host.post("/new", data={"system": "hammer", "name": table.name}).status_code == 303
    assert player.get(table.url).status_code == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {},
    ],
)
def test_a_request_that_another_site_could_have_made_changes_nothing(table, table_routes, headers):
    master, revision = table.master(), table.campaign.revision
    del master.headers["Origin"]
    for method, path in [*table_routes, ("POST", "/new"), ("POST", "/leave")]:
        if method != "GET":
            assert (
                master.request(method, address(path, table.name), data=ROLL, headers=headers).status_code
                == 403
            )
    assert table.campaign.revision == revision


def test_no_get_changes_a_campaign(table, table_routes):
    master, revision = table.master(), table.campaign.revision
    fields = {"verb": "end", "line": "end", "pane": "end", "before": 5}
    for method, path in table_routes:
        if method == "GET" and not path.endswith(("events", "result", "{digest}")) and "/outline" not in path:
            assert master.get(address(path, table.name), params=fields).status_code == 200, path
    assert table.campaign.revision == revision


def test_on_loopback_only_its_own_names_are_answered(visitor):
    hosts = {"localhost:1": 200, "[::1]:1": 200, "127.0.0.1.example.org": 421, "example.org": 421}
    assert {host: visitor().get("/dice", headers={"Host": host}).status_code for host in hosts} == hosts


def test_behind_a_proxy_links_use_its_address_and_cookies_need_https(running, table, visitor):
    with running(Settings(url="https://game.example.org")) as proxied:
        client, token = visitor(at=proxied), table.token(GAME_MASTER)
        client.headers.update({"Host": "game.example.org", "Origin": "https://game.example.org"})
        cookie = client.get(f"/join/{token}").headers["set-cookie"]
        made = client.post(
            f"{table.api}/invitations", json={"player": "Ann"}, headers={"Cookie": cookie.split(";")[0]}
        )
    assert "Secure" in cookie
    assert made.json()["link"].startswith("https://game.example.org/join/")


@pytest.mark.parametrize("path", ["/", "/t/nowhere", "/missing", "/api/openapi.json", "/static/icons.svg"])
def test_every_response_forbids_inline_and_foreign_code(visitor, path):
    policy = visitor().get(path).headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self'; style-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy


def test_a_body_that_is_too_large_is_refused_with_or_without_a_length(table):
    master, body = table.master(), b'{"line": "' + b"x" * LARGEST_BODY + b'"}'
    for content in (body, iter([body])):
        assert master.post(f"{table.api}/commands", content=content).status_code == 413
    assert master.post(f"{table.url}/do", data={"line": "x" * LARGEST_BODY}).status_code == 413


def test_one_who_floods_is_slowed_and_nobody_else_is(table, server):
    server.site.writers, server.site.strangers = (RateLimiter(Rate(3, 1), lambda: 0) for _ in range(2))
    flooder, other = table.player("Ann"), table.player("Bob")
    answers = [flooder.post(f"{table.url}/do", data=ROLL) for _ in range(4)]
    assert [each.status_code for each in answers] == [200, 200, 200, 429]
    assert "retry-after" in answers[-1].headers
    assert [table.visitor().get("/join/guess").status_code for _ in range(4)] == [401, 401, 401, 429]
    assert other.post(f"{table.url}/do", data=ROLL).status_code == 200


def test_the_players_page_knows_who_sits_in_a_chat(table, server):
    identity = server.site.campaign(table.name).identity
    with Seats() as seats:
        seats.give(ChatSeat(table.name, identity, "vk", "1", Role.PLAYER, "Жанна"))
        seats.give(ChatSeat(table.name, "an earlier campaign", "vk", "2", Role.PLAYER, "Зоя"))
    page = table.master().get(f"{table.url}/players").text
    assert ("<strong>Жанна" in page, '<option value="Жанна"' in page, "Зоя" in page) == (True, True, False)


def test_a_damaged_campaign_harms_no_other_and_names_no_file_to_a_player(new_table, server, visitor):
    table, other = new_table(), new_table()
    player = table.player()
    campaign_path(table.name).write_bytes(b"not a database" * 100)
    answer = player.get(table.url)
    assert answer.status_code == 500
    assert ".sqlite" not in answer.text
    assert other.name in visitor(server.new_host_token()).get("/").text
