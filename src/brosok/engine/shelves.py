"""The shelves that every game's catalogue has."""

from enum import StrEnum
from typing import Self

from brosok.engine.durations import Duration
from brosok.engine.formulas import Formula
from brosok.engine.marks import Count
from brosok.engine.records import FrozenMap, Record
from brosok.engine.steps import Steps, rolls_named_in
from brosok.engine.words import say
from brosok.errors import BrosokError

VALUES, CONDITIONS, ABILITIES, BUDGETS = "values", "conditions", "abilities", "budgets"


class Value(Record):
    """A number that every sheet has: a plain one, a pool, one that is derived, or a die."""

    shorthand = "default"
    worded_under = "value_key"
    sparse = True

    default: Formula | None = None
    least: Formula | None = None
    most: Formula | None = None
    pool: Formula | None = None
    is_: Formula | None = None
    dice: Formula | None = None
    random: Formula | None = None
    secret: bool = False

    def completed(self, stated: frozenset[str]) -> Self:
        kinds = [name for name in ("is_", "dice", "pool") if name in stated]
        beside = {"pool": ("default",), "dice": ("random",)}.get(kinds[0], ()) if kinds else ()
        allowed = {*kinds[:1], *beside, "secret", *(("random",) if self.pool else ())}
        if kinds and (odd := sorted(stated - allowed)):
            first, second = (say(f"value_key.{name}") for name in (kinds[0], odd[0]))
            raise BrosokError(say("effect.keys_clash", first=first, second=second))
        return self


class ConditionRule(Record):
    worded_under = "condition_key"
    sparse = True

    lasts: Duration | None = None
    skips_turn: bool = False
    out: bool = False
    secret: bool = False


class Aim(StrEnum):
    FOE = "foe"
    ALLY = "ally"
    ANY = "any"
    FOES = "foes"
    ALLIES = "allies"

    @property
    def is_several(self) -> bool:
        return self in (Aim.FOES, Aim.ALLIES)

    @property
    def is_hostile(self) -> bool:
        return self in (Aim.FOE, Aim.FOES)


class Ability(Record):
    worded_under = "ability_key"
    sparse = True

    target: Aim | None = None
    everyone: bool = False
    main: bool = False
    options: FrozenMap[str, int] = FrozenMap()
    needs: Formula | None = None
    cost: FrozenMap[str, Formula] = FrozenMap()
    actions: Count = 1
    range: Formula | None = None
    recharge: Duration | None = None
    worth: Formula | None = None
    steps: Steps = ()

    @property
    def rolls(self) -> frozenset[str]:
        """The names that its steps give."""
        return rolls_named_in(self.steps)


class BudgetRule(Record):
    """What a new character may spend."""

    worded_under = "budget_key"

    spent: Formula
    limit: Formula


SHARED_SHELVES = {VALUES: Value, CONDITIONS: ConditionRule, ABILITIES: Ability, BUDGETS: BudgetRule}
