import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from brosok import Language, Pack
from brosok.files import empty_world, export_catalogue
from brosok.files.schemas import SCHEMAS
from brosok.systems import load_system, system_ids

ROOT = Path(__file__).parents[2]
GAMES = [game for game in map(load_system, system_ids()) if type(game).__module__.startswith("brosok.")]


def published(kind):
    return json.loads((ROOT / "schemas" / f"{kind}.json").read_text("utf-8"))


def documents(text):
    """As any other program's YAML would read them, with keys as JSON has them."""
    return json.loads(json.dumps(list(yaml.safe_load_all(text))))


def faults(kind, texts):
    validator = Draft7Validator(SCHEMAS[kind](GAMES))
    return [
        (error.json_path, error.message[:200])
        for text in texts
        for document in documents(text)
        for error in validator.iter_errors(document)
    ]


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_published_schema_is_current(kind):
    is_current = published(kind) == SCHEMAS[kind](GAMES)
    assert is_current, f"python run.py pack schema {'--scene ' * (kind == 'scene')}> schemas/{kind}.json"
    Draft7Validator.check_schema(published(kind))


def test_the_projects_scenes_fit():
    files = [*ROOT.glob("tests/systems/*/scenes/*.yaml"), *ROOT.glob("src/brosok/systems/**/demo/*.yaml")]
    assert len(files) > 2 * len(GAMES)
    assert faults("scene", (file.read_text("utf-8") for file in files)) == []


def test_the_example_packs_and_every_catalogue_fit():
    files = [*ROOT.glob("examples/packs/*.yaml"), *ROOT.glob("tests/files/packs/*.yaml")]
    files += ROOT.glob("src/brosok/systems/*/starters/*/*.yaml")
    examples = [file.read_text("utf-8") for file in files]
    exports = [export_catalogue(empty_world(game), "all.yaml", Language.EN).decode() for game in GAMES]
    for pack in map(Pack.load, files):
        world = pack.over(empty_world(pack.system))
        exports += [export_catalogue(world, "own.yaml", each, own=True).decode() for each in Language]
    assert examples
    assert faults("pack", [*examples, *exports]) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("pack", "system: chess"),
        ("pack", "wepons: {}"),
        ("pack", "system: ruins\nweapons: {Axe: {damge: 1d8}}"),
        ("pack", "система: ruins\nhouse_rules: {Aim: {slot: atack, value: 1}}"),
        ("pack", "system: own\nabilities: {Hex: {steps: [{if: 1, than: []}]}}"),
        ("pack", "system: own\nabilities: {Hex: {steps: [{if_: 1}]}}"),
        ("pack", "system: ruins\nconditions: {Ill: {on_turn_start: [{damage: 1, who: me too}]}}"),
        ("pack", "система: own\nвеличины: {тело: {минимун: 1}}"),
        ("scene", "system: own\ncast: {Ash: {wepon: sword}}"),
        ("scene", "cast: {}"),
        ("scene", "system: ruins\ncast: {Ash: {size: 9}}"),
        ("scene", "system: ruins\nsteps: [{do: next, dise: []}]"),
    ],
)
def test_a_mistake_does_not_fit(kind, text):
    assert faults(kind, [text])
