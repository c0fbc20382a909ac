"""`odds` and `forecast`. Neither changes anything or touches the campaign's dice."""

import re
from collections.abc import Sequence

from brosok import dice
from brosok.analysis import ActionOdds, action_odds, balance, forecast, read_plans
from brosok.analysis.balancing import USUAL_TARGET
from brosok.analysis.forecasts import with_rulings
from brosok.analysis.plans import alternatives, notation_in
from brosok.campaign.commands.transaction import Transaction, masters_query, query, section
from brosok.campaign.verbs import table_verbs
from brosok.campaign.views import chances
from brosok.campaign.views.assumptions import imagined
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Line, Note
from brosok.errors import BrosokError
from brosok.language.tokens import QUOTED
from brosok.language.vocabulary import unquoted
from brosok.wording import Joined

# The table waits for the answer, and so may a whole server.
FORECAST_SECONDS = 3.0
SHARE_OF_WORK = 0.4

_WISHED_CHANCE = re.compile(r"\s+([0-9]{1,3})\s*%$")


@query
def odds(tx: Transaction, subject: Line) -> list[Note]:
    world = imagined(tx.world, tx.view)
    verbs = table_verbs(world)
    if notation := notation_in(subject, world, verbs):
        rolls = [(text, dice.odds(text)) for text in alternatives(notation)]
        tx.result = chances.dice_json(rolls)
        return chances.dice_notes(rolls)

    subject, path = _without_path(subject)
    plans = read_plans(subject, world, tx.actor or _own_character(tx), verbs)
    for order in (order for plan in plans for order in plan.orders):
        if order.actor and not tx.view.reads(world[order.actor]):
            raise BrosokError(say("odds.closed_sheet", name=order.actor))
    options = [action_odds(world, plan, path, share=SHARE_OF_WORK / len(plans)) for plan in plans]
    tx.result = chances.action_json(options)
    if tx.viewer.is_master:
        return chances.action_notes(options)
    assumed = _assumed(tx, world, options)
    tx.result["assumed"] = assumed
    rows = [(name, Joined(tuple(world.system.summary(world, world[name])), " · ")) for name in assumed]
    caveat = section(say("odds.as_you_know"), [(None, say("odds.assumed")), *rows], "odds")
    return chances.action_notes(options) + caveat


@masters_query
def forecast_(tx: Transaction, subject: Line = "") -> list[Note]:
    """`forecast`, `forecast KEY=VALUE` to compare a ruling, or `forecast FOE [80%]` to balance the fight."""
    if subject and "=" not in subject:
        wished = _WISHED_CHANCE.search(subject)
        foe = unquoted(subject[: wished.start()] if wished else subject)
        target = int(wished[1]) / 100 if wished else USUAL_TARGET
        found = balance(tx.world, foe, target, seconds=FORECAST_SECONDS)
        tx.result = found.to_json()
        return chances.balance_notes(found)
    worlds = [tx.world, *([with_rulings(tx.world, subject)] if subject else [])]
    forecasts = [forecast(world, seconds=FORECAST_SECONDS / len(worlds)) for world in worlds]
    tx.result = chances.forecast_json(forecasts)
    return chances.forecast_notes(forecasts)


def _without_path(line: str) -> tuple[str, str | None]:
    """The line less its `of=PATH`, and the path."""
    keys = "|".join(say.spellings("option.of"))
    found = re.search(rf"(?<!\S)(?:{keys})\s*=\s*({QUOTED}(?!\S)|(?:{QUOTED}|[^\s;|])+)", line, re.IGNORECASE)
    if found is None:
        return line, None
    path = re.sub(QUOTED, lambda name: unquoted(name[0]), found[1])
    return line[: found.start()] + line[found.end() :], path


def _own_character(tx: Transaction) -> str | None:
    """A player's, unless it is the turn of another of theirs."""
    own, fight = tx.view.characters, tx.world.fight
    return own[0] if own and not tx.viewer.is_master and not (fight and fight.turn in own) else None


def _assumed(tx: Transaction, world: AnyWorld, options: Sequence[ActionOdds]) -> list[str]:
    """Those with closed sheets whom the options name or affect."""
    concerned = {name for option in options for name in option.concerned}
    return [each.name for each in world.cast if each.name in concerned and not tx.view.reads(each)]
