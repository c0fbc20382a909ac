"""The state as JSON shows it, and paths into it such as `Альфа.hp` or `result.hit`."""

from collections.abc import Mapping
from typing import Any

from brosok.engine import AnyWorld, Character
from brosok.errors import BrosokError
from brosok.records.plain import dump
from brosok.records.reading import known_key
from brosok.records.words import say


def sheet_state(world: AnyWorld, sheet: Character) -> dict[str, Any]:
    """The sheet in its own field names, with derived values, and conditions as a list of ids."""
    return {name: dump(value) for name, value in _fields(world, sheet).items()}


def _fields(world: AnyWorld, sheet: Character) -> dict[str, Any]:
    return vars(sheet) | world.system.derived(world, sheet) | {"conditions": tuple(sheet.conditions)}


def fight_state(world: AnyWorld) -> dict[str, Any] | None:
    fight = world.fight
    if fight is None:
        return None
    actions = max(0, fight.actions_of(fight.turn)) if fight.turn else 0
    return {"round": fight.round, "order": list(fight.order), "turn": fight.turn, "actions": actions}


def look_up(path: str, world: AnyWorld, result: Mapping[str, object]) -> Any:
    """The value at a path. A last part after a list asks for membership; a missing result is None."""
    roots = [*(character.name for character in world.cast), "result", "fight", "scene", "rulings", "clock"]
    fitting = [root for root in roots if path == root or path.startswith(f"{root}.")]
    root = max(fitting, key=len) if fitting else _known(path.partition(".")[0], roots)
    keys = path[len(root) :].split(".")[1:]
    value: Any
    if root in world:
        fields = _fields(world, world[root])  # odds look one field up in every outcome, so dump only that
        value = fields | {keys[0]: dump(fields[keys[0]])} if keys and keys[0] in fields else dump(fields)
        if keys[:1] == ["conditions"] and keys[1:]:
            keys[1] = _known(keys[1], [condition.value for condition in world.system.condition])
    elif root == "result":
        value = dict.fromkeys(keys[:1]) | dump(result)
    else:
        value = fight_state(world) if root == "fight" else dump(getattr(world, root))
    return _descend(value, keys)


def _descend(value: Any, keys: list[str]) -> Any:
    if not keys or value is None:
        return value
    if isinstance(value, list):
        return ".".join(keys) in map(str, value)
    if not isinstance(value, dict):
        raise BrosokError(say("field.unknown", key=keys[0]))
    return _descend(value[_known(keys[0], list(value))], keys[1:])


def _known(key: str, keys: list[str]) -> str:
    return key if key in keys else known_key(key, {each: (each,) for each in keys})
