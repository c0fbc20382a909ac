"""How a sheet of Silence is shown."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum

from brosok.engine import Catalogue
from brosok.systems.silence.equipment import Firearm, Grenade, Melee, Shotgun, Vest, VsArmour, Weapon
from brosok.systems.silence.rules.checks import skill_name
from brosok.systems.silence.rules.guns import is_locked
from brosok.systems.silence.rules.inventory import item_name, so_many, weapon_name
from brosok.systems.silence.rules.movement import speed
from brosok.systems.silence.rules.reports import injury_in_words
from brosok.systems.silence.sheet import Quirk, Sheet, reserve
from brosok.systems.silence.state import World
from brosok.systems.silence.terms import CRIPPLED, Attribute, Plate, Reaction
from brosok.systems.silence.words import say
from brosok.wording import Joined

CardLine = tuple[object, object]


def derived(world: World, sheet: Sheet) -> dict[str, object]:
    """`class` is what the rules call two fields, and what Python cannot."""
    helmet = sheet.helmet
    return {
        "class": sheet.profession,
        "helmet": helmet and {"name": helmet.name, "durability": helmet.durability, "class": helmet.class_},
        "reaction": ", ".join(sheet.reaction) or Reaction.NONE,
        "max_sanity": max(sheet.sanity, reserve(sheet.mind)),
        "max_hunger": max(sheet.hunger, reserve(sheet.endurance)),
        "speed": speed(sheet),
        "bonuses": {attribute.value: sheet.bonus(attribute).value for attribute in Attribute},
    }


def summary(world: World, sheet: Sheet) -> Iterator[object]:
    yield say("sheet.hp", hp=sheet.hp, most=sheet.max_hp)
    weapon = sheet.weapon
    rounds = f"{weapon.ammo}/{weapon.magazine}" if isinstance(weapon, Firearm) else ""
    yield Joined((weapon_name(world.catalogue, weapon), rounds))
    if sheet.vest:
        yield Joined((say("field.vest"), _plates(sheet.vest)))
    if sheet.helmet:
        yield Joined((say("field.helmet"), sheet.helmet.durability))
    if sheet.aim:
        yield Joined((say("field.aim"), f"{sheet.aim:+}"))
    if sheet.wound_up:
        yield say("field.wound_up")


def card(world: World, sheet: Sheet) -> Iterator[CardLine]:
    rows = (*_person(world, sheet), *_belongings(world.catalogue, sheet), *_story(sheet))
    return ((label, text) for label, text in rows if text)


def _person(world: World, sheet: Sheet) -> Iterator[CardLine]:
    yield say("field.race"), _named(sheet.race)
    yield say("field.profession"), _named(sheet.profession)
    yield say("field.hp"), f"{sheet.hp}/{sheet.max_hp}"
    yield say("field.sanity"), str(sheet.sanity)
    yield say("field.hunger"), str(sheet.hunger)
    yield from ((name, str(value)) for name, value in sheet.counters.items())
    for attribute in Attribute:
        score, own = sheet.score(attribute), getattr(sheet, attribute)
        key = "sheet.score" if score == own else "sheet.lowered_score"
        yield say.of(attribute), say(key, score=score, bonus=sheet.bonus(attribute).value, own=own)
    yield (
        say("field.skills"),
        tuple(Joined((skill_name(name), value)) for name, value in sheet.skills.items()),
    )
    yield say("field.advantages"), tuple(map(_quirk, sheet.advantages))
    yield say("field.flaws"), tuple(map(_quirk, sheet.flaws))
    yield say("field.limb_damage"), tuple(Joined((say.of(limb), n)) for limb, n in sheet.limb_damage.items())
    yield (
        say("field.injuries"),
        tuple(injury_in_words(sheet, limb) for limb in sheet.injuries if limb in CRIPPLED),
    )
    if sheet.flashbacks_today:
        count = say("flashback.count", n=sheet.flashbacks_today, limit=world.rulings.flashbacks_per_day)
        yield say("flashback.label"), count
    yield say("field.reaction"), tuple(map(say.of, sheet.reaction))
    yield say("field.out_of_reach"), tuple(map(say.of, sheet.out_of_reach))


def _belongings(catalogue: Catalogue, sheet: Sheet) -> Iterator[CardLine]:
    yield say("field.weapon"), _weapon(catalogue, sheet, sheet.weapon)
    yield from ((say("field.holstered"), _weapon(catalogue, sheet, weapon)) for weapon in sheet.holstered)
    if vest := sheet.vest:
        figures = say("sheet.vest", protection=vest.protection, plates=_plates(vest))
        yield say("field.vest"), Joined((item_name(catalogue, vest.name or ""), figures), ": ")
    if helmet := sheet.helmet:
        figures = say("sheet.helmet", durability=helmet.durability, grade=helmet.class_)
        yield say("field.helmet"), Joined((item_name(catalogue, helmet.name or ""), figures), ": ")
    if cover := sheet.flimsy_cover:
        yield (
            say("field.flimsy_cover"),
            say("sheet.cover", protection=cover.protection, durability=cover.durability),
        )
    yield say("field.inventory"), _counted(catalogue, sheet.inventory)
    yield say("field.stash"), _counted(catalogue, sheet.stash)


def _story(sheet: Sheet) -> Iterator[CardLine]:
    for field in ("alignment", "appearance", "personality"):
        yield say(f"field.{field}"), getattr(sheet, field)
    for number, memory in enumerate(sheet.memories, 1):
        yield say("sheet.memory", n=number), memory


def _named(value: str | None) -> object:
    return say.of(value) if isinstance(value, Enum) else value


def _quirk(quirk: Quirk) -> Joined:
    values = tuple(f"{modifier.value:+}" for modifier in quirk.modifiers)
    return Joined((quirk.name, say("sheet.aside", text=values) if values else ""))


def _plates(vest: Vest) -> Joined:
    return Joined(tuple(map(vest.durability, Plate)), "/")


def _counted(catalogue: Catalogue, items: Iterable[str]) -> tuple[Joined, ...]:
    return tuple(so_many(item_name(catalogue, item), n) for item, n in Counter(items).items())


def _weapon(catalogue: Catalogue, sheet: Sheet, weapon: Weapon) -> Joined:
    match weapon:
        case Firearm():
            figures = _gun(sheet, weapon)
        case Melee():
            figures = (
                say("sheet.melee", damage=weapon.damage, edge=weapon.edge, blows=weapon.blows),
                say("field.windup") if weapon.windup else "",
            )
        case Grenade():
            fragments = say("sheet.fragments", count=str(weapon.fragments), damage=str(weapon.fragment))
            figures = (
                say("sheet.radius", radius=weapon.radius),
                say("sheet.blast", blast=str(weapon.blast)) if weapon.blast.highest else "",
                say.of(weapon.effect) if weapon.effect else fragments,
                say.of(weapon.fuse),
            )
    return Joined((weapon_name(catalogue, weapon), Joined(figures, ", ")), ": ")


def _gun(sheet: Sheet, gun: Firearm) -> tuple[object, ...]:
    return (
        str(gun.damage),
        say("sheet.spread", spread=gun.spread) if isinstance(gun, Shotgun) else "",
        say("sheet.rounds", ammo=gun.ammo, magazine=gun.magazine),
        "" if gun.spare is None else say("sheet.spare", spare=gun.spare),
        say("sheet.handling", accuracy=gun.accuracy, rate=gun.rate, recoil=gun.recoil, range=gun.range),
        say("sheet.burst", burst=gun.burst, recoil=gun.burst_recoil) if gun.burst else "",
        say("sheet.optics", optics=gun.optics) if gun.optics else "",
        "" if gun.vs_armour is VsArmour.NORMAL else say.of(gun.vs_armour),
        say("sheet.locked") if is_locked(sheet, gun) else "",
    )
