"""JSON Schemas of packs and scenes, for editors. They are read off the records, as the reader's rules are.

A schema knows the ids and the listed spellings. The reader also takes any letter case and case ending, and it
alone can tell whether a name is in the catalogue.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import Any

from brosok.engine import Catalogue, Character, Formula, Modifier, Row, Table
from brosok.engine.catalogue import HOUSE_RULES
from brosok.engine.effects import Effects
from brosok.engine.shelves import ABILITIES, SHARED_SHELVES, VALUES
from brosok.engine.steps import Step
from brosok.files.catalogues import HEADING, shelf_spellings
from brosok.files.packs import spelled
from brosok.files.words import say
from brosok.language.vocabulary import member_spellings
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.records.known_keys import free_key, keys_of
from brosok.systems import AnySystem

Schema = dict[str, Any]
Properties = list[tuple[Iterable[str], Schema]]
"""The spellings of each key, with the schema of its value."""

_SHARED = "any"
"""In place of a game's id, for definitions that are the same in all games."""
_REFERENCES: list[Schema] = [
    {"$ref": f"#/definitions/{_SHARED}.{name}"}
    for name in ("word", "text", "dice", "flag", "nothing", "amount")
]
_WORD, _TEXT, _DICE, _FLAG, _NOTHING, _AMOUNT = _REFERENCES
_PLAIN: dict[ValueKind, Schema] = {
    ValueKind.ANY: {},
    ValueKind.DICE: _DICE,
    ValueKind.FLAG: _FLAG,
    ValueKind.TEXT: _TEXT,
}
_SPAN = "[0-9]"  # no other key has a digit, and a span has too many forms to list


def _document(title: str, part: Callable[["_Game"], Properties], systems: Sequence[AnySystem]) -> Schema:
    definitions = {f"{_SHARED}.{name}": schema for name, schema in _scalars().items()}
    keys, games = _unique(spelled(["system"])["system"]), []
    for system in systems:
        game = _Game(system, definitions)
        titles = system.say.spellings("game.title")[1:]
        names = _unique((system.id, *titles, *map(str.lower, titles)))
        whole = game.pairs([(keys, {"enum": names}), *part(game)], "file")
        body = game.define("file", whole | (game.own_slots() if part is _Game.pack else {}))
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


def _scalars() -> dict[str, Schema]:
    """An `amount` is what a sheet has of one of the catalogue's values."""
    return {
        # YAML parsers other than ours make a number of `1e3` and a truth value of `no`.
        "word": {"type": ["string", "number", "boolean"]},
        "text": _any([_WORD, {"type": "object", "propertyNames": {"enum": ["ru", "en"]}}]),
        "dice": {"type": ["string", "integer"]},
        "flag": {"enum": [True, False, 0, 1, *_spellings("yes", "no")]},
        "nothing": {"enum": [None, *_spellings("none")]},
        "amount": {"type": ["integer", "string"], "pattern": "[0-9]"},
    }


