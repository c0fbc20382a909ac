"""Records as JSON data, and back. Loading checks nothing and runs no rule, so what was stored always opens."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from brosok.dice import Dice
from brosok.engine import Formula, FrozenMap, Record
from brosok.records.descriptions import Description, ValueKind, describe, fields_in
from brosok.wording import Text


def dump(value: object) -> Any:
    if isinstance(value, Record):
        fields, usual = vars(value).items(), vars(type(value)) if value.sparse else {}
        kept = ((name, field) for name, field in fields if name not in usual or field != usual[name])
        return {value.stored_as.get(name, name): dump(field) for name, field in kept}
    if isinstance(value, Mapping):
        return {str(dump(key)): dump(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [dump(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Text):
        return {"ru": value.ru, "en": value.en}
    return str(value) if isinstance(value, Dice | str) else value


def load(kind: Any, data: Any) -> Any:
    """A field that the data lacks takes its default, so records may gain fields without a migration."""
    return _load(describe(kind), data)


def _load(wanted: Description, data: Any) -> Any:
    cls = wanted.cls
    if data is None or cls is Any or (type(data) is cls and not wanted.parts):
        return data
    match wanted.kind:
        case ValueKind.RECORD:
            if len(wanted.alternatives) > 1:
                by_kind = (each for each in wanted.alternatives if each.kind == data["kind"])
                cls = next(by_kind) if "kind" in data else wanted.led_by(data)
            fields, names = fields_in(cls), {key: name for name, key in cls.stored_as.items()}
            named = ((names.get(key, key), item) for key, item in data.items())
            return cls(**{name: _load(fields[name], item) for name, item in named})
        case ValueKind.MAP | ValueKind.CONDITIONS:
            keys, values = wanted.parts
            return cls((_load(keys, key), _load(values, item)) for key, item in data.items())
        case ValueKind.LIST | ValueKind.TUPLE:
            return tuple(map(_load, wanted.places(len(data)), data))
        case ValueKind.CHOICE if str in wanted.alternatives:
            return next((member for member in cls if member.value == data), data)
        case ValueKind.NUMBER if isinstance(data, str):
            return Formula(data)
        case ValueKind.TEXT:
            return Text(**data)
    return Dice.parse(data) if cls is Dice else cls(data)


def frozen(data: Any) -> Any:
    """JSON data made hashable."""
    if isinstance(data, Mapping):
        return FrozenMap((str(key), frozen(item)) for key, item in data.items())
    return tuple(map(frozen, data)) if isinstance(data, list | tuple) else dump(data)
