"""Running steps. Those that loop, ask and act are here; the rest are in `decisions` and `changes`."""

from collections.abc import Callable, Mapping
from typing import Any

from brosok.engine.actions import Order
from brosok.engine.catalogue import Entry
from brosok.engine.character import Character
from brosok.engine.context import Context, Landed, PastALimit
from brosok.engine.formulas import Formula, key_of, with_formulas
from brosok.engine.homebrew import changes
from brosok.engine.homebrew.changes import report
from brosok.engine.homebrew.decisions import decided, holds
from brosok.engine.homebrew.evaluation import UNKNOWN, Operand, guarded
from brosok.engine.homebrew.game_rules import action_named, by_the_rules
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import Known, guards_of, in_known, modified
from brosok.engine.homebrew.outcomes import ability_headline
from brosok.engine.homebrew.run import (
    Aftermath,
    Frame,
    Run,
    for_one_of_many,
    needed_before,
    read_by,
    subjects,
)
from brosok.engine.records import FrozenMap, remembered
from brosok.engine.shelves import ABILITIES, Ability
from brosok.engine.steps import (
    AnyStep,
    AskStep,
    ChangeStep,
    CheckStep,
    ConditionStep,
    Crowd,
    DamageStep,
    DoStep,
    EachStep,
    GiveStep,
    HealStep,
    RepeatStep,
    SayStep,
    SetStep,
    Steps,
    TableStep,
    all_steps,
)
from brosok.engine.table_rolls import roll_on
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.errors import BrosokError
from brosok.wording import Joined, Text

DEEPEST = 30
MOST_REPEATS = 100


def run_steps(ctx: Context[Any], run: Run, steps: Steps, frame: Frame) -> Run:
    if frame.depth >= DEEPEST:
        raise PastALimit(say("effect.too_deep", name=frame.title, most=DEEPEST))
    inner = frame._replace(depth=frame.depth + 1)
    return ctx.repeat(_go_on, (run, steps), _most_steps(steps), inner, until=_has_ended)[0] if steps else run


@remembered
def _most_steps(steps: Steps) -> int:
    return sum(1 for _ in all_steps(steps))


def _has_ended(so_far: tuple[Run, Steps]) -> bool:
    return not so_far[1]


def _go_on(ctx: Context[Any], so_far: tuple[Run, Steps], frame: Frame) -> tuple[Run, Steps]:
    run, steps = decided(ctx, *so_far, frame)
    if steps:
        own = frame._replace(needed=needed_before(steps[1:], frame.needed)) if steps[1:] else frame
        run = _step(ctx, run, steps[0], own)
    return run, steps[1:]


def _step(ctx: Context[Any], run: Run, step: AnyStep, frame: Frame) -> Run:
    needed = frame.needed
    ctx.count_step(frame.title)
    if whole := _FOR_ALL.get(type(step)):
        return whole(ctx, run, step, frame).keeping(needed)
    for_each = subjects(getattr(step, "who", None), frame)
    if len(for_each) > 1:
        again = needed_before((step,), needed) | needed
        for_each = [(name, own._replace(needed=again)) for name, own in for_each]
        return ctx.each(_for_the_next, run, for_each, step).keeping(needed)
    return (_for_one(ctx, run, for_each[0], step) if for_each else run).keeping(needed)


def _for_the_next(ctx: Context[Any], run: Run, subject: tuple[str, Frame], step: AnyStep) -> Run:
    return for_one_of_many(ctx, run, *subject, _for_one, subject, step)


def _for_one(ctx: Context[Any], run: Run, subject: tuple[str, Frame], step: AnyStep) -> Run:
    return _FOR_ONE[type(step)](ctx, run, step, *subject)


def _repeat(ctx: Context[Any], run: Run, step: RepeatStep, frame: Frame) -> Run:
    run, times, worked = run.work_out(ctx, step.repeat, frame)
    report(ctx, run, frame, say("step.repeat"), step.repeat, worked, times)
    after = frame.needed | (read_by(step.until) if step.until else frozenset())
    frame = frame._replace(needed=after | needed_before(step.steps, after))
    return ctx.repeat(_once, (run, False), max(0, min(times, MOST_REPEATS)), step, frame, until=_is_over)[0]


def _once(ctx: Context[Any], so_far: tuple[Run, bool], step: RepeatStep, frame: Frame) -> tuple[Run, bool]:
    ctx.count_step(frame.title)
    run = run_steps(ctx, so_far[0], step.steps, frame)
    return holds(ctx, run, step.until, frame, say("step.until")) if step.until else (run, False)


