"""Red Hammer («Красный Молот»): a percentile game of Soviet secret operatives."""

from collections.abc import Mapping
from typing import Any, ClassVar

from brosok.engine import Lasts, System, Table, Trait
from brosok.systems.hammer import cards, editor, knowledge, tactics
from brosok.systems.hammer.equipment import Armour, Effect, Gear, Weapon
from brosok.systems.hammer.rules import (
    agents,
    ammunition,
    attack,
    board,
    case,
    checks,
    gear,
    homebrew,
    infiltration,
    initiative,
    investigation,
    preparation,
    psionics,
    requests,
    revision,
    splitting,
    wounds,
)
from brosok.systems.hammer.rules.modifiers import Circumstance, Slot
from brosok.systems.hammer.rules.wishes import RequestKind, Wish
from brosok.systems.hammer.rulings import Rulings
from brosok.systems.hammer.sheet import Condition, Psi, Rank, Sheet
from brosok.systems.hammer.state import Context, Scene, World
from brosok.systems.hammer.words import say


class Hammer(System[Sheet, Scene, Rulings]):
    id = "hammer"
    say = say
    sheet = Sheet
    scene = Scene
    rulings = Rulings
    condition = Condition
    slot = Slot
    facts = (Circumstance, Rank, Psi, Effect, RequestKind)
    known_only_in: ClassVar[Mapping[str, tuple[Slot, ...]]] = {
        Circumstance.TARGET_IN_COVER: (Slot.ACCURACY,),
        Circumstance.TARGET_ARMOURED: (Slot.WOUND,),
        **dict.fromkeys((*Psi, *Effect), (Slot.PSI,)),
        **dict.fromkeys(RequestKind, (Slot.REQUEST,)),
    }
    unrolled_slots = tuple(Slot)
    skip_a_turn = (Condition.HESITATING,)
    secret_conditions = (
        Condition.SHIELDED,
        Condition.HEADACHE,
        Condition.HALLUCINATING,
        Condition.DISTRACTED,
    )
    shelves: ClassVar[Mapping[str, Any]] = {
        "skills": Trait,
        "properties": Trait,
        "weapons": Weapon,
        "armour": Armour,
        "gear": Gear,
        "authorities": Trait,
        "house_rules": Trait,
        "tables": Table,
        "creatures": Sheet,
        "wishes": Wish,
    }
    rules = (
        "sheet", "check", "streak", "request", "investigate", "question", "infiltrate", "recruit", "surprise",
        "initiative", "attack", "ammunition", "wounds", "psionics",
    )  # fmt: skip
    asked_of_newcomers = ("rank", "psi", "skills", "weapon", "armour", "extra_ammo", "gear")
    own_actions = (
        attack.attack,
        ammunition.reload,
        attack.cover,
        gear.equip,
        wounds.aid,
        checks.check,
        checks.contest,
        investigation.investigate,
        investigation.question,
        infiltration.infiltrate,
        infiltration.listen,
        agents.recruit,
        agents.test_loyalty,
        requests.request,
        psionics.psi,
        initiative.fight,
        gear.give,
        preparation.lead,
        preparation.clue,
        preparation.person,
        preparation.testimony,
        revision.revise_lead,
        revision.revise_clue,
        revision.revise_person,
        revision.revise_briefing,
        psionics.population,
        board.board,
        preparation.leads,
        requests.requests,
        agents.agents,
        gear.load,
    )

    open_round = staticmethod(initiative.open_round)
    close_fight = staticmethod(psionics.close_fight)
    leaving = staticmethod(splitting.leaving)
    arriving = staticmethod(splitting.arriving)
    surprise = staticmethod(initiative.surprise)
    orders_anew = staticmethod(initiative.orders_anew)
    after_action = staticmethod(psionics.after_the_other_task)
    spelled_out = staticmethod(checks.spelled_out)
    tactic = staticmethod(tactics.tactic)
    ammunition = staticmethod(tactics.ammunition)
    essence = staticmethod(tactics.essence)
    as_known = staticmethod(knowledge.as_known)
    derived = staticmethod(cards.derived)
    summary = staticmethod(cards.summary)
    card = staticmethod(cards.card)
    hurt_by_step = staticmethod(homebrew.hurt_by_step)
    named_bonuses = staticmethod(homebrew.named_bonuses)
    check_by_step = staticmethod(homebrew.check_by_step)
    active_things = staticmethod(homebrew.active_things)
    having_spent = staticmethod(homebrew.having_spent)
    surroundings = staticmethod(cards.surroundings)
    outline = staticmethod(editor.outline)
    unheard_of = staticmethod(case.unheard_of)

    def pass_time(self, ctx: Context, world: World, since: int) -> World:
        world = world.put(*[wounds.after_waiting(ctx, sheet, world.clock - since) for sheet in world.cast])
        return requests.deliver(ctx, world)

    def durations(self, rulings: Rulings) -> Mapping[str, Lasts]:
        return initiative.DURATIONS


HAMMER = Hammer()
