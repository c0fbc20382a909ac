"""What a door offers for a line that is a post and no command: its readings, each one press away.

Nothing here acts. Each answer is a whole `post` command, which a person has yet to give.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from brosok.campaign.campaign import Campaign
from brosok.campaign.commands.permissions import scope_of
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.roles import SPECTATOR, Role, Viewer
from brosok.campaign.verbs.events import after
from brosok.campaign.verbs.interpreting import Interpreted, Proposed, interpret
from brosok.campaign.verbs.posting import post_line
from brosok.campaign.verbs.talk import LONGEST_TEXT, say_
from brosok.campaign.views.chances import OddsSummary
from brosok.campaign.views.overview import seen_orders
from brosok.campaign.words import say
from brosok.engine import Order, Side
from brosok.errors import Answer, BrosokError
from brosok.files.forum_posts import is_marked_secret
from brosok.language import Command, Name, Scope, written
from brosok.language.commands import (
    Opening,
    is_a_command,
    leading_verb,
    opens_a_sentence,
    take_actor,
    take_flags,
)
from brosok.language.declarations import Row
from brosok.language.matching import MOST_ANSWERS, Fit
from brosok.language.plans import OddsSubject, Plan
from brosok.language.scope import ROLL
from brosok.language.sequences import takes_prose
from brosok.language.tokens import as_one_word, clean
from brosok.language.vocabulary import named_first
from brosok.wording import Joined, Language, Sayable

_FEW_WORDS = 7
"""A line of no more may well be a command with a slip in it."""
_MOST_OTHER_AUTHORS = 4
_AN_OPTION = re.compile(r"\[[^\]\n]{0,200}\]|https?://\S+|(\w[+-]?=)(?![()])")
"""Not in a tag, a link or a smiley."""
_A_PHRASE = 3
"""In words."""
_ENDS = tuple(".!?…")


class Proposal(NamedTuple):
    """One reading. `ways` are to act on it or to declare it, the likelier first."""

    orders: str
    rows: Sequence[Sayable]
    ways: tuple[Answer, ...]
    plan: Plan
    chances: Sayable | str = ""


@dataclass(frozen=True)
class Proposals:
    heading: Sayable
    readings: tuple[Proposal, ...] = ()
    doubts: tuple[Sayable, ...] = ()
    others: tuple[Answer, ...] = ()
    """To post it as narration alone, or to say whose it is."""
    refusal: Sayable | str = ""
    corrections: tuple[Answer, ...] = ()
    """These two are kept where it may be a command after all."""
    private: bool = True

    @property
    def odds(self) -> Order | None:
        """What to ask for `with_odds`. It may take a while, so a door chooses where."""
        plans = tuple(each.plan for each in self.readings)
        return Order.of("odds", subject=OddsSubject(plans=plans)) if plans else None

    def with_odds(self, summaries: Sequence[OddsSummary]) -> Self:
        pairs = zip(self.readings, summaries, strict=True)
        return replace(self, readings=tuple(x._replace(chances=_in_brief(odds)) for x, odds in pairs))


class Unconfirmed(BrosokError):
    """The proposals as a question, for a door that has only text and buttons."""

    def __init__(self, proposals: Proposals) -> None:
        readings, self.proposals, self.private = proposals.readings, proposals, proposals.private
        lines: list[object] = [proposals.refusal, proposals.heading]
        numbered = [*enumerate(readings, 1 + len(proposals.corrections))]
        for number, each in numbered:
            lines += [say("post.numbered", number=number, text=Joined((each.orders, each.chances), " · "))]
            lines += [Joined(("    ", row), "") for row in each.rows]
        marked = [(f"({number})" if readings[1:] else "", each) for number, each in numbered]
        ways = [_titled(each.ways[0], mark, each) for mark, each in marked]
        ways += [_titled(way, mark, each) for mark, each in marked[:1] for way in each.ways[1:]]
        message = Joined((*lines, *proposals.doubts), "\n")
        super().__init__(message, (*proposals.corrections, *ways, *proposals.others))


@contextmanager
def reading_posts(campaign: Campaign, line: str, viewer: Viewer, language: Language) -> Iterator[None]:
    """If the line is refused inside and is a post, `Unconfirmed` is raised instead."""
    try:
        yield
    except BrosokError as refusal:
        if proposals := proposals_for(campaign, line, refusal, viewer, language):
            raise question_of(proposals, campaign, viewer) from refusal
        raise


def question_of(proposals: Proposals, campaign: Campaign, viewer: Viewer) -> Unconfirmed:
    """With their odds, worked out here and now."""
    if proposals.odds:
        with suppress(BrosokError):
            proposals = proposals.with_odds(campaign.run(proposals.odds, by=viewer).data)
    return Unconfirmed(proposals)


def proposals_for(
    campaign: Campaign, line: str, refusal: BrosokError | None, viewer: Viewer, language: Language
) -> Proposals | None:
    """For a line that has met this refusal, or was never tried. None if it is no post."""
    line = clean(line).strip().removeprefix("/")
    if isinstance(refusal, JournalError) or viewer.role is Role.SPECTATOR:
        return None
    if _is_in_commands(campaign, line, viewer):
        return None
    with campaign.transaction(viewer) as tx:
        post = _Post.of(tx, line, language)
    if len(post.text) > LONGEST_TEXT:
        too_long = Proposals(say("post.too_long", most=LONGEST_TEXT), private=False)
        return None if post.starts_as_a_command else too_long
    if (proposals := post.proposals(campaign)) is None:
        return None
    is_a_slip = post.may_be_speech or (post.length <= _FEW_WORDS and bool(refusal and refusal.answers))
    if not _is_worth_offering(post, proposals, is_a_slip=is_a_slip):
        return None
    if refusal is None or not (is_a_slip or _may_mean_its_verb(post, proposals)):
        return proposals
    corrections, private = tuple(refusal.whole_answers), proposals.private or refusal.private
    return replace(proposals, refusal=refusal.message, corrections=corrections, private=private)


def _may_mean_its_verb(post: "_Post", proposals: Proposals) -> bool:
    """It opens as a command, and no reading accounts for that word."""
    verbs = {order.verb for each in proposals.readings for order in each.plan.orders}
    is_passed_over = post.start is not None and post.length < _A_PHRASE and post.start.verb.id not in verbs
    return post.starts_as_a_command and (is_passed_over or not verbs)


def _is_worth_offering(post: "_Post", proposals: Proposals, *, is_a_slip: bool) -> bool:
    """Where a line is likelier a mistyped command, its readings must add something to the refusal."""
    if post.may_be_speech:
        return bool(proposals.readings)
    if post.length > _FEW_WORDS or (post.length >= _A_PHRASE and post.text.endswith(_ENDS)):
        return True
    if is_a_slip and post.starts_as_a_command:
        return any(each.plan.orders[1:] for each in proposals.readings)
    if proposals.readings or proposals.doubts:
        return True
    return post.length >= _A_PHRASE and not (is_a_slip or post.starts_as_a_command)


def _is_in_commands(campaign: Campaign, line: str, viewer: Viewer) -> bool:
    """It has an option, or it reads as a command, or each of its lines opens as one and is no sentence."""
    if any(found[1] for found in _AN_OPTION.finditer(line[: 2 * LONGEST_TEXT])):
        return True
    with suppress(BrosokError):
        if lines := (command := campaign.read(line, viewer)).lines:
            return all(campaign.is_a_command(x, viewer) and not x.endswith(_ENDS) for x in lines.texts)
        return not _has_swallowed_prose(command)
    return False


def _has_swallowed_prose(command: Command) -> bool:
    """Where any name will do, all the rest passes for one until it runs: «надеваю жилет и ныряю за ящик»."""
    if takes_prose(command.verb) or (command.verb.id == ROLL and not re.search(r"\d", command.text)):
        return True
    texts = (x.text if isinstance(x, Name) else x for x in command.order.arguments.values())
    return any(isinstance(x, str) and x != command.target and len(x.split()) >= _A_PHRASE for x in texts)


@dataclass(frozen=True)
class _Post:
    """`tx` is turned to where its `actor` is, if the line names one."""

    tx: Transaction
    text: str
    actor: str | None
    secret: bool
    language: Language

    @classmethod
    def of(cls, tx: Transaction, line: str, language: Language) -> Self:
        flags, language = set[str](), Language.of(line, language)
        bare = take_flags(line, flags, scope_of(tx))
        line = bare if flags == {"secret"} else line
        for there in map(tx.at, dict.fromkeys((tx.place, *tx.places.open_to(tx.viewer)))):
            with suppress(BrosokError):
                actor, text = take_actor(line, scope_of(there))
                if actor:
                    return cls(there, text, actor, "secret" in flags or is_marked_secret(text), language)
        return cls(tx, line, None, "secret" in flags or is_marked_secret(line), language)

    @property
    def scope(self) -> Scope:
        return Scope(self.tx.known_world, self.tx.known_verbs)

    @property
    def length(self) -> int:
        return len(self.text.split())

    @cached_property
    def start(self) -> Opening | None:
        return leading_verb(self.text, self.scope.verbs, Fit.INFLECTED)

    @cached_property
    def starts_as_a_command(self) -> bool:
        is_a_sentence = self.start is not None and opens_a_sentence(self.start, self.scope)
        return not is_a_sentence and is_a_command(self.text, self.scope)

    @cached_property
    def may_be_speech(self) -> bool:
        """As a whisper to a mistyped name is, which must not be offered as narration for all to read."""
        start = self.start if self.starts_as_a_command else None
        return start is not None and takes_prose(start.verb) and start.verb is not after

    def proposals(self, campaign: Campaign) -> Proposals | None:
        tx = self.tx
        subject = named_first(self.text, tx.known_world)
        actor = self.actor or (subject if tx.viewer.is_master or subject in tx.commanded else None)
        question = Command(interpret, Order.of(interpret.id, actor, text=self.text), place=tx.place)
        try:
            found: Interpreted = campaign.run(question, by=tx.viewer, language=self.language).data
        except BrosokError as refusal:
            if actor and not self.starts_as_a_command:
                return Proposals(refusal.message, private=refusal.private)
            return None if actor else self._asking_whose()
        readings = tuple(self._proposal(found.actor, x) for x in found.readings if not x.row.is_empty)
        is_sure = not found.readings[0].row.is_empty
        heading = "post.read" if is_sure else "post.unsure" if readings else "post.nothing"
        is_with_the_group = tx.places.open_to(tx.viewer) == [tx.table.shown]
        is_open = is_with_the_group and tx.known_world == tx.known_to(SPECTATOR)
        is_a_guess = tx.viewer.is_master and not actor and tx.world[found.actor].side != Side.PARTY
        others = self._authors() if is_a_guess else []
        return Proposals(
            Joined((say(heading, name=found.actor), say("post.secret") if self.secret else "")),
            readings,
            found.doubts,
            (self._narration(actor if tx.viewer.is_master else found.actor), *others[:_MOST_OTHER_AUTHORS]),
            private=tx.viewer.is_master or self.secret or not is_open,
        )

    def _asking_whose(self) -> Proposals | None:
        answers = (*self._authors(), *([self._narration(None)] if self.tx.viewer.is_master else []))
        return Proposals(say("post.whose"), others=answers) if answers else None

    def _authors(self) -> list[Answer]:
        tx = self.tx
        party = (each.name for each in tx.world.standing() if each.side == Side.PARTY)
        names = [*(party if tx.viewer.is_master else tx.commanded)][:MOST_ANSWERS]
        secret = f"{say('option.secret').say(self.language)} " if self.secret else ""
        return [Answer(say("post.it_is_by", name=x), f"{secret}{as_one_word(x)}: {self.text}") for x in names]

    def _proposal(self, actor: str, proposed: Proposed) -> Proposal:
        tx, fight = self.tx, self.tx.known_world.fight
        ways = ["declare"] if fight and fight.turn != actor else ["act", "declare"]
        if seen_orders(tx.in_sight()):  # the round is being played by post
            ways.reverse()
        lines = {way: self._line(actor, proposed.row, declared=way == "declare") for way in ways}
        answers = tuple(Answer(say(f"post.{way}"), line) for way, line in lines.items())
        text = proposed.row.written(self.scope, self.language)
        orders = tuple(
            each.order.but(force=True) for each in (*proposed.reading.steps, *proposed.reading.held)
        )
        return Proposal(text, proposed.rows, answers, Plan(text, orders))

    def _narration(self, actor: str | None) -> Answer:
        if actor:
            return Answer(say("post.only_text"), self._line(actor, Row(), declared=False))
        told = Command(say_, Order.of(say_.id, text=self.text), self.secret)
        return Answer(say("post.as_the_master"), written(told, self.scope, self.language))

    def _line(self, actor: str, row: Row, *, declared: bool) -> str:
        return post_line(
            actor, self.text, row, self.scope, self.language, declared=declared, secret=self.secret
        )


def _titled(way: Answer, mark: str, proposal: Proposal) -> Answer:
    """A chat cuts a long label short, and then only its `mark` tells one reading from another."""
    return way._replace(label=Joined((Joined((way.label, mark)), proposal.orders), ": "))


def _in_brief(odds: OddsSummary) -> Joined:
    return Joined(tuple(Joined(row) for row in (*filter(None, [odds.foremost]), *odds.risks)), ", ")
