"""`answer`, `always` and `deadline`: reactions that wait, and what covers for those who are away."""

from enum import Enum

from brosok.campaign.commands.declaring import procedure
from brosok.campaign.commands.permissions import own_character, speaker
from brosok.campaign.commands.reactions import open_to, resume
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.roles import Role
from brosok.campaign.model.table import Pause
from brosok.campaign.views.values import deadline_in_words, value_in_words
from brosok.campaign.words import say
from brosok.engine import Span, fields_of, section
from brosok.errors import BrosokError
from brosok.files.worlds import reader_for
from brosok.language import Name
from brosok.language.matching import pick
from brosok.records.descriptions import describe
from brosok.systems import AnySystem

STANDING_ORDER = "reaction"
"""The field of a sheet that holds it, in every game that has reactions."""


def standing_orders(system: AnySystem) -> list[Enum]:
    field = describe(system.sheet).fields.get(STANDING_ORDER)
    return list({each.value: each for each in field.members()}.values()) if field else []


@procedure(Role.PLAYER)
def answer(tx: Transaction, choice: Name) -> None:
    pause, wording = _pause_to_answer(tx), tx.world.system.say
    typed = choice.text if choice.text in pause.options else choice.text.rstrip("!.")
    unknown = say("reaction.no_such_option", text=typed)
    option = pick(typed, pause.spellings(wording), pause.titles(wording), unknown)
    stands_in = tx.viewer.is_master and pause.who in tx.table.owners
    resume(tx, pause, option, say("reaction.by_master") if stands_in else None)


@procedure()
def deadline(tx: Transaction, span: Span | None) -> None:
    minutes = span.minutes if span else None
    tx.table = tx.table.but(deadline=minutes)
    tx.record(section(deadline_in_words(minutes)))


@procedure(Role.PLAYER)
def always(tx: Transaction, choice: Name) -> None:
    shape = fields_of(tx.world.system.sheet).get(STANDING_ORDER)
    if shape is None:
        raise BrosokError(say("reaction.none_in_game"))
    sheet = tx.world[speaker(tx)]
    if sheet.name in tx.table.pauses:
        raise BrosokError(say("reaction.holds_up", name=sheet.name))
    order = reader_for(tx.world).value(shape, choice.text.rstrip("."))
    tx.world = tx.world.put(sheet.but(**{STANDING_ORDER: order}))
    said = say("reaction.standing", name=sheet.name, order=value_in_words(tx.world, order))
    tx.record(section(sheet.private(said)))


def _pause_to_answer(tx: Transaction) -> Pause:
    if tx.actor and not tx.viewer.is_master:
        own_character(tx, tx.actor)
    pauses = [pause for pause in open_to(tx) if tx.actor in (None, pause.who)]
    if not pauses and STANDING_ORDER not in fields_of(tx.world.system.sheet):
        raise BrosokError(say("reaction.no_question"))
    if not pauses:
        raise BrosokError(
            say("reaction.none_awaited" if tx.viewer.is_master else "reaction.nothing_to_answer")
        )
    if len(pauses) > 1:
        names = tuple(pause.who for pause in pauses)
        raise BrosokError(say("role.which_character", own=names, name=names[0]))
    return pauses[0]
