import re
from pathlib import Path
from typing import get_args

import pytest

from brosok import Language, Pack
from brosok.engine.steps import AnyStep, all_steps
from brosok.files import empty_world, export_catalogue

PACKS = [Pack.load(path) for path in sorted((Path(__file__).parent / "packs").glob("*.yaml"))]
EMBERS = PACKS[0]


def loaded(pack):
    return pack.over(empty_world(pack.system))


def exported(world, language):
    return export_catalogue(world, "game.yaml", language, own=True)


def contents(world):
    """All but the figures, which keep the words that they were typed in."""
    shelves = world.catalogue.shelves
    return world.rulings, {shelf: [x.but(figures=None) for x in shelves[shelf].values()] for shelf in shelves}


def test_the_packs_hold_every_kind_of_step():
    entries = [
        x for pack in PACKS for shelf in loaded(pack).catalogue.shelves.values() for x in shelf.values()
    ]
    lists = [getattr(x.value, "steps", ()) for x in entries]
    lists += [steps for x in entries if x.effects for _, steps in x.effects.triggers()]
    assert {type(step) for steps in lists for step in all_steps(steps)} == set(get_args(AnyStep))


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: Path(pack.file).stem)
def test_an_export_loads_as_the_same_game_and_is_written_the_same_again(pack, language):
    world = loaded(pack)
    again = loaded(Pack(exported(world, language)))
    assert contents(again) == contents(world)
    assert exported(again, language) == exported(world, language)


def test_it_is_written_with_the_keys_that_people_write():
    text = exported(loaded(EMBERS), Language.EN).decode()
    assert text.startswith("name:\n  ru: Угли\n  en: Embers\nsystem: own\n")
    assert "{roll: 2d6 + body, as: blow}" in text
    assert "when: (target.alight) and (not (mana < 1))" in text
    assert not re.search(r"\w_:|title:", text)


def test_a_russian_reader_gets_russian_keys_and_choices():
    text = exported(loaded(EMBERS), Language.RU).decode()
    assert "{бросок: 2d6 + body, как: blow}" in text
    assert "у всех: да" in text
    assert "цель: враг" in text
    assert not re.search(r"\b(steps|then|who|slot|when|side|weapons|rulings):", text)
