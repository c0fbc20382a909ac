"""Reading what the odds are asked of: `aim; shoot Raider | burst Raider 5`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from brosok.analysis.words import say
from brosok.dice.expression import read as read_notation
from brosok.engine import AnyWorld, Order
from brosok.engine.actions import Lookup
from brosok.errors import BrosokError
from brosok.language import Verbs, parse, verbs_of, with_actor
from brosok.language.commands import verb_spellings
from brosok.language.matching import Fit, candidates
from brosok.language.tokens import QUOTED, without_comment

MOST_PLANS = 6
MOST_STEPS = 8

_ACTOR_FIRST = re.compile(rf"(?:{QUOTED}|[^:=;|,]+):(?!\s*\d)")
_LOOKS_LIKE_DICE = re.compile(r"[\s(+−-]*(?:[0-9]|[dкд][0-9%(])", re.IGNORECASE)


@dataclass(frozen=True)
class Plan:
    """One option: commands carried out one after another. `text` is how they were typed."""

    text: str
    orders: tuple[Order, ...]


def read_plans(
    line: str, world: AnyWorld, actor: str | None = None, verbs: Verbs | None = None
) -> list[Plan]:
    """`|` or "or" parts the options, and `;` or "then" the commands of one.

    A command that names nobody belongs to whoever was named last, else to `actor`, else to whoever has the turn.
    """
    plans = []
    for text in alternatives(without_comment(line)[0], world):
        orders = []
        for step in _parts(text, ";", "then", world, MOST_STEPS):
            order = _order(step, world, actor, verbs or verbs_of(world))
            actor = order.actor or actor
            orders.append(order)
        plans.append(Plan(text, tuple(orders)))
    return plans


def alternatives(line: str, world: AnyWorld | None = None) -> list[str]:
    """The options of a line, as text. With no world they are dice."""
    return _parts(line, "|", "or", world, MOST_PLANS)


def notation_in(line: str, world: AnyWorld, verbs: Verbs) -> str | None:
    """The dice that a line asks about, with or without `roll`. None if it is about actions."""
    if world.system.spelled_out(first := alternatives(line, world)[0]) != first:
        return None
    with suppress(BrosokError):
        command = parse(line, world, verbs)
        return command.order.arguments["expression"] if command.verb.id == "roll" else None
    with suppress(BrosokError):
        read_notation(alternatives(line)[0])
        return line
    return line if _LOOKS_LIKE_DICE.match(line) and not _ACTOR_FIRST.match(line) else None


def _order(line: str, world: AnyWorld, actor: str | None, verbs: Verbs) -> Order:
    command = parse(line, world, verbs)
    if command.verb not in verbs_of(world) or isinstance(command.verb, Lookup):
        raise BrosokError(say("odds.not_an_action", verb=verbs[command.verb](f"verb.{command.verb.id}")))
    unnamed = command.verb.has_actor and command.order.actor is None
    order = command.order.but(actor=actor) if unnamed and actor else with_actor(command, world)
    return order.but(force=True)  # people plan while they wait for their turn


def _parts(line: str, sign: str, word: str, world: AnyWorld | None, most: int) -> list[str]:
    parts, start = [], 0
    for joint in _joints(line, sign, word, world):
        parts.append(line[start : joint.start()])
        start = joint.end()
    parts = [part.strip() for part in (*parts, line[start:]) if part.strip()]
    if len(parts) > most:
        raise BrosokError(say(f"odds.too_many_{word}", most=most))
    return parts or [""]


def _joints(line: str, sign: str, word: str, world: AnyWorld | None) -> Iterator[re.Match[str]]:
    """A word joins commands only where one follows it: "attack A and B" is a single command."""
    words = "|".join(map(re.escape, say.spellings(f"joint.{word}")))
    pattern = rf"{QUOTED}|\[[^\]]*\]|(?P<sign>{re.escape(sign)})|(?P<word>,?(?:\s+(?:{words})(?=\s))+)"
    for found in re.finditer(pattern, line, re.IGNORECASE):
        if found["sign"] or (found["word"] and _starts_a_command(line[found.end() :].strip(), world)):
            yield found


def _starts_a_command(text: str, world: AnyWorld | None) -> bool:
    if world is None:
        return True
    verbs = verb_spellings(verbs_of(world))
    return bool(text and (_ACTOR_FIRST.match(text) or candidates(text.split()[0], verbs, Fit.INFLECTED)))
