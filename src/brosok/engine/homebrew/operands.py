"""What the names of a formula stand for, at one moment and for one actor."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple

from brosok.dice import Dice
from brosok.dice.formulas import Constant
from brosok.engine.character import Character, Side
from brosok.engine.conditions import Conditions
from brosok.engine.formulas import Formula, Path, formula_of, key_of
from brosok.engine.homebrew.evaluation import OPEN, Bound, Guards, Operand, fixed
from brosok.engine.homebrew.index import Index, Meaning, Sense, Source, index_of, slot_topic, special_word
from brosok.engine.homebrew.sources import sources
from brosok.engine.marks import Range, Secret, fields_of
from brosok.engine.modifiers import Modifier
from brosok.engine.notes import Audience
from brosok.engine.records import FrozenMap, Record, remembered
from brosok.engine.shelves import ABILITIES, Value
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.errors import BrosokError

DEEPEST_NAME = 20
"""Values that are worked out from values that are worked out, and so on."""

MASTERS_ONLY: Guards = frozenset({(Audience.NOBODY, None)})
Known = FrozenMap[Path, Operand]
_ANY_NUMBER = Range()


class Situation(NamedTuple):
    """`known` has the rolls and options that have been named. With no actor, as in a trap, bare names are 0."""

    world: AnyWorld
    actor: Character | None
    target: Character | None = None
    known: Known = FrozenMap()
    depth: int = 0

    def of(self, sheet: Character) -> "Situation":
        """For a formula that belongs to a sheet. Whoever reads it on another is that one's target."""
        is_own = self.actor is None or self.actor.name == sheet.name
        if self.depth >= DEEPEST_NAME:
            raise BrosokError(say("effect.names_too_deep", most=DEEPEST_NAME))
        return Situation(
            self.world, sheet, self.target if is_own else self.actor, FrozenMap(), self.depth + 1
        )


def bound(formula: Formula, at: Situation) -> Operand:
    operands = FrozenMap({text: named(path, at) for text, path in formula.names.items()})
    return Operand(Bound(formula, operands))


def number(formula: Formula, at: Situation) -> int:
    """Of a formula in which dice have no place, such as a cost."""
    if isinstance(formula.tree, Constant):
        return floor(formula.tree.value)
    operand = bound(formula, at)
    if operand.is_random:
        raise BrosokError(say("effect.no_dice_here", text=str(formula)))
    return floor(fixed(operand).value)


def with_modifiers(operand: Operand, slot: str, at: Situation) -> Operand:
    """With those of the actor's modifiers that are for this value or this named roll."""
    if at.actor is None or not (found := sources(at.world, at.actor, slot_topic(slot))):
        return operand
    own, slots = at.of(at.actor)._replace(known=at.known), index_of(at.world).slots
    fitting = (
        (x, each) for x in found for each in x.extra_modifiers(slots) if key_of(each.slot) == key_of(slot)
    )
    terms = (modifier_term(source, each, own) for source, each in fitting if _facts_hold(each, own))
    return operand._replace(modifiers=(*operand.modifiers, *filter(None, terms)))


def modifier_term(source: Source, modifier: Modifier, at: Situation) -> Operand | None:
    """None if its formula says that it does not apply, or if it adds nothing."""
    guards = MASTERS_ONLY if source.secret else OPEN
    if modifier.test is not None:
        test = _settled(bound(modifier.test, at))
        if isinstance(test.value, Bound):
            raise BrosokError(say("effect.no_dice_here", text=str(modifier.test)))
        if not test.value:
            return None
        guards |= test.guards
    term = (
        _settled(bound(modifier.value, at))
        if isinstance(modifier.value, Formula)
        else Operand(modifier.value)
    )
    return term._replace(label=source.title, guards=guards | term.guards) if term.value else None


def _facts_hold(modifier: Modifier, at: Situation) -> bool:
    def holds(fact: str) -> bool:
        return bool(named((key_of(fact),), at).value)

    return all(map(holds, modifier.when)) and not any(map(holds, modifier.unless))


