"""Which of the things that a character can do in their turn get a button."""

from collections.abc import Iterator
from typing import NamedTuple

from brosok.bots.messages import shortened
from brosok.bots.words import say
from brosok.campaign.views.offers import Offer, offers, things_to_use
from brosok.engine import Action, AnyWorld, Character, Side, actions_of
from brosok.engine.homebrew.using import use
from brosok.engine.shelves import Aim
from brosok.wording import Language, capitalised, spell

MOST_MOVES = 8
"""A message has room for these, the end of the turn, and one button of its report's."""
_MOST_TARGETS = 7
_SURE_TARGETS = 4
"""So many buttons of the main attack come before those of other abilities, if not all fit."""
_LONGEST_TITLE = 22
"""Before a target's name, which must not be cut off."""


class Move(NamedTuple):
    label: str
    verb: Action
    arguments: dict[str, object]


def turn_moves(world: AnyWorld, name: str, language: Language, most: int = MOST_MOVES) -> list[Move]:
    """The main attack at each enemy, and whatever else homebrew lets them do now."""
    actor, in_hand = world[name], max(0, world.fight.actions_of(name)) if world.fight else 0
    if actor.is_out:
        return []
    usable = [each for each in offers(world, name) if each.is_usable and each.ability.actions <= in_hand]
    kinds = [
        *(_ability(world, actor, each, language) for each in usable if each.ability.main),
        *([_attacks(world, actor, language)] if in_hand else []),
        *(_ability(world, actor, each, language) for each in usable if not each.ability.main),
        *([_uses(world, actor, language)] if in_hand else []),
    ]
    return _fitted([moves for kind in kinds if (moves := list(kind)[:_MOST_TARGETS])], most)


def _fitted(kinds: list[list[Move]], most: int) -> list[Move]:
    """Every kind gets one button before any but the first gets a second."""

    def rank(kind: int, place: int) -> int:
        if kind == 0:
            return 0 if place < _SURE_TARGETS else 2
        return 1 if place == 0 else 2 + place

    places = [(kind, place) for kind, moves in enumerate(kinds) for place in range(len(moves))]
    kept = sorted(places, key=lambda each: rank(*each))[:most]
    return [kinds[kind][place] for kind, place in sorted(kept)]


def _label(title: str, aim: str) -> str:
    return f"{shortened(capitalised(title), _LONGEST_TITLE)}: {aim}"


def _foes(world: AnyWorld, actor: Character) -> list[str]:
    """Of whoever commands the character, in turn order."""
    side, order = world.commander_of(actor.name).side, world.fight.order if world.fight else ()
    foes = (
        x.name for x in world.standing() if x.side not in (side, Side.BYSTANDERS) and x.name != actor.name
    )
    return sorted(foes, key=lambda name: order.index(name) if name in order else len(order))


def _attacks(world: AnyWorld, actor: Character, language: Language) -> Iterator[Move]:
    attack = next((each for each in world.system.actions.values() if each.main_attack), None)
    if attack and (target := attack.target):
        title = world.system.say(f"verb.{attack.id}").say(language)
        for foe in _foes(world, actor):
            yield Move(_label(title, foe), attack, {target.name: (foe,) if target.many else foe})


def _ability(world: AnyWorld, actor: Character, offer: Offer, language: Language) -> Iterator[Move]:
    verb, aim, title = offer.verb, offer.ability.target, offer.verb.entry.name.say(language)
    if aim is None:
        yield Move(capitalised(title), verb, {})
        return
    foes = [name for name in _foes(world, actor) if name in offer.targets]
    friends = [name for name in offer.targets if world[name].side == actor.side]
    friends.sort(key=lambda name: world[name].hp - world[name].max_hp)
    names = foes + friends if aim is Aim.ANY else foes if aim.is_hostile else friends
    if aim.is_several and names[1:]:
        everyone = say("button.all_foes" if aim.is_hostile else "button.all_allies").say(language)
        yield Move(_label(title, everyone), verb, {"target": names[0], "others": tuple(names[1:])})
    yield from (Move(_label(title, name), verb, {"target": name}) for name in names)


def _uses(world: AnyWorld, actor: Character, language: Language) -> Iterator[Move]:
    verb = actions_of(world).get(use.id)
    if verb and (item := next((each for each in verb.parameters if each.among), None)):
        title = world.system.say(f"verb.{verb.id}").say(language)
        for key in things_to_use(world, actor.name):
            thing = world.catalogue.title(key, *world.system.shelves)
            yield Move(_label(title, spell(thing, language)), verb, {item.name: key})
