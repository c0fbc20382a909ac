"""The game master's inbox: pasted posts, each with its character and the orders that it will declare.

Nothing is kept on the server until they are declared. The page's fields hold it all, under `post.N.`.
"""

import re
from dataclasses import dataclass, field, replace
from typing import Self

from brosok.campaign import GAME_MASTER, SPECTATOR, Card, LogEntry, OnePlace, Wounds
from brosok.campaign.campaign import PAGE
from brosok.campaign.verbs.interpreting import Interpreted, Proposed, interpret
from brosok.campaign.verbs.posting import post_line
from brosok.campaign.words import note_says
from brosok.campaign.words import say as table_says
from brosok.engine import Note, Order, Side
from brosok.errors import BrosokError
from brosok.files.forum_posts import Authors, posts_in, without_markup
from brosok.language import Scope
from brosok.language.declarations import Row
from brosok.language.lines import MOST_LINES
from brosok.language.scope import Command, Lines
from brosok.language.vocabulary import named_first
from brosok.web.access import Seat
from brosok.web.posted import Fields
from brosok.web.posts import standing
from brosok.web.previews import warnings_for
from brosok.web.words import say
from brosok.wording import Sayable

LEFT_OUT = "-"
"""In place of a character: the post is not to be declared."""
_REMEMBERED = "author."
"""The start of the name of a field that says whom the game master has last taken an author for."""
_RESOLVING = ("order.resolving", "order.resolving_all")
_A_POST = re.compile(r"post\.([0-9]{1,3})\.text")


@dataclass(frozen=True)
class Post:
    number: int
    author: str
    actor: str
    text: str
    secret: bool = False
    row: Row = field(default_factory=Row)
    readings: tuple[Proposed, ...] = ()
    doubts: tuple[Sayable, ...] = ()

    @classmethod
    def of(cls, fields: Fields, number: int) -> Self:
        own = f"post.{number}."
        row = Row((*fields.all(f"{own}step"),), (*fields.all(f"{own}held"),), fields.one(f"{own}condition"))
        author, actor, text, secret = (fields.one(own + x) for x in ("author", "actor", "text", "secret"))
        return cls(number, author, actor, text, bool(secret), row)

    @property
    def lines(self) -> tuple[str, ...]:
        return *self.row.steps, *self.row.held

    @property
    def has_an_actor(self) -> bool:
        return self.actor not in ("", LEFT_OUT)

    def words_for(self, line: str) -> str:
        """Those of the post that an order came from, if it is a reading's."""
        for each in self.readings:
            steps = zip(
                (*each.row.steps, *each.row.held), (*each.reading.steps, *each.reading.held), strict=True
            )
            if words := next((step.words for text, step in steps if text == line), ""):
                return words
        return ""

    def warnings(self, seat: Seat) -> list[Note]:
        return [note for line in self.lines for note in warnings_for(seat, self.actor, line)]

    def read(self, seat: Seat) -> Self:
        """With its readings. Its `row` stays."""
        if not self.has_an_actor:
            return self
        try:
            question = Order.of(interpret.id, self.actor, text=self.text)
            found: Interpreted = seat.campaign.run(question, language=seat.language).data
        except BrosokError as refusal:
            return replace(self, doubts=(refusal.message,))
        return replace(self, readings=found.readings, doubts=found.doubts)

    def taking(self, reading: int) -> Self:
        return replace(self, row=next((each.row for each in self.readings[reading:]), Row()))

    def with_line(self, place: int, *line: str) -> Self:
        """In place of one of its `lines`, or of none. Past their end it is one more action."""
        steps, held = [*self.row.steps], [*self.row.held]
        if len(steps) <= place < len(self.lines):
            held[place - len(steps) : place - len(steps) + 1] = line
        else:
            steps[place : place + 1] = line
        return replace(self, row=Row((*steps,), (*held,), self.row.condition if held else ""))


