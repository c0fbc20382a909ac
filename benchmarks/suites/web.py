"""the median command among 200 campaigns and 500 live pages; it fails if any page misses an entry"""

import asyncio
from statistics import median

from benchmarks.crowd import crowd
from benchmarks.harness import Result

ROUNDS = 6


class BesideAForecast:
    """Both sides need the one server and its crowd, so they take turns within a single run."""

    work = "a command beside a forecast"
    goal = 1 / 2

    def run(self) -> Result:
        return asyncio.run(self._measure())

    async def _measure(self) -> Result:
        beside: list[float] = []
        alone: list[float] = []
        async with crowd() as table:
            await table.forecast()  # so that its process has started
            for _ in range(ROUNDS):
                forecast = asyncio.create_task(table.forecast())
                while not forecast.done():
                    beside.append(await table.command())
                await forecast
                alone += [await table.command() for _ in range(len(beside) - len(alone))]
            await table.check_nothing_is_lost()
        return Result(median(beside), "with none", median(alone))


RACES = [BesideAForecast()]