def _is_over(so_far: tuple[Run, bool]) -> bool:
    return so_far[1]


def _each(ctx: Context[Any], run: Run, step: EachStep, frame: Frame) -> Run:
    at = run.situation(frame)
    crowd = _crowd(step.each, run.world, at.actor, frame.targets)
    if step.within is not None:
        run, metres, _ = run.work_out(ctx, step.within, frame)
        crowd = _within(ctx, crowd, at.target or at.actor, metres)
    frame = frame._replace(needed=frame.needed | needed_before(step.steps, frame.needed))
    return ctx.each(_with_the_next, run, [each.name for each in crowd], step.steps, frame)


def _with_the_next(ctx: Context[Any], run: Run, name: str, steps: Steps, frame: Frame) -> Run:
    return for_one_of_many(ctx, run, name, frame, _with_target, name, steps, frame)


def _with_target(ctx: Context[Any], run: Run, name: str, steps: Steps, frame: Frame) -> Run:
    ctx.count_step(frame.title)
    with ctx.concerning(name):
        return run if run.world[name].is_out else run_steps(ctx, run, steps, frame._replace(targets=(name,)))


def _crowd(
    crowd: Crowd, world: AnyWorld, actor: Character | None, targets: tuple[str, ...]
) -> list[Character]:
    """What nobody does, as a trap, has the party for its foes."""
    match crowd:
        case Crowd.TARGETS:
            return [world[name] for name in targets]
        case Crowd.FOES:
            return world.enemies_of(actor) if actor else world.party()
        case Crowd.ALLIES:
            return [each for each in world.cast if actor and each.side == actor.side]
    return list(world.cast)


def _within(
    ctx: Context[Any], crowd: list[Character], centre: Character | None, metres: int
) -> list[Character]:
    """Where the map cannot tell, only the centre itself is within, and the report says who was left out."""
    gaps = {
        x.name: (0 if x.name == centre.name else centre.distance_to(x)) if centre else None for x in crowd
    }
    if unplaced := tuple(each.name for each in crowd if gaps[each.name] is None and not each.is_out):
        ctx.note(say("effect.not_on_the_map", names=unplaced))
    return [each for each in crowd if (gap := gaps[each.name]) is not None and gap <= metres]


def _table(ctx: Context[Any], run: Run, step: TableStep, frame: Frame) -> Run:
    if (entry := index_of(run.world).entry("tables", step.table)) is None:
        return run
    label, actor = say("effect.line", text=entry.name), run.situation(frame).actor
    drawn = roll_on(ctx, entry.value, label, by=actor)
    ctx.note(say("effect.line", text=drawn.said), label=entry.name)
    steps = tuple(step for row in drawn.rows for step in row.steps)
    return _apart(ctx, run.but(has_rolled=True), steps, frame, FrozenMap())


def _apart(ctx: Context[Any], run: Run, steps: Steps, frame: Frame, known: Known) -> Run:
    """Steps that were written elsewhere see none of the rolls here, and leave them as they were."""
    after = run_steps(ctx, run.but(known=known), steps, frame._replace(needed=frozenset()))
    return after.but(known=run.known)


def _say(ctx: Context[Any], run: Run, step: SayStep, frame: Frame) -> Run:
    run, text = _filled(ctx, run, step.say, frame)
    ctx.note(say("effect.line", text=text))
    is_for_the_headline = ctx.keeps_notes and not (
        run.said or any(x in run.world.hidden for x in frame.targets)
    )
    return run.but(said=text) if is_for_the_headline else run


def _filled(ctx: Context[Any], run: Run, text: Text, frame: Frame) -> tuple[Run, object]:
    """A formula that stands in both languages is worked out once."""
    numbers: dict[str, object] = {}
    actor = run.situation(frame).actor
    for piece in dict.fromkeys(x for each in (text.ru, text.en) for x in with_formulas(each)):
        if isinstance(piece, Formula):
            run, total, worked = run.work_out(ctx, piece, frame)
            reads_the_sheet = actor and not run.known.keys() >= read_by(piece)
            guards = worked.guards | (guards_of(actor) if actor and reads_the_sheet else frozenset())
            numbers[piece] = guarded(total, guards, UNKNOWN)

    def pieces(words: str) -> Joined:
        return Joined(tuple(numbers[x] if isinstance(x, Formula) else x for x in with_formulas(words)), "")

    return run, say("effect.either", ru=pieces(text.ru), en=pieces(text.en))


