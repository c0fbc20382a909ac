import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brosok.files.long_json import NotJson, read_long_json
from brosok.files.spool import Spool
from brosok.files.text import JsonText

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**100), 10**100) | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)
TEXT = json.dumps({"a": -1.5e30, "entries": [{"x": "ё\n😀"}, 10**30, True], "z": {}}, indent=1)


def read(data, size):
    with Spool() as spool:
        text = JsonText(data[at : at + size] for at in range(0, len(data), size))
        found = read_long_json(text, {"entries": spool})
        assert found["entries"] is spool
        return found | {"entries": list(spool)}


@settings(max_examples=40)
@given(
    VALUES,
    st.lists(VALUES),
    st.integers(4, 40),
    st.booleans(),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_it_reads_as_json_does_wherever_the_chunks_end(other, entries, size, ensure_ascii, encoding):
    value = {"first": other, "entries": entries, "last": other}
    assert read(json.dumps(value, ensure_ascii=ensure_ascii, indent=1).encode(encoding), size) == value


@pytest.mark.parametrize(
    "spoil", [lambda at: TEXT[:at], lambda at: f"{TEXT[:at]}\0{TEXT[at:]}"], ids=["cut", "garbled"]
)
def test_a_fault_is_named_by_its_line(spoil):
    for text in map(spoil, range(4, len(TEXT))):
        with pytest.raises(json.JSONDecodeError) as expected:
            json.loads(text)
        with pytest.raises(NotJson) as found:
            read(text.encode(), 7)
        assert found.value.line == expected.value.lineno, text


@pytest.mark.parametrize("garbage", [b"\xff\xfe\xff\xfe", b"\x98\x98\x98", bytes(range(128, 256))])
def test_bytes_of_no_encoding_spoil_only_their_own_value(garbage):
    found = read(b'{"entries": ["whole", " ' + garbage + b' "]}', 8)
    assert found["entries"][0] == "whole"


def test_nothing_is_read_far_past_a_fault():
    chunks = iter(['{"entries": [{"a": ?}', *[", 1" * 100] * 10])
    with Spool() as spool, pytest.raises(NotJson):
        read_long_json(chunks, {"entries": spool})
    assert len(list(chunks)) >= 8


def test_a_spool_may_outgrow_memory_and_be_read_twice_at_once():
    values = [[number, "ж" * 1000] for number in range(700)]
    with Spool() as spool:
        spool.extend(values)
        assert (len(spool), list(zip(spool, spool, strict=True))) == (
            700,
            list(zip(values, values, strict=True)),
        )
