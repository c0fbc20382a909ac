"""`help` and `rules`, generated from the declarations of verbs and rulings."""

from collections.abc import Iterable
from contextlib import suppress

from brosok.campaign.commands.declaring import access_to, is_a_question, query
from brosok.campaign.commands.permissions import permitted_verbs
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.roles import SPECTATOR, Role
from brosok.campaign.views.effects import effects_of, rule_rows
from brosok.campaign.views.reference import Article, Rule, Setting, rules_of
from brosok.campaign.views.values import kind_in_words
from brosok.campaign.words import say
from brosok.engine import Action, AnyWorld, Kind, Note, Parameter, Verb, section
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.shelves import ABILITIES
from brosok.engine.system import SHARED_ACTIONS
from brosok.errors import BrosokError
from brosok.files.catalogues import shelf_spellings
from brosok.language import Name, Verbs, find_verb
from brosok.language.abilities import leading_ability, shadowed_names
from brosok.language.matching import Fit, candidates, pick
from brosok.language.scope import verb_spellings
from brosok.wording import Joined, Text, Wording

_GROUPS = ("actions", "abilities", "flow", "table", "master", "queries")


@query
def help_(tx: Transaction, topic: Name | None = None) -> list[Note]:
    """`data` is the page as a whole group may read it: without the abilities that onlookers have not met."""
    verbs, onlookers = permitted_verbs(tx), tx.known_to(SPECTATOR)
    in_the_open = {verb: verbs[verb] for verb in tx.verbs_in(onlookers) if verb in verbs}
    if topic is None:
        tx.data = _overview(in_the_open)
        return _overview(verbs)
    page = _page(tx.known_world, topic.text, verbs)
    tx.data = []
    with suppress(BrosokError):
        tx.data = _page(onlookers, topic.text, in_the_open)
    return page


def _page(world: AnyWorld, topic: str, verbs: Verbs) -> list[Note]:
    if (named := leading_ability(topic, verbs)) and not named.rest:
        return _ability_page(world, named.verb, verbs)
    is_a_verb = candidates(topic, verb_spellings(verbs), Fit.INFLECTED)
    if not is_a_verb and candidates(topic, _rule_spellings(world)):
        return rule_reference(world, topic)
    verb = find_verb(topic, verbs)
    return _verb_page(verb, verbs)


@query
def rules(tx: Transaction, topic: Name | None = None) -> list[Note]:
    world = tx.known_world
    if topic:
        return rule_reference(world, topic.text)
    titles = tuple(rule.title for rule in rules_of(world))
    heading = Joined((say("guide.rules"), world.system.title_in(world)), ": ")
    return section(heading, [(None, titles), (None, say("guide.one_rule", first=titles[0]))])


def rule_reference(world: AnyWorld, topic: str | None = None) -> list[Note]:
    """One rule or all of them, each with its commands and its rulings as they stand in this world."""
    notes = []
    for rule in [_rule_called(world, topic)] if topic else rules_of(world):
        rows: list[tuple[object, object]] = [(None, rule.text)] if rule.text else []
        rows += map(_article_row, rule.articles)
        rows += [(say("guide.example"), each) for each in rule.examples]
        rows += [
            (say("guide.ruling"), _in_words(each, has_a_book=not world.system.starters))
            for each in rule.settings
        ]
        notes += section(rule.title, rows, rule.id)
    return notes if world.system.starters else notes + section(say("guide.dagger"))


def _rule_called(world: AnyWorld, topic: str) -> Rule:
    """The game's own rule comes before a shelf of the same name, and a shelf before one of its entries."""
    rules, own = rules_of(world), _rule_spellings(world)
    found = {rule.id: rule for rule in rules}
    shelves = {
        key: shelf_spellings(world.system).get(key) or say.spellings("homebrew.about")
        for key in found
        if key not in own
    }
    entries = {}
    for rule in rules:
        for article in rule.articles:
            found[key := f"{rule.id}/{article.entry.id}"] = Rule(rule.id, rule.title, "", articles=[article])
            entries[key] = article.entry.spellings
    kinds = (own, shelves, entries)
    fitting = (each for fit in (Fit.EXACT, Fit.INFLECTED) for each in kinds if candidates(topic, each, fit))
    titles = {
        key: rule.articles[0].entry.name if key in entries else rule.title for key, rule in found.items()
    }
    return found[
        pick(topic, next(fitting, own | shelves | entries), titles, say("guide.no_such_rule", text=topic))
    ]


