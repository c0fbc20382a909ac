"""What the names of a formula stand for, at one moment and for one actor, with the modifiers that bear on them."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple

from brosok.dice import Dice
from brosok.dice.formulas import Constant
from brosok.engine.character import Character, S, Side
from brosok.engine.context import Context
from brosok.engine.effects import Effects
from brosok.engine.formulas import Formula, Path, formula_of, key_of
from brosok.engine.homebrew.evaluation import OPEN, Bound, Guards, Operand, evaluated, fixed, guarded
from brosok.engine.homebrew.fields import field_at, walked
from brosok.engine.homebrew.index import Index, Meaning, Sense, Source, index_of, slot_topic, special_word
from brosok.engine.homebrew.sources import sources
from brosok.engine.marks import Range
from brosok.engine.modifiers import Bonus, Labelled, Modifier, Rolled, WorkedOut
from brosok.engine.notes import Audience
from brosok.engine.records import FrozenMap, Record, remembered
from brosok.engine.shelves import Value
from brosok.engine.steps import Who
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.errors import BrosokError
from brosok.wording import Joined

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
    in_a_modifier: bool = False
    """Of one of the game's own sums. It reads those sums without homebrew, or it could depend on itself."""

    def of(self, sheet: Character) -> "Situation":
        """For a formula that belongs to a sheet. Whoever reads it on another is that one's target."""
        is_own = self.actor is None or self.actor.name == sheet.name
        if self.depth >= DEEPEST_NAME:
            raise BrosokError(say("effect.names_too_deep", most=DEEPEST_NAME))
        other = self.target if is_own else self.actor
        return Situation(self.world, sheet, other, FrozenMap(), self.depth + 1, self.in_a_modifier)

    def for_roller(self, roller: Who) -> "Situation":
        """As whoever rolls sees it: to the target, it is the actor who is the target."""
        return self._replace(actor=self.target, target=self.actor) if roller is Who.TARGET else self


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


def plus_modifiers(operand: Operand, slot: str, at: Situation) -> Operand:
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
            found, guards = walked(index, getattr(world, root), rest, None)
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
            guards = closed if meaning.id in index.system.secret_conditions else OPEN
            guards = MASTERS_ONLY if meaning.id in index.secret_conditions else guards
            return Operand(int(sheet.has(meaning.id)), None, guards)
        case Sense.MEMBER:
            return Operand(int(meaning.id in vars(sheet).values()), None, closed)
        case Sense.THING:
            carried = at.world.system.active_things(at.world.catalogue, sheet).values()
            return Operand(sum(name == meaning.id for names in carried for name in names), None, closed)
        case Sense.TRAIT if meaning.title is None:  # a roll that has not been made
            return Operand(0)
    found, guards = field_at(index, sheet, path)
    if found is None or isinstance(found, Record):  # where the sheet has no number, the game may derive one
        seen = sheet if at.in_a_modifier else modified(at.world, sheet, at.of(sheet).target)
        derived, _ = walked(index, at.world.system.derived(at.world, seen), path, sheet.name)
        found = found if derived is None else derived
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
    return operand if plain else plus_modifiers(operand, key, at.of(sheet))


def bounds_of(rule: Value, at: Situation) -> tuple[int, int]:
    if rule.pool:
        return 0, max(0, min(_ANY_NUMBER.high, number(rule.pool, at)))
    low = number(rule.least, at) if rule.least else _ANY_NUMBER.low
    return low, max(low, number(rule.most, at) if rule.most else _ANY_NUMBER.high)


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


def modified(world: AnyWorld, sheet: S, target: Character | None = None) -> S:
    """For a rule or a card of the game's own. The result is not to be kept."""
    found = sources(world, sheet, "modifiers")
    if sheet.has_formulas_written_in:
        found += _on_the_sheet(world, sheet)
    if not found:
        return sheet
    plain = unmodified(sheet)
    labelled = tuple(
        _worked_out(found, Situation(world, plain, target and unmodified(target), in_a_modifier=True))
    )
    return plain.gaining(WorkedOut(labelled)) if labelled else plain


def _on_the_sheet(world: AnyWorld, sheet: Character) -> Iterator[Source]:
    for title, modifiers in world.system.sheet_modifiers(sheet):
        if any(each.has_formulas for each in modifiers):
            yield Source(None, title, Effects(), modifiers)


def _worked_out(found: list[Source], at: Situation) -> Iterator[Labelled]:
    slots = index_of(at.world).slots
    for source in found:
        for modifier in (each for each in source.extra_modifiers(slots) if each.slot in slots):
            if term := modifier_term(source, modifier, at):
                label = guarded(term.label, term.guards, say("effect.something"))
                if isinstance(term.value, Bound):
                    yield Rolled(_rolled, term._replace(label=label)), modifier.but(value=0, test=None)
                else:
                    yield label, modifier.but(value=int(term.value), test=None)


def _rolled(ctx: Context[Any], term: Operand, by: Character | None) -> Bonus:
    worked = evaluated(ctx, term._replace(label=None), by)
    working = ctx.keeps_notes and Joined(("[", worked.working, "]"), "")
    return Bonus(int(worked.value), Joined((term.label, guarded(working, term.guards))))


def unmodified(sheet: S) -> S:
    return sheet.losing(*(each for each in sheet.conditions if isinstance(each, WorkedOut)))
