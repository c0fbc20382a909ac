"""`brosok backups`."""

from argparse import Namespace

from brosok.campaign.journal.backups import Backup, Backups
from brosok.campaign.journal.titles import title_of
from brosok.campaign.words import say as table_says
from brosok.cli.console import Console
from brosok.cli.options import JSON, argument, command, flag
from brosok.cli.words import say
from brosok.errors import BrosokError
from brosok.hosting.backups import about, all_backups, back_up, backups_of, is_overdue, restore_copy
from brosok.wording import Joined


@command(
    argument("name", nargs="?"),
    argument("--restore", key="restore_copy", metavar="TIME"),
    flag("--now", key="copy_now"),
    JSON,
)
def backups(given: Namespace, console: Console) -> None:
    if not given.name and (given.restore or given.now):
        raise BrosokError(say("backups.which_campaign"))
    chosen = [backups_of(given.name)] if given.name else all_backups()
    if given.restore:
        _restore(chosen[0], given.restore, console)
        return
    made = back_up(chosen[0]) if given.now else None
    if console.as_json:
        console.json({each.file.stem: [*map(_as_data, each.listed())] for each in chosen})
    elif made:
        console.say(made)
    else:
        for each in chosen:
            _list(each, console)
        console.say(say("backups.how" if chosen else "campaign.none"))


def _labels(listed: list[Backup]) -> dict[str, Backup]:
    """Local times, as exact as it takes to tell them apart. Numbers would shift with each new copy."""
    times = [f"{each.time.astimezone():%Y-%m-%d_%H:%M:%S.%f}" for each in listed]
    seconds = [time.partition(".")[0] for time in times]
    return dict(zip(seconds if len(set(seconds)) == len(times) else times, listed, strict=True))


def _as_data(backup: Backup) -> dict[str, object]:
    return {
        "time": backup.time.isoformat(),
        "entries": backup.entries,
        "kind": backup.kind,
        "file": str(backup.path),
    }


def _list(backups: Backups, console: Console) -> None:
    listed = backups.listed()
    console.say(
        say("backups.of" if backups.file.exists() else "backups.of_one_gone", name=title_of(backups.file))
    )
    for label, each in _labels(listed).items():
        console.say(Joined((f"  {label}", about(each, listed[0])), "  "))
    if not listed or is_overdue(backups):
        console.say(Joined(("  ", table_says("backup.overdue" if listed else "backup.none")), ""))


def _restore(backups: Backups, typed: str, console: Console) -> None:
    """`typed` is a copy's time or its beginning, or the name of its file."""
    labels = _labels(backups.listed())
    meant = {x: each for x, each in labels.items() if x.startswith(typed) or typed == each.path.name}
    if len(meant) != 1:
        key = "backups.several" if meant else "backups.no_such_time"
        raise BrosokError(say(key, name=title_of(backups.file), text=typed, times=tuple(meant)))
    name, report = restore_copy(backups, meant.popitem()[1].path.name)
    if console.as_json:
        console.json({"name": name, "report": [line.say(console.language) for line in report]})
    else:
        console.say(Joined(tuple(report), "\n"))
