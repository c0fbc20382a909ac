"""Applications to start from: a blank one to post, and a random one to play at once.

A game with creation rules writes its own. For any other they are made of its sheet and its catalogue.
"""

from enum import Enum
from typing import Any

from brosok.dice import Source
from brosok.engine import AnyWorld, Character, Entry, Secret, Side, fields_of
from brosok.engine.shelves import ABILITIES
from brosok.errors import BrosokError
from brosok.files.newcomers import asked_values, offered_abilities
from brosok.files.pack_text import PackWriter, as_yaml
from brosok.files.random_sheets import random_figures, random_values
from brosok.files.words import say
from brosok.systems import AnySystem
from brosok.wording import Language


def asked_fields(system: AnySystem) -> tuple[str, ...]:
    """What a newcomer says of their character, besides the name."""
    shapes = fields_of(system.sheet)
    own = (name for name in shapes if name not in fields_of(Character) and not shapes[name].mark(Secret))
    return system.asked_of_newcomers or tuple(own)


def blank_application(world: AnyWorld, language: Language) -> str:
    """With the catalogue's values, unless the game has a form of its own."""
    system = world.system
    if system.creation:
        return system.creation.form(language)

    def line(name: str) -> str:
        usual = getattr(system.sheet, name, None)
        shown = system.say.of(usual).say(language) if isinstance(usual, Enum) else usual
        title = system.say(f"field.{name}").say(language)
        return f"{title}: {shown}" if type(shown) in (int, str) else f"{title}:"

    values = (f"{x.name.say(language)}: {usual_value(x)}".strip() for x in asked_values(world).values())
    others = (*asked_fields(system), *[ABILITIES] * bool(offered_abilities(world)))
    return "\n".join((line("name"), *values, *map(line, others)))


def usual_value(entry: Entry) -> str:
    """What a form may state for it. A default that follows other values is left to follow them."""
    usual = entry.value.dice or entry.value.default
    return "" if usual is None or usual.names else str(usual)


def ready_made_heroes(world: AnyWorld) -> dict[str, Entry]:
    """The catalogue's characters for the party. A game with creation rules has none: they need not comply."""
    shelf = {} if world.system.creation else world.catalogue.shelf("creatures")
    return {key: entry for key, entry in shelf.items() if entry.value.side == Side.PARTY}


def random_application(world: AnyWorld, source: Source, language: Language) -> str:
    if world.system.creation:
        return world.system.creation.random(source, language)
    figures = random_sheet(world, source, language)
    name = {world.system.say("field.name").say(language): figures.pop("name")}
    return as_yaml(name | PackWriter(world, language).sheet(figures)).strip()


def random_sheet(world: AnyWorld, source: Source, language: Language) -> dict[str, Any]:
    """Figures by their ids. Where the catalogue has random values, only a book's own heroes are built upon."""
    is_rolled = bool(random_values(world))
    heroes = [each for each in ready_made_heroes(world).values() if not (is_rolled and each.homebrew)]
    if not (heroes or is_rolled):
        raise BrosokError(say("application.no_heroes"))
    name = (heroes[source.face(len(heroes)) - 1].name if heroes else say("application.newcomer")).say(
        language
    )
    start = {"base": name} if heroes else {}
    return {"name": name} | (random_figures(world, source, start) if is_rolled else start)
