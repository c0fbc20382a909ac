"""Scene files: a cast, rulings, and steps with their dice and expectations."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from brosok.engine import AnyWorld, Range
from brosok.engine.marks import fields_of
from brosok.errors import BrosokError
from brosok.files.catalogues import overlaid
from brosok.files.documents import FileError, line_of, read_documents
from brosok.files.reading import Misread, items, known_key, pairs, text, within
from brosok.files.text import read_text
from brosok.files.words import say
from brosok.files.worlds import empty_world, find_system, read_character, reader_for
from brosok.language.vocabulary import read_integer
from brosok.systems import AnySystem
from brosok.wording import Language

_SCENE_KEYS = ("name", "system", "rulings", "catalogue", "cast", "steps")
_STEP_KEYS = ("do", "dice", "expect")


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


def load_scenes(path: str | Path) -> list[Scene]:
    """Every scene of a file."""
    return read_scenes(read_text(Path(path)), str(path))


def demo_scene(system: AnySystem, language: Language) -> Scene:
    """The game's ready-made scene."""
    file = files(system.say.package) / "demo" / f"{language}.yaml"
    return read_scenes(file.read_text("utf-8"), file.name)[0]


def read_scenes(source: str, file: str = "scene") -> list[Scene]:
    documents = read_documents(source, file)
    if not documents:
        raise BrosokError(say("scene.empty", file=file))
    with in_file(file):
        return [_scene(document, file) for document in documents]


@contextmanager
def in_file(file: str) -> Iterator[None]:
    """Name the file and the line in the errors raised inside."""
    try:
        yield
    except Misread as error:
        raise FileError(file, error.line or 1, error.message) from None


def _scene(document: object, file: str) -> Scene:
    with within(document):
        named = [item for key, item in pairs(document).items() if key.casefold() in _spellings("system")]
        if not named:
            _keyed(document, _SCENE_KEYS)
            raise BrosokError(say("field.missing", key="system"))
    with within(named[0]):
        world = empty_world(find_system(text(named[0])))

    system = world.system
    own_keys = {name: reader_for(world).spellings(name) for name in fields_of(system.scene)}
    parts = _keyed(document, _SCENE_KEYS, own_keys)
    with within(parts.get("catalogue"), "catalogue"):
        world = world.but(catalogue=overlaid(system, world.catalogue, parts.get("catalogue", "")))
    reader = reader_for(world)
    with within(parts.get("rulings"), "rulings"):
        world = world.but(rulings=reader.read(system.rulings, parts.get("rulings", "")))
    world = world.but(scene=reader.read(system.scene, {key: parts[key] for key in own_keys if key in parts}))
    for name, figures in pairs(parts.get("cast", "")).items():
        with within(name, name):
            stated = {"base": figures} if isinstance(figures, str) and figures else pairs(figures)
            world = world.but(cast=(*world.cast, read_character(world, name, stated)))

    steps = parts.get("steps") or []
    if not isinstance(steps, list):
        raise Misread(say("field.not_a_list"), ("steps",), line_of(steps))
    return Scene(text(parts.get("name", Path(file).stem)), file, world, tuple(map(_step, steps)))


def _step(raw: object) -> Step:
    with within(raw):
        if isinstance(raw, str):
            return Step(str(raw), None, {}, line_of(raw))
        parts = _keyed(raw, _STEP_KEYS)
        if "do" not in parts:
            raise BrosokError(say("field.missing", key="do"))
        with within(parts.get("dice"), "dice"):
            faces = tuple(read_integer(text(face), Range()) for face in items(parts.get("dice", "")))
        expect = pairs(parts.get("expect", ""))
        return Step(text(parts["do"]), faces if "dice" in parts else None, expect, line_of(raw))


def _keyed(
    raw: object, keys: tuple[str, ...], more: Mapping[str, tuple[str, ...]] | None = None
) -> dict[str, Any]:
    choices = {**{key: _spellings(key) for key in keys}, **(more or {})}
    parts: dict[str, Any] = {}
    for key, item in pairs(raw).items():
        if (name := known_key(key, choices)) in parts:
            raise Misread(say("file.key_twice", key=key), line=line_of(key))
        parts[name] = item
    return parts


def _spellings(key: str) -> tuple[str, ...]:
    return say.spellings(f"key.{key}")
