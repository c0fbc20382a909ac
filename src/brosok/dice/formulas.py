"""Formulas: the notation with names, logic, functions, and dice whose numbers are worked out.

formula     = conjunction {"or" conjunction}
conjunction = negation {"and" negation}
negation    = {"not"} expression
operand     = name | function "(" formula {"," formula} ")" | computed dice | any operand of the notation

What a name stands for is not known here, so neither are a formula's value and odds.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from brosok.dice import lexer, tree
from brosok.dice.bounds import check
from brosok.dice.expression import Dice
from brosok.dice.parser import Parser
from brosok.dice.typeset import Value
from brosok.dice.wording import say
from brosok.errors import BrosokError

MOST_BRACKETS = 20

FUNCTIONS = {
    "min": range(1, 100),
    "max": range(1, 100),
    "abs": range(1, 2),
    "floor": range(1, 2),
    "ceil": range(1, 2),
    "if": range(3, 4),
}
"""Each with how many arguments it may take."""


class Term:
    """A node of a formula. It is equal only to itself, so odds can cache by it at no cost."""

    def parts(self) -> tuple["Term", ...]:
        return ()

    def walk(self) -> Iterator["Term"]:
        yield self
        for part in self.parts():
            yield from part.walk()


@dataclass(frozen=True, eq=False)
class Constant(Term):
    value: Value


@dataclass(frozen=True, eq=False)
class Name(Term):
    """As typed, such as `target.armour.soak`."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, eq=False)
class Thrown(Term):
    dice: Dice


@dataclass(frozen=True, eq=False)
class Computed(Term):
    """Dice of which some numbers are formulas. `rest` holds the operators, as notation with formulas between."""

    count: Term
    sides: Term | str
    rest: tuple[Term | str, ...]

    def parts(self) -> tuple[Term, ...]:
        return tuple(each for each in (self.count, self.sides, *self.rest) if isinstance(each, Term))

    def __str__(self) -> str:
        return "(…)d(…)"


@dataclass(frozen=True, eq=False)
class Operation(Term):
    """Arithmetic from left to right, or one comparison."""

    first: Term
    rest: tuple[tuple[str, Term], ...]

    def parts(self) -> tuple[Term, ...]:
        return self.first, *(term for _, term in self.rest)


@dataclass(frozen=True, eq=False)
class Call(Term):
    """One of `FUNCTIONS`, or `and`, `or`, `not` or `-`."""

    function: str
    arguments: tuple[Term, ...]

    def parts(self) -> tuple[Term, ...]:
        return self.arguments

    def __str__(self) -> str:
        return f"{self.function}(…)"


@dataclass(frozen=True, eq=False)
class Brackets(Term):
    """Around one formula, or around a set whose operators `group` holds."""

    members: tuple[Term, ...]
    group: tree.Group

    def parts(self) -> tuple[Term, ...]:
        return self.members


@dataclass(frozen=True, eq=False)
class Labelled(Term):
    inner: Term
    labels: str

    def parts(self) -> tuple[Term, ...]:
        return (self.inner,)


@lru_cache(maxsize=4096)
def read_formula(text: str) -> Term:
    parser = FormulaParser(text)
    if not parser.ahead:
        raise parser.refusal("syntax.empty")
    formula = parser.expression()
    if parser.ahead:
        raise parser.leftover(after=formula)
    return _term(formula)


@lru_cache(maxsize=1)
def _functions() -> dict[str, str]:
    return {word: function for function in FUNCTIONS for word in say.spellings(f"formula.{function}")}


_LOGIC = {"or": "or|или", "and": "and|и", "not": "not|не"}
LOGIC_WORDS = frozenset("|".join(_LOGIC.values()).split("|"))
_OR, _AND, _NOT = (re.compile(rf"\s*(?:{words})\b") for words in _LOGIC.values())
_A_DIE = r"[dkкдв][0-9%(f]"
_WORD = r"[^\W\d]\w*"
_NO_NAME = rf"(?:{'|'.join(_LOGIC.values())}|vs|против|against)\b|{lexer.EDGE.pattern}|{_A_DIE}"
_NAME = re.compile(rf"\s*(?!{_NO_NAME})(?P<name>{_WORD}(?:(?:\.| +(?!{_NO_NAME})){_WORD})*)")
_LAST_NAME = re.compile(rf"(?<![\w.])(?!{_A_DIE}){_WORD}(?:\.{_WORD})*$")
_SIDES = re.compile(r"[dkкдв]([0-9]+|%|f|(?=\())")
_BEFORE_A_FORMULA = re.compile(r"cs(?:[<>]=?|[=≤≥])(?=[(]|[^\W\d])|[kdкд][hlхл](?=\()")
_COMPUTED = re.compile(
    rf"\s*(?P<count>[0-9]*)(?=[dкд]\(|{_SIDES.pattern}[\w!<>=]{{0,40}}?(?:{_BEFORE_A_FORMULA.pattern}))"
)


