"""The context of exact odds: it runs a rule down every branch.

A rule is replayed once for each path through its forks. Five things keep the paths few: a test forks on its
answers and not on its faces, a sub-rule is one fork whose branches are cached, a loop merges equal states after
each step, the sheet of a victim who is settled `apart` is left open, and so are their unread conditions.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import lcm, prod
from typing import Any, Concatenate, Generic, NamedTuple, cast

from brosok.engine.catalogue import Catalogue
from brosok.engine.character import Character, S
from brosok.engine.context import Calls, Context, Judge, Option, P, R, T, Until, Verdict
from brosok.engine.notes import Private
from brosok.engine.open_conditions import is_open_to, risking, with_open
from brosok.engine.open_sheets import SheetIsRead, is_final, is_open, one_of, possible
from brosok.engine.records import FrozenMap
from brosok.engine.throws import Throw
from brosok.engine.weights import added_up
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Message

Facts = FrozenMap[str, object]
NO_FACTS: Facts = FrozenMap()

_WIDE = 10
_MERGES_PER_RUN = 30
"""Cached work is not free. Each run allowed also allows about as many merged branches as take the same time."""
_MANY_OUTCOMES = 100


class TooManyBranches(BrosokError):
    """Exact odds would take more work than was allowed."""

    def __init__(self) -> None:
        super().__init__(say("dice.too_many_branches"))


class Branch(NamedTuple, Generic[T]):
    value: T
    facts: Facts
    weight: int


class Outcomes(NamedTuple, Generic[T]):
    """The distinct ways in which a rule can end. Their weights add up to `total`."""

    branches: tuple[Branch[T], ...]
    total: int

    def chances(self) -> Iterator[tuple[T, Facts, Fraction]]:
        return ((value, facts, Fraction(weight, self.total)) for value, facts, weight in self.branches)


@dataclass(slots=True)
class _Fork:
    branches: tuple[Branch[Any], ...]
    total: int
    taken: int = 0


@dataclass(slots=True)
class _Run:
    """One replay of a rule: the forks on its path, and how far along them it has come."""

    path: list[_Fork]
    depth: int = 0
    facts: Facts = NO_FACTS
    weight: int = 1
    total: int = 1


def first_option(who: Character, options: Sequence[Any]) -> Any:
    return options[0]


class Enumeration(Context[R]):
    """`watch` names the facts of the result to tell apart; `tactic` answers in place of the players.

    `leaves_open` says, by name, whose sheet may be left open. If that proves wrong, `SheetIsRead` is raised.
    Up to `allowances` different victims, whose many outcomes have become one sheet, each bring `most_runs` more.

    The work allowed is counted in runs and not in seconds, so a question gets the same answer on any machine.
    """

    def __init__(
        self,
        rulings: R,
        catalogue: Catalogue,
        *,
        watch: Iterable[str] = (),
        tactic: Callable[[Character, Sequence[Any]], Any] = first_option,
        most_runs: int = 300_000,
        leaves_open: Callable[[str], bool] = lambda name: False,
        allowances: int = 0,
    ) -> None:
        super().__init__(rulings, catalogue)
        self.watch = frozenset(watch)
        self.tactic = tactic
        self.leaves_open = leaves_open
        self.facts_seen: set[str] = set()
        self._most_runs, self._allowances = most_runs, allowances
        self._runs_left, self._merges_left = most_runs, most_runs * _MERGES_PER_RUN
        self._allowed_for: set[Character] = set()
        self._run = _Run([])
        self._known: dict[object, Outcomes[Any]] = {}

    def outcomes(
        self, rule: Callable[Concatenate[Context[R], P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Outcomes[T]:
        return self._remembered((rule, args, *kwargs.items()), partial(rule, self, *args, **kwargs))

    def _remembered(self, key: object, rule: Callable[[], T]) -> Outcomes[T]:
        if (known := self._known.get(key)) is None:
            known = self._known[key] = merged(self._replays(rule))
        self._spend(merges=len(known.branches))
        return known

    def test(
        self, throw: Throw, judge: Judge[T], *, total_as: str | None = None, verdict: Verdict[T] = None
    ) -> T:
        if throw.has_rolled_bonuses:
            throw = throw.with_bonuses_rolled(self)
        answer: T = self._fork(self._answers, throw, judge, total_as)
        return answer

    def resist(
        self,
        throw: Throw,
        judge: Judge[bool],
        sheet: S,
        condition: str | None,
        *,
        verdict: Verdict[bool] = None,
    ) -> S:
        if condition is None:
            return sheet
        if throw.has_rolled_bonuses or not is_open_to(sheet, condition):
            return super().resist(throw, judge, sheet, condition)
        answers, total = self._answers(throw, judge, None)
        spared = sum([weight for is_spared, _, weight in answers if is_spared])
        return risking(sheet, condition, spared, total)

    def _answers(self, throw: Throw, judge: Judge[T], total_as: str | None) -> Outcomes[T]:
        if total_as:
            self.facts_seen.add(total_as)
        dice, bonus, watched = throw.dice, throw.bonus, total_as if total_as in self.watch else None
        key = (dice, bonus, judge, watched)
        if (known := self._known.get(key)) is not None:
            return known
        try:
            weights = dice.weights()
        except BrosokError:
            raise TooManyBranches from None
        self._spend(merges=len(weights))
        if watched:
            totals = ((n + bonus, weight) for n, weight in weights.items())
            known = merged((judge(n), FrozenMap({watched: n}), weight, 1) for n, weight in totals)
        else:
            by_answer: dict[T, int] = defaultdict(int)
            for n, weight in weights.items():
                by_answer[judge(n + bonus)] += weight
            known = merged((answer, NO_FACTS, weight, 1) for answer, weight in by_answer.items())
        self._known[key] = known
        return known

    def choose(self, who: Character, question: Message, options: Sequence[Option]) -> Option:
        return cast(Option, self.tactic(who, options))

    def call(self, rule: Callable[Concatenate[Context[R], P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._fork(lambda: self.outcomes(rule, *args, **kwargs))

    def decide(self, read: Callable[[], Hashable], rule: Callable[..., T], *args: object) -> T:
        return self._fork(lambda: self._remembered((rule, read()), partial(rule, self, *args)))

    def apart(
        self,
        rule: Callable[..., tuple[S, T]],
        sheet: S,
        *args: object,
        needed: bool = True,
        unread: tuple[str, ...] = (),
    ) -> tuple[S, T | None]:
        return self._fork(lambda: self._ends_apart(rule, sheet, args, needed, unread))

    def _ends_apart(
        self,
        rule: Callable[..., tuple[S, T]],
        sheet: S,
        args: tuple[object, ...],
        needed: bool,
        unread: tuple[str, ...],
    ) -> Outcomes[tuple[S, T | None]]:
        def ends(unread: tuple[str, ...]) -> Iterator[tuple[tuple[S, T | None], Facts, int, int]]:
            for before, weight in possible(sheet):
                branches, total = self.outcomes(rule, with_open(unread, before), *args)
                for (after, more), facts, share in branches:
                    yield (after, more if needed else None), facts, weight * share, total

        key = (rule, sheet, args, needed, unread)
        if (known := self._known.get(key)) is None:
            stays_open = self.leaves_open(sheet.name)
            whole = merged(ends(unread if stays_open else ()))
            known = self._known[key] = _left_open(sheet, whole) if stays_open else whole
            if len(whole.branches) - len(known.branches) >= _MANY_OUTCOMES and not is_open(sheet):
                self._allow_for(sheet)
        return known

    def _allow_for(self, victim: Character) -> None:
        """A crowd that is too large is given up at once, and not when all its allowances are spent."""
        if not self._allowances or victim in self._allowed_for:
            return
        if len(self._allowed_for) == self._allowances:
            raise TooManyBranches
        self._allowed_for.add(victim)
        self._spend(runs=-self._most_runs, merges=-self._most_runs * _MERGES_PER_RUN)

    def reports(self, fact: str) -> bool:
        return fact in self.watch

    def _chain(self, step: Callable[..., T], state: T, calls: Calls, until: Until[T]) -> T:
        end: T = self._fork(self._ends_of_chain, step, state, calls, until)
        return end

    def _ends_of_chain(self, step: Callable[..., T], state: T, calls: Calls, until: Until[T]) -> Outcomes[T]:
        def after(so_far: Outcomes[T], args: tuple[object, ...]) -> Iterator[tuple[T, Facts, int, int]]:
            for value, facts, weight in so_far.branches:
                if until and until(value):
                    yield value, facts, weight, 1
                    continue
                branches, total = self.outcomes(step, value, *args)
                for reached, more, share in branches:
                    yield reached, _joined(facts, more) if more else facts, weight * share, total

        so_far = self._known.setdefault((step, state, until), Outcomes((Branch(state, NO_FACTS, 1),), 1))
        for args in calls:
            key = (id(so_far), args)  # loops that begin alike share their first steps
            if (known := self._known.get(key)) is None:
                known = self._known[key] = merged(after(so_far, args))
            so_far = known
        return so_far

    def result(self, **facts: object) -> None:
        self.facts_seen.update(facts)
        if not self.watch.isdisjoint(facts):
            self._run.facts = _joined(self._run.facts, watched_facts(facts, self.watch))

    def count_step(self, title: object) -> None:
        """The runs are counted already, and play is what holds homebrew to its limit."""

    def _spend(self, *, runs: int = 0, merges: int = 0) -> None:
        self._runs_left -= runs
        self._merges_left -= merges
        if self._runs_left < 0 or self._merges_left < 0:
            raise TooManyBranches

    def _fork(self, outcomes: Callable[..., Outcomes[T]], *args: object) -> T:
        """Take this replay's branch. The branches are worked out only by the first replay to get here."""
        run = self._run
        if run.depth == len(run.path):
            run.path.append(_Fork(*outcomes(*args)))
            if len(run.path[-1].branches) > _WIDE:
                self._check_runs_suffice(run.path)
        fork = run.path[run.depth]
        value, facts, weight = fork.branches[fork.taken]
        run.depth += 1
        run.weight *= weight
        run.total *= fork.total
        if facts:
            run.facts = _joined(run.facts, facts)
        return cast(T, value)

    def _check_runs_suffice(self, path: list[_Fork]) -> None:
        """Wide forks in a row multiply. Narrow ones may be a mere streak."""
        widths = (len(fork.branches) - fork.taken for fork in path)
        if prod(width for width in widths if width > _WIDE) > _WIDE * (self._runs_left + 1):
            raise TooManyBranches

    def _replays(self, rule: Callable[[], T]) -> Iterator[tuple[T, Facts, int, int]]:
        path: list[_Fork] = []
        while True:
            self._spend(runs=1)
            outer, run = self._run, _Run(path)
            self._run = run
            try:
                value = rule()
            finally:
                self._run = outer
            yield value, run.facts, run.weight, run.total
            while path and path[-1].taken == len(path[-1].branches) - 1:
                path.pop()
            if not path:
                return
            path[-1].taken += 1


