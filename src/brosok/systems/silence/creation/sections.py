"""Cutting a post into the fields of the form, by their headings."""

import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from brosok.engine import folded
from brosok.systems.silence.creation.markup import DASHES, EMPHASIS_END, bare, plain_lines, unmarked
from brosok.systems.silence.terms import Attribute
from brosok.systems.silence.words import say


class Heading(StrEnum):
    NAME = "name"
    RACE = "race"
    CLASS = "class"
    ALIGNMENT = "alignment"
    ATTRIBUTES = "attributes"
    HP = "hp"
    APPEARANCE = "appearance"
    PERSONALITY = "personality"
    HISTORY = "history"
    SKILLS = "skills"
    ADVANTAGE = "advantage"
    FLAWS = "flaws"
    INVENTORY = "inventory"
    OTHER = "other"
    """Fields that people add and the rules do not read, such as age."""


MAY_REPEAT = (Heading.ATTRIBUTES, Heading.HISTORY, Heading.ADVANTAGE, Heading.FLAWS, Heading.OTHER)
_PROSE = (Heading.APPEARANCE, Heading.PERSONALITY, Heading.HISTORY)
_HEADED = re.compile(
    rf"(?P<title>[^\W\d_]+(?: [^\W\d_]+){{0,3}}?)(?: ?№? ?[0-9](?= ?[:.{EMPHASIS_END}]))?{EMPHASIS_END}*"
    rf"(?: ?\([^()]{{0,60}}\))?(?P<sign>(?: ?[:={EMPHASIS_END}|：{DASHES}])+|\.?$| (?=[0-9]))(?P<rest>.*)"
)
_POSTSCRIPT = re.compile(r"(?:p\.? ?s|п\.? ?с|з\.? ?ы)\b", re.IGNORECASE)


class Section(NamedTuple):
    """`lines` keep their bullets, and blank ones their places."""

    heading: Heading
    title: str
    lines: list[str]


def sections_of(post: str) -> list[Section]:
    """Chatter above the form and a postscript below it belong to no section."""
    sections: list[Section] = []
    for line in plain_lines(post):
        if sections and _POSTSCRIPT.match(line):
            break
        if opened := _opened_by(line, sections):
            sections.append(opened)
        elif sections and not _is_a_spoilers_title(line):
            sections[-1].lines.append(bare(line) if any(map(str.isalnum, line)) else "")
    headings = [section.heading for section in sections]
    start = headings.index(Heading.NAME) if Heading.NAME in headings else 0
    return [
        each for index, each in enumerate(sections) if index >= start or each.heading not in headings[start:]
    ]


def _is_a_spoilers_title(line: str) -> bool:
    return line.startswith(EMPHASIS_END) and line.endswith(EMPHASIS_END)


@cache
def spelled(members: type[StrEnum]) -> dict[str, StrEnum]:
    return {folded(spelling): each for each in members for spelling in say.spellings(say.of(each).key)}


def _opened_by(line: str, so_far: list[Section]) -> Section | None:
    found = _HEADED.fullmatch(unmarked(line).strip())
    if found is None:
        return None
    title, rest, current = found["title"], bare(found["rest"]), so_far[-1].heading if so_far else None
    heading = spelled(Heading).get(folded(title))
    if heading is None:
        is_a_score = folded(title) in spelled(Attribute) and rest[:1].isdigit()
        strays = is_a_score and current not in (Heading.ATTRIBUTES, Heading.SKILLS, *_PROSE)
        return Section(Heading.ATTRIBUTES, title, [bare(line)]) if strays else None
    # «Имя — всё, что осталось» in a memory is a sentence, and so is any other line that repeats a heading.
    seen = any(each.heading is heading for each in so_far) or heading is Heading.OTHER
    if current in _PROSE and seen and rest and ":" not in found["sign"]:
        return None
    if current is Heading.SKILLS and heading is Heading.HISTORY and seen:  # the science
        return None
    if current is Heading.HISTORY and heading is Heading.HISTORY:
        return Section(Heading.HISTORY, title, [f"1. {rest}"])
    return Section(Heading(heading), title, [rest])
