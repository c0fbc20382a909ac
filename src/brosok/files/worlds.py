"""New worlds, and the characters in them."""

from collections.abc import Mapping
from typing import Any

from brosok.engine import AnyWorld, Character, World
from brosok.engine.world import LARGEST_CAST
from brosok.errors import BrosokError
from brosok.files.catalogues import built_in
from brosok.files.words import say
from brosok.language.matching import Fit, pick, words_of
from brosok.records.names import proper_name
from brosok.records.reading import Reader
from brosok.records.titles import key_title
from brosok.systems import AnySystem, load_system, system_ids


def find_system(name: str) -> AnySystem:
    """A game by its id or its title."""
    if name in system_ids():
        return load_system(name)
    choices = {key: (key, *load_system(key).say.spellings("game.title")[1:]) for key in system_ids()}
    unknown = say("scene.no_such_system", name=name)
    titles = {key: key_title(key, spellings) for key, spellings in choices.items()}
    return load_system(pick(name, choices, titles, unknown, Fit.EXACT))


def empty_world(system: AnySystem) -> AnyWorld:
    return World(system=system, catalogue=built_in(system), rulings=system.rulings(), scene=system.scene())


def reader_for(world: AnyWorld) -> Reader:
    return Reader(world.system.say, world.catalogue, {each.side for each in world.cast})


def read_character(world: AnyWorld, name: str, figures: Mapping[str, Any]) -> Character:
    """A newcomer to this world. `base` among the figures starts it from one of the catalogue's creatures."""
    name = proper_name(name)
    check_newcomer(world, name)
    character: Character = reader_for(world).read(world.system.sheet, {**figures, "name": name}, "creatures")
    return character


def check_newcomer(world: AnyWorld, name: str) -> None:
    if is_taken(world, name):
        raise BrosokError(say("scene.name_taken", name=name))
    if len(world.cast) >= LARGEST_CAST:
        raise BrosokError(say("scene.cast_is_full", most=LARGEST_CAST))


def is_taken(world: AnyWorld, name: str) -> bool:
    """Names that differ only in letter case or in ё could not be told apart in a command."""
    return any(words_of(character.name) == words_of(name) for character in world.cast)
