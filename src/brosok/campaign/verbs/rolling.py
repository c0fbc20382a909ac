"""`roll`, `save`, `forget` and `saved`: any dice, and names for those that come up often."""

import re
from contextlib import suppress

from brosok import dice
from brosok.campaign.acting import TablePlay
from brosok.campaign.table import Deed
from brosok.campaign.verbs.desk import Desk, procedure, query, section
from brosok.campaign.words import say
from brosok.dice.expression import read
from brosok.engine import AnyWorld, FrozenMap, Line, Note, action
from brosok.errors import BrosokError
from brosok.language.matching import Fit, candidates, pick

MOST_SAVED = 100
_NAMED = re.compile(r"([^\W\d_]\w{0,29})(?!\w)\s*(.*)", re.DOTALL)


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
    named = _NAMED.fullmatch(deed.arguments["expression"]) if deed.verb == roll.id else None
    rolls = desk.table.rolls_of(desk.viewer)
    if named is None or not rolls or _is_dice(named[1]):
        return deed
    found = candidates(named[1], {name: (name,) for name in rolls}, Fit.INFLECTED)
    if len(found) != 1:
        return deed
    expression = f"({rolls[found[0]]}){named[2]}" if named[2] else rolls[found[0]]
    return deed.but(arguments=FrozenMap({"expression": expression}), comment=deed.comment or found[0])


@procedure(for_players=True)
def save(desk: Desk, expression: Line) -> None:
    """`save sword 2d6+3` for oneself; `save table surprise d100` for everyone."""
    shared, text = _whose(desk, expression)
    named = _NAMED.fullmatch(text)
    if named is None or not named[2] or _is_dice(named[1]):
        raise BrosokError(say("saved.how_to", example=say("example.save")))
    name, notation = named[1].lower(), named[2].lstrip("=: ")
    read(notation)
    rolls = _rolls(desk, shared).put(name, notation)
    if len(rolls) > MOST_SAVED:
        raise BrosokError(say("saved.too_many", most=MOST_SAVED))
    _keep(desk, shared, rolls, say("saved.for_all" if shared else "saved.for_you", name=name, dice=notation))


@procedure(for_players=True)
def forget(desk: Desk, expression: Line) -> None:
    shared, text = _whose(desk, expression)
    rolls = _rolls(desk, shared)
    choices = {name: (name,) for name in rolls}
    name = pick(text, choices, {name: name for name in rolls}, say("saved.unknown", name=text), Fit.INFLECTED)
    _keep(desk, shared, rolls.without(name), say("saved.forgotten", name=name))


@query
def saved(desk: Desk) -> list[Note]:
    rolls = desk.result["rolls"] = desk.table.rolls_of(desk.viewer)
    return section(
        say("saved.title"), rolls.items() or [(None, say("saved.none", example=say("example.save")))]
    )


def _is_dice(word: str) -> bool:
    with suppress(BrosokError):
        return bool(read(word))
    return False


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
