"""The limits on a new character. Every fault is found at once, each under the id of its rule."""

import re
from collections.abc import Iterator, Sequence

from brosok.engine import folded
from brosok.engine.creation import FORM, Budget, Finding
from brosok.systems.silence.rules.checks import skill_name
from brosok.systems.silence.rules.inventory import item_name, weapon_name
from brosok.systems.silence.rules.kits import KITS, arms, is_sidearm
from brosok.systems.silence.rules.skills import rolls_named_by, skill_for
from brosok.systems.silence.rules.starting_loot import beyond_the_kit, resembling, unlisted_weapons
from brosok.systems.silence.rulings import HiddenGuns
from brosok.systems.silence.sheet import Sheet, reserve
from brosok.systems.silence.state import World
from brosok.systems.silence.terms import Attribute, Profession, Race, Skill, words_for
from brosok.systems.silence.words import say
from brosok.wording import Joined

ATTRIBUTE_POINTS, LOWEST_ATTRIBUTE = 35, 1
FEWEST_SKILLS, MOST_SKILLS = 6, 12
SKILL_POINTS, SKILL_STEP, SKILL_MAX = 150, 5, 50
ADVANTAGES, FLAWS = 1, 2
FEWEST_MEMORIES, MOST_MEMORIES = 3, 5
LAST_YEAR = 2026

_YEAR = re.compile(
    r"(?:(?P<before>[^\W\d_]+|№) ?)?(?<!\d)(?P<year>2[01][0-9]{2})(?!\d)[ -]?(?P<after>[^\W\d_]*)"
)


def findings(world: World, sheet: Sheet, party: Sequence[Sheet]) -> Iterator[Finding]:
    yield from _race_and_class(sheet)
    yield from _attributes(sheet)
    yield from _skills(sheet)
    yield from _combat_skills(sheet)
    yield from _traits(sheet)
    yield from _memories(sheet)
    yield from _loot(world, sheet)
    yield from _firearm(world, sheet, party)


def budgets(sheet: Sheet) -> Iterator[Budget]:
    for rule, label, used, least, most in (
        ("attribute_points", "fault.attribute_points", _attribute_points(sheet), 0, ATTRIBUTE_POINTS),
        ("skill_count", "fault.skill_count", len(sheet.skills), FEWEST_SKILLS, MOST_SKILLS),
        ("skill_points", "fault.skill_points", sum(sheet.skills.values()), 0, SKILL_POINTS),
        ("traits", "field.advantages", len(sheet.advantages), ADVANTAGES, ADVANTAGES),
        ("traits", "field.flaws", len(sheet.flaws), FLAWS, FLAWS),
        ("memories", "field.memories", len(sheet.memories), FEWEST_MEMORIES, MOST_MEMORIES),
    ):
        yield Budget(rule, say(label), used, least, most)


def _race_and_class(sheet: Sheet) -> Iterator[Finding]:
    if sheet.race is not Race.HUMAN:
        yield Finding(
            "race", say("creation.race", race=sheet.race) if sheet.race else say("creation.no_race")
        )
    classes = tuple(map(say.of, KITS))
    if not sheet.profession:
        yield Finding("class", say("creation.no_class", classes=classes))
    elif not isinstance(sheet.profession, Profession):
        yield Finding("class", say("creation.no_such_class", text=sheet.profession, classes=classes))
    elif sheet.profession not in KITS:
        yield Finding("class", say("creation.needs_approval", profession=sheet.profession))


def _attribute_points(sheet: Sheet) -> int:
    return sum(getattr(sheet, attribute) for attribute in Attribute)


def _attributes(sheet: Sheet) -> Iterator[Finding]:
    yield from _points("attribute_points", _attribute_points(sheet), ATTRIBUTE_POINTS)
    if low := tuple(say.of(each) for each in Attribute if getattr(sheet, each) < LOWEST_ATTRIBUTE):
        yield Finding("attribute_points", say("creation.too_low", attributes=low, least=LOWEST_ATTRIBUTE))
    due = reserve(sheet.strength)
    if stated := {sheet.hp, sheet.max_hp} - {due}:
        yield Finding("hp", say("creation.hp", stated=min(stated), strength=sheet.strength, due=due))


def _points(rule: str, spent: int, most: int) -> Iterator[Finding]:
    """Points left unspent are only a warning."""
    if spent > most:
        yield Finding(rule, say(f"creation.{rule}_over", spent=spent, most=most, n=spent - most))
    elif spent < most:
        yield Finding(
            rule, say(f"creation.{rule}_left", spent=spent, most=most, n=most - spent), warning=True
        )


