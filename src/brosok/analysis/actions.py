"""The odds of an action, or of several in a row: the figures that people ask for."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from brosok.analysis import marginals
from brosok.analysis.ends import EVENTS, HURTS_FRIEND, HURTS_SELF, End, ends_of
from brosok.analysis.values import Chances
from brosok.analysis.words import say
from brosok.dice import Distribution, fraction_text
from brosok.dice.distribution import Method
from brosok.engine import AnyWorld, Character, actions_of
from brosok.engine.enumeration import Facts, Outcomes, TooManyBranches
from brosok.errors import BrosokError
from brosok.language.plans import Plan, read_plans
from brosok.records.paths import canonical_path, look_up, path_in_words
from brosok.records.plain import frozen


@dataclass(frozen=True)
class Effect:
    """What may become of one character. `damage` is the HP lost; healing makes it negative."""

    name: str
    damage: Distribution
    falls: Fraction
    gains: Mapping[str, Fraction]
    loses: Mapping[str, Fraction]

    @property
    def hurt(self) -> Fraction:
        return self.damage.at_least(1)

    def to_json(self) -> dict[str, Any]:
        return {
            "hurt": fraction_text(self.hurt),
            "falls": fraction_text(self.falls),
            "damage": self.damage.to_json(),
            "gains": _as_text(self.gains),
            "loses": _as_text(self.loses),
        }


@dataclass(init=False, eq=False)
class ActionOdds:
    """What a plan may do to `world`. `of` is the path whose chances are in `value`, if one was asked for.

    `facts` are the names of all that the result can have.
    """

    world: AnyWorld
    plan: Plan
    of: str | None
    method: Method
    facts: frozenset[str]

    def __init__(
        self,
        world: AnyWorld,
        plan: Plan,
        of: str | None,
        method: Method,
        ends: Outcomes[End],
        facts: frozenset[str],
    ) -> None:
        self.world, self.plan, self.of, self.method, self.facts = world, plan, of, method, facts
        self._ends = ends

    @property
    def ends(self) -> Outcomes[End]:
        """Whole worlds, found by `method_of_ends`. Those of a crowd are too many, and so are a sample."""
        return self._whole[1]

    @property
    def method_of_ends(self) -> Method:
        return self._whole[0]

    @cached_property
    def _whole(self) -> tuple[Method, Outcomes[End]]:
        if not marginals.left_open(self._ends):
            return self.method, self._ends
        return ends_of(self.world, self.plan, _fact_in(self.of), 1, open_sheets=False)[:2]

    @property
    def samples(self) -> int | None:
        return self._ends.total if self.method == "estimated" else None

    @property
    def actor(self) -> Character | None:
        return next((self.world[order.actor] for order in self.plan.orders if order.actor), None)

    @property
    def cost(self) -> int:
        """In actions of a turn."""
        actions = actions_of(self.world)
        return sum(actions[order.verb].cost_of(order.arguments) for order in self.plan.orders if order.actor)

    @property
    def concerned(self) -> set[str]:
        """The characters whom the plan names or may affect."""
        arguments = [value for order in self.plan.orders for value in order.arguments.values()]
        named = {each for value in arguments for each in (value if isinstance(value, tuple) else (value,))}
        return {each.name for each in self.world.cast if each.name in named} | self.effects.keys()

    @cached_property
    def events(self) -> dict[str, Fraction]:
        """The chance of at least one `hit`, `critical`, `fumble` or `success`, where the rules report such."""
        told = [event for event, facts in EVENTS.items() if self.facts.intersection(facts)]
        chances = {event: self._chance_of(event) for event in told}
        harm = [each.hurt for each in self.effects.values() if self.world[each.name] is not self.actor]
        if chances.get("hit", 1) < max(harm, default=0):
            del chances["hit"]  # where harm needs no hit, as with a blast, the figure would only mislead
        return chances

    @cached_property
    def effects(self) -> dict[str, Effect]:
        """For each character whose HP or conditions may change, in cast order."""
        effects = map(self._effect_on, self.world.cast)
        return {each.name: each for each in effects if each.gains or each.loses or any(each.damage)}

    @cached_property
    def hurts_self(self) -> Fraction:
        """The chance that an actor loses HP by their own action."""
        return self._chance_of(HURTS_SELF)

    @cached_property
    def hurts_friend(self) -> Fraction:
        """The chance that an action costs HP to anyone else of its actor's side."""
        return self._chance_of(HURTS_FRIEND)

    @cached_property
    def value(self) -> Chances | None:
        if (path := self.of) is None:
            return None
        return self._chances(lambda world, facts: frozen(look_up(path, world, facts)))

    def sheets_of(self, name: str, *fields: str) -> Iterator[tuple[Character, int]]:
        """What may become of these fields of one sheet, with weights."""
        return marginals.sheets_of(name, self._ends, fields)

    def chances_of(self, read: Callable[[AnyWorld], Hashable]) -> Chances:
        """Of anything about the world afterwards. Asked about several victims at once, it may be an estimate."""
        return self._chances(lambda world, _: read(world))

    def chance(self, holds: Callable[[AnyWorld], bool]) -> Fraction:
        """The chance that something is true of the world afterwards, as `chances_of` finds it."""
        return self.chances_of(lambda world: bool(holds(world))).get(True, Fraction())

    def to_json(self) -> dict[str, Any]:
        return {
            "command": self.plan.text,
            "cost": self.cost,
            "method": self.method,
            **({"samples": self.samples} if self.samples else {}),
            **({"of": self.of, **self.value.to_json()} if self.value else {}),
            "chances": _as_text(
                {**self.events, "hurts_self": self.hurts_self, "hurts_friend": self.hurts_friend}
            ),
            "effects": {name: effect.to_json() for name, effect in self.effects.items()},
        }

    def _chance_of(self, event: str) -> Fraction:
        return marginals.chance_of(event, self._ends)

    def _chances(self, read: Callable[[AnyWorld, Facts], Hashable]) -> Chances:
        try:
            return Chances(marginals.weights_of(read, self._ends), self.method)
        except TooManyBranches:
            return Chances(marginals.weights_of(read, self.ends), self.method_of_ends)

    def _effect_on(self, before: Character) -> Effect:
        damage, gains, loses, falls, whole = Counter[int](), Counter[str](), Counter[str](), 0, 0
        for after, weight in self.sheets_of(before.name, "hp"):
            damage[before.hp - after.hp] += weight
        for after, weight in self.sheets_of(before.name, "conditions", "homebrew"):
            whole += weight
            if after.conditions is before.conditions:
                continue
            for condition in after.conditions | before.conditions:
                if condition not in before.conditions:
                    gains[condition] += weight
                elif condition not in after.conditions:
                    loses[condition] += weight
            falls += weight * (after.is_out and not before.is_out)
        return Effect(
            before.name,
            Distribution(damage, self.method),
            Fraction(falls, whole),
            {condition: Fraction(weight, whole) for condition, weight in gains.most_common()},
            {condition: Fraction(weight, whole) for condition, weight in loses.most_common()},
        )


