"""A catalogue and its rulings as one YAML file, written as its reader would have written it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import yaml

from brosok.engine import AnyWorld, Entry, Modifier
from brosok.errors import BrosokError
from brosok.files.catalogues import HEADING, built_in, shelf_spellings
from brosok.files.figures import Normaliser, laid_over
from brosok.files.name_index import NameIndex
from brosok.files.words import say
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.records.known_keys import Key
from brosok.records.plain import dump
from brosok.wording import Language, Text, spell

_WIDTH = 110
_LONGEST_INLINE = 90
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}")


class PackWriter:
    """The reverse of `Normaliser`: ids become the words of one language, wherever those read back the same."""

    def __init__(self, world: AnyWorld, language: Language) -> None:
        self.world, self.language = world, language
        self._normaliser = Normaliser(world.system, world.catalogue)
        self._reader = self._normaliser.reader

    def pack(self, shelves: Mapping[str, Sequence[Entry]]) -> dict[str, Any]:
        system, titles = self.world.system, shelf_spellings(self.world.system)
        name, rulings = self._name_and_rulings()
        parts = {
            self._word(say.spellings("key.name")): name and _text(name),
            self._word(say.spellings("key.system")): system.id,
            self._word(say.spellings("key.rulings")): self._value(describe(system.rulings), rulings),
        }
        for shelf, entries in shelves.items():
            parts[self._word(titles[shelf])] = {entry.id: self.entry(shelf, entry) for entry in entries}
        return {key: part for key, part in parts.items() if part}

    def template(self) -> str:
        """A pack that holds nothing, with each shelf's keys in comments."""
        system, lines = self.world.system, []
        for shelf, titles in shelf_spellings(system).items():
            wanted = describe(system.shelves[shelf]).on_shelf(shelf)
            names = self._reader.keys(*wanted.alternatives, is_a_thing=bool(wanted.shelves))
            keys = (self._spelled(wanted, self._key(wanted, name)) for name in names if name != "name")
            lines += ["", f"# {self._word(titles)}:", f"#   {say('template.entry').say(self.language)}:"]
            lines += [f"#     {key}:" for key in keys]
        heading = as_yaml({self._word(say.spellings("key.system")): system.id})
        return "\n".join([f"# {say('template.about').say(self.language)}", heading.rstrip(), *lines, ""])

    def entry(self, shelf: str, entry: Entry) -> dict[str, Any]:
        name = _text(entry.name)
        heading = {
            "name": name != entry.id and name,
            "also": list(entry.also),
            "open": entry.open and self._flag(True),
            "replace": self._drops_published_figures(shelf, entry) and self._flag(True),
        }
        wanted = describe(self.world.system.shelves[shelf]).on_shelf(shelf)
        stated = {self._word(HEADING[key]): value for key, value in heading.items() if value}
        return stated | self._record(wanted, dump(entry.figures))

    def _drops_published_figures(self, shelf: str, entry: Entry) -> bool:
        """Laid over the game's own entry, it would get them back."""
        published = built_in(self.world.system).shelf(shelf).get(entry.id)
        if published is None:
            return False
        loses_synonyms = bool(published.also) and not entry.also
        return loses_synonyms or laid_over(published.figures, entry.figures) != entry.figures

    def sheet(self, figures: dict[str, Any]) -> dict[str, Any]:
        return self._record(describe(self.world.system.sheet).on_shelf("creatures"), figures)

    def _name_and_rulings(self) -> tuple[Text | None, dict[str, Any]]:
        """The title that a pack gave the game, and the rulings that it does not account for."""
        world, system = self.world, self.world.system
        title, bare = system.title_in(world), world.but(rulings=system.rulings())
        name = title if isinstance(title, Text) else None
        usual = dump((system.named_by_a_pack(bare, name, has_rulings=True) if name else bare).rulings)
        return name, {key: value for key, value in dump(world.rulings).items() if value != usual[key]}

    def _word(self, spellings: Sequence[str]) -> str:
        return spellings[1 if self.language is Language.RU else 0]

    def _value(self, wanted: Description, raw: Any) -> Any:
        match wanted.kind, raw:
            case ValueKind.RECORD, dict():
                return self._record(wanted, raw)
            case ValueKind.TEXT, _ if raw:
                return _text(self._reader.value(wanted, raw))
            case ValueKind.MAP | ValueKind.CONDITIONS, dict():
                keys, values = wanted.parts
                return {self._value(keys, key): self._value(values, item) for key, item in raw.items()}
            case ValueKind.LIST | ValueKind.CONDITIONS, list():
                return [self._value(wanted.parts[0], item) for item in raw]
            case ValueKind.FLAG | ValueKind.CHOICE, str() | bool():
                return self._choice(wanted, str(raw))
        return _with_numbers(raw)

    def _choice(self, wanted: Description, typed: str) -> Any:
        meant = self._reader.value(wanted, typed)
        if isinstance(meant, bool):
            return self._flag(meant)
        if meant not in wanted.choices:
            return _with_numbers(typed)
        member = wanted.cls(meant)
        title = self.world.system.say.of(member).say(Language.RU)
        with suppress(BrosokError):
            if self._is_russian and self._reader.value(wanted, title) == member:
                return _with_numbers(title)
        return _with_numbers(member.value)

    def _flag(self, truth: bool) -> str | bool:
        return say("word.yes" if truth else "word.no").say(Language.RU) if self._is_russian else truth

    @property
    def _is_russian(self) -> bool:
        return self.language is Language.RU

    def _record(self, wanted: Description, figures: dict[str, Any]) -> dict[str, Any]:
        if issubclass(wanted.cls, Modifier):
            figures = self._modifier(wanted, figures)
        written = {}
        for name, item in figures.items():
            if name == "base" and wanted.shelves:
                written[self._word(HEADING["base"])] = item
            else:
                key = self._key(wanted, name)
                written[self._spelled(wanted, key)] = self._value(key.holds, item)
        return written

    def _key(self, wanted: Description, typed: str) -> Key:
        return self._reader.key(wanted.alternatives, typed, is_a_thing=bool(wanted.shelves))

    def _spelled(self, wanted: Description, key: Key) -> str:
        """A field that bears the name of one of Python's own words ends in `_`, which nobody should see."""
        word = spell(key.title, Language.RU) if self._is_russian else key.name.rstrip("_")
        is_a_heading = wanted.shelves and any(word.casefold() in names for names in HEADING.values())
        with suppress(BrosokError):
            if not is_a_heading and self._key(wanted, word).name == key.name:
                return word
        return key.name

    def _modifier(self, wanted: Description, figures: dict[str, Any]) -> dict[str, Any]:
        """Its formula stands under `when`, where people write it."""
        slots, facts = self._normaliser.slots, self._normaliser.facts
        written = {key: item for key, item in figures.items() if key != "test"}
        written["slot"] = self._named(slots, figures["slot"])
        for key in written.keys() & {"when", "unless"}:
            written[key] = [self._named(facts, fact) for fact in figures[key]]
        if test := figures.get("test"):
            written["when"] = [*written["when"], test] if written.get("when") else test
        with suppress(BrosokError):
            if self._normaliser.record(wanted, written) == figures:
                return written
        return figures

    def _named(self, index: NameIndex, key: str) -> str:
        title = spell(index.titles.get(key, key), Language.RU)
        return title if self._is_russian and index.exactly(title) == key else key


def as_yaml(document: Mapping[str, Any]) -> str:
    """What is short stays on one line, and a text of several lines keeps them."""
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = len(repr(data)) <= _LONGEST_INLINE and "\\n" not in repr(data)
        elif isinstance(node, yaml.ScalarNode) and "\n" in node.value:
            node.style = "|"
        return node

    def represent(self, data: Any) -> None:
        """The file's own keys and the entries of its shelves each start a line, however short they are."""
        node = self.represent_data(data)
        for each in (node, *(part for _, part in node.value)):
            if isinstance(each, yaml.MappingNode):
                each.flow_style = False
        self.serialize(node)


def _text(text: Text) -> Any:
    return text.ru if text.ru == text.en else dump(text)


def _with_numbers(raw: Any) -> Any:
    """Figures are kept as typed text, which YAML would put in quotes."""
    if isinstance(raw, dict):
        return {key: _with_numbers(item) for key, item in raw.items()}
    if isinstance(raw, list):
        return [_with_numbers(item) for item in raw]
    return int(raw) if _WHOLE_NUMBER.fullmatch(str(raw)) else raw
