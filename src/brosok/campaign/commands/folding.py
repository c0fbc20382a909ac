"""Many steps as one entry: a row for each, with the arithmetic kept for `why` and the steps kept for `amend`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce

from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.encoding import State, changes_between, with_changes
from brosok.campaign.model.entries import DiceOrigin, JournalEntry, as_a_step
from brosok.campaign.views.sheets import status_line
from brosok.campaign.views.visibility import MASTER_VIEW, View, for_each_reader
from brosok.campaign.words import note_says, say
from brosok.engine import AnyWorld, Character, Level, Note, Private
from brosok.engine.renaming import renamed

MOST_ROWS = 40
"""Of actions in the short report."""

_STATUS = "status"
"""In place of a rule's id on the closing rows."""
_ONLOOKER = View()
_WAITS = ("turn.begins", "turn.seems", "turn.decided", "turn.seems_decided", "auto.stalemate", "auto.enough")
"""These say what the table waits for, so only the last is worth a row."""


@contextmanager
def folded(tx: Transaction) -> Iterator[None]:
    """Each step is recorded as usual, so dice and secrets are dealt with as ever. Then one entry replaces them."""
    start, before = len(tx.entries), tx.world
    with tx.journal.taken_back():
        yield
        if any(map(_is_an_action, tx.entries[start:])) and (rows := _closing_rows(before, tx.world)):
            tx.record(rows)
    steps, tx.entries[start:] = tx.entries[start:], []
    for run in _runs(steps):
        is_kept = run[0].secret or (len(run) == 1 and not run[0].attempt)
        entry = run[0] if is_kept else _merged(run, tx.journal.state())
        follows = tx.entries[0].number if tx.entries else None
        tx.entries.append(entry.but(number=tx.journal.last() + 1, follows=follows))
        tx.journal.append(tx.entries[-1])


def _is_an_action(step: JournalEntry) -> bool:
    return (
        bool(step.attempt and step.attempt.command.actor) and not step.stops_at_a_question and not step.secret
    )


def _closing_rows(before: AnyWorld, after: AnyWorld) -> list[Note]:
    """The short rows leave out wounds and conditions, so whoever has other ones now is shown as in `status`."""
    if (unmet := before.concealed.unmet) != after.concealed.unmet and len(before.cast) == len(after.cast):
        pairs = zip(before.cast, after.cast, strict=True)
        before = renamed(before, {old.name: new.name for old, new in pairs if old.name in unmet})

    def line(character: Character) -> object:
        def if_changed(view: View) -> object:
            was, now = (view.fields(world, world[character.name]) for world in (before, after))
            is_changed = any(was.get(key) != now.get(key) for key in ("hp", "health", "conditions"))
            return view.said(status_line(after, character)) if is_changed else None

        return for_each_reader(character, if_changed)

    changed = (x for x in after.cast if x.name in before and _health(x) != _health(before[x.name]))
    return [Note(_STATUS, Level.STEP, text, x.name) for x in changed if (text := line(x))]


def _health(character: Character) -> object:
    return character.hp, {*character.conditions}


def _runs(steps: Iterable[JournalEntry]) -> list[list[JournalEntry]]:
    """A secret step stays an entry of its own, which can be revealed. So does one for other readers."""
    runs: list[list[JournalEntry]] = []
    for step in steps:
        is_apart = not runs or step.secret or runs[-1][-1].secret or step.place != runs[-1][-1].place
        if not is_apart and len(_audiences([*runs[-1], step])) < 2:
            runs[-1].append(step)
        else:
            runs.append([step])
    return runs


def _audiences(steps: Iterable[JournalEntry]) -> dict[object, JournalEntry]:
    """A step for each, apart from the game master alone."""
    return {(step.readers, step.present, step.absent): step for step in steps if step.readers != ()}


