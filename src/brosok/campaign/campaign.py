"""A campaign: table commands in, replies out, and everything in between kept in the journal.

This is where the verbs are handed to the core, which knows none of them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Self

from brosok.campaign.commands.declaring import is_a_question
from brosok.campaign.commands.dispatch import carried_out, looked_up, repeated
from brosok.campaign.commands.lines import Batch, first_command
from brosok.campaign.commands.locating import where_a_question_waits
from brosok.campaign.commands.permissions import permitted_verbs, scope_of
from brosok.campaign.commands.reactions import bare_answer, expire, overdue_places
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.fair.faces import Faces
from brosok.campaign.fair.keys import Keys
from brosok.campaign.journal import home
from brosok.campaign.journal.backups import Backups
from brosok.campaign.journal.journal import Journal
from brosok.campaign.journal.titles import checked_title, existing_path, title_in
from brosok.campaign.journal.upgrading import upgrade
from brosok.campaign.model.encoding import changes_between, state_of, table_of, world_of
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.places import Places
from brosok.campaign.model.roles import GAME_MASTER, Viewer
from brosok.campaign.model.table import TableState
from brosok.campaign.verbs import table_verbs
from brosok.campaign.verbs.places import place_names
from brosok.campaign.views.assumptions import names_secrets
from brosok.campaign.views.outline import Outline, outline
from brosok.campaign.views.overview import Overview, overview
from brosok.campaign.views.places import PlaceTab, place_tabs
from brosok.campaign.views.replies import Delivery, LogEntry, Reply, delivery, log_page, reply
from brosok.campaign.views.visibility import View, is_from_the_rules
from brosok.campaign.words import to_a_player
from brosok.dice import Source
from brosok.engine import AnyWorld, FrozenMap, Level, Note, Order
from brosok.errors import Answer, BrosokError
from brosok.language import Command, Scope, Verbs, completions
from brosok.language.answers import answered_in
from brosok.language.commands import is_a_command
from brosok.language.tokens import clean
from brosok.wording import Language, capitalised

PAGE = 200
_AT_A_TIME = 25


class Campaign:
    """Use it as a context manager, or call `close`. Threads may share one; processes each open their own."""

    RESTORED = "brosok:restored"
    """The key of an entry that tells of a restored backup."""

    def __init__(
        self, journal: Journal, source: Source | None = None, backups: Backups | None = None
    ) -> None:
        self.clock: Callable[[], datetime] = lambda: datetime.now(UTC)
        self.invited: Callable[[], Iterable[Viewer]] = tuple
        """A door sets this to whom it has let in, so that they can be named before they have done anything."""
        self.backups = backups
        self._journal = journal
        self._source = source
        self._loaded: tuple[str, Places, dict[str, tuple[AnyWorld, TableState]]] | None = None

    @classmethod
    def in_memory(cls, world: AnyWorld, source: Source | None = None) -> Self:
        """With a `source`, faces come from it rather than from the fair dice."""
        journal = Journal()
        with journal.transaction(writing=True):
            journal.create()
            _begin(journal, world)
        return cls(journal, source)

    @classmethod
    def create(cls, name: str, world: AnyWorld, title: str | None = None) -> Self:
        with home.new_journal(name, title and checked_title(title)) as journal:
            _begin(journal, world)
        return cls.open(name)

    @classmethod
    def open(cls, name: str) -> Self:
        journal = Journal(path := existing_path(name))
        try:
            with journal.transaction(writing=False):
                journal.check_format()
        except BrosokError:
            journal.close()
            raise
        return cls(journal, backups=Backups(path))

    def close(self) -> None:
        self._journal.close()
        if self.backups:
            self.backups.finish()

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
        seen: int | None = None,
    ) -> Reply:
        """`read` a line and `run` it."""
        return self.earlier(key, by) or self.run(self.read(line, by), dice, by=by, key=key, seen=seen)

    def read(self, line: str, by: Viewer = GAME_MASTER, mentions: Mapping[str, str] = FrozenMap()) -> Command:
        """The command that this viewer means. `mentions` has the name for each `@handle` of a chat."""
        tx, line = self._present(by), clean(line)
        read = partial(first_command, tx, mentions=mentions)
        with _errors_as_seen(tx), answered_in(line, read):
            return read(line)

    def run(
        self,
        command: Command | Order,
        dice: Iterable[int] | None = None,
        *,
        by: Viewer = GAME_MASTER,
        key: str | None = None,
        language: Language = Language.EN,
        seen: int | None = None,
        as_meant: Callable[[Command], Command] = lambda command: command,
    ) -> Reply:
        """A refusal raises `BrosokError` and changes nothing. One that was not typed is logged in `language`.

        If this viewer has already given a command with this `key`, its report comes back and nothing is done.
        `seen` is their `cursor` as they decided on it: if what it is about has changed since, it is refused.
        A door that alters commands does so in `as_meant`, which gets each one of a message of several lines.
        """
        faces = None if dice is None else tuple(dice)
        with _errors_as_seen(present := self._present(by, faces)):
            if isinstance(command, Order):
                command = scope_of(present).command(command)
            if is_a_question(command.verb):
                present.language = Language.of(command.text, language)
                with answered_in(command.text):
                    return looked_up(present, command)
            with self.transaction(by, writing=True, dice=faces) as tx:
                tx.key, tx.language = key, Language.of(command.text, language)
                if earlier := repeated(tx, key):
                    return earlier
                if command.lines:
                    return Batch(command.lines, table_verbs, as_meant).carried_out(tx, seen)
                return carried_out(tx, as_meant(command), seen)

    def earlier(self, key: str | None, by: Viewer = GAME_MASTER) -> Reply | None:
        """The reply to a command that has this key. Ask before reading it again, as it may no longer read."""
        if key is None:
            return None
        with self.transaction(by) as tx:
            return repeated(tx, key)

    def scope(self, viewer: Viewer) -> Scope:
        """What this viewer's commands are read against."""
        return scope_of(self._present(viewer))

    def is_a_command(self, line: str, by: Viewer) -> bool:
        """Whether a line is plainly meant for the table, where others may be listening too."""
        tx = self._present(by)
        places = map(tx.at, dict.fromkeys((tx.place, *tx.places.open_to(by))))
        return any(is_a_command(line, Scope(x.known_world, x.known_verbs)) for x in places) or bool(
            bare_answer(tx.at(where_a_question_waits(tx)), line, on_offer=True)
        )

    def _present(self, viewer: Viewer, dice: Iterable[int] | None = None) -> Transaction:
        """The state once overdue reactions are settled. No lock is held on it."""
        with self.transaction(viewer, dice=dice) as tx:
            if not overdue_places(tx):
                return tx
        self.expire()
        return self._present(viewer, dice)

    def refusal(self, error: BrosokError, viewer: Viewer = GAME_MASTER) -> Reply:
        """An error in the shape of a reply."""
        with self.transaction(viewer) as tx:
            return replace(
                reply(tx, [Note("table", Level.OUTCOME, error.message)], {}),
                refused=True,
                answers=error.whole_answers,
            )

    def expire(self) -> bool:
        """Settle the reactions whose deadline has passed, and say if there were any. `do` starts with this."""
        with self.transaction(GAME_MASTER) as tx:
            if not overdue_places(tx):
                return False
        with self.transaction(GAME_MASTER, writing=True) as tx:
            expire(tx)
            return bool(tx.entries)

    @property
    def world(self) -> AnyWorld:
        """The place that the game master is turned to, with all its secrets."""
        with self.transaction(GAME_MASTER) as tx:
            return tx.world

    @property
    def all_places(self) -> Places:
        """Those that only the game master knows of too."""
        with self.transaction(GAME_MASTER) as tx:
            return tx.places

    def known_world(self, viewer: Viewer) -> AnyWorld:
        """The world as this viewer imagines it. Choices are drawn from it, so a game cannot leak through them."""
        with self.transaction(viewer) as tx:
            return tx.known_world

    @property
    def revision(self) -> int:
        """It grows with every change, secret ones too: poll it, and show it to nobody but the game master."""
        return self.cursor(GAME_MASTER)

    @property
    def name(self) -> str:
        """That of its file, by which it is opened. It never changes."""
        return self._journal.path.stem if self._journal.path else ""

    @property
    def title(self) -> str:
        """What people call it."""
        return title_in(self._journal, self.name) or capitalised(self.name)

    def rename(self, title: str) -> None:
        """It is no command: it is not logged, and `undo` leaves it."""
        title = checked_title(title, of=self.name)
        with self._journal.transaction(writing=True):
            self._journal.keep_title(self.name, title)
        if self.backups:
            self.backups.keep_up(self.clock())

    @property
    def identity(self) -> str:
        """Tells it from any other campaign that has had its name. A restored backup keeps it."""
        with self._journal.transaction(writing=False):
            return self._journal.hash_of(0)

    @property
    def restoration(self) -> tuple[int, str]:
        """The entry that tells of the latest restored backup, and a public mark of it: the hash of its new key."""
        with self._journal.transaction(writing=False):
            number = self._journal.one("SELECT max(number) FROM entries WHERE key = ?", self.RESTORED)
            ceremony = number and self._journal.entry(number).ceremony
            return (number, ceremony.commitment or "") if ceremony else (0, "")

    def players(self) -> list[Viewer]:
        with self._journal.transaction(writing=False):
            return self._journal.players()

    def state(self, viewer: Viewer) -> Overview:
        with self.transaction(viewer) as tx:
            return overview(tx)

    def cursor(self, viewer: Viewer, revision: int | None = None) -> int:
        """The number of the last entry in this viewer's log, now or as of a `revision`."""
        with self._journal.transaction(writing=False):
            return (
                self._journal.length(viewer)
                if revision is None
                else self._journal.length_at(viewer, revision)
            )

    def log(self, viewer: Viewer, after: int = 0, limit: int = PAGE) -> list[LogEntry]:
        with self.transaction(viewer) as tx:
            return list(log_page(tx, after, limit))

    def whole_log(self, viewer: Viewer, after: int = 0) -> Iterator[LogEntry]:
        """To where it ends now. Only a few entries are held at a time, and no game is held up."""
        last = self.cursor(viewer)
        while after < last and (entries := self.log(viewer, after, _AT_A_TIME)):
            yield from (each for each in entries if each.number <= last)
            after = entries[-1].number

    def deliveries(self, after: int, limit: int = PAGE) -> list[Delivery]:
        """The entries since the revision `after`, each with what every audience may read of it."""
        with self.transaction(GAME_MASTER) as tx:
            viewers = (GAME_MASTER, *tx.players)
            return [delivery(tx, entry, viewers) for _, entry in tx.journal.pages(GAME_MASTER, after, limit)]

    def posted(self, viewer: Viewer) -> int:
        """The number that this viewer's last forum post ended with."""
        with self._journal.transaction(writing=False):
            return self._journal.posted().get(self._mark_of(viewer), 0)

    def mark_posted(self, viewer: Viewer, number: int) -> None:
        with self._journal.transaction(writing=True):
            self._journal.keep_posted(self._mark_of(viewer), number)

    def _mark_of(self, viewer: Viewer) -> str:
        return viewer.tag

    def places(self, viewer: Viewer) -> tuple[PlaceTab, ...]:
        """As in the overview."""
        with self.transaction(viewer) as tx:
            return place_tabs(tx)

    def outline(self, viewer: Viewer) -> Outline:
        with self.transaction(viewer) as tx:
            return outline(tx)

    def verbs(self, viewer: Viewer) -> Verbs:
        with self.transaction(viewer) as tx:
            return permitted_verbs(tx)

    def completions(self, line: str, viewer: Viewer, language: Language) -> list[str]:
        """Replacements for the last word of a half-typed command."""
        with self.transaction(viewer) as tx:
            own = (*tx.view.characters, *tx.in_sight().commanded)
            others = {f"{each.name}:" for each in tx.known_world.cast if each.name not in own}
            offers = completions(
                line, tx.known_world, permitted_verbs(tx), language, place_names(tx, language)
            )
            return [offer for offer in offers if viewer.is_master or offer not in others]

    @contextmanager
    def transaction(
        self, viewer: Viewer, *, writing: bool = False, dice: Iterable[int] | None = None
    ) -> Iterator[Transaction]:
        """One transaction, for the code of this package. Nothing in it has been through the view."""
        journal = self._journal
        with journal.transaction(writing=writing):
            if writing:
                upgrade(journal)
            head = journal.hash_of(journal.last())  # a restored backup may be just as long
            if self._loaded is None or self._loaded[0] != head:
                self._loaded = head, Places(journal.state()), {}
            _, places, opened = self._loaded
            place = self._place_of(viewer, places)
            if place not in opened:
                try:
                    opened[place] = world_of(parts := places.parts_in(place)), table_of(parts)
                except (LookupError, TypeError, ValueError) as error:
                    raise journal.damaged() from error
            world, table = opened[place]
            faces, players = Faces(journal.chapter, dice, self._source), journal.players()
            now, verbs = self.clock(), table_verbs(world)
            yield Transaction(
                journal,
                viewer,
                world,
                table,
                players,
                faces,
                now,
                verbs,
                invited=self.invited,
                place=place,
                places=places,
            )
        if writing and self.backups:
            self.backups.keep_up(now)

    def _place_of(self, viewer: Viewer, places: Places) -> str:
        return places.of(viewer)

    desk = transaction  # as released


