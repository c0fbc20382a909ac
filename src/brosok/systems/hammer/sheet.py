"""A Red Hammer character."""

from enum import StrEnum
from typing import Annotated, ClassVar, Self

from brosok.engine import Audience, Character, Conditions, Count, Record, Secret, Shelf, folded
from brosok.errors import BrosokError
from brosok.systems.hammer.equipment import Armour, Weapon
from brosok.systems.hammer.names import check_name
from brosok.systems.hammer.words import say


class Rank(StrEnum):
    OPERATIVE = "operative"
    EXTRA = "extra"


class Skill(StrEnum):
    """The skills that the rules name. A sheet may hold any others."""

    INVESTIGATION = "investigation"
    PERSUASION = "persuasion"
    BUREAUCRACY = "bureaucracy"
    INFILTRATION = "infiltration"
    SOCIOLOGY = "sociology"
    QUICK_REACTION = "quick_reaction"
    VIGILANCE = "vigilance"
    FIRST_AID = "first_aid"
    STRONG_WILL = "strong_will"


class Attitude(StrEnum):
    FRIENDLY = "friendly"
    NEUTRAL = "neutral"
    CORNERED = "cornered"
    HOSTILE = "hostile"
    UNMOTIVATED = "unmotivated"
    FRIGHTENED = "frightened"


class Loyalty(StrEnum):
    LOYAL = "loyal"
    OFFENDED = "offended"
    SABOTEUR = "saboteur"
    TRAITOR = "traitor"
    REFUSED = "refused"


class Psi(StrEnum):
    BETA = "beta"
    ALPHA = "alpha"


class Condition(StrEnum):
    DYING = "dying"
    DEAD = "dead"
    UNCONSCIOUS = "unconscious"
    COVER = "cover"
    BUSY = "busy"
    SURPRISED = "surprised"
    SEDATED = "sedated"
    SHIELDED = "shielded"
    HEADACHE = "headache"
    HALLUCINATING = "hallucinating"
    DISTRACTED = "distracted"
    DOWN = "down"
    """An object with no hits left."""
    HESITATING = "hesitating"


HITS = {Rank.OPERATIVE: 4, Rank.EXTRA: 2}
ONSET = {Condition.HEADACHE: 1, Condition.HALLUCINATING: 3, Condition.UNCONSCIOUS: 4}
"""The strain at which each of a psionic's ailments sets in."""

SkillName = Annotated[str, Shelf("skills")]
GearName = Annotated[
    str, Shelf("gear", as_typed=True), Shelf("weapons", as_typed=True), Shelf("armour", as_typed=True)
]


class Clue(Record):
    """Finding it may bring a `witness` into the scene, and tell the party of the lead that it `opens`.

    With no `skill`, a person tells it to either approach and a lead yields it to investigation.
    """

    shorthand: ClassVar[str] = "text"

    text: str
    skill: SkillName | None = None
    misleading: bool = False
    witness: "Witness | None" = None
    opens: str | None = None
    found: bool = False

    def completed(self, stated: frozenset[str]) -> Self:
        if not self.text.strip():
            raise BrosokError(say("investigate.empty_clue"))
        if self.opens is not None:
            check_name(self.opens)
        return self


class Witness(Record):
    shorthand: ClassVar[str] = "name"

    name: str
    attitude: Attitude = Attitude.NEUTRAL
    clues: tuple[Clue, ...] = ()

    def completed(self, stated: frozenset[str]) -> Self:
        if folded(self.name) in say.spellings("investigate.not_a_name"):
            raise BrosokError(say("investigate.nameless_witness", text=self.name))
        return self.but(name=check_name(self.name))


class Sheet(Character):
    out_when: ClassVar[frozenset[str]] = frozenset(
        {Condition.DYING, Condition.DEAD, Condition.UNCONSCIOUS, Condition.DOWN}
    )

    conditions: Conditions[Condition] = Conditions()
    rank: Rank = Rank.OPERATIVE
    skills: tuple[SkillName, ...] = ()
    armour: Annotated[Armour, Shelf("armour")] = Armour()
    weapon: Annotated[Weapon, Shelf("weapons")] = Weapon()
    extra_ammo: bool = False
    spare: tuple[Annotated[Weapon, Shelf("weapons")], ...] = ()
    """Weapons that are carried and not in hand, each with the ammunition that it has left."""
    gear: tuple[GearName, ...] = ()
    """Things as they were named. Any spelling of a catalogue entry has that entry's figures."""
    treated: bool = False
    """First aid has been tried since the last wound."""
    attitude: Attitude = Attitude.NEUTRAL
    clues: Annotated[tuple[Clue, ...], Secret()] = ()
    loyalty: Annotated[Loyalty | None, Secret()] = None
    believed: Loyalty | None = None
    """What the party takes a recruit's loyalty to be."""
    psi: Annotated[Psi | None, Secret(Audience.PLAYERS)] = None
    strain: Annotated[Count, Secret(Audience.PLAYERS)] = 0

    def knows(self, skill: str | None) -> bool:
        return skill is not None and folded(skill) in map(folded, self.skills)

    def strained(self, strain: int) -> Self:
        """With this much strain, and the ailments that it brings."""
        sheet = self.but(strain=strain)
        for ailment, onset in ONSET.items():
            if strain >= onset:
                sheet = sheet.gaining(ailment)
        return sheet

    def completed(self, stated: frozenset[str]) -> Self:
        sheet = self.with_usual_hp(HITS[self.rank], stated).strained(self.strain)
        sheet = sheet.but(weapon=sheet.weapon.with_extra_ammo(sheet.extra_ammo))
        if sheet.has(Condition.DEAD):
            return sheet.losing(Condition.DYING)
        return (
            sheet if sheet.hp > 0 else sheet.gaining(Condition.DOWN if sheet.is_object else Condition.DYING)
        )

    def edited(self, before: Self) -> Self:
        sheet = self.losing(*(each for each, onset in ONSET.items() if self.strain < onset <= before.strain))
        if self.hp < before.hp:
            sheet = sheet.but(treated=False)
        elif self.hp > max(before.hp, 0):
            sheet = sheet.losing(Condition.DYING, Condition.DEAD, Condition.DOWN)
        if self.rank is not before.rank and self.hp == self.max_hp == HITS[before.rank]:
            sheet = sheet.but(hp=HITS[self.rank], max_hp=HITS[self.rank])
        return sheet
