import pytest

from brosok import BrosokError, Campaign
from brosok.campaign import GAME_MASTER, SPECTATOR, Role, Viewer, export_campaign, write_export
from brosok.campaign.journal.home import campaign_path
from brosok.cli import main
from brosok.files import empty_world, find_system
from brosok.hosting.founding import found, restore
from brosok.hosting.invitations import Invitations
from brosok.hosting.seats import ChatSeat, Seats

WORLD = empty_world(find_system("ruins"))
NAME = "demo-ruins-en-1"


def let_in():
    with Seats() as seats, Invitations() as invitations:
        return [each.viewer.name for each in (*invitations.issued(NAME), *seats.of("vk", "1"))]


def stranger():
    with Campaign.in_memory(WORLD) as other:
        return export_campaign(other)


@pytest.fixture
def exports():
    """Of a campaign that had a link and a seat, and has been deleted."""
    with found(NAME, WORLD) as campaign, Seats() as seats, Invitations() as invitations:
        invitations.issue(NAME, Viewer.player("Анна"))
        seats.give(ChatSeat(NAME, campaign.identity, "vk", "1", Role.PLAYER, "Борис"))
        made = {viewer: export_campaign(campaign, viewer) for viewer in (GAME_MASTER, SPECTATOR)}
    campaign_path(NAME).unlink()
    return made


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        (["new", NAME.upper(), "--system", "ruins"], []),
        (["demo"], []),
        (["import", "other.json", "--name", NAME], []),
        (["import", "backup.json", "--name", NAME], ["Анна", "Борис"]),
    ],
)
def test_only_its_own_backup_keeps_a_campaigns_links_and_seats(exports, words, kept, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("brosok.cli.table._prompt_loop", lambda *_: None)
    write_export(exports[GAME_MASTER], tmp_path / "backup.json")
    write_export(stranger(), tmp_path / "other.json")
    assert (main(words), let_in()) == (0, kept)


def test_a_refusal_shuts_nobody_out(exports):
    backup = exports[GAME_MASTER]
    for bad in (
        exports[SPECTATOR],
        *(backup | {"entries": each} for each in ([], [1], [{"hash": "\ud83d"}])),
    ):
        with pytest.raises(BrosokError):
            restore(NAME, bad, named_on_purpose=True)
    restore(NAME, backup, named_on_purpose=False).close()
    with pytest.raises(BrosokError, match="already"):
        found(NAME, WORLD)
    assert let_in() == ["Анна", "Борис"]


@pytest.mark.parametrize(("on_purpose", "kept"), [(True, ["Анна"]), (False, [])])
def test_a_link_to_an_unknown_campaign_is_kept_only_under_a_chosen_name(on_purpose, kept):
    with Invitations() as invitations:
        invitations.issue(NAME, Viewer.player("Анна"))
    restore(NAME, stranger(), named_on_purpose=on_purpose).close()
    assert let_in() == kept
