"""`roll`, `save`, `forget` and `saved`: any dice, and names for those that come up often."""

from brosok import dice
from brosok.campaign.acting import TablePlay
from brosok.campaign.saved_rolls import expanded, saved_name, saving
from brosok.campaign.table import Deed
from brosok.campaign.verbs.desk import Desk, procedure, query, section
from brosok.campaign.words import say
from brosok.engine import AnyWorld, FrozenMap, Line, Note, action
from brosok.errors import BrosokError


@action("table")
def roll(ctx: TablePlay, world: AnyWorld, expression: Line) -> AnyWorld:
    report: object
    try:
        rolled = dice.roll(expression, source=ctx.source)
    except BrosokError as error:
        if not ctx.cup.has_spent_fair_dice:
            raise
        # A refusal would put the faces back, and `1/(d20<15)` would then sift out the good ones for later.
        report = say("table.spoiled", why=error.message)
    else:
        report = rolled.message
        ctx.result(total=rolled.total)
    roller = ctx.deed.actor or ctx.deed.by
    ctx.headline(say("table.rolled_by" if roller else "table.rolled", who=roller, roll=report))
    return world


def with_saved_roll(desk: Desk, deed: Deed) -> Deed:
    """`roll sword+2` with the saved dice in place of their name. Any other deed comes back as it is."""
    found = deed.verb == roll.id and expanded(desk.table.rolls_of(desk.viewer), deed.arguments["expression"])
    if not found:
        return deed
    name, expression = found
    return deed.but(arguments=FrozenMap({"expression": expression}), comment=deed.comment or name)


@procedure(for_players=True)
def save(desk: Desk, expression: Line) -> None:
    """`save sword 2d6+3` for oneself; `save table surprise d100` for everyone."""
    shared, text = _whose(desk, expression)
    name, rolls = saving(_rolls(desk, shared), text)
    _keep(
        desk, shared, rolls, say("saved.for_all" if shared else "saved.for_you", name=name, dice=rolls[name])
    )


@procedure(for_players=True)
def forget(desk: Desk, expression: Line) -> None:
    shared, text = _whose(desk, expression)
    rolls = _rolls(desk, shared)
    name = saved_name(rolls, text)
    _keep(desk, shared, rolls.without(name), say("saved.forgotten", name=name))


@query
def saved(desk: Desk) -> list[Note]:
    rolls = desk.result["rolls"] = desk.table.rolls_of(desk.viewer)
    return section(
        say("saved.title"), rolls.items() or [(None, say("saved.none", example=say("example.save")))]
    )


def _whose(desk: Desk, text: str) -> tuple[bool, str]:
    """Whether the text is about a roll of the whole table, and the rest of it."""
    first, _, rest = text.partition(" ")
    if first.casefold() not in say.spellings("saved.table"):
        return False, text
    if not desk.viewer.is_master:
        raise BrosokError(say("saved.masters_only"))
    return True, rest.strip()


def _rolls(desk: Desk, shared: bool) -> FrozenMap[str, str]:
    return desk.table.shared_rolls if shared else desk.table.own_rolls.get(desk.viewer.tag, FrozenMap())


def _keep(desk: Desk, shared: bool, rolls: FrozenMap[str, str], report: object) -> None:
    table = desk.table
    own = table.own_rolls.put(desk.viewer.tag, rolls)
    desk.table = table.but(shared_rolls=rolls) if shared else table.but(own_rolls=own)
    desk.record(section(report), only=None if shared else [desk.viewer])
