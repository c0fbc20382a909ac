"""the exact weights of an expression, computed once with nothing cached"""

from benchmarks.harness import Code, Race

# Each setup works out a small unrelated answer, so that no contender is timed loading its code.


def brosok(text: str) -> Code:
    return Code("brosok", "from brosok.dice import odds; odds('2d3kh1')", f"odds({text!r})")


def icepool(statement: str, name: str = "icepool") -> Code:
    # icepool recurses once for each die of a sum.
    setup = "import sys; sys.setrecursionlimit(5000); from icepool import d; d(3).highest(2, 1)"
    return Code(name, setup, statement)


def dyce(statement: str) -> Code:
    setup = (
        "import warnings; warnings.simplefilter('ignore'); from dyce import H, expand, explode_n; 2 @ H(3)"
    )
    return Code("dyce", setup, statement)


def race(text: str, goal: float, *peers: Code, rounds: int = 5) -> Race:
    return Race(text, brosok(text), peers, goal, rounds)


RACES = [
    race("100d6", 100, icepool("100 @ d(6)")),
    race("1000d6", 100, icepool("1000 @ d(6)"), rounds=1),
    race("50d20kh25", 10, icepool("d(20).highest(50, 25)")),
    race("100d10kh50", 10, icepool("d(10).highest(100, 50)")),
    race("10d6!", 2, icepool("10 @ d(6).explode(depth=20)"), dyce("10 @ explode_n(H(6), n=20)")),
    race(
        "(1d12)d10", 2, icepool("d(12) @ d(10)"), dyce("expand(lambda count: count.outcome @ H(10), H(12))")
    ),
    race("3d6*2d10", 2, icepool("(3 @ d(6)) * (2 @ d(10))"), dyce("(3 @ H(6)) * (2 @ H(10))"), rounds=15),
    race("30d10cs>=7", 2, icepool("30 @ (d(10) >= 7)"), dyce("30 @ H(10).ge(7)"), rounds=15),
    race("200d100", 1, icepool("100 @ d(6)", name="icepool 100d6")),
]
