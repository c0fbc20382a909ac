"""The form for a sheet's draft: every field that its editor may see, with the figure that it has."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from brosok.engine import Side
from brosok.engine.catalogue import HOUSE_RULES
from brosok.engine.effects import Moment
from brosok.engine.shelves import ABILITIES, CONDITIONS, VALUES
from brosok.files.forms import asked_fields
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.records.known_keys import Key
from brosok.web.sheet_editor.drafts import DRAWN_FOR, OWN, drafted, thing_draft
from brosok.web.sheet_editor.subjects import Subject
from brosok.web.words import say
from brosok.web.workshop import layout
from brosok.web.workshop.drafts import BASE, Draft, Tree, name_of, text_in, tree_in
from brosok.web.workshop.offers import Names, Offers
from brosok.web.workshop.parts import Part, RecordForm, Widget

NEW_SIDE = "+side"
"""A field of the form alone. What is typed into it becomes the side."""

_ALWAYS_IN_VIEW = ("name", "side", "hp", "max_hp", "conditions")
_LONGEST_LINE = 60
_LISTED = (ValueKind.LIST, ValueKind.MAP, ValueKind.CONDITIONS)
_SMALL, _FLAG, _WIDE, _PROSE = range(4)


class SheetForm(RecordForm):
    def __init__(self, subject: Subject, names: Names, draft: Tree) -> None:
        super().__init__(names, describe(subject.world.system.sheet))
        self.subject = subject
        self.keys: dict[str, Key] = {}
        self.defaults: dict[str, object] = {}
        """Both by the names of the parts that are fields of a record."""
        side = {"side": typed} if (typed := text_in(draft.get(NEW_SIDE, ""))) else {}
        self._record(self.root, {key: each for key, each in draft.items() if key != NEW_SIDE} | side)
        declared = [*self.keys, name_of(self.root.name, NEW_SIDE)]
        self.root.parts.sort(key=lambda each: (_place_of(each), declared.index(each.name)))

    def published(self, thing: Part, key: str) -> Part:
        """The part for a thing, had this entry just been chosen in it."""
        return self._filled(replace(thing, parts=[]), {BASE: key})

    def _filled(self, part: Part, draft: Draft, usual: object = None) -> Part:
        if part.wanted.kind is ValueKind.RECORD and part.wanted.shelves:
            draft = self._as_chosen(part.wanted.shelves[0], tree_in(draft), usual)
        super()._filled(part, draft, usual)
        if part.widget is Widget.RECORD and part.wanted.shelves:
            part.parts.sort(key=_place_of)
        if part.widget is Widget.LINE and not part.offers and part.wanted.cls is str:
            is_long = usual == "" or "\n" in part.text or len(part.text) > _LONGEST_LINE
            part.widget = Widget.PROSE if is_long else Widget.LINE
        if part.widget is Widget.TUPLE:
            labels = "xy" if part.key == "at" else range(1, len(part.parts) + 1)
            for label, place in zip(labels, part.parts, strict=True):
                place.title, place.is_required = say("editor.place", title=part.title, number=label), True
        for _, value in (row.parts for row in part.parts if row.widget is Widget.ROW):
            value.title = say("editor.row_value") if value.widget is Widget.CHOICE else value.title
        return part

    def _as_chosen(self, shelf: str, tree: Tree, usual: object) -> Tree:
        """A thing that has just been chosen has the catalogue's figures, and none of the last one's."""
        chosen = text_in(tree.get(BASE, ""))
        if chosen in (tree.get(DRAWN_FOR, ""), OWN):
            return tree | {DRAWN_FOR: chosen}
        if entry := self.world.catalogue.shelf(shelf).get(chosen):
            return thing_draft(self.world, shelf, entry.value, {}) | {BASE: chosen, DRAWN_FOR: chosen}
        return thing_draft(self.world, shelf, usual, {}, usual) if usual else {}

    def _base(self, record: Part, text: str) -> Part:
        base = replace(super()._base(record, text), reshapes=True)
        if base.offers and text == OWN:
            own = say("editor.own_thing").say(self.language)
            base.offers = replace(base.offers, titles={OWN: own} | base.offers.titles)
        return base

    def _field(self, record: Part, kind: Any, key: Key, draft: Draft) -> Part:
        part = super()._field(record, kind, key, draft)
        self.keys[part.name] = key
        self.defaults[part.name] = getattr(kind, key.name, None) if key.path == (key.name,) else None
        if part.topic == "thing.name" and kind.shorthand != "name":
            part.widget, part.offers = Widget.LINE, self._names_of_things(record.wanted)
            part.text = part.offers.meant(part.text)
        return part

    def _names_of_things(self, wanted: Description) -> Offers:
        """A thing is named by the id of its entry, which nobody should have to read."""
        others = ("creatures", CONDITIONS, VALUES, HOUSE_RULES)
        return self.names.things(
            wanted.shelves or tuple(x for x in self.world.system.shelves if x not in others)
        )

    def _fields(self, record: Part, kind: Any, tree: Tree) -> Iterator[Part]:
        sheet = self.subject.sheet
        hidden = self.subject.view.hidden_fields(kind, sheet.name if sheet else "")
        parts = (each for each in super()._fields(record, kind, tree) if each.key not in hidden)
        if record is self.root:
            yield from self._of_the_sheet(parts)
            return
        for part in parts:
            if record.wanted.shelves and part.key != BASE:
                is_own = part.name in self.keys and self.keys[part.name].path == (part.key,)
                part.is_folded, part.is_required = True, is_own and not hasattr(kind, part.key)
            yield part

    def _of_the_sheet(self, parts: Iterator[Part]) -> Iterator[Part]:
        """In view are the fields that a character usually has, and any that is not as on a blank sheet."""
        world, subject, values = self.world, self.subject, self.names.index.values
        usual = {*_ALWAYS_IN_VIEW, *asked_fields(world.system)}
        usual |= {*layout.usual_fields(world, world.system.sheet, "creatures")}
        usual -= set() if self.names.index.abilities else {ABILITIES}
        for part in parts:
            is_derived = part.topic == VALUES and values[part.key].value.is_
            is_pointless = part.key in (Moment.USE, Moment.END) and not part.parts
            if is_derived or is_pointless or (part.key == "name" and not subject.view.is_master):
                continue
            is_a_figure = part.wanted.kind in (ValueKind.NUMBER, ValueKind.CHOICE)
            part.is_required |= is_a_figure and not part.wanted.optional and subject.sheet is not None
            default = drafted(world, part.wanted, self.defaults[part.name], {}, False)
            has_rows = any(each.parts for each in part.walk() if each.wanted.kind in _LISTED)
            is_as_usual = (part.is_blank and not has_rows) or part.text == default != "" or part.key == "at"
            part.is_folded = is_as_usual and (part.key not in usual or _place_of(part) == _PROSE)
            yield part
            if part.wanted.cls is Side:
                title = say("editor.new_side")
                own = self.root.inner(NEW_SIDE, describe(str), NEW_SIDE, title=title)
                yield replace(own, is_folded=True, reshapes=True)


def _place_of(part: Part) -> int:
    """Figures come first and descriptions last."""
    if part.widget in (Widget.PROSE, Widget.TEXT):
        return _PROSE
    is_wide = part.widget is Widget.RECORD or part.wanted.kind in _LISTED
    return _WIDE if is_wide else _FLAG if part.widget is Widget.FLAG else _SMALL
