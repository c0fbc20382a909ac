"""Keeping and dropping by rank among dice that are alike, without listing the ways they can fall."""

from collections.abc import Callable, Sequence
from math import comb

from brosok.dice.chances.weights import Calculator, Weights, bits_of, product_steps, unpacked
from brosok.dice.operators import Filter
from brosok.dice.typeset import Value

Face = tuple[int, int]
"""A score and its weight."""


def kept_places(count: int, operators: Sequence[Filter]) -> range:
    """Which of `count` dice, laid out from the lowest, are left after these keeps and drops."""
    places = range(count)
    for operator in operators:
        number = min(operator.selector.number, len(places))
        from_top = operator.selector.kind == "h"
        cut = len(places) - number if from_top else number
        places = places[cut:] if from_top == operator.keeps else places[:cut]
    return places


def ranked_sum(
    calc: Calculator, die: Weights, count: int, places: range, worth: Callable[[Value], int]
) -> Weights:
    """The sum of `worth` over the dice at `places`, when `count` of them are laid out from the lowest."""
    if not places:
        return {0: 1}
    # Deal from the end nearer to the kept dice: the work stops once the last of them is placed.
    from_top = count - places.start < places.stop
    if from_top:
        places = range(count - places.stop, count - places.start)
    values = sorted(die, reverse=from_top)
    worths = [worth(value) for value in values]
    origin, direction = (max(worths), -1) if from_top else (min(worths), 1)
    distances = [abs(each - origin) for each in worths]
    faces = list(zip(distances, map(die.__getitem__, values), strict=True))

    # Each method builds polynomials in the kept score, packed into integers, by so many multiplications.
    if places.start == 0 and len(faces) < len(places):
        method, moves = _by_threshold, len(faces) * len(places) * (len(faces) + 3) // 2
        factor_bits = bits_of(die)
    else:
        method, moves = _by_dealing, len(faces) * places.stop * (places.stop + 3) // 2
        factor_bits = bits_of(die) * places.stop // 4
    bits, scores = count * bits_of(die), len(places) * max(distances)
    calc.spend(moves * (10 + product_steps(bits * scores // 4, factor_bits)))
    calc.spend(moves * product_steps(bits, bits // 4) + 3 * scores)

    size = (sum(die.values()) ** count).bit_length() // 8 + 1
    weights = unpacked(method(faces, count, places, 8 * size), size)
    return {len(places) * origin + direction * at: weight for at, weight in enumerate(weights) if weight}


def _by_threshold(faces: list[Face], count: int, places: range, width: int) -> int:
    """For many dice with few faces. Take each face as that of the last die kept.

    Some number of dice show earlier faces, whose polynomial is raised to that power by Horner's rule. The
    other kept dice show this face, and the spare ones this face or a later one.
    """
    spare = count - len(places)
    later = sum(weight for _, weight in faces)
    earlier: list[Face] = []
    finished = 0
    for score, weight in faces:
        later -= weight
        ways = (weight + later) ** spare  # for `spare + level` dice to have `level` or more at this face
        one_short = later ** (spare + 1)
        polynomial = 0
        for level in range(1, len(places) + 1):
            ways = ways * (weight + later) - comb(spare + level - 1, spare) * one_short
            one_short *= weight
            polynomial = sum([polynomial * times << shift for shift, times in earlier])
            polynomial += comb(count, spare + level) * ways << width * score * level
        finished += polynomial
        earlier.append((width * score, weight))
    return finished


def _by_dealing(faces: list[Face], count: int, places: range, width: int) -> int:
    """Take each face in turn, and choose how many of the dice not yet placed show it.

    `sums[n]` is the polynomial of the kept score once `n` dice are placed.
    """
    later = sum(weight for _, weight in faces)
    kept = [max(placed - places.start, 0) for placed in range(places.stop + 1)]
    choices = [
        [comb(count - placed, n) for n in range(places.stop - placed)] for placed in range(places.stop)
    ]
    sums = [1] + [0] * (places.stop - 1)
    finished = 0
    for score, weight in faces:
        shift = width * score
        this_or_later, later = later, later - weight
        powers = [weight**n for n in range(places.stop)]
        # Dice still unplaced when a face is done must all show later ones.
        rest = [later ** (count - placed) for placed in range(places.stop)]
        for placed in reversed(range(places.stop)):
            if not (polynomial := sums[placed]):
                continue
            finishing = this_or_later ** (count - placed) - rest[placed]
            for n in range(1, places.stop - placed):
                ways = choices[placed][n] * powers[n]
                finishing -= ways * rest[placed + n]
                sums[placed + n] += polynomial * ways << shift * (kept[placed + n] - kept[placed])
            finished += polynomial * finishing << shift * (kept[-1] - kept[placed])
    return finished
