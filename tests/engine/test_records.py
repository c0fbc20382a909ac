import dataclasses
import pickle

import pytest

from brosok.engine import Character, FrozenMap
from brosok.engine.effects import NO_EFFECTS, NO_HOMEBREW


def test_a_copy_is_equal_to_the_same_record_built_afresh():
    original = Character(name="Шило", hp=3)
    hash(original)
    assert {original.but(hp=5)} == {Character(name="Шило", hp=5)}
    assert original.hp == 3


def test_records_are_frozen_and_have_no_stray_fields():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Character(name="Шило").hp = 1
    with pytest.raises(TypeError, match="hpp"):
        Character(name="Шило").but(hpp=1)


def test_records_cross_processes():
    character = Character(name="Шило").gaining("prone")
    assert {pickle.loads(pickle.dumps(character))} == {character}


def test_a_frozen_map_keeps_order_but_ignores_it_in_comparisons():
    first, second = FrozenMap({"a": 1}).put("b", 2), FrozenMap({"b": 2, "a": 1})
    assert (list(first), list(second)) == (["a", "b"], ["b", "a"])
    assert len({first, second}) == 1


def test_no_effects_stays_the_very_same_in_a_forecasts_other_processes():
    assert pickle.loads(pickle.dumps(NO_HOMEBREW)).effects is NO_EFFECTS
    assert pickle.loads(pickle.dumps(granting := NO_EFFECTS.but(abilities=("bite",)))) == granting
