"""The value of a formula whose names have been looked up, and its working for the report."""

from collections.abc import Callable, Iterable
from math import ceil, floor
from typing import Any, NamedTuple

from brosok.dice import Dice
from brosok.dice.formulas import Brackets, Call, Computed, Constant, Labelled, Name, Operation, Term, Thrown
from brosok.dice.limits import MAX_DIGITS, TOO_LARGE
from brosok.dice.operators import ARITHMETIC, COMPARISONS
from brosok.dice.tree import DIVISIONS
from brosok.dice.typeset import SIGNS, Value, figure
from brosok.dice.wording import say as notation_says
from brosok.engine.character import Character
from brosok.engine.context import Context
from brosok.engine.formulas import Formula
from brosok.engine.notes import Audience, Private
from brosok.engine.records import FrozenMap, remembered
from brosok.engine.throws import Throw
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Joined

Guards = frozenset[tuple[Audience, str | None]]
"""Who may learn a number: whoever is in all of these audiences."""

OPEN: Guards = frozenset()
UNKNOWN = "?"

_LABEL = say("effect.title")
_OF_NUMBERS: dict[str, Callable[..., Value]] = {
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "abs": abs,
    "floor": floor,
    "ceil": ceil,
    "not": lambda value: int(not value),
    "-": lambda value: -value,
}


class Bound(NamedTuple):
    """A formula with what each of its names stands for."""

    formula: Formula
    operands: FrozenMap[str, "Operand"]


class Operand(NamedTuple):
    """A number, or a formula that is rolled wherever it is named. `modifiers` are added to it."""

    value: Value | Bound
    label: object = None
    guards: Guards = OPEN
    modifiers: tuple["Operand", ...] = ()

    @property
    def is_random(self) -> bool:
        if isinstance(bound := self.value, Bound) and (
            bound.formula.has_dice or any(each.is_random for each in bound.operands.values())
        ):
            return True
        return any(each.is_random for each in self.modifiers)


class Worked(NamedTuple):
    """`natural` is what the dice alone came to. There is `working` only where notes are kept."""

    value: Value
    natural: int = 0
    guards: Guards = OPEN
    working: object = None


def guarded(said: object, guards: Guards, instead: object = None) -> object:
    for audience, owner in sorted(guards, key=str):
        said = Private(said, audience, owner, instead)
    return said


def fixed(operand: Operand) -> Worked:
    """Of an operand that has no dice."""
    return _Evaluation(None, None).operand(operand)


def evaluated(ctx: Context[Any], operand: Operand, by: Character | None = None) -> Worked:
    """Dice are drawn from left to right, as secretly as the sheet of `by` is kept."""
    if ctx.keeps_notes:
        return _Evaluation(ctx, by).operand(operand)
    return ctx.call(_rolled, operand) if operand.is_random else fixed(operand)


def part_of(ctx: Context[Any], operand: Operand, part: Term) -> Worked:
    """One term of the formula that an operand is."""
    assert isinstance(operand.value, Bound), "only a formula has parts"
    return _Evaluation(ctx, None).term(part, operand.value.operands)


def _rolled(ctx: Context[Any], operand: Operand) -> Worked:
    return _Evaluation(ctx, None).operand(operand)


def _tested(ctx: Context[Any], term: Term, names: FrozenMap[str, Operand]) -> Worked:
    worked = _Evaluation(ctx, None).term(term, names)
    return Worked(int(bool(worked.value)), guards=worked.guards)


@remembered
def _names_in(term: Term) -> tuple[str, ...]:
    return tuple(each.text for each in term.walk() if isinstance(each, Name))


def _one_more(
    ctx: Context[Any], so_far: Worked, link: tuple[str, Term], names: FrozenMap[str, Operand], by: Any
) -> Worked:
    return _Evaluation(ctx, by).link(so_far, *link, names)


