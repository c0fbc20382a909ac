"""All that a rule knows of chance, choice and reporting.

A rule is a plain function of a context and frozen values that returns new values. `Play` runs it once with
real dice; `Enumeration` runs it down every branch. The rule cannot tell which.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from enum import Enum
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from brosok.engine.catalogue import Catalogue
from brosok.engine.character import Character, S
from brosok.engine.notes import Audience
from brosok.engine.spans import WaitPart
from brosok.engine.throws import Throw
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Message

R = TypeVar("R")
T = TypeVar("T")
Option = TypeVar("Option", bound=Enum)
P = ParamSpec("P")
Judge = Callable[[int], T]
Verdict = Callable[[T], object] | None
Until = Callable[[T], bool] | None
Calls = tuple[tuple[object, ...], ...]

MOST_STEPS = 10_000
_UNCHANGED = nullcontext()


class Landed(NamedTuple):
    """`attacker` is the sheet as it was for the blow, with what it was dealt with in hand."""

    attacker: Character
    target: str


class Used(NamedTuple):
    user: str
    item: str
    target: str | None


class PastALimit(BrosokError):
    """Homebrew has run too long. Unlike a refusal, this is no part of the game."""


class Context(ABC, Generic[R]):
    """Reporting does nothing here, so a context that keeps no notes overrides none of it."""

    keeps_notes = False
    """When nobody will read the report, a rule may spare itself its words. It may guard words only."""
    keeps_facts = True
    """The same for the facts of `result`. Whoever keeps none keeps no notes either."""
    wait_part = WaitPart()
    plays_the_hidden = False
    """Whether their turns follow at once, so that the next round need not open ahead of them."""

    def __init__(self, rulings: R, catalogue: Catalogue) -> None:
        self.rulings = rulings
        self.catalogue = catalogue
        self._deeds: tuple[Landed | Used, ...] = ()
        self.steps_run = 0

    @abstractmethod
    def test(
        self, throw: Throw, judge: Judge[T], *, total_as: str | None = None, verdict: Verdict[T] = None
    ) -> T:
        """Roll, and learn only what `judge` makes of the total. Odds branch once for each such answer.

        `total_as` puts the total into the result under that name; `verdict` words the answer for the report.
        """

    def roll(self, throw: Throw) -> int:
        """Roll, and learn the total. Odds branch on every total, so prefer `test` where it will do."""
        return self.test(throw, int)

    def resist(
        self,
        throw: Throw,
        judge: Judge[bool],
        sheet: S,
        condition: str | None,
        *,
        verdict: Verdict[bool] = None,
    ) -> S:
        """A `test` that a character passes, or else gains the condition. With none, it is only reported."""
        is_spared = self.test(throw, judge, verdict=verdict)
        return sheet if is_spared or condition is None else sheet.gaining(condition)

    @abstractmethod
    def choose(self, who: Character, question: Message, options: Sequence[Option]) -> Option:
        """Ask a character's player. The first option is what happens if nobody answers."""

    def draw(self, throw: Throw) -> tuple[int, str]:
        """Roll as a part of something larger: the total, and the working for the caller to report."""
        return self.roll(throw), ""

    def ask(self, who: Character, question: Message, options: Sequence[str]) -> str:
        """`choose` among a game master's own words. Odds and forecasts take the first."""
        return options[0]

    def landed(self, attacker: Character, *targets: str) -> None:
        """Tell homebrew's triggers of hits. Call it from the action itself, as sub-rules are cached."""
        for name in targets:
            self._deeds += (Landed(attacker, name),)

    def used(self, user: str, item: str, target: str | None) -> None:
        """Likewise, that a thing has been used up."""
        self._deeds += (Used(user, item, target),)

    def take_deeds(self) -> tuple[Landed | Used, ...]:
        deeds, self._deeds = self._deeds, ()
        return deeds

    def elsewhere(self, change: Callable[[T], T]) -> None:
        """While the party is split, change the world of every other place too. Nobody there is told."""

    def count_step(self, title: object) -> None:
        """One more step of homebrew in this command."""
        self.steps_run += 1
        if self.steps_run > MOST_STEPS:
            raise PastALimit(say("effect.too_many_steps", name=title, most=MOST_STEPS))

    def call(self, rule: Callable[Concatenate["Context[R]", P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a sub-rule. Odds cache it by its arguments, so pass only what it reads."""
        return rule(self, *args, **kwargs)

    def decide(self, read: Callable[[], Hashable], rule: Callable[..., T], *args: object) -> T:
        """`call` for a sub-rule that is given more than it reads. `read()` is all that its answer depends on.

        A forecast, too, then works out its odds once and draws only the answer.
        """
        return rule(self, *args)

    def apart(
        self,
        rule: Callable[..., tuple[S, T]],
        sheet: S,
        *args: object,
        needed: bool = True,
        unread: tuple[str, ...] = (),
    ) -> tuple[S, T | None]:
        """`call` for one victim's part of something larger: `rule(ctx, sheet, *args)` gives their sheet and more.

        Odds branch on the second value alone and leave the sheet open, so that the outcomes of several victims
        are added and not multiplied. Unless it is `needed` for more than the report, they give None for it.
        `unread` are conditions that the rule never asks about or takes away once they may have been given.
        Odds do not branch where it `resist`s one of them.
        """
        return rule(self, sheet, *args)

    def reports(self, fact: str) -> bool:
        """Whether anyone will read this fact of the `result`."""
        return self.keeps_facts

    def repeat(
        self, step: Callable[..., T], state: T, times: int, *args: object, until: Until[T] = None
    ) -> T:
        """`state = step(ctx, state, *args)`, so many times or `until`. Odds merge equal states at each step."""
        return self._chain(step, state, (args,) * times, until)

    def each(
        self, step: Callable[..., T], state: T, items: Iterable[object], *args: object, until: Until[T] = None
    ) -> T:
        """Like `repeat`, as `state = step(ctx, state, item, *args)` for each item."""
        return self._chain(step, state, tuple((item, *args) for item in items), until)

    def _chain(self, step: Callable[..., T], state: T, calls: Calls, until: Until[T]) -> T:
        for args in calls:
            if until and until(state):
                break
            state = step(self, state, *args)
        return state

    def result(self, **facts: object) -> None:
        """Add to the command's `result`. Facts stay out of return values, or equal states would not merge."""

    def headline(self, text: Message, *, about: Character | None = None) -> None:
        """State an outcome. The steps noted since the last headline are shown under it."""

    def note(self, text: Message, *, label: object = None, about: Character | None = None) -> None:
        """Add a step to the report. The first part of the message's key is the id of its rule.

        A note `about` a character is as private as that character's sheet.
        """

    def headline_apart(self, for_the_master: Message, for_others: Message) -> None:
        """State an outcome that seems another to those who do not see the hidden."""

    def concerning(self, name: str) -> AbstractContextManager[None]:
        """If this character is hidden, so are the notes, rolls and results inside."""
        return _UNCHANGED

    def in_detail(self) -> AbstractContextManager[None]:
        """Keep the notes and rolls inside for `why`, out of the short report."""
        return _UNCHANGED

    def in_secret(self) -> AbstractContextManager[None]:
        """Keep the notes, rolls and results inside for the game master alone."""
        return _UNCHANGED

    def in_confidence(self, audience: Audience, owner: str | None = None) -> AbstractContextManager[None]:
        """Keep the notes, rolls and results inside for this audience, as `Private` does."""
        return _UNCHANGED
