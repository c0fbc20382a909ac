"""New characters as players hand them in: a YAML sheet or a pasted application, reviewed as one party."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import PurePath
from typing import Any

from brosok.engine import AnyWorld, Character, Side, folded
from brosok.engine.creation import FORM, GRANTED, NAME, Application, Finding, Review
from brosok.engine.shelves import BUDGETS
from brosok.errors import BrosokError
from brosok.files.newcomers import budget_entries, budgets_of, overspent, self_granted
from brosok.files.words import say
from brosok.files.worlds import blank_sheet, is_taken, read_character, reader_for
from brosok.language.matching import Fit, candidates, pick
from brosok.records.documents import read_documents
from brosok.records.keys import in_file, split
from brosok.records.reading import pairs, text, within

LONGEST_APPLICATION = 60_000
"""Characters: the longest post that a forum takes."""
_DATA_FILES = (".yaml", ".yml", ".json")


def read_applications(world: AnyWorld, source: str, file: str = "") -> list[Application]:
    """The sheets of a YAML text, or else the application that the game makes of it."""
    if len(source) > LONGEST_APPLICATION:
        raise BrosokError(say("application.too_long", most=LONGEST_APPLICATION))
    try:
        documents = read_documents(source, file)
        if not file and all(isinstance(each, str) for each in documents):
            raise BrosokError(say("application.none"))
        with in_file(file):
            sheets = [sheet for each in documents for sheet in _sheets(world, each, PurePath(file).stem)]
    except BrosokError:
        creation = world.system.creation
        if creation is None or file.lower().endswith(_DATA_FILES):
            raise
        if application := creation.read(world, source):
            return [application]
        if _looks_like_data(world, source):
            raise
        sheets = []
    if not sheets:
        raise BrosokError(say("application.none_in_file", file=file) if file else say("application.none"))
    return sheets


def review(
    world: AnyWorld, applications: Iterable[Application], waive: Collection[str] = ()
) -> list[Review[Any]]:
    """Each is judged as joining the world's party and those before it. `waive` holds ids of rules."""
    party = [each for each in world.cast if each.side == Side.PARTY]
    reviews = []
    for application in applications:
        reviewed = _review(world, application, party, waive)
        if is_taken(world, reviewed.sheet.name):  # two that are checked together may be drafts of one
            taken = Finding(NAME, say("application.name_taken", name=reviewed.sheet.name))
            reviewed = reviewed._replace(errors=(taken, *reviewed.errors))
        reviews.append(reviewed)
        party.append(reviewed.sheet)
    return reviews


def waivable(world: AnyWorld) -> dict[str, tuple[str, ...]]:
    """The spellings of each rule that an application may break, by its id."""
    creation, wording = world.system.creation, world.system.say
    rules = (*(creation.rules if creation else ()), GRANTED)
    budgets = {key: entry.spellings for key, entry in budget_entries(world).items()}
    return budgets | {rule: wording.spellings(f"fault.{rule}") for rule in rules}


def read_waiver(world: AnyWorld, typed: str) -> frozenset[str]:
    """The ids in a list of rules such as `hp, traits`, or all of them."""
    names = [name.strip() for name in typed.split(",") if name.strip()]
    if not names:
        return frozenset()
    choices = waivable(world)
    if any(name.casefold() in say.spellings("application.all") for name in names):
        return frozenset(choices)
    titles = {rule: rule_title(world, rule) for rule in choices}
    return frozenset(pick(x, choices, titles, say("application.no_such_rule", text=x)) for x in names)


def rule_title(world: AnyWorld, rule: str) -> object:
    """Of one of the game's rules for new characters, or of the catalogue's budgets."""
    wording = world.system.say
    return wording(f"fault.{rule}") if f"fault.{rule}" in wording else world.catalogue.title(rule, BUDGETS)


def _review(
    world: AnyWorld, application: Application, party: list[Any], waive: Collection[str]
) -> Review[Any]:
    sheet = read_character(world.but(cast=()), application.name, application.figures)
    findings = [*self_granted(world, sheet, _model(world, application))]
    if creation := world.system.creation:
        sheet, remarks = creation.interpret(world, sheet)
        sheet = creation.equip(world, sheet)
        unsaid = (each for each in remarks if each not in application.findings)
        findings += [*application.findings, *unsaid, *creation.findings(world, sheet, party)]
    elif not findings:
        findings += _stated_hp(world, application, sheet)
    budgets = budgets_of(world, sheet)
    findings += overspent(budgets)
    faults = [each for each in findings if not each.warning]
    return Review(
        sheet,
        errors=tuple(each for each in faults if each.rule not in waive),
        warnings=tuple(each for each in findings if each.warning),
        waived=tuple(each for each in faults if each.rule in waive),
        budgets=(*(creation.budgets(sheet) if creation else ()), *budgets),
        is_checked=bool(creation or budgets),
    )


def _model(world: AnyWorld, application: Application) -> Character:
    """The ready-made character of the party that it starts from, or else a blank one."""
    base = split(application.figures, {"base": say.spellings("field.base")})[0].get("base")
    model = reader_for(world).entry("creatures", text(base)).value if base else None
    return model if model and model.side == Side.PARTY else blank_sheet(world, application.name)


def _stated_hp(world: AnyWorld, application: Application, sheet: Character) -> Iterator[Finding]:
    """In a game that leaves creation to the game master, who might not notice them."""
    others = {key: x for key, x in application.figures.items() if _field(world, key) not in ("hp", "max_hp")}
    usual = read_character(world.but(cast=()), application.name, others).max_hp
    if sheet.max_hp != usual:
        yield Finding(GRANTED, say("application.stated_hp", hp=sheet.max_hp, usual=usual), warning=True)


def _sheets(world: AnyWorld, document: object, unnamed: str) -> Iterator[Application]:
    """One sheet with its `name`, or several under their names as in a scene's cast. A blank field is unsaid."""
    fields = {key: _field(world, key) for key in pairs(document)}
    figures = {key: item for key, item in pairs(document).items() if item != "" or not fields[key]}
    if figures and not any(fields.values()) and all(isinstance(each, Mapping) for each in figures.values()):
        named = dict(figures)
    else:
        with within(document):
            name = next((text(item) for key, item in figures.items() if fields[key] == "name"), unnamed)
        named = {name: {key: item for key, item in figures.items() if fields[key] != "name"}}
    for name, own in named.items():
        with within(name):
            sheet = read_character(world.but(cast=()), name, own)  # here, where a fault can be given its line
        yield Application(name, own, tuple(_given_twice(world, sheet, own)))


def _given_twice(world: AnyWorld, sheet: object, figures: Mapping[str, Any]) -> Iterator[Finding]:
    """Two spellings of one skill are read as one, and the points of the first would go uncounted."""
    for key, given in figures.items():
        read = getattr(sheet, _field(world, key) or "", None)
        if (
            isinstance(given, Mapping)
            and isinstance(read, Mapping)
            and len({*map(folded, read)}) < len(given)
        ):
            yield Finding(FORM, say("application.given_twice", field=key))


def _field(world: AnyWorld, key: str) -> str | None:
    return next(iter(candidates(key, reader_for(world).keys(world.system.sheet), Fit.EXACT)), None)


def _looks_like_data(world: AnyWorld, source: str) -> bool:
    return any(_field(world, line.partition(":")[0][:40]) for line in source.split("\n")[:50] if ":" in line)