def _settled(operand: Operand) -> Operand:
    """As a plain number, unless it has dice."""
    if operand.is_random:
        return operand
    worked = fixed(operand)
    return Operand(worked.value, operand.label, worked.guards)


def named(path: Path, at: Situation) -> Operand:
    if at.known and (known := at.known.get(in_known(path))) is not None:
        return known
    index, root, rest = index_of(at.world), special_word(path[0]), path[1:]
    if root in ("self", "target") and rest:
        operand = _on_sheet(index, at.actor if root == "self" else at.target, rest, at)
    elif root is None or index.meaning(path[0]):
        operand = _on_sheet(index, at.actor, path, at)
    else:
        operand = _of_the_scene(index, root, rest, at)
    return Operand(operand.value, index.label(path), operand.guards, operand.modifiers)


def in_known(path: Path) -> Path:
    """The same for `blow.natural` and «blow.чистый», and for `amount` in either language."""
    return (*path[:-1], special_word(path[-1]) or path[-1])


def _of_the_scene(index: Index, root: str, rest: Path, at: Situation) -> Operand:
    world, actor, target = at.world, at.actor, at.target
    match root:
        case "round":
            return Operand(world.fight.round if world.fight else 0)
        case "distance":
            return Operand(exactly(actor.distance_to(target) or 0) if actor and target else 0)
        case "target" | "self":
            return Operand(int((actor if root == "self" else target) is not None))
        case "clock" | "scene" | "rulings" | "fight":
            found, guards = _walked(index, getattr(world, root), rest, None)
            return _as_operand(found, guards, at)
    return Operand(0)


def _on_sheet(index: Index, sheet: Character | None, path: Path, at: Situation) -> Operand:
    if sheet is None:
        return Operand(0)
    meaning = index.meaning(path[0]) or Meaning(Sense.TRAIT, path[0], None)
    is_own = at.actor is not None and at.actor.name == sheet.name
    closed = OPEN if is_own else guards_of(sheet)
    match meaning.sense:
        case Sense.VALUE:
            operand = value_of(at, sheet, meaning.id, plain=bool(path[1:]))
            return operand._replace(guards=operand.guards | closed)
        case Sense.TRAIT if not path[1:]:
            traits = at.world.system.named_bonuses(at.world, sheet)
            return Operand(traits.get(index.among(path[0], traits) or "", 0), None, closed)
        case Sense.CONDITION:
            is_secret = meaning.id in index.secret_conditions
            guards = (
                MASTERS_ONLY
                if is_secret
                else closed
                if meaning.id in index.system.secret_conditions
                else OPEN
            )
            return Operand(int(sheet.has(meaning.id)), None, guards)
        case Sense.MEMBER:
            return Operand(int(meaning.id in vars(sheet).values()), None, closed)
        case Sense.THING:
            carried = at.world.system.active_things(at.world.catalogue, sheet).values()
            return Operand(sum(name == meaning.id for names in carried for name in names), None, closed)
        case Sense.TRAIT if meaning.title is None:  # a roll that has not been made
            return Operand(0)
    found, guards = field_at(at.world, sheet, path)
    return _as_operand(found, guards | closed, at.of(sheet))


def guards_of(sheet: Character) -> Guards:
    return OPEN if sheet.side == Side.PARTY else frozenset({(Audience.OWNER, sheet.name)})


def value_of(at: Situation, sheet: Character, key: str, *, plain: bool = False) -> Operand:
    """One of the catalogue's values, with its modifiers unless it is to be `plain`."""
    rule: Value = index_of(at.world).values[key].value
    stored = sheet.homebrew.values.get(key) if sheet.homebrew else None
    if isinstance(stored, int) and not (rule.pool or rule.is_):
        operand = Operand(stored)
    elif formula := rule.is_ or (stored if isinstance(stored, Formula) else rule.dice):
        operand = _settled(bound(formula, at.of(sheet)))
    else:
        own = at.of(sheet)
        low, high = bounds_of(rule, own)
        usual = number(rule.default, own) if rule.default else high if rule.pool else 0
        operand = Operand(max(low, min(high, stored if isinstance(stored, int) else usual)))
    if rule.secret:
        operand = operand._replace(guards=MASTERS_ONLY)
    return operand if plain else with_modifiers(operand, key, at.of(sheet))


