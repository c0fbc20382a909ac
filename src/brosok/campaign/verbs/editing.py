"""`set`, `condition` and `ruling`: the game master's changes by hand."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from brosok.campaign.views.values import field_title, value_in_words
from brosok.campaign.views.visibility import View, for_each_reader
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Context, Line, Range, Record, action
from brosok.engine.marks import fields_of
from brosok.errors import BrosokError
from brosok.files.worlds import reader_for
from brosok.language.matching import Fit, candidates
from brosok.language.tokens import QUOTED, tokens_of
from brosok.language.vocabulary import cast_spellings, find_character, find_member, is_number, read_number
from brosok.records.edits import Edit, applied, differences, edits_of
from brosok.records.plain import dump
from brosok.records.reading import Misread
from brosok.wording import Joined, Message

_OWNER = re.compile(rf"({QUOTED}|[^.]+)\.(.+)")
_SIGNED = re.compile(r"(?:^|[\s,]+)([+\-−–—])\s*")


@action("table")
def set_(ctx: Context[Any], world: AnyWorld, change: Line) -> AnyWorld:
    """`set Name.field=value`, `set Name field=value other+=1`, or for the scene `set field=value`."""
    words, edits = edits_of(tokens_of(change))
    if not edits:
        raise BrosokError(say("table.how_to", example=say("example.set")))
    addressed = _addressed(world, " ".join(token.text for token in words), edits)
    for name, group in groupby(list(addressed), key=lambda pair: pair[0]):
        own = [edit for _, edit in group]
        if name is None:
            scene = _edited(world, world.scene, own)
            with (
                ctx.in_secret()
            ):  # `status` tells players as much of the scene as the game means them to know
                _report(ctx, world, world.scene, scene, say("table.scene"))
            world = world.but(scene=scene)
        else:
            world = _put(ctx, world, world[name], _edited(world, world[name], own))
    return world


@action("table")
def condition(ctx: Context[Any], world: AnyWorld, change: Line) -> AnyWorld:
    """`condition Name +cover -prone`."""
    name, *marked = _SIGNED.split(change)
    if not name or not marked:
        raise BrosokError(say("table.how_to", example=say("example.condition")))
    before = after = world[find_character(name, world)]
    for sign, typed in zip(marked[::2], marked[1::2], strict=True):
        member = find_member(typed, world.system.condition, world.system.say)
        after = after.gaining(member) if sign == "+" else after.losing(member)
    return _put(ctx, world, before, after.completed(frozenset(vars(after))))


@action("table")
def ruling(ctx: Context[Any], world: AnyWorld, change: Line) -> AnyWorld:
    words, edits = edits_of(tokens_of(change))
    if not edits:
        raise BrosokError(say("table.how_to_rule"))
    edits[0] = edits[0]._replace(path=" ".join([*(token.text for token in words), edits[0].path]))
    rulings = _edited(world, world.rulings, edits)
    _report(ctx, world, world.rulings, rulings, say("table.rulings"))
    return world.but(rulings=rulings)


def _addressed(world: AnyWorld, leading: str, edits: Sequence[Edit]) -> Iterator[tuple[str | None, Edit]]:
    """Each edit with the character that it is for, or None for the scene."""
    reader, name = reader_for(world), None

    def is_field(kind: type[Record], key: str) -> bool:
        return bool(candidates(key, {each: reader.spellings(each) for each in fields_of(kind)}, Fit.EXACT))

    for edit in edits:
        owned = _OWNER.fullmatch(edit.path)
        head = owned[1] if owned else edit.path
        names_someone = candidates(head, cast_spellings(world), Fit.EXACT)
        if owned and head.casefold() in say.spellings("table.scene"):
            name, edit = None, edit._replace(path=owned[2])
        elif owned and (
            names_someone or not is_field(world.system.sheet if leading or name else world.system.scene, head)
        ):
            name, edit = find_character(f"{leading} {head}".strip(), world), edit._replace(path=owned[2])
        elif leading:
            name = find_character(leading, world)
        elif name is None and not is_field(world.system.scene, head):
            raise BrosokError(say("table.how_to", example=say("example.set")))
        leading = ""
        yield name, edit


def _edited(world: AnyWorld, record: Record, edits: Sequence[Edit]) -> Any:
    reader = reader_for(world)
    figures = applied(reader, type(record), dump(record), edits)
    if isinstance(record, Character):
        if figures["name"] != record.name:
            raise BrosokError(say("table.no_renaming"))
        if str(figures["hp"]).startswith("+"):
            raise BrosokError(say("table.set_or_add", n=figures["hp"][1:]))
        figures = _hp_within_maximum(figures, record)
    try:
        return reader.read(type(record), figures)
    except Misread as error:
        if not error.path:
            raise
        raise BrosokError(
            say("field.within", path=_label(world, error.path), problem=error.problem)
        ) from None


def _hp_within_maximum(figures: dict[str, Any], before: Character) -> dict[str, Any]:
    """Whichever of the two was not set follows the one that was."""
    hp, most = str(figures["hp"]), str(figures["max_hp"])
    if not (is_number(hp) and is_number(most)) or read_number(hp, Range()) <= read_number(most, Range()):
        return figures
    if figures["hp"] == before.hp:
        return figures | {"hp": most}
    return figures | {"max_hp": hp} if figures["max_hp"] == before.max_hp else figures


def _put(ctx: Context[Any], world: AnyWorld, before: Character, after: Character) -> AnyWorld:
    """Each reader is told of the edit as far as they can see the sheet."""
    after = after.edited(before)

    def seen(path: tuple[str, ...], view: View) -> object:
        change = view.changes(world, before, after).get(path)
        return change and _change(world, *change)

    def outcome(view: View) -> object:
        if view.changes(world, before, after):
            return say("table.changed", whose=before.name)
        return say("table.unchanged", whose=before.name) if view.is_master else None

    for path, *_ in differences(before, after):
        ctx.note(
            say("table.line", text=for_each_reader(before, partial(seen, path))), label=_label(world, path)
        )
    ctx.headline(say("table.line", text=for_each_reader(before, outcome)))
    return world.put(after)


def _report(ctx: Context[Any], world: AnyWorld, before: Record, after: Record, whose: object) -> None:
    for path, was, now in differences(before, after):
        ctx.note(_change(world, was, now), label=_label(world, path))
    ctx.headline(say("table.changed" if before != after else "table.unchanged", whose=whose))


def _change(world: AnyWorld, was: object, now: object) -> Message:
    return say("table.change", before=value_in_words(world, was), after=value_in_words(world, now))


def _label(world: AnyWorld, path: tuple[str, ...]) -> Joined:
    return Joined(tuple(field_title(world, key) for key in path), ", ")
