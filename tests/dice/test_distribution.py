import json
import pickle
from fractions import Fraction

import pytest

from brosok.dice import Distribution, odds


def test_outcomes_are_sorted_and_the_impossible_left_out():
    assert list(Distribution({3: 6, 1: 2, 2: 0}).items()) == [(1, Fraction(1, 4)), (3, Fraction(3, 4))]


@pytest.mark.parametrize("weights", [{}, {1: 0}, {1: 2, 2: -1}])
def test_weights_must_make_sense(weights):
    with pytest.raises(ValueError, match="weights"):
        Distribution(weights)


def test_summary_figures():
    chances = odds("2d6")
    assert (chances.mean, chances.deviation) == (7, pytest.approx((35 / 6) ** 0.5))
    assert (chances.at_least(10), chances.at_most(3)) == (Fraction(1, 6), Fraction(1, 12))
    assert (chances.at_least(-5), chances.at_most(1)) == (1, 0)


def test_comparing_two():
    assert odds("d6").versus(odds("d4")) == (Fraction(7, 12), Fraction(1, 6), Fraction(1, 4))


def test_json():
    assert Distribution({True: 2, False: 2}).to_json() == {
        "method": "exact",
        "distribution": {"0": "1/2", "1": "1/2"},
        "mean": 0.5,
        "mean_fraction": "1/2",
        "deviation": 0.5,
    }
    estimate = Distribution({5: 30}, "estimated").to_json()
    assert (estimate["method"], estimate["samples"], estimate["distribution"]) == (
        "estimated",
        30,
        {"5": "1"},
    )


def test_json_holds_fractions_too_long_for_str():
    written = json.dumps(Distribution({0: 10**5000 - 1, 1: 1}).to_json())
    assert json.loads(written)["distribution"]["1"] == "1/1" + "0" * 5000


def test_pickling():
    copy = pickle.loads(pickle.dumps(Distribution({1: 1, 2: 3}, "estimated")))
    assert (copy.weights, copy.method) == ({1: 1, 2: 3}, "estimated")
