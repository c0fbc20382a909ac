"""Refusing homebrew that names what nothing declares, or that could never run, before any of it is played."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, Self

from brosok.engine import AnyWorld, Character, Entry, Formula, Modifier, Record, Table
from brosok.engine.effects import NO_HOMEBREW, Effects, Moment
from brosok.engine.formulas import formulas_in, key_of, path_of
from brosok.engine.homebrew.game_rules import action_named
from brosok.engine.homebrew.index import index_of, special_word
from brosok.engine.homebrew.interpreter import DEEPEST
from brosok.engine.homebrew.operands import in_known
from brosok.engine.homebrew.values import check_values
from brosok.engine.shelves import ABILITIES, Ability, BudgetRule, ConditionRule, Value
from brosok.engine.steps import (
    AnyStep,
    ByStep,
    ChangeStep,
    CheckStep,
    ConditionStep,
    DamageStep,
    DoStep,
    EachStep,
    GiveStep,
    RollStep,
    SetStep,
    Steps,
    TableStep,
    Who,
    all_steps,
)
from brosok.errors import BrosokError
from brosok.files.formula_names import Declared
from brosok.files.name_index import slots_of
from brosok.files.words import say
from brosok.language.matching import not_found
from brosok.language.vocabulary import conditions_in
from brosok.records.reading import Misread
from brosok.wording import Joined, Text

_TARGETED = (Moment.HIT, Moment.HURT, Moment.FALL, Moment.USE)
_WITH_AN_AMOUNT = (Moment.HIT, Moment.HURT)
_TAKEN_BY_COMMANDS = ("option.target", "option.others", "option.force", "option.secret")


class _Place(NamedTuple):
    """Where steps stand: the rolls and options named so far, and whether there can be a target."""

    known: frozenset[str] = frozenset()
    has_target: bool = True
    depth: int = 0

    def naming(self, *names: str) -> Self:
        return self._replace(known=self.known.union(in_known(path_of(name))[0] for name in names))


_ANYWHERE = _Place()


class Checks:
    """`source` is the document that the homebrew was read from, in which a fault's line is looked up."""

    def __init__(self, world: AnyWorld, source: object = None) -> None:
        self.world, self.source = world, source
        self.index, self.declared = index_of(world), Declared(world)

    def entry(self, shelf: str, entry: Entry) -> None:
        with self._in(entry.name, *entry.spellings):
            match value := entry.value:
                case Value():
                    self._value(entry, value)
                case Ability():
                    self._ability(value)
                case ConditionRule() | BudgetRule():
                    self._formulas(formulas_in(value), dice=isinstance(value, ConditionRule))
                case Table():
                    for row in value.rows:
                        self._steps(row.steps, _Place())
                case Character():
                    self._sheet(value)
                    self._stated_values(value)
                case _:
                    self.declared.check_figures_of(value)
                    own = [x for x in getattr(value, "modifiers", ()) if isinstance(x, Modifier)]
                    self._modifiers(own)
                    self._check_it_is_borne(shelf, Effects(modifiers=tuple(x for x in own if x.has_formulas)))
            if entry.effects:
                self._check_it_is_borne(shelf, entry.effects)
                self._effects(entry.effects)

    def _check_it_is_borne(self, shelf: str, effects: Effects) -> None:
        if shelf not in self.index.borne_shelves and effects.but(text=None) != Effects():
            raise BrosokError(say("homebrew.never_borne", shelf=self.world.system.say(f"shelf.{shelf}")))

    def sheet(self, sheet: Character) -> None:
        with self._in(sheet.name, sheet.name):
            self._sheet(sheet)

    def rulings(self, rulings: Record) -> None:
        for name, field in vars(rulings).items():
            if isinstance(field, Formula):
                with self._in(self.world.system.say(f"field.{name}")):
                    self._formulas([field], dice=name in self.world.system.named_rolls)

    def _sheet(self, sheet: Character) -> None:
        for effects in (sheet.homebrew.effects, *sheet.homebrew.things.values()) if sheet.homebrew else ():
            self._effects(effects)
        for _, modifiers in self.world.system.sheet_modifiers(sheet):
            self._modifiers(each for each in modifiers if each.has_formulas)

    def _stated_values(self, creature: Character) -> None:
        for key, amount in (creature.homebrew or NO_HOMEBREW).values.items():
            if key in self.index.values:
                with _about(key):
                    check_values(self.world, creature, {key: amount})

    def _value(self, entry: Entry, value: Value) -> None:
        for spelling in entry.spellings:
            with _about(spelling):
                self.declared.check_is_free(spelling)
        self._formulas(filter(None, (value.default, value.least, value.most, value.pool)), dice=False)
        self._formulas(filter(None, (value.is_, value.dice, value.random)))

    def _ability(self, ability: Ability) -> None:
        taken = {key_of(each) for key in _TAKEN_BY_COMMANDS for each in self.world.system.say.spellings(key)}
        for name in ability.options:
            with _about(name):
                if key_of(name) in taken:
                    raise BrosokError(say("homebrew.name_is_taken", text=name))
        place = _Place(has_target=ability.target is not None).naming(*ability.options)
        fixed = (ability.needs, ability.range, ability.worth, *ability.cost.values())
        self._formulas(filter(None, fixed), place, dice=False)
        self._formulas(formulas_in(ability.recharge), place)
        for name in ability.cost:
            self._stock(name)
        self._steps(ability.steps, place)

    def _effects(self, effects: Effects) -> None:
        for name in effects.abilities:
            self._on_shelf(ABILITIES, name)
        self._modifiers(effects.modifiers)
        for moment, steps in effects.triggers():
            place = _Place(has_target=moment in _TARGETED)
            self._steps(steps, place.naming("amount") if moment in _WITH_AN_AMOUNT else place)

    def _modifiers(self, modifiers: Iterable[Modifier]) -> None:
        system = self.world.system
        for modifier in modifiers:
            if modifier.slot not in self.index.slots and key_of(modifier.slot) not in self.declared.slots:
                choices = slots_of(system).spellings | {x: (x,) for x in self.declared.slots.values()}
                with _about(modifier.slot, system.say("field.slot")):
                    problem = say("pack.no_such_slot", text=modifier.slot)
                    raise not_found(modifier.slot, choices, problem, self.declared.slots_in_words())
            place = _Place().naming(*self.declared.options)
            self._formulas(formulas_in(modifier.test), place, dice=False)
            self._formulas(
                formulas_in(modifier.value), place, dice=modifier.slot not in system.unrolled_slots
            )

    def _steps(self, steps: Steps, place: _Place) -> _Place:
        """A roll that is named in a branch is known after it, as 0 if that branch was not taken."""
        if place.depth >= DEEPEST:
            raise BrosokError(say("homebrew.too_deep", most=DEEPEST))
        for step in steps:
            inner = place._replace(
                depth=place.depth + 1, has_target=place.has_target or isinstance(step, EachStep)
            )
            own = [name] if (name := getattr(step, "as_", None)) else []
            if hasattr(step, "steps"):  # a loop may read what it named the time before
                inner = inner.naming(
                    *(x for each in all_steps(step.steps) if (x := getattr(each, "as_", None)))
                )
            self._step(step, place, inner)
            place = place.naming(*own)
            for branch in step.branches():
                place = place._replace(known=place.known | self._steps(branch, inner.naming(*own)).known)
        return place

    def _step(self, step: AnyStep, place: _Place, inner: _Place) -> None:
        with _about(next((each.ru for each in vars(step).values() if isinstance(each, Text)), "")):
            formulas = list(step.formulas())  # those in braces are first read here
        for formula in formulas:
            self._formulas([formula], inner if formula is getattr(step, "until", None) else place)
        if any(field is Who.TARGET for field in vars(step).values()) and not place.has_target:
            with _about(Who.TARGET):
                raise BrosokError(say("homebrew.no_target"))
        if name := getattr(step, "as_", None):
            with _about(name):
                self.declared.check_can_be_named(name)
        self._names_in(step, place)

    def _names_in(self, step: AnyStep, place: _Place) -> None:
        match step:
            case RollStep(roller=Who.TARGET) | ByStep(roller=Who.TARGET):
                with _about(formula := next(step.formulas())):
                    self.declared.check_says_whose(formula, place.known)
            case DamageStep():
                for name in step.from_:
                    self._stock(name)
            case ChangeStep() | SetStep():
                for name in step.change if isinstance(step, ChangeStep) else step.set_:
                    self._stock(name, may_be_dice=isinstance(step, SetStep))
            case ConditionStep() if self.index.condition(step.name) is None:
                with _about(step.condition):
                    problem = say("homebrew.no_such_condition", text=step.name)
                    raise not_found(step.name, conditions_in(self.world), problem)
            case CheckStep():
                with _about(step.check):
                    self.declared.check_is_checked(step.check)
            case DoStep() if not (
                action_named(self.world.system, step.do) or self.index.entry(ABILITIES, step.do)
            ):
                with _about(step.do):
                    raise not_found(step.do, self._doable(), say("homebrew.no_such_action", text=step.do))
            case TableStep():
                self._on_shelf("tables", step.table)
            case GiveStep() if "give" not in self.world.system.actions:
                raise BrosokError(say("homebrew.no_giving"))

    def _doable(self) -> dict[str, tuple[str, ...]]:
        system = self.world.system
        simple = (verb for verb in system.actions if action_named(system, verb))
        return {
            verb: system.say.spellings(f"verb.{verb}") for verb in simple
        } | self.world.catalogue.spellings(ABILITIES)

    def _on_shelf(self, shelf: str, name: str) -> None:
        if self.index.entry(shelf, name) is None:
            with _about(name):
                problem = say(
                    "homebrew.not_on_shelf", text=name, shelf=self.world.system.say(f"shelf.{shelf}")
                )
                raise not_found(name, self.world.catalogue.spellings(shelf), problem)

    def _stock(self, name: str, *, may_be_dice: bool = False) -> None:
        with _about(name):
            self.declared.check_is_stored(name, may_be_dice=may_be_dice)

    def _formulas(self, formulas: Iterable[Formula], place: _Place = _ANYWHERE, *, dice: bool = True) -> None:
        for formula in formulas:
            with _about(formula):
                for text, path in formula.names.items():
                    if special_word(path[0]) == "target" and path[1:] and not place.has_target:
                        raise BrosokError(say("homebrew.no_target"))
                    self.declared.check_name(text, place.known)
                if not dice and self.declared.is_random(formula, place.known):
                    raise BrosokError(say("effect.no_dice_here", text=str(formula)))

    @contextmanager
    def _in(self, title: object, *keys: str) -> Iterator[None]:
        try:
            yield
        except BrosokError as error:
            part = next(_parts_under(self.source, set(map(key_of, keys))), (None, self.source))
            text, key = (error.text, error.key) if isinstance(error, _Fault) else ("", "")
            holding = [each for each in _texts(part[1]) if text and text in each]
            lines = (getattr(each, "line", None) for each in sorted(holding, key=lambda each: each != text))
            line = next(filter(None, lines), None) or getattr(part[0], "line", None)
            problem = say("field.within", path=Joined((title, key), "."), problem=error.message)
            raise Misread(problem, line=line, answers=error.answers) from None


class _Fault(BrosokError):
    """It knows the text that is at fault, by which its line can be found."""

    text: str
    key: object


@contextmanager
def _about(text: str, key: object = "") -> Iterator[None]:
    try:
        yield
    except BrosokError as error:
        fault = _Fault(error.message, error.answers)
        fault.text, fault.key = str(text), key
        raise fault from None


def _parts_under(raw: object, keys: set[str]) -> Iterator[tuple[str, object]]:
    """The pairs that have one of these keys, the outermost first."""
    level = [raw]
    while level:
        pairs = [pair for each in level if isinstance(each, Mapping) for pair in each.items()]
        yield from (pair for pair in pairs if key_of(pair[0]) in keys and not isinstance(pair[1], str))
        level = [
            *(item for _, item in pairs),
            *(item for each in level if isinstance(each, list) for item in each),
        ]


def _texts(raw: object) -> Iterator[str]:
    if isinstance(raw, str):
        yield raw
    elif isinstance(raw, Mapping | list):
        parts = [each for pair in raw.items() for each in pair] if isinstance(raw, Mapping) else raw
        yield from (text for part in parts for text in _texts(part))
