"""The words that the rules are written in, and the one way in which they halve."""

import re
from enum import StrEnum

from brosok.engine import folded
from brosok.systems.silence.words import say


class Attribute(StrEnum):
    STRENGTH = "strength"
    AGILITY = "agility"
    ENDURANCE = "endurance"
    MIND = "mind"
    PERCEPTION = "perception"
    LUCK = "luck"


class Skill(StrEnum):
    """The skills that the rules know. A sheet may have any others."""

    FIREARMS = "firearms"
    MELEE = "melee"
    THROWING = "throwing"


class Race(StrEnum):
    HUMAN = "human"
    MUTANT = "mutant"
    MACHINE = "machine"


class Profession(StrEnum):
    SCIENTIST = "scientist"
    SECURITY = "security"
    TECHNICIAN = "technician"
    STALKER = "stalker"
    SUBJECT = "subject"


class Zone(StrEnum):
    TORSO = "torso"
    ARM = "arm"
    OFF_ARM = "off_arm"
    LEG = "leg"
    WEAK_SPOT = "weak_spot"
    HEAD = "head"


class Plate(StrEnum):
    FRONT = "front"
    BACK = "back"
    RIGHT = "right"
    LEFT = "left"


class Injury(StrEnum):
    FRACTURE = "fracture"
    DEEP_WOUND = "deep_wound"
    LOSS = "loss"


class Reaction(StrEnum):
    NONE = "none"
    DODGE = "dodge"
    COUNTER = "counter"
    COUNTER_TRIP = "counter_trip"
    COUNTER_DISARM = "counter_disarm"
    BLOCK = "block"
    COVER = "cover"
    THROW_BACK = "throw_back"
    ASK = "ask"


class Effect(StrEnum):
    GRAPPLE = "grapple"
    TRIP = "trip"
    DISARM = "disarm"
    STUN = "stun"


class Condition(StrEnum):
    DOWN = "down"
    DEAD = "dead"
    UNCONSCIOUS = "unconscious"
    CROUCHING = "crouching"
    PRONE = "prone"
    COVER = "cover"
    TRENCH = "trench"
    STAGGERED = "staggered"
    DISARMED = "disarmed"
    GRAPPLED = "grappled"
    STUNNED = "stunned"
    CONCUSSED = "concussed"
    BLEEDING = "bleeding"
    BURNING = "burning"
    IN_FIRE = "in_fire"
    CHOKING = "choking"
    BLINDED = "blinded"
    CRIPPLED_ARM = "crippled_arm"
    CRIPPLED_OFF_ARM = "crippled_off_arm"
    CRIPPLED_LEG = "crippled_leg"


CRIPPLED = {
    Zone.ARM: Condition.CRIPPLED_ARM,
    Zone.OFF_ARM: Condition.CRIPPLED_OFF_ARM,
    Zone.LEG: Condition.CRIPPLED_LEG,
}
"""The limbs, each with the condition of being crippled."""
SHELTERS = (Condition.COVER, Condition.TRENCH)
_ENDING = re.compile(r"(?:ого|ому|[аеиоуыюяйь]+(?:ми|[мхв])?|s)$")


def half(number: int) -> int:
    """Every halving rounds up: the book makes 35 into 18."""
    return (number + 1) // 2


def words_for(meaning: str) -> set[str]:
    """The folded words that have this meaning in an application."""
    return set(map(folded, say.spellings(f"application.{meaning}")))


def stems(text: str) -> tuple[str, ...]:
    """The words without their endings, so that «ножами» and «ножи» are alike."""
    return tuple(_ENDING.sub("", word) or word for word in re.findall(r"[^\W\d_]+", folded(text)))


def stems_for(meaning: str) -> set[str]:
    return {stem for word in words_for(meaning) for stem in stems(word)}


def mentions(text: str, name: str) -> bool:
    """Whether the name stands in the text, with any ending on each of its words."""
    return bool(stems(name)) and f" {' '.join(stems(name))} " in f" {' '.join(stems(text))} "
