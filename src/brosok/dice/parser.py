"""From text to trees, by recursive descent.

line       = [prefix] part {";" part} ["#" comment]
part       = [repeat] expression [words]
expression = sum [edge] [comparison sum [edge]]
sum        = product {("+" | "-") product}
product    = factor {("*" | "/" | "//" | "%") factor}
factor     = {"+" | "-"} (dice | number | group) {label}
dice       = [digits | group] die {operator} [edge]
group      = "(" expression {"," expression} [","] ")" {operator}
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from brosok.dice import lexer
from brosok.dice.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_DIGITS, MAX_REPEATS, MAX_SIDES
from brosok.dice.operators import AddOne, Clamp, CountHits, Explode, Filter, Operator, Reroll, Selector
from brosok.dice.tree import FUDGE, Chain, Comparison, DiceTerm, Group, Labelled, Negated, Node, Number
from brosok.dice.wording import say
from brosok.errors import BrosokError

_SAME_AS = {
    **{"к": "k", "д": "d", "х": "h", "л": "l", "e": "!", "r": "ro", "min": "mi", "max": "ma"},
    **{"=": "==", "≤": "<=", "≥": ">=", "≠": "!="},
    **dict.fromkeys(("vs", "vs.", "against", "против"), ">="),
}
_BARE_NUMBER_MEANS = {"k": "h", "d": "l", "t": ">="}
_CLOSERS = {"(": ")", "{": "}"}
_QUOTED = 40


Part = tuple[Node, str]
"""One roll of a line, and its own trailing words."""


@dataclass(slots=True)
class ParsedLine:
    """Everything typed at once. A repeated roll is among the parts as many times as it is to be rolled."""

    parts: tuple[Part, ...]
    comment: str
    several: bool

    @property
    def trees(self) -> list[Node]:
        return [tree for tree, _ in self.parts]


def parse(text: str) -> ParsedLine:
    return Parser(text).line()


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise BrosokError(say("limit.characters", length=len(text), limit=MAX_CHARACTERS))


class Parser(lexer.Lexer):
    __slots__ = ("depth", "seen_d20")

    def __init__(self, text: str) -> None:
        check_length(text)
        super().__init__(text)
        self.depth = 0
        self.seen_d20 = False

    def line(self) -> ParsedLine:
        if self.ahead == "/":
            self.take(lexer.PREFIX)
        if not self.ahead:
            raise self.refusal("syntax.empty")
        parts: list[Part] = []
        while True:
            repeat = self.take(lexer.REPEAT) if self.ahead.isdigit() else None
            times = int(repeat[1]) if repeat else 1
            if times < 1 or len(parts) + times > MAX_REPEATS:
                raise self.refusal("limit.repeats", limit=MAX_REPEATS)
            self.seen_d20 = False
            tree = self.expression()
            words = "" if self.ahead in ("", "#", ";") else self.words(after=tree)
            parts += [(tree, words)] * times
            if self.ahead == ";":
                self.take(lexer.SEMICOLON)
            if self.ahead in ("", "#"):
                break
        comment = self.take_rest().removeprefix("#").lstrip() if self.ahead else ""
        if len(parts) > times:
            return ParsedLine(tuple(parts), comment, several=True)
        return ParsedLine(((tree, ""),) * times, comment or words, repeat is not None)

    def words(self, after: Node) -> str:
        """The words after an expression, unless they look like notation that went unread."""
        found = self.peek(lexer.WORDS)
        if not found or self.ahead.isnumeric():
            raise self.leftover(after)
        if notation := lexer.NOTATION_IN_WORDS.search(found[0]):
            if not found[0][: notation.start()].strip():
                raise self.leftover(after)
            raise self.refusal("syntax.in_words", at=self.position + notation.start())
        if self.folded.startswith("#", found.end()):
            return self.take_rest()
        self.move_to(found.end())
        return self.quote(found).strip()

    def leftover(self, after: object) -> BrosokError:
        """The most helpful refusal of whatever stands where an operator or the end should."""
        read = str(after)
        if times := self.peek(lexer.TIMES):
            return self.refusal("ambiguous.times", read=read, number=times[1])
        if operand := self.peek(lexer.NEXT_OPERAND):
            return self.refusal("ambiguous.no_sign", read=read, next=self.quote(operand, 1))
        if self.peek(lexer.DECIMAL_COMMA):
            return self.refusal("syntax.decimal_comma")
        if self.ahead in (")", "}"):
            return self.refusal("syntax.unopened")
        if isinstance(after, Number) and self.peek(lexer.LOOSE_SIDES):
            return self.refusal("syntax.sides")
        return self.refusal("syntax.leftover", read=self.typed[: self.position].strip()[-_QUOTED:])

    def expression(self) -> Node:
        left = self.sum()
        if not self.ahead:
            return left
        if edge := self.take(lexer.EDGE):
            left = self.with_edge(left, edge)
        if not (sign := self.take(lexer.COMPARE)):
            return left
        right = self.sum()
        if edge := self.take(lexer.EDGE):
            left = self.with_edge(left, edge)
        if self.peek(lexer.COMPARE):
            raise self.refusal("syntax.second_test")
        return Comparison(left, _SAME_AS.get(sign[1], sign[1]), right)

    def sum(self) -> Node:
        first = self.product()
        rest = []
        while self.ahead in ("+", "-"):
            rest.append((self.step(), self.product()))
        return Chain(first, tuple(rest), True) if rest else first

    def product(self) -> Node:
        first = self.factor()
        rest = []
        while self.ahead in ("*", "/", "%") and (sign := self.take(lexer.MULTIPLY)):
            rest.append((sign[1], self.factor()))
        return Chain(first, tuple(rest), False) if rest else first

    def factor(self) -> Node:
        negative = False
        while self.ahead in ("+", "-"):
            negative ^= self.step() == "-"
        node = self.operand()
        if negative:
            node = Number(-node.value, f"-{node}") if isinstance(node, Number) else Negated(node)
        labels = ""
        while self.ahead == "[" and (label := self.take(lexer.LABEL)):
            labels += self.quote(label, 1)
        return Labelled(node, labels) if labels else node

    def operand(self) -> Node:
        if found := self.take(lexer.DICE_OR_NUMBER):
            count, die, digits = found.groups()
            return self.dice_term(int(count) if count else None, die) if die else self.number(digits)
        if self.ahead in _CLOSERS:
            return self.group()
        if not self.ahead:
            raise self.refusal("syntax.unfinished", last=self.typed.rstrip()[-1])
        raise self.refusal("syntax.sides" if self.peek(lexer.LOOSE_SIDES) else "syntax.operand")

    def number(self, digits: str) -> Number:
        whole, _, decimals = digits.partition(".")
        whole, decimals = whole.lstrip("0") or "0", decimals.rstrip("0")
        if len(whole) > MAX_DIGITS or len(decimals) > MAX_DIGITS:
            raise self.refusal("limit.digits", limit=MAX_DIGITS)
        return Number(Fraction(digits), f"{whole}.{decimals}") if decimals else Number(int(whole), whole)

    def group(self) -> Node:
        start, opener = self.position, self.ahead
        members, is_set = self.members()
        if not is_set and (dice := self.after_brackets(members)):
            return dice
        operators = self.operators(None)
        if is_set or not operators or isinstance(operators[0], Clamp):
            return Group(members, operators)
        if pool := _reached_into(members[0], operators):
            return pool
        if opener == "{":
            # Roll20 pools all the dice of `{4d6+3d8}kh1`; others see only their total.
            raise self.refusal("ambiguous.braces", at=start, group=str(Group(members, operators)))
        return Group(members, operators)

    def after_brackets(self, members: tuple[Node, ...]) -> Node | None:
        """The dice whose count they hold, if a die follows."""
        if die := self.take(lexer.DIE):
            return self.dice_term(Group(members), die[0])
        if self.peek(lexer.LOOSE_SIDES):
            raise self.refusal("syntax.sides")
        return None

    def members(self) -> tuple[tuple[Node, ...], bool]:
        """What stands in the brackets ahead, and whether a comma makes it a set."""
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.refusal("limit.depth", limit=MAX_DEPTH)
        start, closer = self.position, _CLOSERS[self.step()]
        members, is_set = [self.expression()], False
        while self.ahead == ",":
            is_set = True
            self.step()
            if self.ahead != closer:
                members.append(self.expression())
        if self.ahead not in ("", ")", "}"):
            raise self.leftover(after=members[-1])
        if self.step() != closer:
            raise self.refusal("syntax.unclosed", at=start, closer=closer)
        self.depth -= 1
        return tuple(members), is_set

    def dice_term(self, count: int | Group | None, die: str) -> Node:
        sides = die[1:]
        faces = FUDGE if sides == "f" else range(1, (100 if sides == "%" else int(sides)) + 1)
        if not faces:
            raise self.refusal("impossible.no_sides", at=self.position - len(die))
        if faces.stop - 1 > MAX_SIDES:
            raise self.refusal("limit.sides", at=self.position - len(die), limit=MAX_SIDES)
        after_d20 = self.seen_d20 and len(faces) != 20
        self.seen_d20 |= len(faces) == 20
        if not self.word_ahead():
            return DiceTerm(count, faces)
        second = self.peek(lexer.DIE) if self.ahead in ("d", "д") else None
        if second and _drops_everything(count, second[0][1:]):
            raise self.leftover(after=DiceTerm(count, faces))
        term = DiceTerm(count, faces, self.operators(faces))
        # In `d20+d4 adv` the word is for the d20, so it is left for the whole sum to take.
        if not self.word_ahead() or not _takes_edge(term) or (after_d20 and self.peek(lexer.SPACE)):
            return term
        edge = self.take(lexer.EDGE)
        return self.with_edge(term, edge) if edge else term

    def word_ahead(self) -> bool:
        """Whether an operator or an edge may come next."""
        return self.ahead.isalpha() or self.ahead == "!"

    def with_edge(self, node: Node, edge: re.Match[str]) -> Node:
        """Advantage or disadvantage, given to the die that an expression starts with."""
        match node:
            case DiceTerm() if _takes_edge(node):
                one = Filter(Selector("h" if edge[1] else "l", 1), keeps=True)
                return DiceTerm(2, node.faces, (*node.operators, one))
            case Chain():
                return replace(node, first=self.with_edge(node.first, edge))
            case Labelled():
                return replace(node, inner=self.with_edge(node.inner, edge))
        raise self.refusal("ambiguous.edge", at=edge.start(), keep="kh" if edge[1] else "kl")

    def operators(self, faces: range | None) -> tuple[Operator, ...]:
        """The operators of dice with these faces, or of a set."""
        operators: list[Operator] = []
        while self.word_ahead() and not self.peek(lexer.EDGE):
            found = self.take(lexer.OPERATOR)
            if not found and self.take(lexer.SPACE_BEFORE_OPERATOR):
                found = self.take(lexer.OPERATOR)
            if not found:
                break
            if operators and isinstance(operators[-1], CountHits):
                raise self.refusal("syntax.after_count", at=found.start())
            operators.append(self.operator(found, faces))
        return tuple(operators)

    def operator(self, found: re.Match[str], faces: range | None) -> Operator:
        name = _SAME_AS.get(found[1], found[1])
        selector = _selector(name, found)
        if name in ("!", "!!", "ro", "rr", "ra"):
            if faces is None:
                raise self.refusal("syntax.dice_only", at=found.start())
            if name in ("!", "!!"):
                return Explode(selector or Selector("==", faces[-1]), compounds=name == "!!")
        if selector is None or (name in ("mi", "ma") and selector.kind != "=="):
            raise self.refusal("syntax.no_number", at=found.start(), operator=self.quote(found, 1))
        match name:
            case "k" | "d" | "p":
                return Filter(selector, name == "k")
            case "ro" | "rr":
                return Reroll(selector, until_clear=name == "rr")
            case "ra":
                return AddOne(selector)
            case "mi" | "ma":
                return Clamp(selector.number, raises=name == "mi")
        return CountHits(selector)


def _selector(name: str, found: re.Match[str]) -> Selector | None:
    _, rank, how_many, relation, number = found.groups()
    if rank:
        return Selector(_SAME_AS.get(rank, rank), int(how_many or 1))
    if relation:
        return Selector(_SAME_AS.get(relation, relation), int(number))
    if number or name in ("k", "d"):
        return Selector(_BARE_NUMBER_MEANS.get(name, "=="), int(number or 1))
    return None


def _reached_into(node: Node, operators: tuple[Operator, ...]) -> Node | None:
    """`(4d6)kh3` is `4d6kh3`: plain brackets hide nothing from keeping, dropping and counting."""
    match node:
        case Labelled() if inner := _reached_into(node.inner, operators):
            return replace(node, inner=inner)
        case Group((member,), ()) if inner := _reached_into(member, operators):
            return inner
        case DiceTerm() | Group() if not any(isinstance(operator, CountHits) for operator in node.operators):
            return replace(node, operators=node.operators + operators)
    return None


def _takes_edge(term: DiceTerm) -> bool:
    """Whether "the better of two" has one meaning: for a single die, or for `2d20`, which is that pair."""
    one_or_pair = term.count in (None, 1) or (term.count == 2 and len(term.faces) == 20)
    return one_or_pair and all(isinstance(operator, Reroll | Clamp) for operator in term.operators)


def _drops_everything(count: int | Group | None, dropped: str) -> bool:
    """`2d6d4` is far likelier a lost plus than a wish to drop four dice of two."""
    return not isinstance(count, Group) and (not dropped.isdigit() or int(dropped) >= (count or 1))
