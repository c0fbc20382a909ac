"""Campaigns that a release stored open whole, read as they did, and go on as they would have."""

import shutil
import subprocess
import sys

import pytest

from brosok import Campaign
from brosok.campaign import GAME_MASTER

from .corrections import corrected, is_a_correction
from .observing import NOW, lacking, log_of, played_on, printed, state_of, viewer_called
from .releases import read

# Each game comes back once from its journal and once from its export, and is played in both languages.
WAYS = {
    "ruins-ru": "sqlite",
    "ruins-en": "json",
    "silence-ru": "json",
    "silence-en": "sqlite",
    "hammer-ru": "sqlite",
    "hammer-en": "json",
}


@pytest.fixture
def file(name, stored):
    return lambda suffix: stored / "campaigns" / f"{name}.{suffix}"


@pytest.fixture
def expected(file):
    return read(file("expected.json"))


@pytest.fixture
def journal(name, file, home):
    """The campaign's file, once it has been put in place under the name `old`."""
    path = home / "campaigns" / "old.sqlite"
    if WAYS[name] == "json":
        assert printed("import", str(file("json")), "--name", "old")[0] == 0
    else:
        path.parent.mkdir(parents=True)
        shutil.copy(file("sqlite"), path)
    return path


def opened(name):
    campaign = Campaign.open(name)
    campaign.clock = lambda: NOW
    return campaign


@pytest.mark.parametrize("name", WAYS)
def test_it_opens_whole_and_reads_as_it_did(journal, expected):
    with opened("old") as campaign:
        for who, state in expected["states"].items():
            assert lacking(state, state_of(campaign, viewer_called(who)), who) == []
            log = list(map(corrected, expected["logs"][who]))
            assert lacking(log, log_of(campaign, viewer_called(who)), who) == []
        for who, line in expected["queries"]:
            assert campaign.do(line, by=viewer_called(who)).notes, line


@pytest.mark.parametrize("name", WAYS)
def test_it_is_one_place_with_nobody_hidden_and_can_split(journal):
    with opened("old") as campaign:
        state, world = campaign.state(GAME_MASTER), campaign.world
        assert (state.places, world.concealment) == ((), None)
        asked = {name for each in state.waiting for name in (each.who, each.attacker)}
        name = next(each.name for each in world.cast if each.name not in asked)
        campaign.do(f'place "{name}" to=Cellar')
        assert campaign.state(GAME_MASTER).places[1].characters == (name,)
        campaign.do("undo")
        assert campaign.world == world


@pytest.mark.parametrize("name", WAYS)
def test_its_exports_pass_verify(file):
    assert [printed("verify", str(file(suffix)))[0] for suffix in ("json", "public.json")] == [0, 0]


@pytest.mark.parametrize("name", ["ruins-ru", "silence-en", "hammer-ru"])
def test_a_new_process_reads_it(journal):
    """Such a process has loaded only the wording that it needs."""
    words = ["post", "old", "--as", "gm", "--format", "text"]
    done = subprocess.run([sys.executable, "-m", "brosok", *words], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode().splitlines() == printed(*words)[1].splitlines()


@pytest.mark.parametrize("name", WAYS)
def test_it_goes_on_as_the_release_would(name, journal, expected, home):
    """The dice are the same because their keys are stored. An amendment plays every later entry again."""
    sequels = list(expected["sequels"].items())[name.endswith("ru") :: 2]  # the two languages share them out
    for title, sequel in sequels:
        shutil.copy(journal, journal.with_stem(title))
        with opened(title) as campaign:
            differences = lacking(sequel["states"], played_on(campaign, sequel["steps"]), title)
        assert [each for each in differences if not is_a_correction(each)] == []
    export = str(home / "export.json")
    assert printed("export", sequels[-1][0], export)[0] == printed("verify", export)[0] == 0
