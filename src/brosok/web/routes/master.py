"""The game master's pages: the cast from the catalogue, and the forecast."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from brosok.analysis import Balance, Forecast
from brosok.campaign.views.effects import entry_in_words
from brosok.campaign.views.reference import rules_of
from brosok.campaign.views.values import value_in_words
from brosok.engine import Order, Side
from brosok.engine.shelves import ABILITIES, CONDITIONS, VALUES
from brosok.errors import BrosokError
from brosok.language import Name
from brosok.language.edits import Edit, RulingEdits
from brosok.web.access import KnownWorld, MastersSeat
from brosok.web.charts import Chart, chart
from brosok.web.commands import give
from brosok.web.pages import page
from brosok.web.posted import Posted
from brosok.web.words import say

router = APIRouter(prefix="/t/{name}", include_in_schema=False)


@dataclass(frozen=True)
class Share:
    label: object
    chance: float
    side: str


@router.get("/catalogue")
def catalogue(request: Request, seat: MastersSeat, world: KnownWorld) -> Response:
    creatures = [
        (entry, tuple(world.system.summary(world, entry.value)), entry_in_words(world, entry))
        for entry in world.catalogue.shelf("creatures").values()
    ]
    shelves = {
        world.system.say(f"shelf.{shelf}"): [
            (entry, entry_in_words(world, entry)) for entry in entries.values()
        ]
        for shelf in (ABILITIES, CONDITIONS, VALUES)
        if (entries := world.catalogue.shelf(shelf))
    }
    return page(request, "master/catalogue", creatures=creatures, shelves=shelves)


@router.get("/forecast")
def forecast(request: Request, seat: MastersSeat, world: KnownWorld) -> Response:
    creatures = world.catalogue.shelf("creatures").values()
    foes = [each for each in creatures if each.value.side != Side.PARTY]
    settings = [setting for rule in rules_of(world) for setting in rule.settings]
    return page(request, "master/forecast", foes=foes, settings=settings)


@router.get("/forecast/result")
async def result(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    foe, (ruling, _, value) = fields.one("foe"), fields.one("ruling").partition("=")
    asked = {
        "foe": foe and Name(text=foe, exact=True),
        "chance": fields.one("target"),
        "change": ruling and RulingEdits(edits=(Edit(path=ruling, value=value),)),
    }
    try:
        reply = await give(seat, Order.of("forecast", **{name: each for name, each in asked.items() if each}))
    except BrosokError as error:
        return page(request, "master/forecast_result", fault=error.message)
    wins = reply.data.wins if isinstance(reply.data, Balance) else {}
    tried = [Share(f"×{count}", each.p, Side.PARTY) for count, each in wins.items()]
    charts = [] if tried else [_charts(each) for each in reply.data]
    return page(request, "master/forecast_result", notes=reply.notes, tried=tried, forecasts=charts)


def _charts(found: Forecast) -> tuple[list[Share], list[Share], Chart]:
    world = found.world
    wins = [Share(value_in_words(world, side), each.p, side) for side, each in found.wins.items()]
    falls = [Share(name, each.p, world[name].side) for name, each in found.falls.items()]
    return wins, falls, chart(say("forecast.rounds"), found.rounds)
