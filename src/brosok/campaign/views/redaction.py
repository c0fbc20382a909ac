"""An open entry without a word of the hidden ones that it names. What is left of it still runs, for odds."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from brosok.engine import Entry, Formula, FrozenMap, Modifier, Record
from brosok.engine.effects import Effects
from brosok.engine.formulas import key_of
from brosok.engine.steps import ConditionStep, DoStep, GiveStep, Step, TableStep

_LEADS: dict[type, str] = {ConditionStep: "name", DoStep: "do", GiveStep: "give", TableStep: "table"}
"""Of the steps that are about one entry, the attribute that names it."""


def entry_named_by(step: Step) -> str | None:
    lead = _LEADS.get(type(step))
    return getattr(step, lead) if lead else None


class Redaction:
    def __init__(self, hidden: Iterable[Entry], shown: Iterable[Entry]) -> None:
        """A name that a `shown` entry has too is no secret."""
        self._names = _names_of(hidden) - _names_of(shown)

    def entry(self, entry: Entry) -> Entry:
        """Figures are as they were written, so one that names anything hidden goes whole."""
        value, effects = self._cleaned(entry.value), self._cleaned(entry.effects)
        if (value, effects) == (entry.value, entry.effects):
            return entry
        figures = FrozenMap(each for each in entry.figures.items() if not self._is_named_in(each))
        return entry.but(value=value, effects=effects, figures=figures)

    def _cleaned(self, value: Any) -> Any:
        match value:
            case Formula():
                return self._formula(value)
            case Record():
                fields = {name: self._cleaned(field) for name, field in vars(value).items()}
                if isinstance(value, Effects):
                    fields["abilities"] = tuple(each for each in value.abilities if not self._hides(each))
                return value.but(**fields)
            case FrozenMap():
                kept = (key for key in value if not (isinstance(key, str) and self._hides(key)))
                return type(value)((key, self._cleaned(value[key])) for key in kept)
            case tuple() if type(value) is tuple:
                items = map(self._cleaned, value)
                return tuple(each for each in items if not self._goes_whole(each))
        return value

    def _formula(self, formula: Formula) -> Formula:
        """A hidden name becomes the 0 that it is in a world without its entry."""
        text = str(formula)
        for name in sorted(filter(self._hides, formula.names), key=len, reverse=True):
            text = re.sub(rf"{re.escape(name)}(?![\w.])", "0", text)
        return formula if text == formula else Formula(text)

    def _goes_whole(self, item: object) -> bool:
        if isinstance(item, Modifier):
            return any(map(self._hides, (item.slot, *item.when, *item.unless)))
        if isinstance(item, Step):
            names = (entry_named_by(item), *(name for formula in item.formulas() for name in formula.names))
            return any(map(self._hides, filter(None, names)))
        return False

    def _hides(self, name: str) -> bool:
        return not self._names.isdisjoint(map(key_of, name.split(".")))

    def _is_named_in(self, written: object) -> bool:
        if isinstance(written, Mapping | tuple):
            parts = written.items() if isinstance(written, Mapping) else written
            return any(map(self._is_named_in, parts))
        text = key_of(str(written))
        return any(name in text for name in self._names)


def _names_of(entries: Iterable[Entry]) -> set[str]:
    return {key_of(spelling) for entry in entries for spelling in entry.spellings}
