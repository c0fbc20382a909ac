from brosok import Campaign, Language
from brosok.files.games import find_game
from brosok.files.packs import Pack
from brosok.render import plain_text

SPELLS = Pack(b"Name,Range\nSpark,10\n", "My spells v2.csv", "abilities")


def test_a_spreadsheet_is_named_in_the_log_and_gives_the_game_no_title():
    blank = find_game("own").world(Language.EN)
    with Campaign.in_memory(blank) as campaign:
        assert "My spells v2" in plain_text(campaign.run(SPELLS.order(blank)).notes, Language.EN)
        for world in (campaign.world, SPELLS.over(blank)):
            assert world.catalogue.shelf("abilities") != blank.catalogue.shelf("abilities")
            assert world.rulings.title is None
