"""Dice that need no campaign: rolls, odds, and each person's saved rolls."""

from brosok import dice
from brosok.bots.buttons import ButtonAction
from brosok.bots.request import ChatRequest
from brosok.bots.words import say
from brosok.campaign.commands.declaring import query
from brosok.campaign.commands.saved_rolls import expanded, saved_name, saved_page, saving, with_saved_roll
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.views.chances import dice_notes
from brosok.engine import Line, Note, section
from brosok.files import empty_world
from brosok.language import Command, Name, Scope
from brosok.language.plans import alternatives
from brosok.language.scope import ROLL
from brosok.systems import load_system
from brosok.wording import Joined


@query
def roll(request: ChatRequest, expression: Line) -> list[Note]:
    told = Joined((dice.roll(expression).message, request.comment and f"# {request.comment}"))
    return section(say("chat.rolled", who=request.person.name, roll=told))


@query
def odds(request: ChatRequest, expression: Line) -> list[Note]:
    rolls = request.person.rolls
    return dice_notes([(each, dice.odds(expanded(rolls, each)[1])) for each in alternatives(expression)])


@query
def save(request: ChatRequest, name: Name, expression: Line) -> list[Note]:
    key, rolls = saving(request.person.rolls, name, expression)
    request.bot.remember(request.user, rolls=rolls)
    return section(say("saved.for_you", name=key, dice=expression))


@query
def forget(request: ChatRequest, name: Name) -> list[Note]:
    key = saved_name(request.person.rolls, name)
    request.bot.remember(request.user, rolls=request.person.rolls.without(key))
    return section(say("saved.forgotten", name=key))


@query
def saved(request: ChatRequest) -> list[Note]:
    return saved_page(request.person.rolls)


VERBS = {verb.id: verb for verb in (roll, odds, save, forget, saved)}


def blank_scope() -> Scope:
    """For commands that speak of no world. Any game would do that has no shorthand."""
    return Scope(empty_world(load_system("ruins")), dict.fromkeys(VERBS.values(), say))


def answer_alone(request: ChatRequest, command: Command) -> None:
    """The command may have been read as the table's verb of the same name."""
    meant = with_saved_roll(request.person.rolls, command)
    request.comment = meant.comment
    notes = VERBS[command.verb.id].call(blank_scope().world, meant.order.arguments, request)
    request.reply(notes, roll_again(request, command), secret=command.secret)


def roll_again(request: ChatRequest, command: Command) -> list[ButtonAction]:
    again = ButtonAction(label=say("button.again").say(request.language), command=StoredCommand.of(command))
    return [again] if command.verb.id == ROLL and not command.lines else []
