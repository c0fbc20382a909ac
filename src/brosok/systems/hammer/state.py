"""The types that every rule of this game works with, and the case that the party is working on."""

from typing import Annotated, Self

from brosok import engine
from brosok.engine import Count, FrozenMap, Internal, Numeral, Positive, Range, Record, Side
from brosok.systems.hammer.equipment import BASE
from brosok.systems.hammer.names import check_name
from brosok.systems.hammer.rulings import Rulings
from brosok.systems.hammer.sheet import Clue, Sheet, Skill, SkillName, Witness

Headcount = Annotated[int, Range(1, 100), Numeral.TIMES]


class Lead(Record):
    """A place, an archive, a body, a computer or a group. The party has not yet heard of a `hidden` one."""

    difficulty: Positive = BASE
    clues: tuple[Clue, ...] = ()
    hidden: bool = False
    inside: FrozenMap[str, bool] = FrozenMap()
    """Who passes for one of the group, each with whether it lies in the field of their sociology."""
    suspicion: Count = 0
    blown: tuple[str, ...] = ()

    def completed(self, stated: frozenset[str]) -> Self:
        usual = Skill.INVESTIGATION.value
        return self.but(clues=tuple(clue.but(skill=clue.skill or usual) for clue in self.clues))


class Inquiry(Record):
    """Someone's look into a lead or a person, the `source`. Listening in uses no skill."""

    who: str
    source: str
    skill: SkillName | None = None


class FoundClue(Record):
    text: str
    source: str
    misleading: bool = False


class Request(Record):
    """Gear or people on their way. `due` is a time of the game clock."""

    what: str
    who: str
    due: Annotated[int, Range(0, 10**12)]
    side: Side | str = Side.PARTY
    count: Headcount = 1
    people: bool = False


class Scene(Record):
    briefing: str = ""
    leads: FrozenMap[str, Lead] = FrozenMap()
    witnesses: tuple[Witness, ...] = ()
    """Those who wait to come into the scene, with what they know."""
    met: Annotated[tuple[str, ...], Internal()] = ()
    """Witnesses who have come, in whichever place. What they know is on their sheets."""
    board: tuple[FoundClue, ...] = ()
    tried: tuple[Inquiry, ...] = ()
    owed: tuple[Inquiry, ...] = ()
    """One for each success that found no clue prepared."""
    requests: tuple[Request, ...] = ()

    def completed(self, stated: frozenset[str]) -> Self:
        return self.but(leads=FrozenMap((check_name(name), lead) for name, lead in self.leads.items()))


World = engine.World[Sheet, Scene, Rulings]
Context = engine.Context[Rulings]
Book = Context | World
"""Whatever has the rulings and the catalogue: all that a chance is worked out from, in play or by the tactics."""


def with_lead(world: World, name: str, lead: Lead) -> World:
    return world.with_scene(leads=world.scene.leads.put(name, lead))
