"""`brosok forecast`."""

from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from brosok import analysis
from brosok.analysis.balancing import TRIAL_FIGHTS, USUAL_TARGET
from brosok.analysis.fights import FIGHT
from brosok.analysis.forecasts import MOST_FIGHTS, USUAL_FIGHTS, with_rulings
from brosok.analysis.workers import collect_seldom
from brosok.campaign import Campaign
from brosok.campaign.journal.titles import name_meant
from brosok.campaign.views import forecasts as views
from brosok.cli.console import Console
from brosok.cli.options import JSON, PACKS, argument, command, repeated, whole_number
from brosok.cli.packs import with_packs
from brosok.cli.places import PLACE, masters_place
from brosok.cli.progress import fights_shown
from brosok.cli.spreadsheets import ANSWERS, answered_packs, with_a_preview
from brosok.cli.staging import chosen_scene, world_after
from brosok.cli.words import say
from brosok.engine import AnyWorld, Order, is_decided
from brosok.errors import BrosokError
from brosok.files import Scene
from brosok.language import parse
from brosok.render.charts import table


@command(
    argument("scene", key="fight"),
    argument("--name", key="scene_name"),
    argument("--fights", whole_number, metavar="N"),
    argument("--seed", whole_number, default=0, metavar="N"),
    repeated("--ruling", "KEY=VALUE"),
    repeated("--versus", "KEY=VALUE", key="other_ruling"),
    argument("--balance", metavar="FOE"),
    argument("--target", lambda text: whole_number(text.rstrip("%")) / 100, metavar="PERCENT"),
    argument("--cores", whole_number, metavar="N"),
    PLACE,
    PACKS,
    *ANSWERS,
    JSON,
)
@with_a_preview()
def forecast(given: Namespace, console: Console) -> None:
    if (given.balance and given.versus) or (given.target is not None and not given.balance):
        raise BrosokError(say("forecast.options_clash"))
    packs = answered_packs(given)
    if not Path(given.scene).is_file() and (name := name_meant(given.scene)):
        with Campaign.open(name) as campaign:
            world, opening = (
                with_packs(masters_place(campaign, given.place, console).world, packs, console),
                FIGHT,
            )
    elif given.place is not None:
        raise BrosokError(say("place.of_a_scene"))
    else:
        world, opening = _staged(chosen_scene(given.scene, given.name, packs), given.seed, console)
    for change in given.ruling:
        world = with_rulings(world, change)
    settings = {"seed": given.seed, "cores": given.cores, "opening": opening}
    collect_seldom()

    if given.balance:
        fights = TRIAL_FIGHTS if given.fights is None else given.fights
        target = USUAL_TARGET if given.target is None else given.target
        with fights_shown(None, console) as progress:
            found = analysis.balance(world, given.balance, target, fights, progress=progress, **settings)
        advice = (
            [say("forecast.more_fights", n=str(min(10 * fights, MOST_FIGHTS)))] if found.possible[1:] else []
        )
        console.show(found.to_json(), views.balance_notes(found, *advice))
        return

    fights = USUAL_FIGHTS if given.fights is None else given.fights
    worlds = [world, *(with_rulings(world, change) for change in given.versus)]
    with fights_shown(fights, console) as progress:
        if given.versus:
            forecasts = analysis.compare(worlds, fights, progress=progress, **settings)
        else:
            forecasts = [analysis.forecast(world, fights, progress=progress, **settings)]
    _print(forecasts, console)


def _staged(scene: Scene, seed: int, console: Console) -> tuple[AnyWorld, Order]:
    """The world to fight in, and the command that starts the fight if it is not yet on.

    A last step that starts the fight with real dice is rolled anew for every fight, or one roll of initiative
    would colour them all.
    """
    opening, rest = FIGHT, scene
    if scene.steps and scene.steps[-1].dice is None:
        with suppress(BrosokError):
            order = parse(scene.steps[-1].do, scene.world).order
            if order.verb == FIGHT.verb:
                opening, rest = order.but(actor=None), replace(scene, steps=scene.steps[:-1])
    world = world_after(rest, seed, console)
    if is_decided(world) and not is_decided(scene.world):
        console.complain(say("forecast.from_the_start"))
        return scene.world, opening
    return world, opening


def _print(forecasts: list[analysis.Forecast], console: Console) -> None:
    if console.as_json:
        console.json(views.forecast_json(forecasts))
        return
    console.say(views.forecast_title(forecasts))
    console.say(table(views.forecast_table(forecasts), console.language))
    for remark in (*views.verdicts(forecasts), views.FOOTNOTE):
        console.say(remark)
