"""What a request asks for: gear, people or the impossible."""

from enum import StrEnum
from typing import Annotated

from brosok.engine import Catalogue, Entry, Record, Shelf, Side
from brosok.engine.inflection import as_a_subject
from brosok.engine.phrases import mentions, subject_of
from brosok.systems.hammer.rules import gear
from brosok.systems.hammer.rules.arrivals import extra
from brosok.systems.hammer.sheet import Attitude, Sheet
from brosok.systems.hammer.state import Headcount
from brosok.wording import capitalised


class RequestKind(StrEnum):
    ORDINARY = "ordinary"
    EXOTIC = "exotic"
    PEOPLE = "people"
    IMPOSSIBLE = "impossible"


class Wish(Record):
    """Something to ask for that is neither a thing nor a person of the catalogue."""

    kind: RequestKind = RequestKind.ORDINARY
    creature: Annotated[str, Shelf("creatures")] | None = None
    """Who comes, unless the request names somebody else."""
    fewest: Headcount = 1


def wish_in(catalogue: Catalogue, what: str) -> Wish | None:
    """None if the catalogue knows nothing of the kind."""
    entry = _asked_for(catalogue, what)
    if entry is None:
        return None
    if isinstance(entry.value, Wish):
        return entry.value
    if isinstance(entry.value, Sheet):
        return Wish(kind=RequestKind.PEOPLE)
    return Wish(kind=RequestKind.EXOTIC if entry.value.rare else RequestKind.ORDINARY)


def _asked_for(catalogue: Catalogue, what: str) -> Entry | None:
    """An impossible wish of several words counts wherever it stands: «санкция на военное положение»."""
    if thing := gear.entry_of(catalogue, what):
        return thing
    wishes = catalogue.shelf("wishes").values()
    for each in mentions(what, wishes):
        if each.entry.value.kind is RequestKind.IMPOSSIBLE and len(each.places) > 1:
            return each.entry
    # The game master's own foes are a secret, which the difficulty of a request would give away.
    others = (each for each in catalogue.shelf("creatures").values() if not each.homebrew)
    things = (each for shelf in gear.SHELVES for each in catalogue.shelf(shelf).values())
    return subject_of(what, (*our_people(catalogue), *wishes, *things, *others))


def our_people(catalogue: Catalogue) -> list[Entry]:
    return [each for each in catalogue.shelf("creatures").values() if each.value.side == Side.PARTY]


def who_comes(catalogue: Catalogue, what: str, side: str) -> Sheet:
    """Those of ours whom the request names, or else the wish's own, or else extras. They have any skill named."""
    asked = _asked_for(catalogue, what)
    named = mentions(what, our_people(catalogue)) if asked else []
    wish = asked.value if asked and isinstance(asked.value, Wish) else Wish()
    creature = named[0].entry if named else catalogue.shelf("creatures").get(wish.creature or "")
    called = creature or (asked if wish.kind is RequestKind.PEOPLE else None)
    name = (called.name.en if what.isascii() else called.name.ru) if called else as_a_subject(what)
    name = capitalised(name)
    person: Sheet = creature.value if creature else extra(name, side)
    skills = (each.entry.id for each in mentions(what, catalogue.shelf("skills").values()))
    skilled = person.but(skills=tuple(dict.fromkeys((*person.skills, *skills))))
    return skilled.but(name=name, side=side, attitude=Attitude.NEUTRAL)
