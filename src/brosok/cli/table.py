"""`brosok table` and `brosok demo`: a prompt with completion and history."""

import sys
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from brosok.campaign import Campaign
from brosok.campaign.home import campaign_path
from brosok.campaign.verbs import table_verbs
from brosok.cli.console import Console
from brosok.cli.options import Options
from brosok.cli.words import say
from brosok.errors import BrosokError
from brosok.files import demo_scene, find_system
from brosok.language import completions
from brosok.wording import Language


def table(options: Options, words: list[str], console: Console) -> int:
    options.add("name")
    name = options.read(words).name
    with Campaign.open(name) as campaign:
        console.report(campaign.do("status").notes)
        _sit(name, campaign, console)
    return 0


def demo(options: Options, words: list[str], console: Console) -> int:
    """A ready-made scene as a campaign of its own. It goes on where it was left, unless its fight is over."""
    options.add("system", nargs="?", default="ruins", read=find_system)
    scene = demo_scene(options.read(words).system, console.language)
    stem, number = f"demo-{scene.world.system.id}-{console.language}", 1
    while campaign_path(f"{stem}-{number + 1}").exists():
        number += 1
    name = f"{stem}-{number}"
    if campaign_path(name).exists():
        with Campaign.open(name) as earlier:
            if earlier.world.fight is None:
                name = f"{stem}-{number + 1}"
    is_new = not campaign_path(name).exists()
    with Campaign.create(name, scene.world) if is_new else Campaign.open(name) as campaign:
        console.say(say("table.demo", scene=scene.name, game=scene.world.system.say("game.title"), name=name))
        for step in scene.steps if is_new else ():
            console.report(campaign.do(step.do, step.dice).notes)
        console.report(campaign.do("status").notes)
        _sit(name, campaign, console)
    return 0


def _sit(name: str, campaign: Campaign, console: Console) -> None:
    console.say(say("table.welcome"))
    for line in _prompted(name, campaign, console.language) if sys.stdin.isatty() else sys.stdin:
        line = line.strip().removeprefix("\ufeff")
        if line.casefold().lstrip("/") in say.spellings("table.quit"):
            break
        try:
            if line:
                console.report(campaign.do(line).notes)
        except BrosokError as error:
            sys.stdout.flush()
            console.complain(error.message)
    console.say(say("table.saved", name=name))


def _prompted(name: str, campaign: Campaign, language: Language) -> Iterator[str]:
    history = FileHistory(campaign_path(name).with_suffix(".history"))
    session: PromptSession[str] = PromptSession(
        history=history, completer=_TableCompleter(campaign, language), complete_while_typing=False
    )
    while True:
        fight = campaign.world.fight
        try:
            yield from session.prompt(f"\n{fight.turn if fight and fight.turn else ''}> ").splitlines()
        except (EOFError, KeyboardInterrupt):
            return


class _TableCompleter(Completer):
    def __init__(self, campaign: Campaign, language: Language) -> None:
        self.campaign = campaign
        self.language = language

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        world, line = self.campaign.world, document.text_before_cursor
        begun = line.rpartition(":")[2].rpartition(" ")[2].removeprefix("/")
        for word in completions(line, world, table_verbs(world), self.language):
            yield Completion(word, -len(begun))
