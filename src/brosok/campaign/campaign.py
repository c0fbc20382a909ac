"""A campaign: table commands in, replies out, and everything in between kept in the journal."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from typing import Self

from brosok.campaign.commands.dispatch import carried_out, expire, looked_up, repeated, understood
from brosok.campaign.commands.permissions import verbs_for
from brosok.campaign.commands.transaction import Transaction, is_a_question
from brosok.campaign.fair.faces import Faces
from brosok.campaign.fair.keys import Keys
from brosok.campaign.journal import home
from brosok.campaign.journal.journal import Journal
from brosok.campaign.model.encoding import changes_between, state_of, table_of, world_of
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.roles import GAME_MASTER, Viewer
from brosok.campaign.model.table import TableState
from brosok.campaign.verbs.reactions import overdue
from brosok.campaign.views.assumptions import imagined
from brosok.campaign.views.overview import Overview, overview
from brosok.campaign.views.replies import Delivery, LogEntry, Reply, delivery, log_entry, reply
from brosok.campaign.views.visibility import View
from brosok.dice import Source
from brosok.engine import AnyWorld, Level, Note
from brosok.errors import BrosokError
from brosok.language import Verbs, completions
from brosok.wording import Language

PAGE = 200
_ZERO_WIDTH_SPACE = "\u200b"
"""Posts are escaped with it, so it comes back in whatever is copied from a forum."""


class Campaign:
    """Use it as a context manager, or call `close`. Threads may share one; processes each open their own."""

    def __init__(self, journal: Journal, source: Source | None = None) -> None:
        self.clock: Callable[[], datetime] = lambda: datetime.now(UTC)
        self._journal = journal
        self._source = source
        self._loaded: tuple[int, AnyWorld, TableState] | None = None

    @classmethod
    def in_memory(cls, world: AnyWorld, source: Source | None = None) -> Self:
        """With a `source`, faces come from it rather than from the fair dice."""
        journal = Journal()
        with journal.transaction(writing=True):
            journal.create()
            _begin(journal, world)
        return cls(journal, source)

    @classmethod
    def create(cls, name: str, world: AnyWorld) -> Self:
        with home.new_journal(name) as journal:
            _begin(journal, world)
        return cls.open(name)

    @classmethod
    def open(cls, name: str) -> Self:
        journal = Journal(home.existing_path(name))
        try:
            with journal.transaction(writing=False):
                journal.check_format()
        except BrosokError:
            journal.close()
            raise
        return cls(journal)

    def close(self) -> None:
        self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def do(
        self,
        line: str,
        dice: Iterable[int] | None = None,
        *,
        by: Viewer = GAME_MASTER,
        key: str | None = None,
    ) -> Reply:
        """Run one table command. A refusal raises `BrosokError` and changes nothing.

        If this viewer has already given a command with this `key`, its report comes back and nothing is done.
        """
        line = line.encode(errors="replace").decode().replace(_ZERO_WIDTH_SPACE, "")
        faces = None if dice is None else tuple(dice)
        with self.transaction(by, dice=faces) as seen:
            if (earlier := repeated(seen, key)) is not None:
                return earlier
        if overdue(seen):
            self.expire()
            return self.do(line, faces, by=by, key=key)
        with _errors_as_seen(seen):
            command = understood(seen, line)
            if is_a_question(command.verb):
                return looked_up(seen, command)
            with self.transaction(by, writing=True, dice=faces) as tx:
                if tx.world is not seen.world:  # someone else has written in the meantime
                    if (earlier := repeated(tx, key)) is not None:
                        return earlier
                    command = understood(tx, line)
                tx.line, tx.key = line, key
                return looked_up(tx, command) if is_a_question(command.verb) else carried_out(tx, command)

    def refusal(self, error: BrosokError, viewer: Viewer = GAME_MASTER) -> Reply:
        """An error in the shape of a reply."""
        with self.transaction(viewer) as tx:
            return replace(reply(tx, [Note("table", Level.OUTCOME, error.message)], {}), refused=True)

    def expire(self) -> bool:
        """Settle the reactions whose deadline has passed, and say if there were any. `do` starts with this."""
        with self.transaction(GAME_MASTER) as tx:
            if overdue(tx) is None:
                return False
        with self.transaction(GAME_MASTER, writing=True) as tx:
            expire(tx)
            return bool(tx.entries)

    @property
    def world(self) -> AnyWorld:
        """The world with all its secrets."""
        with self.transaction(GAME_MASTER) as tx:
            return tx.world

    def known_world(self, viewer: Viewer) -> AnyWorld:
        """The world as this viewer imagines it. Choices are drawn from it, so a game cannot leak through them."""
        with self.transaction(viewer) as tx:
            return imagined(tx.world, tx.view)

    @property
    def revision(self) -> int:
        """It grows with every change, secret ones too: poll it, and show it to nobody but the game master."""
        return self.cursor(GAME_MASTER)

    @property
    def identity(self) -> str:
        """Tells it from any other campaign that has had its name. A restored backup keeps it."""
        with self._journal.transaction(writing=False):
            return self._journal.stored(0)[1]

    def players(self) -> list[Viewer]:
        with self._journal.transaction(writing=False):
            return self._journal.players()

    def state(self, viewer: Viewer) -> Overview:
        with self.transaction(viewer) as tx:
            return overview(tx)

    def cursor(self, viewer: Viewer) -> int:
        """The number of the last entry in this viewer's log."""
        with self._journal.transaction(writing=False):
            return self._journal.length(viewer)

    def log(self, viewer: Viewer, after: int = 0, limit: int = PAGE) -> list[LogEntry]:
        with self.transaction(viewer) as tx:
            view, journal = tx.view, tx.journal
            return [
                replace(
                    log_entry(number, entry, viewer, view, tx.table),
                    cancels=journal.page_numbers(viewer, {*entry.undoes, *entry.amends}, number),
                )
                for number, entry in journal.pages(viewer, after, limit)
            ]

    def deliveries(self, after: int, limit: int = PAGE) -> list[Delivery]:
        """The entries since the revision `after`, each with what every audience may read of it."""
        with self.transaction(GAME_MASTER) as tx:
            viewers = (GAME_MASTER, *tx.players)
            return [delivery(tx, entry, viewers) for _, entry in tx.journal.pages(GAME_MASTER, after, limit)]

    def posted(self, viewer: Viewer) -> int:
        """The number that this viewer's last forum post ended with."""
        with self._journal.transaction(writing=False):
            return self._journal.posted().get(viewer.tag, 0)

    def mark_posted(self, viewer: Viewer, number: int) -> None:
        with self._journal.transaction(writing=True):
            self._journal.keep_posted(viewer.tag, number)

    def verbs(self, viewer: Viewer) -> Verbs:
        with self.transaction(viewer) as tx:
            return tx.verbs

    def completions(self, line: str, viewer: Viewer, language: Language) -> list[str]:
        """Replacements for the last word of a half-typed command."""
        with self.transaction(viewer) as tx:
            others = {f"{each.name}:" for each in tx.world.cast if each.name not in tx.view.characters}
            offers = completions(line, imagined(tx.world, tx.view), tx.verbs, language)
            return [offer for offer in offers if viewer.is_master or offer not in others]

    @contextmanager
    def transaction(
        self, viewer: Viewer, *, writing: bool = False, dice: Iterable[int] | None = None
    ) -> Iterator[Transaction]:
        """One transaction, for the code of this package. Nothing on a desk has been through the view."""
        journal = self._journal
        with journal.transaction(writing=writing):
            if self._loaded is None or self._loaded[0] != journal.last():
                state = journal.state()
                try:
                    self._loaded = journal.last(), world_of(state), table_of(state)
                except (LookupError, TypeError, ValueError) as error:
                    raise journal.damaged() from error
            _, world, table = self._loaded
            faces = Faces(journal, dice, self._source)
            verbs = verbs_for(viewer, world, table)
            yield Transaction(journal, viewer, world, table, faces, self.clock(), journal.players(), verbs)


@contextmanager
def _errors_as_seen(tx: Transaction) -> Iterator[None]:
    try:
        yield
    except BrosokError as error:
        public, error.message = View().said(error.message), tx.view.said(error.message)
        error.private = error.message != public
        error.args = (error.message,)
        raise


def _begin(journal: Journal, world: AnyWorld) -> None:
    keys = Keys.new()
    journal.keep_keys(1, keys)
    time = datetime.now(UTC).isoformat(timespec="seconds")
    changes = changes_between({}, state_of(world))
    journal.append(JournalEntry(time=time, ceremony=keys.committed(), undoable=False, changes=changes))
