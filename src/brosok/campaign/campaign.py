"""A campaign: table commands in, replies out, and everything in between kept in the journal."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from brosok.campaign import home
from brosok.campaign.faces import TypedFaces
from brosok.campaign.journal import Entry, Journal
from brosok.campaign.storage import changes_between, state_of, world_of
from brosok.campaign.verbs import table_verbs
from brosok.campaign.verbs.desk import Correction, Desk, Query
from brosok.campaign.views import Reply, view
from brosok.campaign.words import say
from brosok.dice import Source, SystemSource
from brosok.engine import AnyWorld, Level, Note, Play, perform
from brosok.engine.actions import Lookup
from brosok.errors import BrosokError
from brosok.language import Command, parse, with_actor
from brosok.language.matching import hint


class Campaign:
    """Use it as a context manager, or call `close`."""

    def __init__(self, journal: Journal, source: Source | None = None) -> None:
        self._journal = journal
        self._source = source or SystemSource()

    @classmethod
    def in_memory(cls, world: AnyWorld, source: Source | None = None) -> Self:
        return cls(_begun(Journal(), world), source)

    @classmethod
    def create(cls, name: str, world: AnyWorld) -> Self:
        path = home.campaign_path(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BrosokError(say("journal.unavailable", file=str(path), cause=str(error))) from error
        if path.exists():
            raise BrosokError(say("campaign.exists", name=name))
        return cls(_begun(Journal(path), world))

    @classmethod
    def open(cls, name: str) -> Self:
        path = home.campaign_path(name)
        if not path.exists():
            advice = hint(
                name, {each: (each,) for each in home.campaign_names()}, say("campaign.start", name=name)
            )
            raise BrosokError(say("hint.joined", problem=say("campaign.missing", name=name), hint=advice))
        journal = Journal(path)
        with journal.transaction(writing=False):
            journal.check_format()
        return cls(journal)

    def close(self) -> None:
        self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def world(self) -> AnyWorld:
        with self._journal.transaction(writing=False):
            return world_of(self._journal.state())

    def do(self, line: str, dice: Iterable[int] | None = None) -> Reply:
        """Run one table command. A refusal raises `BrosokError` and changes nothing."""
        faces = None if dice is None else TypedFaces(dice)
        with self._journal.transaction(writing=True):
            world = world_of(self._journal.state())
            verbs = table_verbs(world)
            command = parse(line, world, verbs)
            desk = Desk(world, self._journal, verbs, command.order.actor)
            if isinstance(command.verb, Query):
                reply = view(world, command.verb.call(world, command.order.arguments, desk), {})
            elif isinstance(command.verb, Lookup):
                ctx = Play(world.rulings, world.catalogue, TypedFaces(()))
                command.verb.call(world, command.order.arguments, ctx, world)
                reply = view(world, ctx.notes, ctx.facts)
            else:
                entry = self._resolve(line, command, desk, faces)
                self._journal.append(entry)
                shown = (note for note in entry.notes if note.level is not Level.DETAIL)
                reply = view(world_of(self._journal.state()), shown, entry.result)
            if faces:
                faces.finish()
        return reply

    def refusal(self, error: BrosokError) -> Reply:
        """An error in the shape of a reply."""
        return replace(view(self.world, [Note("table", Level.OUTCOME, error.message)], {}), refused=True)

    def _resolve(self, line: str, command: Command, desk: Desk, faces: TypedFaces | None) -> Entry:
        world, verb = desk.world, command.verb
        if isinstance(verb, Correction):
            entry: Entry = verb.call(world, command.order.arguments, desk, line)
            return entry
        ctx = Play(world.rulings, world.catalogue, faces or self._source)
        ctx.secret = command.secret
        if verb.id in world.system.actions:
            after = perform(ctx, world, with_actor(command, world))
        else:
            after = verb.call(world, command.order.arguments, ctx, world)
        if command.comment:
            ctx.note(say("table.comment", text=command.comment))
        number = self._journal.last().number + 1
        return Entry(
            number=number,
            command=line,
            changes=changes_between(state_of(world), state_of(after)),
            undoable=number,
            notes=tuple(ctx.notes),
            result=ctx.facts,
            dice=tuple(ctx.dice),
            typed_dice=faces is not None,
        )


def _begun(journal: Journal, world: AnyWorld) -> Journal:
    with journal.transaction(writing=True):
        journal.create()
        journal.append(Entry(number=0, command="", changes=changes_between({}, state_of(world)), undoable=0))
    return journal
