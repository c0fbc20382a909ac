import csv
import io
from pathlib import Path

import openpyxl
import pytest

from brosok import Language, Pack
from brosok.engine import Catalogue
from brosok.files import empty_world, export_catalogue, find_system
from brosok.systems import system_ids

EXAMPLES = Path(__file__).parents[3] / "examples" / "packs"
RUINS = empty_world(find_system("ruins"))
FORMATS = pytest.mark.parametrize("file", ["out.csv", "out.xlsx", "out.yaml"])
TRICKY = [
    "=1+1",
    "+A1",
    "-x",
    "@SUM(1)",
    "'=1",
    "a;=2",
    "b, -c",
    'say "hi"',
    "no",
    "1e3",
    "007",
    "Name",
    "Total",
]


def contents(world):
    return {
        (shelf, key): (entry.name, entry.also, entry.value)
        for shelf, entries in world.catalogue.shelves.items()
        for key, entry in entries.items()
    }


@FORMATS
@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("system", [each for each in system_ids() if not find_system(each).starters])
def test_every_shelf_of_every_game_is_rebuilt_from_its_export(system, language, file):
    world = empty_world(find_system(system))
    rebuilt = Pack(export_catalogue(world, file, language), file).read(world.but(catalogue=Catalogue()))
    assert contents(rebuilt.world) == contents(world)
    assert rebuilt.remarks == ()


@FORMATS
@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("system", system_ids())
def test_an_export_with_no_entries_loads_and_a_spreadsheet_says_that_it_added_nothing(system, language, file):
    world = empty_world(find_system(system))
    for shelf in (None, *world.system.shelves):
        loaded = Pack(export_catalogue(world, file, language, shelf=shelf, own=True), file).read(world)
        assert loaded.world == world
        said = ["only headings" in each.en for each in loaded.remarks]
        assert said == ([] if file == "out.yaml" else [True])


def test_an_unedited_export_changes_nothing():
    assert Pack(export_catalogue(RUINS, "all.csv", Language.RU), "all.csv").over(RUINS) == RUINS


@FORMATS
@pytest.mark.parametrize("language", Language)
def test_homebrew_comes_back_through_a_table_command(language, file):
    world = Pack.load(EXAMPLES / "scrapyard.yaml").over(RUINS)
    world = Pack(b"gear: {crowbar: {modifiers: []}}\nweapons: {pipe: {attribute: null}}").over(world)
    command = Pack(export_catalogue(world, file, language, own=True), file).command(RUINS)
    assert contents(Pack(command.removeprefix("pack").encode()).over(RUINS)) == contents(world)


@pytest.fixture
def tricky():
    names = ", ".join(f"'{name.replace(chr(39), 2 * chr(39))}'" for name in TRICKY)
    return Pack(f"gear: [{names}]\ntables: {{Loot: [{names}]}}".encode()).over(RUINS)


@FORMATS
@pytest.mark.parametrize("language", Language)
def test_any_text_comes_back_as_it_was(tricky, language, file):
    assert contents(Pack(export_catalogue(tricky, file, language, own=True), file).over(RUINS)) == contents(
        tricky
    )


@pytest.mark.parametrize("language", Language)
def test_no_text_becomes_a_formula(tricky, language):
    text = export_catalogue(tricky, "out.csv", language, own=True).decode("utf-8-sig")
    for separator in ",;":
        cells = [cell.strip() for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    book = openpyxl.load_workbook(io.BytesIO(export_catalogue(tricky, "out.xlsx", language, own=True)))
    kinds = {cell.value: cell.data_type for sheet in book for row in sheet for cell in row}
    assert kinds["=1+1"] == "s"
    assert "f" not in kinds.values()
