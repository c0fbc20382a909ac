"""`brosok table` and `brosok demo`: a prompt with completion and history."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from brosok.campaign import GAME_MASTER, Campaign, Viewer
from brosok.campaign.journal.home import Mark, campaign_path
from brosok.campaign.proposals import Unconfirmed, reading_posts
from brosok.cli.campaigns import catch_up
from brosok.cli.console import Console
from brosok.cli.options import NAME, argument, command
from brosok.cli.progress import fights_shown
from brosok.cli.viewers import viewer_at, viewer_option
from brosok.cli.words import say
from brosok.engine import AnyWorld, Order, is_decided
from brosok.errors import BrosokError
from brosok.files.games import find_game
from brosok.hosting.founding import found
from brosok.hosting.seats import open_with_seats
from brosok.render.blocks import printable
from brosok.wording import Language, spell


@command(NAME, viewer_option())
def table(given: Namespace, console: Console) -> None:
    with open_with_seats(given.name) as campaign:
        _prompt_loop(campaign, viewer_at(campaign, given.viewer, console), console)


@command(argument("system", find_game, nargs="?", default="ruins"))
def demo(given: Namespace, console: Console) -> None:
    """A ready-made scene as a campaign of its own. It goes on where it was left, unless it is played out."""
    scene = given.system.demo(console.language)
    stem, number = f"demo-{given.system.id}-{console.language}", 1
    while campaign_path(f"{stem}-{number + 1}").exists():
        number += 1
    name = f"{stem}-{number}"
    if Mark.DELETED.is_on(campaign_path(name)):
        name = f"{stem}-{number + 1}"
    elif campaign_path(name).exists():
        with Campaign.open(name) as earlier:
            if not earlier.all_places.names[1:] and _is_played_out(earlier.world):
                name = f"{stem}-{number + 1}"
    is_new = not campaign_path(name).exists()
    with found(name, scene.world) if is_new else Campaign.open(name) as campaign:
        console.say(say("table.demo", scene=scene.name, game=given.system.title, name=campaign.title))
        for step in scene.steps if is_new else ():
            console.report(campaign.do(step.do, step.dice).notes)
        _prompt_loop(campaign, GAME_MASTER, console)


def _is_played_out(world: AnyWorld) -> bool:
    """The fight is over and one side has won. A demo that opens with no fight has its foes still standing."""
    return world.fight is None and is_decided(world) and any(each.is_out for each in world.cast)


def _prompt_loop(campaign: Campaign, viewer: Viewer, console: Console) -> None:
    catch_up(campaign, viewer, console)
    console.report(campaign.run(Order.of("status"), by=viewer).notes)
    console.say(say("table.welcome"))
    ready: dict[str, str] = {}
    for line in _prompted(campaign, viewer, console.language) if sys.stdin.isatty() else sys.stdin:
        line = line.strip().removeprefix("\ufeff")
        if line.casefold().lstrip("/") in say.spellings("table.quit"):
            break
        line, ready = ready.get(line, line), {}
        try:
            if line:
                catch_up(campaign, viewer, console)
                with reading_posts(campaign, line, viewer, console.language), fights_shown(None, console):
                    reply = campaign.do(line, by=viewer)
                console.report(reply.notes)
        except BrosokError as error:
            sys.stdout.flush()
            console.refuse(error, numbered=True, by_label=isinstance(error, Unconfirmed))
            if ready := {str(number): each.text for number, each in enumerate(error.whole_answers, 1)}:
                console.complain(say("table.pick_an_answer"))
    console.say(say("table.saved", name=campaign.title))


def _prompted(campaign: Campaign, viewer: Viewer, language: Language) -> Iterator[str]:
    # The game master's history is full of secrets.
    history = FileHistory(campaign_path(campaign.name).with_suffix(".history")) if viewer.is_master else None
    session: PromptSession[str] = PromptSession(
        history=history, completer=_TableCompleter(campaign, viewer, language), complete_while_typing=False
    )
    while True:
        try:
            pasted = session.prompt(f"\n{prompt_for(campaign, viewer, language)}> ")
        except (EOFError, KeyboardInterrupt):
            return
        yield from lines_to_give(campaign, viewer, pasted)


def lines_to_give(campaign: Campaign, viewer: Viewer, pasted: str) -> list[str]:
    """Pasted commands are given one by one, and a post whole."""
    lines = pasted.strip().splitlines()
    try:
        campaign.read("".join(lines[:1]), viewer)
    except BrosokError:
        return ["\n".join(lines)]
    return lines


def prompt_for(campaign: Campaign, viewer: Viewer, language: Language) -> str:
    """The place that the viewer is turned to, if they know of several, and whose turn they see there."""
    state = campaign.state(viewer)
    place = [spell(tab.title, language) for tab in state.places if tab.is_present]
    turn = [state.fight.turn] if state.fight and state.fight.turn else []
    return printable(" · ".join(place + turn))


class _TableCompleter(Completer):
    def __init__(self, campaign: Campaign, viewer: Viewer, language: Language) -> None:
        self.campaign = campaign
        self.viewer = viewer
        self.language = language

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        begun = line.rpartition(":")[2].rpartition(" ")[2].removeprefix("/")
        for word in self.campaign.completions(line, self.viewer, self.language):
            yield Completion(word, -len(begun))
