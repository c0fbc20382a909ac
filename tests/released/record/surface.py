"""What a release lets people and programs type: its words, verbs, flags and routes."""

import re
from contextlib import chdir
from string import Formatter
from tempfile import TemporaryDirectory

from brosok import Campaign, Language
from brosok.campaign import GAME_MASTER
from brosok.systems import system_ids
from brosok.web.routes import ROUTERS
from brosok.wording import Wording

from ..observing import (
    all_modules,
    answer_to,
    api_answers,
    api_described,
    flags_of,
    json_answers,
    lone_world,
    printed,
    serving,
)

FILES = {
    "scene.yaml": "system: ruins\ncast: {Drifter: drifter, Alpha: acid_alpha}\nsteps: [roll d1]\n",
    "pack.yaml": "system: ruins\nweapons: {Pipe: {damage: d6}}\n",
    "sheet.yaml": "name: Awl\n",
}
COMMAND_LINES = [
    "roll 2d6+1 --dice 4,3",
    "roll 2d6 --seed 1",
    "odds 2d6",
    "odds --scene scene.yaml --of result.hit 'Drifter: attack Alpha'",
    "forecast scene.yaml --fights 20 --cores 1 --seed 1",
    "play scene.yaml",
    "new camp --system ruins --scene scene.yaml --pack pack.yaml",
    "do camp 'Drifter: attack Alpha react=none' --dice 2",
    "show camp --as spectator",
    "list",
    "export camp camp.json",
    "verify camp.json",
    "import camp.json --name copy",
    "sheet check ruins sheet.yaml",
    "sheet add camp sheet.yaml",
    "pack add camp pack.yaml",
]
TABLE = "/api/campaigns/wastes"
API_CALLS = [
    ("GET", "/api/roll?expression=2d6", None),
    ("GET", "/api/odds?expression=2d6", None),
    ("POST", "/api/campaigns?lang=en", {"name": "wastes", "system": "ruins", "demo": True}),
    ("GET", "/api/campaigns", None),
    ("POST", f"{TABLE}/commands", {"line": "Drifter: attack Alpha force react=none", "dice": [15, 1, 1]}),
    ("POST", f"{TABLE}/commands", {"line": "assign Spark Ann", "key": "once"}),
    ("POST", f"{TABLE}/commands", {"line": "Spark: always ask"}),
    ("POST", f"{TABLE}/commands", {"line": "Drifter: declare attack Alpha"}),
    ("POST", f"{TABLE}/commands", {"line": "Alpha: attack Spark force", "dice": [19]}),
    ("POST", f"{TABLE}/commands", {"line": "odds 2d6"}),
    ("POST", f"{TABLE}/commands", {"line": "juggle"}),
    ("GET", TABLE, None),
    ("GET", f"{TABLE}/log?after=0&limit=50", None),
    ("GET", f"{TABLE}/verbs", None),
    ("GET", f"{TABLE}/completions?line=att", None),
    ("GET", f"{TABLE}/post?format=markdown&extent=all", None),
    ("GET", f"{TABLE}/export", None),
    ("POST", f"{TABLE}/invitations", {"role": "player", "player": "Bob"}),
    ("GET", f"{TABLE}/invitations", None),
    ("DELETE", f"{TABLE}/invitations/{{id}}", None),
]


def wording():
    """For each namespace: its keys with their arguments, and the words that are typed for some of them."""
    all_modules()
    found = {}
    for namespace, each in sorted(Wording.by_namespace.items()):
        typed = (key for key in each.entries if re.match(r"(verb|option|value|field|shelf)\.", key))
        found[namespace] = {
            "fallback": each.fallback and each.fallback.namespace,
            "keys": ";".join(
                ",".join([key, *_arguments(entry)]) for key, entry in sorted(each.entries.items())
            ),
            "typed": {key: "|".join(dict.fromkeys(each.spellings(key)[1:])) for key in sorted(typed)},
        }
    return found


def _arguments(entry):
    return sorted(
        {name for language in Language for _, name, *_ in Formatter().parse(entry[language]) if name}
    )


def verbs():
    """For each game and verb: the spellings that say just the verb, and those that it shares with another."""
    found = {}
    for game in system_ids():
        with Campaign.in_memory(world := lone_world(game)) as campaign:
            offered = campaign.verbs(GAME_MASTER)
        found[game] = {}
        for verb, words in offered.items():
            spellings = dict.fromkeys(words.spellings(f"verb.{verb.id}"))
            same = [each for each in spellings if answer_to(each, world) == answer_to(verb.id, world)]
            found[game][verb.id] = [same, [each for each in spellings if each not in same]]
    return found


def command_line():
    found = {}
    for command in re.findall(r"^  (\w+)", printed("--help")[1], re.MULTILINE):
        tasks = re.findall(rf"^  brosok ({command} \w+)", printed(command, "--help")[1], re.MULTILINE)
        found |= {each: flags_of(each) for each in tasks or [command]}
    with TemporaryDirectory() as folder, chdir(folder):
        answers = json_answers(FILES, COMMAND_LINES)
    assert {each["status"] for each in answers.values()} == {0}, answers
    return {"flags": found, "files": FILES, "answers": answers}


def http():
    routes = [(method, route.path) for each in ROUTERS for route in each.routes for method in route.methods]
    with serving() as (server, client):
        answers = api_answers(client, server.new_host_token(), API_CALLS)
        assert [each["status"] for each in answers if each["status"] >= 400] == [422], answers
        return {
            "routes": sorted(routes),
            "described": api_described(client),
            "calls": API_CALLS,
            "answers": answers,
        }
