"""Distributions as the figures that a template draws."""

from dataclasses import dataclass

from brosok.analysis.figures import Band, bands
from brosok.campaign.views.chances import method, spread
from brosok.dice import Distribution

MOST_BARS = 24


@dataclass(frozen=True)
class Chart:
    title: object
    bars: list[Band]
    spread: object
    method: object


def chart(title: object, distribution: Distribution, footnote: object = None) -> Chart:
    footnote = footnote or method(distribution.samples)
    return Chart(title, bands(distribution, MOST_BARS), spread(distribution), footnote)
