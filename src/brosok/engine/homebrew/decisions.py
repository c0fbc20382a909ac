"""The steps that only decide what is to happen: `roll`, `if`, `by`, and how much a `damage` or a `heal` is.

They change nothing, so their odds depend only on the numbers that they read. Odds and forecasts work those out
once, and then branch on what was decided: a miss is one branch, whichever face it was.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from brosok.engine.context import Context
from brosok.engine.formulas import Formula, Path, formula_of
from brosok.engine.homebrew.changes import report
from brosok.engine.homebrew.evaluation import OPEN, Guards, Operand, guarded
from brosok.engine.homebrew.index import special_word
from brosok.engine.homebrew.operands import Known, Situation, guards_of, in_known, named, plus_modifiers
from brosok.engine.homebrew.run import Frame, Run, equation, needed_before, subjects
from brosok.engine.records import remembered
from brosok.engine.steps import AnyStep, ByStep, DamageStep, HealStep, IfStep, RollStep, Steps, Who
from brosok.engine.words import say
from brosok.wording import Joined

_AMOUNTS = {DamageStep: "damage", HealStep: "heal"}
_NOTHING = Operand(0)


class _Decision(NamedTuple):
    """The steps that are left, with the branches taken in the place of those that branched."""

    steps: Steps
    known: Known
    mod: int
    has_rolled: bool


def decided(ctx: Context[Any], run: Run, steps: Steps, frame: Frame) -> tuple[Run, Steps]:
    """Go on up to the first step that does something, or to the end."""
    if not _decides(steps[0], frame):
        return run, steps
    decision = ctx.decide(lambda: _all_that_is_read(run, steps, frame), _decide, run, steps, frame)
    return run.but(known=decision.known, mod=decision.mod, has_rolled=decision.has_rolled), decision.steps


def _decides(step: AnyStep, frame: Frame) -> bool:
    if isinstance(step, DamageStep | HealStep):
        amount = getattr(step, _AMOUNTS[type(step)])
        return bool(amount.names or amount.has_dice) and len(subjects(step.who, frame)) == 1
    return isinstance(step, RollStep | IfStep | ByStep)


def _decide(ctx: Context[Any], run: Run, steps: Steps, frame: Frame) -> _Decision:
    run, steps = ctx.repeat(
        _one_step, (run, steps), _reading(steps).most_steps, frame, until=_is_decided(frame)
    )
    return _Decision(steps, run.known, run.mod, run.has_rolled)


def _is_decided(frame: Frame) -> Callable[[tuple[Run, Steps]], bool]:
    return lambda so_far: not so_far[1] or not _decides(so_far[1][0], frame)


def _one_step(ctx: Context[Any], so_far: tuple[Run, Steps], frame: Frame) -> tuple[Run, Steps]:
    run, (step, *rest) = so_far
    ctx.count_step(frame.title)
    instead: Steps = ()
    if isinstance(step, RollStep):
        run, _ = _named_roll(ctx, run, step, step.roll, frame)
    elif isinstance(step, ByStep):
        run, total = _named_roll(ctx, run, step, step.by, frame)
        instead = next((steps for band, steps in step.bands.items() if band.low <= total <= band.high), ())
    elif isinstance(step, IfStep):
        run, is_so = holds(ctx, run, step.if_, frame, say("step.if_"))
        instead = step.then if is_so else step.else_
    else:
        field = _AMOUNTS[type(step)]
        run, amount, worked = run.work_out(ctx, formula := getattr(step, field), frame)
        report(ctx, run, frame, say(f"step.{field}"), formula, worked, amount)
        instead = (step.but(**{field: formula_of(str(max(0, amount)))}),)
    left = (*instead, *rest)
    return run.keeping(needed_before(left, frame.needed)), left


def _named_roll(
    ctx: Context[Any], run: Run, step: RollStep | ByStep, formula: Formula, frame: Frame
) -> tuple[Run, int]:
    """The actor's first such roll takes the game master's modifier."""
    name, at = step.as_, run.situation(frame)
    mod, roller = run.mod if step.roller is Who.SELF else 0, at.for_roller(step.roller).actor
    run, total, worked = run.work_out(ctx, formula, frame, name, mod, step.roller)
    label = name or say("step.roll")
    if step.roller is Who.SELF:
        report(ctx, run, frame, label, formula, worked, total)
    else:
        worked = worked._replace(guards=worked.guards | _guards_of_an_answer(formula, at))
        if ctx.keeps_notes:
            line = say("effect.line", text=guarded(equation(worked, total), worked.guards))
            ctx.note(line, label=Joined((roller.name if roller else "", label), ", "), about=roller)
    if name:
        told = guarded(total, worked.guards)
        ctx.result(**{name: roller.private(told) if roller else told})
        run = run.naming(name, total, worked)
    return run.but(mod=0) if mod else run, total


def _guards_of_an_answer(formula: Formula, at: Situation) -> Guards:
    """The target's roll is as private as their sheet, and as the actor's too if it reads more than the target."""
    reads_the_actor = any(special_word(path[0]) != "target" for path in formula.names.values())
    sheets = (at.target, at.actor if reads_the_actor else None)
    return OPEN.union(*(guards_of(sheet) for sheet in sheets if sheet))


def holds(ctx: Context[Any], run: Run, test: Formula, frame: Frame, label: object) -> tuple[Run, bool]:
    run, _, worked = run.work_out(ctx, test, frame)
    if ctx.keeps_notes:
        answer = guarded(say("effect.yes" if worked.value else "effect.no"), worked.guards)
        line = say("effect.line", text=Joined((worked.working, answer), ": "))
        ctx.note(line, label=label, about=run.situation(frame).actor)
    return run, bool(worked.value)


def _all_that_is_read(run: Run, steps: Steps, frame: Frame) -> Hashable:
    circumstances = frame.needed, frame.actor is None, min(2, len(frame.targets))
    return steps, _numbers(steps, run.situation(frame)), circumstances, run.known, run.mod, run.has_rolled


@lru_cache(maxsize=16384)  # a forecast comes back to a position once for each way on from it
def _numbers(steps: Steps, at: Situation) -> Hashable:
    paths, slots, _ = _reading(steps)
    modifiers = (plus_modifiers(_NOTHING, slot, at.for_roller(roller)) for slot, roller in slots)
    return *(named(path, at) for path in paths), *modifiers


class _Reading(NamedTuple):
    """The most that deciding these steps may read, and the most of them that it may run."""

    paths: tuple[Path, ...]
    slots: tuple[tuple[str, Who], ...]
    most_steps: int


@remembered
def _reading(steps: Steps) -> _Reading:
    reached = list(_reached(steps))
    formulas = (formula for step in reached for formula in step.formulas())
    slots = dict.fromkeys((x.as_, x.roller) for x in reached if isinstance(x, RollStep | ByStep) and x.as_)
    paths = dict.fromkeys(path for formula in formulas for path in formula.names.values())
    paths = {path: None for path in paths if in_known(path) in needed_before(steps, frozenset())}
    return _Reading(tuple(paths), tuple(slots), len(reached))


def _reached(steps: Steps) -> Iterator[AnyStep]:
    for step in steps:
        if isinstance(step, RollStep | IfStep | ByStep | DamageStep | HealStep):
            yield step
        if not isinstance(step, RollStep | IfStep | ByStep):
            return
        yield from (inner for branch in step.branches() for inner in _reached(branch))
