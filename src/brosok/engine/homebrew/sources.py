"""Whose effects a character bears."""

from collections.abc import Iterator, Mapping

from brosok.engine.catalogue import HOUSE_RULES
from brosok.engine.character import Character
from brosok.engine.effects import NO_EFFECTS, Moment, thing_key
from brosok.engine.homebrew.index import Index, Source, index_of
from brosok.engine.open_sheets import SheetIsRead, in_every_outcome, varies
from brosok.engine.records import remembered_with
from brosok.engine.shelves import CONDITIONS
from brosok.engine.world import AnyWorld

_NONE: Mapping[str, Mapping[str, Source]] = {}
_NOT_CARRIED = frozenset({CONDITIONS, HOUSE_RULES})


def sources(world: AnyWorld, sheet: Character, topic: str) -> list[Source]:
    """Those that have this topic: the sheet, its weapon, its other things, its conditions, the house rules.

    Every turn of every forecast asks this, mostly to learn that there are none.
    """
    index = index_of(world)
    shelves = index.by_topic.get(topic, _NONE)
    try:
        return _found(index, sheet, topic, shelves) if shelves or sheet.has_effects_written_in else []
    except SheetIsRead:
        return list(_found_in_every_outcome(index, sheet, topic))


@remembered_with
def _found_in_every_outcome(index: Index, sheet: Character, topic: str) -> list[Source]:
    return in_every_outcome(lambda each: sources(index.empty_world, each, topic), sheet)


def _found(
    index: Index, sheet: Character, topic: str, shelves: Mapping[str, Mapping[str, Source]]
) -> list[Source]:
    found = []
    if sheet.homebrew and sheet.homebrew.effects is not NO_EFFECTS:
        itself = Source(None, sheet.name, sheet.homebrew.effects)
        found += [itself] if topic in itself.topics(index.slots) else []
    if (sheet.homebrew and sheet.homebrew.things) or not _NOT_CARRIED.issuperset(shelves):
        found += _things(index, sheet, topic, shelves)
    if sheet.conditions and (conditions := shelves.get(CONDITIONS)):
        found += [conditions[each] for each in sheet.conditions if each in conditions]
    if HOUSE_RULES in shelves:
        found += shelves[HOUSE_RULES].values()
    return found


def is_quiet(world: AnyWorld) -> bool:
    """Whether nobody has a timer or a modifier for the game's own sums. It may say no in vain."""
    index = index_of(world)
    conditions = index.watched_conditions
    try:
        for sheet in world.cast:
            if sheet.homebrew and not sheet.homebrew.is_only_values:
                return False
            if conditions and sheet.conditions and not conditions.isdisjoint(sheet.conditions):
                return False
    except SheetIsRead:
        return False
    return not index.modifies_through_things


def heeds_blows(before: AnyWorld, after: AnyWorld) -> bool:
    """Whether a hit, a wound or a fall between these two could fire a trigger. It may say yes in vain."""
    for sheet in before.cast + after.cast:
        if sheet.has_effects_written_in:
            return True
    return index_of(after).heeds_blows


def heeds_hits(world: AnyWorld, attacker: Character) -> bool:
    """Whether a trigger needs to know whom this character has hit."""
    return bool(sources(world, attacker, Moment.HIT))


def may_heed_wounds(world: AnyWorld, sheet: Character) -> bool:
    """Whether a trigger may need to know the harm done to this character, whatever they take up meanwhile."""
    own = sheet.homebrew
    return Moment.HURT in index_of(world).by_topic or bool(own and (own.things or own.effects.on_hurt))


def is_unheeded(world: AnyWorld, sheet: Character) -> bool:
    """Whether odds have left its HP open, and no wound or fall of its bearer can fire a trigger."""
    try:
        return varies(sheet, "hp") and not any(sources(world, sheet, x) for x in (Moment.HURT, Moment.FALL))
    except SheetIsRead:
        return False


def _things(
    index: Index, sheet: Character, topic: str, shelves: Mapping[str, Mapping[str, Source]]
) -> Iterator[Source]:
    written = sheet.homebrew.things if sheet.homebrew else None
    for shelf, names in index.system.active_things(index.catalogue, sheet).items():
        known = shelves.get(shelf, ())
        for name in dict.fromkeys(names) if known or written else ():
            if written and (effects := written.get(thing_key(shelf, name))):
                title = index.catalogue.title(name, shelf) if name else index.system.say(f"shelf.{shelf}")
                source = Source(shelf, title, effects)
                yield from [source] if topic in source.topics(index.slots) else ()
            elif name and name in known:
                yield shelves[shelf][name]


def abilities_of(world: AnyWorld, sheet: Character) -> list[str]:
    """The ids: the sheet's own, those of its things and conditions, and then everyone's."""
    index = index_of(world)
    if not index.abilities:
        return []
    if not (granting := sources(world, sheet, "abilities")):
        return list(index.common_abilities)
    listed = (name for source in granting for name in source.effects.abilities)
    entries = (index.entry("abilities", name) for name in listed)
    return list(dict.fromkeys((*(entry.id for entry in entries if entry), *index.common_abilities)))
