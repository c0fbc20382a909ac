"""People whom a rule brings into the scene: witnesses and reinforcements."""

from itertools import count

from brosok.engine import folded, turns
from brosok.systems.hammer.sheet import HITS, Rank, Sheet
from brosok.systems.hammer.state import Context, World


def extra(name: str, side: str) -> Sheet:
    return Sheet(name=name, side=side, rank=Rank.EXTRA, hp=HITS[Rank.EXTRA], max_hp=HITS[Rank.EXTRA])


def arrived(ctx: Context, world: World, newcomer: Sheet, *, numbered: bool = False) -> World:
    """One of several, or one whose name is taken, gets a number."""
    taken = {folded(each) for each in (*(sheet.name for sheet in world.cast), *world.masks.values())}
    name = newcomer.name
    if numbered or folded(name) in taken:
        names = (f"{name} {n}" for n in count(1 + (folded(name) in taken)))
        name = next(each for each in names if folded(each) not in taken)
    return turns.joined(ctx, world, newcomer.but(name=name))
