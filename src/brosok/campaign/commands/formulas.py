"""Formulas that are typed at the table: in place of dice, and in place of a number."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from brosok.campaign.words import say
from brosok.dice.expression import read as read_notation
from brosok.dice.formula_lines import FormulaLine, read_formula_line
from brosok.dice.formulas import FUNCTIONS, Call, Computed, Name
from brosok.engine import AnyWorld, Formula
from brosok.engine.formulas import formula_of, path_of
from brosok.engine.homebrew.index import Sense, index_of, special_word
from brosok.engine.homebrew.operands import Situation, number
from brosok.errors import Answer, BrosokError
from brosok.files.formula_names import Declared
from brosok.language.matching import MOST_ANSWERS
from brosok.language.tokens import as_one_word
from brosok.language.vocabulary import is_number

_LONGEST_NAME = 6
_A_PAIR = re.compile(r"[0-9]+\s*[-–—−/]\s*[0-9]+")
"""`10/20` and `3-5` are likelier a pool and a range than arithmetic."""


def line_of_formulas(world: AnyWorld, text: str) -> FormulaLine | None:
    """None if it is plain notation. Every name is known to this world, or it is refused."""
    try:
        read_notation(text)
    except BrosokError:
        declared = Declared(world)
        line = read_formula_line(text, partial(_name_in, declared))
        if not any(map(_is_beyond_notation, formulas_of(line))):
            raise
        check_names(declared, dict.fromkeys(formulas_of(line)))
        return line
    return None


def formulas_of(line: FormulaLine) -> list[Formula]:
    return [formula_of(text) for text, _ in line.parts]


def _is_beyond_notation(formula: Formula) -> bool:
    return any(
        isinstance(term, Name | Computed) or (isinstance(term, Call) and term.function in FUNCTIONS)
        for term in formula.tree.walk()
    )


def _name_in(declared: Declared, typed: str) -> str:
    """The longest name that these words start with. If more of them nearly make one, it is no comment."""
    ends = [word.end() for word in re.finditer(r"\S+", typed)][:_LONGEST_NAME]
    for name in (typed[:end] for end in reversed(ends[1:])):
        words = path_of(name)[-1].split() or [""]
        if "." not in name.rpartition(" ")[2] and (words[0], len(words)) not in declared.openings:
            continue
        try:
            declared.check_name(name)
        except BrosokError as unknown:
            if not any(len(each.text.split()) == len(words) for each in unknown.answers):
                continue
        return name
    return typed[: ends[0]]


def check_names(declared: Declared, formulas: Iterable[Formula], *, has_a_target: bool = False) -> None:
    for text, path in (name for formula in formulas for name in formula.names.items()):
        if special_word(path[0]) == "target" and not has_a_target:
            raise BrosokError(say("homebrew.no_target"))
        try:
            declared.check_name(text)
        except BrosokError as unknown:
            if path[1:] or not unknown.answers:
                raise _unknown_name(declared.world, text, unknown) from None
            # A name with spaces needs no quotes in a formula.
            unknown.answers = tuple(each._replace(text=str(each.label)) for each in unknown.answers)
            raise


def _unknown_name(world: AnyWorld, text: str, unknown: BrosokError) -> BrosokError:
    if "." in text:
        return unknown
    senses = index_of(world).senses
    titles = (*senses[Sense.VALUE].values(), *senses[Sense.TRAIT].values())[: 2 * MOST_ANSWERS]
    examples = say("formula.such_as", names=titles) if titles else ""
    return BrosokError(say("formula.unknown", text=text, examples=examples))


def reads_a_sheet(formulas: Iterable[Formula]) -> bool:
    roots = (path[0] for formula in formulas for path in formula.names.values())
    return any(special_word(root) in (None, "self") for root in roots)


def named_or_in_turn(world: AnyWorld, named: str | None, line: str) -> str:
    """Whose values the game master's formula reads. If that is not known, it asks."""
    if name := named or (world.fight.turn if world.fight else None):
        return name
    if not world.cast:
        raise BrosokError(say("table.nobody"))
    names = [each.name for each in (*world.party(), *world.cast)]
    offered = list(dict.fromkeys(names))[:MOST_ANSWERS]
    answers = (Answer(name, f"{as_one_word(name)}: {line}") for name in offered)
    raise BrosokError(say("formula.whose", name=offered[0], line=line), answers)


def formula_for_a_number(world: AnyWorld, text: str) -> Formula | None:
    """None if the text is a plain number, or nothing like a formula: whoever reads numbers will tell which."""
    if is_number(text) or _A_PAIR.fullmatch(text):
        return None
    formula = None
    with suppress(BrosokError):
        formula = formula_of(text)
    if formula is None:
        return None
    is_one_word = isinstance(formula.tree, Name)
    try:
        check_names(Declared(world), [formula])
    except BrosokError as unknown:
        if is_one_word and not unknown.answers:
            return None
        raise
    # `mod=cover` is not meant as 1 or 0.
    meaning = index_of(world).meaning(path_of(text)[0]) if is_one_word else None
    is_a_fact = meaning and meaning.sense in (Sense.CONDITION, Sense.MEMBER, Sense.THING)
    return None if is_a_fact else formula


def stated_number(world: AnyWorld, text: str, actor: str | None) -> int | None:
    """What a formula comes to as an option, as in `mod=level`. An order holds numbers, so it has no dice."""
    if (formula := formula_for_a_number(world, text)) is None:
        return None
    name = actor or (world.fight.turn if world.fight else None)
    if name is None and reads_a_sheet([formula]):
        raise BrosokError(say("role.name_the_character"))
    return number(formula, Situation(world, world[name] if name and name in world else None))
