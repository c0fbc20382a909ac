from enum import IntEnum, StrEnum, auto
from typing import Annotated, Any

import pytest

from brosok.dice import Dice
from brosok.engine import Conditions, FrozenMap, Range, Record, Shelf
from brosok.records.descriptions import ValueKind, describe
from brosok.records.plain import dump, load
from brosok.wording import Text


class Mood(StrEnum):
    CALM = auto()
    WILD = auto()


class Rank(IntEnum):
    LOW = 1


class Sword(Record):
    kind: str = "sword"
    edge: Annotated[int, Range(1, 5)] = 1


class Bow(Record):
    kind: str = "bow"
    ranks: FrozenMap[Rank, Dice] = FrozenMap()


class Beast(Record):
    young: tuple["Beast", ...] = ()
    moods: Conditions[Mood] = Conditions()
    weapon: Annotated[Sword | Bow, Shelf("weapons")] | None = None
    at: tuple[float, Mood | str] = (0.0, "")
    title: Text | None = None


@pytest.mark.parametrize(
    ("annotation", "kind", "parts"),
    [
        (Any, ValueKind.ANY, []),
        (Sword | Bow, ValueKind.RECORD, []),
        (FrozenMap[str, bool], ValueKind.MAP, [ValueKind.STRING, ValueKind.FLAG]),
        (Conditions[Mood], ValueKind.CONDITIONS, [ValueKind.CHOICE, ValueKind.NUMBER]),
        (tuple[Dice, ...], ValueKind.LIST, [ValueKind.DICE]),
        (tuple[float, Text], ValueKind.TUPLE, [ValueKind.NUMBER, ValueKind.TEXT]),
        (Rank, ValueKind.CHOICE, []),
        (Mood | str, ValueKind.CHOICE, []),
    ],
)
def test_kinds_and_their_parts(annotation, kind, parts):
    described = describe(annotation)
    assert (described.kind, [part.kind for part in described.parts]) == (kind, parts)


def test_marks_and_the_fields_of_every_variant():
    weapon = describe(Beast).fields["weapon"]
    assert (weapon.optional, weapon.shelves, weapon.alternatives) == (True, ("weapons",), (Sword, Bow))
    assert list(weapon.fields) == ["kind", "edge", "ranks"]
    assert weapon.fields["edge"].range == Range(1, 5)


def test_members_are_found_at_any_depth_of_a_record_that_holds_itself():
    assert set(describe(Beast).members()) == {Mood.CALM, Mood.WILD, Rank.LOW}
    assert list(describe(tuple[Mood, ...] | None).members()) == [Mood.CALM, Mood.WILD]
    assert list(describe(Sword).members()) == []


def test_a_record_loads_as_it_was_dumped():
    cub = Beast(weapon=Bow(), at=(1.5, "den"), title=Text("Щенок", "Cub"))
    beast = Beast(young=(cub,), moods=Conditions({Mood.WILD: 2}), weapon=Sword(edge=3), at=(0.0, Mood.CALM))
    loaded = load(Beast, dump(beast))
    assert loaded == beast
    assert loaded.at[1] is Mood.CALM
