"""New worlds, and the characters in them."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from brosok.engine import AnyWorld, Character, FrozenMap, Modifier, World
from brosok.engine.effects import NO_HOMEBREW, Effects
from brosok.engine.homebrew.values import check_values, settled
from brosok.engine.world import LARGEST_CAST
from brosok.errors import BrosokError
from brosok.files.catalogues import built_in
from brosok.files.figures import Normaliser
from brosok.files.homebrew_checks import Checks
from brosok.files.words import say
from brosok.language.matching import Fit, pick, words_of
from brosok.records.descriptions import describe
from brosok.records.names import proper_name
from brosok.records.plain import dump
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
    return accepted(world, character)


def accepted(world: AnyWorld, sheet: Character, before: Character | None = None) -> Character:
    """A sheet that somebody has written or edited, once its homebrew has been found sound."""
    own, earlier = sheet.homebrew or NO_HOMEBREW, (before and before.homebrew) or NO_HOMEBREW
    check_values(world, sheet, {key: n for key, n in own.values.items() if earlier.values.get(key) != n})
    if (own.effects, own.things) != (earlier.effects, earlier.things):
        things = FrozenMap((key, _in_ids(world, effects)) for key, effects in own.things.items())
        sheet = sheet.with_homebrew(effects=_in_ids(world, own.effects), things=things)
        Checks(world.but(cast=(*world.cast, sheet))).sheet(sheet)
    return settled(world, sheet)


def _in_ids(world: AnyWorld, effects: Effects) -> Effects:
    """The modifiers of a sheet are read as they were typed, where those of an entry have been put into ids."""
    if not effects.modifiers:
        return effects
    normaliser, reader = Normaliser(world.system, world.catalogue), reader_for(world)
    typed = (normaliser.record(describe(Modifier), dump(each)) for each in effects.modifiers)
    return effects.but(modifiers=tuple(reader.read(Modifier, each) for each in typed))


def blank_sheet(world: AnyWorld, name: str) -> Character:
    """The game's default character."""
    blank: Character = world.system.sheet(name=name).completed(frozenset({"name"}))
    return settled(world, blank)


def check_newcomer(world: AnyWorld, name: str) -> None:
    if is_taken(world, name):
        raise BrosokError(say("scene.name_taken", name=name))
    if len(world.cast) >= LARGEST_CAST:
        raise BrosokError(say("scene.cast_is_full", most=LARGEST_CAST))


def is_taken(world: AnyWorld, name: str) -> bool:
    """Names that differ only in letter case or in ё could not be told apart in a command."""
    names = (*(character.name for character in world.cast), *world.masks.values())
    return any(words_of(each) == words_of(name) for each in names)


def free_names(world: AnyWorld, name: str, times: int, *, numbered: bool) -> list[str]:
    """Several of a kind are numbered, and so is one more of the catalogue's where there already are some."""
    if times == 1 and not (numbered and (is_taken(world, name) or is_taken(world, f"{name} 1"))):
        return [name]
    free = (f"{name} {n}" for n in count(1 + is_taken(world, name)) if not is_taken(world, f"{name} {n}"))
    return [next(free) for _ in range(times)]
