"""Playing a scene through a campaign in memory, and checking what it expects."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from brosok.campaign.campaign import Campaign
from brosok.campaign.model.roles import GAME_MASTER
from brosok.campaign.verbs.amending import amend
from brosok.campaign.views.replies import Reply
from brosok.campaign.words import say
from brosok.dice import Source
from brosok.dice.sources import WrongFaces
from brosok.engine import AnyWorld, Range
from brosok.errors import BrosokError
from brosok.files import Scene, Step
from brosok.language import Command
from brosok.language.vocabulary import is_number, read_number
from brosok.records.documents import FileError, line_of
from brosok.records.keys import in_file
from brosok.records.paths import look_up
from brosok.records.reading import within
from brosok.wording import Message


@dataclass(frozen=True)
class PlayedStep:
    step: Step
    reply: Reply
    failures: tuple[Message, ...]


@dataclass(frozen=True)
class PlayedScene:
    scene: Scene
    steps: tuple[PlayedStep, ...]
    world: AnyWorld
    """As the steps leave it."""

    @property
    def ok(self) -> bool:
        return not any(step.failures for step in self.steps)


def play_scene(scene: Scene, source: Source | None = None) -> PlayedScene:
    """Steps with no `dice` draw from `source`. A fault of the file itself raises `BrosokError`."""
    with Campaign.in_memory(scene.world, source) as campaign:
        steps = tuple(_play_step(campaign, scene.file, step) for step in scene.steps)
        return PlayedScene(scene, steps, campaign.world)


def _play_step(campaign: Campaign, file: str, step: Step) -> PlayedStep:
    try:
        reply = campaign.run(_command_of(step, campaign), step.dice)
    except WrongFaces as error:
        raise FileError(file, step.line, error.message) from None
    except BrosokError as error:
        reply = campaign.refusal(error)

    failures = []
    for path, expected in {"refused": "false", **step.expect}.items():
        with in_file(file), within(path, path):
            actual = (
                reply.refused
                if path == "refused"
                else look_up(path, _world_for(path, campaign), reply.result)
            )
        if not _agrees(expected, actual):
            where = {"file": file, "line": line_of(expected, step.line), "path": path}
            failures.append(say("scene.unmet", **where, expected=_written(expected), actual=_written(actual)))
    return PlayedStep(step, reply, tuple(failures))


def _world_for(path: str, campaign: Campaign) -> AnyWorld:
    """That of the place which the game master is turned to, unless the path is of a character in another."""
    with campaign.transaction(GAME_MASTER) as tx:
        casts = sorted(tx.places.casts.items(), key=lambda each: each[0] != tx.place)
        found = (place for place, cast in casts for name in cast if f"{path}.".startswith(f"{name}."))
        return tx.at(next(found, tx.place)).world


def _command_of(step: Step, campaign: Campaign) -> Command:
    """A scene has nobody to confirm an amendment, so it goes ahead unless the step expects a refusal."""
    command = campaign.read(step.do)
    goes_ahead = command.verb is amend and not _agrees(step.expect.get("refused", "false"), True)
    return command.giving(confirmed=True) if goes_ahead else command


def _agrees(expected: Any, actual: Any) -> bool:
    """`expected` is text as it was typed, so the actual value decides how to read it."""
    if isinstance(expected, list):
        same_length = isinstance(actual, list) and len(expected) == len(actual)
        return same_length and all(map(_agrees, expected, actual))
    if isinstance(expected, Mapping):
        same_keys = isinstance(actual, dict) and expected.keys() == actual.keys()
        return same_keys and all(_agrees(expected[key], actual[key]) for key in expected)
    if actual is None or isinstance(actual, bool):
        key = {None: "word.none", True: "word.yes", False: "word.no"}[actual]
        return expected.casefold() in say.spellings(key)
    if isinstance(actual, int | float):
        return is_number(expected) and read_number(expected, Range(-(10**15), 10**15)) == actual
    return bool(expected == actual)


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")
