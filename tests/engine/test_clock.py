import pytest

from brosok import BrosokError
from brosok.engine.spans import read_span


@pytest.mark.parametrize(
    ("text", "minutes"), [("3h", 180), ("1d 2h", 1560), ("2 Часа", 120), ("сутки", 1440), ("1ч30м", 90)]
)
def test_spans(text, minutes):
    assert read_span(text) == minutes


@pytest.mark.parametrize("text", ["3", "-1h", "0h", "1.5h", "999d", "3 попугая"])
def test_what_is_not_a_span_is_refused(text):
    with pytest.raises(BrosokError):
        read_span(text)
