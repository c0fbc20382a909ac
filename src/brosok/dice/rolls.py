"""A finished roll, and how it is told."""

from dataclasses import dataclass
from math import floor
from typing import Any, NamedTuple

from brosok.dice.limits import MAX_DIGITS, TOO_LARGE
from brosok.dice.parser import ParsedLine
from brosok.dice.roller import Die, Handful, Roller
from brosok.dice.tree import Comparison, Node, Rolled
from brosok.dice.typeset import SIGNS, Value, figure, shortened
from brosok.dice.wording import say
from brosok.errors import BrosokError
from brosok.wording import Joined, Language, Message

# Characters of working: for one roll, for all the rolls of a line, and the least that one of those gets.
_WIDTH = 400
_LINE_WIDTH = 1600
_NARROWEST = 30


class Compared(NamedTuple):
    """The two sides of a test such as `d20+5>=15`."""

    left: Rolled
    sign: str
    right: Rolled

    def message(self, passed: bool, width: int) -> Message:
        return say(
            "test.line",
            roll=_equation(self.left, width),
            sign=SIGNS.get(self.sign, self.sign),
            target=_equation(self.right, width),
            verdict=verdict_of(passed, self.left[0] - self.right[0]),
        )


def verdict_of(passed: bool, margin: Value) -> Message:
    key, size = "success" if passed else "failure", figure(max(margin, -margin))
    return say(f"test.{key}_by", margin=size) if margin else say(f"test.{key}_level")


def _equation(side: Rolled, width: int) -> str:
    value, working = shortened(figure(side[0]), _WIDTH), shortened(side[1], width)
    return value if working == value else f"{working} = {value}"


@dataclass(slots=True, eq=False)
class Roll:
    """What came of one line. For repeats and `;`, `rolls` has each roll and `total` is their sum."""

    total: int
    arithmetic: str
    comment: str
    handfuls: list[Handful]
    rolls: tuple["Roll", ...] = ()
    verdict: Compared | None = None
    width: int = _WIDTH
    hint: Message | None = None

    @property
    def dice(self) -> tuple[Die, ...]:
        """Every die in the order drawn, the dropped and rerolled among them."""
        return tuple([Die(sides, face) for sides, faces in self.handfuls for face in faces])

    @property
    def message(self) -> Joined:
        """The whole reply, to be said in either language later."""
        return Joined((self._outcome(), self.hint), "\n") if self.hint else self._outcome()

    def _outcome(self) -> Joined:
        comment = self.comment and f"# {self.comment}"
        if self.rolls:
            return Joined((*(roll.message for roll in self.rolls), comment), "\n")
        if self.verdict:
            return Joined((self.verdict.message(bool(self.total), self.width), comment))
        return Joined((self._plain(),))

    def say(self, language: Language) -> str:
        return self.message.say(language) if self.rolls or self.verdict or self.hint else self._plain()

    def to_json(self, language: Language = Language.EN) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "total": self.total,
            "dice": [die._asdict() for die in self.dice],
            "text": self.say(language),
            "comment": self.comment,
        }
        if self.rolls:
            fields["rolls"] = [roll.to_json(language) for roll in self.rolls]
        return fields

    def __str__(self) -> str:
        return self.say(Language.EN)

    def __repr__(self) -> str:
        return f"<Roll {self.arithmetic} = {self.total}>"

    def _plain(self) -> str:
        """The reply to a single roll with no test, which needs no words."""
        line = f"{self.arithmetic} = {self.total if self.total >= 0 else figure(self.total)}"
        return f"{line} # {self.comment}" if self.comment else line


def roll_tree(tree: Node, roller: Roller, comment: str = "", width: int = _WIDTH) -> Roll:
    handfuls = roller.handfuls = []
    verdict = None
    if isinstance(tree, Comparison):
        verdict = Compared(tree.left.roll(roller), tree.sign, tree.right.roll(roller))
        value, working = tree.judge(verdict.left, verdict.right)
    else:
        value, working = tree.roll(roller)
    total = floor(value)
    if abs(total) >= TOO_LARGE:
        raise BrosokError(say("limit.digits", limit=MAX_DIGITS))
    shown = working if len(working) <= width else shortened(working, width)
    return Roll(total, shown, comment, handfuls, (), verdict, width)


def roll_several(line: ParsedLine, roller: Roller) -> Roll:
    width = min(max(_LINE_WIDTH // len(line.parts), _NARROWEST), _WIDTH)
    rolls = tuple(roll_tree(tree, roller, comment, width) for tree, comment in line.parts)
    return Roll(
        total=sum(roll.total for roll in rolls),
        arithmetic=shortened("; ".join(roll.arithmetic for roll in rolls), _WIDTH),
        comment=line.comment,
        handfuls=[handful for roll in rolls for handful in roll.handfuls],
        rolls=rolls,
    )
