"""The modifiers in an advantage or a flaw. One is applied only if it is read for certain."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from brosok.engine import folded
from brosok.systems.silence.creation.markup import DASHES
from brosok.systems.silence.creation.sections import spelled
from brosok.systems.silence.terms import Attribute, Skill, mentions, stems, stems_for

MOST_CLAUSES = 10
_BREAK = re.compile(rf"[(),;:]| [{DASHES}] | (?:и|and) (?=[+{DASHES}][0-9])")
_MODIFIER = re.compile(rf"(?<!\w)(?:\+|(?P<minus>[{DASHES}]))(?P<value>[0-9]{{1,3}})(?![0-9])")


class Clause(NamedTuple):
    """`ability` is None unless the clause names just one."""

    text: str
    value: int
    ability: str | None
    is_conditional: bool

    @property
    def may_change_the_attribute(self) -> bool:
        """«−1 к ловкости» may be meant for the score, while «−10 к проверкам ловкости» is for the d100."""
        return self.ability in tuple(Attribute) and stems_for("of_a_roll").isdisjoint(stems(self.text))


def modifiers_in(trait: str, skills: Iterable[str]) -> Iterator[Clause]:
    """After the trait's name, any word that is not part of a modifier may be a condition."""
    abilities = {**{skill: folded(skill) for skill in skills}, **spelled(Attribute), **spelled(Skill)}
    clauses = [each.strip() for each in _BREAK.split(trait, maxsplit=MOST_CLAUSES)]
    is_described = any(stems(each) and not _MODIFIER.search(each) for each in clauses[1:])
    for clause in clauses:
        if found := _MODIFIER.search(clause):
            spellings = [each for each in abilities if mentions(clause, each)]
            spellings = [each for each in spellings if not _is_part_of_another(each, spellings)]
            named = {str(abilities[each]) for each in spellings}
            plain = stems_for("of_a_modifier").union(stems_for("of_a_roll"), *map(stems, spellings))
            yield Clause(
                text=clause,
                value=int(found["value"]) * (-1 if found["minus"] else 1),
                ability=named.pop() if len(named) == 1 else None,
                is_conditional=is_described or not plain.issuperset(stems(clause)),
            )


def _is_part_of_another(spelling: str, spellings: list[str]) -> bool:
    return any(set(stems(spelling)) < set(stems(other)) for other in spellings)
