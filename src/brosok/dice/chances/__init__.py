"""The odds of a tree: `exact` where the work fits a budget, and otherwise an `estimate` from real rolls.

A plain roll never loads this package.
"""

from brosok.dice.chances.estimate import sampled_weights
from brosok.dice.chances.exact import exact_weights
from brosok.dice.chances.summary import exact_summary
from brosok.dice.chances.weights import TooMuchWork

__all__ = ["TooMuchWork", "exact_summary", "exact_weights", "sampled_weights"]
