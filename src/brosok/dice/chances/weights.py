"""Arithmetic on weights: outcomes, each with a whole number in proportion to its chance.

Every operation pays for itself from a budget before it starts. The budget counts steps, not seconds, so the
same text is exact or estimated on every machine. A step is about one update of a dictionary.
"""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from math import gcd, lcm
from operator import add, mul, sub
from typing import TypeVar, cast

from brosok.dice.typeset import Value

K = TypeVar("K")
Weights = Mapping[Value, int]

_BUDGET = 15_000_000
_CALL = 30
_FRACTION = 25
_KEPT = 4  # for each outcome that is made and kept, which bounds memory as well
# Python hashes numbers modulo a prime of 61 bits, so larger outcomes can all fall into one slot of a table.
HASH_BITS = 60


class TooMuchWork(Exception):
    """An exact answer would not fit the budget."""


def product_steps(bits: int, other_bits: int) -> int:
    """The cost of multiplying two integers and adding the product to a third."""
    if bits + other_bits < 90:
        return 1
    short, long = sorted((bits // 30 + 1, other_bits // 30 + 1))
    if short > 70:  # Karatsuba's method takes over
        short = int(70 * (short / 70) ** 0.585)
    return 1 + (short + 2) * long // 60


def bits_of(weights: Mapping[K, int]) -> int:
    return sum(weights.values()).bit_length()


def packed(coefficients: Iterable[int], size: int) -> int:
    """A polynomial as one integer, `size` bytes a coefficient, so that integer arithmetic does its loops."""
    return int.from_bytes(b"".join([number.to_bytes(size, "little") for number in coefficients]), "little")


def unpacked(polynomial: int, size: int) -> list[int]:
    data = polynomial.to_bytes(polynomial.bit_length() // 8 + 1, "little")
    return [int.from_bytes(data[start : start + size], "little") for start in range(0, len(data), size)]


class Calculator:
    def __init__(self) -> None:
        self._steps_left = _BUDGET

    def spend(self, steps: int) -> None:
        self._steps_left -= steps + _CALL
        if self._steps_left < 0:
            raise TooMuchWork

    def die(self, faces: range) -> Weights:
        self.spend(_KEPT * len(faces))
        return dict.fromkeys(faces, 1)

    def mapped(self, weights: Mapping[K, int], change: Callable[[K], Value], each: int = 2) -> Weights:
        """The weights of `change(outcome)`, a call of which takes `each` steps."""
        self.spend(len(weights) * (each + bits_of(weights) // 2000))
        result: dict[Value, int] = {}
        for outcome, weight in weights.items():
            changed = change(outcome)
            result[changed] = result.get(changed, 0) + weight
        return result

    def mixed(self, cases: Iterable[tuple[int, Mapping[K, int]]]) -> Mapping[K, int]:
        """The outcome of one of several cases, each of which happens in proportion to its share."""
        possible = [(share, weights, sum(weights.values())) for share, weights in cases if share]
        common = lcm(*{total for _, _, total in possible})
        scales = [share * common // total for share, _, total in possible]
        needless = gcd(*scales)
        result: dict[K, int] = {}
        for scale, (_, weights, total) in zip(scales, possible, strict=True):
            scale //= needless
            self.spend((len(weights) + 2) * (1 + product_steps(scale.bit_length(), total.bit_length())))
            for outcome, weight in weights.items():
                result[outcome] = result.get(outcome, 0) + weight * scale
        return result

    def paired(
        self,
        left: Mapping[K, int],
        right: Mapping[K, int],
        join: Callable[[K, K], K],
        each: int,
    ) -> Mapping[K, int]:
        """The weights of `join` over two independent outcomes, a call of which takes `each` steps."""
        self.spend(len(left) * len(right) * (each + product_steps(bits_of(left), bits_of(right))))
        result: dict[K, int] = {}
        so_far, others = result.get, list(right.items())
        for one, weight in left.items():
            for other, other_weight in others:
                joined = join(one, other)
                result[joined] = so_far(joined, 0) + weight * other_weight
        return result

    def combined(
        self, left: Weights, right: Weights, join: Callable[[Value, Value], Value], divides: bool = False
    ) -> Weights:
        """`paired` for arithmetic, whose cost depends on the kind and the size of the numbers."""
        outcomes = [*left, *right]
        if whole(outcomes):
            each, largest = _FRACTION if divides else 1, int(max(max(outcomes), -min(outcomes)))
        else:
            each, largest = _FRACTION, max([abs(one.numerator) | one.denominator for one in outcomes])
        if (bits := 2 * largest.bit_length()) > HASH_BITS:
            each *= product_steps(bits, bits) + len(left) * len(right) // 8
        return self.paired(left, right, join, each)

    def added(self, left: Weights, right: Weights) -> Weights:
        """The sum of two independent outcomes: a product of polynomials where that is the cheaper way."""
        if min(len(left), len(right)) > 8 and (one := _run(left)) and (other := _run(right)):
            size = (bits_of(left) + bits_of(right)) // 8 + 1
            steps = product_steps(8 * size * len(one), 8 * size * len(other)) + 5 * (len(one) + len(other))
            if steps < len(left) * len(right) * product_steps(bits_of(left), bits_of(right)):
                self.spend(steps)
                product = packed(_dense(left, one), size) * packed(_dense(right, other), size)
                return _sparse(unpacked(product, size), one.start + other.start)
        return self.combined(left, right, add)

    def multiplied(self, left: Weights, right: Weights) -> Weights:
        """The product of two independent outcomes, gathered in a list where products lie close together."""
        highest = max(left) * max(right)
        pairs = len(left) * len(right)
        if min(left) < 0 or min(right) < 0 or highest > 8 * pairs or not whole([*left, *right]):
            return self.combined(left, right, mul)
        self.spend(pairs * (1 + product_steps(bits_of(left), bits_of(right))) + int(highest))
        found = [0] * (int(highest) + 1)
        others = cast("list[tuple[int, int]]", list(right.items()))
        for one, weight in cast("Mapping[int, int]", left).items():
            for other, other_weight in others:
                found[one * other] += weight * other_weight
        return _sparse(found, 0)

    def plain_sum(self, faces: range, count: int) -> Weights:
        """The sum of `count` fair dice."""
        if count == 1:
            return self.die(faces)
        self.spend(count * len(faces) * (_KEPT + count * (len(faces) - 1).bit_length() // 600))
        return dict(enumerate(_power_of_ones(len(faces), count), count * faces.start))

    def coin_sum(self, heads: int, tails: int, count: int) -> Weights:
        """The number of heads among `count` coins with these weights: the terms of a binomial."""
        if not tails:
            return {count: 1}
        common = gcd(heads, tails)
        heads, tails = heads // common, tails // common
        self.spend(count * 3 * product_steps(count * (heads + tails).bit_length(), 30))
        terms = [tails**count]
        for k in range(count):
            terms.append(terms[-1] * (heads * (count - k)) // (tails * (k + 1)))
        return _sparse(terms, 0)

    def summed(self, die: Weights, count: int) -> Weights:
        """The sum of `count` independent outcomes that are alike."""
        if count < 2:
            return die if count else {0: 1}
        if die.keys() == {0, 1}:
            return self.coin_sum(die[1], die[0], count)
        bits = count * (sum(die.values()) - 1).bit_length()
        run = _run(die)
        if run and len(run) == len(die) and len(set(die.values())) == 1:
            return self.plain_sum(run, count)
        if run and len(run) < 30 * count:
            self.spend(count * len(run) * (len(run) + 8) * product_steps(bits, bits_of(die)))
            return _sparse(_power(_dense(die, run), count), count * run.start)
        half = self.summed(die, count // 2)
        doubled = self.added(half, half)
        return self.added(doubled, die) if count % 2 else doubled


def whole(outcomes: Iterable[Value]) -> bool:
    return Fraction not in set(map(type, outcomes))


def _run(weights: Weights) -> range | None:
    """The integers from the lowest outcome to the highest, if outcomes are whole and not too far apart."""
    low, high = int(min(weights)), int(max(weights))
    return range(low, high + 1) if high - low < 8 * len(weights) and whole(weights) else None


def _dense(weights: Weights, run: range) -> list[int]:
    return [weights.get(outcome, 0) for outcome in run]


def _sparse(coefficients: list[int], lowest: int) -> Weights:
    return {outcome: weight for outcome, weight in enumerate(coefficients, lowest) if weight}


def _power_of_ones(sides: int, count: int) -> list[int]:
    """The coefficients of P = (1 + x + … + x^(s−1))^n, each from three earlier ones.

    They follow from (1 − x)(1 − x^s) P′ = n (1 − s x^(s−1) + (s − 1) x^s) P. The halves mirror each other.
    """
    degree = count * (sides - 1)
    found = [0] * sides + [1]
    for k in range(degree // 2):
        near, far, farthest = found[-1], found[k + 1], found[k]
        scaled = (k + count) * near + (k + 1 - sides - count * sides) * far + (degree + sides - k) * farthest
        found.append(scaled // (k + 1))
    half = found[sides:]
    return half + half[: degree + 1 - len(half)][::-1]


def _power(base: list[int], count: int) -> list[int]:
    """The coefficients of P = B^n, by J. C. P. Miller's recurrence, which follows from B P′ = n B′ P."""
    degree = len(base) - 1
    found = [base[0] ** count]
    tail = base[1:]
    factors = [(count + 1) * power * coefficient for power, coefficient in enumerate(tail, 1)]
    for k in range(1, count * degree + 1):
        factors = list(map(sub, factors, tail))
        found.append(sum(map(mul, factors, reversed(found))) // (k * base[0]))
    return found
