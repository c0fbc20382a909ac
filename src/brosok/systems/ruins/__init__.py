"""Steel Ruins («Стальные Руины»): a d20 game with psi crystals."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import Any, ClassVar

from brosok.engine import Lasts, System, Table, Trait
from brosok.systems.ruins import cards, tactics
from brosok.systems.ruins.equipment import Armour, Attribute, Weapon
from brosok.systems.ruins.rules import (
    attack,
    checks,
    conditions,
    control,
    cover,
    crystals,
    fumbles,
    gear,
    homebrew,
    initiative,
    radiation,
)
from brosok.systems.ruins.rules.modifiers import Circumstance, Slot
from brosok.systems.ruins.rulings import Rulings
from brosok.systems.ruins.sheet import Condition, CreatureKind, Sheet
from brosok.systems.ruins.state import Scene, World
from brosok.systems.ruins.words import say


class Ruins(System[Sheet, Scene, Rulings]):
    id = "ruins"
    say = say
    sheet = Sheet
    scene = Scene
    rulings = Rulings
    condition = Condition
    slot = Slot
    facts = (Attribute, CreatureKind, Circumstance)
    known_only_in: ClassVar[Mapping[str, tuple[Slot, ...]]] = {
        Circumstance.DARK: (Slot.ATTACK,),
        **dict.fromkeys(Attribute, (Slot.CHECK, Slot.ATTACK, Slot.DAMAGE)),
    }
    unrolled_slots = (Slot.DEFENCE,)
    skip_a_turn = (Condition.STUNNED,)
    shelves: ClassVar[Mapping[str, Any]] = {
        "weapons": Weapon,
        "armour": Armour,
        "gear": Trait,
        "factions": Trait,
        "mutations": Trait,
        "house_rules": Trait,
        "tables": Table,
        "creatures": Sheet,
    }
    rules = (
        "sheet", "check", "initiative", "defence", "attack", "dodge", "block", "psi_shield", "crystals",
        "fumble", "conditions",
    )  # fmt: skip
    asked_of_newcomers = (
        "kind", "faction", "strength", "dexterity", "intellect", "constitution", "perception", "charisma",
        "weapon", "armour", "crystal", "gear",
    )  # fmt: skip
    own_actions = (
        attack.attack,
        checks.check,
        conditions.aid,
        conditions.stand,
        cover.cover,
        fumbles.repair,
        crystals.crystal,
        gear.equip,
        gear.use,
        gear.hand,
        gear.take,
        gear.give,
    )

    open_round = staticmethod(initiative.open_round)
    join_fight = staticmethod(initiative.roll_initiative)
    open_turn = staticmethod(conditions.open_turn)
    after_action = staticmethod(control.after_action)
    close_turn = staticmethod(control.close_turn)
    close_fight = staticmethod(gear.close_fight)
    commander = staticmethod(control.commander)
    as_known = staticmethod(control.as_known)
    pass_time = staticmethod(radiation.pass_hours)
    tactic = staticmethod(tactics.tactic)
    answer = staticmethod(tactics.answer)
    ammunition = staticmethod(tactics.ammunition)
    essence = staticmethod(tactics.essence)
    derived = staticmethod(cards.derived)
    summary = staticmethod(cards.summary)
    card = staticmethod(cards.card)
    hurt_by_step = staticmethod(homebrew.hurt_by_step)
    named_bonuses = staticmethod(homebrew.named_bonuses)
    check_by_step = staticmethod(homebrew.check_by_step)
    active_things = staticmethod(homebrew.active_things)

    def answering(self, world: World) -> Callable[[Sheet, Sequence[Enum]], Enum]:
        return partial(tactics.answer, world=world)

    def durations(self, rulings: Rulings) -> Mapping[str, Lasts]:
        return conditions.DURATIONS

    def surroundings(self, world: World) -> Iterable[object]:
        return [say("field.dark")] if world.scene.dark else []


RUINS = Ruins()
