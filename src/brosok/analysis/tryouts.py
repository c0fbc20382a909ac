"""Trying an entry of the catalogue out: what somebody would naturally do with it, in a world of its own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, cast

from brosok.dice import SeededSource, Source
from brosok.engine import (
    Action,
    AnyWorld,
    Character,
    Entry,
    Formula,
    Kind,
    Note,
    Order,
    Play,
    Record,
    Table,
    Trait,
    actions_of,
    perform,
)
from brosok.engine.context import Option
from brosok.engine.effects import NO_EFFECTS, NO_HOMEBREW, Effects, Moment
from brosok.engine.homebrew.abilities import PREFIX, AbilityAction
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.sources import abilities_of
from brosok.engine.homebrew.values import settled
from brosok.engine.shelves import ABILITIES, CONDITIONS, Ability, Aim, BudgetRule, Value
from brosok.engine.steps import RollStep, Steps, TableStep
from brosok.errors import BrosokError
from brosok.files.catalogues import with_entry
from brosok.files.worlds import reader_for
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.wording import Language, Message, Text, spell

MOST_TRYOUTS = 4

_STAND_IN = "\0"
"""The id of the ability that runs steps which are no ability's. No name can be it."""
_WEAPONS = "weapons"


class Tryout(NamedTuple):
    world: AnyWorld
    order: Order
    title: object


class Stage(NamedTuple):
    """A world out of any fight, and the names of two of its cast."""

    world: AnyWorld
    actor: str
    target: str

    def apart(self, metres: float) -> "Stage":
        """The target stays where it is on the map, among whoever is near it."""
        actor, target = self.world[self.actor], self.world[self.target]
        x, y = target.at or (0.0, 0.0)
        return self._replace(world=self.world.put(actor.but(at=(x - metres, y)), target.but(at=(x, y))))

    def swapped(self) -> "Stage":
        return self._replace(actor=self.target, target=self.actor)


def bearing(stage: Stage, shelf: str, entry: Entry) -> Stage:
    """With the entry on the actor's sheet, if a sheet has a place for it."""
    world = stage.world
    sheet: Character = world[stage.actor]
    if shelf == CONDITIONS:
        sheet = sheet.gaining(index_of(world).condition(entry.id) or entry.id)
    elif shelf == ABILITIES:
        effects = (sheet.homebrew or NO_HOMEBREW).effects
        sheet = sheet.with_homebrew(effects=effects.but(abilities=(*effects.abilities, entry.id)))
    elif place := _place_for(world, shelf):
        name, wanted = place
        named = [entry.id] if wanted.is_list else {"base": entry.id} if wanted.fields else entry.id
        held = reader_for(world).value(wanted, named)
        sheet = sheet.but(**{name: (*getattr(sheet, name), *held) if wanted.is_list else held})
    return stage._replace(world=world.put(settled(world, sheet)))


def armed(stage: Stage) -> Stage:
    """In a game of one's own a blow reads its damage off the weapon, so the actor takes the first there is."""
    weapon = next(iter(stage.world.catalogue.shelf(_WEAPONS).values()), None)
    return bearing(stage, _WEAPONS, weapon) if weapon and stage.world.system.starters else stage


def _place_for(world: AnyWorld, shelf: str) -> tuple[str, Description] | None:
    """A field of the sheet that holds one such thing comes before a list of them."""
    fields = describe(world.system.sheet).fields.items()
    single = ((name, x) for name, x in fields if shelf in x.refers_to)
    listed = ((name, x) for name, x in fields if x.kind is ValueKind.LIST and shelf in x.parts[0].refers_to)
    return next(single, None) or next(listed, None)


def tryouts_of(stage: Stage, shelf: str, entry: Entry) -> list[Tryout]:
    """The actor bears the entry already or, if it is a creature, is one."""
    return list(_tryouts(stage, shelf, entry))[:MOST_TRYOUTS]


def _tryouts(stage: Stage, shelf: str, entry: Entry) -> Iterator[Tryout]:
    say, effects = stage.world.system.say, entry.effects or NO_EFFECTS
    match value := entry.value:
        case Ability():
            yield _using(stage, entry.id)
        case Table():
            yield _running(stage, entry.name, (TableStep(table=entry.id),), aimed=False)
        case Value():
            if formula := value.is_ or value.dice or value.random:
                yield _rolling(stage, entry.name, formula)
        case BudgetRule():
            yield _rolling(stage, say("budget_key.spent"), value.spent)
            yield _rolling(stage, say("budget_key.limit"), value.limit)
        case Character():
            effects = (value.homebrew or NO_HOMEBREW).effects
            yield from _attacking(stage)
        case _ if _is_worn(stage.world, shelf):
            yield from _attacking(stage.swapped())
        case _ if shelf == _WEAPONS or effects.on_hit or effects.modifiers or getattr(value, "modifiers", ()):
            yield from _attacking(stage, getattr(value, "kind", None))
        case _ if not isinstance(value, Trait) and not effects.on_use:
            yield from _using_up(stage, shelf, entry)
    yield from _of_effects(stage, effects, is_attacked=_is_worn(stage.world, shelf))


