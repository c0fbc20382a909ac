"""A command as it is stored."""

from collections.abc import Iterator
from typing import Any, Self

from brosok.campaign.model.roles import GAME_MASTER, Viewer
from brosok.engine import FrozenMap, Kind, Order, Record, Verb
from brosok.engine.spans import WaitPart
from brosok.language import Command, Scope, checked
from brosok.language.sequences import last_parameter, read_sequence
from brosok.records.plain import dump, frozen, load

LONGEST_QUOTE = 300


def in_brief(line: str) -> str:
    """A command as the log quotes it. It may be a whole pasted document."""
    line = line.strip()
    start = line.partition("\n")[0][:LONGEST_QUOTE].rstrip()
    return line if start == line else f"{start}…"


def _words_in(arguments: object) -> Iterator[str]:
    if isinstance(arguments, str):
        yield arguments
    elif isinstance(arguments, dict | tuple | list):
        for each in (*arguments, *arguments.values()) if isinstance(arguments, dict) else arguments:
            yield from _words_in(each)


class StoredCommand(Record):
    """A command as plain data, so that it means the same when it runs later or again."""

    line: str
    by: str | None
    verb: str
    actor: str | None = None
    arguments: FrozenMap[str, Any] = FrozenMap()
    force: bool = False
    secret: bool = False
    comment: str = ""
    parsed: bool = False
    """If not, as in format 1, the arguments of a verb such as `set` are one unread line."""
    part: WaitPart | None = None
    """Of a `wait` that has stopped at an event."""
    actors: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    """Both as in `Command`."""
    plays_the_hidden: bool = False
    """Of a `next` in the middle of `auto`, when no hidden character's turn will be waited for."""
    was_held: bool = False
    """Of an action that was paid for beforehand, and waits for no turn."""

    @property
    def performers(self) -> tuple[str, ...]:
        """Whoever it is given in the name of: nobody, one or several."""
        return (self.actor,) if self.actor else self.actors

    @property
    def names(self) -> set[str]:
        """Every word of its arguments that could be a character's name, and its targets."""
        return {*self.targets, *_words_in((*self.arguments.values(),))}

    def for_one(self, name: str, verb: Verb) -> Self:
        """The part of one of its actors or targets. It still says that it is a group's."""
        if self.targets and verb.target:
            return self.but(arguments=self.arguments.put(verb.target.name, name))
        return self.but(actor=name)

    names_nobody = ("line", "by", "verb", "comment")

    @classmethod
    def of(cls, command: Command, by: Viewer = GAME_MASTER) -> Self:
        order = command.order.but(arguments=frozen(dump(command.order.arguments)))
        stored = cls(**vars(order), line=in_brief(command.text), by=by.name or None, parsed=True)
        stored = stored.but(actors=command.actors, targets=command.targets)
        return stored.but(secret=command.secret, comment=command.comment)

    def revived(self, scope: Scope) -> Command:
        verb = scope.verb(self.verb)
        phrases = {each.name: each.shape.types[0] for each in verb.parameters if each.kind is Kind.PHRASE}
        match [*self.arguments.values()]:
            case [str(line)] if not self.parsed and last_parameter(verb):
                arguments = read_sequence(verb, line, scope)
            case _:
                arguments = {x: load(phrases.get(x, Any), data) for x, data in self.arguments.items()}
        order = Order(verb=verb.id, actor=self.actor, arguments=FrozenMap(arguments), force=self.force)
        order = checked(verb, order, scope)
        return Command(verb, order, self.secret, self.comment, self.line, self.actors, self.targets)
