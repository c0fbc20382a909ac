import asyncio
import os
import re
import signal
import subprocess
import sys
import threading
import time

import httpx
import pytest

from brosok import BrosokError, odds
from brosok.campaign import GAME_MASTER
from brosok.cli import main
from brosok.web.refusals import Refusal
from brosok.web.workers import Worker


@pytest.fixture
def bearer(visitor):
    def holding(token):
        client = visitor()
        client.headers = {"Authorization": f"Bearer {token}"}
        return client

    return holding


def test_a_program_starts_a_game_seats_a_player_and_plays(server, bearer):
    host, url = bearer(server.new_host_token()), "/api/campaigns/by api"
    host.post("/api/campaigns", json={"name": "By API", "system": "ruins", "demo": True}).raise_for_status()
    player = bearer(host.post(f"{url}/invitations", json={"player": "Ann"}).json()["token"])
    for line in ("end", "assign Drifter Ann", "allow dice"):
        host.post(f"{url}/commands", json={"line": line}).raise_for_status()
    assert player.get("/api/campaigns").json() == [
        {"name": "by api", "title": "By API", "viewer": {"role": "player", "player": "Ann"}}
    ]

    roll = {"line": "roll 2d6", "dice": [4, 3], "key": "one"}
    first, again = (player.post(f"{url}/commands", json=roll).json() for _ in range(2))
    assert (first["result"]["total"], first["repeated"], again["repeated"]) == (7, False, True)
    state = player.get(url).json()
    assert "hp" in state["cast"]["Drifter"]
    assert "hp" not in state["cast"]["Alpha"]
    (entry,) = player.get(f"{url}/log", params={"after": state["cursor"] - 1}).json()
    assert (entry["command"], entry["by"]["player"]) == ("roll 2d6", "Ann")
    chances = player.post(f"{url}/commands", json={"line": "шансы attack Alpha"}).json()
    assert (chances["result"]["method"], chances["recorded"]) == ("exact", False)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[",
        b"{}",
        b'{"line": 5}',
        b'{"line": "dance"}',
        b'{"line": "roll d6", "dice": [9]}',
        b'{"line": "\\ud800", "key": "\\ud800"}',
    ],
)
def test_bad_input_is_refused_in_the_language_asked_for(table, body):
    answer = table.master().post(
        f"{table.api}/commands?lang=ru", content=body, headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == 422
    assert answer.json()["refused"]
    assert re.search("[а-я]", answer.json()["text"])


def test_numbers_of_any_size_are_taken_calmly(table):
    master = table.master()
    for number in (-(10**30), 10**30):
        for path in (f"{table.api}/log", f"{table.url}/live", f"{table.url}/earlier"):
            assert master.get(path, params={"after": number, "before": number}).status_code == 200


def test_dice_need_no_token(visitor):
    assert visitor().get("/api/roll", params={"expression": "2d1+1"}).json()["total"] == 3
    assert visitor().get("/api/odds", params={"expression": "2d6"}).json()["distribution"]["7"] == "1/6"


def test_openapi_describes_every_route_of_the_api_and_no_page(visitor, table_routes):
    paths = visitor().get("/api/openapi.json").json()["paths"]
    assert {path for _, path in table_routes if path.startswith("/api/")} < paths.keys()
    assert all(path.startswith("/api/") for path in paths)


def test_a_worker_that_overruns_is_killed_and_the_next_job_gets_a_new_one():
    async def jobs(worker):
        first = await worker.run(os.getpid)
        with pytest.raises(BrosokError, match="breaks off"):
            await worker.run(odds, "2d6+")
        worker.seconds = 0.05
        with pytest.raises(BrosokError, match="ran out of time"):
            await worker.run(time.sleep, 60)
        worker.seconds = 60
        return first, await worker.run(os.getpid)

    worker = Worker(seconds=60)
    try:
        assert len({os.getpid(), *asyncio.run(jobs(worker))}) == 3
    finally:
        worker.stop()


def test_a_closed_worker_refuses_the_jobs_that_wait():
    async def jobs(worker):
        await worker.run(os.getpid)
        asked = [asyncio.create_task(worker.run(time.sleep, 600)) for _ in range(2)]
        await asyncio.sleep(0)
        worker.close()
        return await asyncio.gather(*asked, return_exceptions=True)

    assert [type(each) for each in asyncio.run(jobs(Worker(seconds=60)))] == [Refusal] * 2


def test_nobody_fills_a_workers_queue_for_the_others(monkeypatch):
    worker, done, all_have_asked = Worker(seconds=60), [], threading.Event()
    monkeypatch.setattr(worker, "_ask", lambda job: done.append(all_have_asked.wait() and job[1][0]))
    greedy, masked = [("strangers", "greedy")] * 20, [("strangers", number) for number in range(20)]
    askers = [*greedy, ("strangers", "modest"), *masked, ("invited",)]

    async def jobs():
        asked = [asyncio.create_task(worker.run(print, asker[-1], asker=asker)) for asker in askers]
        await asyncio.wait(asked, return_when=asyncio.FIRST_EXCEPTION)
        all_have_asked.set()
        return await asyncio.gather(*asked, return_exceptions=True)

    refused = [asker[-1] for asker, answer in zip(askers, asyncio.run(jobs()), strict=True) if answer]
    assert refused == ["greedy"] * 4 + list(range(14, 20))
    assert done[:3] == ["greedy", "invited", "modest"]


def test_open_odds_are_queued_by_who_asks(table, server, visitor, monkeypatch):
    askers = []

    async def run(function, *arguments, asker):
        askers.append(asker)
        return function(*arguments)

    monkeypatch.setattr(server.site.public_odds, "run", run)
    visitor().get("/dice/odds?e=d6")
    visitor().get("/api/odds?expression=d6", headers={"X-Forwarded-For": "192.0.2.7"})
    table.player().get("/dice/odds?e=d6")
    assert askers[:2] == [("strangers", "127.0.0.1"), ("strangers", "192.0.2.7")]
    assert len(askers[2]) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it sends Ctrl+C as a signal")
def test_serve_prints_a_link_that_signs_in_and_stops_quietly_with_a_page_open(tmp_path):
    environment = os.environ | {"BROSOK_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "brosok", "serve", "--port", "0"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as serving:
        try:
            link = httpx.URL(next(line.strip() for line in serving.stdout if "/join/" in line))
            assert link.host == "127.0.0.1"
            with httpx.Client(
                base_url=link.join("/"), follow_redirects=True, trust_env=False, timeout=60
            ) as browser:
                assert "Ready-made scenes" in browser.get(link).text
                browser.post(
                    "/new", data={"system": "ruins", "name": "a"}, headers={"Sec-Fetch-Site": "same-origin"}
                )
                with browser.stream("GET", "/t/a/events"):
                    serving.send_signal(signal.SIGINT)
                    assert serving.communicate(timeout=30)[1] == ""
        finally:
            serving.kill()


def test_serve_explains_a_taken_port_and_a_bad_address(server, capsys):
    assert main(["serve", "--port", server.local_url.rpartition(":")[2]]) == 2
    assert "is taken" in capsys.readouterr().err
    for words in (["--port", "70000"], ["--url", "example.org/table"]):
        assert main(["serve", *words]) == 2


def test_two_commands_decided_at_one_cursor_end_one_turn(table, bearer):
    master = bearer(table.token(GAME_MASTER))
    ending = {"line": "next", "seen": master.get(table.api).json()["cursor"]}
    first, second = (master.post(f"{table.api}/commands", json=ending) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 422)
    assert master.get(table.api).json()["fight"] == first.json()["fight"]
