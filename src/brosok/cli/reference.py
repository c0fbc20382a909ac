"""`brosok rules` and `brosok catalogue`."""

from argparse import Namespace

from brosok.campaign.verbs.catalogue import catalogue_pages
from brosok.campaign.verbs.guide import rule_reference
from brosok.cli.console import Console
from brosok.cli.options import JSON, PACKS, argument, command
from brosok.cli.packs import with_packs
from brosok.cli.spreadsheets import ANSWERS, answered, with_a_preview
from brosok.engine import Note
from brosok.files import empty_world, find_system
from brosok.render.blocks import blocks_of


@command(argument("system", find_system), argument("rule", nargs="*", default=[]), JSON)
def rules(given: Namespace, console: Console) -> None:
    _print(rule_reference(empty_world(given.system), " ".join(given.rule)), console)


@command(
    argument("system", find_system),
    argument("topic", key="shelf", metavar="SHELF", nargs="*", default=[]),
    PACKS,
    *ANSWERS,
    JSON,
)
def catalogue(given: Namespace, console: Console) -> None:
    with with_a_preview():
        world = with_packs(empty_world(given.system), (answered(each, given) for each in given.pack), console)
    listed = [shelf for shelf in given.shelf if ":" not in shelf]
    _print(catalogue_pages(world, " ".join(given.topic or listed[-1:])), console)


def _print(notes: list[Note], console: Console) -> None:
    blocks = blocks_of(notes, console.language)
    console.show([{"title": x.headline, "rows": [row._asdict() for row in x.rows]} for x in blocks], notes)
