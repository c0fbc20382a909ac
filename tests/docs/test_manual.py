"""The manual's examples run, its links lead somewhere, and its generated pages are current."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import brosok
from brosok import Campaign, Language, play_scene
from brosok.campaign import GAME_MASTER, Viewer
from brosok.cli import main
from brosok.dice import SeededSource
from brosok.files import demo_scene, empty_world, find_system, read_scenes
from scripts import references

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
PLAYER = Viewer.player("Ann")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, kind):
    """Each fenced block of this kind: the rest of its first line, and its text."""
    return re.findall(rf"^```{kind} ?(.*?)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("name", references.pages())
def test_generated_pages_are_current(name):
    written = (references.FOLDER / name).read_text("utf-8")
    assert written == references.pages()[name], "run `python -m scripts.references`"


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "table")], ids=name_of)
def test_table_commands_are_accepted(page):
    """A page's blocks are one sitting: of a game master in the game named, or of a player in the demo."""
    sitting = blocks(page, "table")
    if sitting[0][0] == "player":
        world = demo_scene(find_system("ruins"), Language.RU if ".ru" in page.suffixes else Language.EN).world
        viewer, first = PLAYER, [f"assign {world.cast[0].name} {PLAYER.name}"]
    else:
        world, viewer, first = empty_world(find_system(sitting[0][0])), GAME_MASTER, []
    with Campaign.in_memory(world, SeededSource(1)) as campaign:
        for line in first:
            campaign.do(line)
        for line in "".join(text for _, text in sitting).splitlines():
            assert campaign.do(line, by=viewer).notes, line


SCENES = [
    pytest.param(text, id=name_of(page))
    for page in PAGES
    for _, text in blocks(page, "yaml")
    if re.search(r"^(system|система):.*^(cast|персонажи):", text, re.MULTILINE | re.DOTALL)
]


@pytest.mark.parametrize("text", SCENES)
def test_scenes_play(text):
    assert all(play_scene(scene, SeededSource(1)).ok for scene in read_scenes(text))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=name_of)
def test_python_examples_run(page, tmp_path, monkeypatch):
    """They may use `ambush.yaml`, the scene of docs/scenes.md, and the campaign of docs/campaigns.md."""
    monkeypatch.chdir(tmp_path)
    Path("ambush.yaml").write_text(blocks(ROOT / "docs" / "scenes.md", "yaml")[0][1], "utf-8")
    with Campaign.create("tunnels", empty_world(find_system("ruins"))) as campaign:
        campaign.do("add drifter")
        campaign.do("assign Drifter Ann")
    names = {"brosok": brosok}
    for _, text in blocks(page, "python"):
        if text.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(session).failed == 0
        else:
            exec(text, names)


def shell_commands(page):
    """The lines of its code blocks that run `brosok`, less those that would wait for people."""
    lines = re.findall(r"^(?:    )?brosok (?!serve|demo)(.*)", page.read_text("utf-8"), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


@pytest.mark.parametrize("page", [page for page in PAGES if shell_commands(page)], ids=name_of)
def test_shell_examples_run(page, tmp_path, monkeypatch, capsys):
    """They may use `ambush.yaml`, and NAME and SEAL for a campaign of it. Forecasts are cut short."""
    monkeypatch.chdir(tmp_path)
    Path("ambush.yaml").write_text(blocks(ROOT / "docs" / "scenes.md", "yaml")[0][1], "utf-8")
    with Campaign.create("NAME", brosok.load_scenes("ambush.yaml")[0].world) as campaign:
        seal = campaign.do("dice").result["seal"]
    for words in shell_commands(page):
        briefly = ["--fights", "50"] if words[0] == "forecast" else []
        assert main([seal if word == "SEAL" else word for word in words] + briefly) == 0, capsys.readouterr()
