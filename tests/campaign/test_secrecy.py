"""Two campaigns that differ only in secrets look the same to players, wherever they look."""

import json
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, SPECTATOR, Viewer, export_campaign
from brosok.campaign.fair.keys import Keys
from brosok.campaign.views import assumptions
from brosok.engine.actions import Lookup
from brosok.files import demo_scene, find_system
from brosok.files.catalogues import built_in
from brosok.render import PostFormat, log_posts

ANN, BOB = Viewer.player("Ann"), Viewer.player("Bob")


@dataclass
class Game:
    """`{n}` is a number that differs between the two campaigns."""

    hero: str
    foe: str
    attack: str
    play: list[str]
    idle_secrets: list[str]
    """They have no bearing on what happens, so they may come at any point."""
    weighty_secrets: list[str]
    """They would change outcomes, so they come last, with only questions after them."""
    changed_in_secret: dict
    """A pack that changes published entries which nobody in the party has."""


GAMES = {
    "ruins": Game(
        "Drifter", "Alpha", "attack Alpha",
        ["Alpha: attack Drifter", "Drifter: always ask", "Drifter: answer dodge", "condition Alpha +cover"],
        ["set Alpha.charisma={n}", "give Alpha trinket{n}", "add bandit charisma={n}"],
        ["set Alpha base_defence={n} resistance={n} max_hp=90{n} hp=89{n}"],
        {"weapons": {"crossbow": {"damage": "{n}d6", "also": ["{word}bar"]}},
         "creatures": {"bandit": {"charisma": "{n}"}}},
    ),
    "silence": Game(
        "Vera", "Marauder", "shoot Marauder",
        ["Marauder: shoot Vera", "Vera: burst 3 Bandit", "Vera: always ask", "Vera: grenade Dog", "Vera: aim Dog"],
        ["give Marauder trinket{n}", "Bandit: declare secret aim Vera"],
        ["set Marauder agility={n} max_hp=90{n} hp=89{n}"],
        {"weapons": {"machete": {"damage": "{n}", "also": ["{word}bar"]}},
         "tables": {"bunker": ["{word}", "{n}"]}},
    ),
    "hammer": Game(
        "Kim", "Ferret", "attack Ferret",
        ["Kim: investigate Garage", "Kim: recruit Ferret by persuasion",
         "Lebedeva: infiltrate Workshop", "wait 6h"],
        ["lead Cellar{n} hidden", "clue source=Warehouse \"A note signed {n}\"",
         "set leads.Warehouse.difficulty={n}"],
        ["set Ferret.loyalty={loyalty}", "set Kim.loyalty={loyalty}", "set Ferret max_hp=90{n} hp=89{n}",
         "set leads.Garage.difficulty={n}"],
        {"weapons": {"f1": {"weight": "{n}", "also": ["{word}bar"]}}},
    ),
}  # fmt: skip
SHARED_PLAY = ["fight", "next", "roll 2d6", "say It rains.", "resolve", "remove Bandit", "chapter"]
SHARED_SECRETS = ["secret roll {n}d6 # trap {n}", "whisper gm {n}", "save trap d{n}"]
QUESTIONS = [
    "status",
    "why",
    "why 2",
    "log",
    "log 200",
    "orders",
    "saved",
    "dice",
    "luck all",
    "customs",
    "catalogue",
    "why 999",
]
MISTAKES = [
    "undo",
    "reveal",
    "reveal 999",
    "answer dodge",
    "forget trap",
    "investigate Cellar",
    "sheet Nobody",
]


class Dice:
    """The same faces for the same step, whatever was rolled in secret before it."""

    def start(self, step):
        self.random = Random(step)

    def face(self, sides):
        return self.random.randint(1, sides)


def outcome(campaign, line, viewer):
    try:
        return [campaign.do(each, by=viewer) for each in line.split(" && ")]
    except BrosokError as error:
        return campaign.refusal(error, viewer), error.answers, error.private


