"""The context that a rule gets at a table: whose dice it draws, who answers it, and where it runs."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.commands.travel import place_or_new
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.places import Travellers
from brosok.campaign.model.roles import author
from brosok.campaign.model.table import Attempt, Draw
from brosok.campaign.views.autoplay import answers_by_itself
from brosok.dice import Source
from brosok.engine import AnyWorld, Character, Note, Play, Question
from brosok.engine.context import Option, T
from brosok.engine.play import FreeOption
from brosok.engine.renaming import renamed
from brosok.wording import Message


@dataclass(frozen=True)
class _Drawing:
    face: Callable[[int], int]


class UndrawnDie(Exception):
    """A run that may draw no die has come to one. `notes` are those of its action so far."""

    def __init__(self, notes: Sequence[Note]) -> None:
        super().__init__()
        self.notes = notes


class TablePlay(Play[Any]):
    """The dice that an attempt already has stand: a roller draws anew only on running out of that kind.

    Before that, a die is taken out of the first of the `spare` lists that has one of the roller's.
    """

    def __init__(self, tx: Transaction, attempt: Attempt, spare: Sequence[list[Draw]] = ()) -> None:
        self.faces, self.command, self.all_dice = tx.faces, attempt.command, list(attempt.dice)
        self.spare, self.has_typed_dice = spare, attempt.typed
        self.known_world = partial(tx.known_to, author(attempt.command.by))
        """The world as whoever gave the command knows it."""
        self.answers_by_itself = partial(answers_by_itself, tx)
        self.answering = tx.world.system.answering(tx.world)
        self.kept: defaultdict[tuple[str | None, int], deque[int]] = defaultdict(deque)
        for die in attempt.dice:
            self.kept[die.by, die.sides].append(die.face)
        source = self.source_for(None, hidden=False)
        super().__init__(tx.world.rulings, tx.world.catalogue, source, attempt.answers)
        self.hidden, self.plays_the_hidden = tx.world.hidden, self.command.plays_the_hidden
        self.wait_part = self.command.part or self.wait_part
        self.new_names: dict[str, str] = {}
        self.place, self.shown_place, self.place_or_new = tx.place, tx.table.shown, partial(place_or_new, tx)
        self.is_seen_by_all = tx.is_seen_by_all
        """If not, the open dice would tell the others that something has happened."""
        self.arriving = tx.travellers
        self.leaving: Travellers | None = None
        self.changes_elsewhere: list[Callable[[Any], Any]] = []

    @property
    def so_far(self) -> Attempt:
        dice, answers = tuple(self.all_dice), tuple(self.answered)
        return Attempt(
            command=self.command, dice=dice, answers=answers, typed=self.has_typed_dice and bool(dice)
        )

    def renaming(self, world: AnyWorld, names: Mapping[str, str]) -> AnyWorld:
        """The table's state follows, once the attempt has come off."""
        self.new_names |= names
        return renamed(world, names)

    def elsewhere(self, change: Callable[[T], T]) -> None:
        self.changes_elsewhere.append(change)

    def source_for(self, roller: Character | None, *, hidden: bool) -> Source:
        by = roller.name if roller else self.command.actor or self.command.by

        def face(sides: int) -> int:
            if self.kept[by, sides]:
                return self.kept[by, sides].popleft()
            self.all_dice.append(self._spare_die(sides, by) or self._new_die(sides, by, hidden))
            return self.all_dice[-1].face

        return _Drawing(face)

    def choose(self, who: Character, question: Message, options: Sequence[Option]) -> Option:
        """Whoever the table plays by itself answers as in a forecast."""
        try:
            return super().choose(who, question, options)
        except Question:
            if not self.answers_by_itself(who.name):
                raise
        answer = options[0] if isinstance(options[0], FreeOption) else self.answering(who, options)
        self.answered.append(answer.value)
        return cast(Option, answer)

    @contextmanager
    def doing(self, part: StoredCommand) -> Iterator[None]:
        """One character's part of a group's command, whose dice are their own."""
        whole, source, self.command = self.command, self.source, part
        self.source = self.source_for(None, hidden=False)
        try:
            yield
        finally:
            self.command, self.source = whole, source

    def _spare_die(self, sides: int, by: str | None) -> Draw | None:
        for dice in self.spare:
            for place, die in enumerate(dice):
                if (die.by, die.sides) == (by, sides):
                    return dice.pop(place)
        return None

    def _new_die(self, sides: int, by: str | None, hidden: bool) -> Draw:
        if self.faces.are_withheld:
            raise UndrawnDie(self.notes)
        self.has_typed_dice |= self.faces.is_typed
        is_hidden = hidden or self.command.secret or by in self.hidden or not self.is_seen_by_all
        return self.faces.draw(sides, by, hidden=is_hidden)