def action_odds(world: AnyWorld, plan: Plan | str, of: str | None = None, *, share: float = 1) -> ActionOdds:
    """The odds of a command, or of several with `;` between them. `of` is a path such as `result.hit`.

    A later command that has become impossible, as when the target has already fallen, is left undone. One that
    is refused however the dice fall raises its refusal. `share` scales the work allowed.
    """
    if isinstance(plan, str):
        plan, *others = read_plans(plan, world)
        if others:
            raise BrosokError(say("odds.one_plan"))
    path = None if of is None else canonical_path(of, world)
    if path is not None:
        look_up(path, world, {})  # a bad path is refused before the work and not after it
    fact = _fact_in(path)
    odds = ActionOdds(world, plan, path, *ends_of(world, plan, fact, share))
    if path == "result" or (fact is not None and fact not in odds.facts):
        known = tuple(path_in_words(f"result.{name}", world) for name in sorted(odds.facts))
        raise BrosokError(say("odds.no_such_fact", path=path_in_words(path or "", world), known=known or "—"))
    return odds


def _fact_in(path: str | None) -> str | None:
    return path.split(".")[1] if path and path.startswith("result.") else None


def _as_text(chances: Mapping[str, Fraction]) -> dict[str, str]:
    return {str(name): fraction_text(chance) for name, chance in chances.items()}
