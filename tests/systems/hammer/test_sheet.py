"""Faults in a prepared case are refused with their cause."""

import pytest

from brosok import BrosokError


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("cast: {Ким: {weapon: {loaded: 5}}}", "5 loaded, in a magazine of 4"),
        ("cast: {Ким: {weapon: {power: 0}}}", "out of range"),
        ("cast: {Ким: {attitude: hostle}}", "hostile"),
        ("leads: {Гараж: {difficulty: 0}}", "out of range"),
        ("leads: {Гараж: {clues: [{text: ''}]}}", "A clue needs its text"),
        ("leads: {Гараж: {clues: [{text: свет, witness: true}]}}", "A witness needs a name"),
        ("leads: {Гараж: {clues: [{text: свет, misleding: true}]}}", "misleading"),
        ("leads: {'?': {}}", "A name needs a letter or a digit"),
    ],
)
def test_refusal(world_of, source, cause):
    with pytest.raises(BrosokError, match=cause):
        world_of(source)
