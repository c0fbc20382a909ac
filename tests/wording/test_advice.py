"""Whatever a refusal or a help page tells someone to type works for them."""

import re

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.analysis.words import say as analysis_wording
from brosok.campaign import GAME_MASTER, Viewer
from brosok.campaign.verbs import table_verbs
from brosok.campaign.words import say as campaign_wording
from brosok.dice import SeededSource
from brosok.files import demo_scene, find_system
from brosok.wording import Wording
from tests.russian import GAMES, PLAYER, demo, evening

QUOTED = {Language.RU: re.compile("«([^«»]+)»"), Language.EN: re.compile("`([^`]+)`")}
NOT_LITERAL = re.compile(r"[{…]|\b[A-ZА-Я]{3,}\b|ключ=|key=")
SHARED = ("campaign", "engine", "language", "records", "files", "analysis")
ONLY_WITH_REACTIONS = ("always", "answer")


def titles(verbs, language):
    return {wording(f"verb.{verb.id}").say(language): verb for verb, wording in verbs.items()}


def commands_in(text, verbs, language):
    """Each quoted line that starts with one of these verbs, with that verb. A button starts with a capital."""
    for line in QUOTED[language].findall(text):
        if verb := verbs.get(line.split(": ")[-1].split(" ")[0]):
            yield line, verb


def shared_advice(verbs, language):
    assert {analysis_wording.namespace, campaign_wording.namespace} < set(SHARED)
    for namespace in SHARED:
        for key, entry in Wording.by_namespace[namespace].entries.items():
            for line, verb in commands_in(entry[language], verbs, language):
                if " " in line and not NOT_LITERAL.search(line):
                    yield key, line, verb


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", GAMES)
def test_every_command_that_the_shared_wording_spells_out_runs(game, language):
    world = demo_scene(find_system(game), language).world
    hero, refused, tried = world.cast[0].name, {}, 0
    check = world.system.say("example.check").say(language)
    for key, line, verb in shared_advice(titles(table_verbs(world), language), language):
        if verb.id in ONLY_WITH_REACTIONS and not hasattr(world.cast[0], "reaction"):
            continue
        if verb.id == "enrol" and "=" in line:
            if world.system.creation is None:
                continue
            line += "\n" + world.system.creation.random(SeededSource(1), language)
        with Campaign.in_memory(world, SeededSource(1)) as campaign:
            for first in (campaign_wording("example.save").say(language), f"{hero}: {check}"):
                campaign.do(first)
            speaker = f"{hero}: " * (verb.id in ("always", "declare") and ":" not in line)
            try:
                command = campaign.read(speaker + re.sub(r"\b(Имя|Name)\b", hero, line))
                if verb.id != "forecast":  # it takes seconds
                    campaign.run(command)
            except BrosokError as error:
                refused[key, line] = error.say(language)
        tried += 1
    assert tried > 15
    assert refused == {}


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_player_is_not_told_to_do_what_only_the_game_master_may(game, fighting):
    world, player, refusals = demo(game).world, Viewer.player(PLAYER), {}
    (_, seating), *lines = evening(world)
    with Campaign.in_memory(world, SeededSource(1)) as campaign:
        campaign.do(seating)
        if fighting:
            campaign.do("бой")
            while campaign.world.fight.turn == world.cast[0].name:
                campaign.do("дальше")
        closed = titles(campaign.verbs(GAME_MASTER), Language.RU)
        for title in titles(campaign.verbs(player), Language.RU).keys() - {"дальше"}:
            del closed[title]
        for line in (
            line
            for _, line in lines
            if not line.startswith(("набор", "изменить", "трактовка", "шансы", "помощь", "правила"))
        ):
            try:
                campaign.do(line, by=player)
            except BrosokError as error:
                refusals[error.say(Language.RU)] = line
    assert len(refusals) > 50
    misleading = {
        clause: line
        for refusal, line in refusals.items()
        for clause in re.split(r"(?<=[.;?]) ", refusal)
        if "мастер" not in clause.lower() and not clause.startswith(("Может быть", "Не хватает параметра"))
        for advice, _ in commands_in(clause, closed, Language.RU)
        if advice not in line
    }
    assert misleading == {}
