"""`brosok sheet check`, `add`, `form` and `random`."""

from argparse import Namespace
from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import Any

from brosok.analysis.forecasts import with_rulings
from brosok.campaign import Campaign
from brosok.campaign.verbs.applications import review_page
from brosok.cli.campaigns import print_reply
from brosok.cli.console import Console
from brosok.cli.options import JSON, NAME, PACKS, argument, command, group, repeated, whole_number
from brosok.cli.packs import packed_world
from brosok.cli.places import PLACE, masters_place
from brosok.dice import SeededSource, SystemSource
from brosok.engine import AnyWorld, Order
from brosok.engine.creation import Finding, Review
from brosok.files.applications import read_applications, read_waiver, review
from brosok.files.forms import blank_application, random_application
from brosok.files.games import find_game
from brosok.files.text import read_text
from brosok.records.paths import sheet_state
from brosok.wording import Language

_FILES = (argument("files", nargs="+", metavar="FILE", key="sheets"), repeated("--waive", "RULE"), JSON)


@command(
    argument("system", find_game), *_FILES, PACKS, repeated("--ruling", "KEY=VALUE", key="creation_ruling")
)
def _check(given: Namespace, console: Console) -> bool:
    world = reduce(with_rulings, given.ruling, packed_world(given, console))
    return _print_reviews(world, _reviews(world, _texts(given.files), given.waive), console)


@command(NAME, *_FILES, PLACE)
def _add(given: Namespace, console: Console) -> bool:
    """Nobody joins unless everybody may."""
    texts = _texts(given.files)
    with Campaign.open(given.name) as whole:
        campaign = masters_place(whole, given.place, console)
        world = campaign.world
        reviews = _reviews(world, texts, given.waive)
        if any(each.errors for each in reviews):
            return _print_reviews(world, reviews, console)
        orders = [Order.of("enrol", form=text, waive=",".join(given.waive)) for _, text in texts]
        with Campaign.in_memory(world) as rehearsal:
            for order in orders:
                rehearsal.run(order)
        replies = [campaign.run(order, language=console.language) for order in orders]
    for reply in replies[-1:] if console.as_json else replies:
        print_reply(reply, console)
    return True


@command(argument("system", find_game), PACKS, JSON)
def _form(given: Namespace, console: Console) -> None:
    form = blank_application(packed_world(given, console), console.language)
    console.json({"text": form}) if console.as_json else console.say(form)


@command(argument("system", find_game), argument("--seed", whole_number, metavar="N"), PACKS, JSON)
def _random(given: Namespace, console: Console) -> None:
    world = packed_world(given, console)
    source = SystemSource() if given.seed is None else SeededSource(given.seed)
    text = random_application(world, source, console.language)
    if console.as_json:
        (made,) = review(world, read_applications(world, text))
        console.json({"text": text, "sheet": sheet_state(world, made.sheet)})
    else:
        console.say(text)


def _texts(files: Iterable[str]) -> list[tuple[str, str]]:
    return [(file, read_text(Path(file))) for file in files]


def _reviews(world: AnyWorld, texts: Iterable[tuple[str, str]], waive: Iterable[str]) -> list[Review[Any]]:
    applications = [each for file, text in texts for each in read_applications(world, text, file)]
    return review(world, applications, read_waiver(world, ",".join(waive)))


def _print_reviews(world: AnyWorld, reviews: list[Review[Any]], console: Console) -> bool:
    ok = not any(each.errors for each in reviews)
    sheets = [_review_json(world, each, console.language) for each in reviews]
    pages = (note for each in reviews for note in review_page(world, each))
    console.show({"ok": ok, "sheets": sheets}, pages)
    return ok


def _review_json(world: AnyWorld, reviewed: Review[Any], language: Language) -> dict[str, object]:
    def listed(findings: Iterable[Finding]) -> list[dict[str, str]]:
        return [{"rule": each.rule, "text": each.text.say(language)} for each in findings]

    return {
        "sheet": sheet_state(world, reviewed.sheet),
        "errors": listed(reviewed.errors),
        "warnings": listed(reviewed.warnings),
        "waived": listed(reviewed.waived),
        "budgets": [each._asdict() | {"label": each.label.say(language)} for each in reviewed.budgets],
    }


sheet = group(check=_check, add=_add, form=_form, random=_random)
