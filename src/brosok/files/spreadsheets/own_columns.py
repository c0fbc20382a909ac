"""The columns that no record declares: a thing's made-up figures, and the catalogue's values on a creature."""

from collections.abc import Sequence

from brosok.dice import Dice
from brosok.engine import AnyWorld, Character
from brosok.engine.formulas import key_of
from brosok.engine.homebrew.index import index_of
from brosok.files.spreadsheets.cells import Cell
from brosok.files.spreadsheets.columns import Column, heading_words, without_unit
from brosok.files.spreadsheets.synonyms import synonyms
from brosok.files.spreadsheets.values import DASHES, suits
from brosok.files.worlds import reader_for
from brosok.language.matching import words_of
from brosok.records.descriptions import describe
from brosok.records.known_keys import free_key

_DAMAGE = "damage"
_TELLING = {"weapons": _DAMAGE, "armour": "defence"}
"""A figure by which a list is known to be for this shelf, before any entry there has one."""


def takes_any_figure(world: AnyWorld, shelf: str) -> bool:
    return free_key(world.system.say, describe(world.system.shelves[shelf]).alternatives, "") is not None


def own_column(world: AnyWorld, shelf: str, heading: str, cells: Sequence[Cell] = ()) -> Column | None:
    if takes_any_figure(world, shelf):
        return _figure(world, shelf, heading, cells) if words_of(without_unit(heading)) else None
    if not issubclass(describe(world.system.shelves[shelf]).cls, Character):
        return None
    readings = heading_words(heading)
    for words in (*readings, *(other for each in readings for other in synonyms(each))):
        for key, entry in index_of(world).values.items():
            if words in map(words_of, entry.spellings) and not entry.value.is_:
                return Column((key,), describe(str), entry.name)
    if world.system.has_free_figures and _means(heading, _DAMAGE):
        damage = _figure(world, "weapons", heading, cells)
        return Column(("weapon", *damage.path), damage.holds, damage.title)
    return None


def is_usual_on(world: AnyWorld, shelf: str, heading: str) -> bool:
    """Whether such a column speaks for this shelf, as any heading at all may be a made-up figure."""
    if (column := own_column(world, shelf, heading)) is None or not takes_any_figure(world, shelf):
        return column is not None and not column.path[1:]
    used = (key_of(key) for entry in world.catalogue.shelf(shelf).values() for key in entry.value.figures)
    return key_of(column.path[0]) in used or (shelf in _TELLING and _means(heading, _TELLING[shelf]))


def _figure(world: AnyWorld, shelf: str, heading: str, cells: Sequence[Cell]) -> Column:
    """Damage is what formulas will read, so «1к6 рубящий» is dice there, and any other cell is kept as it is."""
    name = _DAMAGE if _means(heading, _DAMAGE) else without_unit(heading)
    key = reader_for(world).key((world.system.shelves[shelf],), name, is_a_thing=True)
    dice = Column((key.name,), describe(Dice), key.title)
    if key.name == _DAMAGE and cells and all(x in DASHES or suits(world, dice, x) for x in cells):
        return dice
    return Column((key.name,), describe(str), key.title)


def _means(heading: str, word: str) -> bool:
    return any((word,) in synonyms(words) for words in heading_words(heading))
