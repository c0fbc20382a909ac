import pytest

from brosok import Campaign, Language
from brosok.render import plain_text


@pytest.mark.parametrize(
    ("asked", "is_said"),
    [("a rope", True), ("radio", False), ("a squad", False), ("a rope kind=ordinary", False)],
)
def test_the_report_says_when_a_request_is_only_taken_as_ordinary(world_of, asked, is_said):
    with Campaign.in_memory(world_of("cast: {Kim: {}}")) as campaign:
        report = plain_text(campaign.do(f"Kim: request {asked}").notes, Language.EN)
    assert ("taken as ordinary" in report) == is_said
