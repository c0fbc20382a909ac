"""What a form says of an action before it is taken: its odds, and whom it would reach."""

from contextlib import suppress
from dataclasses import dataclass

from starlette.concurrency import run_in_threadpool

from brosok.analysis.figures import Percent
from brosok.campaign import Reply
from brosok.engine import Action, Level, Note, Verb
from brosok.engine.actions import Lookup
from brosok.engine.parameters import Kind
from brosok.errors import BrosokError
from brosok.web.access import Seat
from brosok.web.commands import give
from brosok.web.lines import ARGUMENT, Scribe
from brosok.web.posted import Fields
from brosok.web.sketch import Point, Sketch, sketch


@dataclass(frozen=True)
class Reach:
    """The answer of a lookup that gives `rings`: distances in metres around its target."""

    notes: tuple[Note, ...]
    rings: list[float]
    sketch: Sketch | None
    centre: Point | None


@dataclass(frozen=True)
class Preview:
    line: str
    notes: tuple[Note, ...] = ()
    fault: object = None
    reach: Reach | None = None

    @property
    def headline_chances(self) -> list[Note]:
        return [note for note in self._first_block if isinstance(note.text, Percent)]

    @property
    def rows(self) -> list[Note]:
        return [note for note in self._first_block if not isinstance(note.text, Percent)]

    @property
    def caveats(self) -> tuple[Note, ...]:
        return self.notes[len(self._first_block) + 1 :]

    @property
    def _first_block(self) -> tuple[Note, ...]:
        levels = [note.level for note in self.notes]
        return self.notes[: levels.index(Level.OUTCOME)] if Level.OUTCOME in levels else self.notes


async def preview(seat: Seat, scribe: Scribe, fields: Fields) -> Preview:
    verb, line = scribe.verb(fields.one("verb")), scribe.line(fields)
    if not verb.has_actor:
        return Preview(line)
    reach = await run_in_threadpool(_reach, seat, scribe, verb, fields)
    try:
        odds = await give(seat, f"odds {scribe.line(fields.without('secret', 'comment', 'declare'))}")
    except BrosokError as error:
        return Preview(line, fault=error.message, reach=reach)
    return Preview(line, odds.notes, reach=reach)


def _reach(seat: Seat, scribe: Scribe, verb: Verb, fields: Fields) -> Reach | None:
    answer = _companions_answer(seat, scribe, verb, fields)
    if answer is None or not (rings := answer.result.get("rings")):
        return None
    cards = seat.state().cards
    target = next((card for card in cards if card.name == fields.one(f"{ARGUMENT}target")), None)
    if target is None or not target.fields["at"]:
        return Reach(answer.notes, rings, None, None)
    return Reach(answer.notes, rings, sketch(cards, target, max(rings)), target.fields["at"])


def _companions_answer(seat: Seat, scribe: Scribe, verb: Verb, fields: Fields) -> Reply | None:
    """A lookup under the action's rule that takes a `target` is asked with the same arguments.

    If it takes a second character, that is the actor.
    """
    for lookup in scribe.world.system.actions.values():
        characters = [each.name for each in lookup.parameters if each.kind is Kind.CHARACTER]
        same_rule = isinstance(verb, Action) and verb.rule == lookup.rule
        if isinstance(lookup, Lookup) and same_rule and characters[:1] == ["target"]:
            arguments = [pair for pair in fields.pairs if pair[0].startswith(ARGUMENT)]
            arguments += [(ARGUMENT + name, fields.one("actor")) for name in characters[1:2]]
            with suppress(BrosokError):
                line = scribe.line(Fields((("verb", lookup.id), *arguments)))
                return seat.campaign.do(line, by=seat.viewer)
    return None
