"""Names for the dice that come up often, at a table or in a chat that has none."""

import re
from collections.abc import Mapping
from contextlib import suppress

from brosok.campaign.words import say
from brosok.dice.expression import read
from brosok.engine import FrozenMap
from brosok.errors import BrosokError
from brosok.language.matching import Fit, candidates, pick

MOST_SAVED = 100
_NAMED = re.compile(r"([^\W\d_]\w{0,29})(?!\w)\s*(.*)", re.DOTALL)


def expanded(rolls: Mapping[str, str], expression: str) -> tuple[str, str] | None:
    """If it starts with the name of a saved roll, as in `sword+2`: that name, and the whole in notation."""
    named = _NAMED.fullmatch(expression)
    if named is None or not rolls or _is_dice(named[1]):
        return None
    found = candidates(named[1], {name: (name,) for name in rolls}, Fit.INFLECTED)
    if len(found) != 1:
        return None
    return found[0], f"({rolls[found[0]]}){named[2]}" if named[2] else rolls[found[0]]


def saving(rolls: FrozenMap[str, str], text: str) -> tuple[str, FrozenMap[str, str]]:
    """Read `sword 2d6+3`: the name, and the rolls with this one among them."""
    named = _NAMED.fullmatch(text)
    if named is None or not named[2] or _is_dice(named[1]):
        raise BrosokError(say("saved.how_to", example=say("example.save")))
    name, notation = named[1].lower(), named[2].lstrip("=: ")
    read(notation)
    rolls = rolls.put(name, notation)
    if len(rolls) > MOST_SAVED:
        raise BrosokError(say("saved.too_many", most=MOST_SAVED))
    return name, rolls


def saved_name(rolls: Mapping[str, str], text: str) -> str:
    choices = {name: (name,) for name in rolls}
    return pick(text, choices, {name: name for name in rolls}, say("saved.unknown", name=text), Fit.INFLECTED)


def _is_dice(word: str) -> bool:
    with suppress(BrosokError):
        return bool(read(word))
    return False
