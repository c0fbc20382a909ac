"""An entry's figures as a game master typed them, put into the game's own ids and full forms.

Only then can they be laid over other figures, whichever language each was written in.
"""

import re
from collections.abc import Mapping
from typing import Any

from brosok.dice import Dice
from brosok.dice.formulas import LOGIC_WORDS
from brosok.engine import Catalogue, Formula, Modifier, Row, Table, Totals
from brosok.engine.shelves import VALUES
from brosok.errors import BrosokError
from brosok.files.name_index import facts_of, slots_of
from brosok.files.table_lines import keyed_lines
from brosok.files.table_rows import TypedRow, laid_out, says_up_to, with_thresholds
from brosok.files.words import say
from brosok.language.matching import Fit, candidates, words_of
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.records.documents import Pairs, line_of, placed
from brosok.records.known_keys import Key
from brosok.records.plain import dump
from brosok.records.reading import Misread, Reader, items, pairs, text, within
from brosok.systems import AnySystem
from brosok.wording import Text

_OUTSIDE_BRACKETS = re.compile(r"(?:[^,()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|[()])+")


class _Outcome(str):
    """The result of a row, which carries the row's other figures through the laying out."""

    more: dict[str, Any]


class Normaliser:
    """`catalogue` need only have the names of its entries, so figures may name entries not yet read."""

    def __init__(self, system: AnySystem, catalogue: Catalogue) -> None:
        self.system = system
        self.reader = Reader(system.say, catalogue)
        self.slots, self.facts = slots_of(system), facts_of(system, catalogue)
        self.as_typed: dict[str, tuple[str, ...]] = {}
        """The last spelling of each field, so that an error can quote it."""
        self._values = catalogue.spellings(VALUES)
        self._names = {
            key: entry.name for shelf in catalogue.shelves.values() for key, entry in shelf.items()
        }

    def record(self, wanted: Description, raw: object) -> Pairs:
        figures = Pairs()
        figures.line = line_of(raw)
        for key, item in self._in_full(wanted, raw).items():
            is_base = wanted.shelves and key.casefold() in say.spellings("field.base")
            known = (
                None
                if is_base
                else self.reader.key(wanted.alternatives, key, is_a_thing=bool(wanted.shelves))
            )
            name = known.name if known else "base"
            if name in figures:
                raise Misread(say("file.key_twice", key=key), line=line_of(key))
            typed = (key,) if isinstance(raw, Mapping) and key in raw else ()  # a short form has no such key
            self.as_typed[name] = typed
            with within(key, *typed):
                figures[placed(name, key)] = self._figure(wanted, known, item) if known else item
        if issubclass(wanted.cls, Table) and "rows" in figures:
            figures |= self._rows(
                figures["rows"], self.reader.value(wanted.fields["dice"], figures.get("dice"))
            )
        if issubclass(wanted.cls, Modifier) and "slot" in figures:
            self._move_formulas(figures)
            self._check_it_can_apply(figures["slot"], figures.get("when", []), figures.get("unless", []))
        return figures

    def _check_it_can_apply(self, slot: str, when: list[str], unless: list[str]) -> None:
        for fact in (*when, *unless):
            title, slots = self.facts.titles[fact], self.system.known_only_in.get(fact, ())
            if fact in when and fact in unless:
                raise BrosokError(say("pack.never", text=title))
            if slots and slot not in slots:
                titles = tuple(map(self.system.say.of, slots))
                raise BrosokError(say("pack.not_there", text=title, slots=titles))

    def _figure(self, wanted: Description, key: Key, raw: Any) -> Any:
        if issubclass(wanted.cls, Modifier) and key.name == "slot":
            return self._slot(text(raw))
        if issubclass(wanted.cls, Modifier) and key.name in ("when", "unless"):
            listed = _OUTSIDE_BRACKETS.findall(", ".join(map(text, items(raw))))
            return [self._fact(each.strip()) for each in listed if each.strip()]
        return raw if issubclass(wanted.cls, Table) and key.name == "rows" else self._value(key.holds, raw)

    def _slot(self, typed: str) -> str:
        """What is neither the game's sum nor a value may be a named roll. Only the whole pack can tell."""
        rulings = {name: self.system.say.spellings(f"field.{name}") for name in self.system.named_rolls}
        found = (
            candidates(typed, self.slots.spellings, Fit.INFLECTED)
            or candidates(typed, self._values, Fit.EXACT)
            or candidates(typed, rulings, Fit.EXACT)
        )
        return found[0] if len(found) == 1 else typed

    def _fact(self, typed: str) -> str:
        """Whatever is more than a name, or names a number of the sheet, is a formula."""
        if fact := self.facts.exactly(typed):
            return fact
        is_a_name = re.fullmatch(r"[^\W\d][\w -]*", typed) and not _has_logic(typed)
        numbers = self.reader.keys(self.system.sheet)
        return (
            self.facts.find(typed)
            if is_a_name and not candidates(typed, numbers, Fit.EXACT)
            else Formula(typed)
        )

    def _move_formulas(self, figures: Pairs) -> None:
        """From `when` and `unless`, where people write them, to `test`."""
        tests = [figures["test"]] if figures.get("test") else []
        for key, form in (("when", "{}"), ("unless", "not ({})")):
            if formulas := [each for each in figures.get(key, ()) if isinstance(each, Formula)]:
                tests += map(form.format, formulas)
                figures[key] = [each for each in figures[key] if not isinstance(each, Formula)]
                if not figures[key]:
                    del figures[key]
        if tests:
            figures["test"] = " and ".join(f"({each})" for each in tests) if tests[1:] else str(tests[0])

    def _value(self, wanted: Description, raw: Any) -> Any:
        match wanted.kind:
            case ValueKind.RECORD if isinstance(raw, Mapping):
                return self.record(wanted, raw)
            case ValueKind.MAP if not isinstance(raw, str):
                keys, values = wanted.parts
                return {
                    placed(str(dump(self.reader.value(keys, key))), key): self._value(values, item)
                    for key, item in pairs(raw).items()
                }
            case ValueKind.LIST if not isinstance(raw, str):
                listed = raw if isinstance(raw, list) else [raw]
                return [self._value(wanted.parts[0], item) for item in listed]
        return raw

    def _in_full(self, wanted: Description, raw: object) -> Mapping[str, Any]:
        """A table may be just its rows, a trait just its modifiers, and one modifier may stand unwrapped."""
        if issubclass(wanted.cls, Table):
            if isinstance(raw, list) or (isinstance(raw, str) and "\n" in raw):
                return {"rows": raw}
            spans = {key: item for key, item in pairs(raw).items() if Totals.parse(key)}
            return _gathered(pairs(raw), spans, "rows")
        if "modifiers" in wanted.fields:
            if isinstance(raw, list):
                return {"modifiers": raw}
            own = self._spelled(*wanted.alternatives, is_a_thing=bool(wanted.shelves))
            inline = self._spelled(Modifier) - own
            if any(words_of(key) in inline for key in pairs(raw)):
                strays = {key: item for key, item in pairs(raw).items() if words_of(key) not in own}
                return _gathered(pairs(raw), strays, "modifiers")
        if isinstance(raw, str) and raw and wanted.cls.shorthand:
            return {wanted.cls.shorthand: raw}
        return pairs(raw)

    def _spelled(self, *kinds: Any, is_a_thing: bool = False) -> set[tuple[str, ...]]:
        return {
            words_of(each)
            for spellings in self.reader.keys(*kinds, is_a_thing=is_a_thing).values()
            for each in spellings
        }

    def _rows(self, raw: Any, stated: Dice | None) -> dict[str, Any]:
        """Rows come as `1-3: result`, as `{up_to: 3, result: …}`, or as bare results, one to a total."""
        if isinstance(raw, Mapping):
            typed = [TypedRow(key, self._outcome(result)) for key, result in raw.items()]
            typed[1:] = with_thresholds(typed)[1:]
        elif lines := _keyed_texts(raw):
            typed = lines
        else:
            typed = self._listed_rows(items(raw))
        tops, dice = laid_out(typed, stated)
        rows = [
            {"up_to": top, "result": self._result(result), **getattr(result, "more", {})}
            for top, result in tops
        ]
        return {"rows": rows} | ({"dice": str(dice)} if dice else {})

    def _listed_rows(self, raw: list[Any]) -> list[TypedRow]:
        self.as_typed.pop("up_to", None)
        rows = list(map(self._row, raw))
        headed_up_to = any(map(says_up_to, self.as_typed.get("up_to", ())))
        return [row._replace(reaches=True) for row in rows] if headed_up_to else with_thresholds(rows)

    def _result(self, typed: str) -> str:
        """The name of a thing in the catalogue stands for that thing; any other result is just words."""
        key = self.facts.exactly(typed) or ""
        name = self._names.get(key)
        return key if name and is_called(name, typed) else typed

    def _row(self, raw: object) -> TypedRow:
        if not isinstance(raw, Mapping):
            return TypedRow(None, placed(text(raw), raw))
        if len(raw) == 1 and Totals.parse(span := next(iter(raw))):
            return TypedRow(span, self._outcome(raw[span]))
        key = self.record(describe(Row), raw).get("up_to", "")
        return TypedRow(placed(text(key), key) or None, self._outcome(raw))

    def _outcome(self, raw: object) -> str:
        if not isinstance(raw, Mapping):
            return text(raw)
        row = self.record(describe(Row), raw)
        if "result" not in row and "steps" not in row:
            raise Misread(say("field.missing", key=self.reader.wording("field.result")), line=row.line)
        outcome = _Outcome(text(row.get("result", "…")))
        outcome.more = {"steps": row["steps"]} if row.get("steps") else {}
        return outcome


