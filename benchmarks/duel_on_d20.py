"""The peer of forecasts: the book's Steel Ruins duel as one would write it by hand on `d20.roll`."""

import sys

from d20 import roll

ATTACK, DEFENCE, DAMAGE = ("1d20+2", "1d20+4"), (15, 14), ("2d6+2", "2d10+6")
BONUS = (2, 4)


def a_wins() -> bool:
    hp = [40, 60]
    attacker = 0 if roll("1d10+3").total > roll("1d10+2").total else 1
    while True:
        target = 1 - attacker
        total = roll(ATTACK[attacker]).total
        natural = total - BONUS[attacker]
        if natural == 20 or (natural > 1 and total >= DEFENCE[target]):
            hp[target] -= roll(DAMAGE[attacker]).total * (2 if natural == 20 else 1)
            if hp[target] <= 0:
                return attacker == 0
        attacker = target


if __name__ == "__main__":
    fights = int(sys.argv[1])
    print(sum(a_wins() for _ in range(fights)) / fights)
