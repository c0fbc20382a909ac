"""`answer`, `always` and `deadline`: reactions that wait, and what covers for those who are away."""

import re
from datetime import datetime, timedelta

from brosok.campaign.commands.acting import tried
from brosok.campaign.commands.permissions import own_character, speaker
from brosok.campaign.commands.transaction import Transaction, procedure, section
from brosok.campaign.model.table import Pause, TableState
from brosok.campaign.verbs import table_verbs
from brosok.campaign.verbs.orders import go_on
from brosok.campaign.views.values import value_in_words
from brosok.campaign.words import say
from brosok.engine import Level, Line, Note
from brosok.engine.marks import fields_of
from brosok.engine.spans import read_span, span_in_words
from brosok.errors import BrosokError
from brosok.files.worlds import reader_for
from brosok.language.commands import LONGEST_COMMAND, verb_spellings
from brosok.language.matching import Fit, candidates, pick
from brosok.language.vocabulary import cast_spellings

STANDING_ORDER = "reaction"
"""The field of a sheet that holds it, in every game that has reactions."""
_DECLINED = "none"
_BARE_ANSWER = re.compile(r"\s*/?(?:([^:]+):)?\s*([^:=#]+?)[\s.!]*(#.*)?", re.DOTALL)


@procedure(for_players=True)
def answer(tx: Transaction, choice: Line) -> None:
    pause = _pause_to_answer(tx)
    titles = {option: tx.world.system.say(key) for option, key in pause.options.items()}
    choice = choice.removeprefix("=").rstrip(".!")
    option = pick(choice, _spellings(tx, pause), titles, say("reaction.no_such_option", text=choice))
    stands_in = tx.viewer.is_master and pause.who in tx.table.owners
    resume(tx, pause, option, say("reaction.by_master") if stands_in else None)


def as_an_answer(tx: Transaction, line: str) -> str:
    """While a question waits, «уклоняюсь» alone answers it. Any other line comes back as it is."""
    found = _BARE_ANSWER.fullmatch(line) if tx.table.pauses else None
    if found is None:
        return line
    name, choice, comment = found.groups(default="")
    names = candidates(name.strip(), cast_spellings(tx.world)) if name else list(tx.table.pauses)
    asked = (pause for pause in _open_to(tx) if pause.who in names)
    if any(candidates(choice, _spellings(tx, pause), Fit.INFLECTED) for pause in asked):
        return _answering(name, choice, comment)
    return line


def as_a_stray_answer(tx: Transaction, line: str) -> str | None:
    """A reaction that is not on offer is an answer too, so that its refusal can say what is."""
    found = _BARE_ANSWER.fullmatch(line) if len(line) <= LONGEST_COMMAND else None
    if found is None:
        return None
    name, choice, comment = found.groups(default="")
    is_a_verb = candidates(choice.partition(" ")[0], verb_spellings(table_verbs(tx.world)), Fit.INFLECTED)
    wording = tx.world.system.say
    reactions = {key: wording.spellings(key) for key in wording.entries if key.startswith("value.reaction.")}
    if is_a_verb or not candidates(choice, reactions, Fit.INFLECTED):
        return None
    return _answering(name, choice, comment)


def _answering(name: str, choice: str, comment: str) -> str:
    return f"{name and f'{name}:'} answer {choice} {comment}"


def resume(tx: Transaction, pause: Pause, option: str, why: object) -> None:
    """Run the waiting action again with its dice and this answer, then go on with the round, if one waits too."""
    tx.table = tx.table.but(pauses=tx.table.pauses.without(pause.who))
    title = say("reaction.declined") if option == _DECLINED else tx.world.system.say(pause.options[option])
    chosen = tx.world[pause.who].private(title)
    preface = [Note("table", Level.STEP, text, pause.who) for text in (why, chosen) if text]
    if reason := tried(tx, pause.attempt.but(answers=(*pause.attempt.answers, option)), preface):
        tx.record(section(say("reaction.lapsed", name=pause.who), [(None, reason)]))
    go_on(tx)


def due(pause: Pause, table: TableState) -> datetime | None:
    if table.deadline is None or pause.who not in table.owners:
        return None
    return datetime.fromisoformat(pause.since) + timedelta(minutes=table.deadline)


def overdue(tx: Transaction) -> Pause | None:
    """The first reaction whose player has let the deadline pass."""
    times = ((pause, due(pause, tx.table)) for pause in tx.table.pauses.values())
    return next((pause for pause, time in times if time and time <= tx.now), None)


@procedure()
def deadline(tx: Transaction, span: Line) -> None:
    minutes = None if span.casefold() in say.spellings("word.no") else read_span(span)
    tx.table = tx.table.but(deadline=minutes)
    tx.record(section(deadline_in_words(minutes)))


def deadline_in_words(minutes: int | None) -> object:
    return say("reaction.deadline", span=span_in_words(minutes)) if minutes else say("reaction.no_deadline")


@procedure(for_players=True)
def always(tx: Transaction, choice: Line) -> None:
    shape = fields_of(tx.world.system.sheet).get(STANDING_ORDER)
    if shape is None:
        raise BrosokError(say("reaction.none_in_game"))
    sheet = tx.world[speaker(tx)]
    if sheet.name in tx.table.pauses:
        raise BrosokError(say("reaction.holds_up", name=sheet.name))
    order = reader_for(tx.world).value(shape, choice.rstrip(".!"))
    tx.world = tx.world.put(sheet.but(**{STANDING_ORDER: order}))
    said = say("reaction.standing", name=sheet.name, order=value_in_words(tx.world, order))
    tx.record(section(sheet.private(said)))


def _spellings(tx: Transaction, pause: Pause) -> dict[str, tuple[str, ...]]:
    return {option: tx.world.system.say.spellings(key) for option, key in pause.options.items()}


def _open_to(tx: Transaction) -> list[Pause]:
    view = tx.view
    return [each for each in tx.table.pauses.values() if view.is_master or each.who in view.characters]


def _pause_to_answer(tx: Transaction) -> Pause:
    if tx.actor and not tx.viewer.is_master:
        own_character(tx, tx.actor)
    pauses = [pause for pause in _open_to(tx) if tx.actor in (None, pause.who)]
    if not pauses:
        raise BrosokError(say("reaction.nothing_to_answer"))
    if len(pauses) > 1:
        names = tuple(pause.who for pause in pauses)
        raise BrosokError(say("role.which_character", own=names, name=names[0]))
    return pauses[0]
