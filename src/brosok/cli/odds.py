"""`brosok odds`."""

import shutil
from argparse import Namespace
from itertools import combinations
from typing import Any

from brosok import dice
from brosok.cli.console import Console
from brosok.cli.options import Options, whole_number
from brosok.cli.words import say
from brosok.errors import BrosokError


def odds(options: Options, words: list[str], console: Console) -> int:
    options.add("subject", nargs="+", metavar="EXPR|COMMAND")
    options.add("--versus", action="append", default=[], metavar="EXPR|COMMAND")
    options.add("--scene", metavar="FILE")
    options.add("--name", key="scene_name")
    options.add("--of", metavar="PATH")
    options.add("--seed", read=whole_number, default=0, key="steps_seed", metavar="N")
    options.add_json()
    given = options.read(words)
    line = " | ".join([" ".join(given.subject), *given.versus])
    if given.scene:
        _of_actions(line, given, console)
    elif given.of or given.name:
        raise BrosokError(say("odds.needs_a_scene"))
    else:
        _of_dice(line, console)
    return 0


def _of_dice(line: str, console: Console) -> None:
    from brosok.analysis.plans import alternatives

    rolls = [(text, dice.odds(text)) for text in alternatives(line)]
    if console.as_json:
        console.json(_dice_json(rolls))
        return

    from brosok.campaign import chances
    from brosok.render.blocks import printable
    from brosok.render.charts import chart

    headings = [say(f"odds.{column}") for column in ("total", "chance", "at_least")]
    for text, distribution in rolls:
        console.say(f"{printable(text)}: {chances.spread(distribution).say(console.language)}")
        console.say(chart(distribution, headings, console.language, shutil.get_terminal_size().columns))
        console.say(chances.method(distribution.samples))
    if rolls[1:]:
        console.report(chances.contest_notes(rolls))


def _dice_json(rolls: list[tuple[str, dice.Distribution]]) -> dict[str, Any]:
    each = [{"expression": text, **distribution.to_json()} for text, distribution in rolls]
    contests = [
        {"left": left, "right": right}
        | {name: dice.fraction_text(chance) for name, chance in first.versus(second)._asdict().items()}
        for (left, first), (right, second) in combinations(rolls, 2)
    ]
    return {"options": each, "contests": contests} if contests else each[0]


def _of_actions(line: str, given: Namespace, console: Console) -> None:
    from brosok.analysis import action_odds, read_plans
    from brosok.campaign import chances
    from brosok.campaign.verbs import table_verbs
    from brosok.cli.staging import chosen_scene, world_after

    world = world_after(chosen_scene(given.scene, given.name), given.seed, console)
    found = [action_odds(world, plan, given.of) for plan in read_plans(line, world, verbs=table_verbs(world))]
    if console.as_json:
        each = [option.to_json() for option in found]
        console.json({"options": each} if each[1:] else each[0])
    else:
        console.report(chances.action_notes(found))
