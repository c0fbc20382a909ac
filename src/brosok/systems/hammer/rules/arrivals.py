"""People whom a rule brings into the scene: witnesses and reinforcements."""

from functools import partial
from itertools import count

from brosok.engine import Side, folded, turns
from brosok.systems.hammer.rules.case import everywhere, having_met
from brosok.systems.hammer.rules.gear import FISTS
from brosok.systems.hammer.sheet import HITS, Rank, Sheet, Witness
from brosok.systems.hammer.state import Context, World


def extra(name: str, side: str) -> Sheet:
    return Sheet(name=name, side=side, rank=Rank.EXTRA, hp=HITS[Rank.EXTRA], max_hp=HITS[Rank.EXTRA])


def stepped_in(ctx: Context, world: World, witness: Witness) -> World:
    """A witness comes as an unarmed bystander, and no other place waits for them any longer."""
    fists = ctx.catalogue.shelf("weapons")[FISTS].value
    person = extra(witness.name, Side.BYSTANDERS)
    person = person.but(attitude=witness.attitude, clues=witness.clues, weapon=fists)
    return arrived(ctx, everywhere(ctx, world, partial(having_met, name=witness.name)), person)


def arrived(ctx: Context, world: World, newcomer: Sheet, *, numbered: bool = False) -> World:
    """One of several, or one whose name is taken, gets a number."""
    taken = {folded(each) for each in (*(sheet.name for sheet in world.cast), *world.masks.values())}
    name = newcomer.name
    if numbered or folded(name) in taken:
        names = (f"{name} {n}" for n in count(1 + (folded(name) in taken)))
        name = next(each for each in names if folded(each) not in taken)
    return turns.joined(ctx, world, newcomer.but(name=name))
