"""`roll`, `save`, `forget` and `saved`: any dice, and names for those that come up often."""

from brosok import dice
from brosok.campaign.commands.acting import TablePlay
from brosok.campaign.commands.declaring import procedure, query, table_action
from brosok.campaign.commands.saved_rolls import saved_name, saved_page, saving
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.roles import Role
from brosok.campaign.words import say
from brosok.engine import AnyWorld, FrozenMap, Line, Note, section
from brosok.errors import BrosokError
from brosok.language import Name


@table_action(Role.PLAYER)
def roll(ctx: TablePlay, world: AnyWorld, expression: Line) -> AnyWorld:
    report: object
    try:
        rolled = dice.roll(expression, source=ctx.source)
    except BrosokError as error:
        if not ctx.faces.has_spent_fair_dice:
            raise
        # A refusal would put the faces back, and `1/(d20<15)` would then sift out the good ones for later.
        report = say("table.spoiled", why=error.message)
    else:
        report = rolled.message
        ctx.result(total=rolled.total)
    roller = ctx.command.actor or ctx.command.by
    ctx.headline(say("table.rolled_by" if roller else "table.rolled", who=roller, roll=report))
    return world


@procedure(Role.PLAYER)
def save(tx: Transaction, name: Name, expression: Line, *, table: bool = False) -> None:
    """`save sword 2d6+3` for oneself; `save table surprise d100` for everyone."""
    key, rolls = saving(_rolls(tx, table), name, expression)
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
