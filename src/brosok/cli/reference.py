"""`brosok rules` and `brosok catalogue`."""

from argparse import Namespace

from brosok.campaign.verbs.catalogue import catalogue_pages
from brosok.campaign.verbs.guide import rule_reference
from brosok.cli.console import Console
from brosok.cli.options import JSON, PACKS, argument, command
from brosok.cli.packs import with_packs
from brosok.engine import Note
from brosok.files import empty_world, find_system
from brosok.render.blocks import blocks_of


@command(argument("system", find_system), argument("rule", nargs="*", default=[]), JSON)
def rules(given: Namespace, console: Console) -> None:
    _print(rule_reference(empty_world(given.system), " ".join(given.rule)), console)


@command(argument("system", find_system), argument("shelf", nargs="*", default=[]), PACKS, JSON)
def catalogue(given: Namespace, console: Console) -> None:
    world = with_packs(empty_world(given.system), given.pack, console)
    _print(catalogue_pages(world, " ".join(given.shelf)), console)


def _print(notes: list[Note], console: Console) -> None:
    blocks = blocks_of(notes, console.language)
    console.show([{"title": x.headline, "rows": [row._asdict() for row in x.rows]} for x in blocks], notes)
