"""What some steps have done, in the few words of a headline."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from brosok.engine.catalogue import Entry
from brosok.engine.character import Character
from brosok.engine.context import Context
from brosok.engine.homebrew.changes import condition_as_seen
from brosok.engine.homebrew.run import NO_HARM, Frame, Harm, Run
from brosok.engine.notes import Audience, Private
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.wording import Joined


def ability_headline(ctx: Context[Any], entry: Entry, frame: Frame, before: AnyWorld, run: Run) -> None:
    if not ctx.keeps_notes:
        return
    actor, targets = frame.actor, frame.targets
    who = Joined((actor or "", Joined(targets, ", ") if targets != (actor,) else ""), " → ")
    unnamed = None if targets[1:] else targets[0] if targets else actor
    outcome = outcome_in_words(before, run.world, unnamed, run.harm)
    nothing = say("effect.no_damage") if entry.value.main and not outcome.parts else ""
    told = Joined((who, Joined((entry.name, outcome, nothing), ", ")), ": ")
    ctx.headline(say("effect.line", text=Joined((told, "" if entry.value.main else run.said), ". ")))


def tell_of_the_unseen(ctx: Context[Any], name: str, before: AnyWorld, after: AnyWorld) -> None:
    """A report that concerns a hidden character is kept from the players, but not what it has done to others."""
    if ctx.keeps_notes and name in before.hidden:
        told = outcome_in_words(before.without(*before.hidden), after.without(*before.hidden), None)
        if told.parts:
            ctx.headline(say("effect.line", text=told))


def outcome_in_words(before: AnyWorld, after: AnyWorld, unnamed: str | None, harm: Harm = NO_HARM) -> Joined:
    """The character that the headline is about goes `unnamed`, and comes first."""
    pairs = sorted(zip(before.cast, after.cast, strict=False), key=lambda pair: pair[0].name != unnamed)
    told = []
    for was, now in pairs:
        if changes := tuple(_changes(after, was, now, harm.get(now.name, 0))):
            part = Joined(changes, ", ") if now.name == unnamed else _named(now.name, changes)
            told.append(Private(part, Audience.OWNER, now.name) if now.name in after.hidden else part)
    return Joined(tuple(told), "; ")


def _named(name: str, changes: tuple[object, ...]) -> Joined:
    """If all the changes are secrets, so is the name."""
    first = next((each for each in changes if not isinstance(each, Private) or each.instead), changes[0])
    named = Joined((name, "—"))
    lead = replace(first, value=named) if isinstance(first, Private) and not first.instead else named
    return Joined((lead, Joined(changes, ", ")))


def _changes(world: AnyWorld, was: Character, now: Character, harm: int) -> Iterator[object]:
    """The damage that fells a foe is all the HP that they had, and healing stops at their maximum."""
    if now.hp < was.hp or (harm and now.hp == was.hp):
        lost = say("effect.damage", n=max(harm, was.hp - now.hp))
        yield lost if now.hp > 0 else was.private(lost)
    elif now.hp > was.hp:
        yield was.private(say("effect.healed", n=now.hp - was.hp), say("effect.is_healed"))
    for condition in now.conditions.without(*was.conditions):
        yield condition_as_seen(world, now, condition)
