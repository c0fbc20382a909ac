"""JSON Schemas of packs and scenes, for editors. They are read off the records, as the reader's rules are.

A schema knows the ids and the listed spellings. The reader also takes any letter case and case ending, and it
alone can tell whether a name is in the catalogue.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import Any

from brosok.engine import Modifier, Table
from brosok.files.catalogues import HEADING, shelf_spellings
from brosok.files.packs import spelled
from brosok.files.words import say
from brosok.language.vocabulary import member_spellings
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.records.reading import field_spellings
from brosok.systems import AnySystem

Schema = dict[str, Any]
Properties = list[tuple[Iterable[str], Schema]]
"""The spellings of each key, with the schema of its value."""

# YAML parsers other than ours make a number of `1e3` and a truth value of `no`.
_WORD: Schema = {"type": ["string", "number", "boolean"]}
_TEXT: Schema = {"anyOf": [_WORD, {"type": "object", "propertyNames": {"enum": ["ru", "en"]}}]}
_PLAIN: dict[ValueKind, Schema] = {
    ValueKind.ANY: {},
    ValueKind.DICE: {"type": ["string", "integer"]},
    ValueKind.TEXT: _TEXT,
}
_SPAN = "[0-9]"  # no other key has a digit, and a span has too many forms to list


def _document(title: str, part: Callable[["_Game"], Properties], systems: Sequence[AnySystem]) -> Schema:
    definitions: Schema = {}
    keys, games = _unique(spelled(["system"])["system"]), []
    for system in systems:
        game = _Game(system, definitions)
        names = _unique((system.id, *system.say.spellings("game.title")[1:]))
        body = game.define("file", game.pairs([(keys, {"enum": names}), *part(game)], "file"))
        named = _any([{"required": [key], "properties": {key: {"enum": names}}} for key in keys])
        games.append((named, body))
    unnamed = {"not": _any([{"required": [key]} for key in keys]), **_any([body for _, body in games])}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": title,
        "type": "object",
        "allOf": [{"if": named, "then": body} for named, body in games],
        "anyOf": [*(named for named, _ in games), *([unnamed] if part is _Game.pack else [])],
        "definitions": definitions,
    }


class _Game:
    def __init__(self, system: AnySystem, definitions: Schema) -> None:
        self.system, self.definitions = system, definitions
        self._begun: set[str] = set()

    def pack(self) -> Properties:
        remarks = spelled(["remarks"])["remarks"]
        return [*self._homebrew(), (remarks, _one_or_many(_TEXT)), *self._shelves()]

    def scene(self) -> Properties:
        key = spelled(["packs", "cast", "steps", "do", "dice", "expect"])
        sheet = self.value(describe(self.system.sheet | None).on_shelf("creatures"))
        faces = _one_or_many({"type": ["integer", "string"]})
        step = self.pairs(
            [(key["do"], _WORD), (key["dice"], faces), (key["expect"], {"type": "object"})], "step"
        )
        return [
            *self._homebrew(),
            (key["packs"], _one_or_many(_WORD)),
            *self._fields([self.system.scene]),
            (key["cast"], {"type": ["object", "null"], "additionalProperties": sheet}),
            (key["steps"], {"type": ["array", "null"], "items": _any([_WORD, step])}),
        ]

    def define(self, name: str, schema: Schema) -> Schema:
        self.definitions[f"{self.system.id}.{name}"] = schema
        return self._reference(name)

    def _reference(self, name: str) -> Schema:
        return {"$ref": f"#/definitions/{self.system.id}.{name}"}

    def pairs(self, keys: Properties, name: str) -> Schema:
        """The id of a key is a property, which editors complete; its other spellings are one pattern."""
        properties, patterns = {}, {}
        for spellings, schema in keys:
            key, *others = _unique(spellings)
            is_long = len(str(schema)) > 100
            properties[key] = self.define(f"{name}.{key}", schema) if others and is_long else schema
            if others:
                patterns[f"^({'|'.join(map(_escaped, others))})$"] = properties[key]
        return {
            "type": ["object", "null"],
            "properties": properties,
            "patternProperties": patterns,
            "additionalProperties": False,
        }

    def value(self, wanted: Description) -> Schema:
        nothing = [{"enum": [None, *_spellings("none")]}] if wanted.optional else []
        return _any([self._required(wanted), *nothing])

    def _required(self, wanted: Description) -> Schema:
        parts, size = [self.value(each) for each in wanted.parts], len(wanted.parts)
        match wanted.kind:
            case ValueKind.RECORD:
                return self._record(wanted)
            case ValueKind.CONDITIONS:
                return _any([_listed(parts[0]), {"type": "object", "propertyNames": parts[0]}])
            case ValueKind.MAP:
                return {
                    "type": ["object", "null"],
                    "propertyNames": parts[0],
                    "additionalProperties": parts[1],
                }
            case ValueKind.LIST:
                return _listed(parts[0])
            case ValueKind.TUPLE:
                return {"type": ["array", "string"], "items": parts, "minItems": size, "maxItems": size}
            case ValueKind.FLAG:
                return {"enum": [True, False, 0, 1, *_spellings("yes", "no")]}
            case ValueKind.NUMBER:
                number = "integer" if wanted.cls is int else "number"
                return {"type": number, "minimum": wanted.range.low, "maximum": wanted.range.high}
            case ValueKind.CHOICE if str not in wanted.alternatives:
                return self._members(wanted.cls)
        return _PLAIN.get(wanted.kind, _WORD)

    def _members(self, kind: type[Enum]) -> Schema:
        spellings = member_spellings(kind, self.system.say)
        words = _unique(word for each in spellings.values() for word in each)
        return self.define(
            kind.__name__, {"enum": [*words, *(int(each) for each in words if each.isdigit())]}
        )

    def _record(self, wanted: Description) -> Schema:
        shelf, kind = wanted.shelves, wanted.cls
        name = kind.__name__ + "Entry" * bool(shelf)
        whole = self._reference(name)
        if name not in self._begun:  # a record may hold records of its own kind
            self._begun.add(name)
            keys = [*self._fields(wanted.alternatives), *([(HEADING["base"], _WORD)] if shelf else [])]
            self.define(name, self.pairs(keys, kind.__name__))
        return _any([whole, _WORD]) if shelf or kind.shorthand else whole

    def _fields(self, kinds: Sequence[Any]) -> Properties:
        found: dict[str, list[Schema]] = {}
        for kind in kinds:
            for name, field in describe(kind).fields.items():
                is_slot = issubclass(kind, Modifier) and name == "slot"
                schema = self._members(self.system.slot) if is_slot else self.value(field)
                found[name] = [*(each for each in found.get(name, []) if each != schema), schema]
        return [
            (field_spellings(self.system.say, name, kinds[0].worded_under), _any(schemas))
            for name, schemas in found.items()
        ]

    def _homebrew(self) -> Properties:
        key = spelled(["name", "rulings", "catalogue"])
        return [
            (key["name"], _WORD),
            (key["rulings"], self.value(describe(self.system.rulings))),
            (key["catalogue"], self.pairs(self._shelves(), "catalogue")),
        ]

    def _shelves(self) -> Properties:
        return [(names, self._shelf(shelf)) for shelf, names in shelf_spellings(self.system).items()]

    def _shelf(self, shelf: str) -> Schema:
        entry = describe(self.system.shelves[shelf])
        heading: Mapping[str, Schema] = {
            "name": _TEXT,
            "also": _listed(_WORD),
            "book": _listed(_WORD),
            "open": self.value(describe(bool)),
            "replace": self.value(describe(bool)),
        }
        keys = [
            each for each in self._fields(entry.alternatives) if next(iter(each[0])) not in ("name", "rows")
        ]
        keys += [(names, heading.get(key, _WORD)) for key, names in HEADING.items()]
        short = [_WORD] if entry.cls.shorthand else []
        if "modifiers" in entry.fields:
            keys += self._fields([Modifier])
            short.append({"type": "array", "items": self.value(describe(Modifier))})
        if is_a_table := issubclass(entry.cls, Table):
            keys.append((self.system.say.spellings("field.rows"), {"type": ["array", "object", "string"]}))
            short.append({"type": "array"})
        whole = self.pairs(keys, shelf)
        if is_a_table:
            whole["patternProperties"][_SPAN] = _WORD
        either = self.define(f"{shelf}_entry", _any([whole, *short]))
        return self.define(shelf, {"type": ["object", "array", "null"], "additionalProperties": either})


def _any(schemas: list[Schema]) -> Schema:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _one_or_many(schema: Schema) -> Schema:
    return _any([schema, {"type": "array", "items": schema}])


def _listed(schema: Schema) -> Schema:
    """A list, or its items with commas between them."""
    return _any([{"type": ["array", "string", "null"], "items": schema}, schema])


def _unique(words: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(words))


def _spellings(*words: str) -> list[str]:
    return _unique(each for word in words for each in say.spellings(f"word.{word}"))


def _escaped(word: str) -> str:
    """`re.escape` also escapes spaces and dashes, which JavaScript's patterns refuse."""
    return "".join(f"\\{each}" if each in r"\^$.|?*+()[]{}" else each for each in word)


SCHEMAS = {
    "pack": partial(_document, "Brosok content pack", _Game.pack),
    "scene": partial(_document, "Brosok scene", _Game.scene),
}
