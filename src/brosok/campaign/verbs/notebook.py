"""`note`, `notes` and `unnote`: what people write down for themselves.

The game master's log has every entry, so a player's leaves the note's words out. Nor is it undone, or the game
master's `undo` would take it in place of the play before it.
"""

from typing import Annotated

from brosok.campaign.commands.declaring import players_query, procedure
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.notebook import LONGEST_NOTE, MOST_NOTES, PrivateNote
from brosok.campaign.model.roles import Role
from brosok.campaign.verbs.history import EntryNumber
from brosok.campaign.views.notebook import own_notes
from brosok.campaign.words import say
from brosok.engine import Note, RestOfLine, section
from brosok.errors import BrosokError
from brosok.language import Who
from brosok.wording import Joined


@procedure(Role.PLAYER)
def note(
    tx: Transaction,
    who: Who | None = None,
    text: Annotated[str, RestOfLine(verbatim=True, longest=LONGEST_NOTE)] = "",
) -> None:
    own, about = own_notes(tx), who.names if who else ()
    if not text.strip():
        raise BrosokError(say("command.missing", option=say("option.text"), example=say("example.note")))
    if len(own) >= MOST_NOTES:
        raise BrosokError(say("notebook.full", most=MOST_NOTES))
    number = 1 + max((each.number for each in own), default=0)
    new = PrivateNote(text=text, number=number)
    new = new.but(about=about) if tx.viewer.is_master else new.but(known_as=about)
    _keep(tx, (*own, new), new, note.id)


@players_query
def notes(tx: Transaction, who: Who | None = None) -> list[Note]:
    found = [each for each in own_notes(tx) if who is None or not set(who.names).isdisjoint(each.names)]
    tx.result["notes"] = [{"number": x.number, "text": f"{x.heading} {x.text}".strip()} for x in found]
    rows = [(say("notebook.number", number=each.number), _in_full(each)) for each in found]
    return section(say("notebook.title"), rows or [(None, say("notebook.none", example=say("example.note")))])


@procedure(Role.PLAYER)
def unnote(tx: Transaction, number: EntryNumber) -> None:
    own = own_notes(tx)
    if (gone := next((each for each in own if each.number == number), None)) is None:
        raise BrosokError(say("notebook.no_such", number=number))
    _keep(tx, tuple(each for each in own if each is not gone), gone, unnote.id)


def _keep(tx: Transaction, own: tuple[PrivateNote, ...], changed: PrivateNote, verb: str) -> None:
    book, tag, is_master = tx.table.notebook, tx.viewer.tag, tx.viewer.is_master
    tx.table = tx.table.but(notebook=book.put(tag, own) if own else book.without(tag))
    if is_master:
        rows: list[tuple[object, object]] = [(None, _in_full(changed))]
    else:
        rows = [(None, say("notebook.who_reads"))] if verb == note.id else []
        tx.line, tx.comment = say(f"verb.{verb}").say(tx.language), ""
    title = say(f"notebook.{verb}", number=changed.number)
    tx.record(section(title, rows), only=[tx.viewer], undoable=is_master, result={"note": changed.number})


def _in_full(written: PrivateNote) -> Joined:
    return Joined((written.heading, written.text))
