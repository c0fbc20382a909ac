"""One real server on loopback for all these tests, each of which makes campaigns of its own."""

import os
import shutil
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, Viewer
from brosok.campaign.fair.keys import Keys
from brosok.files import demo_scene, find_system
from brosok.hosting.founding import found
from brosok.hosting.limits import Rate, RateLimiter
from brosok.web.server import Server
from brosok.web.settings import Settings
from brosok.wording import Language

NUMBERS = count(1)
QUIET = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    """On a busy machine a script's click can race a live update. The summary names such second tries."""
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory):
    return tmp_path_factory.mktemp("web")


@pytest.fixture(autouse=True)
def home(shared_home, monkeypatch):
    monkeypatch.setenv("BROSOK_HOME", str(shared_home))
    monkeypatch.setenv("BROSOK_LANG", "en")
    monkeypatch.setattr(Keys, "new", lambda: Keys(open="1" * 64, secret="2" * 64))
    return shared_home


@pytest.fixture(scope="session")
def running():
    @contextmanager
    def run(settings=None, port=0):
        server = Server(settings or Settings(), port)
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.should_exit = True
            thread.join(20)

    return run


@pytest.fixture(scope="session")
def shared_server(running, shared_home):
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("BROSOK_HOME", str(shared_home))
            server = stack.enter_context(running())
        yield server


@pytest.fixture
def server(shared_server):
    site = shared_server.site
    site.strangers, site.readers, site.writers = (RateLimiter(Rate(10_000, 10)) for _ in range(3))
    return shared_server


@pytest.fixture
def visitor(server):
    """A client that behaves as a browser does on our pages, signed in if it is given a token."""
    with ExitStack() as stack:

        def visit(token=None, at=server):
            headers = {"Origin": at.local_url}
            # Plain HTTP on loopback needs neither a proxy nor certificates, which are slow to load.
            client = httpx.Client(
                base_url=at.local_url, headers=headers, timeout=60, trust_env=False, verify=False
            )
            if token:
                assert client.get(f"/join/{token}").status_code == 303
            stack.callback(client.close)
            return client

        yield visit


class Table:
    def __init__(self, server, visitor, scene):
        self.name = f"{next(NUMBERS):04}-table"
        self.url, self.api = f"/t/{self.name}", f"/api/campaigns/{self.name}"
        self.server, self.visitor = server, visitor
        found(self.name, scene.world, scene.steps).close()

    def token(self, viewer):
        return self.server.site.invitations.issue(self.name, viewer)

    def master(self):
        return self.visitor(self.token(GAME_MASTER))

    def spectator(self):
        return self.visitor(self.token(SPECTATOR))

    def player(self, name="Ann", plays=None):
        if plays:
            self.do(f'assign "{plays}" "{name}"')
        return self.visitor(self.token(Viewer.player(name)))

    def do(self, *lines):
        """As another process would, behind the server's back."""
        with Campaign.open(self.name) as campaign:
            return [campaign.do(line) for line in lines][-1]

    @property
    def campaign(self):
        return self.server.site.campaign(self.name)


@pytest.fixture
def new_table(server, visitor):
    def new(game="ruins", language=Language.EN, scene=None):
        return Table(server, visitor, scene or demo_scene(find_system(game), language))

    return new


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture(scope="session")
def table_routes():
    """Every method and path that has a campaign in it, read off the routers so that none is forgotten."""
    from brosok.web.routes import ROUTERS

    routes = [
        (method, route.path) for router in ROUTERS for route in router.routes for method in route.methods
    ]
    return [(method, path) for method, path in routes if "{name}" in path]


@pytest.fixture
def own_home(shared_server, home, tmp_path, monkeypatch):
    """For a test that changes the host's settings, which the shared server must never read."""
    monkeypatch.setenv("BROSOK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def own_server(own_home, running):
    with running() as server:
        yield server


@pytest.fixture
def own_table(own_server, visitor):
    return Table(own_server, partial(visitor, at=own_server), demo_scene(find_system("ruins"), Language.RU))


@pytest.fixture
def host(own_server, visitor):
    return visitor(own_server.new_host_token(), at=own_server)


@pytest.fixture(scope="module")
def chromium():
    names = (os.environ.get("BROSOK_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH or in BROSOK_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def browser(chromium):
    """Opens a link in a browser of its own. A script's error or a breach of the policy fails the test."""
    contexts, faults = [], []

    def open_(link, **device):
        contexts.append(
            chromium.new_context(locale="ru-RU", permissions=["clipboard-read", "clipboard-write"], **device)
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(link)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def seated(browser, server):
    def sit(table, viewer=None, at=server, **device):
        return browser(f"{at.local_url}/join/{table.token(viewer or GAME_MASTER)}", **device)

    return sit
