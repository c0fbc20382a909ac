"""The world as a player imagines it. Odds give secrets away, so theirs are worked out on this one.

It is built from what the viewer may see and from nothing else, so no figure or refusal can depend on a secret.
"""

from brosok.campaign.views.visibility import View, Wounds, wounds_of
from brosok.engine import AnyWorld, Character, Conditions

_SHARE_OF_HP = {Wounds.UNHURT: 1, Wounds.WOUNDED: 0.75, Wounds.BADLY_WOUNDED: 0.25}


def imagined(world: AnyWorld, view: View) -> AnyWorld:
    if view.is_master:
        return world
    cast = tuple(view.sheet(world, x) if view.reads(x) else _ordinary(world, x, view) for x in world.cast)
    fight = world.fight and world.fight.but(initiative=world.fight.ranks)
    return world.system.as_known(world.but(cast=cast, scene=view.masked(world.scene), fight=fight), world)


def _ordinary(world: AnyWorld, character: Character, view: View) -> Character:
    """The game's default sheet in the place of a closed one, with the wounds and conditions that show."""
    blank: Character = world.system.sheet(name=character.name).completed(frozenset({"name"}))
    share = _SHARE_OF_HP.get(wounds_of(character))
    return blank.but(
        side=character.side,
        at=character.at,
        hp=0 if share is None else max(1, int(blank.max_hp * share)),
        conditions=Conditions(dict.fromkeys(view.sheet(world, character).conditions, 0)),
    )
