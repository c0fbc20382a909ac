"""Running an action: to its end, or up to a question that somebody must answer."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from brosok.campaign.database import JournalError
from brosok.campaign.faces import WrongFaces
from brosok.campaign.permissions import EDITS
from brosok.campaign.roles import Viewer, author
from brosok.campaign.storage import encode
from brosok.campaign.table import Attempt, Deed, Draw, Pause
from brosok.campaign.verbs import table_verbs
from brosok.campaign.verbs.desk import Desk, section
from brosok.campaign.words import note_says, say
from brosok.dice import Source
from brosok.engine import Action, AnyWorld, Character, FrozenMap, Level, Note, Play, Question, perform
from brosok.errors import BrosokError
from brosok.files.plain import frozen

_TURN_ORDER = ("fight", "next", "end")


@dataclass(frozen=True)
class _Hand:
    face: Callable[[int], int]


class TablePlay(Play[Any]):
    """The dice that an attempt already has stand: it draws a new one only when it runs out of that kind."""

    def __init__(self, desk: Desk, attempt: Attempt) -> None:
        self.cup, self.deed, self.all_dice = desk.cup, attempt.deed, list(attempt.dice)
        self.kept: defaultdict[int, deque[int]] = defaultdict(deque)
        for die in attempt.dice:
            self.kept[die.sides].append(die.face)
        source = self.source_for(None, hidden=False)
        super().__init__(desk.world.rulings, desk.world.catalogue, source, attempt.answers)

    def source_for(self, roller: Character | None, *, hidden: bool) -> Source:
        by = roller.name if roller else self.deed.actor or self.deed.by

        def face(sides: int) -> int:
            if self.kept[sides]:
                return self.kept[sides].popleft()
            self.all_dice.append(self.cup.draw(sides, by, hidden=hidden or self.deed.secret))
            return self.all_dice[-1].face

        return _Hand(face)


def verb_of(deed: Deed, world: AnyWorld) -> Action:
    return next(verb for verb in table_verbs(world) if verb.id == deed.verb and isinstance(verb, Action))


def check_nothing_waits(desk: Desk, deed: Deed) -> None:
    """A waiting reaction holds up the turn order, its attacker and its defender, and nothing else."""
    verb = verb_of(deed, desk.world)
    for pause in desk.table.pauses.values():
        involved = verb.has_actor and (
            deed.actor in (pause.who, pause.attempt.deed.actor) or pause.who in deed.targets(verb)
        )
        if involved or verb.id in _TURN_ORDER:
            raise BrosokError(say("reaction.holds_up", name=pause.who))


def act(desk: Desk, attempt: Attempt, preface: Iterable[Note] = (), **fields: Any) -> None:
    """Run an attempt and record what came of it. If it is refused, the desk stays as it was."""
    deed, ctx = attempt.deed, TablePlay(desk, attempt)
    desk.secret = False
    ctx.notes += [*preface, *_who_chose(desk, deed)]
    try:
        desk.world = _performed(ctx, desk, deed)
    except Question as question:
        _pause(desk, ctx, question)
    if desk.table.resolving is not None:  # a round by post says this once, at its end
        ctx.notes = [note for note in ctx.notes if not note_says(note, "turn.decided")]
    if deed.secret:
        fields |= {"only": [author(deed.by), desk.viewer, *_asked(desk, deed)], "secret": True}
    if deed.verb == "roll":
        fields["quoted"] = True
    desk.comment = desk.comment or deed.comment
    desk.record(ctx.notes, result=ctx.facts, attempt=_so_far(ctx), **fields)


def tried(desk: Desk, attempt: Attempt, preface: Iterable[Note] = ()) -> object:
    """Like `act`, for what was ordered earlier: if it has become impossible, the reason comes back."""
    try:
        act(desk, attempt, preface)
    except (WrongFaces, JournalError):
        raise
    except BrosokError as refusal:
        desk.cup.emptied()
        actor = attempt.deed.actor
        return (
            desk.world[actor].private(refusal.message) if actor and actor in desk.world else refusal.message
        )
    return None


def _performed(ctx: Play[Any], desk: Desk, deed: Deed) -> AnyWorld:
    world, verb = desk.world, verb_of(deed, desk.world)
    order = deed.order(verb, world)
    if verb.id in world.system.actions:
        return perform(ctx, world, order)
    if deed.by is None or verb.id not in EDITS:
        after: AnyWorld = verb.call(world, order.arguments, ctx, world)
        return after
    # A player who may edit does so in a world of their own characters, where no error can tell of the rest.
    own = tuple(world[name] for name in desk.table.characters_of(author(deed.by)))
    small = world.but(cast=own, scene=world.system.scene(), fight=None)
    after = verb.call(small, order.arguments, ctx, small)
    if after.scene != small.scene:
        raise BrosokError(say("role.no_scene"))
    return world.put(*after.cast)


def _who_chose(desk: Desk, deed: Deed) -> list[Note]:
    """Nobody decides in another's place unnoticed."""
    target = deed.arguments.get("target")
    if deed.by is None and "react" in deed.arguments and target in desk.table.owners:
        return [Note("table", Level.STEP, say("reaction.by_master"), target)]
    stated = [option for option in ("difficulty", "mod") if deed.by and option in deed.arguments]
    return [Note("table", Level.STEP, say(f"role.own_{option}"), deed.by) for option in stated]


def _so_far(ctx: TablePlay) -> Attempt:
    dice: tuple[Draw, ...] = tuple(ctx.all_dice)
    return Attempt(deed=ctx.deed, dice=dice, answers=tuple(ctx.answered))


def _pause(desk: Desk, ctx: TablePlay, question: Question) -> None:
    if question.who in desk.table.pauses:
        raise BrosokError(say("reaction.holds_up", name=question.who))
    titles = {option.value: desk.world.system.say.of(option) for option in question.options}
    pause = Pause(
        attempt=_so_far(ctx),
        who=question.who,
        question=frozen(encode(question.message)),
        options=FrozenMap((option, title.key) for option, title in titles.items()),
        since=desk.now.isoformat(timespec="seconds"),
    )
    desk.table = desk.table.but(pauses=desk.table.pauses.put(pause.who, pause))
    who, choices = desk.world[pause.who], tuple(titles.values())
    how = say("reaction.how", options=choices, first=choices[-1])
    asked = who.private(question.message, instead=say("reaction.awaited", name=who.name))
    ctx.notes += section(asked, [(None, who.private(how))])
    ctx.facts["waiting"] = pause.who


def _asked(desk: Desk, deed: Deed) -> list[Viewer]:
    """The players whom a secret deed has stopped to ask: they must see the question."""
    pauses = (pause for pause in desk.table.pauses.values() if pause.attempt.deed == deed)
    return [author(desk.table.owners.get(pause.who)) for pause in pauses]
