"""The application form, blank or filled in at random."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from brosok.dice import Source
from brosok.systems.silence.creation.sections import Heading
from brosok.systems.silence.rules import creation as limits
from brosok.systems.silence.rules.kits import KITS
from brosok.systems.silence.sheet import reserve
from brosok.systems.silence.terms import Attribute, Race, Skill
from brosok.systems.silence.words import say
from brosok.wording import Language

T = TypeVar("T")

_LOWEST_RANDOM_SCORE, _HIGHEST_RANDOM_SCORE = 3, 9
_LISTS = (Heading.ATTRIBUTES, Heading.HISTORY, Heading.SKILLS)


def blank(language: Language) -> str:
    """The advice stands above the form and in brackets after headings, where reading passes over it."""
    advice = {each: say(f"advice.{each}").say(language) for each in Heading if f"advice.{each}" in say}
    fields = {
        Heading.RACE: say.of(Race.HUMAN).say(language),
        Heading.ATTRIBUTES: "\n".join(f"{_title(each, language)}:" for each in Attribute),
        Heading.HISTORY: "1.\n2.\n3.",
    }
    return f"{say('advice.opening').say(language)}\n\n{_laid_out(fields, advice, language)}"


def filled_at_random(source: Source, language: Language) -> str:
    def some(key: str, count: int = 1) -> list[str]:
        return _drawn(source, say(f"random.{key}").say(language).split("; "), count)

    (profession,) = _drawn(source, list(KITS), 1)
    scores = _shared(
        source, list(Attribute), limits.ATTRIBUTE_POINTS, 1, _LOWEST_RANDOM_SCORE, _HIGHEST_RANDOM_SCORE
    )
    combat = [say.of(each).say(language) for each in (Skill.FIREARMS, Skill.MELEE, Skill.THROWING)]
    combat = combat if KITS[profession].sidearm else _drawn(source, combat, 1)
    names = [*some(f"skills.{profession}", 3), *combat, *some("skills.anyone", 4 - len(combat))]
    skills = _shared(
        source, names, limits.SKILL_POINTS, limits.SKILL_STEP, limits.SKILL_STEP, limits.SKILL_MAX
    )
    memories = some("memories", limits.FEWEST_MEMORIES)
    fields = {
        Heading.NAME: " ".join((*some("first_names"), *some("surnames"))),
        Heading.RACE: say.of(Race.HUMAN).say(language),
        Heading.CLASS: say.of(profession).say(language),
        Heading.ALIGNMENT: some("alignments")[0],
        Heading.ATTRIBUTES: "\n".join(f"{_title(each, language)}: {score}" for each, score in scores.items()),
        Heading.HP: str(reserve(scores[Attribute.STRENGTH])),
        Heading.APPEARANCE: " ".join(some("looks", 2)),
        Heading.PERSONALITY: " ".join(some("habits", 2)),
        Heading.HISTORY: "\n".join(f"{n}. {memory}" for n, memory in enumerate(memories, 1)),
        Heading.SKILLS: "\n".join(f"{name.capitalize()} — {value}" for name, value in skills.items()),
        Heading.ADVANTAGE: ", ".join(some("advantages", limits.ADVANTAGES)),
        Heading.FLAWS: ", ".join(some("flaws", limits.FLAWS)),
        Heading.INVENTORY: ", ".join(some("keepsakes", 2)),
    }
    return _laid_out(fields, {}, language)


def _laid_out(fields: Mapping[Heading, str], advice: Mapping[Heading, str], language: Language) -> str:
    lines = []
    for heading in (each for each in Heading if each is not Heading.OTHER):
        title = _title(heading, language) + (f" ({advice[heading]})" if heading in advice else "")
        text = fields.get(heading, "")
        lines.append(f"\n{title}:\n{text}\n" if heading in _LISTS else f"{title}: {text}".rstrip())
    return "\n".join(lines).replace("\n\n\n", "\n\n")


def _title(member: Heading | Attribute, language: Language) -> str:
    title = say.of(member).say(language)
    return title[0].upper() + title[1:]


def _drawn(source: Source, options: Sequence[T], count: int) -> list[T]:
    left = list(options)
    return [left.pop(source.face(len(left)) - 1) for _ in range(count)]


def _shared(
    source: Source, among: Sequence[T], points: int, step: int, least: int, most: int
) -> dict[T, int]:
    """All the points, dealt out a step at a time."""
    shares = dict.fromkeys(among, least)
    for _ in range((points - least * len(among)) // step):
        (lucky,) = _drawn(source, [each for each in among if shares[each] < most], 1)
        shares[lucky] += step
    return shares
