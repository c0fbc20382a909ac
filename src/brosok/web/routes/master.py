"""The game master's pages: the cast from the catalogue, and the forecast."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from fastapi import APIRouter, Request, Response

from brosok.analysis.figures import Percent
from brosok.campaign.views.reference import rules_of
from brosok.campaign.views.values import figures_in_words, value_in_words
from brosok.dice import Distribution
from brosok.engine import AnyWorld, Side
from brosok.errors import BrosokError
from brosok.web.access import MastersSeat
from brosok.web.charts import Chart, chart
from brosok.web.commands import give
from brosok.web.pages import page
from brosok.web.posted import Posted
from brosok.web.routes.acting import TheScribe
from brosok.web.words import say

router = APIRouter(prefix="/t/{name}", include_in_schema=False)


@dataclass(frozen=True)
class Share:
    label: object
    chance: Percent
    side: str


@router.get("/catalogue")
def catalogue(request: Request, seat: MastersSeat, scribe: TheScribe) -> Response:
    world = scribe.world
    creatures = []
    for entry in world.catalogue.shelf("creatures").values():
        creatures.append(
            (entry, tuple(world.system.summary(world, entry.value)), figures_in_words(world, entry.value))
        )
    return page(request, "master/catalogue", creatures=creatures, sides=Side)


@router.get("/forecast")
def forecast(request: Request, seat: MastersSeat, scribe: TheScribe) -> Response:
    creatures = scribe.world.catalogue.shelf("creatures").values()
    foes = [each for each in creatures if each.value.side != Side.PARTY]
    settings = [setting for rule in rules_of(scribe.world) for setting in rule.settings]
    return page(request, "master/forecast", foes=foes, settings=settings)


@router.get("/forecast/result")
async def result(request: Request, seat: MastersSeat, scribe: TheScribe, fields: Posted) -> Response:
    foe, target = fields.one("foe"), fields.one("target")
    try:
        reply = await give(seat, f"forecast {foe} {target}%" if foe else f"forecast {fields.one('ruling')}")
    except BrosokError as error:
        return page(request, "master/forecast_result", fault=error.message)
    found, world = reply.result, scribe.world
    tried = found.get("tried", {})
    return page(
        request,
        "master/forecast_result",
        fault=None,
        notes=reply.notes,
        tried=[Share(f"×{count}", Percent(each["p"]), Side.PARTY) for count, each in tried.items()],
        forecasts=[_charts(world, each) for each in ([] if tried else (found, *found.get("versus", ())))],
    )


def _charts(world: AnyWorld, found: dict[str, Any]) -> tuple[list[Share], list[Share], Chart]:
    sides = {each.name: each.side for each in world.cast}
    titles = {str(side): value_in_words(world, side) for side in sides.values()}
    wins = [Share(titles.get(side, side), Percent(each["p"]), side) for side, each in found["wins"].items()]
    falls = [Share(name, Percent(each["p"]), sides.get(name, "")) for name, each in found["falls"].items()]
    chances = found["rounds"]["distribution"].items()
    rounds = {int(length): int(Fraction(chance) * found["fights"]) for length, chance in chances}
    return wins, falls, chart(say("forecast.rounds"), Distribution(rounds, "estimated"))
