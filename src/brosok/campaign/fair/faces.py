"""Where the faces of a command come from: the fair dice, or real dice whose faces are typed in."""

from collections.abc import Callable, Iterable

from brosok.campaign.fair.keys import DiceState, Keys, fair_face
from brosok.campaign.model.entries import DiceOrigin
from brosok.campaign.model.table import Draw
from brosok.dice import Source, TypedSource
from brosok.dice.sources import WrongFaces

Chapter = tuple[DiceState, Keys]


class Faces:
    """Draws the dice of one command. Nothing is spent until an entry that holds them is written."""

    def __init__(
        self, chapter: Callable[[], Chapter], typed: Iterable[int] | None, source: Source | None
    ) -> None:
        faces = None if typed is None else tuple(typed)
        self._read_chapter = chapter
        self._typed = None if faces is None else TypedSource(faces)
        self._source, self._own_source = self._typed or source, source
        self._drawn: dict[bool, list[Draw]] = {False: [], True: []}
        self._chapter: Chapter | None = None
        self.is_typed = faces is not None
        self.are_withheld = False
        """Set for a run that is only shown: it stops where it would draw a die."""
        self.origin = DiceOrigin.TYPED if faces else DiceOrigin.SUPPLIED if source else DiceOrigin.FAIR

    def draw(self, sides: int, by: str | None, *, hidden: bool) -> Draw:
        assert not self.are_withheld, "a die that is shown before it is spent could be picked"
        face = self._source.face(sides) if self._source else self._fair_face(sides, hidden)
        self._drawn[hidden].append(Draw(sides=sides, face=face, by=by))
        return self._drawn[hidden][-1]

    @property
    def are_fair(self) -> bool:
        return self._source is None

    @property
    def has_spent_fair_dice(self) -> bool:
        return self.are_fair and any(self._drawn.values())

    def take_drawn(self) -> tuple[tuple[Draw, ...], tuple[Draw, ...]]:
        """The open dice and the secret ones that were drawn since the last time."""
        drawn, self._drawn, self._chapter = self._drawn, {False: [], True: []}, None
        return tuple(drawn[False]), tuple(drawn[True])

    def finish(self) -> None:
        if self._typed:
            self._typed.finish()

    def leave_typed(self, *, unless_any_remain: bool) -> None:
        """The typed faces were for what has been recorded. The dice that follow are the table's own."""
        try:
            self.finish()
        except WrongFaces:
            if unless_any_remain:
                return
            raise
        self._typed, self._source, self.is_typed = None, self._own_source, False
        self.origin = DiceOrigin.SUPPLIED if self._source else DiceOrigin.FAIR

    def _fair_face(self, sides: int, hidden: bool) -> int:
        dice_state, keys = self._chapter = self._chapter or self._read_chapter()
        key, start = (keys.secret, dice_state.secret_drawn) if hidden else (keys.open, dice_state.drawn)
        return fair_face(key, dice_state.words, start + len(self._drawn[hidden]), sides)
