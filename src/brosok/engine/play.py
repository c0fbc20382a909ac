"""The context of real play: it draws faces and keeps the report."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from enum import Enum
from typing import NamedTuple

from brosok.dice import Die, Roll, Source
from brosok.dice.limits import MAX_DICE
from brosok.engine.catalogue import Catalogue
from brosok.engine.character import Character
from brosok.engine.context import Context, Judge, Option, PastALimit, R, T, Verdict
from brosok.engine.notes import Audience, Level, Note, Private
from brosok.engine.throws import Throw
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Joined, Message


class FreeOption(NamedTuple):
    """An answer in the game master's own words, which stands where a member of a game's enum would."""

    value: str


class Question(BrosokError):
    """A rule needs an answer that it was not given. Run the command again with the same faces and the answer."""

    def __init__(self, who: str, question: Message, options: Sequence[Enum | FreeOption]) -> None:
        super().__init__(question)
        self.who = who
        self.options = tuple(options)


class Play(Context[R]):
    keeps_notes = True

    def __init__(self, rulings: R, catalogue: Catalogue, source: Source, answers: Iterable[str] = ()) -> None:
        super().__init__(rulings, catalogue)
        self.source = source
        self.notes: list[Note] = []
        self.dice: list[Die] = []
        self.facts: dict[str, object] = {}
        self.answered: list[str] = []
        self.secret = False
        self.hidden: Collection[str] = ()
        """The characters whom the players do not see."""
        self._answers = iter(answers)
        self._unseen: str | None = None
        self._detailed = False
        self._audience: tuple[Audience, str | None] | None = None

    def source_for(self, roller: Character | None, *, hidden: bool) -> Source:
        """Where a roll's faces come from. A campaign draws those that are not for all eyes apart."""
        return self.source

    def test(
        self, throw: Throw, judge: Judge[T], *, total_as: str | None = None, verdict: Verdict[T] = None
    ) -> T:
        roll = self._rolled(throw)
        throw = throw.with_bonuses_rolled(self)
        total = roll.total + throw.bonus
        answer = judge(total)
        line = throw.arithmetic(roll)
        if verdict:
            line = Joined((line, verdict(answer)), ": ")
        self._keep(throw.label, Level.STEP, self._about(throw.by, line), throw.label)
        if total_as:
            self.result(**{total_as: self._about(throw.by, total)})
        return answer

    def draw(self, throw: Throw) -> tuple[int, str]:
        if len(self.dice) >= MAX_DICE:
            raise PastALimit(say("effect.too_many_dice", most=MAX_DICE))
        roll = self._rolled(throw)
        return roll.total, roll.arithmetic

    def _rolled(self, throw: Throw) -> Roll:
        hidden = isinstance(self._guarded(self._about(throw.by, None)), Private)
        roll = throw.dice.roll(self.source_for(throw.by, hidden=hidden))
        self.dice += roll.dice
        return roll

    def ask(self, who: Character, question: Message, options: Sequence[str]) -> str:
        return self.choose(who, question, tuple(map(FreeOption, options))).value  # type: ignore[type-var]

    def choose(self, who: Character, question: Message, options: Sequence[Option]) -> Option:
        answer = next(self._answers, None)
        for option in options:
            if option.value == answer:
                self.answered.append(option.value)
                return option
        raise Question(who.name, question, options)

    def result(self, **facts: object) -> None:
        self.facts |= {name: self._guarded(fact) for name, fact in facts.items()}

    def headline(self, text: Message, *, about: Character | None = None) -> None:
        self._keep(text, Level.OUTCOME, self._about(about, text))

    def note(self, text: Message, *, label: object = None, about: Character | None = None) -> None:
        self._keep(text, Level.STEP, self._about(about, text), label)

    def headline_apart(self, for_the_master: Message, for_others: Message) -> None:
        self._keep(for_others, Level.OUTCOME, Private(for_the_master, instead=for_others))

    def concerning(self, name: str) -> AbstractContextManager[None]:
        return self._temporarily("_unseen", name if name in self.hidden else self._unseen)

    def in_detail(self) -> AbstractContextManager[None]:
        return self._temporarily("_detailed", True)

    def in_secret(self) -> AbstractContextManager[None]:
        return self._temporarily("secret", True)

    def in_confidence(self, audience: Audience, owner: str | None = None) -> AbstractContextManager[None]:
        return self._temporarily("_audience", (audience, owner))

    @contextmanager
    def _temporarily(self, attribute: str, value: object) -> Iterator[None]:
        before = getattr(self, attribute)
        setattr(self, attribute, value)
        try:
            yield
        finally:
            setattr(self, attribute, before)

    def _about(self, character: Character | None, said: object) -> object:
        if character and character.name in self.hidden:
            return Private(said, Audience.OWNER, character.name)
        return character.private(said) if character else said

    def _guarded(self, said: object) -> object:
        if self.secret:
            return Private(said)
        if self._unseen:
            said = Private(said, Audience.OWNER, self._unseen)
        return Private(said, *self._audience) if self._audience else said

    def _keep(self, source: Message, level: Level, text: object, label: object = None) -> None:
        rule = source.key.partition(".")[0]
        level = Level.DETAIL if self._detailed else level
        self.notes.append(Note(rule, level, self._guarded(text), label))
