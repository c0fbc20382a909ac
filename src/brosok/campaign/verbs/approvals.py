"""`submit`, `applicants`, `approve` and `decline`: a player's new character waits for the game master."""

from brosok.campaign.commands.acting import act
from brosok.campaign.commands.transaction import Transaction, procedure, query, section
from brosok.campaign.model.roles import Viewer
from brosok.campaign.model.table import Attempt, StoredCommand
from brosok.campaign.verbs.applications import review_page
from brosok.campaign.words import say
from brosok.engine import Document, FrozenMap, Note, Side
from brosok.errors import BrosokError
from brosok.files.applications import read_applications, review
from brosok.language.matching import pick

LONGEST_APPLICATION = 20_000


@procedure(for_players=True)
def submit(tx: Transaction, form: Document) -> None:
    """It may have faults, since the game master may waive them. A new one replaces the player's last."""
    if tx.viewer.is_master:
        raise BrosokError(say("approval.master_enrols"))
    if len(form) > LONGEST_APPLICATION:
        raise BrosokError(say("command.too_long", most=LONGEST_APPLICATION))
    reviewed, *others = review(tx.world, read_applications(tx.world, form))
    if others or reviewed.sheet.side != Side.PARTY:
        raise BrosokError(say("approval.one_of_the_party"))
    player = next((known for known in tx.players if known == tx.viewer), tx.viewer)
    tx.table = tx.table.but(applications=tx.table.applications.put(player.name, form))
    title = section(say("approval.submitted", player=player.name, name=reviewed.sheet.name))
    tx.record([*title, *review_page(tx.world, reviewed)], only=[player])


@query
def applicants(tx: Transaction) -> list[Note]:
    """A player learns only of their own."""
    waiting = {
        player: form
        for player, form in tx.table.applications.items()
        if tx.viewer.is_master or Viewer.player(player) == tx.viewer
    }
    tx.result["applications"] = waiting
    return section(say("approval.waiting" if waiting else "approval.none"), waiting.items())


@procedure()
def approve(tx: Transaction, player: str, *, waive: str = "") -> None:
    """Bring the character in, and give it to its player."""
    player, form = _taken(tx, player)
    # With this first line in place, one of the player's own cannot pass for the game master's waiver.
    arguments = FrozenMap({"form": f"waive={waive}\n{form}"})
    act(tx, Attempt(command=StoredCommand(line=tx.line, by=None, verb="enrol", arguments=arguments)))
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
    spellings, titles = {name: (name,) for name in waiting}, {name: name for name in waiting}
    player = pick(typed, spellings, titles, say("approval.none_from", text=typed))
    tx.table = tx.table.but(applications=waiting.without(player))
    return player, waiting[player]
