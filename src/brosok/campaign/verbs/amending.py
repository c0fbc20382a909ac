"""`amend`: the same dice with other options.

It winds the world back to before an action, runs the action as amended, and then plays whatever had followed
it again. All of this is appended to the log; nothing is rewritten.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from brosok.campaign.commands.acting import act
from brosok.campaign.commands.declaring import procedure
from brosok.campaign.commands.later_play import Lapse, bearing_on, play_again, tell_again, wind_back
from brosok.campaign.commands.rounds import go_on
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.difference import applied, inverted
from brosok.campaign.model.encoding import place_and_part
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.table import Attempt, Draw
from brosok.campaign.verbs.history import EntryNumber
from brosok.campaign.views.amendable import FARTHEST, is_a_finished_action
from brosok.campaign.words import say
from brosok.engine import Level, Line, Order, Private, section
from brosok.errors import Answer, BrosokError
from brosok.language import Command
from brosok.language.amendments import read_amendment
from brosok.language.scope import ROLL
from brosok.language.values import characters_in
from brosok.wording import Joined

Entries = list[JournalEntry]


@procedure()
def amend(
    tx: Transaction, change: Line, *, entry: EntryNumber | None = None, confirmed: bool = False
) -> None:
    """Unless it is `confirmed`, one that would make anything lapse only says what."""
    earlier, target, later = to_amend(tx, entry, change)
    assert target.attempt, "only attempts are chosen"
    tx.go_to(target.place)
    later = bearing_on(target, later)
    insisting = _confirmed(tx, change, target.number)
    attempt = target.attempt.but(typed=target.has_typed_dice)
    tx.table = tx.table.without_question(target.attempt)
    questions = {x: len(tx.at(x).table.pauses) for x in {each.place for each in (target, *later)}}
    moves = wind_back(tx, [*earlier, target, *later])[len(earlier) + 1 :]

    before = attempt.command.revived(tx.scope)
    action, edit = read_amendment(change, before, replace(tx.scope, actor=before.order.actor))
    circumstance = edit and StoredCommand.of(tx.command(edit)).but(secret=tx.secret)
    if circumstance and target.readers is None:
        # The reason is the edit's, and is hidden whenever the edit is.
        circumstance, tx.comment = circumstance.but(comment=tx.comment), ""
    _announce(tx, change, target, later)
    tell_again(tx, earlier)
    if circumstance:
        act(tx, Attempt(command=circumstance))
        act(tx, attempt)
    else:
        amended = StoredCommand.of(action).but(was_held=attempt.command.was_held)
        act(tx, attempt.but(command=amended, dice=_handed_on(attempt, before, action)))

    if (lapses := play_again(tx, moves, questions)) and not confirmed:
        raise _would_lapse(lapses, insisting)
    go_on(tx)


def _announce(tx: Transaction, change: str, target: JournalEntry, later: list[JournalEntry]) -> None:
    assert target.attempt, "only attempts are chosen"
    asked = Private(say("amend.change", command=target.attempt.command.line, change=change))
    told = target.unfolded()[-1].notes
    was = [(say("amend.was"), note.text) for note in told if note.level is Level.OUTCOME]
    # A question at the end of an entry of several steps is replaced alone, and those steps stand.
    tx.secret = False
    tx.record(
        section(say("amend.title"), [(None, asked), *was]),
        only=None if target.readers is None else (),
        amends=(replaced := tuple(dict.fromkeys(x.number for x in (target, *later) if not x.steps))),
    )
    others = {x.place: x for x in reversed(later) if x.place != target.place and x.readers is None}
    for seen in others.values():
        tx.record(section(say("amend.from_elsewhere")), amends=replaced, **seen.witnesses)


def _handed_on(attempt: Attempt, before: Command, after: Command) -> tuple[Draw, ...]:
    """Whoever takes another's place in the action gets their dice."""
    was, now = (tuple(characters_in(each.verb, each.order.arguments)) for each in (before, after))
    gone, come = (name for name in was if name not in now), (name for name in now if name not in was)
    heirs: dict[str | None, str | None] = dict(zip(gone, come, strict=False))
    heirs[before.order.actor or attempt.command.by] = after.order.actor
    return tuple(die.but(by=heirs.get(die.by, die.by)) for die in attempt.dice)


def _confirmed(tx: Transaction, change: str, number: int) -> Answer:
    order = Order.of(amend.id, tx.actor, change=change, entry=number, confirmed=True)
    return Answer(say("amend.go_ahead"), tx.command(Command(amend, order, tx.secret, tx.comment)).text)


def _would_lapse(lapses: list[Lapse], insisting: Answer) -> BrosokError:
    lines = Joined(tuple(say("amend.lapse", what=each.what, why=each.why) for each in lapses), "\n")
    return BrosokError(Private(say("amend.would_lapse", lapses=lines)), [insisting])


def to_amend(tx: Transaction, number: int | None, change: str) -> tuple[Entries, JournalEntry, Entries]:
    """What to amend, between the earlier steps of its own entry and the play that has followed it."""
    later: Entries = []
    replaced: set[int] = set()
    actor, casts = tx.actor, dict(tx.places.casts)
    for entry in islice(tx.journal.standing(tx.viewer), FARTHEST):
        is_meant = entry.number not in replaced and number in (None, entry.number)
        if is_meant and tx.awaits_an_answer_to(entry) and _is_by_the_actor(tx, actor, entry, entry):
            return [], entry.but(changes={}), []  # it has yet to happen, so nothing follows from it
        steps = entry.unfolded()
        while steps:
            step = steps.pop()
            renamed = _wind_back_the_cast(casts, step)
            if not (entry.amends or entry.number in replaced):
                actor = renamed.get(actor, actor)
            if is_meant and _is_by_the_actor(tx, actor, entry, step) and _is_amendable(tx, step, change):
                return steps, step, later[::-1]
            if step.world_changes or is_a_finished_action(tx.world, step):
                later.append(step)
        replaced.update(entry.amends)
    key = "amend.no_such_action" if number else "amend.nothing"
    raise BrosokError(say(key, number=number, most=FARTHEST))


def _wind_back_the_cast(casts: dict[str, list[str]], step: JournalEntry) -> dict[str | None, str]:
    """Gives what each was called before. One who is renamed or takes another number keeps their place in it."""
    now = casts.get(step.place, [])
    for key, change in step.changes.items():
        place, part = place_and_part(key)
        if part == "cast":
            casts[place] = applied(casts.get(place), inverted(change)) or []
    was = casts.get(step.place, [])
    return dict(zip(now, was, strict=True)) if len(was) == len(now) else {}


def _is_by_the_actor(tx: Transaction, actor: str | None, entry: JournalEntry, step: JournalEntry) -> bool:
    """`Name: amend …` picks their action out of an entry of several, and passes over any that is others' alone."""
    if step.attempt is None:
        return False
    done = step.attempt.command
    is_concerned = entry.place == tx.place and (not done.performers or actor in done.arguments.values())
    return actor in (None, *done.performers) or (is_concerned and not entry.steps)


def _is_amendable(tx: Transaction, entry: JournalEntry, change: str) -> bool:
    assert entry.attempt, "only attempts are considered"
    stored = entry.attempt.command
    if stored.verb != "fight":
        return stored.verb == ROLL or is_a_finished_action(tx.world, entry)
    # A fight that began with options is an action like any other. A plain one is meant only if it gets some.
    with suppress(BrosokError):
        scope = tx.scope
        return bool(stored.arguments) or not read_amendment(change, stored.revived(scope), scope).circumstance
    return False
