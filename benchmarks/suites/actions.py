"""the exact odds of a Silence action with every figure of its report, computed once with nothing cached"""

from pathlib import Path

from benchmarks.harness import Code, Race
from benchmarks.suites.expressions import icepool

SCENE = Path(__file__).parents[1] / "scenes" / "range.yaml"
SETUP = f"""
from brosok import action_odds, load_scenes
world = load_scenes({str(SCENE)!r})[0].world
action_odds(world, "B: check mind")
"""


def race(work: str, command: str) -> Race:
    statement = f"assert action_odds(world, {command!r}).to_json()['method'] == 'exact'"
    peer = icepool("100 @ d(6)", name="icepool 100d6")
    return Race(work, Code("brosok", SETUP, statement), [peer], goal=1, rounds=15)


RACES = [
    race("five-bullet burst on a vest", "A: burst B bullets=5"),
    race("grenade thrown 10 m", "G: grenade B distance=10"),
    race("grenade bursting 10 m away", "G: detonate B distance=10"),
]
