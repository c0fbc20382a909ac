"""Turning the answers to a question about some words into whole commands."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice

from brosok.errors import Answer, BrosokError

_MOST_PLACES = 4


@contextmanager
def answered_in(line: str, read: Callable[[str], object] = str) -> Iterator[None]:
    """A question that is raised inside leaves with whole commands for its answers.

    Where the words in question stand in the line more than once, `read` shows which place is meant.
    """
    try:
        yield
    except BrosokError as question:
        answers = (_whole(each, line, read) for each in question.answers)
        question.answers = tuple(dict.fromkeys(answers))
        raise


def corrections(text: str, answer: Answer) -> list[str]:
    """The text with the answer in each of the first few places where the words that it replaces stand."""
    words = r"""["«»“„”\s,]+""".join(map(re.escape, answer.replaces.split()))
    places = re.finditer(rf"""["«“„']{words}["»”“']|(?<!\w){words}(?!\w)""", text, re.IGNORECASE)
    return [text[: each.start()] + answer.text + text[each.end() :] for each in islice(places, _MOST_PLACES)]


def _whole(answer: Answer, line: str, read: Callable[[str], object]) -> Answer:
    def doubts(corrected: str) -> int:
        """None are best. The same question again is next, since it may be about another place."""
        try:
            read(corrected)
        except BrosokError as error:
            return 1 if answer in error.answers else 2 + any(answer.text in x.replaces for x in error.answers)
        return 0

    if not answer.replaces or not (lines := corrections(line, answer)):
        return answer
    return Answer(answer.label, min(lines, key=doubts) if lines[1:] else lines[0])
