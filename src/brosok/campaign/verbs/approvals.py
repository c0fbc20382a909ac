"""`submit`, `applicants`, `approve` and `decline`: a player's new character waits for the game master."""

from typing import Annotated

from brosok.campaign.commands.acting import act
from brosok.campaign.commands.declaring import procedure, query
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.roles import Role, Viewer
from brosok.campaign.model.table import Attempt, StoredCommand
from brosok.campaign.verbs.applications import enrol, review_page
from brosok.campaign.views.overview import Submitted, seen_applications
from brosok.campaign.words import say
from brosok.engine import Note, Order, RestOfLine, Side, section
from brosok.errors import BrosokError
from brosok.files.applications import read_applications, review
from brosok.language import Command
from brosok.language.matching import pick_name

LONGEST_APPLICATION = 20_000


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
    player = next((known for known in tx.players if known == tx.viewer), tx.viewer)
    tx.table = tx.table.but(applications=tx.table.applications.put(player.name, form))
    title = section(say("approval.submitted", player=player.name, name=reviewed.sheet.name))
    result = {"ok": not reviewed.errors, "version": Submitted(form).version}
    tx.record([*title, *review_page(known, reviewed)], only=[player], result=result)


@query
def applicants(tx: Transaction) -> list[Note]:
    waiting = {player: each.form for player, each in seen_applications(tx).items()}
    tx.result["applications"] = waiting
    return section(say("approval.waiting" if waiting else "approval.none"), waiting.items())


@procedure()
def approve(tx: Transaction, player: str, *, waive: str = "", version: str = "") -> None:
    """Bring the character in, and give it to its player. A button names the `version` that it stood beside."""
    player, form = _taken(tx, player)
    if version not in ("", Submitted(form).version):
        raise BrosokError(say("approval.changed", player=player))
    # Even when empty, the waiver is stated: a first line of the player's own must not pass for one.
    enrolment = Command(enrol, Order.of(enrol.id, form=form, waive=waive), text=tx.line)
    act(tx, Attempt(command=StoredCommand.of(enrolment)))
    name = tx.world.cast[-1].name
    tx.table = tx.table.but(owners=tx.table.owners.put(name, player))
    tx.record(section(say("role.assigned", name=name, player=player)))


@procedure()
def decline(tx: Transaction, player: str) -> None:
    player, _ = _taken(tx, player)
    tx.record(section(say("approval.declined", player=player)), only=[Viewer.player(player)])


def _taken(tx: Transaction, typed: str) -> tuple[str, str]:
    """A player's name and application, which then waits no longer."""
    waiting = tx.table.applications
    if not waiting:
        raise BrosokError(say("approval.none"))
    player = pick_name(typed, waiting, say("approval.none_from", text=typed))
    tx.table = tx.table.but(applications=waiting.without(player))
    return player, waiting[player]
