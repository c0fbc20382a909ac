"""A scene file as the starting point of odds or a forecast."""

from collections.abc import Sequence

from brosok.campaign import play_scene
from brosok.cli.console import Console
from brosok.cli.words import say
from brosok.dice import SeededSource
from brosok.engine import AnyWorld
from brosok.files import Pack, Scene, load_scenes
from brosok.language.matching import pick


def chosen_scene(file: str, name: str | None, packs: Sequence[Pack]) -> Scene:
    """The scene of this name, or else the file's first."""
    scenes = load_scenes(file, packs)
    if name is None:
        return scenes[0]
    names = {place: scene.name for place, scene in enumerate(scenes)}
    unknown = say("odds.no_such_scene", name=name, file=file)
    return scenes[pick(name, {place: (each,) for place, each in names.items()}, names, unknown)]


def world_after(scene: Scene, seed: int, console: Console) -> AnyWorld:
    """As the steps leave it. A step that went wrong would spoil the figures unseen, so it is reported."""
    played = play_scene(scene, SeededSource(seed))
    for each in played.steps:
        for failure in each.failures:
            console.complain(failure)
    return played.world
