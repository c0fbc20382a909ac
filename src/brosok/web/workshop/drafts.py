"""What has been typed into the editor, right or wrong, as a tree of texts.

A field's name is its path in the tree. The items of a list have keys that mean nothing and stand in the order
of the form, so the browser adds, moves and removes them without renumbering anything.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from typing import Any
from urllib.parse import unquote

from brosok.errors import BrosokError
from brosok.language import vocabulary
from brosok.records.descriptions import Description, ValueKind, lead_of
from brosok.records.documents import DEEPEST
from brosok.records.reading import Reader, items, pairs
from brosok.web.words import say
from brosok.wording import Language, Text

Draft = str | dict[str, "Draft"]
Tree = dict[str, Draft]

ROOT = "entry"
VARIANT = "@"
"""In a list's item, the first field of the kind of record that it is."""
FREE = "*"
"""In a record that takes any figures, the rows of those that it has."""
BASE, KEY, VALUE = "base", "key", "value"
TICKED = "true"


def name_of(above: str, key: str) -> str:
    return f"{above}.{key.replace('%', '%25').replace('.', '%2E')}"


def posted_draft(fields: Iterable[tuple[str, str]]) -> Tree:
    whole: Tree = {}
    for name, text in fields:
        if name.count(".") >= DEEPEST:
            raise BrosokError(say("workshop.too_deep"))
        tree, (*above, last) = whole, map(unquote, name.split("."))
        for key in above:
            inner = tree[key] = tree_in(tree.get(key, {}))
            tree = inner
        tree[last] = text.strip()
    return tree_in(whole.get(ROOT, {}))


def tree_in(draft: Draft) -> Tree:
    return draft if isinstance(draft, dict) else {}


def text_in(draft: Draft) -> str:
    return draft if isinstance(draft, str) else ""


def fields_of_draft(name: str, draft: Draft) -> Iterator[tuple[str, str]]:
    if isinstance(draft, str):
        yield name, draft
    else:
        yield from (
            field for key, inner in draft.items() for field in fields_of_draft(name_of(name, key), inner)
        )


def draft_of(reader: Reader, wanted: Description, raw: Any) -> Draft:
    """Figures as somebody wrote them, in any of their short forms."""
    if raw is None:
        return ""
    match wanted.kind:
        case ValueKind.RECORD:
            return _record(reader, wanted, raw)
        case ValueKind.MAP:
            return rows_of((key, draft_of(reader, wanted.parts[1], item)) for key, item in pairs(raw).items())
        case ValueKind.CONDITIONS:
            return numbered(draft_of(reader, wanted.parts[0], key) for key in reader.value(wanted, raw) or ())
        case ValueKind.LIST | ValueKind.TUPLE:
            listed = (
                [raw] if isinstance(raw, Mapping) else [] if reader.value(wanted, raw) is None else items(raw)
            )
            places = zip(wanted.places(len(listed)), listed, strict=False)
            return numbered(draft_of(reader, place, item) for place, item in places)
        case ValueKind.TEXT:
            return text_draft(reader.value(wanted, raw))
        case ValueKind.FLAG if (truth := reader.value(wanted, raw)) is not None:
            return str(truth).lower()
        case ValueKind.CHOICE if isinstance(member := reader.value(wanted, raw), Enum):
            return str(member.value)
    return str(raw)


def text_draft(text: Text | None) -> Tree:
    return {} if text is None else {"ru": text.ru} if text.ru == text.en else {"ru": text.ru, "en": text.en}


def in_one_language(draft: Tree, language: Language) -> Tree:
    """For a copy, whose words are about to change, so that their translations would soon be wrong."""
    if draft.keys() == set(Language):
        return {language.value: draft[language]}
    return {key: in_one_language(x, language) if isinstance(x, dict) else x for key, x in draft.items()}


def _record(reader: Reader, wanted: Description, raw: Any) -> Tree:
    if raw != "" and not isinstance(raw, Mapping):
        is_a_number = not wanted.shelves or vocabulary.is_number(str(raw))
        raw = {wanted.cls.shorthand if wanted.cls.shorthand and is_a_number else BASE: raw}
    tree: Tree = {}
    free = []
    for typed, item in pairs(raw).items():
        if typed == BASE:
            tree[BASE] = str(item)
            continue
        key = reader.key(wanted.alternatives, typed, is_a_thing=bool(wanted.shelves))
        if key.name in reader.keys(*wanted.alternatives, is_a_thing=bool(wanted.shelves)):
            tree[key.name] = draft_of(reader, key.holds, item)
        else:
            free.append((key.name, str(item)))
    if wanted.alternatives[1:] and "kind" not in wanted.fields:
        tree[VARIANT] = lead_of(wanted.led_by(tree))
    return tree | ({FREE: rows_of(free)} if free else {})


def rows_of(rows: Iterable[tuple[str, Draft]]) -> Tree:
    return numbered({KEY: str(key), VALUE: value} for key, value in rows)


def numbered(drafts: Iterable[Draft]) -> Tree:
    return {str(place): draft for place, draft in enumerate(drafts)}
