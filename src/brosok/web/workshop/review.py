"""A filled-in form as a pack of one entry, read as any pack is. Each fault is traced to its field.

A fault in a file knows its line. Here every part of the form is given a line of its own, so that the line names
the field.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from brosok.engine import AnyWorld, Entry, Order
from brosok.errors import BrosokError
from brosok.files.dependants import check_nothing_breaks
from brosok.files.packs import changed_entries, with_documents
from brosok.files.words import say as files_say
from brosok.files.worlds import reader_for
from brosok.language.matching import words_of
from brosok.records.descriptions import ValueKind
from brosok.records.documents import Items, Pairs, Scalar
from brosok.records.names import proper_name
from brosok.records.plain import dump
from brosok.records.reading import Misread
from brosok.web.words import say
from brosok.web.workshop.drafts import BASE, FREE, ROOT, TICKED
from brosok.web.workshop.layout import WORKED_OUT
from brosok.web.workshop.parts import Form, Part, RecordForm, Widget
from brosok.wording import Message, spell


@dataclass(frozen=True)
class Fault:
    part: Part
    problem: object
    is_a_blank: bool = False
    """Whether it is only that a field has yet to be filled in."""

    def as_a_refusal(self) -> BrosokError:
        if self.part.title:
            return BrosokError(files_say("field.within", path=self.part.title, problem=self.problem))
        return BrosokError(say("workshop.fault", problem=self.problem))


@dataclass
class Review:
    """`world` and `entry` are as they would be once saved. They are there unless more than the name is wrong."""

    faults: list[Fault] = field(default_factory=list)
    pack: dict[str, Any] = field(default_factory=dict)
    world: AnyWorld | None = None
    entry: Entry | None = None

    def order(self) -> Order:
        for fault in self.faults:
            raise fault.as_a_refusal()
        return Order.of("pack", content=json.dumps(self.pack, ensure_ascii=False))


def review(form: Form) -> Review:
    writer, subject = Writer(form), form.subject
    before, body = subject.world, writer.written(form.root) or writer.pairs(form.root)
    found = Review(writer.faults)
    if subject.is_rulings:
        usual = {key: "" if each is None else each for key, each in dump(before.system.rulings()).items()}
        found.pack = {subject.shelf: usual | body}
    else:
        _check_the_name(form, found)
        found.pack = {subject.shelf: _as_an_entry(form, writer, body, is_named=not found.faults)}
    if any(fault.part.topic != "entry.name" for fault in found.faults):
        return found
    try:
        after = with_documents(before, [found.pack]).world
        if subject.entry or subject.is_rulings:
            check_nothing_breaks(before, after)
    except BrosokError as error:
        found.faults.append(writer.traced(error))
        return found
    changed = (new for _, _, new in changed_entries(before.catalogue, after.catalogue))
    found.world, found.entry = after, next(changed, subject.entry)
    return found


def _as_an_entry(form: Form, writer: "Writer", body: Pairs, *, is_named: bool) -> dict[str, Pairs]:
    """A draft that has no good name yet can still be checked and tried."""
    name = form.name if is_named else spell(say("workshop.unnamed"), form.language)
    if not is_named:
        body.pop("name", None)
    body |= {"replace": TICKED, "open": body.get("open", "false")}
    return {writer.scalar(form.root, form.subject.entry.id if form.subject.entry else name): body}


def _check_the_name(form: Form, found: Review) -> None:
    """Under the name of another entry, it would take that one's place."""
    subject = form.subject
    entries = subject.world.catalogue.shelf(subject.shelf).values()
    others = (each for each in entries if each is not subject.entry)
    taken = {words_of(name): each for each in others for name in (each.id, each.name.ru, each.name.en)}
    kept = subject.entry.spellings if subject.entry else ()
    for part in form.name_fields:
        try:
            if part.text and part.text not in kept and (other := taken.get(words_of(proper_name(part.text)))):
                raise BrosokError(say("workshop.name_taken", name=other.name))
        except BrosokError as error:
            found.faults.insert(0, Fault(part, error.message))


class Writer:
    def __init__(self, form: RecordForm) -> None:
        self.reader = reader_for(form.world)
        self.faults: list[Fault] = []
        self._root = form.root
        self._parts = dict(enumerate(form.root.walk(), 1))
        self._lines = {part.name: line for line, part in self._parts.items()}

    def scalar(self, part: Part, text: str) -> Scalar:
        scalar = Scalar(text)
        scalar.line = self._lines[part.name]
        return scalar

    def pairs(self, part: Part) -> Pairs:
        pairs = Pairs()
        pairs.line = self._lines[part.name]
        return pairs

    def written(self, part: Part) -> Any:
        """None for what is left blank."""
        if part.is_blank and part.name != ROOT:
            if part.is_required:
                self.faults.append(Fault(first_field(part), _asking_for(part), is_a_blank=True))
            return None
        match part.widget:
            case Widget.RECORD | Widget.STEP:
                return self._record(part)
            case Widget.MAP:
                return self._map(part)
            case Widget.LIST | Widget.STEPS | Widget.TUPLE:
                items = Items(item for each in part.parts if (item := self.written(each)) is not None)
                items.line = self._lines[part.name]
                return items
            case Widget.TEXT:
                words = {each.key: self.scalar(each, each.text) for each in part.parts}
                return words if len(words) > 1 else next(iter(words.values()))
        if part.wanted.kind is not ValueKind.RECORD and part.topic not in WORKED_OUT:
            try:
                self.reader.value(part.wanted, part.text)
            except Misread as error:
                self.faults.append(Fault(part, error.problem))
        return self.scalar(part, part.text)

    def _record(self, part: Part) -> Any:
        """A thing that is just as the catalogue has it is written as its name."""
        figures = self.pairs(part)
        for inner in part.parts:
            if (value := self.written(inner)) is not None:
                figures |= value if inner.key == FREE else {self.scalar(inner, inner.key): value}
        return figures[BASE] if list(figures) == [BASE] else figures

    def _map(self, part: Part) -> Pairs:
        rows = self.pairs(part)
        for name, value in (row.parts for row in part.parts if not row.is_blank):
            if part.key == FREE and value.is_blank:
                continue  # a figure that this thing does without
            key, item = self.written(name), self.written(value)
            if key in rows:
                self.faults.append(Fault(name, say("workshop.twice")))
            elif key is not None:
                rows[key] = [] if item is None else item
        return rows

    def traced(self, error: BrosokError) -> Fault:
        """Beside its field, the words need not say where it is."""
        part = self._parts.get(error.line or 0, self._root) if isinstance(error, Misread) else self._root
        problem: object = error.problem if isinstance(error, Misread) else error.message
        return Fault(part, problem if part is self._root else without_its_path(problem))


def without_its_path(problem: object) -> object:
    if isinstance(problem, Message) and problem.key == "field.within":
        return dict(problem.arguments)["problem"]
    return problem


def first_field(part: Part) -> Part:
    return first_field(part.parts[0]) if part.parts else part


def _asking_for(part: Part) -> Message:
    return say("workshop.add_a_step" if part.widget is Widget.STEPS else "workshop.fill_in")