class FormulaParser(Parser):
    """It puts its own terms among the notation's nodes, which `_term` then turns into terms too."""

    __slots__ = ()

    def expression(self) -> tree.Node:
        if self.depth > MOST_BRACKETS:
            raise self.refusal("limit.depth", limit=MOST_BRACKETS)
        return self.joined("or", _OR, lambda: self.joined("and", _AND, self.negation))

    def joined(self, word: str, pattern: re.Pattern[str], part: Callable[[], tree.Node]) -> tree.Node:
        parts = [part()]
        while self.take(pattern):
            parts.append(part())
        return parts[0] if len(parts) == 1 else _node(Call(word, tuple(map(_term, parts))))

    def negation(self) -> tree.Node:
        times = 0
        while self.take(_NOT):
            times += 1
        node = super().expression()
        for _ in range(times and 2 - times % 2):
            node = _node(Call("not", (_term(node),)))
        return node

    def operand(self) -> tree.Node:
        if found := self.take(_COMPUTED):
            return self.computed(Constant(int(found["count"] or 1)))
        if found := self.take(_NAME):
            return _node(self.call(found) if self.ahead == "(" else self.name(found))
        return super().operand()

    def leftover(self, after: object) -> BrosokError:
        if self.ahead == "!" and (name := _LAST_NAME.search(self.typed[: self.position])):
            return self.refusal("formula.name_explodes", text=name[0])
        return super().leftover(after)

    def name(self, found: re.Match[str]) -> Name:
        return Name(self.typed[found.start("name") : found.end("name")])

    def call(self, found: re.Match[str]) -> Call:
        typed, function = self.name(found).text, _functions().get(found["name"])
        if function is None:
            known = tuple(say(f"formula.{each}") for each in FUNCTIONS)
            raise self.refusal("formula.no_such_function", text=typed, known=known)
        arguments, allowed = self.members()[0], FUNCTIONS[function]
        if len(arguments) not in allowed:
            raise self.refusal("formula.arguments", text=typed, n=allowed[-1])
        return Call(function, tuple(map(_term, arguments)))

    def after_brackets(self, members: tuple[tree.Node, ...]) -> tree.Node | None:
        return self.computed(_term(tree.Group(members))) if self.peek(_SIDES) else None

    def computed(self, count: Term) -> tree.Node:
        die = self.take(_SIDES)
        assert die, "the callers have seen it"
        sides: Term | str = die[1] or self.bracketed()
        rest: list[Term | str] = []
        while self.word_ahead():
            if found := self.take(_BEFORE_A_FORMULA):
                named = self.take(_NAME)
                rest += [found[0], self.name(named) if named else self.bracketed()]
            elif found := self.take(lexer.OPERATOR):
                rest.append(found[0])
            else:
                break
        # Any numbers will do to have the notation check the operators.
        sample = (each if isinstance(each, str) else "1" for each in rest)
        Dice.parse(f"9d{die[1] or 100}{''.join(sample)}")
        return _node(Computed(count, sides, tuple(rest)))

    def bracketed(self) -> Term:
        if self.ahead != "(":
            raise self.refusal("syntax.operand")
        return _term(tree.Group(self.members()[0]))


def _node(term: Term) -> tree.Node:
    return cast(tree.Node, term)


def _term(node: tree.Node | Term) -> Term:
    match node:
        case Term():
            return node
        case tree.Number():
            return Constant(node.value)
        case tree.DiceTerm():
            check([node])
            return Thrown(Dice(node))
        case tree.Group():
            return Brackets(tuple(map(_term, node.members)), tree.Group((), node.operators))
        case tree.Labelled():
            return Labelled(_term(node.inner), node.labels)
        case tree.Negated():
            return Call("-", (_term(node.inner),))
        case tree.Chain():
            return Operation(_term(node.first), tuple((sign, _term(each)) for sign, each in node.rest))
        case tree.Comparison():
            return Operation(_term(node.left), ((node.sign, _term(node.right)),))