def authors_at(seat: Seat) -> list[Card]:
    """Those whose posts these may be, the party first."""
    cards = (each for each in seat.state().cards if each.wounds is not Wounds.OUT and not each.is_object)
    return sorted(cards, key=lambda each: each.side != Side.PARTY)


def pasted_posts(seat: Seat, fields: Fields) -> list[Post]:
    cards, world = authors_at(seat), seat.campaign.known_world(GAME_MASTER)
    found = posts_in(fields.one("pasted"), _names(seat, fields.under(_REMEMBERED)))
    _check_the_count(len(found))
    party, posts = [each.name for each in cards if each.side == Side.PARTY], []
    for number, (author, character, text, is_private) in enumerate(found):
        subject = named_first(without_markup(text), world)
        actor = character or (subject if subject in party and not author else "")
        actor = actor if actor in (LEFT_OUT, *(each.name for each in cards)) else ""
        posts.append(Post(number, author, str(actor), text, is_private).read(seat).taking(0))
    return posts


def _check_the_count(posts: int) -> None:
    if not posts:
        raise BrosokError(say("inbox.nothing"))
    if posts > MOST_LINES:
        raise BrosokError(say("inbox.too_many", n=posts, most=MOST_LINES))


def _names(seat: Seat, remembered: dict[str, str]) -> Authors:
    """Each kind of name comes before those above it. The post of one who is elsewhere is asked about."""
    cards = seat.state().cards
    master = table_says.spellings(table_says.of(GAME_MASTER.role).key)
    kinds = (
        [(name, LEFT_OUT) for name in master],
        [
            (word, x.name)
            for x in cards
            if x.side == Side.PARTY
            for word in x.name.split()
            if not word.isdigit()
        ],
        [*remembered.items()],
        [(name, "") for cast in seat.campaign.all_places.casts.values() for name in cast],
        [(x.player, x.name) for x in cards if x.player],
        [(name, x.name) for x in cards for name in (x.name, x.short_name)],
    )
    return {name: frozenset(x for other, x in kind if other == name) for kind in kinds for name, _ in kind}


def declaring(seat: Seat, fields: Fields) -> Command:
    """One command for them all, so that all are declared or none, and one `undo` takes them back."""
    numbers = sorted({int(found[1]) for name, _ in fields.pairs if (found := _A_POST.fullmatch(name))})
    posts = [each for number in numbers if (each := Post.of(fields, number)).actor != LEFT_OUT]
    acting = [each.actor for each in posts if each.lines]
    for each in posts:
        if not each.actor:
            raise BrosokError(say("inbox.whose", number=each.number + 1))
        if acting.count(each.actor) > 1:
            raise BrosokError(say("inbox.twice", name=each.actor))
    _check_the_count(len(posts))
    scope = seat.campaign.scope(GAME_MASTER)
    lines = Lines(tuple(_line(each, scope, seat) for each in posts), {})
    return Command(scope.verb("post"), Order.of("post"), text=lines.texts[0], lines=lines)


def _line(post: Post, scope: Scope, seat: Seat) -> str:
    text = without_markup(post.text)
    return post_line(post.actor, text, post.row, scope, seat.language, declared=True, secret=post.secret)


def last_round(seat: Seat) -> list[LogEntry]:
    """What an onlooker has seen here since a round by post was last resolved, but for the posts themselves."""
    place = seat.campaign.all_places.of(GAME_MASTER)
    here = OnePlace(seat.campaign, place) if seat.places else seat.campaign
    entries = standing(here.log(SPECTATOR, max(0, here.cursor(SPECTATOR) - PAGE)))
    starts = [n for n, x in enumerate(entries) if _says(x, *_RESOLVING)]
    return [each for each in entries[starts[-1] :] if not _says(each, "post.title")] if starts else []


def _says(entry: LogEntry, *keys: str) -> bool:
    return any(note_says(note, key) for note in entry.notes[-1:] for key in keys) and not entry.cancels
