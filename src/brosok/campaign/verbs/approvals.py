"""`submit`, `applicants`, `approve` and `decline`: a player's new character waits for the game master."""

from brosok.campaign.acting import act
from brosok.campaign.roles import Viewer
from brosok.campaign.table import Attempt, Deed
from brosok.campaign.verbs.applications import review_page
from brosok.campaign.verbs.desk import Desk, procedure, query, section
from brosok.campaign.words import say
from brosok.engine import Document, FrozenMap, Note, Side
from brosok.errors import BrosokError
from brosok.files.applications import read_applications, review
from brosok.language.matching import pick

LONGEST_APPLICATION = 20_000


@procedure(for_players=True)
def submit(desk: Desk, form: Document) -> None:
    """It may have faults, since the game master may waive them. A new one replaces the player's last."""
    if desk.viewer.is_master:
        raise BrosokError(say("approval.master_enrols"))
    if len(form) > LONGEST_APPLICATION:
        raise BrosokError(say("command.too_long", most=LONGEST_APPLICATION))
    reviewed, *others = review(desk.world, read_applications(desk.world, form))
    if others or reviewed.sheet.side != Side.PARTY:
        raise BrosokError(say("approval.one_of_the_party"))
    player = next((known for known in desk.players if known == desk.viewer), desk.viewer)
    desk.table = desk.table.but(applications=desk.table.applications.put(player.name, form))
    title = section(say("approval.submitted", player=player.name, name=reviewed.sheet.name))
    desk.record([*title, *review_page(desk.world, reviewed)], only=[player])


@query
def applicants(desk: Desk) -> list[Note]:
    """A player learns only of their own."""
    waiting = {
        player: form
        for player, form in desk.table.applications.items()
        if desk.viewer.is_master or Viewer.player(player) == desk.viewer
    }
    desk.result["applications"] = waiting
    return section(say("approval.waiting" if waiting else "approval.none"), waiting.items())


@procedure()
def approve(desk: Desk, player: str, *, waive: str = "") -> None:
    """Bring the character in, and give it to its player."""
    player, form = _taken(desk, player)
    # With this first line in place, one of the player's own cannot pass for the game master's waiver.
    arguments = FrozenMap({"form": f"waive={waive}\n{form}"})
    act(desk, Attempt(deed=Deed(line=desk.line, by=None, verb="enrol", arguments=arguments)))
    name = desk.world.cast[-1].name
    desk.table = desk.table.but(owners=desk.table.owners.put(name, player))
    desk.record(section(say("role.assigned", name=name, player=player)))


@procedure()
def decline(desk: Desk, player: str) -> None:
    player, _ = _taken(desk, player)
    desk.record(section(say("approval.declined", player=player)), only=[Viewer.player(player)])


def _taken(desk: Desk, typed: str) -> tuple[str, str]:
    """A player's name and application, which then waits no longer."""
    waiting = desk.table.applications
    if not waiting:
        raise BrosokError(say("approval.none"))
    spellings, titles = {name: (name,) for name in waiting}, {name: name for name in waiting}
    player = pick(typed, spellings, titles, say("approval.none_from", text=typed))
    desk.table = desk.table.but(applications=waiting.without(player))
    return player, waiting[player]