def _skills(sheet: Sheet) -> Iterator[Finding]:
    if not FEWEST_SKILLS <= len(sheet.skills) <= MOST_SKILLS:
        text = say("creation.skill_count", n=len(sheet.skills), fewest=FEWEST_SKILLS, most=MOST_SKILLS)
        yield Finding("skill_count", text)
    yield from _points("skill_points", sum(sheet.skills.values()), SKILL_POINTS)
    listed = [(value, Joined((skill_name(name), value))) for name, value in sheet.skills.items()]
    if odd := tuple(skill for value, skill in listed if value % SKILL_STEP or value < 0):
        yield Finding("skill_step", say("creation.skill_step", skills=odd, step=SKILL_STEP))
    if high := tuple(skill for value, skill in listed if value > SKILL_MAX):
        yield Finding("skill_max", say("creation.skill_max", skills=high, most=SKILL_MAX))


def _combat_skills(sheet: Sheet) -> Iterator[Finding]:
    for name in (each for each in sheet.skills if each not in tuple(Skill)):
        if rolls := tuple(say.of(roll) for roll in rolls_named_by(name) if skill_for(sheet, roll) == name):
            yield Finding(FORM, say("creation.combat_skill", text=name, rolls=rolls), warning=True)


def _traits(sheet: Sheet) -> Iterator[Finding]:
    if (len(sheet.advantages), len(sheet.flaws)) != (ADVANTAGES, FLAWS):
        yield Finding(
            "traits", say("creation.traits", advantages=len(sheet.advantages), flaws=len(sheet.flaws))
        )


def _memories(sheet: Sheet) -> Iterator[Finding]:
    count = len(sheet.memories)
    if not FEWEST_MEMORIES <= count <= MOST_MEMORIES:
        key = "creation.memories" if count < FEWEST_MEMORIES else "creation.too_many_memories"
        yield Finding("memories", say(key, n=count, fewest=FEWEST_MEMORIES, most=MOST_MEMORIES))
    elif count == MOST_MEMORIES:
        yield Finding("memories", say("creation.many_memories", n=count), warning=True)
    for number, memory in enumerate(sheet.memories, 1):
        for found in _YEAR.finditer(memory):
            if int(found["year"]) > LAST_YEAR:
                sure = _is_a_date(found["before"] or "", found["after"])
                key = "creation.too_late" if sure else "creation.perhaps_too_late"
                yield Finding(
                    "memories", say(key, n=number, year=found["year"], last=LAST_YEAR), warning=not sure
                )


def _is_a_date(word_before: str, word_after: str) -> bool:
    """«2031 год», «в 2031» and a number that stands alone are years. «Комната 2045» may be anything."""
    beside = {folded(word) for word in (word_before, word_after) if word}
    return not beside or not beside.isdisjoint(words_for("of_a_year"))


def _loot(world: World, sheet: Sheet) -> Iterator[Finding]:
    if items := beyond_the_kit(world.catalogue, sheet):
        yield Finding("loot", say("creation.loot", items=items))
    for text, item in resembling(world.catalogue, sheet):
        yield Finding("loot", say("creation.perhaps_loot", text=text, item=item), warning=True)
    for weapon in unlisted_weapons(world.catalogue, sheet):
        yield Finding("loot", say("creation.unlisted_weapon", text=weapon), warning=True)


def _firearm(world: World, sheet: Sheet, party: Sequence[Sheet]) -> Iterator[Finding]:
    """Security has one sidearm. Anyone else may hide one, if the party has no such exception yet."""
    catalogue = world.catalogue
    weapons = arms(catalogue, sheet)
    sidearms = [each for each in weapons if is_sidearm(catalogue, each)]
    if heavy := tuple(weapon_name(catalogue, each) for each in weapons if each not in sidearms):
        yield Finding("firearm", say("creation.not_a_sidearm", weapons=heavy))
    if len(sidearms) > 1:
        names = tuple(weapon_name(catalogue, each) for each in sidearms)
        yield Finding("firearm", say("creation.several_guns", weapons=names))
    if not sheet.hidden_gun:
        return
    one_in_all = world.rulings.hidden_guns is HiddenGuns.TOTAL
    rivals = [
        each for each in party if each.hidden_gun and (one_in_all or each.profession == sheet.profession)
    ]
    if rivals:
        yield Finding(
            "firearm", say(f"creation.hidden_guns_{world.rulings.hidden_guns}", name=rivals[0].name)
        )
    elif sheet.stash:
        stashed = tuple(item_name(catalogue, item) for item in sheet.stash)
        yield Finding("firearm", say("creation.stashed", items=stashed), warning=True)
