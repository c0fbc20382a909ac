"""Numbers and lists of faces as they are shown in a reply, in any language."""

from collections.abc import Sequence
from fractions import Fraction

Value = int | Fraction

SIGNS = {"-": "−", "*": "×", ">=": "≥", "<=": "≤", "==": "=", "!=": "≠"}

_LONGEST_LIST = 30
_LIST_END = 10


def figure(value: Value) -> str:
    """`−3`, `3.5` or `10/3`: always exact."""
    if value.denominator == 1 or 100 % value.denominator:
        return str(value).replace("-", "−")
    whole, hundredths = divmod(abs(value.numerator) * 100 // value.denominator, 100)
    return f"{'−' * (value < 0)}{whole}.{hundredths:02}".rstrip("0")


def listed(items: Sequence[object]) -> str:
    """Items with commas between them, less the middle of a long list."""
    if len(items) > _LONGEST_LIST:
        items = [*items[:_LIST_END], "…", *items[-_LIST_END:]]
    return ", ".join([f"{item}" for item in items])


def shortened(text: str, width: int) -> str:
    """Text cut down to `width` in the middle, between words where it has any."""
    if len(text) <= width:
        return text
    end = (width - len(" … ")) // 2
    head, tail = text[:end], text[-end:]
    return f"{head.rpartition(' ')[0] or head} … {tail.partition(' ')[2] or tail}"
