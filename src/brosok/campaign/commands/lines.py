"""Several commands in one message: all happen or none.

To take a message back for what its fair dice showed would let anyone roll until they liked the result. So it is
first tried on scratch dice, and refused whole if it fails however they fall. Should a later line fail only on the
real dice, those before it stand.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from brosok.campaign.commands.declaring import is_a_question
from brosok.campaign.commands.dispatch import carry_out, reported, understood
from brosok.campaign.commands.permissions import scope_of
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.fair.faces import Faces
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.commands import in_brief
from brosok.campaign.model.entries import DiceOrigin
from brosok.campaign.views.replies import Reply
from brosok.campaign.words import say, to_a_player
from brosok.engine import AnyWorld, section
from brosok.errors import BrosokError
from brosok.language import Command, Verbs
from brosok.language.answers import answered_in
from brosok.language.lines import commands_in
from brosok.language.scope import Lines
from brosok.wording import Language

_ALONE = ("undo", "amend")
"""They would speak of the message's own entries."""
_LEANINGS = (None, 0.0, 1.0, 0.2, 0.8)
_STRAY_FACES = 0.05
"""The share of scratch faces that do not lean, so that ties and explosions end."""


def first_command(tx: Transaction, message: str, mentions: Mapping[str, str]) -> Command:
    """If there are more, it has their `lines`."""
    texts = commands_in(message, replace(scope_of(tx), mentions=mentions))
    if not texts[1:]:
        return understood(tx, message, mentions)
    lines = Lines(tuple(texts), mentions)
    with _refused_whole(lines, 0):
        return replace(_read(tx, lines, 0), lines=lines)


@dataclass(frozen=True)
class Batch:
    """`as_meant` is what a door makes of each command."""

    lines: Lines
    verbs_of: Callable[[AnyWorld], Verbs]
    as_meant: Callable[[Command], Command]

    def carried_out(self, tx: Transaction, seen: int | None) -> Reply:
        if tx.faces.are_fair:
            self._rehearse(tx, seen)
        tx, place, refusal = self._run(tx, seen)
        if refusal:
            if not any(x.origin is DiceOrigin.FAIR and (x.dice or x.secret_dice) for x in tx.entries):
                with _refused_whole(self.lines, place):
                    raise refusal
            self._tell_of_the_stop(tx, place, refusal)
        return reported(tx)

    def _rehearse(self, tx: Transaction, seen: int | None) -> None:
        """A refusal owes nothing to the dice if no try gets past its line, and all that reach it meet it."""
        stops = []
        for leaning in _LEANINGS:
            faces = Faces(tx.journal.chapter, None, _LeaningDice(leaning))
            with tx.journal.taken_back():
                _, place, refusal = self._run(replace(tx, faces=faces), seen)
            if refusal is None:
                return
            stops.append((place, refusal))
        place, refusal = max(stops, key=lambda stop: stop[0])
        if all(other.message == refusal.message for at, other in stops if at == place):
            with _refused_whole(self.lines, place):
                raise refusal

    def _run(self, tx: Transaction, seen: int | None) -> tuple[Transaction, int, BrosokError | None]:
        """As far as it gets: the transaction after the last line that ran, their count, and what stopped it."""
        for place, text in enumerate(self.lines.texts):
            own = replace(tx, entries=[*tx.entries], players=[*tx.players], verbs=self.verbs_of(tx.world))
            own.actor, own.secret, own.comment, own.is_settled = None, False, "", False
            own.language = Language.of(text, tx.language)
            try:
                with tx.journal.dropped_if_refused():
                    carry_out(own, self.as_meant(_read(own, self.lines, place)), None if place else seen)
            except JournalError:
                raise
            except BrosokError as refusal:
                return tx, place, refusal
            tx = own
        return tx, len(self.lines.texts), None

    def _tell_of_the_stop(self, tx: Transaction, place: int, refusal: BrosokError) -> None:
        tx.faces.take_drawn()  # the refused line's, which nobody has seen
        tx.line, tx.secret = self.lines.texts[place], False
        why = refusal.message if tx.viewer.is_master else to_a_player(refusal.message)
        notes = section(say("lines.stopped", number=place + 1), [(None, in_brief(tx.line)), (None, why)])
        tx.record(notes, only=[tx.viewer], undoable=False, result={"stopped_at": place + 1})


class _LeaningDice:
    """Scratch dice that show the face at this share of the way from the lowest to the highest, if one is given."""

    def __init__(self, leaning: float | None) -> None:
        self._leaning, self._generator = leaning, Random(0)

    def face(self, sides: int) -> int:
        share, random = self._leaning, self._generator.random
        if share is None or random() < _STRAY_FACES:
            share = random()
        return min(sides, int(share * sides) + 1)


def _read(tx: Transaction, lines: Lines, place: int) -> Command:
    read = partial(understood, tx, mentions=lines.mentions)
    with answered_in(lines.texts[place], read):
        command = read(lines.texts[place])
    if is_a_question(verb := command.verb) or verb.id in _ALONE:
        raise BrosokError(say("lines.alone", verb=tx.verbs[verb](f"verb.{verb.id}")))
    return command


@contextmanager
def _refused_whole(lines: Lines, place: int) -> Iterator[None]:
    """The refusal names its line, and each answer to it is the whole message."""
    try:
        yield
    except BrosokError as refusal:
        before, (line, *after) = lines.texts[:place], lines.texts[place:]
        refusal.message = say("lines.refused", number=place + 1, line=in_brief(line), why=refusal.message)
        answers = refusal.whole_answers
        refusal.answers = tuple(x._replace(text="\n".join((*before, x.text, *after))) for x in answers)
        raise
