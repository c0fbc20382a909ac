"""The guide to homebrew shows what Brosok really answers, and lists every word of the language."""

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
from scripts import transcripts

pytestmark = pytest.mark.parametrize("page", transcripts.PAGES, ids=lambda page: page.name)


def test_the_reports_shown_are_the_real_ones(page):
    assert page.read_text("utf-8") == transcripts.replayed(page), "run `python -m scripts.transcripts`"


def test_the_last_part_lists_every_key_and_function(page):
    last_part = page.read_text("utf-8").rpartition("\n## ")[2].replace("_", " ")
    listed = {folded(word) for code in re.findall("`(.*?)`", last_part) for word in re.split("[:(]", code)}
    records = (*get_args(AnyStep), *SHARED_SHELVES.values(), Effects)
    words = {
        **{(key := f"{x.worded_under}.{name}"): say.spellings(key) for x in records for name in fields_of(x)},
        **{name: dice_say.spellings(f"formula.{name}") for name in FUNCTIONS},
    }
    in_this_language = re.compile("[а-я]" if ".ru" in page.suffixes else "[a-z]").match
    missing = [key for key, spelt in words.items() if listed.isdisjoint(filter(in_this_language, spelt))]
    assert not missing
