"""The state as JSON shows it, and paths into it such as `Альфа.hp` or `result.hit`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from brosok.engine import AnyWorld, Character, Record
from brosok.engine.homebrew.operands import modified
from brosok.engine.homebrew.sources import abilities_of
from brosok.engine.homebrew.values import values_of
from brosok.errors import BrosokError
from brosok.language.matching import Fit, candidates
from brosok.language.vocabulary import condition_in, conditions_in, find_character
from brosok.records.descriptions import fields_in
from brosok.records.plain import dump
from brosok.records.reading import Reader, known_key
from brosok.records.titles import key_title
from brosok.records.words import say
from brosok.wording import Text

_ROOTS = ("result", "fight", "scene", "rulings", "clock")
_RESULTS = tuple(
    key.removeprefix("path.") for key in say.entries if key.startswith("path.") and key != "path.result"
)


def sheet_state(world: AnyWorld, sheet: Character) -> dict[str, Any]:
    """The sheet in its own field names, with derived values, and conditions as a list of ids."""
    return {name: dump(value) for name, value in _fields(world, sheet).items()}


def _fields(world: AnyWorld, sheet: Character) -> dict[str, Any]:
    fields = {name: _flat(field) for name, field in vars(sheet).items() if name not in _internal(type(sheet))}
    fields |= world.system.derived(world, modified(world, sheet)) | {"conditions": tuple(sheet.conditions)}
    own = {key: shown.value for key, shown in values_of(world, sheet).items()}
    return {
        **own,
        **({"abilities": abilities} if (abilities := abilities_of(world, sheet)) else {}),
        **fields,
    }


def _internal(kind: Any) -> list[str]:
    return [name for name, field in fields_in(kind).items() if field.internal]


def _flat(field: object) -> object:
    """A thing with figures of the game master's own, as it was written."""
    if not isinstance(field, Record) or not field.inlined:
        return field
    figures = {key: x for name in field.inlined for key, x in getattr(field, name).items()}
    numbers = {key: int(x) if re.fullmatch("-?[0-9]{1,9}", x) else x for key, x in figures.items()}
    return {name: x for name, x in vars(field).items() if name not in field.inlined} | numbers


def fight_state(world: AnyWorld) -> dict[str, Any] | None:
    if world.fight is None:
        return None
    fight = world.fight.as_played
    actions = max(0, fight.actions_of(fight.turn)) if fight.turn else 0
    return {"round": fight.round, "order": list(fight.order), "turn": fight.turn, "actions": actions}


def look_up(path: str, world: AnyWorld, result: Mapping[str, object]) -> Any:
    """The value at a path. A last part after a list asks for membership; a missing result is None."""
    roots = [*(character.name for character in world.cast), *_ROOTS]
    fitting = [root for root in roots if path == root or path.startswith(f"{root}.")]
    typed = max(fitting, key=len, default=path.partition(".")[0])
    root, keys = _known(typed, roots, world), path[len(typed) :].split(".")[1:]
    value: Any
    if root in world:
        fields = _fields(world, world[root])  # odds look one field up in every outcome, so dump only that
        value = fields | {keys[0]: dump(fields[keys[0]])} if keys and keys[0] in fields else dump(fields)
        if keys[:1] == ["conditions"] and keys[1:]:
            keys[1] = known_key(keys[1], {str(key): each for key, each in conditions_in(world).items()})
    elif root == "result":
        keys[:1] = [key if key in result else _id_among(_RESULTS, key, world) for key in keys[:1]]
        value = dict.fromkeys(keys[:1]) | dump(result)
    else:
        value = fight_state(world) if root == "fight" else dump(getattr(world, root))
    return _descend(value, keys, world)


def _descend(value: Any, keys: list[str], world: AnyWorld) -> Any:
    if not keys or value is None:
        return value
    if isinstance(value, list):
        return ".".join(keys) in map(str, value)
    if not isinstance(value, dict):
        raise BrosokError(say("field.unknown", key=keys[0]))
    return _descend(value[_known(keys[0], list(value), world)], keys[1:], world)


def canonical_path(path: str, world: AnyWorld) -> str:
    """«альфа.хп» as `Альфа.hp`. What it does not recognise stays, for `look_up` to accept or refuse."""
    root, *keys = path.split(".")
    if root not in world and (root := _id_among(_ROOTS, root, world)) in _ROOTS:
        if root == "result" and keys:
            keys[0] = _id_among(_RESULTS, keys[0], world)
        return ".".join((root, *keys))
    if not keys:
        return path
    with suppress(BrosokError):
        root = find_character(root, world)
        keys[0] = Reader(world.system.say, world.catalogue).field((world.system.sheet,), keys[0])
        if keys[0] == "conditions" and keys[1:]:
            keys[1] = condition_in(keys[1], world, Fit.INFLECTED)
    return ".".join((root, *keys))


def path_in_words(path: str, world: AnyWorld) -> Text:
    """A canonical path, and the same as it is typed in Russian."""
    root, *keys = path.split(".")
    names = [root if root in world else _title(root, world), *(_title(key, world) for key in keys)]
    return Text(".".join(names), path)


def _title(key: str, world: AnyWorld) -> str:
    return key_title(key, _spellings(key, world)).ru


def _spellings(key: str, world: AnyWorld) -> tuple[str, ...]:
    wording = world.system.say
    conditions = (wording.of(each).key for each in world.system.condition if each.value == key)
    names = [
        name for each in (f"field.{key}", *conditions) if each in wording for name in wording.spellings(each)
    ]
    return (*names, *(say.spellings(f"path.{key}") if f"path.{key}" in say else (key,)))


def _id_among(ids: tuple[str, ...], typed: str, world: AnyWorld) -> str:
    """A word that names none of them stays as it is."""
    if typed in ids:
        return typed
    return next(iter(candidates(typed, {key: _spellings(key, world) for key in ids}, Fit.EXACT)), typed)


def _known(key: str, keys: list[str], world: AnyWorld) -> str:
    return key if key in keys else known_key(key, {each: _spellings(each, world) for each in keys})
