"""Applications to start from: a blank one to post, and a random one to play at once.

A game with creation rules writes its own. For any other they are made of its sheet and its catalogue.
"""

import json
from enum import Enum

from brosok.dice import Source
from brosok.engine import AnyWorld, Character, Entry, Secret, Side, fields_of
from brosok.errors import BrosokError
from brosok.files.words import say
from brosok.systems import AnySystem
from brosok.wording import Language


def asked_fields(system: AnySystem) -> tuple[str, ...]:
    """What a newcomer says of their character, besides the name."""
    shapes = fields_of(system.sheet)
    own = (name for name in shapes if name not in fields_of(Character) and not shapes[name].mark(Secret))
    return system.asked_of_newcomers or tuple(own)


def blank_application(world: AnyWorld, language: Language) -> str:
    system = world.system
    if system.creation:
        return system.creation.form(language)

    def line(name: str) -> str:
        usual = getattr(system.sheet, name, None)
        shown = system.say.of(usual).say(language) if isinstance(usual, Enum) else usual
        title = system.say(f"field.{name}").say(language)
        return f"{title}: {shown}" if type(shown) in (int, str) else f"{title}:"

    return "\n".join(map(line, ("name", *asked_fields(system))))


def ready_made_heroes(world: AnyWorld) -> dict[str, Entry]:
    """The catalogue's characters for the party. A game with creation rules has none: they need not comply."""
    shelf = {} if world.system.creation else world.catalogue.shelf("creatures")
    return {key: entry for key, entry in shelf.items() if entry.value.side == Side.PARTY}


def random_application(world: AnyWorld, source: Source, language: Language) -> str:
    if world.system.creation:
        return world.system.creation.random(source, language)
    heroes = list(ready_made_heroes(world).values())
    if not heroes:
        raise BrosokError(say("application.no_heroes"))
    hero = json.dumps(heroes[source.face(len(heroes)) - 1].name.say(language), ensure_ascii=False)
    keys = (world.system.say("field.name"), say("field.base"))
    return "\n".join(f"{key.say(language)}: {hero}" for key in keys)
