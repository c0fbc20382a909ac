"""The guide to homebrew shows what Brosok really answers, and the reference lists every word of the language."""

import re
from typing import get_args

import pytest

from brosok.dice.formulas import FUNCTIONS
from brosok.dice.wording import say as dice_say
from brosok.engine import fields_of
from brosok.engine.effects import Effects
from brosok.engine.names import folded
from brosok.engine.shelves import SHARED_SHELVES
from brosok.engine.steps import AnyStep
from brosok.engine.words import say
from brosok.web.manual import FOLDER
from scripts import transcripts


@pytest.mark.parametrize("page", transcripts.PAGES, ids=lambda page: page.name)
def test_the_reports_shown_are_the_real_ones(page):
    assert page.read_text("utf-8") == transcripts.replayed(page), "run `python -m scripts.transcripts`"


@pytest.mark.parametrize("suffix", [".md", ".ru.md"])
def test_the_reference_lists_every_key_and_function(suffix):
    pages = "".join((FOLDER / f"{name}{suffix}").read_text("utf-8") for name in ("homebrew", "own"))
    codes = re.findall("`(.*?)`", pages.replace("_", " "))
    listed = {folded(word.strip()) for code in codes for word in re.split("[:({,]", code)}
    records = (*get_args(AnyStep), *SHARED_SHELVES.values(), Effects)
    words = {
        **{(key := f"{x.worded_under}.{name}"): say.spellings(key) for x in records for name in fields_of(x)},
        **{name: dice_say.spellings(f"formula.{name}") for name in FUNCTIONS},
    }
    in_this_language = re.compile("[а-я]" if ".ru" in suffix else "[a-z]").match
    missing = [key for key, spelt in words.items() if listed.isdisjoint(filter(in_this_language, spelt))]
    assert not missing