def bounds_of(rule: Value, at: Situation) -> tuple[int, int]:
    if rule.pool:
        return 0, max(0, min(_ANY_NUMBER.high, number(rule.pool, at)))
    low = number(rule.least, at) if rule.least else _ANY_NUMBER.low
    return low, max(low, number(rule.most, at) if rule.most else _ANY_NUMBER.high)


def field_at(world: AnyWorld, sheet: Character, path: Path) -> tuple[object, Guards]:
    """What a sheet has at a path, or None. Where its own field is no number, the game's derived one serves."""
    index = index_of(world)
    path = path[:-1] if special_word(path[-1]) == "score" else path
    holder = sheet.homebrew.effects if sheet.homebrew and ABILITIES in index.ids(path[0]) else sheet
    found, guards = _walked(index, holder, path, sheet.name)
    if found is None or isinstance(found, Record):
        derived, _ = _walked(index, world.system.derived(world, sheet), path, sheet.name)
        return found if derived is None else derived, guards
    return found, guards


def _walked(index: Index, value: object, path: Path, owner: str | None) -> tuple[object, Guards]:
    guards = OPEN
    for place, key in enumerate(path):
        if place and isinstance(value, Record) and not isinstance(value, Character):
            found, more = _within(index, value, path[place:], owner)
            return found, guards | more
        if isinstance(value, tuple):
            return _in_list(index, value, key), guards
        if isinstance(value, Record) and (name := index.among(key, vars(value))):
            if secret := fields_of(type(value))[name].mark(Secret):
                guards |= {(secret.audience, owner)}
            value = getattr(value, name)
        else:
            value = next((each[name] for each in _maps(value) if (name := index.among(key, each))), None)
    return value, guards


@remembered
def _within(index: Index, thing: Record, path: Path, owner: str | None) -> tuple[object, Guards]:
    """A weapon stays the same while its bearer changes with every blow."""
    return _walked(index, thing, path, owner)


def _in_list(index: Index, items: tuple[object, ...], key: str) -> int | Fraction:
    """How many of the items have this name or, if none has, the sum of their figures of that name."""
    if count := sum(index.among(key, [str(getattr(item, "name", item))]) is not None for item in items):
        return count
    entries = (
        index.entry(shelf, item) for item in items if isinstance(item, str) for shelf in index.borne_shelves
    )
    figures = (_walked(index, entry.value, (key,), None)[0] for entry in entries if entry)
    trees = (getattr(getattr(each, "formula", None), "tree", each) for each in figures)
    return sum(x.value if isinstance(x, Constant) else x if isinstance(x, int) else 0 for x in trees)


def _maps(value: object) -> Iterator[Mapping[str, Any]]:
    if isinstance(value, Record):
        yield from (getattr(value, name) for name in value.inlined if name != "homebrew")
    elif isinstance(value, Mapping):
        yield dict.fromkeys(value, 1) if isinstance(value, Conditions) else value


def _as_operand(found: object, guards: Guards, at: Situation) -> Operand:
    """Dice are rolled, a list counts its items, and anything else that is no number is 1 if it is there."""
    if isinstance(found, int | float | Fraction):
        return Operand(exactly(found), None, guards)
    formula = formula_of(str(found)) if isinstance(found, Dice | Formula) else getattr(found, "formula", None)
    if isinstance(formula, Formula):
        if isinstance(formula.tree, Constant):  # a figure such as 0.5 is not rounded
            return Operand(formula.tree.value, None, guards)
        operand = (
            _settled(bound(formula, at)) if formula.names or not formula.has_dice else _plain_dice(formula)
        )
        return operand._replace(guards=guards | operand.guards) if guards else operand
    return Operand(len(found) if isinstance(found, tuple | Mapping) else int(bool(found)), None, guards)


@remembered
def _plain_dice(formula: Formula) -> Operand:
    return Operand(Bound(formula, FrozenMap()))


def exactly(value: float | Fraction) -> int | Fraction:
    return int(value) if value == int(value) else Fraction(f"{float(value):.3f}")