def merged(ends: Iterable[tuple[T, Facts, int, int]]) -> Outcomes[T]:
    """Add up the chances, each given as a numerator and a denominator, of ends that are equal."""
    ends = list(ends)
    if len(ends) == 1:
        return Outcomes((Branch(ends[0][0], ends[0][1], 1),), 1)
    common = lcm(*{end[-1] for end in ends})
    added = added_up([((value, facts), share * (common // total)) for value, facts, share, total in ends])
    branches = [Branch(value, facts, weight) for (value, facts), weight in added]
    return Outcomes(tuple(branches), sum([each.weight for each in branches]))


def _left_open(before: S, ends: Outcomes[tuple[S, T]]) -> Outcomes[tuple[S, T]]:
    """Ends that differ only in the sheet become one.

    No rule reads a fact, so those that differ in facts too, as a check passed and failed, share one sheet. That
    parts it from the facts, so it is final: no further branch may depend on it.
    """
    sheets: dict[T, list[tuple[S, int]]] = defaultdict(list)
    facts_of: dict[T, Counter[Facts]] = defaultdict(Counter)
    for (sheet, more), facts, weight in ends.branches:
        sheets[more].append((sheet, weight))
        facts_of[more][facts] += weight
    branches: list[Branch[tuple[S, T]]] = []
    for more, weights in facts_of.items():
        sheet = one_of(sheets[more], final=is_final(before) or len(weights) > 1)
        branches += [Branch((sheet, more), facts, weight) for facts, weight in weights.items()]
    if is_final(before) and branches[1:]:
        raise SheetIsRead(before.name)
    return Outcomes(tuple(branches), ends.total)


def _joined(earlier: Facts, later: Facts) -> Facts:
    return FrozenMap({**earlier, **later}) if earlier and later else later or earlier


def watched_facts(facts: Mapping[str, object], watch: frozenset[str]) -> Facts:
    return FrozenMap((name, _revealed(fact)) for name, fact in facts.items() if name in watch)


def _revealed(fact: object) -> object:
    """A fact as the game master sees it, and hashable."""
    if isinstance(fact, Private):
        return _revealed(fact.value)
    if isinstance(fact, Mapping):
        return FrozenMap((key, _revealed(item)) for key, item in fact.items())
    return tuple(map(_revealed, fact)) if isinstance(fact, list | tuple) else fact
