"""Dodging, blocking and the psi shield: one reaction a round, and only to a hit."""

from brosok.dice import Dice
from brosok.engine import Throw
from brosok.errors import BrosokError
from brosok.systems.ruins.equipment import Attribute, crystal_bonus
from brosok.systems.ruins.rules.checks import reaches, verdict
from brosok.systems.ruins.rules.modifiers import Slot, modifiers
from brosok.systems.ruins.sheet import Reaction, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say
from brosok.wording import Message

D6, D10, D12 = Dice.parse("d6"), Dice.parse("d10"), Dice.parse("d12")
REACTIONS = (Reaction.NONE, Reaction.DODGE, Reaction.BLOCK, Reaction.SHIELD)


def obstacle(world: World, sheet: Sheet, reaction: Reaction) -> Message | None:
    """Why this character cannot react so, if they cannot."""
    if reaction is Reaction.NONE:
        return None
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


def check_reaction(world: World, target: Sheet, stated: Reaction | None) -> None:
    """A reaction named in the command must be possible. An impossible standing order just lapses."""
    if stated and (why_not := obstacle(world, target, stated)):
        raise BrosokError(why_not)


def reaction_to_hit(ctx: Context, world: World, target: Sheet, stated: Reaction | None) -> Reaction:
    wish = stated or target.reaction
    if wish is not Reaction.ASK:
        return Reaction.NONE if obstacle(world, target, wish) else wish
    options = [reaction for reaction in REACTIONS if not obstacle(world, target, reaction)]
    return ctx.choose(target, say("attack.ask", name=target.name), options) if options[1:] else options[0]


def having_reacted(world: World, target: Sheet, reaction: Reaction) -> World:
    if world.fight is None or reaction is Reaction.NONE:
        return world
    return world.but(fight=world.fight.but(reacted=(*world.fight.reacted, target.name)))


def dodges(ctx: Context, sheet: Sheet) -> bool:
    difficulty = ctx.rulings.dodge_difficulty
    bonuses = (*sheet.bonus(Attribute.DEXTERITY), *modifiers(ctx.rulings, ctx.catalogue, sheet, Slot.DODGE))
    throw = Throw(say("dodge.label"), D10, bonuses, sheet, say("check.against", difficulty=difficulty))
    return ctx.test(throw, lambda total: reaches(ctx.rulings, total, difficulty), verdict=verdict)


def blocked(ctx: Context, sheet: Sheet) -> int:
    bonuses = (*sheet.bonus(Attribute.STRENGTH), *modifiers(ctx.rulings, ctx.catalogue, sheet, Slot.BLOCK))
    return max(0, ctx.roll(Throw(say("block.label"), D6, bonuses, sheet)))


def shielded(ctx: Context, sheet: Sheet) -> tuple[Sheet, int]:
    """The Promethean, one charge poorer, and the damage that the shield absorbs."""
    bonuses = (
        *sheet.bonus(Attribute.INTELLECT),
        *crystal_bonus(sheet.crystal),
        *modifiers(ctx.rulings, ctx.catalogue, sheet, Slot.PSI_SHIELD),
    )
    absorbed = max(0, ctx.roll(Throw(say("psi_shield.label"), D12, bonuses, sheet)))
    ctx.note(say("psi_shield.charges_left", left=sheet.charges - 1), label=sheet.name, about=sheet)
    return sheet.but(charges=sheet.charges - 1), absorbed
