"""A character of Silence."""

from typing import Annotated, ClassVar, Self

from brosok.engine import Bonus, Character, Conditions, Count, FrozenMap, Modifier, Range, Record, Shelf
from brosok.systems.silence.equipment import (
    FISTS,
    Firearm,
    FlimsyCover,
    Helmet,
    Item,
    Vest,
    Weapon,
    is_natural,
)
from brosok.systems.silence.rulings import Points
from brosok.systems.silence.terms import (
    CRIPPLED,
    SHELTERS,
    Attribute,
    Condition,
    Injury,
    Profession,
    Race,
    Reaction,
    Skill,
    Zone,
)
from brosok.systems.silence.words import say

AVERAGE = 5
BONUS_PER_POINT = 10
BASE_RESERVE = 100

Score = Annotated[int, Range(0, 1000)]


class Quirk(Record):
    """An advantage or a flaw."""

    shorthand: ClassVar[str] = "name"

    name: str
    modifiers: tuple[Modifier, ...] = ()


class Sheet(Character):
    out_when: ClassVar[frozenset[str]] = frozenset({Condition.DOWN, Condition.DEAD, Condition.UNCONSCIOUS})

    hp: Count = 0
    conditions: Conditions[Condition] = Conditions()
    race: Race | str = Race.HUMAN
    profession: Profession | str | None = None
    strength: Score = AVERAGE
    agility: Score = AVERAGE
    endurance: Score = AVERAGE
    mind: Score = AVERAGE
    perception: Score = AVERAGE
    luck: Score = AVERAGE
    sanity: Count = BASE_RESERVE
    hunger: Count = BASE_RESERVE
    counters: FrozenMap[str, int] = FrozenMap()
    """Whatever else the game master keeps count of, such as fatigue."""
    skills: FrozenMap[Skill | str, int] = FrozenMap()
    advantages: tuple[Quirk, ...] = ()
    flaws: tuple[Quirk, ...] = ()

    weapon: Annotated[Weapon, Shelf("weapons")] = FISTS
    holstered: tuple[Annotated[Weapon, Shelf("weapons")], ...] = ()
    """Weapons put away as they were, with their rounds and their locks."""
    vest: Annotated[Vest, Shelf("armour")] | None = None
    helmet: Annotated[Helmet, Shelf("helmets")] | None = None
    inventory: tuple[Item, ...] = ()
    stash: tuple[Item, ...] = ()
    """Hidden away, and out of reach until remembered."""
    hidden_gun: bool = False
    """Made with the exception that lets a scientist or a technician have a gun."""

    reaction: tuple[Reaction, ...] = ()
    """Standing orders. The first that fits an attack is followed."""
    out_of_reach: tuple[Zone, ...] = ()
    flimsy_cover: FlimsyCover | None = None
    limb_damage: FrozenMap[Zone, Count] = FrozenMap()
    injuries: FrozenMap[Zone, Injury] = FrozenMap()
    """What crippled each limb."""
    aim: int = 0
    wound_up: bool = False
    shots_this_turn: Count = 0
    flashbacks_today: Count = 0

    alignment: str = ""
    appearance: str = ""
    personality: str = ""
    memories: tuple[str, ...] = ()

    def score(self, attribute: Attribute) -> int:
        """An attribute as the vest leaves it."""
        score: int = getattr(self, attribute)
        return max(0, score - self.vest.penalty.get(attribute, 0)) if self.vest else score

    def points(self, attribute: Attribute, counted: Points) -> int:
        return max(0, self.score(attribute) - (AVERAGE if counted is Points.ABOVE_FIVE else 0))

    def bonus(self, attribute: Attribute) -> Bonus:
        return Bonus(BONUS_PER_POINT * (self.score(attribute) - AVERAGE), say.of(attribute))

    @property
    def in_hand(self) -> Weapon:
        """The weapon, unless it has been knocked away."""
        return FISTS if self.has(Condition.DISARMED) and not is_natural(self.weapon) else self.weapon

    @property
    def is_sheltered(self) -> bool:
        return any(map(self.has, SHELTERS))

    def gaining(self, condition: str) -> Self:
        sheet = super().gaining(condition)
        if condition == Condition.PRONE:
            return sheet.losing(Condition.CROUCHING)
        if condition == Condition.DEAD:
            return sheet.losing(Condition.DOWN).but(hp=0)
        return sheet.but(wound_up=False) if condition == Condition.DISARMED and sheet.wound_up else sheet

    def completed(self, stated: frozenset[str]) -> Self:
        sheet = self.with_usual_hp(reserve(self.strength), stated).but(
            sanity=self.sanity if "sanity" in stated else reserve(self.mind),
            hunger=self.hunger if "hunger" in stated else reserve(self.endurance),
            weapon=self.keyed(self.weapon),
            holstered=tuple(map(self.keyed, self.holstered)),
        )
        if sheet.has(Condition.PRONE):
            sheet = sheet.losing(Condition.CROUCHING)
        if sheet.has(Condition.DEAD):
            return sheet if "hp" in stated else sheet.but(hp=0)
        return sheet if sheet.hp else sheet.gaining(Condition.DOWN)

    def edited(self, before: Self) -> Self:
        sheet = self.losing(Condition.DOWN, Condition.DEAD) if self.hp > before.hp else self
        if sheet.has(Condition.DEAD):
            sheet = sheet.gaining(Condition.DEAD)
        if (self.weapon.kind, self.weapon.name) != (before.weapon.kind, before.weapon.name):
            sheet = sheet.losing(Condition.DISARMED).but(aim=0, wound_up=False)
        healed = before.hp < self.hp == self.max_hp
        mended = [limb for limb, ill in CRIPPLED.items() if healed or (before.has(ill) and not self.has(ill))]
        sound = [limb for limb, ill in CRIPPLED.items() if not self.has(ill)]
        return sheet.but(
            limb_damage=sheet.limb_damage.without(*mended), injuries=sheet.injuries.without(*sound)
        )

    def keyed(self, weapon: Weapon) -> Weapon:
        """A thumbprint lock that knows nobody yet learns this character's thumb."""
        is_new = isinstance(weapon, Firearm) and weapon.thumbprint and weapon.owner is None
        return weapon.but(owner=self.name) if is_new else weapon


def reserve(score: int) -> int:
    """Full HP by strength, sanity by mind, and hunger by endurance."""
    return BASE_RESERVE + BONUS_PER_POINT * (score - AVERAGE)
