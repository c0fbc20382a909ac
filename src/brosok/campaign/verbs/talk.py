"""`say`, `whisper` and `reveal`: words in the log, and secrets brought out into it."""

from typing import Annotated

from brosok.campaign.commands.declaring import procedure
from brosok.campaign.commands.permissions import own_character
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.roles import GAME_MASTER, Role, Viewer
from brosok.campaign.verbs.history import EntryNumber, numbered, titled
from brosok.campaign.words import say
from brosok.engine import NARRATION, SPEECH, RestOfLine, section
from brosok.errors import BrosokError
from brosok.language import Name
from brosok.language.matching import Fit, pick

LONGEST_TEXT = 20_000
Speech = Annotated[str, RestOfLine(verbatim=True, longest=LONGEST_TEXT)]
_SEARCHED = 500
"""How many entries back `reveal` looks when it is given no number."""


@procedure(Role.PLAYER)
def say_(tx: Transaction, text: Speech) -> None:
    word, *more = text.split(maxsplit=1) or [""]
    if more and word in say.spellings("option.secret") and not tx.secret:
        raise BrosokError(say("talk.maybe_secret", word=word))
    if tx.viewer.is_master and tx.actor is None:
        tx.record(section(text, rule=NARRATION))
        return
    name = own_character(tx, tx.actor) if tx.actor and not tx.viewer.is_master else tx.actor
    tx.record(section(say("talk.says", name=name or tx.viewer.name), [(None, text)], SPEECH))


@procedure(Role.PLAYER)
def whisper(tx: Transaction, listener: Name, text: Speech) -> None:
    """To a player, to a character's player, or to the game master, who reads every whisper anyway."""
    hearer = _listener(tx, listener.text)
    title = say("talk.whispers", speaker=_called(tx.viewer), listener=_called(hearer))
    tx.record(section(title, [(None, text)], SPEECH), only=[tx.viewer, hearer], secret=True)


@procedure(Role.PLAYER)
def reveal(tx: Transaction, number: EntryNumber | None = None, *, everything: bool = False) -> None:
    """Copy a secret entry into the public log. With `everything`, any entry, as the game master reads it."""
    entry = numbered(tx, number) if number else _latest_secret(tx)
    if not tx.viewer.is_master and (everything or entry.owner != tx.viewer):
        raise BrosokError(say("talk.not_your_secret"))
    if not entry.secret and not everything:
        raise BrosokError(say("talk.not_secret", number=number))
    notes, result = entry.notes, entry.result
    if everything:
        notes, result = tx.view.notes(notes), tx.view.facts(result)
    rows = [(None, say("table.typed_dice"))] if entry.has_typed_dice else []
    title = titled("talk.revealed", entry) if entry.attempt else say("talk.revealed_unquoted")
    tx.secret = False
    tx.record([*section(title, rows), *notes], result=result, reveals=entry.number, undoable=False)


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


def _listener(tx: Transaction, typed: str) -> Viewer:
    players = [each for each in tx.players if tx.table.characters_of(each)]
    choices = {each: (each.name, *tx.table.characters_of(each)) for each in players}
    choices[GAME_MASTER] = say.spellings("value.role.game_master")
    titles = {each: _called(each) for each in choices}
    return pick(typed, choices, titles, say("talk.no_such_listener", text=typed), Fit.INFLECTED)


def _called(viewer: Viewer) -> object:
    return viewer.name or say.of(viewer.role)