def _merged(steps: Sequence[JournalEntry], before: State) -> JournalEntry:
    widest = next(iter(_audiences(steps).values()), steps[0])
    steps_seen = [step if step.readers == widest.readers else _for_the_master(step) for step in steps]
    after = reduce(with_changes, (step.changes for step in steps), before)
    question = next((step for step in steps_seen if step.stops_at_a_question), None)
    return steps[0].but(
        dice=tuple(die for step in steps for die in step.dice),
        secret_dice=tuple(die for step in steps for die in step.secret_dice),
        origin=next((x.origin for x in steps if x.dice or x.secret_dice), DiceOrigin.FAIR),
        **widest.witnesses,
        seats=tuple(seat for step in steps for seat in step.seats),
        attempt=question and question.attempt,
        result=question.result if question else JournalEntry.result,
        notes=tuple(_report(steps_seen)),
        changes=changes_between(before, after),
        steps=tuple(as_a_step(step) for step in steps if step.is_play),
    )


def _for_the_master(step: JournalEntry) -> JournalEntry:
    notes = tuple(replace(note, text=Private(note.text)) for note in step.notes)
    return step.but(notes=notes, result={name: Private(fact) for name, fact in step.result.items()})


def _report(steps: Sequence[JournalEntry]) -> Iterator[Note]:
    """The rows under one title. Then, as it was told, what the table now waits for: an answer or a turn."""
    notes = [note for step in steps if not step.stops_at_a_question for note in _rows(step)]
    ending = [note for step in steps if step.stops_at_a_question for note in step.notes]
    if not ending:
        last = _last_words(notes)
        ending = [*_as_one(last)]
        notes = [note for note in notes if not any(note is each for each in last)]
    rows = list(_shortened(_as_detail(x) if _is(x, *_WAITS) else x for x in notes))
    yield from rows
    if shown := [note for note in rows if note.level is Level.STEP]:
        title = say("auto.title")
        yield Note("table", Level.OUTCOME, title if _ONLOOKER.notes(shown) else Private(title))
    yield from ending


def _last_words(notes: Sequence[Note]) -> list[Note]:
    """What the table waits for, if the report ends with that: in the open, and then after any hidden turns."""
    told = [note for note in notes if note.level is Level.STEP and note.rule != _STATUS]
    public = [note for note in told if _ONLOOKER.notes([note])][-1:]
    private = [note for note in told[-1:] if not _ONLOOKER.notes([note])]
    return [note for note in (*public, *private) if _is(note, *_WAITS)]


def _as_one(last: Sequence[Note]) -> Iterator[Note]:
    """Each reader gets the latest of them that they may read."""
    match last:
        case [public, Note(text=Private() as private)]:
            last = [replace(public, text=replace(private, instead=public.text))]
    return (replace(note, level=Level.OUTCOME) for note in last)


def _rows(step: JournalEntry) -> Iterator[Note]:
    """Each headline as a row, and under it the steps that led to it.

    An action's headline tells its outcome. What happens between turns has none, so only its rolls are put away.
    """
    steps: list[Note] = []
    is_an_event = step.attempt is not None and step.attempt.command.verb != "next" and not step.secret
    is_an_action = is_an_event or _is_an_action(step)
    for note in step.notes:
        if note.level is Level.OUTCOME:
            row = replace(note, level=Level.STEP, rule="table")  # so that no post folds it away as arithmetic
            yield from (row, *steps) if is_an_action else (*steps, row)
            steps = []
        else:
            steps.append(_as_detail(note) if is_an_action or not _is_of_a_character(note) else note)
    yield from steps


def _is_of_a_character(note: Note) -> bool:
    return isinstance(MASTER_VIEW.said(note.label), str)


def _shortened(notes: Iterable[Note]) -> Iterator[Note]:
    """Only rows that everyone reads are counted, or the cut would tell of the others."""
    room = MOST_ROWS
    for note in notes:
        if note.level is not Level.STEP or note.rule == _STATUS:
            yield note
            continue
        room -= len(_ONLOOKER.notes([note]))
        if room == -1:
            room -= 1
            yield Note("table", Level.STEP, say("auto.more"))
        yield note if room >= 0 else _as_detail(note)


def _as_detail(note: Note) -> Note:
    return replace(note, level=Level.DETAIL)


def _is(note: Note, *keys: str) -> bool:
    return any(note_says(opened, key) for opened in MASTER_VIEW.notes([note]) for key in keys)
