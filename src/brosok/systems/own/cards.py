"""How a sheet is shown. The pack's values and abilities are added to it as they are in every game."""

from collections.abc import Iterator

from brosok.engine.formulas import key_of
from brosok.engine.homebrew.index import index_of
from brosok.systems.own.rules.gear import PLACES, SHELVES
from brosok.systems.own.sheet import Sheet, Thing
from brosok.systems.own.state import World
from brosok.systems.own.words import say
from brosok.wording import Joined


def summary(world: World, sheet: Sheet) -> Iterator[object]:
    yield say("sheet.hp", hp=sheet.hp, most=sheet.max_hp)


def card(world: World, sheet: Sheet) -> Iterator[tuple[object, object]]:
    yield say("field.hp"), f"{sheet.hp}/{sheet.max_hp}"
    for place in PLACES.values():
        if thing := getattr(sheet, place):
            yield say(f"field.{place}"), _thing(world, thing)
    if sheet.gear:
        counts = {item: sheet.gear.count(item) for item in sheet.gear}
        titles = ((world.catalogue.title(item, *SHELVES), f"×{n}" * (n > 1)) for item, n in counts.items())
        yield say("field.gear"), tuple(map(Joined, titles))


def _thing(world: World, thing: Thing) -> Joined:
    label = index_of(world).label
    figures = tuple(Joined((label((key_of(key),)), str(figure))) for key, figure in thing.figures.items())
    return Joined((world.catalogue.title(thing.name or "", *SHELVES), figures), ": ")
