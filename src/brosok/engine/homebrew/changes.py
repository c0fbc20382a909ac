"""The steps that change one character: `damage`, `heal`, `change`, `set`, `condition` and `give`."""

from typing import Any

from brosok.engine.character import Character
from brosok.engine.context import Context
from brosok.engine.formulas import Formula, Path, path_of
from brosok.engine.homebrew.evaluation import OPEN, Guards, Worked, guarded
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import MASTERS_ONLY
from brosok.engine.homebrew.run import Frame, Run, equation
from brosok.engine.homebrew.timers import afflicted, condition_in_words
from brosok.engine.homebrew.values import settled, stock_of, value_named, with_stock
from brosok.engine.notes import Audience, Private
from brosok.engine.steps import ChangeStep, ConditionStep, DamageStep, GiveStep, HealStep, SetStep
from brosok.engine.words import say
from brosok.engine.world import AnyWorld


def damage(ctx: Context[Any], run: Run, step: DamageStep, name: str, frame: Frame) -> Run:
    run, amount, worked = run.work_out(ctx, step.damage, frame)
    report(ctx, run, frame, say("step.damage"), step.damage, worked, amount)
    if step.from_:
        return _overflowing(ctx, run, name, step.from_, max(0, amount)).having_hurt(name, amount)
    before = run.world[name]
    after = run.world.system.hurt_by_step(ctx, run.world, before, max(0, amount), armour=step.armour)
    return run.put(after).having_hurt(name, before.hp - after.hp)


def _overflowing(ctx: Context[Any], run: Run, name: str, stocks: tuple[str, ...], amount: int) -> Run:
    """Each of the numbers gives what it can spare, until all the damage is taken."""
    for path in map(path_of, stocks):
        if amount and (stock := stock_of(run.world, run.world[name], path)):
            taken = min(amount, stock.spare)
            amount -= taken
            if taken:
                run = run.put(restocked(ctx, run.world, run.world[name], path, stock.now - taken))
    return run


def heal(ctx: Context[Any], run: Run, step: HealStep, name: str, frame: Frame) -> Run:
    run, amount, worked = run.work_out(ctx, step.heal, frame)
    report(ctx, run, frame, say("step.heal"), step.heal, worked, amount)
    return run.put(run.world.system.healed_by_step(ctx, run.world[name], max(0, amount)))


def change(ctx: Context[Any], run: Run, step: ChangeStep | SetStep, name: str, frame: Frame) -> Run:
    index, adds = index_of(run.world), isinstance(step, ChangeStep)
    for key, formula in (step.change if isinstance(step, ChangeStep) else step.set_).items():
        path = path_of(key)
        if (value := value_named(index, path)) and index.values[value].value.dice:
            ctx.note(say("effect.line", text=str(formula)), label=index.label(path), about=run.world[name])
            run = run.put(with_stock(run.world, run.world[name], path, formula))
            continue
        run, amount, worked = run.work_out(ctx, formula, frame)
        stock = stock_of(run.world, run.world[name], path)
        if stock is None:
            ctx.note(say("effect.has_none", name=index.label(path)), label=name, about=run.world[name])
            continue
        report(ctx, run, frame, index.label(path), formula, worked, amount, stock.guards)
        before = run.world[name]
        after = restocked(ctx, run.world, before, path, stock.now * adds + amount)
        run = run.put(after).having_hurt(name, before.hp - after.hp if is_hp(run.world, path) else 0)
    return run


def restocked(ctx: Context[Any], world: AnyWorld, sheet: Character, path: Path, wanted: int) -> Character:
    """With this number as near to what is wanted as its bounds allow."""
    if is_hp(world, path):
        if wanted < sheet.hp:
            return world.system.hurt_by_step(ctx, world, sheet, sheet.hp - wanted, armour=False)  # type: ignore[no-any-return]
        return world.system.healed_by_step(ctx, sheet, wanted - sheet.hp)  # type: ignore[no-any-return]
    stock = stock_of(world, sheet, path)
    if stock is None or (amount := max(stock.low, min(stock.high, wanted))) == stock.now:
        return sheet
    if ctx.keeps_notes:
        line = say("effect.changed", name=index_of(world).label(path), before=stock.now, after=amount)
        ctx.note(say("effect.line", text=guarded(line, stock.guards)), label=sheet.name, about=sheet)
    return with_stock(world, sheet, path, amount)


def is_hp(world: AnyWorld, path: Path) -> bool:
    meaning = index_of(world).meaning(path[0])
    return meaning is not None and meaning.id == "hp" and len(path) == 1


def condition(ctx: Context[Any], run: Run, step: ConditionStep, name: str, frame: Frame) -> Run:
    world, sheet = run.world, run.world[name]
    key = index_of(world).condition(step.name)
    if key is None or not (step.is_gained or sheet.has(key)):
        return run
    if step.is_gained:
        after = afflicted(ctx, run.situation(frame), sheet, key, step.for_)
    else:
        after, run = settled(world, sheet.losing(key)), run.but(ended=(*run.ended, (name, key)))
    note_condition(ctx, world, after, key)
    return run.put(after.edited(sheet) if key in tuple(world.system.condition) else after)


def note_condition(ctx: Context[Any], world: AnyWorld, sheet: Character, key: str) -> None:
    """That the character has gained it or lost it, as the sheet now shows."""
    if ctx.keeps_notes:
        title = condition_in_words(world, sheet, key)
        line = say("effect.gains" if sheet.has(key) else "effect.loses", condition=title)
        ctx.note(say("effect.line", text=as_secret_as(world, sheet, key, line)), label=sheet.name)


def condition_as_seen(world: AnyWorld, sheet: Character, key: str) -> object:
    return as_secret_as(world, sheet, key, world.condition_title(key))


def as_secret_as(world: AnyWorld, sheet: Character, key: str, said: object) -> object:
    if key in index_of(world).secret_conditions:
        return guarded(said, MASTERS_ONLY)
    if key in world.system.secret_conditions:
        return sheet.private(Private(said, Audience.PLAYERS))
    return said


def give(ctx: Context[Any], run: Run, step: GiveStep, name: str, frame: Frame) -> Run:
    """As the game's own `give` does it, whose report only `why` shows."""
    world, index = run.world, index_of(run.world)
    entry = next(filter(None, (index.entry(shelf, step.give) for shelf in world.system.shelves)), None)
    verb = world.system.actions["give"]
    arguments = {verb.parameters[0].name: name, verb.parameters[1].name: entry.id if entry else step.give}
    with ctx.in_detail():
        after: AnyWorld = verb.call(world, arguments, ctx, world)
    ctx.note(say("effect.receives", item=entry.name if entry else step.give), label=name, about=world[name])
    return run.but(world=after)


def report(
    ctx: Context[Any],
    run: Run,
    frame: Frame,
    label: object,
    formula: Formula,
    worked: Worked,
    total: int,
    guards: Guards = OPEN,
) -> None:
    """The arithmetic of a step, as private as the actor's sheet. A plain number needs none."""
    if ctx.keeps_notes and (formula.names or formula.has_dice):
        line = guarded(equation(worked, total), guards)
        ctx.note(say("effect.line", text=line), label=label, about=run.situation(frame).actor)
