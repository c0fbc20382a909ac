"""Which entries hold something that `amend` can run again."""

from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.views.snapshot import Snapshot
from brosok.engine import AnyWorld
from brosok.engine.homebrew.abilities import PREFIX
from brosok.engine.homebrew.using import use
from brosok.language.scope import ROLL

FARTHEST = 100
"""How many standing entries back an amended action may lie."""


def is_a_finished_action(world: AnyWorld, step: JournalEntry) -> bool:
    """Homebrew's is an action though the catalogue may have lost it since."""
    if step.attempt is None or step.stops_at_a_question:
        return False
    verb, own = step.attempt.command.verb, world.system.actions
    return verb.startswith(PREFIX) or verb == use.id or (verb in own and own[verb].has_actor)


def amendable_steps(world: AnyWorld, entry: JournalEntry) -> list[JournalEntry]:
    """Its actions and rolls."""
    steps = entry.unfolded()
    return [
        x for x in steps if x.attempt and (x.attempt.command.verb == ROLL or is_a_finished_action(world, x))
    ]


def amendable_for(seen: Snapshot, entry: JournalEntry) -> int:
    """For how many more entries the viewer can surely amend it. A question may be answered by the next."""
    if not seen.viewer.is_master or not entry.undoable:
        return 0
    if entry.stops_at_a_question:
        return int(seen.awaits_an_answer_to(entry))
    return FARTHEST if amendable_steps(seen.world, entry) else 0
