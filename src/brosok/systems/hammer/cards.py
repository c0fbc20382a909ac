"""How a Red Hammer sheet is shown."""

from collections.abc import Iterator

from brosok.engine import Audience, Private
from brosok.systems.hammer.equipment import Weapon, WeaponKind
from brosok.systems.hammer.rules.ammunition import ammunition_in_words
from brosok.systems.hammer.rules.board import clue_in_words
from brosok.systems.hammer.rules.gear import is_overloaded, item_name, load_in_words, load_of, weapon_name
from brosok.systems.hammer.rules.requests import awaited_by_the_party
from brosok.systems.hammer.sheet import Attitude, Sheet
from brosok.systems.hammer.state import World
from brosok.systems.hammer.words import say
from brosok.wording import Joined


def derived(world: World, sheet: Sheet) -> dict[str, object]:
    return {
        "armour": sheet.armour.grade,
        "armour_name": sheet.armour.name,
        "resistance": sheet.armour.resistance,
        "load": load_of(world.catalogue, sheet),
        "overloaded": is_overloaded(world, sheet),
    }


def summary(world: World, sheet: Sheet) -> Iterator[object]:
    yield say("sheet.hp", hp=sheet.hp, most=sheet.max_hp)
    if sheet.weapon.uses_ammo:
        is_counted = sheet.weapon.kind is WeaponKind.GRENADE
        name = weapon_name(world.catalogue, sheet.weapon) if is_counted else ""
        yield Joined((name, ammunition_in_words(sheet.weapon)), ": ")
    if is_overloaded(world, sheet):
        yield say("field.overloaded")


def card(world: World, sheet: Sheet) -> Iterator[tuple[object, object]]:
    title = world.catalogue.title
    yield say("field.rank"), say.of(sheet.rank)
    yield say("field.hp"), Joined((sheet.hp, sheet.max_hp), "/")
    yield say("field.skills"), tuple(title(skill, "skills") for skill in sheet.skills) or "—"
    yield say("field.weapon"), _weapon(world, sheet.weapon)
    for weapon in sheet.spare:
        yield say("field.spare"), _weapon(world, weapon)
    protection = say("sheet.protection", grade=sheet.armour.grade, resistance=sheet.armour.resistance)
    yield say("field.armour"), Joined((title(sheet.armour.name or "", "armour"), protection), ", ")
    if sheet.gear:
        yield say("field.gear"), tuple(item_name(world.catalogue, item) for item in sheet.gear)
    yield say("field.load"), load_in_words(world, sheet)
    if sheet.attitude is not Attitude.NEUTRAL:
        yield say("field.attitude"), say.of(sheet.attitude)
    if sheet.believed:
        yield say("field.believed"), say.of(sheet.believed)
    yield from _secrets(world, sheet)


def _secrets(world: World, sheet: Sheet) -> Iterator[tuple[object, object]]:
    if sheet.psi:
        gift = say("psionics.gift", psi=sheet.psi, strain=sheet.strain)
        yield say("field.psi"), Private(gift, Audience.PLAYERS)
    if sheet.loyalty:
        yield say("field.loyalty"), Private(say.of(sheet.loyalty))
    for clue in sheet.clues:
        yield say("question.knows"), Private(clue_in_words(world, clue))


def _weapon(world: World, weapon: Weapon) -> Joined:
    parts = (
        weapon_name(world.catalogue, weapon) if weapon.name else "",
        say("sheet.power", power=weapon.power),
        say("sheet.attacks", n=weapon.attacks) if weapon.attacks > 1 else "",
        say("field.mass") if weapon.mass else "",
        *(world.catalogue.title(each, "properties") for each in weapon.properties),
        ammunition_in_words(weapon) if weapon.uses_ammo else "",
    )
    return Joined(parts, ", ")


def surroundings(world: World) -> Iterator[object]:
    if world.scene.board:
        yield say("investigate.clue_count", n=len(world.scene.board))
    if awaited := awaited_by_the_party(world):
        yield say("request.count", n=len(awaited))
