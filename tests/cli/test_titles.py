"""The terminal finds a campaign by its name, its title or its file."""

import json

import pytest

from brosok import Campaign
from brosok.campaign.journal.home import Mark, campaign_path
from brosok.cli import main


@pytest.fixture
def says(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert main([*words, "--lang", "en"]) == status
        return "".join(capsys.readouterr())

    run("new", "Дело №7", "--system", "ruins")
    return run


def test_every_command_takes_a_title_or_a_name(says):
    says("do", "дело №7", "add drifter")
    assert "Drifter" in says("show", "Дело 7")
    says("pack", "export", "Дело №7", "pack.yaml")
    assert "Дело №7" in says("backups", "Дело №7", "--now")
    assert "“Дело №7”" in says("show", "Дела №7", status=2)
    assert "already exists" in says("new", "ДЕЛО №7", "--system", "ruins", status=2)


def test_an_export_keeps_the_title_unless_it_is_given_another(says):
    says("export", "Дело №7", "saved.json")
    assert "already exists" in says("import", "saved.json", status=2)
    says("import", "saved.json", "--name", "Копия: 25.12")
    campaign_path("дело 7").unlink()
    assert "invite the players again" in says("import", "saved.json")
    assert json.loads(says("list", "--json"))["titles"] == {
        "дело 7": "Дело №7",
        "копия 25 12": "Копия: 25.12",
    }


def test_one_campaigns_name_that_is_anothers_title_is_asked_about(says):
    with Campaign.open("дело 7") as campaign:
        campaign.rename("Старое")
    says("new", "Дело 7", "--system", "hammer")
    assert "“Старое” (the file дело 7.sqlite)" in says("show", "Дело 7", status=2)
    says("do", "дело 7.sqlite", "add drifter")
    assert "Drifter" in says("show", "старое")


def test_the_list_tells_the_archive_and_the_bin_apart(says):
    for title, mark in (("Old", Mark.ARCHIVED), ("Gone", Mark.DELETED)):
        says("new", title, "--system", "ruins")
        mark.put_on(campaign_path(title))
    assert says("list").endswith(": “Дело №7”\nIn the archive: “Old”\nIn the bin: “Gone”\n")
    assert "is in the bin" in says("show", "Gone", status=2)
    says("new", "Gone", "--system", "ruins")
    says("show", "Gone")