def homebrew(system, word, n):
    """The command that loads a new entry on every shelf, named after this word, and changes published ones."""
    pack = json.loads(
        json.dumps(GAMES[system].changed_in_secret).replace("{n}", str(n)).replace("{word}", word)
    )
    for shelf, entries in built_in(find_system(system)).shelves.items():
        if shelf != "house_rules":
            names = {
                "name": {"ru": f"{word} {n}", "en": f"{word.upper()}{shelf}"},
                "also": [f"{shelf}{word}"],
            }
            entry = {"base": next(iter(entries)), **names}
            # An ability that everyone has is on the player's own sheet, and so no secret.
            entry |= {"everyone": False} if shelf == "abilities" else {}
            pack.setdefault(shelf, {})[f"{word}{shelf}"] = entry
    return f"pack {json.dumps(pack)}"


@contextmanager
def twin(system, word, n):
    dice = Dice()
    with Campaign.in_memory(demo_scene(find_system(system), Language.EN).world, dice) as campaign:
        campaign.clock = lambda: datetime(2030, 1, 1, tzinfo=UTC)
        campaign.do(f"assign {GAMES[system].hero} Ann")
        campaign.do(homebrew(system, word, n))
        yield campaign, dice


def all_that_is_seen(game, system, steps, n, loyalty, has_extras):
    seen = []
    with twin(system, "wight" if has_extras else "lich", n) as (campaign, dice):
        for number, (viewer, line) in enumerate(steps):
            dice.start(number)
            if line in SHARED_SECRETS and not has_extras:
                continue
            reply = outcome(campaign, line.format(n=n), viewer)
            seen += [] if viewer.is_master else [reply]
        for line in game.weighty_secrets:
            campaign.do(line.format(n=n, loyalty=loyalty))
        seen += [campaign.state(BOB), campaign.log(BOB)]
        for viewer in (ANN, SPECTATOR):
            seen += looks(campaign, game, viewer)
        seen += [each.public for each in campaign.deliveries(0) if each.public]
    return seen


def looks(campaign, game, viewer):
    lookups = [verb.id for verb in campaign.verbs(viewer) if isinstance(verb, Lookup)]
    sheets = [f'sheet "{each.name}"' for each in campaign.world.cast]
    lines = [
        *QUESTIONS,
        *lookups,
        *sheets,
        *MISTAKES,
        f"set {game.foe}.hp-=900",
        f"{game.foe}: {game.attack}",
    ]
    lines += [f"odds {game.hero}: {game.attack}"] * (viewer == ANN)
    log = campaign.log(viewer)
    return [
        *(outcome(campaign, line, viewer) for line in lines),
        *(campaign.completions(line, viewer, Language.EN) for line in ("", "sheet ", "investigate ")),
        *(log_posts(log, form, Language.RU) for form in PostFormat),
        log,
        campaign.state(viewer),
        export_campaign(campaign, viewer),
    ]


@pytest.fixture(autouse=True)
def same_keys(monkeypatch):
    monkeypatch.setattr(Keys, "new", lambda: Keys(open="open", secret="secret"))


