"""Declared orders, as one viewer may know of them."""

from brosok.campaign.model.table import TableState
from brosok.campaign.views.visibility import View
from brosok.engine import AnyWorld, Audience


def seen_orders(world: AnyWorld, table: TableState, view: View) -> dict[str, str]:
    return {
        name: declared.text
        for name, declared in table.orders.items()
        if (view.admits(Audience.OWNER, name) if declared.secret else view.reads(world[name]))
    }


def yet_to_declare(world: AnyWorld, table: TableState, view: View) -> tuple[str, ...]:
    seen = seen_orders(world, table, view)
    to_come = (world[name] for name in still_to_act(world))
    return tuple(
        each.name for each in to_come if view.reads(each) and not each.is_out and each.name not in seen
    )


def still_to_act(world: AnyWorld) -> tuple[str, ...]:
    if (fight := world.fight) is None:
        return tuple(character.name for character in world.cast)
    return (fight.turn, *fight.waiting) if fight.turn else fight.waiting
