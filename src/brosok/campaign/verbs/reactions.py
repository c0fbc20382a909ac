"""`answer`, `always` and `deadline`: reactions that wait, and what covers for those who are away."""

import re
from datetime import datetime, timedelta

from brosok.campaign.acting import tried
from brosok.campaign.permissions import own_character, speaker
from brosok.campaign.table import Pause, TableState
from brosok.campaign.verbs import table_verbs
from brosok.campaign.verbs.desk import Desk, procedure, section
from brosok.campaign.verbs.orders import go_on
from brosok.campaign.verbs.values import value_in_words
from brosok.campaign.words import say
from brosok.engine import Level, Line, Note
from brosok.engine.clock import read_span, span_in_words
from brosok.engine.marks import fields_of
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
def answer(desk: Desk, choice: Line) -> None:
    pause = _pause_to_answer(desk)
    titles = {option: desk.world.system.say(key) for option, key in pause.options.items()}
    choice = choice.removeprefix("=").rstrip(".!")
    option = pick(choice, _spellings(desk, pause), titles, say("reaction.no_such_option", text=choice))
    stands_in = desk.viewer.is_master and pause.who in desk.table.owners
    resume(desk, pause, option, say("reaction.by_master") if stands_in else None)


def as_an_answer(desk: Desk, line: str) -> str:
    """While a question waits, «уклоняюсь» alone answers it. Any other line comes back as it is."""
    found = _BARE_ANSWER.fullmatch(line) if desk.table.pauses else None
    if found is None:
        return line
    name, choice, comment = found.groups(default="")
    names = candidates(name.strip(), cast_spellings(desk.world)) if name else list(desk.table.pauses)
    asked = (pause for pause in _open_to(desk) if pause.who in names)
    if any(candidates(choice, _spellings(desk, pause), Fit.INFLECTED) for pause in asked):
        return _answering(name, choice, comment)
    return line


def as_a_stray_answer(desk: Desk, line: str) -> str | None:
    """A reaction that is not on offer is an answer too, so that its refusal can say what is."""
    found = _BARE_ANSWER.fullmatch(line) if len(line) <= LONGEST_COMMAND else None
    if found is None:
        return None
    name, choice, comment = found.groups(default="")
    is_a_verb = candidates(choice.partition(" ")[0], verb_spellings(table_verbs(desk.world)), Fit.INFLECTED)
    wording = desk.world.system.say
    reactions = {key: wording.spellings(key) for key in wording.entries if key.startswith("value.reaction.")}
    if is_a_verb or not candidates(choice, reactions, Fit.INFLECTED):
        return None
    return _answering(name, choice, comment)


def _answering(name: str, choice: str, comment: str) -> str:
    return f"{name and f'{name}:'} answer {choice} {comment}"


def resume(desk: Desk, pause: Pause, option: str, why: object) -> None:
    """Run the waiting action again with its dice and this answer, then go on with the round, if one waits too."""
    desk.table = desk.table.but(pauses=desk.table.pauses.without(pause.who))
    title = say("reaction.declined") if option == _DECLINED else desk.world.system.say(pause.options[option])
    chosen = desk.world[pause.who].private(title)
    preface = [Note("table", Level.STEP, text, pause.who) for text in (why, chosen) if text]
    if reason := tried(desk, pause.attempt.but(answers=(*pause.attempt.answers, option)), preface):
        desk.record(section(say("reaction.lapsed", name=pause.who), [(None, reason)]))
    go_on(desk)


def due(pause: Pause, table: TableState) -> datetime | None:
    if table.deadline is None or pause.who not in table.owners:
        return None
    return datetime.fromisoformat(pause.since) + timedelta(minutes=table.deadline)


def overdue(desk: Desk) -> Pause | None:
    """The first reaction whose player has let the deadline pass."""
    times = ((pause, due(pause, desk.table)) for pause in desk.table.pauses.values())
    return next((pause for pause, time in times if time and time <= desk.now), None)


@procedure()
def deadline(desk: Desk, span: Line) -> None:
    minutes = None if span.casefold() in say.spellings("word.no") else read_span(span)
    desk.table = desk.table.but(deadline=minutes)
    desk.record(section(deadline_in_words(minutes)))


def deadline_in_words(minutes: int | None) -> object:
    return say("reaction.deadline", span=span_in_words(minutes)) if minutes else say("reaction.no_deadline")


@procedure(for_players=True)
def always(desk: Desk, choice: Line) -> None:
    shape = fields_of(desk.world.system.sheet).get(STANDING_ORDER)
    if shape is None:
        raise BrosokError(say("reaction.none_in_game"))
    sheet = desk.world[speaker(desk)]
    if sheet.name in desk.table.pauses:
        raise BrosokError(say("reaction.holds_up", name=sheet.name))
    order = reader_for(desk.world).value(shape, choice.rstrip(".!"))
    desk.world = desk.world.put(sheet.but(**{STANDING_ORDER: order}))
    said = say("reaction.standing", name=sheet.name, order=value_in_words(desk.world, order))
    desk.record(section(sheet.private(said)))


def _spellings(desk: Desk, pause: Pause) -> dict[str, tuple[str, ...]]:
    return {option: desk.world.system.say.spellings(key) for option, key in pause.options.items()}


def _open_to(desk: Desk) -> list[Pause]:
    sight = desk.sight
    return [each for each in desk.table.pauses.values() if sight.is_master or each.who in sight.characters]


def _pause_to_answer(desk: Desk) -> Pause:
    if desk.actor and not desk.viewer.is_master:
        own_character(desk, desk.actor)
    pauses = [pause for pause in _open_to(desk) if desk.actor in (None, pause.who)]
    if not pauses:
        raise BrosokError(say("reaction.nothing_to_answer"))
    if len(pauses) > 1:
        names = tuple(pause.who for pause in pauses)
        raise BrosokError(say("role.which_character", own=names, name=names[0]))
    return pauses[0]
