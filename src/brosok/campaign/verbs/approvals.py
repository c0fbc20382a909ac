"""`submit`, `applicants`, `approve` and `decline`: a player's new character waits for the game master."""

from typing import Annotated

from brosok.campaign.commands.acting import act
from brosok.campaign.commands.declaring import procedure, query
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.roles import Role, Viewer
from brosok.campaign.model.table import Attempt, HandedBack
from brosok.campaign.verbs.applications import enrol, review_page
from brosok.campaign.views.overview import Submitted, seen_applications, seen_handed_back
from brosok.campaign.words import say
from brosok.engine import Note, Order, Private, RestOfLine, Side, Unlisted, section
from brosok.errors import Answer, BrosokError
from brosok.files.applications import read_applications, review
from brosok.language import Command
from brosok.language.matching import Fit, candidates, pick_name
from brosok.records.plain import dump

LONGEST_APPLICATION = 20_000
_MOST_WORDS_IN_A_NAME = 6

Version = Annotated[str, Unlisted()]
"""A button names the version of the text that it stood beside."""


@procedure(Role.PLAYER)
def submit(
    tx: Transaction, form: Annotated[str, RestOfLine(verbatim=True, longest=LONGEST_APPLICATION)]
) -> None:
    """It may have faults, since the game master may waive them. A new one replaces the player's last."""
    if tx.viewer.is_master:
        raise BrosokError(say("approval.master_enrols"))
    known = tx.known_world
    reviewed, *others = review(known, read_applications(known, form))
    if others or reviewed.sheet.side != Side.PARTY:
        raise BrosokError(say("approval.one_of_the_party"))
    player = next((each for each in tx.players if each == tx.viewer), tx.viewer)
    tx.table = tx.table.but(applications=tx.table.applications.put(player.name, form))
    tx.table = tx.table.but(handed_back=tx.table.handed_back.without(player.name))
    title = section(say("approval.submitted", player=player.name, name=reviewed.sheet.name))
    result = {"ok": not reviewed.errors, "version": Submitted(form).version}
    tx.record([*title, *review_page(known, reviewed)], only=[player], result=result)


@query
def applicants(tx: Transaction) -> list[Note]:
    waiting = {player: each.form for player, each in seen_applications(tx).items()}
    tx.result["applications"] = waiting
    returned = seen_handed_back(tx)
    tx.result["handed_back"] = {player: dump(each) for player, each in returned.items()}
    notes = section(say("approval.waiting"), waiting.items()) if waiting else []
    for player, each in returned.items():
        rows = [(None, _for_the_player(say("approval.how_to_mend"))), (None, each.form)]
        notes += section(handed_back_title(player, each), rows)
    return notes or section(say("approval.none"))


@procedure()
def approve(tx: Transaction, player: str, *, waive: str = "", version: Version = "") -> None:
    """Bring the character in, and give it to its player."""
    player, form = _taken(tx, player, version)
    # Even when empty, the waiver is stated: a first line of the player's own must not pass for one.
    enrolment = Command(enrol, Order.of(enrol.id, form=form, waive=waive), text=tx.line)
    act(tx, Attempt(command=StoredCommand.of(enrolment)))
    name = tx.world.cast[-1].name
    tx.table = tx.table.but(owners=tx.table.owners.put(name, player))
    tx.record(section(say("role.assigned", name=name, player=player)))


@procedure()
def decline(tx: Transaction, player: str, *, reason: str = "", version: Version = "") -> None:
    """The application waits for its player. A comment serves as the reason."""
    _check_for_a_bare_reason(tx, player)
    player, form = _taken(tx, player, version)
    if not reason:
        reason, tx.comment = tx.comment, ""
    returned = HandedBack(form=form, reason=reason)
    tx.table = tx.table.but(handed_back=tx.table.handed_back.put(player, returned))
    rows = [(None, _for_the_player(each)) for each in (say("approval.how_to_mend"), form)]
    tx.record(section(handed_back_title(player, returned), rows), only=[Viewer.player(player)])


def _check_for_a_bare_reason(tx: Transaction, typed: str) -> None:
    """Words after an applicant's name may be a reason, or the rest of another player's name."""
    words, applicants = typed.split(), {name: (name,) for name in tx.table.applications}
    if candidates(typed, applicants):
        return
    for length in range(min(len(words) - 1, _MOST_WORDS_IN_A_NAME), 0, -1):
        if len(found := candidates(" ".join(words[:length]), applicants, Fit.INFLECTED)) == 1:
            reason = " ".join(words[length:])
            meant = tx.command(Order.of(decline.id, player=found[0], reason=reason))
            question = say("approval.is_it_the_reason", player=found[0], reason=reason)
            raise BrosokError(question, [Answer(say("approval.hand_back"), meant.text)])


def handed_back_title(player: str, returned: HandedBack) -> object:
    if returned.reason:
        return say("approval.declined_for", player=player, reason=returned.reason)
    return say("approval.declined", player=player)


def _for_the_player(text: object) -> Private:
    """The game master reads nothing in its place."""
    return Private(None, instead=text)


def _taken(tx: Transaction, typed: str, version: str) -> tuple[str, str]:
    """A player's name and application, which then waits no longer."""
    waiting = tx.table.applications
    if not waiting:
        raise BrosokError(say("approval.none"))
    player = pick_name(typed, waiting, say("approval.none_from", text=typed))
    if version not in ("", Submitted(waiting[player]).version):
        raise BrosokError(say("approval.changed", player=player))
    tx.table = tx.table.but(applications=waiting.without(player))
    return player, waiting[player]
