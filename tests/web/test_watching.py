"""The game master looks at the table as someone else does."""

import re

import pytest

MARKS = re.compile(
    r'<div class="preferences">.*?</div>\s*</header>\s*(<p id="watching".*?</p>)?\s*', re.DOTALL
)


def address(table, label):
    return re.search(rf'href="([^"]+@[^"]+)">{label}<', table.master().get(table.url).text)[1]


@pytest.mark.parametrize(("role", "label"), [("player", "Ann"), ("spectator", "spectator")])
def test_every_page_is_the_one_that_the_viewer_gets(table, table_routes, role, label):
    table.do("assign Drifter Ann", "secret roll d6 # the plot", "whisper Ann Run!")
    theirs, master, url = getattr(table, role)(), table.master(), address(table, label)
    paths = [x for method, x in table_routes if method == "GET" and x.startswith("/t/")]
    for path in (x.removeprefix("/t/{name}") for x in paths if not x.endswith(("events", "export"))):
        seen, own = (
            master.get(url + path, params={"before": 9}),
            theirs.get(table.url + path, params={"before": 9}),
        )
        assert seen.status_code == own.status_code, path
        assert MARKS.sub("", seen.text).replace(url, table.url) == MARKS.sub("", own.text), path
    text = master.get(url).text
    assert "You can only look here." in text
    assert "the plot" not in text
    assert ("Run!" in text) == (role == "player")


def test_nothing_can_be_done_from_there(table, table_routes):
    table.do("assign Drifter Ann")
    master, before = table.master(), table.campaign.revision
    name = address(table, "Ann").removeprefix("/t/")
    for method, path in (each for each in table_routes if each[0] != "GET"):
        url = re.sub(r"\{\w+\}", "x", path.replace("{name}", name))
        body = {"json" if path.startswith("/api") else "data": {"line": "d20"}}
        answer = master.request(method, url, **body)
        assert answer.status_code == 403, path
        assert "can do nothing from here" in answer.text
    assert table.campaign.revision == before


def test_only_the_master_has_the_switch(table):
    ann, bob = table.player("Ann"), table.player("Bob / <b>")
    url = address(table, "Ann")
    assert "@" not in bob.get(table.url).text
    assert [each.get(url).status_code for each in (ann, bob, table.spectator())] == [403] * 3
    assert bob.get(f"{table.url}@{'0' * 16}").status_code == 403
    assert table.visitor().get(url).status_code == 401
    assert table.master().get(f"{table.url}@{'0' * 16}").status_code == 404
    assert table.master().get(address(table, "Bob / &lt;b&gt;")).status_code == 200
