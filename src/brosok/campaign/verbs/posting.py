"""`post`: a character's narration, and with it the orders that a person has confirmed for it."""

import re
from dataclasses import replace
from typing import Annotated

from brosok.campaign.commands.declaring import procedure
from brosok.campaign.commands.permissions import commanded_character, own_character, scope_of, speaker
from brosok.campaign.commands.rounds import act_in_a_row
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.roles import Role
from brosok.campaign.verbs.orders import declare, steps_of
from brosok.campaign.verbs.talk import LONGEST_TEXT
from brosok.campaign.views.disguise import Disguise
from brosok.campaign.views.sight import masks_for
from brosok.campaign.words import say
from brosok.engine import SPEECH, Order, RestOfLine, section
from brosok.errors import BrosokError
from brosok.language import Command, Scope, written
from brosok.language.commands import leading_verb, read_arguments
from brosok.language.declarations import Intents, Row
from brosok.language.matching import Fit
from brosok.language.tokens import any_of, outside_quotes
from brosok.language.values import LONGEST_COMMAND
from brosok.wording import Language

_BEFORE_THE_TEXT = "|"


@procedure(Role.PLAYER)
def post(
    tx: Transaction, text: Annotated[str, RestOfLine(verbatim=True, longest=LONGEST_COMMAND + LONGEST_TEXT)]
) -> None:
    """`post TEXT`, `post orders=aim; shoot Bandit | TEXT` or `post orders=declare shoot Bandit | TEXT`."""
    orders, text = _parted(text)
    name = speaker(tx, commanded_character if orders else own_character)
    declaring = leading_verb(orders, {declare: say}, Fit.INFLECTED)
    intents = _intents(tx, name, declaring.rest if declaring else orders) if orders else None
    steps = steps_of(tx, name, intents) if intents else ()
    tx.secret = tx.secret or any(step.command.secret for step in steps)
    unseen = Disguise.as_someone(tx.world, name)
    tx.record(section(unseen.said(say("post.title", name=name)), [(None, text)], SPEECH), quoted=False)
    if intents and declaring:
        tx.actor = name
        declare.run(tx, intents)
    elif steps:
        act_in_a_row(tx, name, steps)


def post_line(
    actor: str, text: str, row: Row, scope: Scope, language: Language, *, declared: bool, secret: bool
) -> str:
    """The whole command, for a button."""
    orders = row.written(scope, language)
    orders = f"{say('verb.declare').say(language)} {orders}" if declared and orders else orders
    if orders or _orders_in(text):
        text = f"{say('post.orders').say(language)}={orders} {_BEFORE_THE_TEXT} {text}"
    return written(Command(post, Order.of(post.id, actor, text=text), secret), scope, language)


def _orders_in(text: str) -> re.Match[str] | None:
    return re.match(rf"{any_of(say.spellings('post.orders'))}\s*=", text, re.IGNORECASE)


def _parted(text: str) -> tuple[str, str]:
    orders = ""
    if start := _orders_in(text):
        end = next(outside_quotes(f"({re.escape(_BEFORE_THE_TEXT)})", text[:LONGEST_COMMAND]), None)
        if end is None or not text[end.end() :].strip():
            raise BrosokError(say("post.no_text"))
        orders, text = text[start.end() : end.start()].strip(), text[end.end() :].strip()
    if len(text) > LONGEST_TEXT:
        raise BrosokError(say("post.too_long", most=LONGEST_TEXT))
    return orders, text


def _intents(tx: Transaction, name: str, orders: str) -> Intents:
    scope = replace(scope_of(tx), actor=masks_for(tx.world, tx.view).get(name, name))
    intents: Intents = read_arguments(declare, orders, scope).order.arguments["order"]
    return intents
