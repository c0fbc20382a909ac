"""The edits that lead from one form of a sheet to another, as its editor might have typed them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from brosok.campaign.views.values import value_in_words
from brosok.engine.effects import NO_HOMEBREW, Effects, thing_key
from brosok.errors import BrosokError
from brosok.files.worlds import reader_for
from brosok.language.edits import Edit
from brosok.language.tokens import quoted
from brosok.language.words import say
from brosok.records.descriptions import ValueKind
from brosok.records.known_keys import BORNE
from brosok.records.plain import dump
from brosok.web.sheet_editor.form import SheetForm
from brosok.web.sheet_editor.merging import content, draft_in
from brosok.web.workshop.drafts import BASE, FREE, TICKED
from brosok.web.workshop.parts import Part, Widget
from brosok.wording import spell

Path = tuple[str, ...]


class Change(NamedTuple):
    part: Part
    edit: Edit


class Changes:
    """The items of a list have the same keys in both forms."""

    def __init__(self, old: SheetForm, new: SheetForm) -> None:
        self.old, self.new, self.reader = old, new, reader_for(new.world)
        self.nothing = say("word.none").say(new.language)

    def __iter__(self) -> Iterator[Change]:
        return self._of_fields(self.old.root, self.new.root, ())

    def _between(self, old: Part, new: Part, path: Path) -> Iterator[Change]:
        if _is_the_same(old, new):
            return
        if new.widget is Widget.MAP:
            yield from self._of_rows(old, new, path)
        elif new.widget is Widget.LIST:
            yield from self._of_items(old, new, path)
        elif new.widget is Widget.RECORD and self._differs_by_figures(old, new):
            yield from self._of_fields(old, new, path)
        else:
            yield self._change(new, path, self._whole(new))

    def _differs_by_figures(self, old: Part, new: Part) -> bool:
        """Another thing is stated whole, and so is one whose effects or set of figures have changed."""

        def frame(record: Part) -> object:
            fixed = (
                x for x in record.parts if x.key in (BASE, "kind") or x.topic.startswith(Effects.worded_under)
            )
            figures = [row.parts[0].text for x in record.parts if x.key == FREE for row in _filled(x)]
            return [content(draft_in(each)) for each in fixed if not each.is_blank], figures

        return not (old.is_blank or new.is_blank) and frame(old) == frame(new)

    def _of_fields(self, old: Part, new: Part, path: Path) -> Iterator[Change]:
        earlier = {each.key: each for each in old.parts}
        for part in new.parts:
            if part.key == FREE:
                for was, row in zip(_filled(earlier[FREE]), _filled(part), strict=True):
                    yield from self._between(was.parts[1], row.parts[1], (*path, self._word(row.parts[0])))
            elif part.name in self.new.keys:
                yield from self._between(earlier[part.key], part, (*path, self._key(new, part)))

    def _of_rows(self, old: Part, new: Part, path: Path) -> Iterator[Change]:
        earlier, later = ({row.parts[0].text: row.parts for row in _filled(each)} for each in (old, new))
        if gone := [self._word(earlier[key][0]) for key in earlier if key not in later]:
            yield self._change(new, path, gone, "-")
        for key, (name, value) in later.items():
            if key not in earlier or not _is_the_same(earlier[key][1], value):
                word = self._word(name)
                is_known = key in earlier or bool(name.offers and key in name.offers.titles)
                is_plain = str not in name.wanted.alternatives or (is_known and word.isalpha())
                yield self._change(value, (*path, word if is_plain else quoted(word)), self._whole(value))

    def _of_items(self, old: Part, new: Part, path: Path) -> Iterator[Change]:
        earlier, later = ({each.key: each for each in _filled(x)} for x in (old, new))
        are_records = new.wanted.parts[0].kind is ValueKind.RECORD
        kept = [x for x in earlier if x in later and (are_records or _is_the_same(earlier[x], later[x]))]
        gone = [each for key, each in earlier.items() if key not in kept]
        is_in_order = list(later)[: len(kept)] == kept or new.wanted.kind is ValueKind.CONDITIONS
        if not is_in_order or (are_records and gone):
            yield self._change(new, path, self._whole(new))
            return
        for number, key in enumerate(kept, 1):
            yield from self._between(earlier[key], later[key], (*path, str(number)))
        for sign, items in (("-", gone), ("+", [each for key, each in later.items() if key not in kept])):
            if items:
                yield self._change(new, path, list(map(self._whole, items)), sign)

    def _change(self, part: Part, path: Path, value: Any, sign: str = "") -> Change:
        if isinstance(value, list) and len(value) == 1 and str(value[0]).replace(" ", "").isalnum():
            value = value[0] if value[0].casefold() not in say.spellings("word.none") else value
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return Change(part, Edit(path=".".join(path), value=text, sign=sign, exact=True))

    def _whole(self, part: Part) -> Any:
        """As plain data."""
        match part.widget:
            case Widget.LIST | Widget.STEPS:
                return list(map(self._whole, _filled(part)))
            case Widget.MAP:
                return {self._word(row.parts[0]): self._whole(row.parts[1]) for row in _filled(part)}
            case _ if part.is_blank:
                return self._default(part)
            case Widget.RECORD | Widget.STEP:
                return self._record(part)
            case Widget.TUPLE:
                return list(map(self._whole, part.parts))
            case Widget.TEXT:
                return {each.key: each.text for each in _filled(part)}
        return self._word(part)

    def _default(self, part: Part) -> Any:
        if part.wanted.optional:
            return self.nothing
        usual = self.new.defaults.get(part.name)
        if isinstance(usual, bool):
            return spell(value_in_words(self.new.world, usual), self.new.language)
        return "" if usual is None else plain if isinstance(plain := dump(usual), dict | list) else str(plain)

    def _record(self, record: Part) -> Any:
        """A thing that is just as the catalogue has it is written as its name."""
        base = next((each for each in record.parts if each.key == BASE), None)
        if base and self._is_as_published(record, base.text):
            return self._entry_name(record.wanted.shelves[0], base)
        figures: dict[str, Any] = {}
        for part in record.parts:
            if part.key == FREE:
                figures |= {name: x for name, x in self._whole(part).items() if x}
            elif part is not base and (not part.is_blank or self._is_stated_blank(part)):
                figures[self._key(record, part)] = self._whole(part)
        return figures

    def _is_stated_blank(self, part: Part) -> bool:
        """Left out, it would be as it usually is, or as it was."""
        stands_for_all_effects = self.new.keys[part.name].path == (BORNE, "modifiers")
        return stands_for_all_effects or (part.wanted.optional and self.new.defaults[part.name] is not None)

    def _is_as_published(self, thing: Part, key: str) -> bool:
        shelf, sheet = thing.wanted.shelves[0], self.new.subject.sheet
        if key not in self.new.world.catalogue.shelf(shelf):
            return False
        has_own_effects = sheet and thing_key(shelf, key) in (sheet.homebrew or NO_HOMEBREW).things
        return not has_own_effects and _is_the_same(thing, self.new.published(thing, key))

    def _entry_name(self, shelf: str, base: Part) -> str:
        title = base.offers.shown(base.text) if base.offers else base.text
        with suppress(BrosokError):
            if self.reader.entry(shelf, title).id == base.text and not title.isdecimal():
                return title
        return base.text

    def _key(self, record: Part, part: Part) -> str:
        """By its title if that is read back as this field, and otherwise by its id."""
        title = "_".join(spell(self.new.keys[part.name].title, self.new.language).replace(".", " ").split())
        with suppress(BrosokError):
            if (
                self.reader.key(
                    record.wanted.alternatives, title, is_a_thing=bool(record.wanted.shelves)
                ).name
                == part.key
            ):
                return title
        return part.key

    def _word(self, part: Part) -> str:
        """Likewise a value."""
        wanted, offers = part.wanted, part.offers
        if wanted.kind is ValueKind.FLAG:
            return spell(value_in_words(self.new.world, part.text == TICKED), self.new.language)
        with suppress(BrosokError):
            if offers and (wanted.choices or wanted.refers_to or part.topic == "thing.figures.key"):
                title = offers.shown(part.text)
                if offers.meant(str(dump(self.reader.value(wanted, title)))) == part.text:
                    return title
        return part.text


def _filled(part: Part) -> list[Part]:
    return [each for each in part.parts if not each.is_blank]


def _is_the_same(old: Part, new: Part) -> bool:
    return (old.is_blank and new.is_blank) or content(draft_in(old)) == content(draft_in(new))
