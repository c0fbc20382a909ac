"""A roll as a rule asks for it, and its line of arithmetic."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from brosok.dice import Dice, Roll
from brosok.engine.character import Character
from brosok.engine.modifiers import Bonus, Rolled, total
from brosok.engine.records import remembered
from brosok.engine.words import say
from brosok.wording import Joined, Message

D6, D10, D12, D20, D100 = map(Dice.parse, ("d6", "d10", "d12", "d20", "d100"))


class Throw(NamedTuple):
    """Dice plus labelled bonuses. The line is as private as the sheet of `by`, and ends with `against`."""

    label: Message
    dice: Dice
    bonuses: tuple[Bonus, ...] = ()
    by: Character | None = None
    against: object = None

    @property
    def bonus(self) -> int:
        return total(self.bonuses)

    @property
    def has_rolled_bonuses(self) -> bool:
        for _, label in self.bonuses:  # noqa: SIM110 (every throw of a forecast asks, and `any` is slower)
            if type(label) is Rolled:
                return True
        return False

    def with_bonuses_rolled(self, ctx: object) -> "Throw":
        """For a throw that `has_rolled_bonuses`. Play calls it after drawing the throw's own dice."""
        rolled = (
            x.label.roll(ctx, x.label.what, self.by) if type(x.label) is Rolled else x for x in self.bonuses
        )
        return self._replace(bonuses=tuple(rolled))

    def chance(self, succeeds: Callable[[int], bool]) -> Fraction:
        """For tactics, which weigh a roll without making it."""
        weights, bonus = self.dice.weights(), self.bonus
        favourable = sum(weight for n, weight in weights.items() if succeeds(n + bonus))
        return Fraction(favourable, sum(weights.values()))

    def private(self, value: object) -> object:
        return value if self.by is None else self.by.private(value)

    def arithmetic(self, roll: Roll) -> Joined:
        """As in `d20 (15) + 2 strength = 17 against 14`."""
        terms = written(self.bonuses)
        lone_number = not terms and (not roll.dice or roll.arithmetic.endswith(f"({roll.total})"))
        result = () if lone_number else ("=", roll.total + self.bonus)
        return Joined((roll.arithmetic, *terms, *result, self.against or ""))


def written(bonuses: Iterable[Bonus]) -> tuple[Message, ...]:
    """Each bonus as `+ 2 strength`. Zeroes go unsaid."""
    return tuple(
        say("dice.plus" if bonus.value > 0 else "dice.minus", value=abs(bonus.value), label=bonus.label)
        for bonus in bonuses
        if bonus.value
    )


@remembered
def at_least(needed: int) -> Callable[[int], bool]:
    """A judge for `ctx.test`. The same number gives the same one, so that odds work the test out once."""
    return lambda total: total >= needed


def verdict(success: bool) -> Message:
    return say("dice.success" if success else "dice.failure")
