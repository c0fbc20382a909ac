"""Bar charts and tables of figures, for a terminal."""

from collections.abc import Sequence

from brosok.analysis.figures import Percent, bands
from brosok.dice import Distribution
from brosok.render.blocks import printable
from brosok.wording import Language, spell

MOST_BARS = 40
_LONGEST_BAR = 50
_GAP = "  "


def chart(distribution: Distribution, headings: Sequence[object], language: Language, width: int) -> str:
    """A line for each outcome or band of them: its chance, the chance of at least as much, and a bar."""
    shown = bands(distribution, MOST_BARS)
    figures = [(band, Percent(band.chance), Percent(band.at_least)) for band in shown]
    heading, *lines = table([headings, *figures], language, labelled=False).split("\n")
    room = max(5, min(_LONGEST_BAR, width - len(heading) - len(_GAP) - 1))
    bars = (_GAP + "█" * round(band.length * room) for band in shown)
    return "\n".join([heading, *((line + each).rstrip() for line, each in zip(lines, bars, strict=True))])


def table(rows: Sequence[Sequence[object]], language: Language, *, labelled: bool = True) -> str:
    """Columns of figures, flush right. If the rows are `labelled`, the first is flush left."""
    cells = [[printable(spell(cell, language)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.ljust if labelled else str.rjust, *[str.rjust] * (len(widths) - 1)]
    return "\n".join(
        "".join(_GAP + pad(cell, size) for pad, cell, size in zip(pads, row, widths, strict=True)).rstrip()
        for row in cells
    )
