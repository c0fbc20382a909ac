"""`application` and `enrol`: the blank form, and pasted applications checked and brought into the cast."""

from collections.abc import Iterator
from typing import Any

from brosok.campaign.commands.declaring import query, table_action
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.verbs.cast import admit
from brosok.campaign.words import say
from brosok.dice import Dice, SeededSource
from brosok.engine import AnyWorld, Context, Document, Note, Throw, section, then_numbered
from brosok.engine.creation import NAME, Review
from brosok.errors import BrosokError
from brosok.files.applications import read_applications, read_waiver, review, rule_title
from brosok.files.forms import blank_application, random_application
from brosok.files.worlds import check_newcomer, is_taken
from brosok.wording import Joined, Language, Text

_SEED = Dice.parse("d10000")


@query
def application(tx: Transaction, form: Document = "") -> list[Note]:
    """With no text, the blank form. With one, what is wrong with it; nobody joins."""
    if not form:
        blank = Text(*(blank_application(tx.known_world, each) for each in (Language.RU, Language.EN)))
        return section(say("application.form"), [(None, blank)])
    world = tx.known_world
    reviews = review(world, read_applications(world, form))
    tx.result["ok"] = not any(each.errors for each in reviews)
    return [note for each in reviews for note in review_page(world, each)]


@table_action()
def enrol(ctx: Context[Any], world: AnyWorld, form: Document, *, waive: str = "") -> AnyWorld:
    """`waive` lists the rules that it may break, as in `hp,traits`. The form `random` is a quick start."""
    if form.casefold() in say.spellings("option.random"):
        return admit(ctx, world, [_someone_new(ctx, world, Language.of(form))])

    reviews = review(world, read_applications(world, form), read_waiver(world, waive))
    for taken in (error for each in reviews for error in each.errors if error.rule == NAME):
        raise BrosokError(taken.text)
    if barred := next((each for each in reviews if each.errors), None):
        faults = Joined(tuple(each.text for each in barred.errors))
        rules = Joined(tuple(dict.fromkeys(rule_title(world, each.rule) for each in barred.errors)), ",")
        raise BrosokError(say("application.refused", name=barred.sheet.name, faults=faults, rules=rules))
    draft = world
    for each in reviews:
        check_newcomer(draft, each.sheet.name)
        draft = draft.but(cast=(*draft.cast, each.sheet))
        for label, remark in _remarks(each):
            ctx.note(say("table.line", text=remark), label=label, about=each.sheet)
    return admit(ctx, world, [each.sheet for each in reviews])


def review_page(world: AnyWorld, reviewed: Review[Any]) -> list[Note]:
    budgets = [(x.label, say("application.budget", used=x.used, most=x.most)) for x in reviewed.budgets]
    errors = [(rule_title(world, each.rule), each.text) for each in reviewed.errors]
    name, n = reviewed.sheet.name, len(errors)
    faultless = "application.sound" if reviewed.is_checked else "application.unchecked"
    title = say("application.faulty", name=name, n=n) if n else say(faultless, name=name)
    return section(title, [*errors, *_remarks(reviewed), *([] if errors else budgets)])


def _remarks(reviewed: Review[Any]) -> Iterator[tuple[object, object]]:
    yield from ((say("application.waived"), each.text) for each in reviewed.waived)
    yield from ((say("application.warning"), each.text) for each in reviewed.warnings)


def _someone_new(ctx: Context[Any], world: AnyWorld, language: Language) -> Any:
    """One roll of the table's dice settles the whole character. A name that is taken gets a number."""
    check_newcomer(world, "")  # there must be room before the die is rolled
    with ctx.in_detail():
        seed = ctx.roll(Throw(say("application.random_label"), _SEED))
    (made,) = read_applications(world, random_application(world, SeededSource(seed), language))
    free = next(name for name in then_numbered(made.name) if not is_taken(world, name))
    return review(world, [made._replace(name=free)])[0].sheet