def tryouts_of_rulings(stage: Stage, rulings: Record) -> list[Tryout]:
    system = stage.world.system
    rolled = (_rolling(stage, system.say(f"field.{x}"), getattr(rulings, x)) for x in system.named_rolls)
    return [*rolled, *_attacking(stage)]


def _is_worn(world: AnyWorld, shelf: str) -> bool:
    """Whatever a sheet holds with its figures, other than a weapon, is there to meet blows."""
    place = _place_for(world, shelf)
    return shelf != _WEAPONS and place is not None and place[1].kind is ValueKind.RECORD


def _of_effects(stage: Stage, effects: Effects, *, is_attacked: bool) -> Iterator[Tryout]:
    index = index_of(stage.world)
    if effects.on_hurt and not is_attacked:
        yield from _attacking(stage.swapped())
    for name in effects.abilities:
        if (ability := index.entry(ABILITIES, name)) and not ability.value.main:
            yield _using(stage, ability.id)
    for moment, steps in effects.triggers():
        if moment not in (Moment.HIT, Moment.HURT):
            title = stage.world.system.say(f"effect_key.{moment}")
            yield _running(stage, title, steps, aimed=moment == Moment.FALL)


def _attacking(stage: Stage, kind: object = None) -> Iterator[Tryout]:
    """The first attack that the actor can make with what they hold, or else the one that is to be refused.

    An action that is named as the weapon's `kind` is, as with a grenade, comes before the main attack.
    """
    attacks = sorted(_attacks(stage), key=lambda action: (action.id != kind, not action.main_attack))
    if any(action.main_attack for action in attacks):
        tryouts = [_doing(stage, action) for action in attacks]
        yield next(filter(_is_allowed, tryouts), tryouts[0])


def _attacks(stage: Stage) -> Iterator[Action]:
    own = abilities_of(stage.world, stage.world[stage.actor])
    for action in actions_of(stage.world).values():
        if isinstance(action, AbilityAction):
            if action.main_attack and action.entry.id in own:
                yield action
        elif (
            action.has_actor
            and action.target
            and all(x is action.target for x in action.parameters if x.required)
        ):
            yield action


def _is_allowed(tryout: Tryout) -> bool:
    with suppress(BrosokError):
        return bool(sample(tryout, SeededSource(0)))
    return False


def _using_up(stage: Stage, shelf: str, entry: Entry) -> Iterator[Tryout]:
    """For a thing such as a medicine, which does what it does by the game's own rule."""
    use = stage.world.system.actions.get("use")
    if use and _place_for(stage.world, shelf):
        item = next(each.name for each in use.parameters if each.kind is not Kind.CHARACTER)
        yield Tryout(
            stage.world, Order.of(use.id, stage.actor, **{item: entry.id}), stage.world.system.say("verb.use")
        )


def _using(stage: Stage, ability: str) -> Tryout:
    return _doing(stage, actions_of(stage.world)[PREFIX + ability])


def _doing(stage: Stage, action: Action) -> Tryout:
    world, target = stage.world, stage.target
    title: object = world.system.say(f"verb.{action.id}")
    if isinstance(action, AbilityAction):
        title, is_for_allies = action.entry.name, action.entry.value.target in (Aim.ALLY, Aim.ALLIES)
        if is_for_allies and world[target].side != world[stage.actor].side:
            target = stage.actor
    aimed = {action.target.name: (target,) if action.target.many else target} if action.target else {}
    return Tryout(world, Order.of(action.id, stage.actor, **aimed), title)


def _rolling(stage: Stage, title: object, formula: Formula) -> Tryout:
    return _running(stage, title, (RollStep(roll=formula),), aimed=False)


def _running(stage: Stage, title: object, steps: Steps, *, aimed: bool) -> Tryout:
    name = Text(*(spell(title, language) for language in Language))
    ability = Ability(target=Aim.ANY if aimed else None, everyone=True, steps=steps)
    catalogue = with_entry(stage.world.catalogue, ABILITIES, Entry(id=_STAND_IN, name=name, value=ability))
    return _using(stage._replace(world=stage.world.but(catalogue=catalogue)), _STAND_IN)


def sample(tryout: Tryout, source: Source) -> list[Note]:
    """The report of one way that it may go."""
    ctx = _Unattended(tryout.world, source)
    perform(ctx, tryout.world, tryout.order)
    return ctx.notes


class _Unattended(Play[Any]):
    """Questions are answered as they are in odds."""

    def __init__(self, world: AnyWorld, source: Source) -> None:
        super().__init__(world.rulings, world.catalogue, source)
        self._answer = world.system.answering(world)

    def choose(self, who: Character, question: Message, options: Sequence[Option]) -> Option:
        return cast(Option, self._answer(who, options))

    def ask(self, who: Character, question: Message, options: Sequence[str]) -> str:
        return options[0]
