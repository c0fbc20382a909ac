"""`add` and `remove`: who is in the scene."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated, Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.views.sheets import status_line
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Context, Entry, Numeral, Range, turns
from brosok.engine.world import LARGEST_CAST
from brosok.errors import BrosokError
from brosok.files.worlds import is_taken, read_character, reader_for
from brosok.language import Name
from brosok.language.edits import Edits
from brosok.language.matching import Fit, ambiguous, candidates, nearest
from brosok.records.edits import applied
from brosok.wording import Language

_LIKELY_A_TYPO = 78


@table_action()
def add(
    ctx: Context[Any],
    world: AnyWorld,
    who: Name | None = None,
    change: Edits | None = None,
    *,
    count: Annotated[int, Range(1, LARGEST_CAST), Numeral.TIMES] = 1,
) -> AnyWorld:
    """`add bandit x3 hp=20` takes from the catalogue; any other name makes a new character."""
    typed, edits = who.text if who else "", change.edits if change else ()
    entry = _creature(world, typed, sure=bool(edits or (who and who.exact)))
    figures = applied(reader_for(world), world.system.sheet, entry.figures if entry else {}, edits)
    language = Language.EN if typed.isascii() else Language.RU
    name = str(figures.get("name") or (entry.name.say(language) if entry else typed))
    if not name:
        raise BrosokError(say("command.missing", option=say("option.who"), example=say("example.add")))

    # Every sheet is read before anyone joins, since joining a fight may roll dice.
    draft = world
    for each in _names(world, name, count, numbered=entry is not None and "name" not in figures):
        draft = draft.but(cast=(*draft.cast, read_character(draft, each, figures)))
    return admit(ctx, world, draft.cast[len(world.cast) :])


def admit(ctx: Context[Any], world: AnyWorld, newcomers: Sequence[Character]) -> AnyWorld:
    draft = world.but(cast=(*world.cast, *newcomers))
    for newcomer in newcomers:
        ctx.note(say("table.line", text=status_line(draft, newcomer)), label=newcomer.name)
    for newcomer in newcomers:
        world = turns.joined(ctx, world, newcomer)
    names = tuple(newcomer.name for newcomer in newcomers)
    ctx.result(added=names)
    ctx.headline(say("table.joins_fight" if world.fight else "table.added", names=names))
    return world


@table_action()
def remove(ctx: Context[Any], world: AnyWorld, target: Character, *others: Character) -> AnyWorld:
    names = tuple(dict.fromkeys(each.name for each in (target, *others)))
    had_the_turn = world.fight is not None and world.fight.turn in names
    for name in names:
        world = turns.left(world, name)
    if had_the_turn:
        ctx.note(say("turn.nobodys_turn"))
    ctx.headline(say("table.removed", names=names))
    return world


def _creature(world: AnyWorld, typed: str, *, sure: bool) -> Entry | None:
    """Unless the game master is `sure` of the name, one that nearly is a creature's counts as a typo."""
    creatures, spellings = world.catalogue.shelf("creatures"), world.catalogue.spellings("creatures")
    found = candidates(typed, spellings, Fit.INFLECTED if sure or not typed.islower() else Fit.PARTIAL)
    if len(found) > 1:
        raise ambiguous(typed, [creatures[key].name for key in found])
    if not found and not sure and (meant := nearest(typed, spellings, _LIKELY_A_TYPO)):
        raise BrosokError(say("table.no_such_creature", text=typed, meant=meant))
    return creatures[found[0]] if found else None


def _names(world: AnyWorld, name: str, times: int, *, numbered: bool) -> list[str]:
    """Several of a kind are numbered, and so is one more of the catalogue's where there already are some."""
    if times == 1 and not (numbered and (is_taken(world, name) or is_taken(world, f"{name} 1"))):
        return [name]
    free = (f"{name} {n}" for n in count(1 + is_taken(world, name)) if not is_taken(world, f"{name} {n}"))
    return [next(free) for _ in range(times)]
