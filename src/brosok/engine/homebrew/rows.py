"""The steps of the rows that have come up on a random table, where a verb has rolled on it."""

from typing import Any

from brosok.engine.context import Context
from brosok.engine.homebrew.interpreter import run_steps
from brosok.engine.homebrew.outcomes import outcome_in_words
from brosok.engine.homebrew.run import Aftermath, Frame, Run
from brosok.engine.homebrew.triggers import respond
from brosok.engine.table_rolls import Drawn
from brosok.engine.world import AnyWorld


def after_row(
    ctx: Context[Any], world: AnyWorld, title: object, drawn: Drawn, actor: str | None
) -> tuple[AnyWorld, object]:
    """The world, and what they did in a few words. As after any rule, the caller has wounds answered."""
    steps = tuple(step for row in drawn.rows for step in row.steps)
    if not steps:
        return world, ""
    run = run_steps(ctx, Run(world=world, has_rolled=True), steps, Frame(title, actor, (), respond))
    outcome = outcome_in_words(world, run.world, None) if ctx.keeps_notes else ""
    return respond(ctx, run.world, Aftermath(run.world, ended=run.ended)), outcome
