"""Reading a posted application into the figures of a sheet. What cannot be read is named, never guessed."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain, islice
from typing import Any, TypeVar

from brosok.engine import Catalogue, Modifier, folded
from brosok.engine.creation import FORM, Application, Finding
from brosok.systems.silence.creation.lists import memories_in, things_in, traits_in
from brosok.systems.silence.creation.markup import DASHES, unmarked, without_quotations
from brosok.systems.silence.creation.scores import number, scores_in
from brosok.systems.silence.creation.sections import MAY_REPEAT, Heading, Section, sections_of, spelled
from brosok.systems.silence.creation.traits import modifiers_in
from brosok.systems.silence.equipment import ITEM_SHELVES
from brosok.systems.silence.rules.inventory import item_id, item_name
from brosok.systems.silence.rules.kits import gun_named_in
from brosok.systems.silence.rules.modifiers import Slot
from brosok.systems.silence.rules.skills import rolls_named_by
from brosok.systems.silence.sheet import Quirk, Sheet
from brosok.systems.silence.state import World
from brosok.systems.silence.terms import Attribute, Profession, Race, Skill, mentions, words_for
from brosok.systems.silence.words import say

T = TypeVar("T")

FEWEST_HEADINGS = 3
LONGEST_LIST = 100
LONGEST_QUOTATION = 60
_ASIDE = re.compile(r" ?\([^()]*\)")


def read(world: World, text: str) -> Application | None:
    """A quotation, such as of the blank form, counts only if there is no form outside it."""
    for sections in map(sections_of, (without_quotations(text), text)):
        if len({each.heading for each in sections}) >= FEWEST_HEADINGS:
            return _Reading(world.catalogue, sections).application()
    return None


def interpret(world: World, sheet: Sheet) -> tuple[Sheet, list[Finding]]:
    """A line of a builder may list several things, and a trait there may name its modifier."""
    reading, known = _Reading(world.catalogue, []), world.catalogue.spellings(*ITEM_SHELVES)

    def things(line: str) -> Iterable[str]:
        return [line] if line in known else reading.things([line], sheet.profession or "")

    def quirks(quirk: Quirk) -> Iterator[Quirk]:
        if quirk.modifiers:
            yield quirk
            return
        names = traits_in([quirk.name])
        for name in names if names[1:] else [quirk.name]:
            yield Quirk(name=name, modifiers=tuple(reading.modifiers(name, sheet.skills)))

    understood = sheet.but(
        inventory=tuple(chain.from_iterable(map(things, sheet.inventory))),
        advantages=tuple(chain.from_iterable(map(quirks, sheet.advantages))),
        flaws=tuple(chain.from_iterable(map(quirks, sheet.flaws))),
    )
    return understood, reading.findings


class _Reading:
    def __init__(self, catalogue: Catalogue, sections: list[Section]) -> None:
        self.catalogue = catalogue
        self.findings: list[Finding] = []
        self.lines: dict[Heading, list[str]] = {}
        for heading, title, lines in sections:
            if heading is Heading.OTHER:
                self.remark("application.not_used", title)
            elif heading not in MAY_REPEAT and any(lines) and any(self.section(heading)):
                self.fault("application.twice", title)
            else:
                self.lines.setdefault(heading, []).extend(("", *lines))

    def application(self) -> Application:
        name = self.name()
        figures: dict[str, Any] = {
            "race": self.choice(Heading.RACE, Race),
            "profession": (profession := self.choice(Heading.CLASS, Profession)),
            "alignment": self.prose(Heading.ALIGNMENT),
            **self.attributes(),
            **self.hp(),
            "appearance": self.prose(Heading.APPEARANCE),
            "personality": self.prose(Heading.PERSONALITY),
            "memories": memories_in(self.section(Heading.HISTORY)),
            "skills": (skills := self.skills()),
            "advantages": self.traits(Heading.ADVANTAGE, skills),
            "flaws": self.traits(Heading.FLAWS, skills),
            "inventory": list(self.inventory(profession)),
        }
        return Application(name, figures, tuple(self.findings))

    def fault(self, key: str, text: object = "") -> None:
        self.findings.append(Finding(FORM, say(key, text=_shortened(text))))

    def remark(self, key: str, text: object, **more: object) -> None:
        self.findings.append(Finding(FORM, say(key, text=_shortened(text), **more), warning=True))

    def section(self, heading: Heading) -> list[str]:
        return self.lines.get(heading, [])

    def within_reason(self, heading: Heading, items: Iterable[T]) -> list[T]:
        kept = list(islice(items, LONGEST_LIST + 1))
        if len(kept) > LONGEST_LIST:
            self.fault("application.long_list", say.of(heading))
        return kept[:LONGEST_LIST]

    def line(self, heading: Heading) -> str:
        """A field of one line."""
        first, *more = [unmarked(line) for line in self.section(heading) if line] or [""]
        for line in more:
            self.remark("application.not_used", line)
        return first.rstrip(" .,;")

    def prose(self, heading: Heading) -> str:
        if not (text := " ".join(filter(None, self.section(heading)))):
            self.remark("application.empty", say.of(heading))
        return text

    def name(self) -> str:
        name = self.line(Heading.NAME)
        if not any(map(str.isalpha, name)) or len(name) > LONGEST_QUOTATION or not name.isprintable():
            self.fault("application.no_name")
            return "NN"
        return name.title() if name.isupper() or name.islower() else name

    def choice(self, heading: Heading, members: type[StrEnum]) -> str:
        """«Научный сотрудник (биолог)» names a class. What names none, or two, is left for the review."""
        text = self.line(heading)
        first, *others = (
            spelled(members).get(folded(part).replace(".", ""))
            for part in re.split(rf"[(),;/{DASHES}]", text)
        )
        return first.value if first and set(others) <= {first, None} else text

    def scores(self, heading: Heading) -> Iterator[tuple[str, int]]:
        read, unread = scores_in(self.section(heading), plus=heading is Heading.SKILLS)
        for text in unread:
            self.fault("application.no_number", text)
        return (
            each for each in self.within_reason(heading, read) if folded(each[0]) not in words_for("total")
        )

    def attributes(self) -> dict[str, int]:
        scores: dict[str, int] = {}
        for name, value in self.scores(Heading.ATTRIBUTES):
            attribute = spelled(Attribute).get(folded(_ASIDE.sub("", name)))
            if attribute is None:
                self.fault("application.no_such_attribute", name)
            elif scores.setdefault(attribute.value, value) != value:
                self.fault("application.twice", name)
        if missing := tuple(say.of(each) for each in Attribute if each not in scores):
            self.fault("application.no_attribute", missing)
        return scores

    def hp(self) -> dict[str, int]:
        """`110`, `110/110`, `110 HP` or `100+10`. It may be left out."""
        text = self.line(Heading.HP)
        figure = re.sub(r" ?(?:hp|хп)$", "", _ASIDE.sub("", text), flags=re.IGNORECASE)
        values = {number(part.strip()) for part in figure.split("/")}
        if len(values) == 1 and (hp := values.pop()) is not None:
            return {"hp": hp}
        if text:
            self.fault("application.bad_hp", text)
        return {}

    def skills(self) -> dict[str, int]:
        skills: dict[str, int] = {}
        for name, value in self.scores(Heading.SKILLS):
            known = spelled(Skill).get(folded(_ASIDE.sub("", name)))
            key = known.value if known and known.value not in skills else folded(name)
            if key in skills or (known and key != known.value and not _ASIDE.search(name)):
                self.fault("application.twice", name)
                continue
            skills[key] = value
            for skill in Skill:
                if not (known or rolls_named_by(name)) and mentions(
                    name, say.spellings(say.of(skill).key)[1]
                ):
                    self.remark("application.other_skill", name, skill=skill)
        return skills

    def traits(self, heading: Heading, skills: dict[str, int]) -> list[dict[str, object]]:
        traits = [
            each for each in traits_in(self.section(heading)) if folded(each) not in words_for("nothing")
        ]
        if heading is Heading.FLAWS and len(traits) == 1 and not re.search(rf"[(:{DASHES}]", traits[0]):
            traits = traits_in(re.split(r" (?:и|and) ", traits[0], flags=re.IGNORECASE))
        return [
            {"name": trait, "modifiers": list(map(_as_figures, self.modifiers(trait, skills)))}
            for trait in self.within_reason(heading, traits)
        ]

    def modifiers(self, trait: str, skills: Iterable[str]) -> Iterator[Modifier]:
        """«Твёрдая рука (+10 к стрельбе)» adds to those rolls. What is in doubt is shown to the game master."""
        for clause in modifiers_in(trait, skills):
            if clause.ability is None:
                self.remark("application.no_modifier", clause.text)
            elif clause.is_conditional:
                self.remark("application.conditional_modifier", trait)
            elif clause.may_change_the_attribute:
                attribute = Attribute(clause.ability)
                self.remark(
                    "application.attribute_modifier", clause.text, value=clause.value, attribute=attribute
                )
            else:
                yield Modifier(slot=Slot.ROLL.value, value=clause.value, when=(clause.ability,))

    def inventory(self, profession: str) -> Iterator[str]:
        """After a blank line, what is not a further item of a list is taken for chatter."""
        lines = "\n".join(self.section(Heading.INVENTORY)).strip("\n").split("\n")
        end = next(
            (i for i in range(1, len(lines)) if not lines[i - 1] and _is_a_sentence(lines[i])), len(lines)
        )
        for line in filter(None, lines[end:]):
            self.remark("application.not_used", line)
        yield from self.things(lines[:end], profession)

    def things(self, lines: list[str], profession: str) -> Iterator[str]:
        for thing in self.within_reason(Heading.INVENTORY, things_in(lines)):
            is_workwear = profession == Profession.TECHNICIAN and folded(thing) in words_for("hard_hat")
            item = "hard_hat" if is_workwear else item_id(self.catalogue, thing)
            if item == thing and (gun := gun_named_in(self.catalogue, thing)) not in (None, thing):
                item = str(gun)
                self.remark("application.read_as", thing, item=item_name(self.catalogue, item))
            if folded(thing) not in words_for("kit") | words_for("nothing"):
                yield item


def _as_figures(modifier: Modifier) -> dict[str, object]:
    return {"slot": modifier.slot, "value": modifier.value, "when": list(modifier.when)}


def _is_a_sentence(line: str) -> bool:
    return bool(line) and line == unmarked(line) and (len(line.split()) > 3 or line.endswith(("!", "?", ")")))


def _shortened(text: object) -> object:
    return f"{text[:LONGEST_QUOTATION]}…" if isinstance(text, str) and len(text) > LONGEST_QUOTATION else text
