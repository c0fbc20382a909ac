"""What comes with each game is held to the checks that a game master's own pack meets."""

import pytest

from brosok import Campaign, Language, Pack
from brosok.files import empty_world
from brosok.files.homebrew_checks import Checks
from brosok.files.optional_packs import optional_packs
from brosok.files.packs import changed_entries
from brosok.render import plain_text
from brosok.systems import load_system, system_ids

GAMES = [load_system(each) for each in system_ids()]
OPTIONAL = [pytest.param(game, pack, id=pack.id) for game in GAMES for pack in optional_packs(game)]


def assert_in_both_languages(entry):
    text = entry.effects and entry.effects.text
    for words in filter(None, (entry.name, text)):
        assert words.ru != words.en, entry.id


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_built_in_entries_name_only_what_is_declared(game):
    world = empty_world(game)
    checks = Checks(world)
    for shelf, entries in world.catalogue.shelves.items():
        for entry in entries.values():
            checks.entry(shelf, entry)
            assert_in_both_languages(entry)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_each_ability_is_a_verb_with_a_page_of_help(game, language):
    with Campaign.in_memory(empty_world(game)) as campaign:
        campaign.do("add Ann")
        for entry in campaign.world.catalogue.shelf("abilities").values():
            name, target = entry.name.say(language), "Ann" if entry.value.target else ""
            assert campaign.read(f"Ann: {name} {target}").verb.entry == entry
            assert entry.effects.text.say(language) in plain_text(campaign.do(f"help {name}").notes, language)


@pytest.mark.parametrize(("game", "pack"), OPTIONAL)
def test_an_optional_pack_loads_and_says_what_it_does(game, pack):
    world = empty_world(game)
    changed = list(changed_entries(world.catalogue, Pack(pack.source.encode()).over(world).catalogue))
    assert changed
    assert pack.remarks
    for _, _, entry in changed:
        assert_in_both_languages(entry)
