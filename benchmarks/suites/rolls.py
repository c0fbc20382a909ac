"""parse, roll and print one expression"""

from benchmarks.harness import Code, Process, Race

OURS = "from brosok.dice.expression import read, roll"
THEIRS = "from d20 import roll; from d20.diceast import parser"


def cached(text: str, loops: int) -> Race:
    statement = f"str(roll({text!r}))"
    return Race(
        f"{text}, cached", Code("brosok", OURS, statement, loops), [Code("d20", THEIRS, statement, loops)], 3
    )


def uncached(text: str, loops: int) -> Race:
    ours = Code("brosok", OURS, f"read.cache_clear(); str(roll({text!r}))", loops)
    theirs = Code("d20", THEIRS, f"str(roll(parser.parse({text!r}, start='expr')))", loops)
    return Race(f"{text}, not cached", ours, [theirs], 3)


START = Race(
    "brosok roll 2d6, whole process",
    Process("brosok", ("-m", "brosok", "roll", "2d6")),
    [Process("import d20", ("-c", "import d20"))],
    goal=1 / 3,
)

RACES = [
    race(text, loops)
    for text, loops in (("d20+3", 500), ("4d6kh3", 500), ("100d6", 100))
    for race in (cached, uncached)
]
RACES.append(START)
