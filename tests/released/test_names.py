"""Whatever a program could import from a release is still there, and takes the same calls."""

import inspect
import re
from dataclasses import fields, is_dataclass
from importlib import import_module
from inspect import Parameter

import pytest

from .observing import all_modules, imported
from .releases import RELEASES, read

NAMES = {release.name: read(release / "names.json") for release in RELEASES}
MODULES = sorted({(release, path.split(":")[0]) for release, paths in NAMES.items() for path in paths})

TABLES = "src/brosok/former_names.py"


@pytest.mark.parametrize(("name", "module"), MODULES)
def test_a_module_keeps_its_names(name, module):
    names, faults = NAMES[name], []
    for path in (each for each in names if each.startswith(f"{module}:")):
        first = names[path] if isinstance(names[path], str) else path
        try:
            thing = imported(path)
        except (ImportError, AttributeError):
            faults.append(f"{path} is gone: {row_for(path)}")
            continue
        if first != path and thing is not imported(first):
            faults.append(f"{path} is no longer {first}")
        faults += (f"{path}: {each}" for each in changes(names[first], thing, path))
    assert not faults, "\n".join(faults)


def row_for(path):
    """What would bring the name back, with the modules that define such a name now."""
    module, name = path.removeprefix("brosok.").split(":")
    defines = re.compile(rf"^(class |def |async def )?{name}\b", re.MULTILINE)
    found = (each for each in all_modules() if name in vars(each) and defines.search(inspect.getsource(each)))
    holders = [each.__name__.removeprefix("brosok.") for each in found]
    now, called = (" or ".join(holders), name) if holders else ("NEW.MODULE", "NEW_NAME")
    try:
        import_module(f"brosok.{module}")
    except ImportError:
        return f'add to MODULES in {TABLES}: "{module}": "{now}"'
    return f"give {module} the line `{name} = {called}  # as released`; it is now in {now}"


def test_every_former_name_is_the_present_thing():
    """Where this fails to import, something has moved again: correct that row's value, which is today's name."""
    former = import_module("brosok.former_names")
    for old, new in former.MODULES.items():
        assert import_module(f"brosok.{old}") is import_module(f"brosok.{new}")
        assert import_module(f"brosok.{old}").__name__ == f"brosok.{new}"
    with pytest.raises(ModuleNotFoundError):
        import_module("brosok.bots.never_there")


def changes(old, thing, path):
    if "call" in old:
        yield from broken_calls(old["call"], thing)
    for name, value in old.get("values", {}).items():
        if getattr(thing, name, None) is None or thing[name].value != value:
            yield f"{name} is no longer {value!r}"
    stored = {each.name for each in fields(thing)} if is_dataclass(thing) else ()
    for name, call in old.get("members", {}).items():
        if not hasattr(thing, name) and name not in stored:
            yield f"{name} is gone: give the class the line `{name} = NEW_NAME  # as released`"
        elif call is not None and not callable(getattr(thing, name)):
            yield f"{name} is no longer a method"
        elif call is not None:
            if name in (*old.get("abstract", ()), "__getitem__"):  # a program never names their arguments
                call += ", /" * ("*" not in call)
            yield from (f"{name}: {each}" for each in broken_calls(call, getattr(thing, name)))
    more = set(getattr(thing, "__abstractmethods__", ())) - set(old.get("abstract", ()))
    if more and "members" in old:
        yield f"a subclass must now define {sorted(more)}"


def broken_calls(parameters, function):
    """The least call, and the fullest by position and by keyword, must give each value to the same name."""
    old, new = inspect.signature(eval(f"lambda {parameters}: None")), inspect.signature(function)

    def names(*kinds):
        return [each.name for each in old.parameters.values() if each.kind in kinds]

    def required(among):
        return [name for name in among if old.parameters[name].default is Parameter.empty]

    first, either = names(Parameter.POSITIONAL_ONLY), names(Parameter.POSITIONAL_OR_KEYWORD)
    keywords = names(Parameter.KEYWORD_ONLY)
    for by_position, by_keyword in (
        (required(first + either), required(keywords)),
        (first + either + names(Parameter.VAR_POSITIONAL), keywords + names(Parameter.VAR_KEYWORD)),
        (first, either + keywords),
    ):
        try:
            bound = new.bind(*by_position, **{name: name for name in by_keyword}).arguments
        except TypeError as error:
            yield f"({parameters}): {error}"
        else:
            yield from (f"{name} has moved" for name in either if bound.get(name, name) != name)


@pytest.mark.parametrize(
    ("function", "breaks"),
    [
        (lambda a, b=1, more=2, *, c=3, d=4: None, False),
        (lambda a, b, *, c=3: None, True),
        (lambda b, a=1, *, c=3: None, True),
        (lambda a, renamed=1, *, c=3: None, True),
        (lambda a, *, b=1, c=3: None, True),
        (lambda a, b=1: None, True),
    ],
)
def test_the_check_tells_an_addition_from_a_break(function, breaks):
    assert any(broken_calls("a, b=0, *, c=0", function)) is breaks
