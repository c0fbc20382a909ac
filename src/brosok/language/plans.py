"""What odds are asked of: `3d6 | d20`, or `aim; shoot Raider | burst Raider 5`."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from brosok.dice.expression import read as read_notation
from brosok.engine import Action, AnyWorld, Lookup, Order, Verb, actions_of
from brosok.engine.formulas import formula_of
from brosok.errors import BrosokError
from brosok.language.abilities import starts_with_an_ability
from brosok.language.commands import (
    leading_verb,
    opening,
    read_arguments,
    read_command,
    take_actor,
    with_actor,
)
from brosok.language.matching import Fit
from brosok.language.phrases import Phrase
from brosok.language.scope import ROLL, Command, Scope, Verbs, verbs_of
from brosok.language.several import take_actors
from brosok.language.tokens import QUOTED, any_of, as_one_word, outside_quotes, split_at, without_comment
from brosok.language.values import characters_in
from brosok.language.words import say
from brosok.wording import Language

MOST_PLANS = 6
MOST_STEPS = 8
TABLE = "table"

_ACTOR_FIRST = re.compile(rf"(?:{QUOTED}|[^:=;|,]+):(?!\s*\d)")
_LOOKS_LIKE_DICE = re.compile(r"[\s(+−-]*(?:[0-9]|[dкд][0-9%(])", re.IGNORECASE)


@dataclass(frozen=True)
class Plan:
    """One option: commands carried out one after another. `text` is how they were typed."""

    text: str
    orders: tuple[Order, ...]
    table_actions: tuple[Action, ...] = ()
    """Those of its verbs that are the table's and not the game's."""

    def table_action(self, order: Order) -> Action | None:
        return next((each for each in self.table_actions if each.id == order.verb), None)


class OddsSubject(Phrase):
    """One option or several: all of them dice, or all of them plans. Or else one roll on a random `table`."""

    dice: tuple[str, ...] = ()
    plans: tuple[Plan, ...] = ()
    actor: str | None = None
    """Whoever is named before the dice."""
    table: str = ""
    """What follows the verb `table`."""

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self:
        actor, notation = _notation_in(text, Scope(scope.world, scope.verbs))
        if notation:
            return cls(dice=tuple(alternatives(notation)), actor=actor)
        if (
            (start := leading_verb(text, scope.verbs, Fit.INFLECTED))
            and start.verb.id == TABLE
            and start.rest
        ):
            return cls(table=start.rest)
        return cls(plans=tuple(_plans(text, scope)))

    def written(self, scope: Scope, language: Language) -> str:
        if self.table:
            return f"{scope.verbs[scope.verb(TABLE)](f'verb.{TABLE}').say(language)} {self.table}"
        whose = f"{as_one_word(self.actor)}: " if self.actor else ""
        return whose + " | ".join([*self.dice, *(plan.text for plan in self.plans)])


def read_plans(
    line: str, world: AnyWorld, actor: str | None = None, verbs: Verbs | None = None
) -> list[Plan]:
    """`|` or "or" parts the options, and `;` or "then" the commands of one.

    A command that names nobody belongs to whoever was named last, else to `actor`, else to whoever has the turn.
    """
    return _plans(line, Scope(world, verbs or verbs_of(world), actor=actor))


def _plans(line: str, scope: Scope) -> list[Plan]:
    world, actor = scope.world, scope.actor
    own = [verb for verb in scope.verbs if isinstance(verb, Action) and verb.has_odds]

    def only_actions(verb: Verb) -> AnyWorld:
        if verb not in own and (verb.id not in actions_of(world) or isinstance(verb, Lookup)):
            raise BrosokError(say("odds.not_an_action", verb=scope.verbs[verb](f"verb.{verb.id}")))
        return world

    plans: list[Plan] = []
    for text in alternatives(without_comment(line)[0], world):
        orders, steps = [], _parts(text, ";", "then", world, MOST_STEPS)
        for step in steps:
            command = read_command(step, replace(scope, world_for=only_actions, actor=actor))
            orders += [planned(each, world, actor) for each in _of_those_standing(command, world)]
            actor = orders[-1].actor or actor
        used = tuple(verb for verb in own if any(order.verb == verb.id for order in orders))
        if command.actors and not steps[1:] and not characters_in(command.verb, command.order.arguments):
            what = take_actors(text, scope)[1]  # each is on their own, as in a check
            plans += (Plan(f"{as_one_word(str(order.actor))}: {what}", (order,), used) for order in orders)
        else:
            plans.append(Plan(text, tuple(orders), used))
        if len(plans) > MOST_PLANS or len(orders) > MOST_STEPS:
            most = MOST_PLANS if len(plans) > MOST_PLANS else MOST_STEPS
            raise BrosokError(say("who.too_many_for_odds", most=most))
    return plans


def _of_those_standing(command: Command, world: AnyWorld) -> list[Command]:
    if not command.actors:
        return [command]
    if not (standing := tuple(name for name in command.actors if not world[name].is_out)):
        raise BrosokError(say("command.none_standing", text=command.actors))
    return replace(command, actors=standing).one_by_one()


def planned(command: Command, world: AnyWorld, actor: str | None) -> Order:
    """As a step of a plan, which is `actor`'s if it names nobody. People plan while they wait for their turn."""
    unnamed = command.verb.has_actor and command.order.actor is None
    order = command.order.but(actor=actor) if unnamed and actor else with_actor(command, world)
    return order.but(force=True)


def alternatives(line: str, world: AnyWorld | None = None) -> list[str]:
    """The options of a line, as text. With no world they are dice."""
    return _parts(line, "|", "or", world, MOST_PLANS)


def _notation_in(line: str, scope: Scope) -> tuple[str | None, str | None]:
    """Who is named, and the dice that a line asks about, with or without `roll`. None if it is about actions."""
    if scope.world.system.spelled_out(first := alternatives(line, scope.world)[0]) != first:
        return None, None
    with suppress(BrosokError):
        start = opening(line, scope)
        if start.verb.id != ROLL:
            return None, None
        return start.actor, str(read_arguments(start.verb, start.rest, scope).order.arguments["expression"])
    with suppress(BrosokError):
        read_notation(alternatives(line)[0])
        return None, line
    with suppress(BrosokError):
        actor, rest = take_actor(line, scope)
        if formula_of(alternatives(rest)[0]).has_dice:
            return actor, rest
    return None, line if _LOOKS_LIKE_DICE.match(line) and not _ACTOR_FIRST.match(line) else None


def _parts(line: str, sign: str, word: str, world: AnyWorld | None, most: int) -> list[str]:
    """A word joins commands only where one follows it: "attack A and B" is a single command."""
    pattern = rf"\[[^\]]*\]|({re.escape(sign)})|(,?(?:\s+{any_of(say.spellings(f'joint.{word}'))}(?=\s))+)"
    found = outside_quotes(pattern, line)
    joints = (each for each in found if each[1] or _starts_a_command(line[each.end() :].strip(), world))
    parts = [part for part in split_at(joints, line) if part]
    if len(parts) > most:
        raise BrosokError(say(f"odds.too_many_{word}", most=most))
    return parts or [""]


def _starts_a_command(text: str, world: AnyWorld | None) -> bool:
    if not world or _ACTOR_FIRST.match(text):
        return True
    return starts_with_an_ability(text, verbs := verbs_of(world)) or bool(
        leading_verb(text, verbs, Fit.INFLECTED)
    )
