"""Other names for characters, wherever a value holds them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from brosok.engine.marks import Shelf, fields_of
from brosok.engine.notes import Note, Private
from brosok.engine.records import Record, remembered
from brosok.engine.world import World
from brosok.wording import Joined, Message

T = TypeVar("T")
Names = Mapping[str, str]

_OF_A_WORLD = ("scene", "cast", "fight", "concealment")


def renamed(value: T, names: Names) -> T:
    """A name is any plain string that equals one, so a game need not declare where it keeps them."""
    result: T = _renamed(value, names) if names else value
    return result


def _renamed(value: Any, names: Names) -> Any:
    match value:
        case str():
            return names.get(value, value) if type(value) is str else value
        case Record():
            fields = _OF_A_WORLD if isinstance(value, World) else _fields_with_names(type(value))
            return value.but(**{field: _renamed(getattr(value, field), names) for field in fields})
        case dict():
            return type(value)({_renamed(key, names): _renamed(item, names) for key, item in value.items()})
        case tuple() | list():
            items = [_renamed(item, names) for item in value]
            return value._make(items) if hasattr(value, "_make") else type(value)(items)
        case Message():
            return replace(value, arguments=tuple((key, _renamed(x, names)) for key, x in value.arguments))
        case Note() | Private() | Joined():
            said = (
                field
                for field in ("text", "label", "value", "owner", "instead", "parts")
                if hasattr(value, field)
            )
            return replace(value, **{field: _renamed(getattr(value, field), names) for field in said})
    return value


@remembered
def _fields_with_names(kind: Any) -> tuple[str, ...]:
    """A knife stays a knife, though a character is called that."""
    fields = fields_of(kind).items()
    return tuple(name for name, shape in fields if name not in kind.names_nobody and not shape.mark(Shelf))
