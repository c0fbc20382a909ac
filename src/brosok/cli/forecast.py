"""`brosok forecast`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from brosok import analysis
from brosok.analysis.balancing import TRIAL_FIGHTS, USUAL_TARGET
from brosok.analysis.fights import FIGHT
from brosok.analysis.forecasts import USUAL_FIGHTS, with_rulings
from brosok.analysis.workers import collect_seldom
from brosok.campaign import Campaign
from brosok.campaign.journal.home import is_a_campaign
from brosok.campaign.views import chances
from brosok.cli.console import Console
from brosok.cli.options import JSON, PACKS, argument, command, repeated, whole_number
from brosok.cli.packs import with_packs
from brosok.cli.places import PLACE, masters_place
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
    if not Path(given.scene).is_file() and is_a_campaign(given.scene):
        with Campaign.open(given.scene) as campaign:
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
        with _progress(None, console) as progress:
            found = analysis.balance(world, given.balance, target, fights, progress=progress, **settings)
        console.show(found.to_json(), chances.balance_notes(found))
        return

    fights = USUAL_FIGHTS if given.fights is None else given.fights
    worlds = [world, *(with_rulings(world, change) for change in given.versus)]
    with _progress(fights * len(worlds), console) as progress:
        forecasts = [analysis.forecast(each, fights, progress=progress, **settings) for each in worlds]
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


@contextmanager
def _progress(total: int | None, console: Console) -> Iterator[Callable[[int], object] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console as Terminal
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Terminal(stderr=True), transient=True, refresh_per_second=5) as bar:
        task = bar.add_task(say("forecast.fighting").say(console.language), total=total)
        yield lambda fights: bar.advance(task, fights)


def _print(forecasts: list[analysis.Forecast], console: Console) -> None:
    if console.as_json:
        console.json(chances.forecast_json(forecasts))
        return
    console.say(chances.forecast_title(forecasts))
    console.say(table(chances.forecast_table(forecasts), console.language))
    console.say(chances.FORECAST_FOOTNOTE)
