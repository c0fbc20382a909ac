"""`object`: a door, a crate or a charge in the scene."""

from typing import Annotated

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.verbs.cast import add
from brosok.engine import AnyWorld, Numeral, Range, Side
from brosok.engine.world import LARGEST_CAST
from brosok.language import Name
from brosok.language.edits import Edit, Edits


@table_action()
def object_(
    ctx: TablePlay,
    world: AnyWorld,
    who: Name,
    change: Edits | None = None,
    *,
    count: Annotated[int, Range(1, LARGEST_CAST), Numeral.TIMES] = 1,
    hidden: bool = False,
) -> AnyWorld:
    """As `add` does it, on the side of the objects."""
    edits = Edits(edits=(Edit(path="side", value=Side.OBJECTS.value), *(change.edits if change else ())))
    after: AnyWorld = add.call(
        world, {"who": who, "change": edits, "count": count, "hidden": hidden}, ctx, world
    )
    return after
