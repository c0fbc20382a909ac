"""A trigger that is one plain test is reported only when it holds."""

import pytest

from brosok import Campaign, Language
from brosok.files import read_scenes
from brosok.render import plain_text


@pytest.mark.parametrize(
    ("step", "dice", "is_reported"),
    [
        ("{if: hp < 5, then: [{heal: 1}]}", [], False),
        ("{if: hp > 5, then: [{heal: 1}]}", [], True),
        ("{if: hp < 5, then: [{heal: 1}], else: [{damage: 1}]}", [], True),
        ("{if: d6 = 6, then: [{heal: 1}]}", [1], True),
    ],
)
def test_only_a_plain_test_that_fails_is_passed_over(step, dice, is_reported):
    rules = f"house_rules:\n    second wind:\n      on_turn_start: [{step}]"
    (scene,) = read_scenes(f"system: own\ncatalogue:\n  {rules}\ncast:\n  Ann: {{}}")
    with Campaign.in_memory(scene.world) as campaign:
        report = plain_text(campaign.do("fight", dice).notes, Language.EN)
    assert ("second wind" in report) is is_reported
