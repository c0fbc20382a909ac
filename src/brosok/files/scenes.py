"""Scene files: a cast, rulings, and steps with their dice and expectations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path, PureWindowsPath
from typing import Any

from brosok.engine import AnyWorld, Range
from brosok.errors import BrosokError
from brosok.files.packs import Pack, check_homebrew, named, spelled, system_named_in, with_homebrew
from brosok.files.text import decode, read_text
from brosok.files.words import say
from brosok.files.worlds import empty_world, read_character, reader_for
from brosok.language.matching import nearest
from brosok.language.vocabulary import read_integer
from brosok.records.documents import line_of, read_documents
from brosok.records.keys import in_file, keyed, split
from brosok.records.reading import Misread, items, pairs, text, within
from brosok.records.titles import TitledKey
from brosok.systems import AnySystem
from brosok.wording import Language

MOST_PACKS = 20
MOST_STEPS = 10_000

SCENE_KEYS = ("name", "system", "packs", "rulings", "catalogue", "cast", "steps")
STEP_KEYS = ("do", "dice", "expect")


@dataclass(frozen=True)
class Step:
    """`dice` is None if the step rolls for real. `expect` maps paths to values as they were typed."""

    do: str
    dice: tuple[int, ...] | None
    expect: Mapping[str, Any]
    line: int


@dataclass(frozen=True)
class Scene:
    name: str
    file: str
    world: AnyWorld
    steps: tuple[Step, ...]


def load_scenes(path: str | Path, packs: Sequence[Pack] = ()) -> list[Scene]:
    """Every scene of a file. `packs` lie over those that a scene names, and under its own entries."""
    return _scenes(read_text(Path(path)), str(path), packs, Path(path).parent)


def demo_scene(system: AnySystem, language: Language) -> Scene:
    """The game's ready-made scene."""
    file = files(system.say.package) / "demo" / f"{language}.yaml"
    return read_scenes(file.read_text("utf-8"), file.name)[0]


def read_scenes(source: str, file: str = "scene", packs: Sequence[Pack] = ()) -> list[Scene]:
    """Scenes that came as text. They can name no pack, so they never open a file."""
    return _scenes(source, file, packs, None)


def is_a_scene(file: Pack) -> bool:
    """Whether a YAML file holds scenes rather than a pack."""
    documents = read_documents(decode(file.data, file.file), file.file)
    with in_file(file.file):
        return any(split(each, spelled(["packs", "cast", "steps"]))[0] for each in documents)


def _scenes(source: str, file: str, packs: Sequence[Pack], folder: Path | None) -> list[Scene]:
    documents = read_documents(source, file)
    if not documents:
        raise BrosokError(say("scene.empty", file=file))
    with in_file(file):
        scenes = [_scene(document, file, packs, folder) for document in documents]
    if sum(len(scene.steps) for scene in scenes) > MOST_STEPS:
        raise BrosokError(say("file.too_many_steps", file=file, most=MOST_STEPS))
    return scenes


def _scene(document: object, file: str, packs: Sequence[Pack], folder: Path | None) -> Scene:
    with within(document):
        system = system_named_in(document)
        if system is None:
            # A key that is nearly `system` gets the suggestion. Any other may be a game's own.
            meant = spelled(("system",))
            keyed({key: item for key, item in pairs(document).items() if nearest(key, meant, 75)}, meant)
            raise BrosokError(say("field.missing", key=say("key.system")))
    world = empty_world(system)
    own_keys = reader_for(world).keys(system.scene)
    parts = keyed(document, spelled(SCENE_KEYS) | own_keys)
    with within(parts.get("packs")):
        packs = [*_packs_beside(folder, parts.get("packs", "")), *packs]
    for pack in packs:
        world = pack.over(world)
    packed, world = world, with_homebrew(world, parts.get("catalogue", ""), parts.get("rulings", ""))
    world = named(world, parts) if "catalogue" in parts else world
    reader = reader_for(world)
    world = world.but(scene=reader.read(system.scene, {key: parts[key] for key in own_keys if key in parts}))
    for name, figures in pairs(parts.get("cast", "")).items():
        with within(name, name):
            stated = {"base": figures} if isinstance(figures, str) and figures else pairs(figures)
            world = world.but(cast=(*world.cast, read_character(world, name, stated)))
    check_homebrew(packed, world, [parts.get("catalogue"), parts.get("rulings")])

    steps = parts.get("steps") or []
    if not isinstance(steps, list):
        raise Misread(say("field.not_a_list"), (_key("steps"),), line_of(steps))
    return Scene(text(parts.get("name", Path(file).stem)), file, world, tuple(map(_step, steps)))


def _step(raw: object) -> Step:
    with within(raw):
        if isinstance(raw, str):
            return Step(str(raw), None, {}, line_of(raw))
        parts = keyed(raw, spelled(STEP_KEYS))
        if "do" not in parts:
            raise BrosokError(say("field.missing", key=say("key.do")))
        with within(parts.get("dice"), _key("dice")):
            faces = tuple(read_integer(text(face), Range()) for face in items(parts.get("dice", "")))
        expect = pairs(parts.get("expect", ""))
        return Step(text(parts["do"]), faces if "dice" in parts else None, expect, line_of(raw))


def _key(name: str) -> TitledKey:
    return TitledKey.of(name, say(f"key.{name}"))


def _packs_beside(folder: Path | None, raw: object) -> list[Pack]:
    """A scene may come from a stranger, so it names no file outside its own folder."""
    names = [text(name).replace("\\", "/") for name in items(raw)]
    if not names:
        return []
    if folder is None:
        raise BrosokError(say("pack.not_beside"))
    if len(names) > MOST_PACKS:
        raise BrosokError(say("pack.too_many_packs", most=MOST_PACKS))
    for name in names:
        if PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:
            raise BrosokError(say("pack.outside", name=name))
    return [Pack.load(folder / name) for name in names]
