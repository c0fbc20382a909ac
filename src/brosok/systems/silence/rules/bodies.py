"""A victim as an explosion finds them. Odds work out each body once, however many have it."""

from dataclasses import fields

from brosok.engine import Catalogue, Side
from brosok.systems.silence.equipment import FISTS, Melee, is_two_handed
from brosok.systems.silence.rules.modifiers import Slot, facts_named, may_be_modified
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.terms import Condition

_BODY = {
    "hp", "max_hp", "conditions", "homebrew", "endurance", "vest", "helmet", "flimsy_cover", "out_of_reach",
    "limb_damage", "injuries", "wound_up",
}  # fmt: skip
_READ_BY_MODIFIERS = {"race", "profession", "weapon", "inventory", "advantages", "flaws"}
_UNREAD = dict.fromkeys(each.name for each in fields(Sheet) if each.name not in _BODY | _READ_BY_MODIFIERS)
"""They are None and not their defaults, so that a rule which does read one fails aloud."""
_PLAIN = {"race": None, "profession": None, "inventory": (), "advantages": (), "flaws": ()}


def set_aside(catalogue: Catalogue, victim: Sheet, luck_counts: bool) -> dict[str, object]:
    """The fields that cannot change what an explosion does, with values that are the same for all."""
    aside = _UNREAD | {"name": "", "side": Side.OBJECTS if victim.is_object else Side.FOES}
    if luck_counts:
        del aside["luck"]
    if may_be_modified(catalogue, victim, Slot.ROLL):
        return aside
    return aside | _PLAIN | {"weapon": Melee(two_handed=is_two_handed(victim.weapon))}


def unread_conditions(catalogue: Catalogue, victim: Sheet) -> tuple[Condition, ...]:
    """What an explosion may give the victim that cannot change the rest of it, as no later check heeds it."""
    if victim.has_modifiers_worked_out:
        return (Condition.CONCUSSED,)
    changes = {
        Condition.PRONE: (Condition.PRONE, Condition.CROUCHING),
        Condition.DISARMED: (Condition.DISARMED, victim.weapon.name, FISTS.name),
        Condition.CONCUSSED: (),  # its check is the last
    }
    heeded = facts_named(catalogue, victim, Slot.ROLL)
    return tuple(condition for condition, facts in changes.items() if heeded.isdisjoint(facts))
