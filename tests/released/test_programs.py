"""Code written for a release, run unchanged: its example game, and an adapter for a new platform."""

import asyncio
import os
import subprocess
import sys
import tomllib
from configparser import ConfigParser
from pathlib import Path

from .observing import imported

HERE = Path(__file__).parent


def test_its_example_game_passes_its_own_tests_and_gets_what_it_did(release, tmp_path):
    """It is installed as pip would install it, in a folder that only the child process sees."""
    example = release / "example"
    project = tomllib.loads((example / "pyproject.toml").read_text("utf-8"))["project"]
    installed = tmp_path / "lamplighters-0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0\n")
    entry_points = ConfigParser()
    entry_points.read_dict(project["entry-points"])
    with (installed / "entry_points.txt").open("w") as file:
        entry_points.write(file)

    suites = [example / "tests" / "test_lamplighters.py", HERE / "with_the_example.py"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-c", "pyproject.toml", *suites],
        cwd=HERE.parents[1],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [example, tmp_path]))},
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")


def test_an_adapter_written_as_the_documents_said_still_runs(monkeypatch):
    messages, settings = imported("brosok.bots:messages"), imported("brosok.bots:settings")
    monkeypatch.setitem(settings.PLATFORMS, "pigeon", "Pigeon post")

    class Pigeon(imported("brosok.bots.station:Station")):
        markup = imported("brosok.render.chat:VkMarkup")()

        async def connect(self):
            self.office.private_link, self.office.advice = "", None
            await self.stored(self.office.store.set_mark, "loft", self.settings.token)
            self.by_the_way(happened.put("menu"))
            return "pigeon"

        async def listen(self):
            sender = messages.Sender(id="1", name=await self.stored(self.office.store.mark, "loft"))
            await self.release("1")
            await self.receive(
                messages.Incoming(id="1", chat=messages.Address(id="7"), sender=sender, text="/roll 7d1")
            )
            await asyncio.Event().wait()

        async def send(self, letter):
            await happened.put(f"{letter.to.id}: {letter.text}")

        async def acknowledge(self, incoming, toast):
            await happened.put(f"acknowledged {incoming.id}")

        async def close(self):
            await happened.put("closed")

    async def run():
        bot = asyncio.create_task(Pigeon(settings.Settings("pigeon", {"BROSOK_PIGEON_TOKEN": "Ann"})).run())
        events = [await asyncio.wait_for(happened.get(), 30) for _ in range(3)]
        bot.cancel()
        await asyncio.wait([bot])
        return sorted([*events, happened.get_nowait()])

    happened = asyncio.Queue()
    assert asyncio.run(run()) == ["7: Ann: 7d1 (1, 1, 1, 1, 1, 1, 1) = 7", "acknowledged 1", "closed", "menu"]
