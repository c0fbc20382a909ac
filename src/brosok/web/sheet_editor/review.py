"""A posted form against the sheet as it stands: what it would change, or what is wrong with it."""

import json
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property

from brosok.campaign.commands.hp_remarks import new_usual_hp
from brosok.campaign.commands.sheet_edits import fields_by_title, new_name, with_edits
from brosok.campaign.views.sheets import card_rows
from brosok.campaign.views.values import change_in_words, path_in_titles
from brosok.engine import Character, Note, Order, labelled
from brosok.errors import BrosokError
from brosok.files.worlds import check_newcomer, read_character, reader_for
from brosok.language.edits import Edits, SheetEdits
from brosok.language.matching import near_misses
from brosok.records.descriptions import ValueKind
from brosok.records.edits import applied
from brosok.records.names import proper_name
from brosok.web.sheet_editor.changes import Change, Changes
from brosok.web.sheet_editor.form import SheetForm
from brosok.web.sheet_editor.merging import Merge, aligned, draft_in
from brosok.web.sheet_editor.subjects import Subject
from brosok.web.words import say
from brosok.web.workshop.drafts import (
    ROOT,
    Draft,
    Tree,
    fields_of_draft,
    name_of,
    posted_draft,
    text_in,
    tree_in,
)
from brosok.web.workshop.offers import Names
from brosok.web.workshop.parts import Part, Widget
from brosok.web.workshop.review import Fault, Writer, first_field, without_its_path
from brosok.wording import Language, Message

WAS = "^"
"""The field that carries the sheet as it was when the form was drawn."""
INSISTS = "!"
"""The field that says that what was typed is to stand, whatever has changed since."""


