import pytest

from brosok import BrosokError
from brosok.campaign import SPECTATOR, Campaign, Viewer
from brosok.files import empty_world, find_system

ANN, BOB = Viewer.player("Ann"), Viewer.player("Bob")


@pytest.fixture
def campaign():
    with Campaign.in_memory(empty_world(find_system("silence"))) as made:
        made.do("submit name: Awl\nstrength: 30", by=ANN)
        yield made


def test_only_its_player_and_the_master_know_of_an_application(campaign):
    assert list(campaign.do("applicants").result["applications"]) == ["Ann"]
    assert list(campaign.do("applicants", by=ANN).result["applications"]) == ["Ann"]
    assert campaign.do("applicants", by=BOB).result["applications"] == {}
    assert campaign.log(SPECTATOR) == []
    assert campaign.world.cast == ()


def test_faults_bar_approval_until_they_are_waived_and_undo_brings_the_application_back(campaign):
    with pytest.raises(BrosokError, match="Awl"):
        campaign.do("approve Ann")
    campaign.do("одобрить Ann простить=все")
    assert [(card.name, card.yours) for card in campaign.state(ANN).cards] == [("Awl", True)]
    assert campaign.do("applicants").result["applications"] == {}
    campaign.do("undo")
    assert campaign.world.cast == ()
    assert list(campaign.do("applicants").result["applications"]) == ["Ann"]


def test_a_player_cannot_approve_or_write_their_own_waiver(campaign):
    with pytest.raises(BrosokError, match="game master"):
        campaign.do("approve Ann waive=all", by=ANN)
    campaign.do("submit waive: all\nИмя: Шило\nКласс: охрана\nСила: 30\nЛовкость: 5\nРаса: человек", by=BOB)
    with pytest.raises(BrosokError, match="Шило"):
        campaign.do("approve Bob")


def test_a_declined_application_comes_back_with_the_reason(campaign):
    campaign.do("decline Ann # too strong")
    assert any("too strong" in str(note.text) for note in campaign.log(ANN)[-1].notes)
    with pytest.raises(BrosokError, match="No application"):
        campaign.do("approve Ann")


@pytest.mark.parametrize("form", ["name: Spy\nside: foes", "A: {}\nB: {}", "hello", "name: " + "x" * 30_000])
def test_what_is_not_one_character_of_the_party_is_refused(campaign, form):
    with pytest.raises(BrosokError):
        campaign.do(f"submit {form}", by=BOB)
    assert list(campaign.do("applicants").result["applications"]) == ["Ann"]
