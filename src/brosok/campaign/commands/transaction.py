"""The desk at which one command is dealt with, and the verbs that need it rather than only the world."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from brosok.campaign.fair.faces import Faces
from brosok.campaign.journal.journal import Journal
from brosok.campaign.model.encoding import State, changes_between, parts_of, state_of, table_of, world_of
from brosok.campaign.model.entries import DiceOrigin, JournalEntry
from brosok.campaign.model.roles import SPECTATOR, Role, Viewer
from brosok.campaign.model.table import TableState, in_brief
from brosok.campaign.views.visibility import View
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Audience, Level, Note, Private, Verb
from brosok.engine.actions import Lookup
from brosok.engine.parameters import parameters_of
from brosok.language import Verbs


@dataclass
class Transaction:
    """A verb changes `world` and `table` and then calls `record`. A refusal discards the desk whole."""

    journal: Journal
    viewer: Viewer
    world: AnyWorld
    table: TableState
    faces: Faces
    now: datetime
    players: list[Viewer]
    verbs: Verbs = field(default_factory=dict)
    """Those that the viewer may use."""
    line: str = ""
    actor: str | None = None
    """The character named before the verb, if any."""
    secret: bool = False
    comment: str = ""
    key: str | None = None
    result: dict[str, object] = field(default_factory=dict)
    """Where a query puts its facts."""
    entries: list[JournalEntry] = field(default_factory=list)

    @property
    def view(self) -> View:
        return self.view_of(self.viewer)

    def view_of(self, viewer: Viewer) -> View:
        is_player = viewer in self.players
        return View(viewer.is_master, is_player, self.table.characters_of(viewer))

    def state(self) -> State:
        return state_of(self.world) | parts_of(self.table)

    def restore(self, state: State) -> None:
        self.world, self.table = world_of(state), table_of(state)

    def record(self, notes: Iterable[Note], *, only: Iterable[Viewer] | None = None, **fields: Any) -> None:
        """Write all that has changed on the desk as one entry, which if `only` is given is for their eyes alone.

        `fields` are further fields of the entry.
        """
        self.table = self.table.among(self.world)
        notes, stored = tuple(notes), self.journal.state()
        present = (self.viewer, *map(Viewer.player, self.table.owners.values()))
        seats = [
            each for each in dict.fromkeys(present) if each.role is Role.PLAYER and each not in self.players
        ]
        self.players += seats
        dice, secret_dice = self.faces.take_drawn()
        if only is None and self.secret:
            only, fields = [self.viewer], {"secret": True, **fields}
        if only is None and not dice and not self.view_of(SPECTATOR).notes(notes):
            only = [each for each in self.players if each == self.viewer or self.view_of(each).notes(notes)]
        if only is not None and fields.get("secret") and self._shows_beyond(only := tuple(only), stored):
            notes = (*notes, Note("table", Level.STEP, Private(say("talk.effect_shows"))))
        if self.comment:
            notes, self.comment = (*notes, remark(self.comment)), ""
        entry = JournalEntry(
            number=self.journal.last() + 1,
            time=self.now.isoformat(timespec="seconds"),
            by=self.viewer.name or None,
            command=in_brief(self.line),
            quoted=not self.viewer.is_master and not any(map(_is_for_players, notes)),
            dice=dice,
            secret_dice=secret_dice,
            origin=self.faces.origin if dice or secret_dice else DiceOrigin.FAIR,
            readers=None if only is None else tuple(each.name for each in dict.fromkeys(only) if each.name),
            seats=tuple(each.name for each in seats),
            follows=self.entries[0].number if self.entries else None,
            key=None if self.entries else self.key,
            notes=notes,
            changes=changes_between(stored, self.state()),
        ).but(**fields)
        self.journal.append(entry)
        self.entries.append(entry)

    def _shows_beyond(self, readers: tuple[Viewer, ...], stored: State) -> bool:
        """Whether anyone but these can see something of what has changed on the desk."""
        world, table = world_of(stored), table_of(stored)
        views = {self.view_of(each) for each in (SPECTATOR, *self.players) if each not in readers}
        return table.in_the_open != self.table.in_the_open or (
            world != self.world and any(each.glance(world) != each.glance(self.world) for each in views)
        )


def _is_for_players(note: Note) -> bool:
    return isinstance(note.text, Private) and note.text.audience is Audience.PLAYERS


class Query(Verb):
    """It answers with notes and leaves no trace. Anyone may ask.

    It runs outside any transaction, so a slow one holds nobody up; to read the journal it opens its own.
    """


def is_a_question(verb: Verb) -> bool:
    """Whether it only answers: the table's query, or a game's lookup."""
    return isinstance(verb, Query | Lookup)


class MastersQuery(Query):
    """Only the game master may ask."""


@dataclass(frozen=True, eq=False)
class Procedure(Verb):
    """It writes its own entries."""

    for_players: bool


def query(function: Callable[..., Iterable[Note]]) -> Query:
    """Declare `def verb(desk, …)`."""
    return Query(function.__name__.rstrip("_"), parameters_of(function, skip=1), function, has_actor=False)


def masters_query(function: Callable[..., Iterable[Note]]) -> MastersQuery:
    return MastersQuery(**vars(query(function)))


def procedure(*, for_players: bool = False) -> Callable[[Callable[..., None]], Procedure]:
    """Declare `def verb(desk, …)`."""

    def declare(function: Callable[..., None]) -> Procedure:
        parameters = parameters_of(function, skip=1)
        return Procedure(function.__name__.rstrip("_"), parameters, function, False, for_players)

    return declare


def labelled(rows: Iterable[tuple[object, object]], rule: str = "table") -> list[Note]:
    return [Note(rule, Level.STEP, text, label) for label, text in rows]


def section(title: object, rows: Iterable[tuple[object, object]] = (), rule: str = "table") -> list[Note]:
    """A headline over labelled lines."""
    return [*labelled(rows, rule), Note(rule, Level.OUTCOME, title)]


def remark(comment: str) -> Note:
    return Note("table", Level.STEP, say("table.comment", text=comment))
