"""Dodging, blocking and the psi shield: one reaction a round, and only to a hit."""

from collections.abc import Callable
from functools import partial

from brosok.engine import D6, D10, D12, Catalogue, Throw, intended_reaction, verdict
from brosok.systems.ruins.equipment import Attribute, crystal_bonus
from brosok.systems.ruins.rules.checks import reaches
from brosok.systems.ruins.rules.modifiers import Slot, bonuses_to
from brosok.systems.ruins.rulings import Rulings
from brosok.systems.ruins.sheet import Reaction, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say
from brosok.wording import Message

REACTIONS = (Reaction.NONE, Reaction.DODGE, Reaction.BLOCK, Reaction.SHIELD)


def obstacle(world: World, sheet: Sheet, reaction: Reaction) -> Message | None:
    """Why this character cannot react so, if they cannot."""
    if reaction is Reaction.NONE:
        return None
    if sheet.is_object:
        return say("sheet.is_an_object", name=sheet.name)
    if world.fight and sheet.name in world.fight.reacted:
        return say("attack.already_reacted", name=sheet.name)
    if reaction is Reaction.BLOCK and not ("shield" in sheet.gear or sheet.weapon.large):
        return say("block.nothing_to_block_with", name=sheet.name)
    if reaction is Reaction.SHIELD:
        if sheet.faction != "promethean":
            return say("psi_shield.not_promethean", name=sheet.name)
        if sheet.crystal is None or sheet.charges == 0:
            return say("psi_shield.no_charge", name=sheet.name)
    return None


def intended(world: World, target: Sheet, stated: Reaction | None) -> Reaction:
    if stated is None and target.reaction is Reaction.NONE:  # as in nearly every attack of a forecast
        return target.reaction
    return intended_reaction(stated, [target.reaction], partial(obstacle, world, target)) or Reaction.NONE


def decided(ctx: Context, world: World, attacker: Sheet, target: Sheet, wish: Reaction) -> Reaction:
    if wish is not Reaction.ASK:
        return wish
    options = [reaction for reaction in REACTIONS if not obstacle(world, target, reaction)]
    question = say("attack.question", attacker=attacker.name, name=target.name)
    return ctx.choose(target, question, options) if options[1:] else options[0]


def having_reacted(world: World, target: Sheet, reaction: Reaction) -> World:
    if world.fight is None or reaction is Reaction.NONE:
        return world
    return world.but(fight=world.fight.but(reacted=(*world.fight.reacted, target.name)))


def dodge(rulings: Rulings, catalogue: Catalogue, sheet: Sheet) -> tuple[Throw, Callable[[int], bool]]:
    """The roll of a dodge, and which totals succeed."""
    difficulty = rulings.dodge_difficulty
    bonuses = bonuses_to(rulings, catalogue, sheet, Slot.DODGE, Attribute.DEXTERITY)
    throw = Throw(say("dodge.label"), D10, bonuses, sheet, say("check.against", difficulty=difficulty))
    return throw, lambda total: reaches(rulings, total, difficulty)


def dodges(ctx: Context, sheet: Sheet) -> bool:
    return ctx.test(*dodge(ctx.rulings, ctx.catalogue, sheet), verdict=verdict)


def blocked(ctx: Context, sheet: Sheet) -> int:
    bonuses = bonuses_to(ctx.rulings, ctx.catalogue, sheet, Slot.BLOCK, Attribute.STRENGTH)
    return max(0, ctx.roll(Throw(say("block.label"), D6, bonuses, sheet)))


def shielded(ctx: Context, sheet: Sheet) -> tuple[Sheet, int]:
    """The Promethean, one charge poorer, and the damage that the shield absorbs."""
    crystal = crystal_bonus(sheet.crystal)
    bonuses = bonuses_to(ctx.rulings, ctx.catalogue, sheet, Slot.PSI_SHIELD, Attribute.INTELLECT, *crystal)
    absorbed = max(0, ctx.roll(Throw(say("psi_shield.label"), D12, bonuses, sheet)))
    ctx.note(say("psi_shield.charges_left", left=sheet.charges - 1), label=sheet.name, about=sheet)
    return sheet.but(charges=sheet.charges - 1), absorbed
