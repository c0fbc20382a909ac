"""Which actions a character could take now, and with which of their things.

The rules themselves are asked. Every refusal comes before the first roll, so an order is run only as far as that.
Give these a viewer's known world, so that no answer depends on a secret.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice, product
from typing import Any, NoReturn

from brosok.engine import (
    Action,
    AnyWorld,
    Carried,
    Context,
    FrozenMap,
    Kind,
    Order,
    Parameter,
    actions_of,
    perform,
)
from brosok.engine.character import ASIDE, Character
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.errors import BrosokError
from brosok.files.worlds import blank_sheet

_MOST_TRIALS = 32
"""Of one action, or of one thing in it."""
_SOME_METRES = 5.0
"""Stands for a distance that only the speaker knows."""


class _Begun(Exception):
    """The rule has got past its refusals."""


class _UpToTheFirstRoll(Context[Any]):
    keeps_facts = False

    def test(self, *_: object, **__: object) -> NoReturn:
        raise _Begun

    choose = test


def _tried(world: AnyWorld, order: Order) -> AnyWorld | None:
    """None if it is refused, whoever's turn it is. One that takes a roll leaves the world as it was."""
    with suppress(BrosokError):
        try:
            return perform(_UpToTheFirstRoll(world.rulings, world.catalogue), world, order.but(force=True))
        except _Begun:
            return world
    return None


class Fitting:
    """What one character could do. Abilities are left to `offers`."""

    def __init__(self, world: AnyWorld, name: str) -> None:
        self._world, self._actor = world, world[name]

    @cached_property
    def actions(self) -> frozenset[str]:
        """The ids of those that the rules would take with some arguments."""
        return frozenset(verb.id for verb in self._own if self._allows(verb) or self._with_another(verb))

    @cached_property
    def particular(self) -> frozenset[str]:
        """Those of them that a blank sheet could not take in this place: a burst, a reload, getting up."""
        world, actor = self._world, self._actor
        blank = Fitting(
            world.put(blank_sheet(world, actor.name).but(side=actor.side, at=actor.at)), actor.name
        )
        return frozenset(x.id for x in self._own if x.id in self.actions and not blank._allows(x))

    @cached_property
    def once_drawn(self) -> dict[str, Order]:
        """For an action with an area whose grenade is still packed, the order that gets it out."""
        lacking = [verb for verb in self._own if verb.area and verb.id not in self.actions]
        found: dict[str, Order] = {}
        for order, world in self._drawings() if lacking else ():
            then = Fitting(world, self._actor.name)
            if verb := next(filter(then._allows, lacking), None):
                found.setdefault(verb.id, order)
        return found

    def things(self, verb: Action, parameter: Parameter, target: str | None = None) -> dict[str, bool]:
        """What is carried for this parameter, each with whether the rules would take it now."""
        aimed = {verb.target.name: target} if verb.target and target else {}
        things = self._carried(parameter, self._world[target] if target else None)
        return {thing: self._allows(verb, {**aimed, parameter.name: thing}) for thing in things}

    def patient(self, verb: Action) -> str | None:
        """For an action that heals, the most hurt friend whom the rules would take."""
        if not (verb.heals and verb.target):
            return None
        friends = (x for x in self._world.cast if x.side == self._actor.side and not x.is_object)
        by_need = sorted(friends, key=lambda each: (not each.is_out, each.hp / max(1, each.max_hp)))
        return next((x.name for x in by_need if self._allows(verb, {verb.target.name: x.name})), None)

    def needs_another_weapon(self, verb: Action) -> bool:
        """Whether the main attack cannot be made with what is in hand, as after a thrown grenade."""
        return verb.main_attack and not self._allows(verb)

    def _with_another(self, verb: Action) -> bool:
        """Whether it would be taken with another patient or weapon than the usual."""
        weapons = [x for x in verb.parameters if x.shape.mark(Carried)] if verb.main_attack else []
        return bool(self.patient(verb)) or any(any(self.things(verb, x).values()) for x in weapons)

    @cached_property
    def _own(self) -> list[Action]:
        actions = actions_of(self._world).values()
        return [verb for verb in actions if verb.has_actor and not isinstance(verb, AbilityAction)]

    def _allows(self, verb: Action, stated: Mapping[str, object] = FrozenMap()) -> bool:
        open_ = [each for each in verb.parameters if each.name not in stated]
        flags = [{}, *({each.name: True} for each in open_ if each.kind is Kind.FLAG)]
        for flag, *values in islice(product(flags, *map(self._samples, open_)), _MOST_TRIALS):
            given = {each.name: x for each, x in zip(open_, values, strict=True) if x is not None} | flag
            if _tried(self._world, Order.of(verb.id, self._actor.name, **given, **stated)):
                return True
        return False

    def _samples(self, parameter: Parameter) -> Sequence[Any]:
        """Values to try, of which None leaves it out."""
        blank = [] if parameter.required else [None]
        if parameter.many or not (
            parameter.required or parameter.positional or parameter.kind is Kind.METRES
        ):
            return [None]
        if parameter.kind is Kind.CHARACTER:
            return [*blank, *self._targets]
        if parameter.kind in (Kind.METRES, Kind.NUMBER):
            return [*blank, _SOME_METRES if parameter.kind is Kind.METRES else max(1, parameter.range.low)]
        if parameter.shape.mark(Carried):
            return [*blank, *self._carried(parameter, None)]
        named = parameter.among.choices(self._world) if parameter.among else ()
        return [*blank, *parameter.members, *islice(named, _MOST_TRIALS)]

    @cached_property
    def _targets(self) -> list[str]:
        """The nearest of each sort: a foe, a friend, a bystander, a fallen one."""
        actor, sorts = self._actor, dict[object, str]()
        others = (each for each in self._world.cast if each is not actor)
        for each in sorted(others, key=lambda x: (x.is_out, actor.distance_to(x) or 0)):
            sorts.setdefault((each.is_out, each.side == actor.side, each.side in ASIDE), each.name)
        return [*sorts.values()]

    def _carried(self, parameter: Parameter, target: Character | None) -> list[str]:
        carried, among = parameter.shape.mark(Carried), parameter.among
        if carried is None or (holder := target if carried.the_targets else self._actor) is None:
            return []
        things = [*dict.fromkeys(carried.things(self._world, holder))]
        if among is None or among.or_any_text:
            return things
        choices = among.choices(self._world)
        return [thing for thing in things if thing in choices]

    def _drawings(self) -> Iterator[tuple[Order, AnyWorld]]:
        """Each order that names one thing and nothing else, with what it leaves, if that is any change."""
        for verb in self._own:
            match [each for each in verb.parameters if each.positional]:
                case [parameter]:
                    for thing in self._carried(parameter, None):
                        order = Order.of(verb.id, self._actor.name, **{parameter.name: thing})
                        after = _tried(self._world, order)
                        if after and after[self._actor.name] != self._actor:
                            yield order, after
