import pytest

from brosok import BrosokError, Pack
from brosok.dice import Dice
from brosok.files import empty_world, find_system

D66 = "d6*10+d6"


def table(rows):
    world = Pack(f"tables: {{T: {rows}}}".encode()).over(empty_world(find_system("ruins")))
    return world.catalogue.shelf("tables")["T"].value


@pytest.mark.parametrize(
    ("rows", "dice", "tops"),
    [
        ("{2: a, 3-11: b, 12: c}", "2d6", [2, 11, 12]),
        ("[{2: a}, {3-11: b}, {12: c}]", "2d6", [2, 11, 12]),
        ("[{бросок: 2, итог: a}, {бросок: 7, итог: b}, {бросок: 12, итог: c}]", "2d6", [2, 7, 12]),
        ("[{до: 2, итог: a}, {до: 7, итог: b}, {до: 12, итог: c}]", "d12", [2, 7, 12]),
        ("[{roll: 15, result: a}, {roll: 100, result: b}]", "d100", [15, 100]),
        ("{dice: d100, 15: a, 100: b}", "d100", [15, 100]),
        ("{dice: 1d66, 11-33: a, 34-66: b}", D66, [33, 66]),
        ("{3-10: a, 11-18: b}", "3d6", [10, 18]),
        ("{dice: 2d6, 6-: a, 7-9: b, 10+: c}", "2d6", [6, 9, 10]),
        ("{dice: 2d6, 10 и выше: c, 7-9: b, до 6: a}", "2d6", [6, 9, 10]),
        ("{до 3: a, до 6: b}", "d6", [3, 6]),
        ("{dice: 4dF, меньше 0: a, 0: b, +1: c, +2..+4: d}", "4dF", [-1, 0, 1, 4]),
        ("{01-99: a, 00: b}", "d100", [99, 100]),
        ("{00-49: a, 50-99: b}", "d100 % 100", [49, 99]),
        ("{11-16: a, 21-36: b, 41-66: c}", D66, [16, 36, 66]),
        ("{dice: к66, 11-33: a, 34-66: b}", D66, [33, 66]),
        ("{dice: d66, 1-33: a, 34-66: b}", "d66", [33, 66]),
        (f"{{dice: d66, rows: {list(range(36))}}}", D66, list(Dice.parse(D66).weights())),
        ("{dice: 2d2, rows: [a, b, c]}", "2d2", [2, 3, 4]),
    ],
)
def test_the_rows_tell_the_dice(rows, dice, tops):
    read = table(rows)
    assert (read.rolled, [row.up_to for row in read.rows]) == (Dice.parse(dice), tops)


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ("{2-6: a, 7-11: b}", "which dice"),
        ("{6-: a, 7-9: b, 10+: c}", "which dice"),
        ("{1-3: a, 3-6: b}", "“3-6” and “1-3” overlap"),
        ("{1+: a, 2: b}", "overlap"),
        ("{11-16: a, 22-66: b}", "“22-66” must start"),
        ("{dice: d6, 1-6: a, 9: b}", "start at 7"),
        ("{1: a, 2: b, 4: c, 5: d, 6: e}", "start at 3"),
        ("{6-1: a}", "backwards"),
    ],
)
def test_rows_that_leave_a_doubt_are_refused(rows, told):
    with pytest.raises(BrosokError, match=told):
        table(rows)
