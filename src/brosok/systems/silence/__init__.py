"""Silence («Тишина»): a d100 game of amnesiac survivors, with detailed gunfights."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, ClassVar

from brosok.engine import Lasts, Order, System, Table, Trait
from brosok.systems.silence import cards, tactics
from brosok.systems.silence.creation import Applications
from brosok.systems.silence.equipment import Helmet, Supply, Vest, Weapon
from brosok.systems.silence.rules import (
    bursts,
    checks,
    danger,
    flashbacks,
    grenades,
    handling,
    inventory,
    loot,
    medicine,
    melee,
    movement,
    shots,
    throwing,
    turn,
)
from brosok.systems.silence.rules.modifiers import Slot
from brosok.systems.silence.rulings import Rulings
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, Scene, World
from brosok.systems.silence.terms import Attribute, Condition, Profession, Race, Skill
from brosok.systems.silence.words import say


class Silence(System[Sheet, Scene, Rulings]):
    id = "silence"
    say = say
    sheet = Sheet
    scene = Scene
    rulings = Rulings
    condition = Condition
    creation = Applications()
    slot = Slot
    facts = (Attribute, Skill, Race, Profession)
    known_only_in: ClassVar[Mapping[str, tuple[Slot, ...]]] = {
        **dict.fromkeys(Attribute, (Slot.ROLL,)),
        **dict.fromkeys(Skill, (Slot.ROLL, Slot.ATTACK)),
    }
    actions_per_turn = turn.ACTIONS_PER_TURN
    skip_a_turn = (Condition.CONCUSSED, Condition.STUNNED)
    shelves: ClassVar[Mapping[str, Any]] = {
        "weapons": Weapon,
        "armour": Vest,
        "helmets": Helmet,
        "medicine": Supply,
        "supplies": Supply,
        "gear": Trait,
        "house_rules": Trait,
        "tables": Table,
        "creatures": Sheet,
    }
    rules = (
        "sheet", "creation", "check", "flashback", "turn", "attack_roll", "shoot", "burst", "shotgun",
        "point_blank", "strike", "throw", "wound", "armour", "grenade", "explosion",
    )  # fmt: skip
    asked_of_newcomers = (
        "profession", "alignment", "strength", "agility", "endurance", "mind", "perception", "luck", "skills",
        "advantages", "flaws", "memories", "appearance", "personality", "inventory",
    )  # fmt: skip
    own_actions = (
        shots.shoot, bursts.burst, melee.strike, melee.manoeuvre, throwing.throw,
        grenades.grenade, grenades.detonate, danger.danger,
        handling.aim, handling.reload, handling.swap, handling.ready, handling.windup,
        movement.move, movement.stand, movement.crouch, movement.lie, movement.cover, movement.extinguish,
        checks.check, loot.loot, flashbacks.recall,
        medicine.use, inventory.hand, inventory.take, inventory.drop, inventory.give, turn.grant,
    )  # fmt: skip

    def open_round(self, ctx: Context, world: World) -> tuple[World, tuple[str, ...]]:
        return world, turn.turn_order(world)

    def open_turn(self, ctx: Context, world: World, character: Sheet) -> World:
        return world.put(turn.opening_effects(ctx, character))

    def after_action(self, ctx: Context, world: World, order: Order) -> World:
        return turn.aim_after(world, order)

    def close_turn(self, ctx: Context, world: World, character: Sheet) -> World:
        return turn.recoil_settled(world)

    def close_fight(self, ctx: Context, world: World) -> World:
        return turn.fires_out(turn.recoil_settled(world))

    def pass_time(self, ctx: Context, world: World, since: int) -> World:
        return turn.pass_time(ctx, world, since)

    def durations(self, rulings: Rulings) -> Mapping[str, Lasts]:
        return turn.DURATIONS

    def tactic(self, world: World, character: Sheet) -> Order | None:
        return tactics.next_order(world, character)

    def answer(self, character: Sheet, options: Sequence[Enum]) -> Enum:
        return tactics.reaction(character, options)

    def ammunition(self, sheet: Sheet) -> int:
        return tactics.rounds_carried(sheet)

    def essence(self, world: World) -> World:
        return tactics.essence(world)

    def derived(self, world: World, sheet: Sheet) -> dict[str, object]:
        return cards.derived(sheet)

    def summary(self, world: World, sheet: Sheet) -> Iterable[object]:
        return cards.summary(world, sheet)

    def card(self, world: World, sheet: Sheet) -> Iterable[tuple[object, object]]:
        return cards.card(world, sheet)

    def surroundings(self, world: World) -> Iterable[object]:
        return [say("field.prologue")] if world.scene.prologue else []


SILENCE = Silence()
