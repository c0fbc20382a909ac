"""`roll`, `save`, `forget` and `saved`: any dice, and names for those that come up often."""

from brosok import dice
from brosok.campaign.commands.acting import TablePlay
from brosok.campaign.commands.saved_rolls import expanded, saved_name, saving
from brosok.campaign.commands.transaction import Transaction, procedure, query, section
from brosok.campaign.model.table import StoredCommand
from brosok.campaign.words import say
from brosok.engine import AnyWorld, FrozenMap, Line, Note, action
from brosok.errors import BrosokError


@action("table")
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


def with_saved_roll(tx: Transaction, deed: StoredCommand) -> StoredCommand:
    """`roll sword+2` with the saved dice in place of their name. Any other deed comes back as it is."""
    found = deed.verb == roll.id and expanded(tx.table.rolls_of(tx.viewer), deed.arguments["expression"])
    if not found:
        return deed
    name, expression = found
    return deed.but(arguments=FrozenMap({"expression": expression}), comment=deed.comment or name)


@procedure(for_players=True)
def save(tx: Transaction, expression: Line) -> None:
    """`save sword 2d6+3` for oneself; `save table surprise d100` for everyone."""
    shared, text = _whose(tx, expression)
    name, rolls = saving(_rolls(tx, shared), text)
    _keep(tx, shared, rolls, say("saved.for_all" if shared else "saved.for_you", name=name, dice=rolls[name]))


@procedure(for_players=True)
def forget(tx: Transaction, expression: Line) -> None:
    shared, text = _whose(tx, expression)
    rolls = _rolls(tx, shared)
    name = saved_name(rolls, text)
    _keep(tx, shared, rolls.without(name), say("saved.forgotten", name=name))


@query
def saved(tx: Transaction) -> list[Note]:
    rolls = tx.result["rolls"] = tx.table.rolls_of(tx.viewer)
    return section(
        say("saved.title"), rolls.items() or [(None, say("saved.none", example=say("example.save")))]
    )


def _whose(tx: Transaction, text: str) -> tuple[bool, str]:
    """Whether the text is about a roll of the whole table, and the rest of it."""
    first, _, rest = text.partition(" ")
    if first.casefold() not in say.spellings("saved.table"):
        return False, text
    if not tx.viewer.is_master:
        raise BrosokError(say("saved.masters_only"))
    return True, rest.strip()


def _rolls(tx: Transaction, shared: bool) -> FrozenMap[str, str]:
    return tx.table.shared_rolls if shared else tx.table.own_rolls.get(tx.viewer.tag, FrozenMap())


def _keep(tx: Transaction, shared: bool, rolls: FrozenMap[str, str], report: object) -> None:
    table = tx.table
    own = table.own_rolls.put(tx.viewer.tag, rolls)
    tx.table = table.but(shared_rolls=rolls) if shared else table.but(own_rolls=own)
    tx.record(section(report), only=None if shared else [tx.viewer])
