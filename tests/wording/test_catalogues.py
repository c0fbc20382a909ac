"""Every package's wording, checked against itself and against the code that uses it."""

import ast
import re
import tomllib
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import brosok
from brosok.wording.messages import _flatten

SOURCE = Path(brosok.__file__).parent
FOLDERS = sorted({file.parent for file in SOURCE.rglob("wording/*.toml")})


def name_of(path):
    return ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")


def placeholders(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("folder", FOLDERS, ids=name_of)
def test_each_entry_is_worded_once_in_both_languages_with_the_right_number_of_plurals(folder):
    entries = [
        pair for file in folder.glob("*.toml") for pair in _flatten(tomllib.loads(file.read_text("utf-8")))
    ]
    assert [key for key, times in Counter(key for key, _ in entries).items() if times > 1] == []
    for key, entry in entries:
        assert {"ru", "en"} <= entry.keys() <= {"ru", "en", "also"}, key
        for language, forms in (("ru", 3), ("en", 2)):
            assert all(spec.count("|") in (0, forms - 1) for _, spec in placeholders(entry[language])), key


def calls_of_say(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "say" and node.args:
            key = node.args[0]
            keys = (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,)
            given = {keyword.arg for keyword in node.keywords}
            yield from ((each.value, given) for each in keys if isinstance(each, ast.Constant))


def test_each_message_in_the_code_has_wording_and_is_given_its_arguments():
    for file in SOURCE.rglob("*.py"):
        text = file.read_text("utf-8")
        if not re.search(r"^from .* import .*\bsay\b(?! as)", text, re.MULTILINE):
            continue
        say = import_module(name_of(file)).say
        for key, given in calls_of_say(ast.parse(text)):
            assert key in say, f"{file.name}: {key}"
            needed = {name for language in ("ru", "en") for name, _ in placeholders(say.entry(key)[language])}
            assert None in given or needed <= given, f"{file.name}: {key}"
