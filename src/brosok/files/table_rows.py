"""The rows of a random table as they were typed, and the dice that they call for."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from brosok.dice import Dice
from brosok.engine import Totals, shared_wording
from brosok.errors import BrosokError
from brosok.files.words import say
from brosok.language.matching import words_of
from brosok.records.reading import within
from brosok.wording import Language

_USUAL_SUMS = {(2, 2 * sides): f"2d{sides}" for sides in (4, 6, 8, 10, 12, 20)} | {(3, 18): "3d6"}
_DIGIT_DICE = re.compile(r"[3-9]{2,3}")


class TypedRow(NamedTuple):
    key: str | None
    """Its totals as typed. With none, it takes the next total."""
    result: str
    reaches: bool = False
    """A lone number is the last of the row's totals, however far it is from the row above."""


def says_up_to(heading: str) -> bool:
    """Whether the totals are headed «до», and not «бросок» or the like."""
    title = shared_wording("field.up_to")
    return any(words_of(heading) == words_of(title.say(language)) for language in Language)


def with_thresholds(rows: list[TypedRow]) -> list[TypedRow]:
    """Lone numbers with gaps between them, such as 15, 45, 100, say how far each row reaches."""
    spans = [Totals.parse(row.key or "") for row in rows]
    tops = [_top(span) for span in spans if span and span.low == span.high]
    gaps = sum(after - before > 1 for before, after in pairwise(tops))
    if len(tops) < len(rows) or 3 * gaps < len(rows) - 1 or not gaps:  # a rare gap is a missing row
        return rows
    digits = _by_digits(str(tops[-1]))
    may_be_the_start = (
        tops[0] == 2 or (tops[0], tops[-1]) in _USUAL_SUMS or (digits and digits.lowest == tops[0])
    )
    return [row._replace(reaches=row is not rows[0] or not may_be_the_start) for row in rows]


def laid_out(rows: Sequence[TypedRow], stated: Dice | None) -> tuple[list[tuple[int, str]], Dice | None]:
    """Each row's last total and result, and the dice if they are not simply those stated."""
    if not rows:
        return [], None
    if stated and not any(row.key for row in rows):
        for dice in filter(None, (stated, _by_digits(_sides(stated)))):
            if len(totals := _totals(dice)) == len(rows):
                tops = list(zip(totals, (row.result for row in rows), strict=True))
                return tops, None if dice is stated else dice
    spans = _spans(rows)
    if all(row.key and not row.reaches for row in rows):
        spans.sort(key=lambda pair: (pair[0].low is not None, pair[0].low))
    found = _dice_for([span for span, _ in spans], stated)
    _check_they_meet(spans, found or stated)
    if not (found or stated or _suits_one_die(spans)):
        with within(rows[0].key):
            raise BrosokError(say("pack.which_dice"))
    return [(_top(span), row.result) for span, row in spans], found


def _spans(rows: Sequence[TypedRow]) -> list[tuple[Totals, TypedRow]]:
    spans: list[tuple[Totals, TypedRow]] = []
    for row in rows:
        follows = _top(spans[-1][0]) + 1 if spans else 1
        with within(row.key):
            span = Totals.read(row.key) if row.key else Totals(follows, follows)
        if row.reaches and span.low == span.high:
            span = Totals(None, span.high)
        spans.append((span, row))
    return spans


def _top(span: Totals) -> int:
    """The last row takes every higher total anyway."""
    return next(end for end in reversed(span) if end is not None)


def _dice_for(spans: Sequence[Totals], stated: Dice | None) -> Dice | None:
    """Dice that are read as digits, where none or just those are stated; or the usual ones for such ends."""
    first, last = spans[0].low, spans[-1].high
    ends = {end for span in spans for end in span if end is not None}
    if (digits := _by_digits(str(last))) and ends <= set(_totals(digits)):
        is_meant = _sides(stated) == str(last) if stated else first == digits.lowest
        return digits if is_meant else None
    if first == 0 and last is not None and last in (9, 99):
        sides = last + 1  # the top face of such a die shows zero
        return Dice.parse(f"d{sides} % {sides}") if not stated or _sides(stated) == str(sides) else None
    usual = None if stated or first is None or last is None else _USUAL_SUMS.get((first, last))
    return Dice.parse(usual) if usual else None


def _sides(dice: Dice) -> str:
    """Of one plain die."""
    return str(dice).removeprefix("1").removeprefix("d")


def _by_digits(sides: str) -> Dice | None:
    """d66 is a d6 for the tens and another for the units."""
    if not _DIGIT_DICE.fullmatch(sides):
        return None
    terms = [f"d{digit}*{10**place}" if place else f"d{digit}" for place, digit in enumerate(sides[::-1])]
    return Dice.parse("+".join(reversed(terms)))


def _totals(dice: Dice) -> list[int]:
    with suppress(BrosokError):
        return list(dice.weights())
    return []


def _suits_one_die(spans: Sequence[tuple[Totals, TypedRow]]) -> bool:
    """It starts at 1, or each row says only how far it reaches."""
    first, row = spans[0]
    return first.low == 1 or (first.low is None and (row.reaches or all(x.low is None for x, _ in spans)))


def _check_they_meet(spans: Sequence[tuple[Totals, TypedRow]], dice: Dice | None) -> None:
    """A gap is allowed only where the dice cannot fall."""
    possible = set(_totals(dice)) if dice else set()
    for (above, above_row), (span, row) in pairwise(spans):
        follows = _top(above) + 1
        with within(row.key or row.result):
            if above.high is None or (_top(span) if span.low is None else span.low) < follows:
                raise BrosokError(
                    say("pack.overlap", text=row.key or row.result, earlier=above_row.key or "")
                )
            if span.low not in (None, follows) and not _jumps(possible, follows, span.low):
                raise BrosokError(say("pack.gap", text=row.key, first=follows))


def _jumps(possible: set[int], start: int, end: int) -> bool:
    """Whether the dice give the totals on both sides of this gap, and none inside it."""
    return {start - 1, end} <= possible and possible.isdisjoint(range(start, end))
