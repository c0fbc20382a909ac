"""A formula that is worked out for several characters: on one roll for them all, or on a roll for each."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import floor
from typing import Any, NamedTuple, Self

from brosok.campaign.commands.formulas import check_names, reads_a_sheet
from brosok.campaign.words import say
from brosok.dice.formulas import Constant
from brosok.engine import AnyWorld, Context, Formula, Throw
from brosok.engine.context import Judge, Option, T, Verdict
from brosok.engine.formulas import formula_of
from brosok.engine.homebrew.evaluation import OPEN, Guards, Worked, evaluated
from brosok.engine.homebrew.index import special_word
from brosok.engine.homebrew.operands import Situation, bound
from brosok.engine.homebrew.run import equation
from brosok.errors import BrosokError
from brosok.files.formula_names import Declared
from brosok.language import Scope
from brosok.language.phrases import Phrase
from brosok.language.tokens import any_of
from brosok.wording import Language


class Amount(Phrase):
    """Its bare names are those of `actor`: the one named, else the one in turn. With none, each target's own."""

    formula: str
    actor: str | None = None

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self:
        text, world = _bare(text.strip(" ,")), scope.world
        if text[:1] in "-−–—":
            raise BrosokError(say("harm.negative", text=text))
        formula = formula_of(text)
        check_names(Declared(world), [formula], has_a_target=True)
        in_turn = world.fight.turn if world.fight and reads_a_sheet([formula]) else None
        return cls(formula=text, actor=scope.actor or in_turn)

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        return ()

    def written(self, scope: Scope, language: Language) -> str:
        return self.formula

    @property
    def parsed(self) -> Formula:
        return formula_of(self.formula)

    @property
    def reads_the_target(self) -> bool:
        roots = {special_word(path[0]) for path in self.parsed.names.values()}
        return bool(roots & {"target", "distance"}) or (self.actor is None and reads_a_sheet([self.parsed]))


def _bare(text: str) -> str:
    """Without the words around «на 5 хп» or `by 2d6 hp`."""
    before, after = (any_of(say.spellings(f"harm.{key}")) for key in ("by", "points"))
    return re.sub(rf"^{before}\s+|(?<=[0-9)])\s+{after}$", "", text, flags=re.IGNORECASE)


class Outcome(NamedTuple):
    """What an amount has come to. There is `working` only where notes are kept."""

    total: int
    guards: Guards = OPEN
    working: object = None


def on_one_roll(ctx: Context[Any], world: AnyWorld, amount: Amount, names: Sequence[str]) -> list[Outcome]:
    if not amount.reads_the_target:
        return [_outcome(ctx, amount, _worked(ctx, world, amount, names[0]))] * len(names)
    drawn: _Drawn = {}
    return [_outcome(ctx, amount, _worked(_SameDice(ctx, drawn), world, amount, name)) for name in names]


def on_its_own_roll(ctx: Context[Any], world: AnyWorld, amount: Amount, name: str) -> Outcome:
    return _outcome(ctx, amount, _worked(ctx, world, amount, name, rolls=True))


def _worked(ctx: Context[Any], world: AnyWorld, amount: Amount, name: str, *, rolls: bool = False) -> Worked:
    at = Situation(world, world[amount.actor or name], world[name])
    return evaluated(ctx, bound(amount.parsed, at), world[name] if rolls else None)


def _outcome(ctx: Context[Any], amount: Amount, worked: Worked) -> Outcome:
    total = floor(worked.value)
    if not ctx.keeps_notes:
        return Outcome(max(0, total))
    is_plain = isinstance(amount.parsed.tree, Constant)
    return Outcome(max(0, total), worked.guards, total if is_plain else equation(worked, total))


_Drawn = dict[tuple[str, int], tuple[int, str]]


class _SameDice(Context[Any]):
    """Works a formula out once more: its n-th throw of some dice is the one in `drawn`, if there has been one."""

    def __init__(self, ctx: Context[Any], drawn: _Drawn) -> None:
        super().__init__(ctx.rulings, ctx.catalogue)
        self.keeps_notes, self._ctx, self._drawn, self._thrown = ctx.keeps_notes, ctx, drawn, Counter[str]()

    def draw(self, throw: Throw) -> tuple[int, str]:
        self._thrown[dice := str(throw.dice)] += 1
        if (key := (dice, self._thrown[dice])) not in self._drawn:
            self._drawn[key] = self._ctx.draw(throw)
        return self._drawn[key]

    def test(
        self, throw: Throw, judge: Judge[T], *, total_as: str | None = None, verdict: Verdict[T] = None
    ) -> T:
        return judge(self.draw(throw)[0])

    def choose(self, who: Any, question: Any, options: Sequence[Option]) -> Option:
        return self._ctx.choose(who, question, options)
