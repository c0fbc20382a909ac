"""Where the book is silent or says two things, a campaign may choose."""

from enum import StrEnum
from typing import Annotated

from brosok.dice import Dice
from brosok.engine import Count, Origin, Range, Record, Ruling


class Ties(StrEnum):
    SUCCEED = "succeed"
    FAIL = "fail"
    ATTACKS_ONLY = "attacks_only"


class CriticalDamage(StrEnum):
    TWICE = "twice"
    TOTAL = "total"
    NONE = "none"


class CrystalRisk(StrEnum):
    FUMBLE = "fumble"
    MISS = "miss"


class Rulings(Record):
    armour_penalty: Annotated[Count, Ruling("sheet", Origin.SUPPLIED)] = 2
    ties: Annotated[Ties, Ruling("check", Origin.INFERRED)] = Ties.SUCCEED
    wound_penalty: Annotated[Count, Ruling("attack", Origin.SUPPLIED)] = 0
    critical_damage: Annotated[CriticalDamage, Ruling("attack", Origin.INFERRED)] = CriticalDamage.TWICE
    dodge_difficulty: Annotated[int, Ruling("dodge", Origin.SUPPLIED)] = 8
    crystal_risk: Annotated[CrystalRisk, Ruling("crystals", Origin.INFERRED)] = CrystalRisk.FUMBLE
    fumble_damage: Annotated[Dice, Ruling("fumble", Origin.SUPPLIED)] = Dice.parse("1d4")
    weapon_breakage: Annotated[bool, Ruling("fumble", Origin.BOOK)] = True
    zone_mutation_chance: Annotated[int, Range(0, 100), Ruling("conditions", Origin.SUPPLIED)] = 5
