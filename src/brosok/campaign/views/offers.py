"""What a character could do with homebrew now, for doors that offer it before it is asked for.

Give these a viewer's known world, so that no offer depends on a secret.
"""

from typing import NamedTuple

from brosok.engine import AnyWorld, Character
from brosok.engine.homebrew.abilities import PREFIX, AbilityAction, ability_actions, obstacle
from brosok.engine.homebrew.interpreter import options_of
from brosok.engine.homebrew.sources import abilities_of
from brosok.engine.homebrew.using import things_borne, usable_things
from brosok.engine.shelves import Ability


class Offer(NamedTuple):
    verb: AbilityAction
    is_usable: bool
    """With its usual options, whoever's turn it is."""
    targets: tuple[str, ...]
    """Those whom it can be aimed at, in cast order."""

    @property
    def ability(self) -> Ability:
        ability: Ability = self.verb.entry.value
        return ability


def offers(world: AnyWorld, name: str) -> list[Offer]:
    """One for each ability that the character has."""
    verbs, actor = ability_actions(world), world[name]
    return [_offer(world, actor, verbs[PREFIX + key]) for key in abilities_of(world, actor)]


def _offer(world: AnyWorld, actor: Character, verb: AbilityAction) -> Offer:
    entry, usual = verb.entry, options_of(verb.entry.value, {})
    if verb.target is None:
        return Offer(verb, obstacle(entry, world, actor, (), usual) is None, ())
    targets = tuple(each.name for each in world.cast if obstacle(entry, world, actor, (each,), usual) is None)
    return Offer(verb, bool(targets), targets)


def things_to_use(world: AnyWorld, name: str) -> list[str]:
    """The ids of what the character carries that has `on_use`."""
    usable = usable_things(world)
    return list(dict.fromkeys(key for key in things_borne(world, world[name]) if key in usable))
