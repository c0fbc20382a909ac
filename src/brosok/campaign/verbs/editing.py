"""`set`, `condition` and `ruling`: the game master's changes by hand."""

from contextlib import nullcontext
from functools import cache, partial, reduce
from itertools import groupby
from typing import Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.commands.formulas import check_names
from brosok.campaign.commands.group_reports import GroupReport
from brosok.campaign.commands.hp_remarks import remark_on_hp
from brosok.campaign.commands.placing import placed
from brosok.campaign.commands.sheet_edits import edited, edited_sheet, new_name
from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.model.roles import Permission
from brosok.campaign.verbs.cast import called
from brosok.campaign.views.values import change_in_words, path_in_titles
from brosok.campaign.views.visibility import MASTER_VIEW, View, for_each_reader
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Context, Record
from brosok.engine.formulas import formulas_in
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import Situation
from brosok.engine.homebrew.run import Aftermath
from brosok.engine.homebrew.timers import afflicted
from brosok.engine.homebrew.triggers import respond
from brosok.engine.homebrew.values import settled
from brosok.engine.shelves import CONDITIONS
from brosok.errors import BrosokError
from brosok.files.formula_names import Declared
from brosok.files.packs import check_homebrew, with_homebrew
from brosok.language.edits import RulingEdits, SheetEdits
from brosok.language.phrases import ConditionChanges
from brosok.language.vocabulary import check_present
from brosok.records.edits import differences
from brosok.records.names import proper_name


@table_action(Permission.SET)
def set_(ctx: TablePlay, world: AnyWorld, change: SheetEdits) -> AnyWorld:
    check_present(world, *(edit.owner for edit in change.edits))
    if (after := placed(ctx, world, change.edits)) is not None:
        return after
    report = GroupReport(ctx, of_edits=True) if change.for_a_group else None
    new_names: dict[str, str] = {}
    for name, group in groupby(change.edits, key=lambda edit: edit.owner):
        if name is None:
            scene = edited(world, world.scene, list(group))
            # `status` tells players as much of the scene as the game means them to know.
            with ctx.in_secret():
                _report(ctx, world, world.scene, scene, say("table.scene"))
            world = world.but(scene=scene)
        else:
            before, edits = world[name], list(group)
            if not (ctx.command.by or report):
                new, edits = new_name(world, edits)
                new_names |= {} if new is None else {name: new}
            with report.row(before) if report else nullcontext():
                if edits:
                    world = _put(ctx, world, edited_sheet(ctx, world, before, edits))
                    remark_on_hp(ctx, world, before, edits)
    if report:
        report.close(say("together.edit"))
    for old, new in new_names.items():
        world = called(ctx, world, (old,), new)
    return world


@table_action(Permission.SET)
def condition(ctx: TablePlay, world: AnyWorld, target: Character, change: ConditionChanges) -> AnyWorld:
    if change.labels and ctx.command.by:
        raise BrosokError(say("edit.masters_label", text=change.labels[0]))
    world = reduce(_with_label, change.labels, world)
    known = world if change.labels else ctx.known_world()
    keys = {_condition(known, name): is_gained for name, is_gained in change.gained.items()}
    check_names(Declared(ctx.known_world()), formulas_in(change.lasts))
    after = target
    for key, is_gained in keys.items():
        at = Situation(world, after)
        after = afflicted(ctx, at, after, key, change.lasts) if is_gained else after.losing(key)
    world = _put(ctx, world, settled(world, after.completed(frozenset(vars(after))).edited(target)))
    ended = tuple((target.name, key) for key in target.conditions if not world[target.name].has(key))
    return respond(ctx, world, Aftermath(world, ended=ended))


def _with_label(world: AnyWorld, name: str) -> AnyWorld:
    """A label is a condition of the catalogue that has nothing but its name."""
    if index_of(world).condition(name):
        return world
    after = with_homebrew(world, {CONDITIONS: {proper_name(name): {}}}, "")
    check_homebrew(world, after)
    return after


def _condition(world: AnyWorld, name: str) -> str:
    if (key := index_of(world).condition(name)) is None:
        raise BrosokError(say("homebrew.no_such_condition", text=name))
    return key


@table_action()
def ruling(ctx: Context[Any], world: AnyWorld, change: RulingEdits) -> AnyWorld:
    after = world.but(rulings=edited(world, world.rulings, change.edits))
    check_homebrew(world, after)
    _report(ctx, world, world.rulings, after.rulings, say("table.rulings"))
    for sheet in world.cast:
        if (now := settled(after, sheet)) != sheet:
            after = _put(ctx, after, now)
    return after


def _put(ctx: Context[Any], world: AnyWorld, after: Character) -> AnyWorld:
    """Each reader is told of the edit as far as they can see the sheet."""
    before = world[after.name]
    changes = cache(lambda view: view.changes(world, before, after))

    def seen(path: tuple[str, ...], view: View) -> object:
        change = changes(view).get(path)
        return change and change_in_words(world, *change)

    def outcome(view: View) -> object:
        if changes(view):
            return say("table.changed", whose=before.name)
        return say("table.unchanged", whose=before.name) if view.is_master else None

    with ctx.concerning(before.name):
        for path in changes(MASTER_VIEW):
            change = for_each_reader(before, partial(seen, path))
            ctx.note(say("table.line", text=change), label=path_in_titles(world, path))
    ctx.headline(say("table.line", text=for_each_reader(before, outcome)))
    return world.put(after)


def _report(ctx: Context[Any], world: AnyWorld, before: Record, after: Record, whose: object) -> None:
    for path, was, now in differences(before, after):
        ctx.note(change_in_words(world, was, now), label=path_in_titles(world, path))
    ctx.headline(say("table.changed" if before != after else "table.unchanged", whose=whose))
