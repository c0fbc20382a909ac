"""The roles of actions, inferred for a game that declares none."""

from collections.abc import Sequence
from dataclasses import replace

from brosok.engine.actions import Action, Area, Lookup
from brosok.engine.parameters import Kind


def with_roles(actions: Sequence[Action]) -> Sequence[Action]:
    """A game that declares no role at all gets them from the names and the order of its actions."""
    if any(each.main_attack or each.everyday or each.moves or each.area for each in actions):
        return actions
    acted = [each for each in actions if each.has_actor]
    attacks = [a for a in acted if [p.kind for p in a.parameters if p.required] == [Kind.CHARACTER]]
    return [
        replace(
            each,
            main_attack=each in attacks[:1],
            everyday=each.id == "check",
            moves=("x", "y") if {"x", "y"} <= {parameter.name for parameter in each.parameters} else None,
            area=_area(each, actions),
        )
        if each in acted
        else each
        for each in actions
    ]


def _area(action: Action, actions: Sequence[Action]) -> Area | None:
    """A lookup under the same rule that takes a `target`. If it takes a second character, that is the actor."""
    for lookup in actions:
        characters = [each.name for each in lookup.parameters if each.kind is Kind.CHARACTER]
        if isinstance(lookup, Lookup) and lookup.rule == action.rule and characters[:1] == ["target"]:
            return Area(lookup, *characters[1:2])
    return None
