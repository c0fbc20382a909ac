"""The builder's answers as the text of an application, and such a text as its answers again."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import yaml

from brosok.engine import AnyWorld
from brosok.errors import BrosokError
from brosok.files.applications import read_applications
from brosok.files.forms import ready_made_heroes
from brosok.files.words import say as files_say
from brosok.files.worlds import reader_for
from brosok.language.choices import readable
from brosok.records.documents import FileError, read_documents
from brosok.web.posted import Fields
from brosok.web.sheet_fields import Answers, Widget, questions
from brosok.wording import Language

_HEADING = ("name", "base")
"""`base` is the ready-made character who gives whatever the builder does not ask."""
_NO_WRAPPING = 1_000_000
_AS_DATA = "builder.yaml"
"""Under such a name a faulty sheet is not read again as a forum application."""


class _TextDumper(yaml.SafeDumper):
    """Sheets are read with every scalar as text, so `10` and `no` need no quotes."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.yaml_implicit_resolvers = {}


def application(world: AnyWorld, fields: Fields, language: Language) -> str:
    """What was pasted, or else the answers as a sheet that a person can read."""
    if fields.one("pasting"):
        return fields.one("form")
    answers = {name: fields.one(f"sheet.{name}") for name in _HEADING}
    text = _written(world, answers | {each.name: each.answer(fields) for each in questions(world)}, language)
    try:
        read_applications(world, text, _AS_DATA)
    except FileError as error:  # its line is of a text that the player has not seen
        raise BrosokError(error.problem) from None
    return text


def answers_in(world: AnyWorld, text: str) -> Answers | None:
    """None unless the builder wrote this text: its fields could lose something of any other."""
    asked = {each.name: each for each in questions(world)}
    for answers in _readings(world, text):
        rest = {name: answer for name, answer in answers.items() if name not in _HEADING}
        is_shown = all(name in asked and asked[name].can_show(answer) for name, answer in rest.items())
        if is_shown and answers.get("base", "") in ("", *ready_made_heroes(world)):
            return {name: [] for name, each in asked.items() if each.widget is Widget.LIST} | dict(answers)
    return None


def _readings(world: AnyWorld, text: str) -> Iterator[Answers]:
    with suppress(ValueError):
        if isinstance(released := json.loads(text), dict):  # as the first release's builder wrote
            yield released
    with suppress(BrosokError):
        document = next(iter(read_documents(text, "")), None)
        for language in Language if isinstance(document, dict) else ():
            answers = _read(world, document or {}, language)
            if _written(world, answers, language) == text.strip():
                yield answers


def _written(world: AnyWorld, answers: Answers, language: Language) -> str:
    keys = _keys(world, language)
    sheet = {keys["name"]: answers["name"]}
    if base := answers.get("base"):
        sheet[keys["base"]] = _heroes(world, language).get(base, base)
    for each in questions(world):
        answer = answers.get(each.name, "")
        # A list that was emptied is stated, or it would be the ready-made character's.
        if answer != "" and (base or answer not in ([], {})):
            sheet[keys[each.name]] = each.in_words(answer, language)
    lines = yaml.dump(sheet, Dumper=_TextDumper, allow_unicode=True, sort_keys=False, width=_NO_WRAPPING)
    return lines.strip()


def _read(world: AnyWorld, sheet: Mapping[str, Any], language: Language) -> Answers:
    keys = _keys(world, language)
    given = (each for each in questions(world) if keys[each.name] in sheet)
    answers = {each.name: each.from_words(sheet[keys[each.name]], language) for each in given}
    name, hero = (str(sheet.get(keys[each], "")) for each in _HEADING)
    base = next((key for key, title in _heroes(world, language).items() if title == hero), "")
    return {"name": name, "base": base} | answers


def _keys(world: AnyWorld, language: Language) -> dict[str, str]:
    fields = readable(reader_for(world).keys(world.system.sheet), language)
    return fields | {"base": files_say("field.base").say(language)}


def _heroes(world: AnyWorld, language: Language) -> dict[str, str]:
    titles = readable(world.catalogue.spellings("creatures"), language)
    return {key: titles[key] for key in ready_made_heroes(world)}
