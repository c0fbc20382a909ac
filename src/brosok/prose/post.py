"""A post taken apart: its sentences, and the people and things in them."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from brosok.engine import AnyWorld
from brosok.prose.narration import narration_of, outside, without_tags
from brosok.prose.people import People
from brosok.prose.sentences import Clause, Sentence, Word, sentences_of
from brosok.prose.things import Things


class Post:
    def __init__(self, text: str, world: AnyWorld, actor: str) -> None:
        self.text, self.world, self.actor = text, world, world[actor]
        self.sentences = sentences_of(narration := narration_of(text))
        self.words = [word for sentence in self.sentences for word in sentence.words]
        self.things = Things(world, actor)
        self.people = People(world, actor, self.things)
        told = set(self.sentences)
        for sentence in sorted(
            (*told, *sentences_of(outside(narration, text))), key=lambda x: x.words[0].start
        ):
            if sentence in told:
                self.things.read(sentence)
                self.people.read(sentence)
            else:
                self.people.note_names_in_speech(sentence)

    def words_around(self, word: Word, most: int) -> list[Word]:
        """So many on either side of it."""
        place = bisect(self.words, word.start, key=lambda each: each.start)
        return self.words[max(0, place - most) : place + most]

    def quote(self, words: Iterable[Word]) -> str:
        """From the first of these words to the last, as they were written but for markup."""
        edges = [edge for word in words for edge in (word.start, word.end)]
        return " ".join(without_tags(self.text[min(edges) : max(edges)]).split())


class Verbal(NamedTuple):
    """A verb of the actor's, with how sure it is, up to 1, that they do it now."""

    word: Word
    weight: float
    is_past: bool = False
    is_future: bool = False
    is_aside: bool = False
    """Whether it only goes along with another, as a gerund does."""
    is_an_attempt: bool = False


@dataclass(frozen=True, eq=False)
class Act:
    """Something that the actor does."""

    verbal: Verbal
    clause: Clause
    sentence: Sentence
    condition: Clause | None = None
    """What it waits for."""
    objects: Sequence[Sequence[Word]] = ()
    """If the verb has several, as in «беру нож и бинт», the words of each of those after the first."""
    place: int = 0
    """Which of its objects this act is about, with 0 for the first."""

    @property
    def start(self) -> int:
        return (self.objects[self.place - 1][0] if self.place else self.verbal.word).start