class Review:
    """With no `posted` draft, it is of the form as it opens."""

    def __init__(self, subject: Subject, language: Language, posted: Tree | None = None) -> None:
        self.subject, self.world, self._names = subject, subject.world, Names(subject.world, language)
        first = posted_draft(fields_of_draft(ROOT, subject.draft()))
        typed = (
            first if posted is None else {x: each for x, each in posted.items() if x not in (WAS, INSISTS)}
        )
        self.conflicts: list[str] = []
        self._outcomes: dict[int, Character] = {}
        if subject.sheet is None:
            self.old, self.form = self._form({}), self._form(typed)
            return
        was = self._normal(first if posted is None else _unpacked(text_in(posted.get(WAS, ""))))
        now, merge = aligned(self._normal(first), was), Merge()
        merged = merge.merged(was, self._normal(typed), now)
        self.conflicts = [] if posted and INSISTS in posted else merge.conflicts
        self.old, self.form = self._form(now), self._form(typed if self.conflicts else merged or {})
        self.form.root.carried.append((name_of(ROOT, WAS), _packed(was if self.conflicts else now)))

    def _form(self, draft: Draft) -> SheetForm:
        return SheetForm(self.subject, self._names, tree_in(draft))

    def _normal(self, draft: Tree) -> Draft:
        return draft_in(self._form(draft).root)

    @cached_property
    def changes(self) -> list[Change]:
        return list(Changes(self.old, self.form))

    @cached_property
    def faults(self) -> list[Fault]:
        writer = Writer(self.form)
        writer.written(self.form.root)
        found = [*map(self._conflict, self.conflicts), *writer.faults]
        figures = (
            x for x in self.form.root.parts if x.wanted.kind is ValueKind.NUMBER and self.subject.sheet
        )
        found += [Fault(each, say("editor.no_increase")) for each in figures if each.text.startswith("+")]
        if not found and (problem := self._problem(len(self.changes))):
            found.append(Fault(self._to_blame(problem), without_its_path(problem)))
        return found

    def _conflict(self, name: str) -> Fault:
        """An item that has been removed from the form has only its list there."""
        parts, now = ({each.name: each for each in x.root.walk()} for x in (self.form, self.old))
        shown = next(parts[x] for n in range(name.count(".") + 1) if (x := name.rsplit(".", n)[0]) in parts)
        leaf = first_field(now[name]) if name in now else None
        text = leaf and (leaf.offers.titles.get(leaf.text, leaf.text) if leaf.offers else leaf.text)
        is_one_value = leaf and leaf.name == name and leaf.widget is not Widget.FLAG
        problem = say("editor.became", value=text or "—") if is_one_value else say("editor.changed")
        return Fault(_with_a_place(shown), problem)

    def _problem(self, count: int) -> object:
        try:
            self._outcome(count)
        except BrosokError as error:
            return error.message
        return None

    def _to_blame(self, problem: object) -> Part:
        """The field whose change brings it on."""
        ends = range(1, len(self.changes) + 1)
        place = bisect_left(ends, True, key=lambda end: self._problem(end) == problem)
        return _with_a_place(self.changes[place].part) if place < len(ends) else self.form.root

    def _outcome(self, count: int) -> Character:
        """The sheet after the first so many changes."""
        if count not in self._outcomes:
            self._outcomes[count] = self._edited(self.changes[:count])
        return self._outcomes[count]

    def _edited(self, changes: Sequence[Change]) -> Character:
        world, sheet = self.world, self.subject.sheet
        name, edits = new_name(world, [each.edit for each in changes])
        if sheet is None:
            with fields_by_title(world):
                return read_character(
                    world, name or "", applied(reader_for(world), world.system.sheet, {}, edits)
                )
        if name is not None:
            check_newcomer(world.without(sheet.name), proper_name(name))
        return with_edits(world, sheet, edits)

    @property
    def rows(self) -> tuple[Note, ...]:
        """Each change with its consequences, or the whole sheet of a newcomer."""
        world, view = self.world, self.subject.view
        before, after = self.subject.sheet, self._outcome(len(self.changes))
        if before is None:
            return view.notes(labelled(card_rows(world.but(cast=(after,), fight=None), after, view)))
        name, _ = new_name(world, [each.edit for each in self.changes])
        changes = ({("name",): (before.name, name)} if name else {}) | view.changes(world, before, after)
        rows = ((path_in_titles(world, path), change_in_words(world, *x)) for path, x in changes.items())
        return view.notes(labelled(rows))

    def doubts(self) -> Iterator[tuple[Part, Message]]:
        """What is no fault, but may not be what was meant."""
        known = {(each.topic, each.text) for each in self.old.root.walk()}
        for part in self.form.root.walk():
            offers, is_new = part.offers, part.text and (part.topic, part.text) not in known
            if is_new and offers and not offers.is_closed and part.text not in offers.titles:
                for word in [*near_misses(part.text, {x: (x,) for x in offers.titles.values()}).values()][:1]:
                    yield part, say("editor.new_or_meant", word=word)
        if self.subject.sheet and not self.faults:
            yield from self._doubts_of_the_outcome(self.subject.sheet, self._outcome(len(self.changes)))

    def _doubts_of_the_outcome(self, before: Character, after: Character) -> Iterator[tuple[Part, Message]]:
        edited = {each.part.name.split(".")[1] for each in self.changes} - {"name"}
        same = {x for x in edited & vars(before).keys() if getattr(before, x) == getattr(after, x)}
        for part in self.form.root.parts:
            if part.key in same and before.homebrew == after.homebrew:
                yield _with_a_place(part), say("editor.will_not_hold")
            elif part.key == "max_hp" and (usual := new_usual_hp(before, after)) is not None:
                yield part, say("editor.usual_hp", most=usual)

    def order(self, **options: object) -> Order:
        """`options` are for a newcomer."""
        for fault in self.faults:
            raise fault.as_a_refusal()
        edits, sheet = tuple(each.edit for each in self.changes), self.subject.sheet
        if sheet is None:
            return Order.of("add", change=Edits(edits=edits), **options)
        if not self.rows:
            raise BrosokError(say("editor.unchanged"))
        return Order.of("set", change=SheetEdits(edits=tuple(each.but(owner=sheet.name) for each in edits)))


def _packed(draft: Draft) -> str:
    return json.dumps(dict(fields_of_draft(ROOT, draft)), ensure_ascii=False)


def _unpacked(text: str) -> Tree:
    try:
        return posted_draft(json.loads(text).items())
    except (ValueError, AttributeError, RecursionError):
        raise BrosokError(say("editor.reopen")) from None


def _with_a_place(part: Part) -> Part:
    """The nearest that the page can show a fault under."""
    return first_field(part) if part.widget in (Widget.TEXT, Widget.TUPLE, Widget.ROW) else part
