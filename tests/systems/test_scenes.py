"""Every scene under `tests/systems/GAME/scenes/` is a test."""

from pathlib import Path

import pytest

from brosok import Language, load_scenes, play_scene
from brosok.dice import SeededSource
from brosok.render import plain_text

FILES = sorted(Path(__file__).parent.glob("*/scenes/*.yaml"))
SCENES = [
    pytest.param(scene, id=f"{file.parent.parent.name}/{file.stem}: {scene.name}")
    for file in FILES
    for scene in load_scenes(file)
]


@pytest.mark.parametrize("scene", SCENES)
def test_scene(scene):
    played = play_scene(scene, SeededSource(1))
    for each in played.steps:
        reports = [plain_text(each.reply.notes, language) for language in Language]
        assert all(reports), f"`{each.step.do}` reports nothing"
        assert not [failure.say(Language.EN) for failure in each.failures], reports[-1]
