"""An open page in a real Chromium: behind a proxy that buffers, asleep, and out of sight."""

import re
import socket
import threading
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from brosok.campaign import Viewer

from .test_browser import PHONE, caught_up, command, go, last_entry

ANN = Viewer.player("Аня")
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def buffering_proxy(server):
    """It passes on no byte of an answer until it has the whole."""
    upstream = []

    class Relay(BaseHTTPRequestHandler):
        def relay(self):
            table = HTTPConnection(server.local_url.removeprefix("http://"))
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            table.request(self.command, self.path, body, dict(self.headers))
            upstream.append(table.sock)
            with suppress(OSError, HTTPException):
                content = (answer := table.getresponse()).read()
                self.send_response_only(answer.status)
                for name, value in answer.getheaders():
                    if name.lower() != "transfer-encoding":
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)
            table.close()

        do_GET = do_POST = relay  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()
        for each in upstream:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


def test_behind_a_proxy_that_buffers_events_a_page_polls(table, buffering_proxy, browser):
    player = browser(f"{buffering_proxy}/join/{table.token(ANN)}", **PHONE)
    for words in ("Первое.", "Второе."):
        table.do(f"say {words}")
        expect(last_entry(player)).to_contain_text(words)
    command(player, "сказать Слышу.")
    expect(player.locator("#log .entry")).to_have_count(4)
    expect(player.locator("#offline")).to_be_hidden()
    table.server.site.invitations.revoke(*table.server.site.invitations.issued(table.name))
    table.do("say Уже без вас.")
    expect(player.locator("main")).to_contain_text("только по приглашению")


def test_a_phone_that_wakes_catches_up_though_its_connections_are_dead(table, seated):
    player = seated(table, ANN, **PHONE)
    player.route(re.compile("/(events|poll)"), lambda route: None)
    player.reload()
    signs = (
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new Event('online'))",
        "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
        "{ const now = Date.now; Date.now = () => now() + 60000 }",
    )
    player.route(re.compile(r"/live\?"), lambda route: None, times=1)
    with player.expect_request(re.compile(r"/live\?")):  # it fell asleep in the middle of this one
        player.evaluate(f"() => {signs[0]}")
    for number, sign in enumerate(signs):
        table.do(f"say Пока телефон спал, {number}.")
        player.evaluate(f"() => {sign}")
        expect(last_entry(player)).to_contain_text(f"спал, {number}.")
    expect(player.locator("#log .entry")).to_have_count(1 + len(signs))


def test_the_title_of_any_page_calls_even_from_a_tab_out_of_sight(table, seated):
    table.do("assign Drifter Аня", "Drifter: always ask")
    while table.campaign.world.fight.turn != "Drifter":
        table.do("next")
    player = seated(table, ANN)
    expect(player).to_have_title(re.compile("^● Ваш ход · "))
    player.clock.install()
    go(player, "Персонажи")
    expect(player).to_have_title(re.compile("^● Ваш ход · Персонажи"))
    table.do("next")
    with player.expect_response(re.compile("/poll$")):
        player.evaluate(SET_HIDDEN, True)
    expect(player).to_have_title(re.compile("^Персонажи"))
    table.campaign.do("Alpha: attack Drifter force", [19])
    player.clock.run_for(16_000)
    expect(player).to_have_title(re.compile("^● Ждём вашего ответа · Персонажи"))


def test_a_card_that_has_not_changed_is_left_alone(table, seated):
    master = seated(table)
    caught_up(table, master, "Начали.")
    master.evaluate("() => document.querySelectorAll('.card').forEach((card) => card.classList.add('old'))")
    table.do("set Drifter.hp=7")
    expect(master.locator(".card:not(.old) .heading strong")).to_have_text(["Drifter"])


def test_a_page_that_has_just_loaded_is_not_drawn_anew(table, seated):
    page = seated(table)
    page.add_init_script("addEventListener('DOMContentLoaded', () => (window.first = window.posts))")
    page.goto(f"{page.url}/post")
    for _ in range(2):  # one refresh is over before the next is asked for
        with page.expect_request(page.url):
            page.evaluate("htmx.trigger(document.body, 'changed')")
    assert page.evaluate("first.isConnected")
