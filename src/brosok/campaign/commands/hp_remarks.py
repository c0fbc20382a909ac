"""What an edit by hand means for the maximum of HP."""

from collections.abc import Sequence
from contextlib import nullcontext

from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character
from brosok.files.worlds import reader_for
from brosok.language.edits import Edit
from brosok.language.tokens import as_one_word


def remark_on_hp(ctx: TablePlay, world: AnyWorld, before: Character, edits: Sequence[Edit]) -> None:
    """`world` has the sheet as it is after the edits."""
    after, reader = world[before.name], reader_for(world)
    stated = {reader.field((type(after),), edit.path.partition(".")[0]) for edit in edits}
    if "max_hp" in stated:
        return
    if "hp" in stated:
        if after.max_hp > before.max_hp:
            ctx.note(say("edit.maximum_raised", most=after.max_hp), about=after)
    elif (usual := new_usual_hp(before, after)) is not None:
        hp = after.hp and max(1, usual - (after.max_hp - after.hp))  # the wounds stay as they were
        with nullcontext() if ctx.command.by else ctx.in_secret():
            ctx.note(say("edit.usual_hp", name=as_one_word(after.name), most=usual, hp=hp))
            ctx.result(usual_hp=usual)


def new_usual_hp(before: Character, after: Character) -> int | None:
    """The maximum that the rules give for the new figures, if it has moved and the sheet has not followed."""
    usual = _usual_hp(after)
    return None if usual in (_usual_hp(before), after.max_hp) else usual


def _usual_hp(sheet: Character) -> int:
    """What a newcomer with these figures would get."""
    return sheet.completed(frozenset(vars(sheet)) - {"hp", "max_hp"}).max_hp
