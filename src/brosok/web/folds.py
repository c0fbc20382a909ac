"""Many of one kind are drawn as one card."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from brosok.campaign import Card, Wounds
from brosok.records.names import kind_and_digits

FEWEST = 3


@dataclass(frozen=True)
class Fold:
    """Namesakes on one side whom no player plays, and who wear no mask. Anyone else is a fold of one."""

    kind: str
    cards: list[Card]

    @property
    def names(self) -> list[str]:
        return [card.name for card in self.cards]

    @property
    def standing(self) -> int:
        return sum(card.wounds is not Wounds.OUT for card in self.cards)


def folded(cards: Sequence[Card]) -> list[Fold]:
    """A fold stands where the first of its cards did, and has them in the order of their numbers."""
    kinds: defaultdict[tuple[str, str], list[Card]] = defaultdict(list)
    for card in cards:
        if not card.player and not card.mask:
            kinds[_kind_and_number(card)[0], card.side].append(card)
    crowds = {
        crowd[0].name: Fold(kind, sorted(crowd, key=number_of))
        for (kind, _), crowd in kinds.items()
        if len(crowd) >= FEWEST
    }
    inside = {name for fold in crowds.values() for name in fold.names}
    shown = (card for card in cards if card.name in crowds or card.name not in inside)
    return [crowds.get(card.name) or Fold(card.name, [card]) for card in shown]


def number_of(card: Card) -> int:
    return _kind_and_number(card)[1]


def _kind_and_number(card: Card) -> tuple[str, int]:
    """The first of a kind may have come alone, and so with no number."""
    kind, digits = kind_and_digits(card.name)
    return kind, int(digits or 1)
