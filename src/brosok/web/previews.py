"""What a form says of an action before it is taken: its odds, and whom it would reach."""

from dataclasses import dataclass, replace

from starlette.concurrency import run_in_threadpool

from brosok.campaign import Reply
from brosok.campaign.commands.declaring import TableAction
from brosok.campaign.views.chances import OddsSummary
from brosok.engine import Action, Level, Note, Order, labelled
from brosok.errors import BrosokError
from brosok.language import Scope, written
from brosok.language.commands import read_command
from brosok.language.plans import OddsSubject, Plan, planned
from brosok.web.access import Seat
from brosok.web.commands import give
from brosok.web.filling import ARGUMENT, drawing_for, filled_in, verb_of
from brosok.web.forms import has_odds
from brosok.web.picking import PICKED
from brosok.web.posted import Fields
from brosok.web.sketch import Point, Sketch, sketch


@dataclass(frozen=True)
class Reach:
    """Whom an action with an area would reach. `rings` are distances in metres around its target."""

    notes: tuple[Note, ...]
    warnings: tuple[Note, ...]
    rings: list[float]
    sketch: Sketch | None
    centre: Point | None


@dataclass(frozen=True)
class Preview:
    line: str = ""
    odds: OddsSummary | None = None
    fault: object = None

    @property
    def rows(self) -> list[Note]:
        return labelled(self.odds.framed(self.odds.effects)) if self.odds else []


async def preview(seat: Seat, fields: Fields) -> Preview:
    """The form is read against the world that the odds are for, which holds no secret."""
    table = await run_in_threadpool(seat.campaign.scope, seat.viewer)
    scope = Scope(table.world, table.verbs)
    line = ""
    try:
        command = await run_in_threadpool(filled_in, fields, scope)
        line = written(command, scope, seat.language)
        if not has_odds(command.verb) or command.actors:
            return Preview(line)
        own = (command.verb,) if isinstance(command.verb, TableAction) else ()
        first = await run_in_threadpool(drawing_for, command, scope.world)
        steps = (*(each.but(force=True) for each in first), planned(command, scope.world, table.actor))
        plan = Plan(line, steps, own)
        reply = await give(seat, Order.of("odds", subject=OddsSubject(plans=(plan,))))
    except BrosokError as error:
        return Preview(line, fault=error.message)
    return Preview(line, reply.data[0])


def reach(seat: Seat, fields: Fields) -> Reach | None:
    table = seat.campaign.scope(seat.viewer)
    scope = Scope(table.world, table.verbs)
    verb = verb_of(fields, scope)
    if not isinstance(verb, Action) or (area := verb.area) is None:
        return None
    actor = [(ARGUMENT + area.actor, fields.one("actor"))] if area.actor else []
    try:
        question = filled_in(Fields((("verb", area.lookup.id), *actor, *fields.without(PICKED).pairs)), scope)
        answer = seat.campaign.run(question, by=seat.viewer)
    except BrosokError:
        return None
    if not (rings := answer.result.get(area.radii)):
        return None
    warnings = _warnings_in(answer)
    notes, state = tuple(note for note in answer.notes if note not in warnings), seat.state()
    target = next((card for card in state.cards if card.name == question.target), None)
    if target is None or not target.fields["at"]:
        return Reach(notes, warnings, rings, None, None)
    return Reach(notes, warnings, rings, sketch(state, target, max(rings)), target.fields["at"])


def warnings_for(seat: Seat, actor: str, line: str) -> tuple[Note, ...]:
    """Those that the form of this order would show, as everyone stands now."""
    try:
        command = read_command(line, replace(seat.campaign.scope(seat.viewer), actor=actor))
        if not isinstance(command.verb, Action) or (area := command.verb.area) is None:
            return ()
        stated = {**command.order.arguments, **({area.actor: actor} if area.actor else {})}
        asked = {each.name: stated[each.name] for each in area.lookup.parameters if each.name in stated}
        return _warnings_in(seat.campaign.run(Order.of(area.lookup.id, **asked), by=seat.viewer))
    except BrosokError:
        return ()


def _warnings_in(answer: Reply) -> tuple[Note, ...]:
    return tuple(note for note in answer.notes if note.level is Level.OUTCOME)[1:]
