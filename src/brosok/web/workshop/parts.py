"""The form for a draft: a tree of parts, one for each thing that its record declares."""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from brosok.campaign.views.values import value_in_words
from brosok.engine import Formula, FrozenMap, Record
from brosok.engine.effects import Effects
from brosok.engine.formulas import Figure
from brosok.engine.shelves import VALUES
from brosok.engine.steps import Step
from brosok.files.words import say as files_say
from brosok.records.descriptions import Description, ValueKind, describe, lead_of
from brosok.records.known_keys import Key, free_key, keys_of
from brosok.web.words import say
from brosok.web.workshop import layout
from brosok.web.workshop.drafts import (
    BASE,
    FREE,
    KEY,
    ROOT,
    TICKED,
    VALUE,
    VARIANT,
    Draft,
    Tree,
    fields_of_draft,
    name_of,
    text_in,
    tree_in,
)
from brosok.web.workshop.offers import Names, Offers
from brosok.web.workshop.subjects import Subject
from brosok.wording import Joined, Language, Text, spell

_FREE_FIGURES = describe(FrozenMap[str, Figure])
_HEADING = {"name": describe(Text), "also": describe(str), "open": describe(bool)}


class Widget(StrEnum):
    LINE = auto()
    FORMULA = auto()
    PROSE = auto()
    FLAG = auto()
    CHOICE = auto()
    TEXT = auto()
    """Its parts are the words in one language or in both."""
    TUPLE = auto()
    RECORD = auto()
    STEP = auto()
    LIST = auto()
    STEPS = auto()
    MAP = auto()
    ROW = auto()
    """Of a map: its parts are the key and the value."""


_PLACES = {Widget.FLAG: 1, Widget.RECORD: 2, Widget.LIST: 3, Widget.MAP: 3, Widget.STEPS: 3}
"""Small fields stand together, above those that take the form's whole width."""


@dataclass
class Part:
    """`name` is that of its field in the form, and `key` what its record calls it."""

    name: str
    key: str
    topic: str
    wanted: Description
    title: object = ""
    about: object = None
    sample: object = None
    is_required: bool = False
    is_folded: bool = False
    widget: Widget = Widget.LINE
    text: str = ""
    offers: Offers | None = None
    reshapes: bool = False
    """Whether the record has other fields once this one is changed."""
    parts: list["Part"] = field(default_factory=list)
    carried: list[tuple[str, str]] = field(default_factory=list)
    """Fields that are not shown but stay in the draft: the kind of an item, and what another kind would use."""

    @property
    def is_blank(self) -> bool:
        return not self.text and self.widget is not Widget.STEP and all(each.is_blank for each in self.parts)

    @property
    def is_an_effect(self) -> bool:
        return self.topic.startswith(Effects.worded_under) and self.widget is not Widget.TEXT

    def walk(self) -> Iterator["Part"]:
        yield self
        yield from (inner for each in self.parts for inner in each.walk())

    def inner(self, key: str, wanted: Description, topic: str | None = None, **details: Any) -> "Part":
        topic = topic or self.topic
        return Part(
            name_of(self.name, key), key, topic, wanted, sample=layout.words_for("sample", topic), **details
        )


