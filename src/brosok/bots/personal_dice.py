"""Dice that need no campaign: rolls, odds, and each person's saved rolls."""

from collections.abc import Callable

from brosok import dice
from brosok.bots.reading import first_word, is_dice, verb_among, without_secret
from brosok.bots.request import Request
from brosok.bots.words import say
from brosok.campaign.commands.saved_rolls import expanded, saved_name, saving
from brosok.campaign.views.chances import dice_notes
from brosok.campaign.views.sections import section
from brosok.engine import Note
from brosok.errors import BrosokError
from brosok.language import Name
from brosok.language.plans import alternatives
from brosok.wording import Joined


def answered_from_pocket(request: Request, line: str) -> bool:
    """False if the line is not one of these commands."""
    command, _ = without_secret(line)
    word, rest = ("roll", command) if is_dice(command) else first_word(command)
    verb = verb_among(word, VERBS)
    if verb is None:
        return False
    request.reply_as_asked(line, VERBS[verb](request, rest), request.again(line) if verb == "roll" else [])
    return True


def _roll(request: Request, text: str) -> list[Note]:
    if not text:
        raise BrosokError(say("chat.which_dice", verb=say("verb.roll")))
    name, notation = expanded(request.person.rolls, text)
    rolled = dice.roll(notation)
    told = Joined((rolled.message, f"# {name}" if name and not rolled.comment else ""))
    return section(say("chat.rolled", who=request.person.name, roll=told))


def _odds(request: Request, text: str) -> list[Note]:
    if not text:
        raise BrosokError(say("chat.which_dice", verb=say("verb.odds")))
    options = [(each, expanded(request.person.rolls, each)) for each in alternatives(text)]
    return dice_notes([(typed, dice.odds(notation)) for typed, (_, notation) in options])


def _save(request: Request, text: str) -> list[Note]:
    named, _, notation = text.replace("=", " ", 1).partition(" ")
    name, rolls = saving(request.person.rolls, Name(text=named), notation.strip())
    request.chats.remember(request.person.but(rolls=rolls))
    return section(say("saved.for_you", name=name, dice=rolls[name]))


def _forget(request: Request, text: str) -> list[Note]:
    name = saved_name(request.person.rolls, Name(text=text))
    request.chats.remember(request.person.but(rolls=request.person.rolls.without(name)))
    return section(say("saved.forgotten", name=name))


def _saved(request: Request, _: str) -> list[Note]:
    none = [(None, say("saved.none", example=say("example.save")))]
    return section(say("saved.title"), request.person.rolls.items() or none)


VERBS: dict[str, Callable[[Request, str], list[Note]]] = {
    "roll": _roll,
    "odds": _odds,
    "save": _save,
    "forget": _forget,
    "saved": _saved,
}
