"""`brosok play`."""

from argparse import Namespace
from typing import Any

from brosok.campaign import PlayedScene, play_scene
from brosok.cli.console import Console
from brosok.cli.options import JSON, PACKS, argument, command, whole_number
from brosok.cli.spreadsheets import ANSWERS, answered_packs, with_a_preview
from brosok.cli.words import say
from brosok.dice import SeededSource
from brosok.files import load_scenes
from brosok.render import step_json
from brosok.render.blocks import printable
from brosok.wording import Language


@command(
    argument("scenes", nargs="+", metavar="SCENE"), argument("--seed", whole_number), PACKS, *ANSWERS, JSON
)
@with_a_preview()
def play(given: Namespace, console: Console) -> bool:
    scenes = [scene for file in given.scenes for scene in load_scenes(file, answered_packs(given))]
    source = None if given.seed is None else SeededSource(given.seed)
    played = [play_scene(scene, source) for scene in scenes]
    failed = sum(not scene.ok for scene in played)
    if console.as_json:
        each = [_json(scene, console.language) for scene in played]
        console.json(each[0] if len(each) == 1 else {"ok": not failed, "scenes": each})
    else:
        for scene in played:
            _print(scene, console)
        console.say(say("play.failed" if failed else "play.passed", n=len(played), failed=failed))
    return not failed


def _print(played: PlayedScene, console: Console) -> None:
    console.say(printable(f"=== {played.scene.name}"))
    for each in played.steps:
        console.say(printable(f"> {each.step.do}"))
        console.report(each.reply.notes)
        for failure in each.failures:
            console.say(printable(f"!!! {failure.say(console.language)}"))
    console.say("")


def _json(played: PlayedScene, language: Language) -> dict[str, Any]:
    steps = [
        step_json(each.reply, language) | {"failures": [failure.say(language) for failure in each.failures]}
        for each in played.steps
    ]
    return {"name": played.scene.name, "ok": played.ok, "steps": steps}