@contextmanager
def _errors_as_seen(tx: Transaction) -> Iterator[None]:
    try:
        yield
    except BrosokError as error:
        if not tx.viewer.is_master:
            error.message = to_a_player(error.message)
        public, error.message = View().said(error.message), tx.view.said(error.message)
        may_be_secret = tx.viewer.is_master and is_from_the_rules(error.message, tx.world.system.say)
        error.answers, public_answers = _answers_for(tx.view, error), _answers_for(View(), error)
        may_be_secret = may_be_secret or names_secrets(error, tx.known_world)
        is_elsewhere = tx.places.open_to(tx.viewer) != [tx.table.shown]
        error.private = (
            is_elsewhere or error.message != public or error.answers != public_answers or may_be_secret
        )
        error.args = (error.message,)
        raise


def _answers_for(view: View, error: BrosokError) -> tuple[Answer, ...]:
    """An answer whose label is kept from the viewer is not offered."""
    return tuple(each._replace(label=label) for each in error.answers if (label := view.said(each.label)))


def _begin(journal: Journal, world: AnyWorld) -> None:
    keys = Keys.new()
    journal.keep_keys(1, keys)
    time = datetime.now(UTC).isoformat(timespec="seconds")
    changes = changes_between({}, state_of(world))
    journal.append(JournalEntry(time=time, ceremony=keys.committed(), undoable=False, changes=changes))
