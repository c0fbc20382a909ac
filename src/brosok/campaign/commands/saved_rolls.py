"""Names for the dice that come up often, at a table or in a chat that has none."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from brosok.campaign.words import say
from brosok.dice.expression import read
from brosok.engine import FrozenMap, Note, section
from brosok.errors import BrosokError
from brosok.language import Command, Name
from brosok.language.matching import Fit, candidates, pick_name
from brosok.language.scope import ROLL

MOST_SAVED = 100
_NAME = r"[^\W\d_]\w{0,29}"
_NAMED = re.compile(rf"({_NAME})(?!\w)\s*(.*)", re.DOTALL)


def expanded(rolls: Mapping[str, str], expression: str) -> tuple[str, str]:
    """The saved roll, if any, whose name starts it, as in `sword+2`; and the whole in notation."""
    named = _NAMED.fullmatch(expression)
    if named is None or not rolls or _is_dice(named[1]):
        return "", expression
    found = candidates(named[1], {name: (name,) for name in rolls}, Fit.INFLECTED)
    if len(found) != 1:
        return "", expression
    return found[0], f"({rolls[found[0]]}){named[2]}" if named[2] else rolls[found[0]]


def with_saved_roll(rolls: Mapping[str, str], command: Command) -> Command:
    """A roll with the saved dice in place of their name. Any other command comes back as it is."""
    if command.verb.id != ROLL:
        return command
    name, expression = expanded(rolls, command.order.arguments["expression"])
    return replace(command.giving(expression=expression), comment=command.comment or name)


def saving(
    rolls: FrozenMap[str, str], typed: Name, notation: str, check: Callable[[str], object] = read
) -> tuple[str, FrozenMap[str, str]]:
    """The name, and the rolls with this one among them. `check` refuses what could not be rolled."""
    name = typed.text.lower()
    if not re.fullmatch(_NAME, name) or _is_dice(name):
        raise BrosokError(say("saved.how_to", example=say("example.save")))
    check(notation)
    rolls = rolls.put(name, notation)
    if len(rolls) > MOST_SAVED:
        raise BrosokError(say("saved.too_many", most=MOST_SAVED))
    return name, rolls


def saved_name(rolls: Mapping[str, str], typed: Name) -> str:
    return pick_name(typed.text, rolls, say("saved.unknown", name=typed.text), Fit.INFLECTED)


def saved_page(rolls: Mapping[str, str]) -> list[Note]:
    none = [(None, say("saved.none", example=say("example.save")))]
    return section(say("saved.title"), rolls.items() or none)


def _is_dice(word: str) -> bool:
    with suppress(BrosokError):
        return bool(read(word))
    return False
