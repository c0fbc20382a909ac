"""Everything that adds to a roll because of who a character is, what they carry and how they are hurt."""

from collections.abc import Iterator
from enum import StrEnum

from brosok.engine import Bonus, Catalogue, folded, remembered_with, under
from brosok.engine.modifiers import Labelled
from brosok.systems.silence.sheet import Quirk, Sheet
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


_OF_CONDITIONS = (
    under(say, Condition.CRIPPLED_ARM, Slot.ATTACK, -20),
    under(say, Condition.CRIPPLED_OFF_ARM, Slot.ATTACK, -20, Condition.CRIPPLED_ARM),
    under(say, Condition.BLINDED, Slot.ATTACK, -40),
    under(say, Condition.CHOKING, Slot.ROLL, -20),
)


def modifiers(catalogue: Catalogue, sheet: Sheet, slot: Slot, *facts: str) -> tuple[Bonus, ...]:
    """Those of the character's conditions, gear, advantages and flaws, and house rules.

    An attack is a d100 like any other, and so has those of `ROLL` too.
    """
    vest, helmet = sheet.vest, sheet.helmet
    worn = sheet.in_hand.name, vest.name if vest else None, helmet.name if helmet else None
    about = (*sheet.conditions, *worn, sheet.race, sheet.profession)
    return _applying(catalogue, slot, facts, about, sheet.inventory, sheet.advantages + sheet.flaws)


def may_be_modified(catalogue: Catalogue, sheet: Sheet, slot: Slot) -> bool:
    """Whether anything but the book's conditions could add to it, whatever befalls the character."""
    return sheet.has_modifiers_worked_out or any(each.slot == slot for _, each in _added(catalogue, sheet))


def facts_named(catalogue: Catalogue, sheet: Sheet, slot: Slot) -> set[str]:
    """All that its modifiers depend on, apart from those of the character's homebrew."""
    found = (each for _, each in (*_OF_CONDITIONS, *_added(catalogue, sheet)) if each.slot == slot)
    return {fact for each in found for fact in (*each.when, *each.unless)}


def _added(catalogue: Catalogue, sheet: Sheet) -> Iterator[Labelled]:
    yield from catalogue.house_rules()
    yield from _borne(catalogue, sheet.inventory, sheet.advantages + sheet.flaws)


def _borne(catalogue: Catalogue, inventory: tuple[str, ...], quirks: tuple[Quirk, ...]) -> Iterator[Labelled]:
    yield from catalogue.modifiers("gear", *dict.fromkeys(inventory))
    yield from ((quirk.name, each) for quirk in quirks for each in quirk.modifiers)


@remembered_with
def _applying(
    catalogue: Catalogue,
    slot: Slot,
    facts: tuple[str, ...],
    about: tuple[str | None, ...],
    inventory: tuple[str, ...],
    quirks: tuple[Quirk, ...],
) -> tuple[Bonus, ...]:
    known = (*facts, *map(folded, facts), *about, *inventory)
    own = catalogue.bonuses(slot, known, _OF_CONDITIONS, _borne(catalogue, inventory, quirks))
    return (
        own + _applying(catalogue, Slot.ROLL, facts, about, inventory, quirks) if slot is Slot.ATTACK else own
    )