class _Game:
    def __init__(self, system: AnySystem, definitions: Schema, prefix: str | None = None) -> None:
        self.system, self.definitions, self.prefix = system, definitions, prefix or system.id
        self._begun: set[str] = set()
        self._shared = self if prefix else _Game(system, definitions, _SHARED)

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

    def own_slots(self) -> Schema:
        """With no values or abilities in the pack to add to, a house rule is for one of the game's own sums."""
        if HOUSE_RULES not in self.system.shelves or not len(self.system.slot):
            return {}
        shelves, slot = shelf_spellings(self.system), self.system.say.spellings("field.slot")
        rule = {"patternProperties": {_one_of(slot): self._members(self.system.slot)}}
        declaring = (*shelves[VALUES], *shelves[ABILITIES], *say.spellings("key.catalogue"))
        return {
            "if": {"patternProperties": {_one_of(declaring): False}},
            "then": {"patternProperties": {_one_of(shelves[HOUSE_RULES]): {"additionalProperties": rule}}},
        }

    def define(self, name: str, schema: Schema) -> Schema:
        self.definitions[f"{self.prefix}.{name}"] = schema
        return self._reference(name)

    def _reference(self, name: str) -> Schema:
        return {"$ref": f"#/definitions/{self.prefix}.{name}"}

    def pairs(self, keys: Properties, name: str) -> Schema:
        """The id of a key is a property, which editors complete; its other spellings are one pattern."""
        properties, patterns = {}, {}
        for spellings, schema in keys:
            key, *others = _unique(spellings)
            is_long = len(str(schema)) > 60
            properties[key] = self.define(f"{name}.{key}", schema) if others and is_long else schema
            if others:
                patterns[_one_of(others)] = properties[key]
        return {
            "type": ["object", "null"],
            "properties": properties,
            "patternProperties": patterns,
            "additionalProperties": False,
        }

    def value(self, wanted: Description) -> Schema:
        return _any([self._required(wanted), *[_NOTHING] * wanted.optional])

    def _required(self, wanted: Description) -> Schema:
        parts, size = [self.value(each) for each in wanted.parts], len(wanted.parts)
        match wanted.kind:
            case ValueKind.RECORD if issubclass(wanted.cls, Step | Modifier):
                return self._shared._record(wanted)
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
            case ValueKind.NUMBER if Formula not in wanted.alternatives:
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
        name = "Step" if issubclass(kind, Step) else kind.__name__ + "Entry" * bool(shelf)
        whole = self._reference(name)
        if name not in self._begun:  # a record may hold records of its own kind
            self._begun.add(name)
            keys = [*self._fields(wanted.alternatives), *([(HEADING["base"], _WORD)] if shelf else [])]
            self.define(name, self._with_homebrew(wanted, self.pairs(keys, name.removesuffix("Entry"))))
        return _any([whole, _WORD]) if shelf or kind.shorthand else whole

    def _fields(self, kinds: Sequence[Any]) -> Properties:
        """Their own. The effects that they bear are added by reference."""
        found: dict[tuple[str, ...], list[Schema]] = {}
        for kind in kinds:
            for key in keys_of(self.system.say, Catalogue(), (kind,), is_a_thing=False).values():
                if not key.path[1:]:
                    names = tuple(name for name in key.spellings if not name.endswith("_"))
                    names, schema = (key.name.rstrip("_"), *names), self.value(key.holds)
                    found[names] = [*(each for each in found.get(names, []) if each != schema), schema]
        return [(names, _any(schemas)) for names, schemas in found.items()]

    def _with_homebrew(self, wanted: Description, pairs: Schema) -> Schema:
        """Things and sheets bear effects. A sheet also has the catalogue's values, and some things any figures."""
        is_a_sheet = issubclass(wanted.cls, Character)
        if issubclass(wanted.cls, Step):  # YAML cuts a formula at its comma, and the reader rejoins it
            return pairs | {"additionalProperties": {"type": "null"}}
        if not (wanted.shelves or is_a_sheet):
            return pairs
        is_free = free_key(self.system.say, wanted.alternatives, "") is not None
        effects = self._shared._fields([Effects])
        described = self._shared.pairs(effects, "Effects") | {"additionalProperties": True}
        pairs["patternProperties"][_one_of(name for names, _ in effects for name in names)] = {}
        return pairs | {
            "allOf": [self._shared.define("Effects", described)],
            "additionalProperties": _AMOUNT if is_a_sheet else _WORD if is_free else False,
        }

    def _homebrew(self) -> Properties:
        key = spelled(["name", "rulings", "catalogue"])
        return [
            (key["name"], _TEXT),
            (key["rulings"], self.value(describe(self.system.rulings))),
            (key["catalogue"], self.pairs(self._shelves(), "catalogue")),
        ]

    def _shelves(self) -> Properties:
        def describer(shelf: str) -> _Game:
            return self._shared if self.system.shelves[shelf] is SHARED_SHELVES.get(shelf) else self

        return [(names, describer(x)._shelf(x)) for x, names in shelf_spellings(self.system).items()]

    def _shelf(self, shelf: str) -> Schema:
        entry = describe(self.system.shelves[shelf]).on_shelf(shelf)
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
        whole = self._with_homebrew(entry, self.pairs(keys, shelf))
        if is_a_table:
            whole["patternProperties"][_SPAN] = _any([_WORD, self.value(describe(Row))])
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


def _one_of(words: Iterable[str]) -> str:
    return f"^({'|'.join(map(_escaped, _unique(words)))})$"


def _escaped(word: str) -> str:
    """`re.escape` also escapes spaces and dashes, which JavaScript's patterns refuse."""
    return "".join(f"\\{each}" if each in r"\^$.|?*+()[]{}" else each for each in word)


SCHEMAS = {
    "pack": partial(_document, "Brosok content pack", _Game.pack),
    "scene": partial(_document, "Brosok scene", _Game.scene),
}
