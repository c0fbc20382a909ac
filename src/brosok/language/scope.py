"""A command, and what one is read against."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from brosok.engine import (
    AnyWorld,
    Catalogue,
    FrozenMap,
    Game,
    Order,
    Parameter,
    Verb,
    actions_of,
    derived_once,
)
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.homebrew.index import index_in
from brosok.errors import Answer, BrosokError
from brosok.language.abilities import AbilityWording
from brosok.language.matching import MOST_ANSWERS, Fit, candidates, near_misses
from brosok.language.people import People
from brosok.language.words import say
from brosok.wording import Language, Wording

ROLL = "roll"
"""The verb that bare dice stand for."""

Verbs = Mapping[Verb, Wording]
"""The verbs on offer, each with the wording that holds its names."""


class FrozenVerbs(FrozenMap[Verb, Wording]):
    """Verbs that serve many commands. Each ability is a verb, so there may be thousands."""

    __slots__ = ("_derived",)


class Lines(NamedTuple):
    """The commands of one message, as they were typed. Each can be read only once those before it have run."""

    texts: tuple[str, ...]
    mentions: Mapping[str, str]


@dataclass(frozen=True)
class Command:
    """`order.actor` is None if it names nobody. `text` is the line that it was read from, if there was one."""

    verb: Verb
    order: Order
    secret: bool = False
    comment: str = ""
    text: str = field(default="", compare=False)
    actors: tuple[str, ...] = ()
    """If several are to do it, each in turn. The order then names nobody."""
    targets: tuple[str, ...] = ()
    """If it is to be done to several, each in turn. The order then has the first of them."""
    lines: Lines | None = None
    """If it is the first of several in a message. To run it is to run them all."""
    place: str | None = None
    """Where it is to happen. By default, where its characters are or else where its author is turned."""

    def one_by_one(self) -> list[Self]:
        """The command for each of its actors or targets."""
        plain, target = replace(self, actors=(), targets=()), self.verb.target
        if self.targets and target:
            return [plain.giving(**{target.name: name}) for name in self.targets]
        return [replace(plain, order=self.order.but(actor=name)) for name in self.actors] or [plain]

    @property
    def target(self) -> object:
        return self.verb.target and self.order.arguments.get(self.verb.target.name)

    def giving(self, **arguments: object) -> Self:
        """With these arguments in place of its own of the same names."""
        return replace(self, order=self.order.but(arguments=FrozenMap(self.order.arguments | arguments)))


@dataclass(frozen=True)
class Scope:
    world: AnyWorld
    verbs: Verbs
    world_for: Callable[[Verb], AnyWorld] | None = None
    """The world that a verb's arguments may speak of. It refuses a verb that the speaker may not use."""
    actor: str | None = None
    """Whose action it is, if a command inside another names nobody."""
    mentions: Mapping[str, str] = field(default_factory=dict)
    """The name that each `@handle` of a chat stands for, by the handle in lower case."""

    people: Callable[[], People] = dict
    """Those at the table."""
    worked_out: Callable[[AnyWorld, str, str | None], int | None] | None = None
    """What a formula comes to for an actor, where a number is due. None if the text is no formula."""
    may_use: Callable[[Verb], bool] = lambda verb: True
    """No hint leads to a verb that the speaker may not use."""

    def of(self, verb: Verb) -> Self:
        return replace(self, world=self.world_for(verb)) if self.world_for else self

    def verb(self, verb_id: str) -> Verb:
        return _by_id(self.verbs).get(verb_id) or find_verb(verb_id, self.verbs)

    def command(self, order: Order) -> Command:
        return Command(self.verb(order.verb), order)

    def with_parameters(self, verb: Verb, parameters: Iterable[Parameter]) -> tuple[Verb, Self]:
        """The verb with other parameters, for reading a part of a command, and a scope that has it."""
        part = replace(verb, parameters=tuple(parameters))
        return part, replace(self, verbs={**self.verbs, part: self.verbs[verb]})


def verbs_of(world: AnyWorld) -> Verbs:
    return _verbs(world.catalogue, world.system)


@derived_once
def _verbs(catalogue: Catalogue, system: Game[Any, Any, Any]) -> Verbs:
    actions = actions_of(index_in(catalogue, system).empty_world).values()
    return FrozenVerbs(
        (x, AbilityWording(x, system.say) if isinstance(x, AbilityAction) else system.say) for x in actions
    )


@derived_once
def _by_id(verbs: Verbs) -> Mapping[str, Verb]:
    return {verb.id: verb for verb in verbs}


@derived_once
def without_abilities(verbs: Verbs) -> Verbs:
    return FrozenVerbs(each for each in verbs.items() if not isinstance(each[0], AbilityAction))


@derived_once
def verb_spellings(verbs: Verbs) -> Mapping[Verb, tuple[str, ...]]:
    return {verb: wording.spellings(f"verb.{verb.id}") for verb, wording in verbs.items()}


def find_verb(word: str, verbs: Verbs, may_use: Callable[[Verb], bool] = lambda verb: True) -> Verb:
    if not word:
        raise BrosokError(say("command.empty"))
    choices = verb_spellings(verbs)
    found = candidates(word, verb_spellings(without_abilities(verbs)))
    if len(found) > 1 and not candidates(word, choices, Fit.INFLECTED):
        found = _first_to_the_prefix(word, verbs) or found
    if len(found) > 1:
        raise _which_verb(word, found, verbs)
    if not found:
        usable = {verb: spellings for verb, spellings in choices.items() if may_use(verb)}
        meant = list(dict.fromkeys(near_misses(word, usable).values()))
        advice = say("hint.meant", word=meant[0]) if meant else say("hint.help")
        problem = say("hint.joined", problem=say("command.no_such_verb", text=word), hint=advice)
        raise BrosokError(problem, (Answer(each, each, word) for each in meant))
    return found[0]


def _which_verb(word: str, readings: list[Verb], verbs: Verbs) -> BrosokError:
    titles = tuple(verbs[verb](f"verb.{verb.id}") for verb in readings)
    language = Language.of(word)
    answers = (Answer(title, title.say(language), word) for title in titles[:MOST_ANSWERS])
    return BrosokError(say("command.which_verb", text=word, readings=titles), answers)


def _first_to_the_prefix(prefix: str, verbs: Verbs) -> list[Verb]:
    """The spellings under the wording `yielding.VERB` leave a shared prefix to the other verb."""
    choices = dict(verb_spellings(without_abilities(verbs)))
    for verb, wording in verbs.items():
        if (key := f"yielding.{verb.id}") in wording:
            choices[verb] = tuple(each for each in choices[verb] if each not in wording.spellings(key))
    found = candidates(prefix, choices)
    return found if len(found) == 1 else []
