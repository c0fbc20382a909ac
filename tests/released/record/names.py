"""The Python names that a release exports, documents, or uses in its games and its example."""

import ast
import inspect
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from pkgutil import resolve_name

from brosok.engine import Record

from ..observing import all_modules, imported

# The documents name these without their modules, or an adapter cannot be written without them.
ALSO = {
    "brosok.analysis": "read_plans",
    "brosok.bots.messages": "Address Button Incoming Later Letter Moved Refused Sender",
    "brosok.bots.pace": "Rate",
    "brosok.bots.platforms.proxy": "NETWORK_FAULTS connector_for proxy_of",
    "brosok.bots.post": "shortened",
    "brosok.bots.settings": "PLATFORMS Settings",
    "brosok.bots.station": "Station",
    "brosok.bots.words": "say",
    "brosok.cli": "main",
    "brosok.engine.enumeration": "Enumeration",
    "brosok.files.applications": "Application",
    "brosok.render.chat": "ChatMarkup DiscordMarkup TelegramMarkup VkMarkup",
    "brosok.systems.hammer": "HAMMER",
    "brosok.systems.ruins": "RUINS",
    "brosok.systems.silence": "SILENCE",
}


def described(checkout):
    """By `MODULE:NAME`. A second path to the same thing holds the first path in place of a description."""
    paths = {f"{module}:{name}" for module, names in ALSO.items() for name in names.split()}
    paths |= {f"{each.__name__}:{name}" for each in all_modules() for name in getattr(each, "__all__", ())}
    paths |= {*_documented(checkout), *_used_by_games(checkout)}
    found, first = {}, {}
    for path in sorted(paths):
        thing = imported(path)
        description = _description(thing)
        earlier = first.setdefault(id(thing), path) if description else path
        found[path] = description if earlier == path else earlier
    return found


def _documented(checkout):
    for page in (*checkout.glob("README*.md"), *(checkout / "docs").rglob("*.md")):
        text = page.read_text("utf-8")
        for module, names in re.findall(r"^from (brosok\S*) import (.+)", text, re.MULTILINE):
            yield from (f"{module}:{name}" for name in names.split(", "))
        for dotted in re.findall(r"(?:\bbrosok\.|`)(\w+(?:\.\w+)*)(?<!`\w)", text):
            if f"brosok.{dotted}" in text or "." in dotted:
                yield from _importable(f"brosok.{dotted.removeprefix('brosok.')}")


def _importable(dotted):
    """The part of a dotted name that an import reaches, if it is one of Brosok's at all."""
    try:
        resolve_name(dotted)
    except (ImportError, AttributeError, ValueError):
        return
    module, _, name = dotted.rpartition(".")
    yield from [f"{module}:{name}"] if inspect.ismodule(resolve_name(module)) else _importable(module)


def _used_by_games(checkout):
    games = (each for each in (checkout / "src/brosok/systems").iterdir() if each.is_dir())
    for folder in (*games, checkout / "examples"):
        for file in folder.rglob("*.py"):
            nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
            bound = {
                alias.asname or alias.name: f"{node.module}:{alias.name}"
                for node in nodes
                if isinstance(node, ast.ImportFrom)
                and re.match(rf"brosok(?!\.systems\.{folder.name})", node.module)
                for alias in node.names
            }
            yield from bound.values()
            for node in nodes:
                path = isinstance(node, ast.Attribute) and bound.get(getattr(node.value, "id", None))
                if path and inspect.ismodule(module := imported(path)):
                    yield f"{module.__name__}:{node.attr}"


def _description(thing):
    """`call` is a function's parameters; a class also has `members`, with the parameters of its methods."""
    if not getattr(thing, "__module__", "").startswith("brosok"):
        return {}
    if not inspect.isclass(thing):
        return {"call": _parameters(thing)} if inspect.isfunction(inspect.unwrap(thing)) else {}
    if issubclass(thing, Enum):
        return {"values": {each.name: each.value for each in thing}}
    own = [each for each in thing.__mro__ if each.__module__.startswith("brosok")]
    # What every record inherits is described once, under `Record`.
    names = {name for each in own if each is thing or each is not Record for name in vars(each)}
    names |= {each.name for each in fields(thing)} if is_dataclass(thing) else set()
    members = {
        name: _parameters(member) if _is_a_method(member := getattr(thing, name, None)) else None
        for name in sorted(names)
        if not name.startswith("_") or name in ("__call__", "__enter__", "__getitem__", "__iter__")
    }
    described = {"members": members}
    if "__init__" in names or issubclass(thing, tuple):
        described["call"] = _parameters(thing)
    if inspect.isabstract(thing):
        described["abstract"] = sorted(thing.__abstractmethods__)
    return described


def _is_a_method(member):
    return inspect.isfunction(member) or inspect.ismethod(member)


def _parameters(function):
    """As in a `lambda`, with 0 for any default."""
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1]
