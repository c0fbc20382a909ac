"""A list of steps as it is being run: what changes from step to step, and what does not."""

import re
from collections.abc import Callable
from math import floor
from typing import Any, NamedTuple, Self

from brosok.dice.formulas import Constant
from brosok.engine.character import Character
from brosok.engine.context import Context, Landed, Used
from brosok.engine.formulas import Formula, Path, key_of
from brosok.engine.homebrew.evaluation import Operand, Worked, evaluated, guarded
from brosok.engine.homebrew.operands import Known, Situation, bound, in_known, plus_modifiers
from brosok.engine.homebrew.sources import may_heed_wounds
from brosok.engine.homebrew.timers import Ended
from brosok.engine.records import FrozenMap, Record, remembered
from brosok.engine.steps import RepeatStep, RollStep, Steps, Who
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.wording import Joined, Language, spell

Harm = FrozenMap[str, int]
"""The damage that each character has taken: the HP lost, or all that was dealt to other numbers."""
NO_HARM: Harm = FrozenMap()


class Aftermath(NamedTuple):
    """What has happened since the world was as `before`, for triggers to answer."""

    before: AnyWorld
    doer: str | None = None
    harm: Harm = NO_HARM
    hits: tuple[Landed, ...] = ()
    ended: Ended = ()
    used: tuple[Used, ...] = ()

    def culprit(self, victim: str) -> str | None:
        return self.doer if self.doer != victim else None


class Frame(NamedTuple):
    """`title` names the ability or the trigger in a refusal. `respond` runs the triggers after a `do`."""

    title: object
    actor: str | None
    targets: tuple[str, ...]
    respond: Callable[[Context[Any], AnyWorld, Aftermath, "Frame"], AnyWorld]
    in_trigger: bool = False
    depth: int = 0
    needed: frozenset[Path] = frozenset()
    """The names that are read after these steps. Any other roll is forgotten, so that odds merge more."""
    harm_read_of: tuple[str, ...] | None = None
    """Likewise, whose harm is read after them by more than the report and `on_hurt`. None is everyone's."""


class Run(Record):
    world: AnyWorld
    known: Known = FrozenMap()
    harm: Harm = NO_HARM
    ended: Ended = ()
    mod: int = 0
    """The game master's modifier, until a roll has taken it."""
    has_rolled: bool = False
    """After that, a `do` that is impossible lapses and no longer refuses the whole."""
    said: object = ""
    """The words of the first `say`, for the headline. Odds keep none."""

    def situation(self, frame: Frame) -> Situation:
        world, actor, targets = self.world, frame.actor, frame.targets
        return Situation(
            world, world[actor] if actor else None, world[targets[0]] if targets else None, self.known
        )

    def work_out(
        self,
        ctx: Context[Any],
        formula: Formula,
        frame: Frame,
        slot: str | None = None,
        mod: int = 0,
        roller: Who = Who.SELF,
    ) -> tuple[Self, int, Worked]:
        """The run afterwards, the whole number that the formula came to, and how."""
        if isinstance(formula.tree, Constant) and not (slot or mod or ctx.keeps_notes):
            return self, floor(formula.tree.value), Worked(formula.tree.value)
        at = self.situation(frame)
        operand, own = bound(formula, at), at.for_roller(roller)
        if slot:
            operand = plus_modifiers(operand, slot, own)
        if mod:
            operand = operand._replace(modifiers=(*operand.modifiers, Operand(mod, say("dice.game_master"))))
        worked = evaluated(ctx, operand, own.actor)
        run = self.but(has_rolled=True) if not self.has_rolled and operand.is_random else self
        return run, floor(worked.value), worked

    def naming(self, name: str, total: int, worked: Worked) -> Self:
        key = key_of(name)
        rolls = {(key,): total, (key, "natural"): worked.natural}
        named = {in_known(path): Operand(n, _label(name, path), worked.guards) for path, n in rolls.items()}
        return self.but(known=FrozenMap(self.known | named))

    def keeping(self, needed: frozenset[Path]) -> Self:
        if needed.issuperset(self.known):
            return self
        return self.but(known=FrozenMap(each for each in self.known.items() if each[0] in needed))

    def having_hurt(self, name: str, amount: int) -> Self:
        return self.but(harm=self.harm.put(name, self.harm.get(name, 0) + amount)) if amount > 0 else self

    def put(self, sheet: Character) -> Self:
        return self.but(world=self.world.put(sheet))


def _label(name: str, path: Path) -> object:
    return Joined((name, say("formula.natural")), ".") if path[1:] else name


def subjects(who: Who | None, frame: Frame) -> list[tuple[str, Frame]]:
    """Whom a step is for, each with the frame in which its formulas are read. Several targets each have it."""
    if who is Who.SELF or (who is None and not frame.targets):
        return [(frame.actor, frame)] if frame.actor else []
    if len(frame.targets) == 1:
        return [(frame.targets[0], frame)]
    return [(name, frame._replace(targets=(name,))) for name in frame.targets]


def for_one_of_many(
    ctx: Context[Any], run: Run, name: str, frame: Frame, step: Callable[..., Run], *args: object
) -> Run:
    """`step(ctx, run, *args)`, which is mostly about this character. Odds settle their sheet apart."""
    is_read = ctx.keeps_notes or frame.harm_read_of is None or name in frame.harm_read_of
    sheet, rest = ctx.apart(_sheet_and_rest, run.world[name], run, is_read, step, *args)
    assert rest is not None
    return rest.put(sheet)


def _sheet_and_rest(
    ctx: Context[Any], sheet: Character, run: Run, is_read: bool, step: Callable[..., Run], *args: object
) -> tuple[Character, Run]:
    after = step(ctx, run.put(sheet), *args)
    rest = after.put(run.world[sheet.name])
    if not (is_read or may_heed_wounds(run.world, sheet)):
        rest = rest.but(harm=rest.harm.without(sheet.name))
    return after.world[sheet.name], rest


def equation(worked: Worked, total: int) -> object:
    """As `2d6 (4, 3) + 2 body = 9`. Whoever may not know a part of it does not learn the total either."""
    if re.fullmatch(rf"\w+ \({total}\)|{total} [\w.]+", spell(worked.working, Language.EN)):  # a lone number
        return worked.working
    return Joined((worked.working, guarded(Joined(("=", total)), worked.guards)))


@remembered
def needed_before(steps: Steps, needed: frozenset[Path]) -> frozenset[Path]:
    """The names that these steps, or whatever follows them, may read before a roll has set them anew."""
    for step in reversed(steps):
        after = needed
        if isinstance(step, RepeatStep) and step.until:
            after |= read_by(step.until)
        inside = [needed_before(branch, after) for branch in step.branches()]
        if isinstance(step, RollStep) and step.as_:
            needed = frozenset(path for path in needed if path[0] != key_of(step.as_))
        own = (read_by(x) for x in step.formulas() if not (isinstance(step, RepeatStep) and x is step.until))
        needed = needed.union(*inside, *own)
    return needed


def read_by(formula: Formula) -> frozenset[Path]:
    return frozenset(map(in_known, formula.names.values()))
