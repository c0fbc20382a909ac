"""Edits that only put tokens on the map, move them or take them off. They are told as that, not as edits."""

from collections.abc import Sequence
from typing import Any

from brosok.campaign.commands.sheet_edits import edited_sheet
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Context
from brosok.files.worlds import reader_for
from brosok.language.edits import Edit
from brosok.language.matching import Fit, candidates


def placed(ctx: Context[Any], world: AnyWorld, edits: Sequence[Edit]) -> AnyWorld | None:
    """None if the edits are about anything else, or move nobody."""
    spellings = {"at": reader_for(world).keys(world.system.sheet)["at"]}
    if not all(each.owner and candidates(each.path, spellings, Fit.EXACT) for each in edits):
        return None
    after = world
    for edit in edits:
        after = after.put(edited_sheet(ctx, after, after[str(edit.owner)], [edit]))
    moved: dict[str, list[str]] = {}
    for sheet in (each for each in after.cast if each.at != world[each.name].at):
        moved.setdefault(_what_befell(world[sheet.name], sheet), []).append(sheet.name)
        if sheet.at:
            with ctx.concerning(sheet.name), ctx.in_detail():
                ctx.note(say("tokens.at", x=sheet.at[0], y=sheet.at[1]), label=sheet.name)
    for key, names in moved.items():
        ctx.headline(say(key, names=tuple(names)))
    return after if moved else None


def _what_befell(before: Character, after: Character) -> str:
    return "tokens.removed" if after.at is None else "tokens.moved" if before.at else "tokens.placed"
