"""Which fields of a record are offered, which are in view while blank, and what they are called."""

from collections import Counter
from collections.abc import Collection
from typing import Any, get_args

from brosok.engine import AnyWorld, Character, Modifier, Row, Table, Trait
from brosok.engine.catalogue import HOUSE_RULES
from brosok.engine.effects import Effects, Moment
from brosok.engine.homebrew.index import Sense, index_of
from brosok.engine.shelves import CONDITIONS, Ability, ConditionRule, Value
from brosok.engine.steps import AnyStep, CheckStep, ConditionStep, DamageStep, GiveStep, HealStep, Step
from brosok.files.catalogues import built_in
from brosok.records.descriptions import fields_in
from brosok.web.words import say
from brosok.wording.messages import snake_case

_USUAL: dict[type, tuple[str, ...]] = {
    Value: ("default", "pool", "is_"),
    ConditionRule: ("lasts", "skips_turn", "modifiers", Moment.TURN_START),
    Ability: ("target", "everyone", "main", "cost", "steps"),
    Trait: ("modifiers",),
    Modifier: (),
    Table: ("dice",),
    Row: ("up_to",),
    Character: ("side", "hp", "abilities"),
}
_USUAL_ON_SHELF = {"weapons": (Moment.HIT,), "gear": (Moment.USE,)}
WORKED_OUT = ("row.up_to",)
"""Fields that a record must have, but that are worked out from a blank or a range."""
_COMMONEST_STEPS = (DamageStep, HealStep, ConditionStep, CheckStep)
_ONE_IN = 3
"""A field of a game's own record is usual if one published entry in so many states it."""


def usual_fields(world: AnyWorld, kind: Any, shelf: str | None) -> Collection[str]:
    """A record that nothing is known of is shown whole."""
    fields = fields_in(kind)
    declared = next((names for base, names in _USUAL.items() if issubclass(kind, base)), None)
    if shelf is None:
        return fields if declared is None else declared
    usual = {"kind", *(declared or ()), *_USUAL_ON_SHELF.get(shelf, ())}
    if issubclass(kind, Character):
        things = (name for name, field in fields.items() if field.shelves and field.fields)
        return {*usual, *index_of(world).values, *(_often_stated(world, kind, shelf) or things)}
    return usual if declared is not None else {*usual, *(_often_stated(world, kind, shelf) or fields)}


def _often_stated(world: AnyWorld, kind: Any, shelf: str) -> list[str]:
    published = [x for x in built_in(world.system).shelf(shelf).values() if type(x.value) is kind]
    counts = Counter(name for entry in published for name in entry.figures)
    return [name for name, count in counts.items() if count * _ONE_IN >= len(published)]


def pointless_fields(world: AnyWorld, kind: Any, shelf: str | None) -> set[str]:
    """Those that could do nothing here. They are shown only if something has been written in them."""
    index = index_of(world)
    if issubclass(kind, Character):
        return {
            Moment.USE,
            Moment.END,
            "at",
            *(key for key, entry in index.values.items() if entry.value.is_),
        }
    if shelf and shelf not in index.borne_shelves:
        return fields_in(Effects).keys() - fields_in(kind).keys() - {"text"}
    return (
        {Moment.USE} if shelf == CONDITIONS else {Moment.END, *([Moment.USE] if shelf == HOUSE_RULES else [])}
    )


def steps_on_offer(world: AnyWorld) -> list[type]:
    runs = {CheckStep: bool(index_of(world).senses[Sense.TRAIT]), GiveStep: "give" in world.system.actions}
    return [kind for kind in dict.fromkeys((*_COMMONEST_STEPS, *get_args(AnyStep))) if runs.get(kind, True)]


def topic_of(kind: Any, name: str) -> str:
    """The key under which the editor's own words for a field are, and by which its names are offered."""
    if name in fields_in(Effects) and not issubclass(kind, Step):
        return f"{Effects.worded_under}.{name}"
    if name == "name" and not issubclass(kind, Character):
        return "thing.name"
    group = snake_case(kind.__name__) if kind.worded_under == "field" else kind.worded_under
    return f"{group}.{name}"


def words_for(what: str, topic: str) -> object:
    """A field's `label`, `about` or `sample`, if the editor has one."""
    key = f"workshop.{what}.{topic}"
    return say(key) if key in say else None
