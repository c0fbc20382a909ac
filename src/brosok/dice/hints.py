"""Remarks on a line that rolls, but probably not as it was meant."""

from brosok.dice import lexer
from brosok.dice.bounds import span
from brosok.dice.operators import COMPARISONS, CountHits
from brosok.dice.parser import ParsedLine
from brosok.dice.tree import Comparison, DiceTerm, Node, Number
from brosok.dice.wording import say
from brosok.wording import Message

_SMALLEST_POOL = 3


def hint_for(line: ParsedLine, text: str) -> Message | None:
    comment = "" if "#" in text else line.comment
    for tree, words in line.parts:
        if isinstance(tree, Comparison):
            if hint := _pool_tested_by_its_sum(tree):
                return hint
        elif hint := _target_left_in_words(tree, words or comment):
            return hint
    return None


def _pool_tested_by_its_sum(test: Comparison) -> Message | None:
    """`10d10>=6`: elsewhere this counts the dice that show 6 or more."""
    pool, target = test.left, test.right
    if not isinstance(pool, DiceTerm) or not isinstance(target, Number) or test.sign == "!=":
        return None
    if any(isinstance(operator, CountHits) for operator in pool.operators):
        return None
    if not isinstance(target.value, int) or target.value not in pool.faces:
        return None
    low, high, dice = span(pool)
    if dice < 2 or low <= pool.faces[0]:
        return None
    totals = (low, min(max(target.value, low), high), high)
    verdicts = {COMPARISONS[test.sign](total, target.value) for total in totals}
    counted = f"{pool}cs{'=' if test.sign == '==' else test.sign}{target}"
    if len(verdicts) == 1:
        return say("hint.always_passes" if True in verdicts else "hint.always_fails", counted=counted)
    if low >= _SMALLEST_POOL and test.sign in (">", ">="):
        return say("hint.sum_tested", counted=counted)
    return None


def _target_left_in_words(tree: Node, words: str) -> Message | None:
    found = lexer.TARGET_IN_WORDS.search(words)
    return found and say("hint.target", words=found[0], roll=str(tree), target=found[1])
