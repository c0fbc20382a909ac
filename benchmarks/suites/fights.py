"""`brosok forecast` on all cores against a hand-written duel on one, each as a whole process"""

from pathlib import Path

from benchmarks.harness import Process, Race

HERE = Path(__file__).parents[1]


def race(work: str, scene: str, fights: int, goal: float) -> Race:
    ours = ("-m", "brosok", "forecast", str(HERE / "scenes" / scene), "--fights", str(fights), "--json")
    peer = Process("d20 duel", (str(HERE / "duel_on_d20.py"), str(fights)))
    return Race(f"{fights:,} {work}", Process("brosok", ours), [peer], goal, rounds=2)


RACES = [
    race("Steel Ruins duels", "duel.yaml", 100_000, goal=3),
    race("duels in a game of one's own", "own_duel.yaml", 100_000, goal=2),
    race("Silence 4 v 4 fights", "firefight.yaml", 10_000, goal=0.1),
]
