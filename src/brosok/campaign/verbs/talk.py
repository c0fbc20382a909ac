"""`say`, `whisper` and `reveal`: words in the log, and secrets brought out into it."""

import re
from dataclasses import replace
from typing import Annotated

from brosok.campaign.commands.declaring import procedure
from brosok.campaign.commands.permissions import own_character, people_at
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.roles import GAME_MASTER, Role, Viewer
from brosok.campaign.verbs.history import EntryNumber, numbered, titled
from brosok.campaign.views.disguise import Disguise
from brosok.campaign.views.visibility import View
from brosok.campaign.words import say
from brosok.engine import NARRATION, SPEECH, Order, RestOfLine, section
from brosok.errors import Answer, BrosokError
from brosok.language import Command, Name, written
from brosok.language.matching import Fit, candidates
from brosok.language.people import Addressees, find_people
from brosok.language.tokens import any_of, quoted
from brosok.wording import capitalised

LONGEST_TEXT = 20_000
_IN_FULL = "revealed_in_full"
Speech = Annotated[str, RestOfLine(verbatim=True, longest=LONGEST_TEXT)]
_SEARCHED = 500
"""How many entries back `reveal` looks when it is given no number."""


@procedure(Role.PLAYER)
def say_(tx: Transaction, text: Speech) -> None:
    _check_it_is_meant_aloud(tx, text)
    if tx.viewer.is_master and tx.actor is None:
        tx.record(section(text, rule=NARRATION))
        return
    name = own_character(tx, tx.actor) if tx.actor and not tx.viewer.is_master else tx.actor
    unseen = Disguise.as_someone(tx.world, name)
    tx.record(section(unseen.said(say("talk.says", name=name or tx.viewer.name)), [(None, text)], SPEECH))


@procedure(Role.PLAYER)
def whisper(tx: Transaction, listener: Annotated[Name, Addressees()], text: Speech) -> None:
    """To players, to characters' players, or to the game master, who reads every whisper anyway."""
    by_name = {each.name: each for each in tx.everyone()}
    named = find_people(listener.text, people_at(tx), exact=listener.exact)
    hearers = [by_name.get(name, GAME_MASTER) for name in named]
    title = say("talk.whispers", speaker=_called(tx.viewer), listener=tuple(map(_called, hearers)))
    tx.record(section(title, [(None, text)], SPEECH), only=[tx.viewer, *hearers], secret=True)


@procedure(Role.PLAYER)
def reveal(tx: Transaction, number: EntryNumber | None = None, *, everything: bool = False) -> None:
    """Copy a secret entry into the public log. With `everything`, any entry, in full and in every place."""
    entry = numbered(tx, number) if number else _latest_secret(tx)
    if not tx.viewer.is_master and (everything or entry.owner != tx.viewer):
        raise BrosokError(say("talk.not_your_secret"))
    if not everything:
        _check_it_would_show(tx, entry, number)
    place = entry.place if tx.viewer.is_master else tx.place
    _check_it_is_news(tx, entry, place, in_full=everything)
    notes, result = entry.notes, entry.result
    if everything:
        notes, result = tx.view.notes(notes), tx.view.facts(result) | {_IN_FULL: True}
    rows = [(None, say("table.typed_dice"))] if entry.has_typed_dice else []
    title = titled("talk.revealed", entry) if entry.attempt else say("talk.revealed_unquoted")
    tx.secret = False
    to_all = JournalEntry().witnesses if everything else {}
    with tx.in_(place):
        tx.record(
            [*section(title, rows), *notes], result=result, reveals=entry.number, undoable=False, **to_all
        )


def _check_it_is_news(tx: Transaction, secret: JournalEntry, place: str, *, in_full: bool) -> None:
    """A second reveal must show more than the first, or show it in another place."""
    for later in map(tx.journal.entry, range(secret.number + 1, tx.journal.last() + 1)):
        if later.reveals != secret.number or not later.is_in_the_log_of(tx.viewer):
            continue
        if _IN_FULL in later.result or (later.place == place and not in_full):
            raise BrosokError(say("talk.already_revealed"))


def _check_it_would_show(tx: Transaction, entry: JournalEntry, number: int | None) -> None:
    """What is on a foe's sheet stays closed, and an entry may have nothing else."""
    if entry.secret and View(is_player=True).notes(entry.notes):
        return
    why = say("talk.nothing_would_show") if entry.secret else say("talk.not_secret", number=number)
    in_full = Command(reveal, Order.of(reveal.id, number=entry.number, everything=True))
    answer = Answer(say("talk.in_full"), written(in_full, tx.scope, tx.language))
    raise BrosokError(why, [answer] if tx.viewer.is_master else [])


def _latest_secret(tx: Transaction) -> JournalEntry:
    """A reveal cannot be undone, so where there is any doubt of what is meant, it takes a number."""
    journal, viewer = tx.journal, tx.viewer
    recent = [entry for _, entry in journal.pages(viewer, journal.length(viewer) - _SEARCHED, _SEARCHED)]
    undone = {number for entry in recent for number in entry.undoes}
    # An amendment that was undone is as if it had never been: what it replaced stands again.
    void = {entry.number for entry in recent if entry.amends and entry.number in undone}
    recent = [entry for entry in recent if not void & {entry.number, entry.follows}]
    spent = undone | {number for entry in recent for number in (entry.reveals, *entry.amends)}
    secrets = [entry for entry in recent if entry.may_be_revealed_by(viewer)]
    kept = [entry for entry in secrets if entry.number not in spent]
    if not kept:
        raise BrosokError(say("talk.nothing_to_reveal"))
    latest = secrets[-1]
    if latest.number in spent or (latest.owner != viewer and len(kept) > 1):
        raise BrosokError(say("talk.which_secret"))
    return latest


def _check_it_is_meant_aloud(tx: Transaction, text: str) -> None:
    if tx.secret or (found := _secret_in(tx, text)) is None:
        return
    word, listener, rest = found

    def answer(label: str, command: Command) -> Answer:
        return Answer(say(f"talk.{label}"), written(command, tx.scope, tx.language))

    def saying(speech: str) -> Command:
        return Command(say_, Order.of(say_.id, tx.actor, text=speech))

    whispered = Command(whisper, Order.of(whisper.id, listener=Name(text=listener), text=rest))
    aloud = quoted(text) if _secret_in(tx, capitalised(text)) else capitalised(text)
    hidden = whispered if listener else replace(saying(rest), secret=True)
    answers = answer("in_secret", hidden), answer("aloud", saying(aloud))
    raise BrosokError(say("talk.secret_or_aloud", word=word), answers)


def _secret_in(tx: Transaction, text: str) -> tuple[str, str, str] | None:
    """A word that may have been meant to hide the speech, who is to hear it if anyone is named, and the rest."""
    word = any_of((*say.spellings("option.secret"), *say.spellings("talk.in_a_whisper")))
    if found := re.match(rf"({word}|(?i:{word})(?=:))[\s:,]+(?=\S)", text):
        return found[1], "", text[found.end() :]
    found = re.match(rf"(\w+)\s+({word})[\s:,]+(?=\S)", text)
    if found and candidates(found[1], people_at(tx), Fit.INFLECTED):
        return found[2], found[1], text[found.end() :]
    return None


def _called(viewer: Viewer) -> object:
    return viewer.name or say.of(viewer.role)
