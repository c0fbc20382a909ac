"""Dice that need no campaign: rolls, odds, and each person's saved rolls."""

from collections.abc import Callable

from brosok import dice
from brosok.analysis.plans import alternatives
from brosok.bots.reading import first_word, is_dice, verb_among, without_secret
from brosok.bots.visit import Visit
from brosok.bots.words import say
from brosok.campaign.chances import dice_notes
from brosok.campaign.saved_rolls import expanded, saved_name, saving
from brosok.campaign.verbs.desk import section
from brosok.engine import Note
from brosok.errors import BrosokError
from brosok.wording import Joined


def answered_from_pocket(visit: Visit, line: str) -> bool:
    """False if the line is not one of these commands."""
    command, _ = without_secret(line)
    word, rest = ("roll", command) if is_dice(command) else first_word(command)
    verb = verb_among(word, VERBS)
    if verb is None:
        return False
    visit.reply_as_asked(line, VERBS[verb](visit, rest), visit.again(line) if verb == "roll" else [])
    return True


def _roll(visit: Visit, text: str) -> list[Note]:
    if not text:
        raise BrosokError(say("chat.which_dice", verb=say("verb.roll")))
    name, notation = expanded(visit.person.rolls, text) or ("", text)
    rolled = dice.roll(notation)
    told = Joined((rolled.message, f"# {name}" if name and not rolled.comment else ""))
    return section(say("chat.rolled", who=visit.person.name, roll=told))


def _odds(visit: Visit, text: str) -> list[Note]:
    if not text:
        raise BrosokError(say("chat.which_dice", verb=say("verb.odds")))
    options = [(each, expanded(visit.person.rolls, each) or ("", each)) for each in alternatives(text)]
    return dice_notes([(typed, dice.odds(notation)) for typed, (_, notation) in options])


def _save(visit: Visit, text: str) -> list[Note]:
    name, rolls = saving(visit.person.rolls, text)
    visit.seating.remember(visit.person.but(rolls=rolls))
    return section(say("saved.for_you", name=name, dice=rolls[name]))


def _forget(visit: Visit, text: str) -> list[Note]:
    name = saved_name(visit.person.rolls, text)
    visit.seating.remember(visit.person.but(rolls=visit.person.rolls.without(name)))
    return section(say("saved.forgotten", name=name))


def _saved(visit: Visit, _: str) -> list[Note]:
    none = [(None, say("saved.none", example=say("example.save")))]
    return section(say("saved.title"), visit.person.rolls.items() or none)


VERBS: dict[str, Callable[[Visit, str], list[Note]]] = {
    "roll": _roll,
    "odds": _odds,
    "save": _save,
    "forget": _forget,
    "saved": _saved,
}
