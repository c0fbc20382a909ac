"""The game's one roll, effectiveness against difficulty on a d100, and the streak of such rolls."""

from collections.abc import Iterable
from math import prod
from operator import attrgetter
from typing import NamedTuple, Self

from brosok.engine import D100, Bonus, Record, Throw, verdict
from brosok.systems.hammer.equipment import BASE
from brosok.systems.hammer.sheet import Sheet
from brosok.systems.hammer.state import Context
from brosok.systems.hammer.words import say
from brosok.wording import Joined, Message

MOST_DOUBLINGS = 20


class Contest(Record):
    """Bonuses multiply the effectiveness, and penalties the difficulty."""

    effectiveness: int = BASE
    difficulty: int = BASE
    bonuses: tuple[Bonus, ...] = ()
    penalties: tuple[Bonus, ...] = ()

    @property
    def chance(self) -> int:
        effectiveness = self.effectiveness * prod(factor.value for factor in self.bonuses)
        difficulty = self.difficulty * prod(factor.value for factor in self.penalties)
        return 100 * effectiveness // (effectiveness + difficulty)

    def with_bonus(self, label: object, times: int = 2, *, when: bool = True) -> Self:
        return self.but(bonuses=(*self.bonuses, Bonus(times, label))) if when else self

    def with_penalty(self, label: object, times: int = 2, *, when: bool = True) -> Self:
        return self.but(penalties=(*self.penalties, Bonus(times, label))) if when else self

    def with_doublings(self, doublings: Iterable[tuple[int, object]]) -> Self:
        """Each is so many bonuses or, if negative, so many penalties, with their label."""
        contest = self
        for count, label in doublings:
            times = 2 ** min(abs(count), MOST_DOUBLINGS)
            contest = contest.with_bonus(label, times, when=count > 0)
            contest = contest.with_penalty(label, times, when=count < 0)
        return contest

    @property
    def working(self) -> Message:
        """As in `at 66% (10 × 2 pistols against 10)`."""
        ours, theirs = _product(self.effectiveness, self.bonuses), _product(self.difficulty, self.penalties)
        return say("check.working", chance=self.chance, effectiveness=ours, difficulty=theirs)


def _product(base: int, factors: tuple[Bonus, ...]) -> Joined:
    return Joined((base, *(part for times, label in factors for part in ("×", times, label))))


def guarded(value: object, *sheets: Sheet | None) -> object:
    """As private as the most private of the sheets that it gives away."""
    for sheet in filter(None, sheets):
        value = sheet.private(value)
    return value


def passes(
    ctx: Context, label: Message, contest: Contest, by: Sheet | None = None, against: Sheet | None = None
) -> bool:
    """One check. The chance is kept from those who may not see the sheet that it is made `against`."""
    return comes_in(ctx, Throw(label, D100, (), by, guarded(contest.working, against)), contest.chance)


def comes_in(ctx: Context, throw: Throw, chance: int) -> bool:
    return ctx.test(throw, lambda d100: d100 <= chance, verdict=verdict)


class _Streak(NamedTuple):
    successes: int = 0
    is_over: bool = False


_IS_OVER = attrgetter("is_over")


def streak(
    ctx: Context, label: Message, contest: Contest, by: Sheet | None = None, against: Sheet | None = None
) -> int:
    """The number of successes before the first failure."""
    throw = Throw(label, D100, (), by, guarded(contest.working, against))
    limit = ctx.rulings.streak_limit
    return ctx.repeat(_roll_on, _Streak(), limit, throw, contest.chance, until=_IS_OVER).successes


def _roll_on(ctx: Context, run: _Streak, throw: Throw, chance: int) -> _Streak:
    if run.successes:
        throw = throw._replace(against=None)  # the working is said once
    success = comes_in(ctx, throw, chance)
    return _Streak(run.successes + success, is_over=not success)
