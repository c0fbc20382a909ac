"""Running an action: to its end, or up to a question that somebody must answer."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from brosok.campaign.commands.permissions import EDITS
from brosok.campaign.commands.transaction import Transaction, section
from brosok.campaign.fair.faces import WrongFaces
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.encoding import encode
from brosok.campaign.model.roles import Viewer, author
from brosok.campaign.model.table import Attempt, Draw, Pause, StoredCommand
from brosok.campaign.verbs import table_verbs
from brosok.campaign.words import note_says, say
from brosok.dice import Source
from brosok.engine import Action, AnyWorld, Character, FrozenMap, Level, Note, Play, Question, perform
from brosok.errors import BrosokError
from brosok.records.plain import frozen

_TURN_ORDER = ("fight", "next", "end")


@dataclass(frozen=True)
class _Hand:
    face: Callable[[int], int]


class TablePlay(Play[Any]):
    """The dice that an attempt already has stand: it draws a new one only when it runs out of that kind."""

    def __init__(self, tx: Transaction, attempt: Attempt) -> None:
        self.faces, self.command, self.all_dice = tx.faces, attempt.command, list(attempt.dice)
        self.kept: defaultdict[int, deque[int]] = defaultdict(deque)
        for die in attempt.dice:
            self.kept[die.sides].append(die.face)
        source = self.source_for(None, hidden=False)
        super().__init__(tx.world.rulings, tx.world.catalogue, source, attempt.answers)

    def source_for(self, roller: Character | None, *, hidden: bool) -> Source:
        by = roller.name if roller else self.command.actor or self.command.by

        def face(sides: int) -> int:
            if self.kept[sides]:
                return self.kept[sides].popleft()
            self.all_dice.append(self.faces.draw(sides, by, hidden=hidden or self.command.secret))
            return self.all_dice[-1].face

        return _Hand(face)


def verb_of(command: StoredCommand, world: AnyWorld) -> Action:
    return next(verb for verb in table_verbs(world) if verb.id == command.verb and isinstance(verb, Action))


def check_nothing_waits(tx: Transaction, command: StoredCommand) -> None:
    """A waiting reaction holds up the turn order, its attacker and its defender, and nothing else."""
    verb = verb_of(command, tx.world)
    for pause in tx.table.pauses.values():
        involved = verb.has_actor and (
            command.actor in (pause.who, pause.attempt.command.actor) or pause.who in command.targets(verb)
        )
        if involved or verb.id in _TURN_ORDER:
            raise BrosokError(say("reaction.holds_up", name=pause.who))


def act(tx: Transaction, attempt: Attempt, preface: Iterable[Note] = (), **fields: Any) -> None:
    """Run an attempt and record what came of it. If it is refused, the desk stays as it was."""
    command, ctx = attempt.command, TablePlay(tx, attempt)
    tx.secret = False
    ctx.notes += [*preface, *_who_chose(tx, command)]
    try:
        tx.world = _performed(ctx, tx, command)
    except Question as question:
        _pause(tx, ctx, question)
    if tx.table.resolving is not None:  # a round by post says this once, at its end
        ctx.notes = [note for note in ctx.notes if not note_says(note, "turn.decided")]
    if command.secret:
        fields |= {"only": [author(command.by), tx.viewer, *_asked(tx, command)], "secret": True}
    if command.verb == "roll":
        fields["quoted"] = True
    tx.comment = tx.comment or command.comment
    tx.record(ctx.notes, result=ctx.facts, attempt=_so_far(ctx), **fields)


def tried(tx: Transaction, attempt: Attempt, preface: Iterable[Note] = ()) -> object:
    """Like `act`, for what was ordered earlier: if it has become impossible, the reason comes back."""
    try:
        act(tx, attempt, preface)
    except (WrongFaces, JournalError):
        raise
    except BrosokError as refusal:
        tx.faces.take_drawn()
        actor = attempt.command.actor
        return tx.world[actor].private(refusal.message) if actor and actor in tx.world else refusal.message
    return None


def _performed(ctx: Play[Any], tx: Transaction, command: StoredCommand) -> AnyWorld:
    world, verb = tx.world, verb_of(command, tx.world)
    order = command.order(verb, world)
    if verb.id in world.system.actions:
        return perform(ctx, world, order)
    if command.by is None or verb.id not in EDITS:
        after: AnyWorld = verb.call(world, order.arguments, ctx, world)
        return after
    # A player who may edit does so in a world of their own characters, where no error can tell of the rest.
    own = tuple(world[name] for name in tx.table.characters_of(author(command.by)))
    small = world.but(cast=own, scene=world.system.scene(), fight=None)
    after = verb.call(small, order.arguments, ctx, small)
    if after.scene != small.scene:
        raise BrosokError(say("role.no_scene"))
    return world.put(*after.cast)


def _who_chose(tx: Transaction, command: StoredCommand) -> list[Note]:
    """Nobody decides in another's place unnoticed."""
    target = command.arguments.get("target")
    if command.by is None and "react" in command.arguments and target in tx.table.owners:
        return [Note("table", Level.STEP, say("reaction.by_master"), target)]
    stated = [option for option in ("difficulty", "mod") if command.by and option in command.arguments]
    return [Note("table", Level.STEP, say(f"role.own_{option}"), command.by) for option in stated]


def _so_far(ctx: TablePlay) -> Attempt:
    dice: tuple[Draw, ...] = tuple(ctx.all_dice)
    return Attempt(command=ctx.command, dice=dice, answers=tuple(ctx.answered))


def _pause(tx: Transaction, ctx: TablePlay, question: Question) -> None:
    if question.who in tx.table.pauses:
        raise BrosokError(say("reaction.holds_up", name=question.who))
    titles = {option.value: tx.world.system.say.of(option) for option in question.options}
    pause = Pause(
        attempt=_so_far(ctx),
        who=question.who,
        question=frozen(encode(question.message)),
        options=FrozenMap((option, title.key) for option, title in titles.items()),
        since=tx.now.isoformat(timespec="seconds"),
    )
    tx.table = tx.table.but(pauses=tx.table.pauses.put(pause.who, pause))
    who, choices = tx.world[pause.who], tuple(titles.values())
    how = say("reaction.how", options=choices, first=choices[-1])
    asked = who.private(question.message, instead=say("reaction.awaited", name=who.name))
    ctx.notes += section(asked, [(None, who.private(how))])
    ctx.facts["waiting"] = pause.who


def _asked(tx: Transaction, command: StoredCommand) -> list[Viewer]:
    """The players whom a secret deed has stopped to ask: they must see the question."""
    pauses = (pause for pause in tx.table.pauses.values() if pause.attempt.command == command)
    return [author(tx.table.owners.get(pause.who)) for pause in pauses]
