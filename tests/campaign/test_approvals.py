import pytest

from brosok import BrosokError
from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, Viewer
from brosok.engine import Order
from brosok.files import empty_world, find_system
from brosok.wording import Language, spell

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


def told(campaign, line, by):
    return " ".join(spell(note.text, Language.EN) for note in campaign.do(line, by=by).notes)


@pytest.mark.parametrize("line", ["decline Ann # too strong", 'decline Ann reason="too strong"'])
def test_a_declined_application_waits_for_its_player_with_the_reason(campaign, line):
    campaign.do(line)
    assert "too strong" in spell(campaign.log(ANN)[-1].notes[-1].text, Language.EN)
    returned = {"Ann": {"form": "name: Awl\nstrength: 30", "reason": "too strong"}}
    assert campaign.do("applicants", by=ANN).result == {"applications": {}, "handed_back": returned}
    assert "strength: 30" in told(campaign, "applicants", ANN)
    assert "too strong" in told(campaign, "status", ANN)
    with pytest.raises(BrosokError, match="No application"):
        campaign.do("approve Ann")


def test_only_its_player_is_told_how_to_mend_it_and_sent_its_text(campaign):
    assert told(campaign, "decline Ann", GAME_MASTER) == "Ann: the application is handed back"
    assert [len(campaign.log(each)[-1].notes) for each in (GAME_MASTER, ANN)] == [1, 3]
    assert ["Mend" in told(campaign, "applicants", each) for each in (GAME_MASTER, ANN)] == [False, True]


@pytest.mark.parametrize("viewer", [BOB, SPECTATOR])
def test_nobody_else_learns_that_it_was_handed_back(campaign, viewer):
    campaign.do("decline Ann # too strong")
    assert (campaign.state(viewer).handed_back, campaign.log(viewer)) == ({}, [])
    assert "too strong" not in told(campaign, "status", viewer) + told(campaign, "applicants", viewer)


@pytest.mark.parametrize("line", ["decline Ann far too strong", "отклонить Ann far too strong"])
def test_words_after_the_name_are_offered_as_the_reason(campaign, line):
    with pytest.raises(BrosokError) as question:
        campaign.do(line)
    campaign.do(question.value.answers[0].text)
    assert campaign.state(ANN).handed_back["Ann"].reason == "far too strong"


def test_it_waits_until_another_is_taken_in(campaign):
    campaign.do("decline Ann")
    with pytest.raises(BrosokError):
        campaign.do("submit hello", by=ANN)
    assert list(campaign.state(ANN).handed_back) == ["Ann"]
    campaign.do("submit name: Awl", by=Viewer.player("ANN"))
    assert (campaign.state(ANN).handed_back, list(campaign.state(ANN).applications)) == ({}, ["Ann"])
    campaign.do("undo")
    assert campaign.state(ANN).handed_back["Ann"].form == "name: Awl\nstrength: 30"


def test_a_button_does_not_hand_back_a_text_that_the_master_has_not_read(campaign):
    version = campaign.state(ANN).applications["Ann"].version
    campaign.do("submit name: Nail", by=ANN)
    with pytest.raises(BrosokError, match="replaced"):
        campaign.run(Order.of("decline", player="Ann", version=version))
    assert "version" not in told(campaign, "help approve", GAME_MASTER)
    assert "version=" not in campaign.completions("approve Ann ", GAME_MASTER, Language.EN)


@pytest.mark.parametrize("form", ["name: Spy\nside: foes", "A: {}\nB: {}", "hello", "name: " + "x" * 30_000])
def test_what_is_not_one_character_of_the_party_is_refused(campaign, form):
    with pytest.raises(BrosokError):
        campaign.do(f"submit {form}", by=BOB)
    assert list(campaign.do("applicants").result["applications"]) == ["Ann"]
