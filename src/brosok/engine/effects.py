"""What homebrew adds to any entry of the catalogue, and to any sheet."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, SupportsIndex

from brosok.engine.durations import Timer
from brosok.engine.formulas import Formula
from brosok.engine.marks import Internal, Shelf
from brosok.engine.modifiers import Modifier
from brosok.engine.records import FrozenMap, Record
from brosok.engine.spans import Span
from brosok.engine.steps import Steps
from brosok.wording import Text


class Moment(StrEnum):
    """Each is a field of `Effects`."""

    TURN_START = "on_turn_start"
    TURN_END = "on_turn_end"
    HIT = "on_hit"
    HURT = "on_hurt"
    FALL = "on_fall"
    USE = "on_use"
    END = "on_end"


class Effects(Record):
    """Its keys stand among those of the entry or the sheet that bears it."""

    worded_under = "effect_key"
    sparse = True

    text: Text | None = None
    abilities: tuple[Annotated[str, Shelf("abilities")], ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    on_turn_start: Steps = ()
    on_turn_end: Steps = ()
    on_hit: Steps = ()
    on_hurt: Steps = ()
    on_fall: Steps = ()
    on_use: Steps = ()
    on_end: Steps = ()
    every: FrozenMap[Span, Steps] = FrozenMap()

    def triggers(self) -> Iterator[tuple[str, Steps]]:
        """Each with the name of its field."""
        yield from ((moment.value, steps) for moment in Moment if (steps := getattr(self, moment)))
        yield from (("every", steps) for steps in self.every.values())

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """`NO_EFFECTS` is told at a glance by its identity, which it must keep in a forecast's other processes."""
        return "NO_EFFECTS" if self is NO_EFFECTS else super().__reduce_ex__(protocol)


NO_EFFECTS = Effects()


class Homebrew(Record):
    """A sheet's part."""

    sparse = True
    inlined = ("effects", "values")

    effects: Annotated[Effects, Internal()] = NO_EFFECTS
    values: Annotated[FrozenMap[Annotated[str, Shelf("values")], int | Formula], Internal()] = FrozenMap()
    """One that is not here has its default, and a pool that is not here is full."""
    things: Annotated[FrozenMap[str, Effects], Internal()] = FrozenMap()
    """Of things that were written into the sheet itself, by `thing_key`."""
    timers: Annotated[FrozenMap[str, Timer], Internal()] = FrozenMap()
    """By condition."""
    recharges: Annotated[FrozenMap[str, Timer], Internal()] = FrozenMap()
    """By ability."""
    has_formulas: Annotated[bool, Internal()] = False
    """Whether any of the modifiers in the game's own fields of the sheet has a formula."""
    out: Annotated[tuple[str, ...], Internal()] = ()
    """The catalogue's conditions that the character has and that put them out of action."""

    @property
    def is_only_values(self) -> bool:
        return not (
            self.timers or self.recharges or self.things or self.has_formulas or self.effects.modifiers
        )


NO_HOMEBREW = Homebrew()


def thing_key(shelf: str, name: str | None) -> str:
    return f"{shelf}/{name or ''}"
