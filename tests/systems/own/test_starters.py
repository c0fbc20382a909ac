"""The small games that a game of one's own may start from."""

import re

import pytest

from brosok import Campaign, Language, play_scene
from brosok.analysis import forecast
from brosok.campaign import Viewer
from brosok.dice import SeededSource
from brosok.engine import Side
from brosok.engine.homebrew.sources import abilities_of
from brosok.files.applications import read_applications, review
from brosok.files.forms import random_application, ready_made_heroes
from brosok.files.games import find_game, playable_games
from brosok.render import plain_text

STARTERS = pytest.mark.parametrize("game", [x for x in playable_games() if x.starter], ids=lambda x: x.id)
LANGUAGES = pytest.mark.parametrize("language", Language)


@STARTERS
@LANGUAGES
def test_it_is_found_by_the_name_of_its_pack_and_its_demo_plays(game, language):
    world = game.world(language)
    assert find_game(world.system.title_in(world).say(language)) == game
    assert play_scene(game.demo(language), SeededSource(1)).world.fight.round == 1


@STARTERS
def test_its_demo_is_the_same_fight_in_both_languages(game):
    ru, en = (forecast(game.demo(each).world, fights=3, seed=1, cores=1).to_json() for each in Language)
    assert (ru["wins"], ru["rounds"]) == (en["wins"], en["rounds"])
    assert ru["rounds"]["mean"] > 2


@STARTERS
def test_each_ability_rolls_and_does_the_same_in_both_languages(game):
    def uses(language):
        world = game.demo(language).world
        for actor in world.cast:
            for key in abilities_of(world, actor):
                aim = world.catalogue.shelf("abilities")[key].value.target
                foe = f'"{world.enemies_of(actor)[0].name}"' if aim and aim.is_hostile else ""
                with Campaign.in_memory(world, source=SeededSource(3)) as campaign:
                    campaign.do(f'set "{actor.name}".hp=3')
                    if game.id == "sleuths":
                        campaign.do(f'set "{actor.name}".{list(world.catalogue.shelf("values"))[7]}=1')
                    campaign.do(f'"{actor.name}": ability {key} {foe}')
                    yield [
                        (x.hp, len(x.conditions), x.homebrew and list(x.homebrew.values.values()))
                        for x in campaign.world.cast
                    ]

    assert list(uses(Language.RU)) == list(uses(Language.EN))


@STARTERS
@LANGUAGES
def test_its_heroes_and_its_random_characters_are_ones_that_a_player_may_hand_in(game, language):
    with Campaign.in_memory(game.world(language)) as campaign:
        known = campaign.known_world(Viewer.player("Ann"))
    texts = [f"{{name: A, base: {key}}}" for key in ready_made_heroes(known)]
    assert len(texts) == 3
    texts += [random_application(game.world(language), SeededSource(seed), language) for seed in range(3)]
    for text in texts:
        (reviewed,) = review(known, read_applications(known, text))
        assert (reviewed.errors, reviewed.warnings, reviewed.sheet.side) == ((), (), Side.PARTY)
        assert reviewed.sheet.weapon


@STARTERS
def test_its_russian_reference_has_no_english(game):
    with Campaign.in_memory(game.world(Language.RU)) as campaign:
        shelves = ("values", "budgets", "abilities", "conditions", "weapons", "armour", "gear")
        pages = [plain_text(campaign.do(f"rules {shelf}").notes, Language.RU) for shelf in shelves]
    assert re.findall(r"\b[a-z_]{3,}\b", "\n".join(pages)) == []
