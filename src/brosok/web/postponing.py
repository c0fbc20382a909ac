"""A form's command that is not for now: an order for the round, an action held ready, or an event."""

from dataclasses import replace

from brosok.campaign.verbs.events import leading_span
from brosok.engine import Order
from brosok.errors import BrosokError
from brosok.language import Command, Scope, written
from brosok.language.commands import read_arguments
from brosok.language.declarations import HOLD, Holding, Intents, Row, with_fallback
from brosok.web.access import Seat
from brosok.web.filling import drawing_for
from brosok.web.posted import Fields
from brosok.web.words import say
from brosok.wording import Language


def postponed(command: Command, given: Fields, scope: Scope, seat: Seat) -> Command:
    if given.one("declare") or given.one("if"):
        command = _ordered(command, given, scope, seat)
    if span := given.one("later"):
        if rest := leading_span(span)[1]:
            raise BrosokError(say("later.only_a_span", rest=rest))
        return read_arguments(scope.verb("after"), f"{span}: {written(command, scope, seat.language)}", scope)
    return command


def _ordered(command: Command, given: Fields, scope: Scope, seat: Seat) -> Command:
    language = seat.language
    actor, scope = command.order.actor or "", replace(scope, actor=command.order.actor)
    line = written(Command(command.verb, command.order.but(actor=None)), scope, language)
    if fallback := given.one("otherwise"):
        line = with_fallback(line, fallback, language)
    state = seat.state() if given.one("declare") and given.one("adds") else None
    earlier = state.orders.get(actor) if state else None
    read = Intents.read(earlier, scope) if earlier else None
    lines = (*_drawing(command, read, scope, seat), line)
    row = Row(held=lines, condition=given.one("if")) if given.one("if") else Row(lines)
    if not given.one("declare"):
        text = row.written(scope, language).removeprefix(_word_for_holding(scope, language)).lstrip()
        return _as(command, scope, HOLD, holding=Holding.read(text, scope))
    if state and earlier:
        if read and read.held:
            raise BrosokError(say("form.nothing_after_holding"))
        row = row._replace(steps=(earlier, *row.steps))
        command = replace(command, secret=command.secret or actor in state.secret_orders)
    return _as(command, scope, "declare", order=Intents.read(row.written(scope, language), scope))


def _drawing(command: Command, earlier: Intents | None, scope: Scope, seat: Seat) -> list[str]:
    """The step that gets out a packed grenade, unless the order has one already."""
    declared = [each.command.verb.id for each in earlier.steps] if earlier else []
    steps = (
        x for x in drawing_for(command, seat.campaign.known_world(seat.viewer)) if x.verb not in declared
    )
    return [written(Command(scope.verb(x.verb), x.but(actor=None)), scope, seat.language) for x in steps]


def _word_for_holding(scope: Scope, language: Language) -> str:
    return scope.verbs[scope.verb(HOLD)]("verb.hold").say(language)


def _as(command: Command, scope: Scope, verb: str, **arguments: object) -> Command:
    return replace(command, verb=scope.verb(verb), order=Order.of(verb, command.order.actor, **arguments))
