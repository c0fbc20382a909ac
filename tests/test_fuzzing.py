"""Every parser, fed with spoiled copies of good input. Each must answer, or refuse in both languages.

BROSOK_FUZZ=ROUNDS:SEED gives a longer run on other input.
"""

import io
import os
import random
import re
import zipfile
from functools import cache
from importlib.resources import files

import pytest

import brosok
from brosok import BrosokError, Campaign, Language, Pack, play_scene
from brosok.campaign import GAME_MASTER, Viewer
from brosok.dice import SeededSource
from brosok.files import demo_scene, empty_world, export_catalogue, read_scenes
from brosok.files.applications import read_applications, review
from brosok.render import plain_text
from brosok.systems import load_system, system_ids

ROUNDS, SEED = map(int, os.environ.get("BROSOK_FUZZ", "25:0").split(":"))
NASTY = [
    *"\"'«»[]{}():;,.=#*&!|<>+-−/\\%@?~ \t\n\0\xa0\u0301\u202e\ud800²٣İß🎲",
    *(
        "",
        "0",
        "-1",
        "1000000",
        "9" * 30,
        "1e3",
        "0,5",
        "nan",
        "d0",
        "1d6-9",
        "d6/(d2-1)",
        "6#d6",
        "no",
        "null",
    ),
    *(
        "[]",
        "{}",
        "[[a]]",
        "{a: b}",
        "{base: x}",
        "&a",
        "*a",
        "<<",
        "\n---\n",
        "\n- ",
        "+=",
        "{0}",
        "я" * 300,
    ),
]
PIECE = re.compile(r"\w+|\W")


@cache
def words(system):
    names = [key for key in system.say.entries if key.startswith(("verb.", "option.", "field.", "value."))]
    return sorted({word for key in names for word in system.say.spellings(key)})


def spoiled(chance, seeds, vocabulary=()):
    pieces = PIECE.findall(chance.choice(seeds))
    for _ in range(chance.choice([1, 1, 1, 2, 4])):
        others = chance.choice([NASTY, NASTY, vocabulary or NASTY, PIECE.findall(chance.choice(seeds))])
        start = chance.randrange(len(pieces) + 1)
        new = [chance.choice(["", " "]), chance.choice(others)]
        pieces[start : start + chance.choice([0, 1, 1, 3])] = new
    return "".join(pieces)


def survive(read, seeds, vocabulary=(), times=1):
    """Fails with the first input of each kind of fault."""
    chance, faults, accepted = random.Random(SEED), {}, 0
    for text in [*seeds[:3], *(spoiled(chance, seeds, vocabulary) for _ in range(ROUNDS * times))]:
        try:
            try:
                read(text)
                accepted += 1
            except BrosokError as refusal:
                for language in Language:
                    refusal.say(language)
        except Exception as error:
            place = pytest.ExceptionInfo.from_exception(error).traceback[-1]
            faults.setdefault(f"{type(error).__name__} at {place.path}:{place.lineno + 1}", (error, text))
    assert not faults, "\n".join(
        f"{kind}: {error!r:.200}\n{text!r}" for kind, (error, text) in faults.items()
    )
    assert accepted


def shown(reply):
    return [plain_text(reply.notes, language) for language in Language]


@pytest.fixture(params=system_ids())
def system(request):
    return load_system(request.param)


def test_notation():
    seeds = ["2d6+2 # hit", "4к6kh3", "3#d20!>18", "(d6+1)*2/d4", "6d10rr<2>=7", "d%<=55", "max(d4,2)", "4dF"]
    survive(lambda text: brosok.roll(text, seed=1).to_json(Language.RU), seeds, times=20)


def test_commands(system):
    world = demo_scene(system, Language.RU).world
    names = [each.name for each in world.cast]
    with Campaign.in_memory(world, SeededSource(SEED)) as campaign:
        verbs = campaign.verbs(GAME_MASTER).items()
    seeds = [
        say(f"example.{verb.id}").say(language).replace("Имя", names[0]).replace("Name", names[-1])
        for verb, say in verbs
        for language in Language
        if verb.id not in ("odds", "forecast")  # they take long, and read the same commands
    ]
    seeds += [f"{names[0]}: {seed}" for seed in seeds[: 2 * len(system.own_actions)]]
    chance, tables = random.Random(SEED), []

    def do(line):
        if not tables or chance.random() < 0.02:
            tables.append(Campaign.in_memory(world, SeededSource(SEED)))
            tables[-1].do(f'assign "{names[0]}" Ann')
        campaign, viewer = tables[-1], chance.choice([GAME_MASTER, GAME_MASTER, Viewer.player("Ann")])
        campaign.completions(line, viewer, Language.RU)
        shown(campaign.do(line, by=viewer))

    try:
        survive(do, seeds, [*words(system), *names], times=2)
    finally:
        for campaign in tables:
            campaign.close()


def test_scenes(system):
    def play(text):
        for scene in read_scenes(text):
            for step in play_scene(scene, SeededSource(1)).steps:
                shown(step.reply)

    demos = [(files(system.say.package) / "demo" / f"{each}.yaml").read_text("utf-8") for each in Language]
    survive(play, demos, words(system))


@pytest.mark.parametrize("file", ["pack.yaml", "pack.csv"])
def test_packs(system, file):
    def load(text):
        command = Pack(text.encode(errors="replace"), file).command(world)
        with Campaign.in_memory(world) as campaign:
            shown(campaign.do(command))
            for shelf in system.shelves:
                shown(campaign.do(f"catalogue {shelf}"))
            for saved in ("out.csv", "out.yaml") * (campaign.world != world):
                export_catalogue(campaign.world, saved, Language.RU, own=True)

    world = empty_world(system)
    stocked = demo_scene(system, Language.EN).world
    shelves = [shelf for shelf in system.shelves if stocked.catalogue.shelf(shelf)]
    exports = [export_catalogue(stocked, file, Language.RU, shelf=shelf) for shelf in shelves]
    survive(load, ["\n".join(each.decode().splitlines()[:12]) for each in exports], words(system))


def test_workbooks():
    world = empty_world(load_system("ruins"))
    with zipfile.ZipFile(io.BytesIO(export_catalogue(world, "a.xlsx", Language.EN, shelf="armour"))) as book:
        parts = {name: book.read(name) for name in book.namelist()}

    def load(text):
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            for name, part in (parts | {"xl/worksheets/sheet1.xml": text.encode(errors="replace")}).items():
                archive.writestr(name, part)
        Pack(data.getvalue(), "a.xlsx").command(world)

    survive(load, [parts["xl/worksheets/sheet1.xml"].decode()])


def test_applications():
    def judge(text):
        for each in review(world, read_applications(world, text)):
            assert all(
                found.text.say(language) for found in (*each.errors, *each.warnings) for language in Language
            )

    system = load_system("silence")
    world = empty_world(system)
    seeds = [
        system.creation.random(SeededSource(seed), language) for seed in range(3) for language in Language
    ]
    survive(judge, seeds, words(system), times=2)
