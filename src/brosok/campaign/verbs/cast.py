"""`add`, `remove` and `rename`: who is in the scene."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import Annotated, Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.commands.sheet_edits import fields_by_title, formula_in, worked_out
from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.commands.unveiling import called_alike
from brosok.campaign.views.sheets import status_line
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Context, Entry, Numeral, Range, Shelf, turns
from brosok.engine.world import LARGEST_CAST
from brosok.errors import BrosokError
from brosok.files.worlds import free_names, read_character, reader_for
from brosok.language import Name, Who
from brosok.language.edits import Edits
from brosok.language.matching import candidates, pick, pick_or_new
from brosok.records.edits import applied
from brosok.records.names import proper_name
from brosok.wording import Language


@table_action()
def add(
    ctx: TablePlay,
    world: AnyWorld,
    who: Annotated[Name, Shelf("creatures")] | None = None,
    change: Edits | None = None,
    *,
    count: Annotated[int, Range(1, LARGEST_CAST), Numeral.TIMES] = 1,
    hidden: bool = False,
) -> AnyWorld:
    """`add bandit x3 hp=20` takes from the catalogue; any other name makes a new character.

    A formula, as in `hp=4d6`, is rolled for each of them, and reads what the plain edits have set.
    """
    typed, edits = who.text if who else "", change.edits if change else ()
    entry = _creature(world, typed, sure=bool(edits or (who and who.exact)))
    formulas = [formula_in(world, edit) for edit in edits]
    with_edits = partial(applied, reader_for(world), world.system.sheet, entry.figures if entry else {})
    figures = with_edits([edit for edit, formula in zip(edits, formulas, strict=True) if not formula])
    language = Language.of(typed)
    name = str(figures.get("name") or (entry.name.say(language) if entry else typed))
    if not name:
        raise BrosokError(say("command.missing", option=say("option.who"), example=say("example.add")))

    # Every sheet is read before anyone joins, since joining a fight may roll dice.
    draft = world
    for each in free_names(world, name, count, numbered=entry is not None and "name" not in figures):
        with fields_by_title(world):
            draft = draft.but(cast=(*draft.cast, read_character(draft, each, figures)))
    newcomers = list(draft.cast[len(world.cast) :])
    for place, sheet in enumerate(newcomers if any(formulas) else ()):
        pairs = zip(edits, formulas, strict=True)
        own = [worked_out(ctx, draft, sheet, edit, formula) if formula else edit for edit, formula in pairs]
        with fields_by_title(world):
            newcomers[place] = read_character(world, sheet.name, with_edits(own))
    if hidden or ctx.command.secret:
        concealed, names = world.concealed, tuple(each.name for each in newcomers)
        ctx.hidden = (*concealed.hidden, *names)
        world = world.concealing(concealed.but(hidden=ctx.hidden, unmet=(*concealed.unmet, *names)))
        ctx.note(say("hiding.concealed", names=names))
    return admit(ctx, world, newcomers)


def admit(ctx: Context[Any], world: AnyWorld, newcomers: Sequence[Character]) -> AnyWorld:
    draft = world.but(cast=(*world.cast, *newcomers))
    for newcomer in newcomers:
        ctx.note(say("table.line", text=status_line(draft, newcomer)), label=newcomer.name)
    for newcomer in newcomers:
        world = turns.joined(ctx, world, newcomer)
    names = tuple(newcomer.name for newcomer in newcomers)
    ctx.result(added=names)
    will_fight = world.fight and not all(each.is_object for each in newcomers)
    ctx.headline(say("table.joins_fight" if will_fight else "table.added", names=names))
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


@table_action()
def rename(ctx: TablePlay, world: AnyWorld, who: Who, name: Name) -> AnyWorld:
    """Several are numbered. The log so far keeps the old names."""
    return called(ctx, world, who.names, name.without_preposition().text)


def called(ctx: TablePlay, world: AnyWorld, who: Sequence[str], name: str) -> AnyWorld:
    names = called_alike(world.without(*who), who, world.hidden, proper_name(name))
    for old, new in names.items():
        with ctx.in_secret() if old in world.masks else nullcontext():
            ctx.headline(say("rename.done", old=old, new=new))
    return ctx.renaming(world, names)


def _creature(world: AnyWorld, typed: str, *, sure: bool) -> Entry | None:
    """Unless the game master is `sure` of the name, one that nearly is a creature's counts as a typo."""
    creatures, spellings = world.catalogue.shelf("creatures"), world.catalogue.spellings("creatures")
    titles = {key: entry.name for key, entry in creatures.items()}
    is_a_part = bool(candidates(typed, spellings))
    if is_a_part and typed.islower() and not sure:
        return creatures[pick(typed, spellings, titles, say("value.unknown", text=typed))]
    # With a capital letter it is a name of its own, whatever creature has that word in its title.
    key = pick_or_new(typed, spellings, titles, exact=sure or is_a_part)
    return None if key is None else creatures[key]
