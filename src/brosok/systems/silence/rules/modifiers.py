"""Everything that adds to a roll because of who a character is, what they carry and how they are hurt."""

from enum import StrEnum

from brosok.engine import Bonus, Catalogue, Modifier, bonuses, remembered, shared_wording
from brosok.engine.names import folded
from brosok.systems.silence.sheet import Quirk, Sheet
from brosok.systems.silence.state import Context
from brosok.systems.silence.terms import Condition
from brosok.systems.silence.words import say


class Slot(StrEnum):
    """A modifier's `when` may name the skill or the attribute that is rolled."""

    ROLL = "roll"
    """Any d100."""
    ATTACK = "attack"
    DAMAGE = "damage"
    """The damage roll of a gun or a blow."""
    KICK = "kick"
    """The damage of a kick."""


def _under(condition: Condition, slot: Slot, value: int, *unless: str) -> tuple[object, Modifier]:
    return say.of(condition), Modifier(slot=slot, value=value, when=(condition,), unless=unless)


_OF_CONDITIONS = (
    _under(Condition.CRIPPLED_ARM, Slot.ATTACK, -20),
    _under(Condition.CRIPPLED_OFF_ARM, Slot.ATTACK, -20, Condition.CRIPPLED_ARM),
    _under(Condition.BLINDED, Slot.ATTACK, -40),
    _under(Condition.CHOKING, Slot.ROLL, -20),
)


def modifiers(ctx: Context, sheet: Sheet, slot: Slot, *facts: str) -> tuple[Bonus, ...]:
    """Those of the character's conditions, gear, advantages and flaws, and house rules."""
    worn = [each.name for each in (sheet.in_hand, sheet.vest, sheet.helmet) if each]
    about = (*sheet.conditions, *worn, sheet.race, sheet.profession)
    return _applying(ctx.catalogue, slot, facts, about, sheet.inventory, sheet.advantages + sheet.flaws)


@remembered
def _applying(
    catalogue: Catalogue,
    slot: Slot,
    facts: tuple[str, ...],
    about: tuple[str | None, ...],
    inventory: tuple[str, ...],
    quirks: tuple[Quirk, ...],
) -> tuple[Bonus, ...]:
    labelled = (
        *_OF_CONDITIONS,
        *catalogue.modifiers("gear", *dict.fromkeys(inventory)),
        *((quirk.name, each) for quirk in quirks for each in quirk.modifiers),
        *catalogue.house_rules(),
    )
    return bonuses(labelled, slot, {*facts, *map(folded, facts), *filter(None, about), *inventory})


def from_the_game_master(mod: int) -> Bonus:
    return Bonus(mod, shared_wording("dice.game_master"))
