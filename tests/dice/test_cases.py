"""Inputs of kinds that break other rollers, and cases from other rollers' own test suites."""

import json
from pathlib import Path

import pytest

from brosok.dice import roll
from brosok.errors import BrosokError

HERE = Path(__file__).parent
CASES = json.loads((HERE / "notation.json").read_text("utf-8"))
OUTSIDE = HERE.parents[2] / "shared" / "cases" / "outside" / "rolls.json"


@pytest.mark.parametrize("case", [case for case in CASES if "total" in case], ids=lambda case: case["expr"])
def test_awkward_input_gives_its_result(case):
    result = roll(case["expr"], case["dice"])
    assert (result.total, result.comment) == (case["total"], case.get("comment", ""))


@pytest.mark.parametrize("text", [case["expr"] for case in CASES if case.get("refused")])
def test_awkward_input_is_refused(text):
    with pytest.raises(BrosokError):
        roll(text, seed=1)


@pytest.mark.skipif(not OUTSIDE.exists(), reason="the cases of d20 and BCDice are kept outside the project")
def test_cases_of_other_rollers():
    cases = json.loads(OUTSIDE.read_text("utf-8"))
    totals = [(case["expr"], roll(case["expr"], case["dice"]).total) for case in cases]
    assert totals == [(case["expr"], case["total"]) for case in cases]
