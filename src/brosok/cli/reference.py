"""`brosok rules` and `brosok catalogue`."""

from brosok.campaign.verbs.catalogue import catalogue_pages
from brosok.campaign.verbs.guide import rule_reference
from brosok.cli.console import Console
from brosok.cli.options import Options
from brosok.cli.packs import with_packs
from brosok.engine import Note
from brosok.files import empty_world, find_system
from brosok.render.blocks import blocks_of


def rules(options: Options, words: list[str], console: Console) -> int:
    options.add("system", read=find_system)
    options.add("rule", nargs="*", default=[])
    options.add_json()
    given = options.read(words)
    return _print(rule_reference(empty_world(given.system), " ".join(given.rule)), console)


def catalogue(options: Options, words: list[str], console: Console) -> int:
    options.add("system", read=find_system)
    options.add("shelf", nargs="*", default=[])
    options.add_packs()
    options.add_json()
    given = options.read(words)
    world = with_packs(empty_world(given.system), given.pack, console)
    return _print(catalogue_pages(world, " ".join(given.shelf)), console)


def _print(notes: list[Note], console: Console) -> int:
    if console.as_json:
        blocks = blocks_of(notes, console.language)
        console.json(
            [{"title": each.headline, "rows": [row._asdict() for row in each.rows]} for each in blocks]
        )
    else:
        console.report(notes)
    return 0
