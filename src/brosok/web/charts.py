"""Distributions as the figures that a template draws."""

from dataclasses import dataclass

from brosok.analysis.figures import Band, Percent, bands
from brosok.campaign.views.chances import method, spread
from brosok.dice import Distribution

MOST_BARS = 24


@dataclass(frozen=True)
class Bar:
    band: Band
    length: float
    """As a share of the longest."""

    @property
    def chance(self) -> Percent:
        return Percent(self.band.chance)

    @property
    def at_least(self) -> Percent:
        return Percent(self.band.at_least)


@dataclass(frozen=True)
class Chart:
    title: object
    bars: list[Bar]
    spread: object
    method: object


def chart(title: object, distribution: Distribution) -> Chart:
    shown = bands(distribution, MOST_BARS)
    tallest = max(band.chance for band in shown)
    bars = [Bar(band, round(float(band.chance / tallest), 4)) for band in shown]
    return Chart(title, bars, spread(distribution), method(distribution.samples))