def _article_row(article: Article) -> tuple[object, object]:
    lines = (Joined(("  " * line.depth, line.text), "") for line in article.lines)
    return article.entry.name, Joined((article.text, *lines), "\n") if article.text or article.lines else "—"


def _in_words(setting: Setting, *, has_a_book: bool) -> Joined:
    origin = say.of(setting.origin) if setting.usual is None else say("guide.changed", usual=setting.usual)
    key = "guide.setting" if has_a_book else "homebrew.setting"
    stands = say(key, title=setting.title, key=setting.key, value=setting.said, origin=origin)
    choices = say("guide.options", options=tuple(setting.choices.values())) if setting.choices else ""
    return Joined((stands, setting.text, choices))


def _overview(verbs: Verbs) -> list[Note]:
    groups: dict[str, list[tuple[object, object]]] = {name: [] for name in _GROUPS}
    for verb, wording in verbs.items():
        groups[_group(verb)].append((_example(verb, verbs), wording(f"help.{verb.id}")))
    notes = section(say("guide.how"), [(None, say("guide.introduction"))])
    filled = (section(say(f"guide.{name}"), rows) for name, rows in groups.items() if rows)
    return notes + [note for group in filled for note in group]


def _example(verb: Verb, verbs: Verbs) -> object:
    example = verbs[verb](f"example.{verb.id}")
    is_shadowed = isinstance(verb, AbilityAction) and shadowed_names(verb, verbs)
    return Joined((say("verb.ability"), example)) if is_shadowed else example


def _group(verb: Verb) -> str:
    if isinstance(verb, AbilityAction):
        return "abilities"
    if verb.has_actor:
        return "actions"
    if verb.id in SHARED_ACTIONS:
        return "flow"
    if access_to(verb) is Role.PLAYER:
        return "table"
    return "queries" if is_a_question(verb) else "master"


def _ability_page(world: AnyWorld, verb: AbilityAction, verbs: Verbs) -> list[Note]:
    entry = world.catalogue.shelf(ABILITIES)[verb.entry.id]
    rules = [
        (title, said or say("table.yes")) for title, said in rule_rows(world, entry.value.but(options={}))
    ]
    options = [each for each in verb.parameters if not each.positional]
    several = [(None, say("guide.several"))] if any(each.many for each in verb.parameters) else []
    rows = [*_usage(verb, verbs, options), *several, *rules]
    return section(Joined((entry.name, effects_of(entry).text or ""), ": "), rows)


def _usage(verb: Verb, verbs: Verbs, parameters: Iterable[Parameter]) -> list[tuple[object, object]]:
    wording = verbs[verb]
    listed = (each for each in parameters if each.is_listed and each.kind is not Kind.LINE)
    described = ((wording(f"option.{each.name}"), _describe(each, wording)) for each in listed)
    return [(say("guide.example"), _example(verb, verbs)), *described]


def _verb_page(verb: Verb, verbs: Verbs) -> list[Note]:
    wording, rows = verbs[verb], _usage(verb, verbs, verb.parameters)
    if f"usage.{verb.id}" in wording:
        rows.append((None, wording(f"usage.{verb.id}")))
    rows.append((say("guide.also"), _synonyms(wording.spellings(f"verb.{verb.id}"))))
    if isinstance(verb, Action) and f"{verb.rule}.text" in wording:
        rows.append((say("guide.rule"), say("guide.see_rule", title=wording(f"{verb.rule}.title"))))
    return section(Joined((wording(f"verb.{verb.id}"), wording(f"help.{verb.id}")), ": "), rows)


def _synonyms(spellings: tuple[str, ...]) -> Text:
    """Each reader gets those of their own language."""
    words = dict.fromkeys(spellings)
    return Text(", ".join(x for x in words if not x.isascii()), ", ".join(filter(str.isascii, words)))


def _describe(parameter: Parameter, wording: Wording) -> Joined:
    takes = tuple(map(wording.of, parameter.members)) or kind_in_words(parameter, wording)
    if parameter.required:
        return Joined((takes, say("guide.required")))
    has_default = parameter.kind in (Kind.NUMBER, Kind.METRES) and parameter.default
    return Joined((takes, say("guide.default", value=parameter.default) if has_default else ""))


def _rule_spellings(world: AnyWorld) -> dict[str, tuple[str, ...]]:
    wording = world.system.say
    return {rule: (rule, *wording.spellings(f"{rule}.title")[1:]) for rule in world.system.all_rules}
