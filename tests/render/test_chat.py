import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brosok.render.chat import DiscordMarkup, TelegramMarkup, TextRun, VkMarkup, length_of

READERS = {
    TelegramMarkup: lambda page: html.unescape(re.sub("<b>([^<>]*)</b>", r"\1", page)),
    DiscordMarkup: lambda page: re.sub(r"\\(.)|\*\*", r"\1", page),
    VkMarkup: lambda page: page,
}
SPANS = st.builds(TextRun, st.text("<>&*_\\`|[]@#- яb1😀", max_size=80), st.booleans(), st.none())


@pytest.mark.parametrize("markup", READERS)
@given(lines=st.lists(st.tuples(SPANS), max_size=5))
def test_pages_fit_and_read_back_as_the_text(markup, lines):
    pages = type("Narrow", (markup,), {"limit": 40})().pages(lines)
    assert all(0 < length_of(page) <= 40 for page in pages)
    read = "".join(map(READERS[markup], pages))
    assert re.sub(r"[\s\u200b]", "", read) == "".join(span.text for (span,) in lines).replace(" ", "")


def test_a_name_cannot_break_out_of_its_mention():
    line = (TextRun("</a>]|[id1", user="7"),)
    assert TelegramMarkup().pages([line]) == ['<a href="tg://user?id=7">&lt;/a&gt;]|[id1</a>']
    assert DiscordMarkup().pages([line]) == ["<@7>"]
    assert VkMarkup().pages([line]) == ["[id7|</a>id1]"]
