"""Lists for a game of one's own, and homebrew in exports."""

from pathlib import Path

import pytest

from brosok import BrosokError, Language, Pack
from brosok.files import empty_world, export_catalogue, find_system
from brosok.files.games import find_game

OWN = empty_world(find_system("own"))
PACKS = Path(__file__).parents[1] / "packs"


def loaded(text, file="list.csv", world=OWN):
    return Pack(text.encode(), file).over(world).catalogue


def test_every_column_of_a_list_of_things_becomes_a_figure():
    catalogue = loaded("Название;Урон;Вес, кг;Где купить;Описание\nТесло;1к6 рубящий;1,5;у кузнеца;Тупое")
    adze = catalogue.shelf("weapons")["Тесло"]
    assert [*adze.value.figures.values()] == ["1к6", "1,5", "у кузнеца"]
    assert adze.effects.text.ru == "Тупое"
    assert loaded("Name,Kind,AC\nQuilt,Light,2").shelf("armour")["Quilt"].value.figures["ac"] == "2"


def test_a_creatures_columns_may_be_values():
    world = Pack(b"values: {strength: 10, luck: 0}").over(OWN)
    ghast = loaded("Name,HP,STR,Luck,Dmg\nGhast,22,16,2,2d6", "monsters.csv", world).shelf("creatures")[
        "Ghast"
    ]
    assert (ghast.value.hp, ghast.value.homebrew.values) == (22, {"strength": 16, "luck": 2})
    assert ghast.value.weapon.figures == {"damage": "2d6"}


def test_words_are_refused_in_a_figure_that_the_games_formulas_read():
    with pytest.raises(BrosokError, match="a lot"):
        loaded("Name,Damage\nAdze,a lot", "weapons.csv", find_game("sleuths").world(Language.EN))


@pytest.mark.parametrize(("file", "language"), [("out.csv", Language.RU), ("out.xlsx", Language.EN)])
@pytest.mark.parametrize("source", ["every_step", "venom", "salvagers"])
def test_an_export_loses_no_step(source, file, language):
    starter = source == "salvagers"
    (pack,) = find_game(source).packs(language) if starter else [Pack.load(PACKS / f"{source}.yaml")]
    world = pack.over(empty_world(pack.system))
    bare = empty_world(world.system)
    again = Pack(export_catalogue(world, file, language, own=True), file).over(bare)
    for shelf, entries in world.catalogue.shelves.items():
        for key, entry in entries.items():
            assert again.catalogue.shelf(shelf)[key].but(figures=None) == entry.but(figures=None)
