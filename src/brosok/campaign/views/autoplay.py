"""Whose turns the table plays by itself, and what those characters know."""

from collections.abc import Sequence
from dataclasses import replace

from brosok.campaign.views.assumptions import sheet_as_known
from brosok.campaign.views.snapshot import Snapshot
from brosok.campaign.views.visibility import View
from brosok.engine import AnyWorld, Side, is_decided


def is_among(seen: Snapshot, name: str, who: Sequence[str]) -> bool:
    """Whether one of `who` gives this character's orders. By default, one outside the party with no player."""
    commander = seen.world.commander_of(name)
    if who:
        return commander.name in who
    return commander.side != Side.PARTY and commander.name not in seen.table.owners


def is_a_foe_on_its_own(seen: Snapshot, name: str) -> bool:
    return seen.table.automation.plays_foes and name in seen.world and is_among(seen, name, ())


def answers_by_itself(seen: Snapshot, name: str) -> bool:
    """A player who is not there to play a turn is still the one to choose a reaction."""
    if name not in seen.world or name in seen.table.owners:
        return False
    if name in seen.world.hidden:  # to wait for the answer would give them away
        return True
    who = seen.table.autoplaying
    is_named = who is not None and (name in who or seen.world[name].side != Side.PARTY)
    return is_named or (seen.table.automation.plays_foes and seen.world[name].side != Side.PARTY)


def has_a_turn(seen: Snapshot, who: Sequence[str] = ()) -> bool:
    """Whether the fight goes on, and the turn is that of one of `who`, or empty and about to be."""
    fight = seen.world.fight
    if fight is None or is_decided(seen.world):
        return False
    name = fight.turn or next(iter(fight.waiting), None)
    return name is not None and is_among(seen, name, who)


def is_over(before: AnyWorld, now: AnyWorld) -> bool:
    """Whether the fight is decided, or has come to look so. To play on would tell of those who are hidden."""
    return is_decided(now) or (is_decided(now.without_hidden()) and not is_decided(before.without_hidden()))


def awaited(seen: Snapshot, who: Sequence[str] = ()) -> list[str]:
    """Those whose answers `auto` would have to wait for."""
    playing = replace(seen, table=seen.table.but(autoplaying=tuple(who)))
    return [name for name in seen.table.pauses if not answers_by_itself(playing, name)]


def can_play(seen: Snapshot, who: Sequence[str] = ()) -> bool:
    """Whether `auto` has a turn to play now, or a question to answer."""
    return not awaited(seen, who) and (bool(seen.table.pauses) or has_a_turn(seen, who))


def known_to_character(world: AnyWorld, name: str) -> AnyWorld:
    """They know their own side, and of the others what an onlooker does.

    Only the hidden reckon with hidden friends. What anyone else did about them would give them away.
    """
    side, onlooker = world.commander_of(name).side, View()
    friends = [x for x in world.hidden if x == name or world[x].side == side] if name in world.hidden else ()
    world = world.without_hidden(keep=friends)
    cast = (x if x.side == side or x.name == name else sheet_as_known(world, x, onlooker) for x in world.cast)
    return world.but(cast=tuple(cast), scene=onlooker.masked(world.scene))
