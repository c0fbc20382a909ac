"""JSON Schemas of packs and scenes, for editors. They are read off the records, as the reader's rules are.

A schema knows the ids and the listed spellings. The reader also takes any letter case and case ending, and it
alone can tell whether a name is in the catalogue.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, get_args, get_origin

from brosok.dice import Dice
from brosok.engine import Conditions, FrozenMap, Modifier, Range, Record, Shelf, Table
from brosok.engine.marks import Shape, fields_of, shape_of
from brosok.files.catalogues import HEADING, shelf_spellings
from brosok.files.packs import spelled
from brosok.files.words import say
from brosok.language.vocabulary import member_spellings
from brosok.systems import AnySystem
from brosok.wording import Text

Schema = dict[str, Any]
Keys = list[tuple[Iterable[str], Schema]]
"""The spellings of each key, with the schema of its value."""

# YAML parsers other than ours make a number of `1e3` and a truth value of `no`.
_WORD: Schema = {"type": ["string", "number", "boolean"]}
_TEXT: Schema = {"anyOf": [_WORD, {"type": "object", "propertyNames": {"enum": ["ru", "en"]}}]}
_SPAN = "^[-−]?[0-9]+( *([-–—−…]|[.][.]+) *[-−]?[0-9]+)?[+]?$"


def pack_schema(systems: Sequence[AnySystem]) -> Schema:
    return _document("Brosok content pack", systems, _Game.pack, needs_system=False)


def scene_schema(systems: Sequence[AnySystem]) -> Schema:
    return _document("Brosok scene", systems, _Game.scene, needs_system=True)


def _document(
    title: str, systems: Sequence[AnySystem], part: Callable[["_Game"], Keys], *, needs_system: bool
) -> Schema:
    definitions: Schema = {}
    keys, games = _unique(spelled(["system"])["system"]), []
    for system in systems:
        game, names = (
            _Game(system, definitions),
            _unique((system.id, *system.say.spellings("game.title")[1:])),
        )
        body = game.define("file", game.pairs([(keys, {"enum": names}), *part(game)], "file"))
        named = _any([{"required": [key], "properties": {key: {"enum": names}}} for key in keys])
        games.append((named, body))
    unnamed = {"not": _any([{"required": [key]} for key in keys]), **_any([body for _, body in games])}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": title,
        "type": "object",
        "allOf": [{"if": named, "then": body} for named, body in games],
        "anyOf": [*(named for named, _ in games), *([] if needs_system else [unnamed])],
        "definitions": definitions,
    }


class _Game:
    def __init__(self, system: AnySystem, definitions: Schema) -> None:
        self.system, self.definitions = system, definitions
        self._begun: set[str] = set()

    def pack(self) -> Keys:
        remarks = spelled(["remarks"])["remarks"]
        return [*self._homebrew(), (remarks, _one_or_many(_TEXT)), *self._shelves()]

    def scene(self) -> Keys:
        key = spelled(["packs", "cast", "steps", "do", "dice", "expect"])
        sheet = self.value(Shape((self.system.sheet,), True, (Shelf("creatures"),)))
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

    def pairs(self, keys: Keys, name: str) -> Schema:
        """The id of a key is a property, which editors complete; its other spellings are one pattern."""
        properties, patterns = {}, {}
        for spellings, schema in keys:
            key, *others = _unique(spellings)
            is_long = len(str(schema)) > 100
            properties[key] = self.define(f"{name}.{key}", schema) if others and is_long else schema
            if others:
                patterns[f"^({'|'.join(map(_escaped, others))})$"] = properties[key]
        kind = ["object", "null"]
        return {
            "type": kind,
            "properties": properties,
            "patternProperties": patterns,
            "additionalProperties": False,
        }

    def value(self, shape: Shape) -> Schema:
        schema = self._required(shape)
        if not shape.optional:
            return schema
        return _any([schema, {"enum": [None, *_unique(say.spellings("word.none"))]}])

    def _required(self, shape: Shape) -> Schema:
        kind = shape.types[0]
        base, inner = get_origin(kind) or kind, get_args(kind)
        if kind is Any:
            return {}
        if issubclass(base, Record):
            return self._record(shape)
        if issubclass(base, Conditions):
            member = self.value(shape_of(inner[0]))
            return _any([_listed(member), {"type": "object", "propertyNames": member}])
        if issubclass(base, FrozenMap):
            keys, values = (self.value(shape_of(each)) for each in inner)
            return {"type": ["object", "null"], "propertyNames": keys, "additionalProperties": values}
        if base is tuple and inner[-1] is Ellipsis:
            return _listed(self.value(shape_of(inner[0])))
        if base is tuple:
            parts = [self.value(shape_of(each)) for each in inner]
            return {
                "type": ["array", "string"],
                "items": parts,
                "minItems": len(parts),
                "maxItems": len(parts),
            }
        return self._scalar(shape)

    def _scalar(self, shape: Shape) -> Schema:
        kind = shape.types[0]
        if kind is bool:
            return {
                "enum": [True, False, 0, 1, *_unique((*say.spellings("word.yes"), *say.spellings("word.no")))]
            }
        if kind in (int, float):
            bounds = shape.mark(Range) or Range()
            return {
                "type": "integer" if kind is int else "number",
                "minimum": bounds.low,
                "maximum": bounds.high,
            }
        if kind is Dice:
            return {"type": ["string", "integer"]}
        if issubclass(kind, Enum) and str not in shape.types:
            return self._members(kind)
        return _TEXT if kind is Text else _WORD

    def _members(self, kind: type[Enum]) -> Schema:
        spellings = member_spellings(kind, self.system.say)
        words = _unique(word for each in spellings.values() for word in each)
        return self.define(
            kind.__name__, {"enum": [*words, *(int(each) for each in words if each.isdigit())]}
        )

    def _record(self, shape: Shape) -> Schema:
        shelf, kind = shape.mark(Shelf), shape.types[0]
        name = kind.__name__ + "Entry" * bool(shelf)
        whole = self._reference(name)
        if name not in self._begun:  # a record may hold records of its own kind
            self._begun.add(name)
            keys = [*self._fields(shape.types), *([(HEADING["base"], _WORD)] if shelf else [])]
            self.define(name, self.pairs(keys, kind.__name__))
        return _any([whole, _WORD]) if shelf or kind.shorthand else whole

    def _fields(self, kinds: Sequence[Any]) -> Keys:
        found: dict[str, list[Schema]] = {}
        for kind in kinds:
            for name, shape in fields_of(kind).items():
                is_slot = issubclass(kind, Modifier) and name == "slot"
                schema = self._members(self.system.slot) if is_slot else self.value(shape)
                found[name] = [*(each for each in found.get(name, []) if each != schema), schema]
        wording = self.system.say
        return [
            (wording.spellings(f"field.{name}") if f"field.{name}" in wording else (name,), _any(schemas))
            for name, schemas in found.items()
        ]

    def _homebrew(self) -> Keys:
        key = spelled(["name", "rulings", "catalogue"])
        return [
            (key["name"], _WORD),
            (key["rulings"], self.value(shape_of(self.system.rulings))),
            (key["catalogue"], self.pairs(self._shelves(), "catalogue")),
        ]

    def _shelves(self) -> Keys:
        return [(names, self._shelf(shelf)) for shelf, names in shelf_spellings(self.system).items()]

    def _shelf(self, shelf: str) -> Schema:
        kinds = shape_of(self.system.shelves[shelf]).types
        heading: Mapping[str, Schema] = {"name": _TEXT, "also": _listed(_WORD), "book": _listed(_WORD)}
        keys = [each for each in self._fields(kinds) if next(iter(each[0])) not in ("name", "rows")]
        keys += [(names, heading.get(key, _WORD)) for key, names in HEADING.items()]
        short = [_WORD] if kinds[0].shorthand else []
        if "modifiers" in fields_of(kinds[0]):
            keys += self._fields([Modifier])
            short.append({"type": "array", "items": self.value(shape_of(Modifier))})
        if issubclass(kinds[0], Table):
            keys.append((self.system.say.spellings("field.rows"), {"type": ["array", "object", "string"]}))
            short.append({"type": "array"})
        whole = self.pairs(keys, shelf)
        if issubclass(kinds[0], Table):
            whole["patternProperties"][_SPAN] = _WORD
        entry = self.define(f"{shelf}_entry", _any([whole, *short]))
        return self.define(shelf, {"type": ["object", "array", "null"], "additionalProperties": entry})


def _any(schemas: list[Schema]) -> Schema:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _one_or_many(schema: Schema) -> Schema:
    return _any([schema, {"type": "array", "items": schema}])


def _listed(schema: Schema) -> Schema:
    """A list, or its items with commas between them."""
    return _any([{"type": ["array", "string", "null"], "items": schema}, schema])


def _unique(words: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(words))


def _escaped(word: str) -> str:
    """`re.escape` also escapes spaces and dashes, which JavaScript's patterns refuse."""
    return "".join(f"\\{each}" if each in r"\^$.|?*+()[]{}" else each for each in word)


SCHEMAS = {"pack": pack_schema, "scene": scene_schema}