def _ask(ctx: Context[Any], run: Run, step: AskStep, name: str, frame: Frame) -> Run:
    run, question = _filled(ctx, run, step.ask, frame)
    if frame.actor in (None, name):
        asked = say("effect.question", name=name, text=question)
    else:
        asked = say("effect.question_of", actor=frame.actor, name=name, text=question)
    answer = ctx.ask(run.world[name], asked, tuple(step.options))
    return run_steps(ctx, run, step.options[answer], frame)


def _check(ctx: Context[Any], run: Run, step: CheckStep, name: str, frame: Frame) -> Run:
    difficulty = None
    if step.difficulty is not None:
        run, difficulty, worked = run.work_out(ctx, step.difficulty, frame)
        report(ctx, run, frame, say("step.difficulty"), step.difficulty, worked, difficulty)
    world, at = run.world, run.situation(frame)
    sheet = modified(world, world[name], at.target if name == frame.actor else at.actor)
    trait = index_of(world).among(key_of(step.check), world.system.named_bonuses(world, sheet)) or step.check
    mod = run.mod if name == frame.actor else 0
    success = world.system.check_by_step(ctx, world, sheet, trait, difficulty, mod)
    if not frame.in_trigger:
        ctx.result(success=success)
    run = run.but(has_rolled=True, mod=run.mod - mod)
    return run_steps(ctx, run, step.success if success else step.failure, frame)


def _do(ctx: Context[Any], run: Run, step: DoStep, frame: Frame) -> Run:
    if frame.actor is None or any(run.world[x].is_out for x in (frame.actor, *frame.targets[:1])):
        return run
    if step.do not in run.world.system.actions and (entry := index_of(run.world).entry(ABILITIES, step.do)):
        run, hit = _do_ability(ctx, run, entry, frame)
    else:
        try:
            run, hit = _do_action(ctx, run, step.do, frame)
        except BrosokError as refusal:
            if type(refusal) is not BrosokError or not (run.has_rolled or frame.in_trigger):
                raise
            ctx.note(say("effect.lapsed", why=refusal.message), about=run.world[frame.actor])
            return run
    return run_steps(ctx, run, step.hit if hit else step.miss, frame)


def _do_ability(ctx: Context[Any], run: Run, entry: Entry, frame: Frame) -> tuple[Run, bool]:
    """Only its steps: what it costs and needs is the business of the ability that does it."""
    before, actor, ability = run.world, run.world[frame.actor or ""], entry.value
    inner = frame._replace(harm_read_of=None)
    done = _apart(ctx, run.but(harm=FrozenMap(), said=""), ability.steps, inner, options_of(ability, {}))
    ability_headline(ctx, entry, frame, before, done)
    hits = tuple(Landed(actor, name) for name in done.harm if name != actor.name)
    aftermath = Aftermath(before, actor.name, done.harm, hits if ability.main else ())
    return done.but(
        world=frame.respond(ctx, done.world, aftermath, frame), harm=run.harm, said=run.said
    ), bool(hits)


def options_of(ability: Ability, stated: Mapping[str, int]) -> Known:
    options = {**ability.options, **stated}
    return FrozenMap((in_known((key_of(name),)), Operand(n, name)) for name, n in options.items())


def _do_action(ctx: Context[Any], run: Run, verb: str, frame: Frame) -> tuple[Run, bool]:
    action = action_named(run.world.system, verb)
    assert action, "a pack that names no action is refused"
    aimed = {action.target.name: frame.targets[0]} if action.target and frame.targets else {}
    order = Order(verb=action.id, actor=frame.actor, arguments=FrozenMap(aimed))
    if action.target and action.target.required and not aimed:
        raise BrosokError(say("effect.needs_a_target", name=frame.title))
    world, aftermath = by_the_rules(ctx, run.world, action, order)
    return run.but(world=frame.respond(ctx, world, aftermath, frame), has_rolled=True), bool(aftermath.hits)


_FOR_ALL: dict[type, Callable[[Context[Any], Run, Any, Frame], Run]] = {
    DoStep: _do,
    EachStep: _each,
    RepeatStep: _repeat,
    TableStep: _table,
    SayStep: _say,
}
_FOR_ONE: dict[type, Callable[[Context[Any], Run, Any, str, Frame], Run]] = {
    DamageStep: changes.damage,
    HealStep: changes.heal,
    ChangeStep: changes.change,
    SetStep: changes.change,
    ConditionStep: changes.condition,
    GiveStep: changes.give,
    CheckStep: _check,
    AskStep: _ask,
}
"""These are for `who`."""
