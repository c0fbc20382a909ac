"""`brosok rules` and `brosok catalogue`."""

from argparse import Namespace

from brosok.campaign.verbs.catalogue import catalogue_pages
from brosok.campaign.verbs.guide import rule_reference
from brosok.cli.console import Console
from brosok.cli.options import JSON, PACKS, argument, command
from brosok.cli.packs import packed_world, with_packs
from brosok.cli.spreadsheets import ANSWERS, answered, with_a_preview
from brosok.engine import Note
from brosok.files.games import find_game
from brosok.render.blocks import blocks_of


@command(argument("system", find_game), argument("rule", nargs="*", default=[]), PACKS, JSON)
def rules(given: Namespace, console: Console) -> None:
    _print(rule_reference(packed_world(given, console), " ".join(given.rule)), console)


@command(
    argument("system", find_game),
    argument("topic", key="shelf", metavar="SHELF", nargs="*", default=[]),
    PACKS,
    *ANSWERS,
    JSON,
)
def catalogue(given: Namespace, console: Console) -> None:
    with with_a_preview():
        packs = (answered(each, given) for each in given.pack)
        world = with_packs(given.system.world(console.language), packs, console)
    listed = [shelf for shelf in given.shelf if ":" not in shelf]
    _print(catalogue_pages(world, " ".join(given.topic or listed[-1:])), console)


def _print(notes: list[Note], console: Console) -> None:
    blocks = blocks_of(notes, console.language)
    console.show([{"title": x.headline, "rows": [row._asdict() for row in x.rows]} for x in blocks], notes)