@pytest.mark.parametrize("system", GAMES)
@settings(
    max_examples=2, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(seed=st.integers(1, 10**9))
def test_secrets_make_no_difference_to_players(system, seed):
    game = GAMES[system]
    masters = [*game.play, *game.idle_secrets, *SHARED_PLAY, *SHARED_SECRETS]
    masters.append(f"{game.hero}: {game.attack} force && amend force")
    players = [game.attack, f"declare {game.attack}", "next", "why", "roll d20 secret", "shuffle words"]
    every_step = [*((GAME_MASTER, line) for line in masters), *((ANN, line) for line in players)]
    steps = Random(seed).sample(every_step, len(every_step))
    first = all_that_is_seen(game, system, steps, 11, "loyal", has_extras=False)
    second = all_that_is_seen(game, system, steps, 17, "traitor", has_extras=True)
    for one, other in zip(first, second, strict=True):
        assert one == other


def guesses(campaign, game, viewer):
    """Lines that put the names of hidden entries, whole and misspelt, wherever a name can stand."""
    world = campaign.world
    names = ["zzz", "lich", "lichbar", *(f"lich{shelf}" for shelf in world.system.shelves)]
    names += ["lichweapns", "gearlich", "tableslich"]
    tried = set()
    for verb in campaign.verbs(viewer):
        target = f" {game.foe}" * bool(verb.target)
        for parameter in (each for each in verb.parameters if each.among):
            # Parameters with the same choices are read alike, so the later ones get fewer guesses.
            for name in ("lichweapons", "lichweapns") if parameter.among in tried else names:
                line = f'{verb.id}{target} {parameter.name}="{name}"'
                # These are carried out whatever they name, and so meet the true entry: see docs/packs.md.
                if parameter.name != "what" and (parameter.name, name) != ("skill", "lichskills"):
                    yield line
                if verb.has_actor:
                    yield f"odds {game.hero}: {line}"
            tried.add(parameter.among)
    for name in names:
        yield from (f"{verb} {name}" for verb in ("help", "catalogue", "table", "add", "disclose"))
        for field in ("base", "weapon"):
            yield from (f"{verb} {{name: X, {field}: {name}}}" for verb in ("submit", "application"))
        yield f"set {game.hero}.weapon={name}"
    yield from ("catalogue", "help", "application", "application {name: X, base: bandit}", "customs")
    yield from (f"catalogue {shelf}" for shelf in world.system.shelves)
    yield from (f"odds {game.hero}: loot {table} of=result.item" for table in ("", "lichtables"))


def all_that_guesses_bring(system, word, n):
    game = GAMES[system]
    with twin(system, word, n) as (campaign, dice):
        campaign.do("allow set")
        campaign.do(f"give {game.foe} {word}gear")
        for viewer in (ANN, SPECTATOR):
            for verb in campaign.verbs(viewer):
                for line in (f"{verb.id} ", *(f"{verb.id} {x.name}=" for x in verb.parameters if x.among)):
                    yield line, campaign.completions(line, viewer, Language.EN)
            for line in guesses(campaign, game, viewer):
                dice.start(0)
                yield line, outcome(campaign, line, viewer)
            yield "known world", campaign.known_world(viewer)


def differences(system):
    twins = zip(
        all_that_guesses_bring(system, "lich", 11), all_that_guesses_bring(system, "wight", 17), strict=True
    )
    return (one[0] for one, other in twins if one != other)


@pytest.mark.parametrize("system", GAMES)
def test_no_guess_tells_of_hidden_homebrew(system):
    assert list(differences(system)) == []


@pytest.mark.parametrize("system", GAMES)
def test_the_guesses_above_would_find_homebrew_that_was_not_hidden(system, monkeypatch):
    monkeypatch.setattr("brosok.campaign.views.assumptions.open_catalogue", lambda known, _: known.catalogue)
    monkeypatch.setattr(assumptions, "_imagined", assumptions._imagined.__wrapped__)
    assert next(differences(system), None)


@pytest.mark.parametrize("system", GAMES)
def test_the_secrets_above_are_real(system):
    game = GAMES[system]
    with Campaign.in_memory(demo_scene(find_system(system), Language.EN).world) as campaign:
        for line in (*game.idle_secrets, *game.weighty_secrets, *SHARED_SECRETS):
            assert campaign.do(line.format(n=11, loyalty="loyal")).recorded
        campaign.do(f"assign {game.hero} Ann")
        assert campaign.do(f"odds {game.attack}", by=ANN).result


def test_psionics_are_known_to_players_and_not_to_spectators():
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as campaign:
        campaign.do("assign Kim Ann")
        campaign.do("set Lebedeva.strain=2")
        assert campaign.do("status", by=ANN).cast["Lebedeva"]["psi"] == "beta"
        assert (campaign.cursor(ANN), campaign.cursor(SPECTATOR)) == (2, 1)
        for outsider in (SPECTATOR, BOB):
            assert "beta" not in repr((campaign.state(outsider), campaign.do("sheet Lebedeva", by=outsider)))
