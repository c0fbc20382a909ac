"""Running an action: to its end, or up to a question that somebody must answer."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from brosok.campaign.commands.events import Events, moved_on
from brosok.campaign.commands.holding import lapsed
from brosok.campaign.commands.performing import performed
from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.commands.travel import arrive, change_elsewhere, set_out, settle_in, spread_the_catalogue
from brosok.campaign.commands.unveiling import new_numbers, numbers_in_words
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.encoding import encode
from brosok.campaign.model.places import MOVE
from brosok.campaign.model.roles import Viewer, author
from brosok.campaign.model.table import Attempt, Draw, Pause
from brosok.campaign.views.disguise import Disguise
from brosok.campaign.views.sheets import is_known, known_questions
from brosok.campaign.views.visibility import MASTER_VIEW, View
from brosok.campaign.words import note_says, say
from brosok.dice.sources import WrongFaces
from brosok.engine import AnyWorld, FrozenMap, Order, Question
from brosok.engine.notes import Note, section
from brosok.engine.play import FreeOption
from brosok.engine.renaming import renamed
from brosok.errors import BrosokError
from brosok.language import Command, Who
from brosok.language.scope import ROLL
from brosok.language.values import characters_in
from brosok.records.plain import frozen

_TURN_ORDER = ("fight", "next", "end", "delay", "reorder")


def check_nothing_waits(tx: Transaction, command: Command, actor: str | None) -> None:
    """A waiting reaction holds up the turn order, its attacker and its defender, and nothing else.

    A question that the turn order has stopped at holds up everyone's actions.
    A secret one holds up only those who know of it, since a refusal would tell the others.
    """
    verb, named = command.verb, characters_in(command.verb, command.order.arguments)
    for pause in (each for each in tx.table.questions if is_known(each, tx.view)):
        waiting = pause.attempt.command
        involved = (
            actor in (pause.who, *waiting.performers) or pause.who in named or waiting.verb in _TURN_ORDER
        )
        leaves = verb.id == MOVE and not {pause.who, *waiting.performers}.isdisjoint(named)
        if (verb.has_actor and involved) or leaves or verb.id in _TURN_ORDER:
            raise BrosokError(say("reaction.holds_up", name=pause.who))


def act(
    tx: Transaction,
    attempt: Attempt,
    preface: Iterable[Note] = (),
    *,
    spare: Sequence[list[Draw]] = (),
    **fields: Any,
) -> None:
    """Run an attempt and record what came of it. If it is refused, the transaction stays as it was."""
    attempt, rest_of_a_wait = EVENTS.parted(tx, attempt)
    command, ctx = attempt.command, TablePlay(tx, attempt, spare)
    tx.secret = False
    ctx.notes += preface
    before, numbers = tx.world, dict[str, str]()
    try:
        tx.world = performed(ctx, tx, command)
    except Question as question:
        if shown := tuple(name for name in before.hidden if name not in ctx.hidden):
            act(tx, _once_unveiled(tx, ctx.so_far, shown), preface, spare=spare, **fields)
            return
        _pause(tx, ctx, question)
    else:
        _settle_the_places(tx, ctx, before)
        numbers = _settle_the_names(tx, ctx, before)
        ctx.notes[:0] = lapsed(tx, before, command)
    if tx.table.resolving is not None:
        tx.table = tx.table.but(resolving=_until_a_takeover(tx.table.resolving, before, tx.world))
        # A round by post says this once, at its end.
        ctx.notes = [note for note in ctx.notes if not note_says(note, "turn.decided")]
    if command.secret:
        fields |= {"only": [author(command.by), tx.viewer, *_asked(tx, command)], "secret": True}
        ctx.notes = [*Disguise.as_someone(tx.world, *command.performers).notes(ctx.notes)]
    if command.verb == ROLL and View().notes(ctx.notes) == MASTER_VIEW.notes(ctx.notes):
        fields["quoted"] = not Disguise.of(tx.world).only(command.performers)
    tx.comment = tx.comment or command.comment
    tx.table = moved_on(tx, before, rest_of_a_wait)
    tx.record(ctx.notes, result=ctx.facts, attempt=ctx.so_far, rollers=numbers, **fields)
    if ctx.leaving and not tx.is_wound_back:
        arrive(tx, command, act)
    EVENTS.run_due(tx)


EVENTS = Events(act, check_nothing_waits)


def _settle_the_places(tx: Transaction, ctx: TablePlay, before: AnyWorld) -> None:
    if ctx.leaving:
        set_out(tx, ctx.leaving)
    elif ctx.arriving and ctx.command.verb == MOVE:
        settle_in(tx, ctx.arriving)
    spread_the_catalogue(tx, before)
    for change in ctx.changes_elsewhere:
        change_elsewhere(tx, change)


def _settle_the_names(tx: Transaction, ctx: TablePlay, before: AnyWorld) -> dict[str, str]:
    """Those who have come into sight may take other numbers, which come back. The report uses them already."""
    numbers = new_numbers(renamed(before, ctx.new_names), tx.world) if before.concealed.unmet else {}
    if numbers:
        tx.world, ctx.facts = renamed(tx.world, numbers), renamed(ctx.facts, numbers)
        ctx.notes = [*renamed(ctx.notes, numbers), *numbers_in_words(numbers)]
    if not tx.is_wound_back and (ctx.new_names or numbers):
        tx.table = tx.table.renaming(ctx.new_names).renaming(numbers)
    return numbers


def _once_unveiled(tx: Transaction, attempt: Attempt, shown: tuple[str, ...]) -> Attempt:
    """An action that waits has not happened yet, but whoever is asked must see who is attacking."""
    cast = [each.name for each in tx.world.cast]
    act(tx, Attempt(command=StoredCommand.of(tx.command(Order.of("unveil", who=Who.of(*shown))))))
    return renamed(attempt, {old: x.name for old, x in zip(cast, tx.world.cast, strict=True)})


def act_or_spoil(tx: Transaction, attempt: Attempt) -> None:
    """A refusal would put the faces back, and a player could then sift out the good ones for later.

    So what is refused them once fair dice are drawn does nothing, and still spends those dice.
    """
    try:
        act(tx, attempt)
    except JournalError:
        raise
    except BrosokError as refusal:
        if tx.viewer.is_master or not tx.faces.has_spent_fair_dice:
            raise
        command = attempt.command
        why = tx.world[command.actor].private(refusal.message) if command.actor else refusal.message
        tx.secret = command.secret
        spoiled = say("table.spoiled_action", who=command.actor or command.by)
        tx.record(section(spoiled, [(None, why)]), undoable=False)


def tried(tx: Transaction, attempt: Attempt, preface: Iterable[Note] = ()) -> object:
    """Like `act`, for what was ordered earlier: if it has become impossible, the reason comes back."""
    try:
        act(tx, attempt, preface)
    except (WrongFaces, JournalError):
        raise
    except BrosokError as refusal:
        if not tx.faces.has_spent_fair_dice:  # those stay spent, and go into the next entry
            tx.faces.take_drawn()
        actor = attempt.command.actor
        return tx.world[actor].private(refusal.message) if actor and actor in tx.world else refusal.message
    return None


def _until_a_takeover(names: tuple[str, ...], before: AnyWorld, after: AnyWorld) -> tuple[str, ...]:
    """A round by post stops short of one who has just been taken over: their order is yet to be given."""

    def goes_on(name: str) -> bool:
        if name not in before or name not in after or after[name].is_out:
            return True
        return after.commander_of(name).name in (name, before.commander_of(name).name)

    return (*names[:1], *takewhile(goes_on, names[1:]))


def _pause(tx: Transaction, ctx: TablePlay, question: Question) -> None:
    if any(each.who == question.who for each in known_questions(tx.table, tx.view)):
        raise BrosokError(say("reaction.holds_up", name=question.who))
    wording = tx.world.system.say
    keys = ((x.value, "" if isinstance(x, FreeOption) else wording.of(x).key) for x in question.options)
    unnamed = Disguise.as_someone(tx.world, *ctx.command.performers).said(question.message)
    seen = Disguise.of(tx.world).said(unnamed)
    pause = Pause(
        attempt=ctx.so_far,
        who=question.who,
        question=frozen(encode(seen)),
        options=FrozenMap(keys),
        since=tx.now.isoformat(timespec="seconds"),
    )
    tx.table = tx.table.asking(pause)
    who, choices = tx.world[pause.who], tuple(pause.titles(wording).values())
    how = say("reaction.how", options=choices, first=choices[-1])
    asked = who.private(question.message, instead=say("reaction.awaited", name=who.name))
    ctx.notes += section(asked, [(None, who.private(how))])
    ctx.facts["waiting"] = pause.who


def _asked(tx: Transaction, command: StoredCommand) -> list[Viewer]:
    """The players whom a secret command has stopped to ask: they must see the question."""
    pauses = (pause for pause in tx.table.pauses.values() if pause.attempt.command == command)
    return [author(tx.table.owners.get(pause.who)) for pause in pauses]
