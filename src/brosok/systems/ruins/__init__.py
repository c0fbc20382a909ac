"""Steel Ruins («Стальные Руины»): a d20 game with psi crystals."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, ClassVar

from brosok.engine import Lasts, Order, System, Table, Trait
from brosok.systems.ruins import cards, tactics
from brosok.systems.ruins.equipment import Armour, Attribute, Weapon
from brosok.systems.ruins.rules import (
    attack,
    checks,
    conditions,
    crystals,
    fumbles,
    gear,
    initiative,
    radiation,
)
from brosok.systems.ruins.rules.modifiers import Circumstance, Slot
from brosok.systems.ruins.rulings import Rulings
from brosok.systems.ruins.sheet import Condition, Kind, Sheet
from brosok.systems.ruins.state import Context, Scene, World
from brosok.systems.ruins.words import say


class Ruins(System[Sheet, Scene, Rulings]):
    id = "ruins"
    say = say
    sheet = Sheet
    scene = Scene
    rulings = Rulings
    condition = Condition
    slot = Slot
    facts = (Attribute, Kind, Circumstance)
    known_only_in: ClassVar[Mapping[str, tuple[Slot, ...]]] = {
        Circumstance.DARK: (Slot.ATTACK,),
        **dict.fromkeys(Attribute, (Slot.CHECK, Slot.ATTACK, Slot.DAMAGE)),
    }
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
        fumbles.repair,
        crystals.crystal,
        gear.give,
    )

    def open_round(self, ctx: Context, world: World) -> tuple[World, tuple[str, ...]]:
        world = initiative.roll_initiative(ctx, world)
        return world, initiative.turn_order(world)

    def join_fight(self, ctx: Context, world: World) -> World:
        return initiative.roll_initiative(ctx, world)

    def open_turn(self, ctx: Context, world: World, character: Sheet) -> World:
        return world.put(conditions.opening_effects(ctx, character))

    def pass_time(self, ctx: Context, world: World, since: int) -> World:
        return radiation.pass_hours(ctx, world, since)

    def durations(self, rulings: Rulings) -> Mapping[str, Lasts]:
        return conditions.DURATIONS

    def tactic(self, world: World, character: Sheet) -> Order | None:
        return tactics.tactic(world, character)

    def answer(self, character: Sheet, options: Sequence[Enum]) -> Enum:
        return tactics.answer(character, options)

    def ammunition(self, sheet: Sheet) -> int:
        return tactics.ammunition(sheet)

    def essence(self, world: World) -> World:
        return tactics.essence(world)

    def derived(self, world: World, sheet: Sheet) -> dict[str, object]:
        return cards.derived(world, sheet)

    def summary(self, world: World, sheet: Sheet) -> Iterable[object]:
        return cards.summary(world, sheet)

    def card(self, world: World, sheet: Sheet) -> Iterable[tuple[object, object]]:
        return cards.card(world, sheet)

    def surroundings(self, world: World) -> Iterable[object]:
        return [say("field.dark")] if world.scene.dark else []


RUINS = Ruins()
