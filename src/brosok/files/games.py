"""What a campaign may be started in: an installed game, or one of the ready-made packs that a game starts from."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from brosok.engine import AnyWorld
from brosok.files.packs import Pack
from brosok.files.scenes import Scene, demo_scene, read_scenes
from brosok.files.words import say
from brosok.files.worlds import empty_world
from brosok.language.matching import Fit, pick
from brosok.records.titles import key_title
from brosok.systems import AnySystem, load_system, system_ids
from brosok.wording import Language, Message


@dataclass(frozen=True)
class Playable:
    """A starter is written once for each language, so that its formulas read as its reader would write them."""

    system: AnySystem
    starter: str | None = None

    @property
    def id(self) -> str:
        return self.starter or self.system.id

    @property
    def title(self) -> Message:
        return self.system.say(self._title_key)

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.id, *self.system.say.spellings(self._title_key)[1:]

    @property
    def about(self) -> Message | None:
        key = f"about.{self.id}"
        return self.system.say(key) if key in self.system.say else None

    @property
    def is_blank(self) -> bool:
        """Whether it has no rules of its own, and is there for a pack to give it some."""
        return bool(self.system.starters) and not self.starter

    @property
    def _title_key(self) -> str:
        return f"starter.{self.starter}" if self.starter else "game.title"

    def packs(self, language: Language) -> list[Pack]:
        return [Pack(self._read(f"{language}.yaml"), f"{self.starter}.yaml")] if self.starter else []

    def world(self, language: Language) -> AnyWorld:
        """With nobody in it."""
        return _world(self, language)

    def demo(self, language: Language) -> Scene:
        if not self.starter:
            return demo_scene(self.system, language)
        source = self._read(f"demo/{language}.yaml").decode()
        return read_scenes(source, f"{language}.yaml", self.packs(language))[0]

    def _read(self, path: str) -> bytes:
        return (files(self.system.say.package) / f"starters/{self.starter}/{path}").read_bytes()


def playable_games() -> list[Playable]:
    """The games that have their rules, then the starters, then the games that have none."""
    systems = [load_system(each) for each in system_ids()]
    games = [Playable(system, starter) for system in systems for starter in (None, *system.starters)]
    return sorted(games, key=lambda game: (game.is_blank, game.starter is not None))


def find_game(name: str) -> Playable:
    """By its id or its title."""
    if name in system_ids():
        return Playable(load_system(name))
    choices = {game: game.spellings for game in playable_games()}
    titles = {game: key_title(game.id, spellings) for game, spellings in choices.items()}
    return pick(name, choices, titles, say("scene.no_such_system", name=name), Fit.EXACT)


@cache
def _world(game: Playable, language: Language) -> AnyWorld:
    world = empty_world(game.system)
    for pack in game.packs(language):
        world = pack.over(world)
    return world
