"""`brosok export`, `import` and `verify`."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from brosok.campaign import audit, write_export
from brosok.campaign.archive import (
    damaged_in,
    limit_passed_by,
    lost_pictures_in,
    spooled_export,
    spooled_file,
)
from brosok.campaign.fair.audit import Export
from brosok.campaign.words import say as table_says
from brosok.cli.console import Console
from brosok.cli.options import JSON, NAME, argument, command
from brosok.cli.viewers import viewer_at, viewer_option
from brosok.cli.words import say
from brosok.hosting.backups import backups_named, links_after_an_import
from brosok.hosting.founding import restore
from brosok.hosting.seats import open_with_seats
from brosok.render.blocks import printable
from brosok.wording import Message


@command(NAME, argument("file", Path, key="export_file"), viewer_option(), JSON)
def export(given: Namespace, console: Console) -> None:
    with open_with_seats(given.name) as campaign:
        viewer = viewer_at(campaign, given.viewer, console)
        with spooled_export(campaign, viewer, console.language, given.name) as exported:
            write_export(exported, given.file)
            key = "archive.backup" if given.viewer.is_master else "archive.view"
            _tell(console, key, file=str(given.file), entries=len(exported["entries"]) - 1)
            _warn_of_losses(console, exported)
    if (most := limit_passed_by(given.file.stat().st_size)) is not None:
        console.complain(say("archive.too_large", most=most, folder=str(backups_named(given.name).folder)))


@command(argument("file", Path, key="export_file"), argument("--name", key="import_name"), JSON)
def import_(given: Namespace, console: Console) -> None:
    with spooled_file(given.file) as exported:
        former = "" if given.name else str(exported.get("name") or "")
        title = str(given.name or exported.get("title") or former or given.file.stem)
        with restore(title, exported, named_on_purpose=True, former_name=former) as campaign:
            _tell(console, "archive.imported", name=campaign.title, entries=campaign.revision)
            advice = (*links_after_an_import(campaign), table_says("export.same_keys"))
        for line in () if console.as_json else advice:
            console.say(line)
        _warn_of_losses(console, exported)


@command(argument("file", Path, key="export_file"), argument("--seal"), JSON)
def verify(given: Namespace, console: Console) -> bool:
    with spooled_file(given.file) as exported:
        found = audit(exported, given.seal)
    if console.as_json:
        faults = [fault.say(console.language) for fault in found.faults]
        console.json({"ok": found.ok, **vars(found), "faults": faults})
        return found.ok
    lines: list[Message] = [say("archive.failed"), *found.faults]
    if found.damaged:
        lines.append(say("archive.gaps", numbers=found.damaged, n=found.checked))
    if found.ok:
        lines = [say("archive.sound", entries=found.entries, n=found.checked)]
        lines += [say("archive.unchecked", n=found.unchecked)] * bool(found.unchecked)
        lines += [say("archive.typed", n=found.typed)] * bool(found.typed)
        lines.append(say("archive.sealed" if given.seal else "archive.unsealed", seal=found.seal))
    for line in lines:
        console.say(printable(line.say(console.language)))
    return found.ok


def warn_of_damage(console: Console, numbers: Sequence[int]) -> None:
    if numbers:
        console.complain(say("archive.damaged", numbers=tuple(numbers)))


def _warn_of_losses(console: Console, exported: Export) -> None:
    warn_of_damage(console, damaged_in(exported))
    if lost := lost_pictures_in(exported):
        console.complain(table_says("pictures.lost", n=lost))


def _tell(console: Console, key: str, **facts: object) -> None:
    if console.as_json:
        console.json(facts)
    else:
        console.say(say(key, **facts))
