"""Records as JSON data, and back. Loading checks nothing and runs no rule, so what was stored always opens."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, get_args, get_origin

from brosok.dice import Dice
from brosok.engine import Conditions, FrozenMap, Record
from brosok.engine.marks import Shape, fields_of, shape_of
from brosok.wording import Text


def dump(value: object) -> Any:
    if isinstance(value, Record):
        return {value.stored_as.get(name, name): dump(field) for name, field in vars(value).items()}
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
    return _load(shape_of(kind), data)


def _load(shape: Shape, data: Any) -> Any:
    kind = shape.types[0]
    base, arguments = get_origin(kind) or kind, get_args(kind)
    if data is None or kind is Any:
        return data
    if issubclass(base, Record):
        variant = next(each for each in shape.types if len(shape.types) == 1 or each.kind == data["kind"])
        fields, names = fields_of(variant), {key: name for name, key in variant.stored_as.items()}
        named = ((names.get(key, key), item) for key, item in data.items())
        return variant(**{name: _load(fields[name], item) for name, item in named})
    if issubclass(base, FrozenMap):
        keys, values = (*arguments, int) if issubclass(base, Conditions) else arguments
        return base((load(keys, key), load(values, item)) for key, item in data.items())
    if base is tuple:
        kinds = [arguments[0]] * len(data) if arguments[-1] is Ellipsis else arguments
        return tuple(map(load, kinds, data))
    if issubclass(base, Enum) and str in shape.types:
        return next((member for member in base if member.value == data), data)
    if base is Text:
        return Text(**data)
    return Dice.parse(data) if base is Dice else base(data)


def frozen(data: Any) -> Any:
    """JSON data made hashable."""
    if isinstance(data, Mapping):
        return FrozenMap((str(key), frozen(item)) for key, item in data.items())
    return tuple(map(frozen, data)) if isinstance(data, list | tuple) else dump(data)
