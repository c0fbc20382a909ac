import pytest

from brosok import BrosokError
from brosok.engine import Totals

WAYS = {
    (3, 3): ["3", "+3", "03"],
    (-1, -1): ["-1", "−1"],
    (100, 100): ["00", "100"],
    (91, 100): ["91-00", "91 – 100"],
    (0, 9): ["00-09"],
    (1, 3): ["1-3", "1—3", "1..3", "1…3", "от 1 до 3", "1 to 3", "+1-+3"],
    (-3, -1): ["-3--1", "−3…−1"],
    (None, 6): ["6-", "6−", "до 6", "До 6", "≤6", "<7", "6 или меньше", "6 or less", "меньше 7"],
    (10, None): ["10+", "10 и выше", "от 10", ">=10", "> 9", "10 or more", "больше 9"],
}


@pytest.mark.parametrize(("ends", "ways"), WAYS.items())
def test_each_way_to_write_a_span(ends, ways):
    assert {way: Totals.read(way) for way in ways} == dict.fromkeys(ways, ends)
    assert Totals.read(str(Totals(*ends))) == ends


@pytest.mark.parametrize(("text", "told"), [("много", "neither"), ("", "neither"), ("6-2", "backwards")])
def test_what_is_no_span_is_refused(text, told):
    with pytest.raises(BrosokError, match=told):
        Totals.read(text)


def test_a_span_holds_both_its_ends():
    spans = [Totals.read(text) for text in ("6-", "7-9", "10+")]
    assert [[n for n in (-9, 6, 7, 9, 10, 99) if span.holds(n)] for span in spans] == [
        [-9, 6],
        [7, 9],
        [10, 99],
    ]
