"""`pack` and `table`: the game master's own content."""

from collections.abc import Sequence
from contextlib import nullcontext
from itertools import groupby
from typing import Annotated, Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.verbs import table_verbs
from brosok.campaign.views.assumptions import hidden_entries
from brosok.campaign.views.secrets import is_secret
from brosok.campaign.views.values import field_title, value_in_words
from brosok.campaign.words import say
from brosok.engine import (
    AnyWorld,
    Context,
    Document,
    Entry,
    Mod,
    Numeral,
    Private,
    Range,
    from_the_game_master,
    roll_on,
    tables_of,
)
from brosok.engine.catalogue import HOUSE_RULES
from brosok.engine.homebrew.abilities import ability_actions
from brosok.engine.homebrew.rows import after_row
from brosok.engine.homebrew.triggers import after_rule
from brosok.engine.shelves import ABILITIES
from brosok.engine.tables import Row
from brosok.files.packs import changed_entries, with_pasted
from brosok.language import Name
from brosok.language.abilities import shadowed_names
from brosok.language.matching import pick
from brosok.language.vocabulary import check_present
from brosok.records.edits import differences
from brosok.wording import Joined, Message

_NAMES_SHOWN = 12

Repeats = Annotated[int, Range(1, 20), Numeral.REPEATS]


@table_action()
def pack(ctx: Context[Any], world: AnyWorld, content: Document) -> AnyWorld:
    """House rules and rulings are for the whole table to read; new foes and loot would spoil the game."""
    before, (after, name, remarks) = world, with_pasted(world, content)
    changed = list(changed_entries(before.catalogue, after.catalogue))
    for shelf, group in groupby(changed, key=lambda change: change[0]):
        with nullcontext() if shelf == HOUSE_RULES else ctx.in_secret():
            ctx.note(
                names_in_brief([entry for _, _, entry in group]), label=after.system.say(f"shelf.{shelf}")
            )
    for path, was, now in differences(before.rulings, after.rulings):
        change = say("table.change", before=value_in_words(after, was), after=value_in_words(after, now))
        ctx.note(change, label=field_title(after, path[0]))
    added = sum(old is None for _, old, _ in changed)
    with ctx.in_secret():
        for remark in (*remarks, *shadowing(before, after)):
            ctx.note(say("table.line", text=remark))
        hidden = hidden_entries(after)
        if unseen := [
            entry for shelf, _, entry in changed if (shelf, entry.id) in hidden and not is_secret(entry)
        ]:
            ctx.note(say("homebrew.hidden", name=unseen[0].name))
        ctx.result(added=added, changed=len(changed) - added)
    if after == before:
        ctx.headline(say("homebrew.nothing_new"))
    elif name:
        ctx.headline(say("homebrew.loaded_named", name=name[:100]))
    elif not changed:
        ctx.headline(say("homebrew.rulings_changed"))
    elif len(changed) == 1:
        shelf, old, entry = changed[0]
        named = say("homebrew.entry_changed" if old else "homebrew.entry_added", name=entry.name)
        unnamed = say("table.line", text=Private(named, instead=say("homebrew.loaded")))
        ctx.headline(unnamed if (shelf, entry.id) in hidden else named)
    else:
        ctx.headline(say("homebrew.loaded"))
    return after


def shadowing(before: AnyWorld, after: AnyWorld) -> list[Message]:
    """A remark on each name of a new or changed ability that another verb answers to."""
    verbs, known = table_verbs(after), before.catalogue.shelf(ABILITIES)
    new = (verb for verb in ability_actions(after).values() if known.get(verb.entry.id) != verb.entry)
    return [say("homebrew.shadowed", name=name) for verb in new for name in shadowed_names(verb, verbs)]


def names_in_brief(entries: Sequence[Entry]) -> Message:
    names, more = tuple(entry.name for entry in entries[:_NAMES_SHOWN]), len(entries) - _NAMES_SHOWN
    return say("homebrew.and_more", names=names, n=more) if more > 0 else say("table.line", text=names)


def with_its_shelf(world: AnyWorld, shelf: str, entry: Entry) -> tuple[tuple[str, ...], Message]:
    """An entry's spellings and its title, which tell it from a namesake on another shelf."""
    title = world.system.say(f"shelf.{shelf}")
    placed = (f"{name} ({x})" for x in world.system.say.spellings(title.key) for name in entry.spellings)
    return (*entry.spellings, *placed), say("homebrew.on_shelf", shelf=title, name=entry.name)


@table_action()
def table(
    ctx: TablePlay, world: AnyWorld, random_table: Name, *, mod: Mod = 0, repeats: Repeats = 1
) -> AnyWorld:
    entry = find_table(world, random_table.text)
    check_present(world, actor := ctx.command.actor)
    results: list[str] = []

    def roll(world: AnyWorld) -> AnyWorld:
        drawn = roll_on(
            ctx, entry.value, say("homebrew.roll"), (from_the_game_master(mod),), total_as="total"
        )
        after, outcome = after_row(ctx, world, entry.name, drawn, actor)
        if actor is None and after == world and any(map(_acts_on_somebody, drawn.rows)):
            with ctx.in_secret():
                ctx.note(say("homebrew.for_nobody", table=entry.name))
        results.append(drawn.result)
        ctx.result(row=drawn.result)
        ctx.headline(say("homebrew.drawn", table=entry.name, result=Joined((drawn.said, outcome), "; ")))
        return after

    for _ in range(repeats):
        world = after_rule(ctx, world, roll)
    if repeats > 1:
        ctx.result(rows=tuple(results))
    return world


def find_table(world: AnyWorld, text: str) -> Entry:
    tables = tables_of(world.catalogue)
    spellings = {key: entry.spellings for key, entry in tables.items()}
    titles = {key: entry.name for key, entry in tables.items()}
    return tables[pick(text, spellings, titles, say("homebrew.no_such_table", text=text))]


def _acts_on_somebody(row: Row) -> bool:
    return any(hasattr(step, "who") for step in row.steps)
