"""What people and programs could type or ask of a release: words, verbs, flags and routes."""

import fnmatch
import re
from collections import defaultdict

import pytest

from brosok import Campaign, Language
from brosok.campaign import GAME_MASTER
from brosok.language import find_verb
from brosok.wording import Message, Wording

from .observing import (
    all_modules,
    answer_to,
    api_answers,
    api_described,
    flags_of,
    json_answers,
    lacking,
    lone_world,
    serving,
)
from .releases import read


def messages(wording, namespace):
    """A namespace's keys with their arguments. A journal may hold those of its fallback under its name too."""
    if namespace is None:
        return {}
    own = (entry.split(",") for entry in wording[namespace]["keys"].split(";"))
    return messages(wording, wording[namespace]["fallback"]) | {key: names for key, *names in own}


def test_every_message_is_said_with_the_arguments_that_it_had(release):
    all_modules()
    wording, unsaid = read(release / "wording.json"), defaultdict(list)
    for namespace in wording.keys() - {"bots", "cli", "web"}:  # a door's own words are never stored
        for key, names in messages(wording, namespace).items():
            try:
                for language in Language:
                    Message(namespace, key, tuple((name, 1) for name in names)).say(language)
            except KeyError as error:
                unsaid[f"{key} lacks {error}"].append(namespace)
    assert not unsaid, "\n".join(f"{fault} in {where}" for fault, where in unsaid.items())


def test_every_typed_word_keeps_its_spellings(release):
    """A value's kind may be renamed, as long as the value goes by the same words."""
    all_modules()

    def spellings_of(namespace, key):
        wording = Wording.by_namespace[namespace]
        same = re.sub(r"^value\.\w+", "value.*", key)
        keys = {key, *fnmatch.filter(wording.entries, same)} if same != key else {key}
        return {spelling for each in keys for spelling in wording.spellings(each)}

    lost = [
        (namespace, key, spelling)
        for namespace, old in read(release / "wording.json").items()
        for key, spellings in old["typed"].items()
        for spelling in set(spellings.split("|")) - spellings_of(namespace, key)
    ]
    assert lost == []


@pytest.mark.parametrize("game", ["ruins", "silence", "hammer"])
def test_every_spelling_of_a_verb_means_that_verb(release, game):
    """Each is looked up in every game, but typed only in the first game that has it."""
    world, misread, games = lone_world(game), [], read(release / "verbs.json")
    with Campaign.in_memory(world) as campaign:
        offered = campaign.verbs(GAME_MASTER)
    for verb, (own, shared) in games[game].items():
        misread += (each for each in own if find_verb(each, offered).id != verb)
        misread += (each for each in shared if verb not in answer_to(each, world))
        if game == next(each for each in games if verb in games[each]):
            bare = answer_to(verb, world)
            misread += (each for each in own if each != verb and answer_to(each, world) != bare)
    assert misread == []


def test_every_command_keeps_its_flags(release):
    old = read(release / "command_line.json")["flags"]
    assert lacking(old, {command: flags_of(command) for command in old}) == []


def test_the_command_line_answers_with_the_same_fields(release, tmp_path, monkeypatch):
    old = read(release / "command_line.json")
    monkeypatch.chdir(tmp_path)
    assert lacking(old["answers"], json_answers(old["files"], old["answers"])) == []


def test_every_route_is_answered(release):
    """A stranger is mostly turned away, but not as from an address or a method that does not exist."""
    with serving() as (_, client):

        def exists(method, path):
            return client.request(method, re.sub(r"{.*?}", "ruins", path)).status_code not in (404, 405)

        assert not exists("GET", "/t/{name}/nowhere")
        assert not exists("PUT", "/api/campaigns")
        assert [route for route in read(release / "http.json")["routes"] if not exists(*route)] == []


def test_the_api_takes_and_gives_the_same_fields(release):
    old = read(release / "http.json")
    with serving() as (server, client):
        assert lacking(old["answers"], api_answers(client, server.new_host_token(), old["calls"])) == []
        assert lacking(old["described"], api_described(client)) == []