def _has_logic(typed: str) -> bool:
    return not set(typed.casefold().split()).isdisjoint(LOGIC_WORDS)


def _keyed_texts(raw: object) -> list[TypedRow]:
    """Rows as lines of text, or as a list of texts that start with spans. «2 крысы» alone is just a result."""
    if isinstance(raw, str) and "\n" in raw:
        lines = keyed_lines([line for line in raw.split("\n") if line.strip()])
        return [TypedRow(key and placed(key, raw), placed(result, raw)) for key, result in lines]
    if not isinstance(raw, list) or not all(isinstance(each, str) for each in raw):
        return []
    lines = keyed_lines(raw)
    if not all(key for key, _ in lines) or all(key.isdecimal() for key, _ in lines if key):
        return []
    return [TypedRow(placed(key or "", each), result) for (key, result), each in zip(lines, raw, strict=True)]


def is_called(name: Text, typed: str) -> bool:
    return words_of(typed) in (words_of(name.ru), words_of(name.en))


def laid_over(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Pairs merge at every depth; anything else is replaced."""
    merged = {key: item for key, item in under.items() if key not in over}
    for key, item in over.items():
        is_figures = isinstance(item, Mapping) and item and "base" not in item
        merges = is_figures and isinstance(under.get(key), Mapping)
        merged[key] = laid_over(under[key], item) if merges else item
    return merged


def _gathered(raw: Mapping[str, Any], part: Mapping[str, Any], under: str) -> Mapping[str, Any]:
    if not part:
        return raw
    inner = Pairs(part)
    inner.line = line_of(next(iter(part)))
    return {key: item for key, item in raw.items() if key not in part} | {under: inner}
