"""`brosok pack` and `brosok check`, and the `--pack` of other commands."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from brosok.campaign import Campaign
from brosok.campaign.journal.titles import name_meant
from brosok.campaign.verbs.homebrew import shadowing
from brosok.cli.console import Console
from brosok.cli.options import JSON, NAME, PACKS, argument, command, flag, group
from brosok.cli.spreadsheets import ANSWERS, answered, preview_lines, with_a_preview
from brosok.cli.words import say
from brosok.engine import AnyWorld
from brosok.errors import BrosokError
from brosok.files import empty_world, find_system, load_scenes
from brosok.files.catalogues import find_shelf
from brosok.files.exports import export_catalogue
from brosok.files.games import find_game
from brosok.files.packs import Pack, changed_entries
from brosok.files.scenes import is_a_scene
from brosok.files.schemas import SCHEMAS
from brosok.files.writing import write_whole
from brosok.render import step_json
from brosok.render.blocks import printable
from brosok.systems import AnySystem, load_system, system_ids
from brosok.wording import Joined, Language, spell


def with_packs(world: AnyWorld, packs: Iterable[Pack], console: Console) -> AnyWorld:
    for each in packs:
        before, (world, _, remarks) = world, each.read(world)
        for remark in (*remarks, *shadowing(before, world)):
            console.complain(remark)
    return world


def packed_world(given: Namespace, console: Console) -> AnyWorld:
    """Of a command's game and its `--pack`s."""
    return with_packs(given.system.world(console.language), given.pack, console)


@command(NAME, argument("files", nargs="+", metavar="FILE", key="packs"), *ANSWERS, JSON)
def _add(given: Namespace, console: Console) -> None:
    packs = [answered(Pack.load(file), given) for file in given.files]
    with Campaign.open(given.name) as campaign, with_a_preview():
        world, orders = campaign.world, []
        for each in packs:  # all are read before any is loaded
            orders.append(each.order(world))
            world = each.over(world)
        replies = [campaign.run(order, language=console.language) for order in orders]
    steps = [step_json(reply, console.language) for reply in replies]
    notes = (note for reply in replies for note in reply.notes)
    console.show({"steps": steps} if steps[1:] else steps[0], notes)


@command(
    argument("source", metavar="CAMPAIGN|SYSTEM"),
    argument("file", key="saved_as"),
    argument("--shelf"),
    flag("--own"),
    flag("--replace"),
    PACKS,
)
def _export(given: Namespace, console: Console) -> None:
    world = with_packs(_world_called(given.source, console.language), given.pack, console)
    shelf = given.shelf and find_shelf(world.system, given.shelf)
    data = export_catalogue(world, given.file, console.language, shelf=shelf, own=given.own)
    try:
        if Path(given.file).exists() and not given.replace:
            raise BrosokError(say("pack.exists", file=given.file))
        write_whole(Path(given.file), data)
    except (OSError, ValueError):
        raise BrosokError(say("pack.unwritable", file=given.file)) from None
    console.say(say("pack.saved", file=given.file))


def _world_called(typed: str, language: Language) -> AnyWorld:
    if (name := name_meant(typed)) is None:
        return find_game(typed).world(language)
    with Campaign.open(name) as campaign:
        return campaign.world


@command(
    argument("system", find_system, nargs="*", default=[], key="games"), flag("--scene", key="of_scenes")
)
def _schema(given: Namespace, console: Console) -> None:
    systems = given.system or [load_system(each) for each in system_ids()]
    console.json(SCHEMAS["scene" if given.scene else "pack"](systems))


@command(
    argument("files", nargs="+", metavar="FILE", key="checked"),
    argument("--system", find_system),
    *ANSWERS,
    PACKS,
    JSON,
)
def check(given: Namespace, console: Console) -> bool:
    found = []
    for file in given.files:
        try:
            with with_a_preview():
                ok, lines = True, _checked(answered(Pack.load(file), given), given.system, given.pack)
        except BrosokError as error:
            ok, lines = False, [error.message]
        text, *remarks = printable(spell(Joined(tuple(lines), "\n"), console.language)).split("\n")
        found.append({"file": file, "ok": ok, "text": text, "remarks": remarks})
        if not console.as_json:
            console.say("\n  ".join([text, *remarks]))
    sound = all(each["ok"] for each in found)
    if console.as_json:
        console.json({"ok": sound, "files": found})
    return sound


def _checked(file: Pack, system: AnySystem | None, under: list[Pack]) -> list[object]:
    """The verdict on a sound file, and its remarks."""
    if not file.is_spreadsheet and is_a_scene(file):
        return [say("check.scenes", file=file.file, n=len(load_scenes(file.file, under)))]
    system = system or file.system
    if system is None:
        raise BrosokError(say("check.which_system", file=file.file, systems=system_ids()))
    before = empty_world(system)
    for each in under:
        before = each.over(before)
    after, _, remarks = file.read(before)
    shelves = Counter(shelf for shelf, _, _ in changed_entries(before.catalogue, after.catalogue))
    counts = [Joined((system.say(f"shelf.{shelf}"), n), ": ") for shelf, n in shelves.items()]
    holds = say("check.holds", counts=tuple(counts)) if counts else ""
    verdict = Joined((say("check.pack", file=file.file, game=system.title_in(after)), holds))
    preview = preview_lines(file.survey(before)) if file.is_spreadsheet else ()
    return [verdict, *preview, *remarks, *shadowing(before, after)]


pack = group(add=_add, export=_export, check=check, schema=_schema)