class _Evaluation:
    __slots__ = ("by", "ctx", "in_words")

    def __init__(self, ctx: Context[Any] | None, by: Character | None) -> None:
        self.ctx, self.by = ctx, by
        self.in_words = ctx is not None and ctx.keeps_notes

    def operand(self, operand: Operand) -> Worked:
        worked = self.alone(operand)
        for modifier in operand.modifiers:
            more = self.alone(modifier)
            working = self.in_words and Joined((worked.working, self.added(modifier, more)))
            worked = Worked(worked.value + more.value, worked.natural, worked.guards | more.guards, working)
        return worked

    def added(self, modifier: Operand, worked: Worked) -> object:
        """As `− 2 poisoned`. One that is a secret is left out whole, as its very presence is."""
        if isinstance(modifier.value, Bound) or worked.value > 0:
            return guarded(Joined(("+", worked.working)), modifier.guards)
        taken = self.alone(modifier._replace(value=-worked.value))
        return guarded(Joined(("−", taken.working)), modifier.guards)

    def alone(self, operand: Operand) -> Worked:
        value, label, guards, _ = operand
        if isinstance(value, Bound):
            tree = value.formula.tree
            inner = self.term(tree, value.operands)
            value, natural, within = floor(inner.value), inner.natural, inner.guards
            shown = inner.working if label is None else self.enclosed(inner, tree)
        else:
            natural, within, shown = 0, OPEN, self.in_words and figure(value)
        unsaid = frozenset(
            each for each in guards if each[0] is Audience.NOBODY
        )  # a secret's name is one too
        working = self.in_words and Joined((guarded(shown, guards, UNKNOWN), guarded(label or "", unsaid)))
        return Worked(value, natural, guards | within, working)

    def enclosed(self, worked: Worked, tree: Term) -> object:
        return (self.wrapped(worked, "(", ")") if isinstance(tree, Operation) else worked).working

    def term(self, term: Term, names: FrozenMap[str, Operand]) -> Worked:
        match term:
            case Name():
                operand = names[term.text]
                worked = self.operand(operand)
                return self.wrapped(worked, "(", ")") if operand.modifiers else worked
            case Constant():
                return Worked(term.value, working=self.in_words and figure(term.value))
            case Operation():
                first = self.term(term.first, names)
                if self.ctx and len(term.rest) > 1:  # odds merge the partial sums
                    return self.ctx.each(_one_more, first, term.rest, names, self.by)
                for sign, other in term.rest:
                    first = self.link(first, sign, other, names)
                return first
            case Thrown():
                return self.thrown(term.dice)
            case Call():
                return self.call(term, names)
            case Computed():
                return self.computed(term, names)
            case Labelled():
                return self.wrapped(self.term(term.inner, names), "", f" {term.labels}")
        assert isinstance(term, Brackets)
        match term.members:
            case (Name() as name,) if names[name.text].modifiers and not term.group.operators:
                return self.term(name, names)  # it comes in brackets of its own
        members = [self.term(each, names) for each in term.members]
        total, _ = term.group.settle([(each.value, "") for each in members])
        return self.wrapped(self.together(total, members), "(", f"){''.join(map(str, term.group.operators))}")

    def link(self, left: Worked, sign: str, term: Term, names: FrozenMap[str, Operand]) -> Worked:
        right = self.term(term, names)
        if sign in DIVISIONS and not right.value:
            raise BrosokError(say("effect.division_by_zero"))
        if sign in COMPARISONS:
            value: Value = int(COMPARISONS[sign](left.value, right.value))
        else:
            value = ARITHMETIC[sign](left.value, right.value)
        if abs(value.numerator) >= TOO_LARGE or value.denominator >= TOO_LARGE:
            raise BrosokError(notation_says("limit.digits", limit=MAX_DIGITS))
        shown = right
        if self.in_words and sign in "+-" and right.value < 0 and (flipped := _flipped(term, names)):
            sign, shown = "-" if sign == "+" else "+", self.alone(flipped)
        working = self.in_words and Joined((left.working, SIGNS.get(sign, sign), shown.working))
        return Worked(value, left.natural + right.natural, left.guards | right.guards, working)

    def thrown(self, dice: Dice) -> Worked:
        assert self.ctx, "only an operand with no dice is worked out with no context"
        total, working = self.ctx.draw(Throw(_LABEL, dice, by=self.by))
        return Worked(total, total, OPEN, working)

    def computed(self, term: Computed, names: FrozenMap[str, Operand]) -> Worked:
        """No dice at all, or dice with no sides, are 0."""
        pieces = (term.count, "d", term.sides, *term.rest)
        parts = [self.term(each, names) if isinstance(each, Term) else each for each in pieces]
        count, _, sides, *_ = texts = [
            x if isinstance(x, str) else str(max(0, floor(x.value))) for x in parts
        ]
        numbers = self.together(0, [each for each in parts if isinstance(each, Worked)])
        total, faces = 0, "(0)"
        if "0" not in (count, sides):
            dice = Dice.parse("".join(texts))
            thrown = self.thrown(dice)
            total, faces = thrown.natural, str(thrown.working).removeprefix(str(dice)).strip()
        shown = self.in_words and Joined(tuple(x if isinstance(x, str) else x.working for x in parts), "")
        working = self.in_words and Joined((shown, guarded(faces, numbers.guards)))
        return Worked(total, total, numbers.guards, working)

    def call(self, call: Call, names: FrozenMap[str, Operand]) -> Worked:
        function, word = call.function, self.in_words and _word(call.function)
        if function in ("and", "or"):
            tried: list[Worked] = []
            for argument in call.arguments:
                tried.append(self.test(argument, names))
                if bool(tried[-1].value) is (function == "or"):
                    break
            return self.lazily(int(bool(tried[-1].value)), tried, word)
        if function == "if":
            test = self.test(call.arguments[0], names)
            taken = self.term(call.arguments[1 if test.value else 2], names)
            arms = (taken.working, "…") if test.value else ("…", taken.working)
            shown = self.in_words and guarded(Joined(arms, ", "), test.guards, UNKNOWN)
            both = self.together(taken.value, [test, taken._replace(working=shown)])
            return self.wrapped(both._replace(natural=taken.natural), Joined((word, "("), ""), ")")
        arguments = [self.term(each, names) for each in call.arguments]
        worked = self.together(_OF_NUMBERS[function](*(each.value for each in arguments)), arguments)
        if function in ("min", "max"):
            worked = worked._replace(natural=_kept_faces(call, arguments, names))
        if function in ("-", "not"):
            return self.wrapped(worked, Joined((word, " " * (function == "not")), ""), "")
        return self.wrapped(worked, Joined((word, "("), ""), ")")

    def test(self, term: Term, names: FrozenMap[str, Operand]) -> Worked:
        """Only whether it holds matters, so odds need not tell its totals apart."""
        if self.ctx is None or self.in_words:
            return self.term(term, names)._replace(natural=0)
        return self.ctx.call(_tested, term, FrozenMap((name, names[name]) for name in _names_in(term)))

    def lazily(self, value: int, tried: list[Worked], word: object) -> Worked:
        """Whether a later side was needed tells how an earlier one came out, so it is as secret."""
        worked = self.together(value, tried)
        if not self.in_words:
            return worked
        shown, guards = [tried[0].working], tried[0].guards
        for each in tried[1:]:
            shown.append(guarded(Joined((word, each.working)), guards))
            guards |= each.guards
        return worked._replace(working=Joined(tuple(shown)))

    def together(self, value: Value, parts: Iterable[Worked]) -> Worked:
        natural, guards, workings = 0, OPEN, []
        for each in parts:
            natural, guards = natural + each.natural, guards | each.guards
            workings.append(each.working)
        return Worked(value, natural, guards, self.in_words and Joined(tuple(workings), ", "))

    def wrapped(self, worked: Worked, before: object, after: str) -> Worked:
        return (
            worked._replace(working=Joined((before, worked.working, after), "")) if self.in_words else worked
        )


def _kept_faces(call: Call, arguments: list[Worked], names: FrozenMap[str, Operand]) -> int:
    """Of `min` or `max`: the dice of the least or the greatest among the sides that have dice."""

    def has_dice(side: Term) -> bool:
        terms = side.walk()
        return any(
            names[x.text].is_random if isinstance(x, Name) else isinstance(x, Thrown | Computed)
            for x in terms
        )

    rolled = [worked for side, worked in zip(call.arguments, arguments, strict=True) if has_dice(side)]
    choose = min if call.function == "min" else max
    return choose(rolled, key=lambda worked: worked.value).natural if rolled else 0


def _flipped(term: Term, names: FrozenMap[str, Operand]) -> Operand | None:
    """With the other sign, for `− 1 agility` in place of `+ −1`. A secret keeps its sign secret."""
    operand = names[term.text] if isinstance(term, Name) else None
    if operand is None or operand.guards or operand.modifiers or isinstance(operand.value, Bound):
        return None
    return operand._replace(value=-operand.value)


def _word(function: str) -> object:
    return "−" if function == "-" else notation_says(f"formula.{function}")
