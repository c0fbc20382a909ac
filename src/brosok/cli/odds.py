"""`brosok odds`."""

import shutil
from argparse import Namespace
from functools import partial

from brosok import dice
from brosok.analysis import action_odds
from brosok.campaign.commands.formulas import named_or_in_turn, stated_number
from brosok.campaign.verbs import table_verbs
from brosok.campaign.verbs.odds import check_figure_of_dice, odds_of_a_table, odds_of_rolls
from brosok.campaign.views import chances
from brosok.cli.console import Console
from brosok.cli.options import JSON, PACKS, argument, command, repeated, whole_number
from brosok.cli.spreadsheets import ANSWERS, answered_packs, with_a_preview
from brosok.cli.staging import chosen_scene, world_after
from brosok.cli.words import say
from brosok.errors import BrosokError
from brosok.language import Scope
from brosok.language.plans import OddsSubject, alternatives
from brosok.language.tokens import without_comment
from brosok.render.blocks import printable
from brosok.render.charts import chart


@command(
    argument("subject", nargs="+", metavar="EXPR|COMMAND"),
    repeated("--versus", "EXPR|COMMAND"),
    argument("--scene", metavar="FILE"),
    argument("--name", key="scene_name"),
    argument("--of", metavar="PATH"),
    argument("--seed", whole_number, default=0, key="steps_seed", metavar="N"),
    PACKS,
    *ANSWERS,
    JSON,
)
@with_a_preview()
def odds(given: Namespace, console: Console) -> None:
    options = [" ".join(given.subject), *given.versus]
    if given.scene:
        _of_actions(" | ".join(without_comment(each)[0] for each in options), given, console)
    elif given.of or given.name or given.pack:
        raise BrosokError(say("odds.needs_a_scene"))
    else:
        _of_dice([(text, dice.odds(text)) for text in alternatives(" | ".join(options))], console)


def _of_dice(rolls: list[tuple[str, dice.Distribution]], console: Console) -> None:
    if console.as_json:
        console.json(chances.dice_json(rolls))
        return
    headings = [say(f"odds.{column}") for column in ("total", "chance", "at_least")]
    for text, distribution in rolls:
        console.say(f"{printable(text)}: {chances.spread(distribution).say(console.language)}")
        console.say(chart(distribution, headings, console.language, shutil.get_terminal_size().columns))
        console.say(chances.footnote(text, distribution))
    if rolls[1:]:
        console.report(chances.contest_notes(rolls))


def _of_actions(line: str, given: Namespace, console: Console) -> None:
    world = world_after(chosen_scene(given.scene, given.name, answered_packs(given)), given.seed, console)
    scope = Scope(world, table_verbs(world), worked_out=stated_number)
    subject = OddsSubject.read(line, scope)
    if subject.table:
        console.show(*odds_of_a_table(scope, subject.table, given.of))
        return
    if subject.dice:
        check_figure_of_dice(given.of)
        whose = partial(named_or_in_turn, world, subject.actor, line)
        _of_dice(odds_of_rolls(world, subject.dice, whose), console)
        return
    found = [action_odds(world, plan, given.of) for plan in subject.plans]
    console.show(chances.action_json(found), chances.action_notes(found))