class RecordForm:
    """Its `root` is filled by whoever knows what the record is for."""

    links_to_shelves = False
    """Whether a field that names an entry leads to making one."""

    def __init__(self, names: Names, wanted: Description) -> None:
        self.names, self.world, self.language = names, names.world, names.language
        self.root = Part(ROOT, ROOT, "", wanted, widget=Widget.RECORD)

    def _titled(self, part: Part, title: object) -> Part:
        part.title, part.about = (
            layout.words_for("label", part.topic) or title,
            layout.words_for("about", part.topic),
        )
        return part

    def _filled(self, part: Part, draft: Draft, usual: object = None) -> Part:
        """`usual` is what the record has if nothing is stated."""
        wanted, tree = part.wanted, tree_in(draft)
        match wanted.kind:
            case ValueKind.RECORD:
                self._record(part, tree)
            case ValueKind.LIST | ValueKind.CONDITIONS:
                self._list(part, tree)
            case ValueKind.MAP:
                self._map(part, tree)
            case ValueKind.TUPLE:
                places = (part.inner(str(n), place, title=part.title) for n, place in enumerate(wanted.parts))
                part.widget, part.parts = Widget.TUPLE, [self._filled(x, tree.get(x.key, "")) for x in places]
            case ValueKind.TEXT:
                self._text(part, tree)
            case _:
                self._leaf(part, text_in(draft), usual)
        return part

    def _leaf(self, part: Part, text: str, usual: object) -> None:
        wanted = part.wanted
        part.offers = self.names.offers(part.topic, wanted)
        if wanted.kind is ValueKind.FLAG and usual is False and text in ("", TICKED):
            part.widget = Widget.FLAG
        elif wanted.kind is ValueKind.FLAG:
            truths = {
                str(x).lower(): spell(value_in_words(self.world, x), self.language) for x in (True, False)
            }
            part.widget, part.offers, usual = Widget.CHOICE, Offers(truths, is_closed=True), None
        elif part.offers and part.offers.is_closed:
            part.widget = Widget.CHOICE
        elif Formula in wanted.alternatives or wanted.cls is Figure:
            part.widget = Widget.FORMULA
        part.text = part.offers.meant(text) if part.offers else text
        if usual and not part.sample:
            words = value_in_words(self.world, usual)
            part.sample = say("workshop.as_usual", value=words) if part.widget is Widget.CHOICE else words

    def _text(self, part: Part, tree: Tree) -> None:
        """A second language is asked for only where it already has words of its own."""
        written = sorted(
            (x for x in Language if text_in(tree.get(x, ""))), key=lambda x: x is not self.language
        )
        part.widget = Widget.TEXT
        for language in written or [self.language]:
            title = Joined((part.title, say(f"workshop.in_{language}") if written[1:] else ""), ", ")
            widget = Widget.PROSE if part.key == "text" else Widget.LINE
            words = part.inner(language.value, describe(str), title=title, widget=widget, about=part.about)
            part.parts.append(replace(words, text=text_in(tree.get(language, ""))))

    def _list(self, part: Part, tree: Tree) -> None:
        wanted = part.wanted.parts[0]
        is_steps = wanted.kind is ValueKind.RECORD and issubclass(wanted.cls, Step)
        part.widget = Widget.STEPS if is_steps else Widget.LIST
        for key, draft in (tree or ({"0": ""} if part.is_required and not is_steps else {})).items():
            part.parts.append(self._filled(part.inner(key, wanted, title=part.title), draft))
        if not is_steps and wanted.kind is not ValueKind.RECORD:
            part.offers = self.names.offers(part.topic, wanted)

    def _map(self, part: Part, tree: Tree) -> None:
        part.widget = Widget.MAP
        for place, draft in (tree or ({"0": ""} if part.is_required else {})).items():
            row = part.inner(place, part.wanted, widget=Widget.ROW)
            for key, wanted in zip((KEY, VALUE), part.wanted.parts, strict=True):
                cell = row.inner(key, wanted, f"{part.topic}.{key}", is_required=not wanted.is_list)
                title = say(f"workshop.row_{key}")
                row.parts.append(self._filled(self._titled(cell, title), tree_in(draft).get(key, "")))
            part.parts.append(row)

    def _record(self, part: Part, tree: Tree) -> None:
        kind = self._variant(part.wanted, tree)
        part.parts = list(self._fields(part, kind, tree))
        if issubclass(kind, Step):
            part.widget, part.title = Widget.STEP, layout.words_for("step", lead_of(kind))
        else:
            part.widget = Widget.RECORD
            part.parts.sort(key=lambda each: _PLACES.get(each.widget, 0))
        shown = {each.key for each in part.parts}
        unused = {key: draft for key, draft in tree.items() if key not in shown}
        part.carried = list(fields_of_draft(part.name, unused | {VARIANT: lead_of(kind)}))

    def _fields(self, record: Part, kind: Any, tree: Tree) -> Iterator[Part]:
        """A thing inside another record is chosen from its shelf, and its own fields are all folded."""
        wording, shelf = self.world.system.say, next(iter(record.wanted.shelves), None)
        is_an_entry = bool(shelf) and record is self.root
        if is_chosen := bool(shelf) and not is_an_entry:
            yield self._base(record, text_in(tree.get(BASE, "")))
        if free_key(wording, (kind,), ""):
            figures = self._titled(record.inner(FREE, _FREE_FIGURES, "thing.figures"), "")
            figures.is_folded = is_chosen and FREE not in tree
            yield self._filled(figures, tree.get(FREE, {}))
        usual = () if is_chosen else layout.usual_fields(self.world, kind, shelf)
        pointless = layout.pointless_fields(self.world, kind, shelf) if shelf else set()
        for key in keys_of(wording, self.world.catalogue, (kind,), is_a_thing=bool(shelf)).values():
            part = self._field(record, kind, key, tree.get(key.name, ""))
            is_empty = part.is_blank and not (part.widget in (Widget.LIST, Widget.MAP) and part.parts)
            part.is_required &= not tree.get(BASE) and part.topic not in layout.WORKED_OUT
            part.is_folded = is_empty and key.name not in usual and (is_chosen or not part.is_required)
            if not (is_empty and key.name in pointless) and not (is_an_entry and key.name in _HEADING):
                yield part

    def _base(self, record: Part, text: str) -> Part:
        wanted = replace(describe(Record), refers_to=record.wanted.shelves)
        base = record.inner(BASE, wanted, "entry.base", title=record.title)
        base.reshapes = len(record.wanted.alternatives) > 1
        self._leaf(base, text, None)
        return base

    def _field(self, record: Part, kind: Any, key: Key, draft: Draft) -> Part:
        if key.path[-2:-1] == (VALUES,):
            rule = self.names.index.values[key.name].value
            value = record.inner(key.name, key.holds, VALUES, title=key.title, text=text_in(draft))
            return replace(value, sample=rule.default or rule.dice)
        usual = getattr(kind, key.name, MISSING) if key.path == (key.name,) else None
        part = record.inner(
            key.name, key.holds, layout.topic_of(kind, key.name), is_required=usual is MISSING
        )
        part.reshapes = key.name == "kind" and len(record.wanted.alternatives) > 1
        return self._filled(self._titled(part, key.title), draft, None if usual is MISSING else usual)

    def _variant(self, wanted: Description, tree: Tree) -> Any:
        if len(wanted.alternatives) == 1:
            return wanted.cls
        if "kind" not in wanted.fields:
            return wanted.led_by([text_in(tree.get(VARIANT, ""))]) or wanted.cls
        stated = (each for each in wanted.alternatives if each.kind == tree.get("kind"))
        bases = (self.names.index.entry(shelf, text_in(tree.get(BASE, ""))) for shelf in wanted.shelves)
        return next(stated, None) or next((type(base.value) for base in bases if base), wanted.cls)

    def steps(self) -> list[tuple[str, object, object]]:
        """Each kind that this game can run, with its title and what it does."""
        leads = map(lead_of, layout.steps_on_offer(self.world))
        return [(x, layout.words_for("step", x), layout.words_for("step_about", x)) for x in leads]

    def rolls(self) -> list[str]:
        """The names that the draft itself gives to its rolls and its options."""
        topics = ("step.as_", "ability_key.options.key")
        return list(
            dict.fromkeys(each.text for each in self.root.walk() if each.topic in topics and each.text)
        )


class Form(RecordForm):
    """Of an entry of the catalogue, or of the rulings."""

    links_to_shelves = True

    def __init__(self, subject: Subject, draft: Tree, language: Language) -> None:
        super().__init__(Names(subject.world, language), subject.wanted)
        self.subject = subject
        heading = {} if subject.is_rulings else _HEADING
        self._record(self.root, {key: each for key, each in draft.items() if key not in heading})
        if heading:
            name, also, is_open = (self._heading(key, draft.get(key, "")) for key in heading)
            self.root.parts = [replace(name, is_required=True), *self.root.parts, is_open, also]
            also.is_folded = also.is_blank

    @property
    def name_fields(self) -> list[Part]:
        """One for each language that the entry is named in."""
        return [each for each in self.root.walk() if each.topic == "entry.name" and not each.parts]

    @property
    def name(self) -> str:
        return next((each.text for each in self.name_fields), "")

    def _heading(self, key: str, draft: Draft) -> Part:
        part = self._titled(self.root.inner(key, _HEADING[key], f"entry.{key}"), files_say(f"entry.{key}"))
        return self._filled(part, draft, usual=False if key == "open" else None)
