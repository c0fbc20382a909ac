"""`set`, `condition` and `ruling`: the game master's changes by hand."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.model.roles import Permission
from brosok.campaign.views.values import field_title, value_in_words
from brosok.campaign.views.visibility import View, for_each_reader
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Context, Range, Record
from brosok.errors import BrosokError
from brosok.files.worlds import reader_for
from brosok.language.edits import Edit, RulingEdits, SheetEdits
from brosok.language.phrases import ConditionChanges
from brosok.language.vocabulary import check_present, is_number, read_number
from brosok.records.edits import applied, differences
from brosok.records.plain import dump
from brosok.records.reading import Misread
from brosok.wording import Joined, Message


@table_action(Permission.SET)
def set_(ctx: Context[Any], world: AnyWorld, change: SheetEdits) -> AnyWorld:
    check_present(world, *(edit.owner for edit in change.edits))
    for name, group in groupby(change.edits, key=lambda edit: edit.owner):
        if name is None:
            scene = _edited(world, world.scene, list(group))
            with (
                ctx.in_secret()
            ):  # `status` tells players as much of the scene as the game means them to know
                _report(ctx, world, world.scene, scene, say("table.scene"))
            world = world.but(scene=scene)
        else:
            world = _put(ctx, world, world[name], _edited(world, world[name], list(group)))
    return world


@table_action(Permission.SET)
def condition(ctx: Context[Any], world: AnyWorld, target: Character, change: ConditionChanges) -> AnyWorld:
    after = target
    for key, is_gained in change.gained.items():
        after = after.gaining(world.system.condition(key)) if is_gained else after.losing(key)
    return _put(ctx, world, target, after.completed(frozenset(vars(after))))


@table_action()
def ruling(ctx: Context[Any], world: AnyWorld, change: RulingEdits) -> AnyWorld:
    rulings = _edited(world, world.rulings, change.edits)
    _report(ctx, world, world.rulings, rulings, say("table.rulings"))
    return world.but(rulings=rulings)


def _edited(world: AnyWorld, record: Record, edits: Sequence[Edit]) -> Any:
    reader = reader_for(world)
    figures = applied(reader, type(record), dump(record), edits)
    if isinstance(record, Character):
        if figures["name"] != record.name:
            raise BrosokError(say("table.no_renaming"))
        if str(figures["hp"]).startswith("+"):
            raise BrosokError(say("table.set_or_add", n=figures["hp"][1:]))
        signs = [x.sign for x in edits if reader.field((type(record),), x.path.partition(".")[0]) == "hp"]
        figures = _hp_within_maximum(figures, record, keeps_maximum=all(signs))
    with fields_by_title(world):
        return reader.read(type(record), figures)


@contextmanager
def fields_by_title(world: AnyWorld) -> Iterator[None]:
    """A fault in figures that are kept by their ids names its field in the reader's language."""
    try:
        yield
    except Misread as error:
        if not error.path:
            raise
        path = _label(world, error.path)
        raise BrosokError(say("field.within", path=path, problem=error.problem), error.answers) from None


def _hp_within_maximum(figures: dict[str, Any], before: Character, *, keeps_maximum: bool) -> dict[str, Any]:
    """Adding stops at the maximum. Otherwise whichever of the two was not set follows the one that was."""
    hp, most = str(figures["hp"]), str(figures["max_hp"])
    if not (is_number(hp) and is_number(most)) or read_number(hp, Range()) <= read_number(most, Range()):
        return figures
    if keeps_maximum:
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
        change = for_each_reader(before, partial(seen, path))
        ctx.note(say("table.line", text=change), label=_label(world, path))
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
