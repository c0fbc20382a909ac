"""Silence («Тишина»): a d100 game of amnesiac survivors, with detailed gunfights."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import Any, ClassVar

from brosok.engine import Lasts, Private, System, Table, Trait
from brosok.systems.silence import cards, tactics
from brosok.systems.silence.creation import Applications
from brosok.systems.silence.equipment import Helmet, Supply, Vest, Weapon
from brosok.systems.silence.rules import (
    bursts,
    charges,
    checks,
    danger,
    detonation,
    flashbacks,
    grenades,
    handling,
    homebrew,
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
from brosok.systems.silence.rules.movement import on_the_move
from brosok.systems.silence.rulings import Rulings
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Scene, World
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
        grenades.grenade, charges.plant, detonation.detonate, danger.danger,
        *map(on_the_move, (handling.aim, handling.reload, handling.swap, handling.ready, handling.windup)),
        movement.move, movement.stand, movement.crouch, movement.lie, movement.cover, movement.extinguish,
        checks.check, loot.loot, flashbacks.recall,
        on_the_move(medicine.use), inventory.hand, inventory.take, inventory.drop, inventory.give, turn.grant,
    )  # fmt: skip

    open_round = staticmethod(turn.open_round)
    open_turn = staticmethod(turn.open_turn)
    after_action = staticmethod(turn.after_action)
    close_turn = staticmethod(turn.close_turn)
    close_fight = staticmethod(turn.close_fight)
    pass_time = staticmethod(turn.pass_time)
    tactic = staticmethod(tactics.tactic)
    answer = staticmethod(tactics.answer)
    ammunition = staticmethod(tactics.ammunition)
    essence = staticmethod(tactics.essence)
    as_known = staticmethod(charges.as_known)
    markers = staticmethod(charges.markers)
    derived = staticmethod(cards.derived)
    summary = staticmethod(cards.summary)
    card = staticmethod(cards.card)
    hurt_by_step = staticmethod(homebrew.hurt_by_step)
    named_bonuses = staticmethod(homebrew.named_bonuses)
    check_by_step = staticmethod(homebrew.check_by_step)
    active_things = staticmethod(homebrew.active_things)
    sheet_modifiers = staticmethod(homebrew.sheet_modifiers)

    def answering(self, world: World) -> Callable[[Sheet, Sequence[Enum]], Enum]:
        return partial(tactics.answer, world=world)

    def durations(self, rulings: Rulings) -> Mapping[str, Lasts]:
        return turn.DURATIONS

    def surroundings(self, world: World) -> Iterable[object]:
        scene = world.scene
        if scene.prologue:
            yield say("field.prologue")
        if scene.searches is not None:
            yield Private(say("check.searches_left", n=scene.searches))
        yield from (charges.in_words(world, each) for each in scene.charges)


SILENCE = Silence()
