"""`brosok sheet check`, `add`, `form` and `random`."""

from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import Any

from brosok.analysis.forecasts import with_rulings
from brosok.campaign import Campaign
from brosok.campaign.verbs.applications import review_page
from brosok.cli.campaigns import print_reply
from brosok.cli.console import Console
from brosok.cli.options import Options, whole_number
from brosok.dice import SeededSource, SystemSource
from brosok.engine import AnyWorld, Order
from brosok.engine.creation import Finding, Review
from brosok.files import empty_world, find_system
from brosok.files.applications import read_applications, read_waiver, review
from brosok.files.forms import blank_application, random_application
from brosok.files.text import read_text
from brosok.records.paths import sheet_state
from brosok.wording import Language


def sheet(options: Options, words: list[str], console: Console) -> int:
    return options.delegate({"check": _check, "add": _add, "form": _form, "random": _random}, words, console)


def _check(options: Options, words: list[str], console: Console) -> int:
    options.add("system", read=find_system)
    _add_files(options)
    options.add("--ruling", action="append", default=[], metavar="KEY=VALUE", key="creation_ruling")
    given = options.read(words)
    world = reduce(with_rulings, given.ruling, empty_world(given.system))
    return _print_reviews(world, _reviews(world, _texts(given.files), given.waive), console)


def _add(options: Options, words: list[str], console: Console) -> int:
    """Nobody joins unless everybody may."""
    options.add("name")
    _add_files(options)
    given = options.read(words)
    texts = _texts(given.files)
    with Campaign.open(given.name) as campaign:
        world = campaign.world
        reviews = _reviews(world, texts, given.waive)
        if any(each.errors for each in reviews):
            return _print_reviews(world, reviews, console)
        commands = [Order.of("enrol", form=text, waive=",".join(given.waive)) for _, text in texts]
        with Campaign.in_memory(world) as rehearsal:
            for command in commands:
                rehearsal.run(command)
        replies = [campaign.run(command, language=console.language) for command in commands]
    for reply in replies[-1:] if console.as_json else replies:
        print_reply(reply, console)
    return 0


def _form(options: Options, words: list[str], console: Console) -> int:
    options.add("system", read=find_system)
    options.add_json()
    form = blank_application(empty_world(options.read(words).system), console.language)
    console.json({"text": form}) if console.as_json else console.say(form)
    return 0


def _random(options: Options, words: list[str], console: Console) -> int:
    options.add("system", read=find_system)
    options.add("--seed", read=whole_number, metavar="N")
    options.add_json()
    given = options.read(words)
    world = empty_world(given.system)
    source = SystemSource() if given.seed is None else SeededSource(given.seed)
    text = random_application(world, source, console.language)
    if console.as_json:
        (made,) = review(world, read_applications(world, text))
        console.json({"text": text, "sheet": sheet_state(world, made.sheet)})
    else:
        console.say(text)
    return 0


def _add_files(options: Options) -> None:
    options.add("files", nargs="+", metavar="FILE", key="sheets")
    options.add("--waive", action="append", default=[], metavar="RULE")
    options.add_json()


def _texts(files: Iterable[str]) -> list[tuple[str, str]]:
    return [(file, read_text(Path(file))) for file in files]


def _reviews(world: AnyWorld, texts: Iterable[tuple[str, str]], waive: Iterable[str]) -> list[Review[Any]]:
    applications = [each for file, text in texts for each in read_applications(world, text, file)]
    return review(world, applications, read_waiver(world, ",".join(waive)))


def _print_reviews(world: AnyWorld, reviews: list[Review[Any]], console: Console) -> int:
    ok = not any(each.errors for each in reviews)
    if console.as_json:
        console.json({"ok": ok, "sheets": [_review_json(world, each, console.language) for each in reviews]})
    else:
        console.report([note for each in reviews for note in review_page(world, each)])
    return 0 if ok else 1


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
