"""`pack` and `table`: the game master's own content."""

from contextlib import nullcontext
from itertools import groupby
from typing import Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.views.values import field_title, value_in_words
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Context, Document, Table, Throw
from brosok.engine.catalogue import HOUSE_RULES
from brosok.files.packs import changed_entries, with_pack
from brosok.language import Name
from brosok.language.matching import pick
from brosok.records.edits import differences

_NAMES_SHOWN = 12


@table_action()
def pack(ctx: Context[Any], world: AnyWorld, content: Document) -> AnyWorld:
    """House rules and rulings are for the whole table to read; new foes and loot would spoil the game."""
    before, (after, name, remarks) = world, with_pack(world, content, "YAML")
    changed = list(changed_entries(before.catalogue, after.catalogue))
    for shelf, group in groupby(changed, key=lambda change: change[0]):
        names = tuple(entry.name for _, _, entry in group)
        more = len(names) - _NAMES_SHOWN
        with nullcontext() if shelf == HOUSE_RULES else ctx.in_secret():
            line = say("homebrew.and_more", names=names[:_NAMES_SHOWN], n=more)
            title = after.system.say(f"shelf.{shelf}")
            ctx.note(line if more > 0 else say("table.line", text=names), label=title)
    for path, was, now in differences(before.rulings, after.rulings):
        change = say("table.change", before=value_in_words(after, was), after=value_in_words(after, now))
        ctx.note(change, label=field_title(after, path[0]))
    added = sum(old is None for _, old, _ in changed)
    with ctx.in_secret():
        for remark in remarks:
            ctx.note(say("table.line", text=remark))
        ctx.result(added=added, changed=len(changed) - added)
    if after == before:
        ctx.headline(say("homebrew.nothing_new"))
    else:
        ctx.headline(say("homebrew.loaded_named", name=name[:100]) if name else say("homebrew.loaded"))
    return after


@table_action()
def table(ctx: Context[Any], world: AnyWorld, random_table: Name) -> AnyWorld:
    entries = (pair for shelf in world.catalogue.shelves.values() for pair in shelf.items())
    tables = {key: entry for key, entry in entries if isinstance(entry.value, Table)}
    spellings = {key: entry.spellings for key, entry in tables.items()}
    titles = {key: entry.name for key, entry in tables.items()}
    unknown = say("homebrew.no_such_table", text=random_table.text)
    entry = tables[pick(random_table.text, spellings, titles, unknown)]
    result = ctx.test(Throw(say("homebrew.roll"), entry.value.rolled), entry.value.look_up, total_as="total")
    ctx.result(row=result)
    ctx.headline(say("homebrew.drawn", table=entry.name, result=value_in_words(world, result)))
    return world
