import pytest

from brosok import Campaign, Language
from brosok.files import empty_world
from brosok.render import plain_text
from brosok.systems import load_system


@pytest.mark.parametrize(("game", "sheet"), [("ruins", "strength: 1000"), ("hammer", "hp: 1000")])
def test_a_game_with_no_creation_rules_says_that_nothing_is_checked(game, sheet):
    with Campaign.in_memory(empty_world(load_system(game))) as campaign:
        review = plain_text(campaign.do(f"application {{name: Ann, {sheet}}}").notes, Language.EN)
        assert "nothing is checked" in review
        campaign.do("add Ann")
        assert campaign.do(f"application {{name: Ann, {sheet}}}").result["ok"] is False
