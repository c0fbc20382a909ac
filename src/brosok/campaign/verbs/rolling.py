"""`roll`, `save`, `forget` and `saved`: any dice, and names for those that come up often."""

from functools import partial

from brosok import dice
from brosok.campaign.commands.declaring import procedure, query, table_action
from brosok.campaign.commands.formulas import formulas_of, line_of_formulas, reads_a_sheet
from brosok.campaign.commands.saved_rolls import saved_name, saved_page, saving
from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.roles import Role
from brosok.campaign.words import say
from brosok.dice.formula_lines import FormulaLine
from brosok.engine import AnyWorld, FrozenMap, Line, Note, section
from brosok.engine.homebrew.evaluation import OPEN, guarded
from brosok.engine.homebrew.operands import Situation
from brosok.engine.homebrew.rolls import only_for, secrecy_of, told
from brosok.errors import BrosokError
from brosok.language import Name
from brosok.language.vocabulary import check_present
from brosok.wording import Joined


@table_action(Role.PLAYER)
def roll(ctx: TablePlay, world: AnyWorld, expression: Line) -> AnyWorld:
    line = line_of_formulas(ctx.known_world(), expression)
    try:
        report = _formulas_rolled(ctx, line) if line else _dice_rolled(ctx, expression)
    except BrosokError as error:
        if not ctx.faces.has_spent_fair_dice:
            raise
        # A refusal would put the faces back, and `1/(d20<15)` would then sift out the good ones for later.
        report = say("table.spoiled", why=error.message)
    roller = ctx.command.actor or ctx.command.by
    ctx.headline(say("table.rolled_by" if roller else "table.rolled", who=roller, roll=report))
    return world


def _dice_rolled(ctx: TablePlay, expression: str) -> object:
    rolled = dice.roll(expression, source=ctx.source)
    ctx.result(total=rolled.total)
    return rolled.message


def _formulas_rolled(ctx: TablePlay, line: FormulaLine) -> object:
    """A player's are worked out in the world as they know it. One that reads a secret is hidden whole."""
    world, actor, formulas = ctx.known_world(), ctx.command.actor, formulas_of(line)
    if actor is None and reads_a_sheet(formulas):
        raise BrosokError(say("role.name_the_character"))
    check_present(world, actor)
    at = Situation(world, world[actor] if actor else None)
    guards = OPEN.union(*(secrecy_of(each, at) for each in set(formulas)))
    with only_for(ctx, guards):
        rolls = [told(ctx, each, at) for each in formulas]
        ctx.result(total=sum(each.total for each in rolls))
    said = (_commented(each.working, words) for each, (_, words) in zip(rolls, line.parts, strict=True))
    report = _commented(Joined(tuple(said), "\n"), line.comment, "\n" if rolls[1:] else " ")
    return guarded(report, guards, say("formula.hidden"))


def _commented(said: object, comment: str, separator: str = " ") -> Joined:
    return Joined((said, comment and f"# {comment}"), separator)


@procedure(Role.PLAYER)
def save(tx: Transaction, name: Name, expression: Line, *, table: bool = False) -> None:
    """`save sword 2d6+3` for oneself; `save table surprise d100` for everyone."""
    key, rolls = saving(_rolls(tx, table), name, expression, partial(line_of_formulas, tx.known_world))
    _keep(tx, table, rolls, say("saved.for_all" if table else "saved.for_you", name=key, dice=expression))


@procedure(Role.PLAYER)
def forget(tx: Transaction, name: Name, *, table: bool = False) -> None:
    rolls = _rolls(tx, table)
    key = saved_name(rolls, name)
    _keep(tx, table, rolls.without(key), say("saved.forgotten", name=key))


@query
def saved(tx: Transaction) -> list[Note]:
    rolls = tx.result["rolls"] = tx.table.rolls_of(tx.viewer)
    return saved_page(rolls)


def _rolls(tx: Transaction, shared: bool) -> FrozenMap[str, str]:
    if shared and not tx.viewer.is_master:
        raise BrosokError(say("saved.masters_only"))
    return tx.table.shared_rolls if shared else tx.table.own_rolls.get(tx.viewer.tag, FrozenMap())


def _keep(tx: Transaction, shared: bool, rolls: FrozenMap[str, str], report: object) -> None:
    table = tx.table
    own = table.own_rolls.put(tx.viewer.tag, rolls)
    tx.table = table.but(shared_rolls=rolls) if shared else table.but(own_rolls=own)
    tx.record(section(report), only=None if shared else [tx.viewer])
