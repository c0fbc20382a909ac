"""Which of a character's skills, as people write them, counts for a combat roll."""

import re

from brosok.engine import folded, remembered
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.terms import Skill, stems, stems_for, words_for

_ASIDE = re.compile(r"\([^()]*\)")


def skill_for(sheet: Sheet, roll: Skill) -> str | None:
    """Of several that count, the highest."""
    counting = [name for name in sheet.skills if roll in rolls_named_by(name)]
    return max(counting, key=sheet.skills.__getitem__, default=None)


@remembered
def rolls_named_by(skill: str) -> tuple[Skill, ...]:
    """Every word must be about fighting: «Пистолеты» is a combat skill, and «Ремонт пистолетов» is not."""
    return _named_by(skill) or _named_by(_ASIDE.sub("", skill))


def _named_by(skill: str) -> tuple[Skill, ...]:
    if folded(skill) in words_for("martial_arts"):
        return (Skill.MELEE,)
    words, blades = set(stems(skill)) - stems_for("of_any_skill"), stems_for("of_blades")
    known = {roll: stems_for(f"of_{roll}") for roll in Skill}
    if words.difference(blades, *known.values()):
        return ()
    if words.isdisjoint(known[Skill.THROWING]):  # «Метание ножей» is not knife fighting
        known[Skill.MELEE] |= blades
    return tuple(roll for roll in Skill if words & known[roll])
