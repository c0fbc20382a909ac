"""Handing homebrew's modifiers to a game's own rules, which know nothing of formulas.

Every game tells `Catalogue.bonuses` of a character's conditions. So while one of its rules runs, each sheet that
has such modifiers bears them, worked out for that moment, as one more condition.
"""

from collections.abc import Callable, Iterator
from typing import Any

from brosok.engine.character import Character, S
from brosok.engine.context import Context
from brosok.engine.effects import Effects
from brosok.engine.homebrew.evaluation import Bound, Operand, evaluated, guarded
from brosok.engine.homebrew.index import Source, index_of
from brosok.engine.homebrew.operands import Situation, modifier_term
from brosok.engine.homebrew.sources import is_quiet, sources
from brosok.engine.modifiers import Bonus, Labelled, Rolled, WorkedOut
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.wording import Joined


def modified(world: AnyWorld, sheet: S, target: Character | None = None) -> S:
    """For a rule or a card of the game's own. The result is not to be kept."""
    found = sources(world, sheet, "modifiers")
    if sheet.homebrew and sheet.homebrew.has_formulas:
        found += _on_the_sheet(world, sheet)
    if not found:
        return sheet
    plain = _plain(sheet)
    labelled = tuple(_worked_out(found, Situation(world, plain, target and _plain(target))))
    return plain.gaining(WorkedOut(labelled)) if labelled else plain


def _on_the_sheet(world: AnyWorld, sheet: Character) -> Iterator[Source]:
    for title, modifiers in world.system.sheet_modifiers(sheet):
        if any(each.has_formulas for each in modifiers):
            yield Source(None, title, Effects(), modifiers)


def _worked_out(found: list[Source], at: Situation) -> Iterator[Labelled]:
    slots = index_of(at.world).slots
    for source in found:
        for modifier in (each for each in source.extra_modifiers(slots) if each.slot in slots):
            if term := modifier_term(source, modifier, at):
                label = guarded(term.label, term.guards, say("effect.something"))
                if isinstance(term.value, Bound):
                    yield Rolled(_rolled, term._replace(label=label)), modifier.but(value=0, test=None)
                else:
                    yield label, modifier.but(value=int(term.value), test=None)


def _rolled(ctx: Context[Any], term: Operand, by: Character | None) -> Bonus:
    worked = evaluated(ctx, term._replace(label=None), by)
    working = ctx.keeps_notes and Joined(("[", worked.working, "]"), "")
    return Bonus(int(worked.value), Joined((term.label, guarded(working, term.guards))))


def with_modifiers(
    world: AnyWorld, rule: Callable[[AnyWorld], AnyWorld], actor: str | None = None, target: str | None = None
) -> AnyWorld:
    """Run a rule of the game. The actor's modifiers read `target`, and anyone else's read the actor."""
    if is_quiet(world):
        return rule(world)
    cast = []
    for sheet in world.cast:
        other = target if sheet.name == actor else actor
        cast.append(modified(world, sheet, world[other] if other else None))
    if all(after is before for after, before in zip(cast, world.cast, strict=True)):
        return rule(world)
    after = rule(world.but(cast=tuple(cast)))
    return after.but(cast=tuple(map(_plain, after.cast)))


def _plain(sheet: S) -> S:
    return sheet.losing(*(each for each in sheet.conditions if isinstance(each, WorkedOut)))
