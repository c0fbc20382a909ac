"""The case as the game master has prepared it. It is one for all places, though each group finds its own clues."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from brosok.engine import FrozenMap, Side, as_known, folded
from brosok.systems.hammer.sheet import Clue, Witness
from brosok.systems.hammer.state import Context, World, with_lead

Clues = tuple[Clue, ...]
Change = Callable[[World], World]


class Holder(Enum):
    LEAD = auto()
    WAITING = auto()
    """A witness who has yet to come."""
    PRESENT = auto()


class Source(NamedTuple):
    """Whatever holds clues. A lead and a person may have the same name."""

    name: str
    holder: Holder


def sources(world: World) -> dict[Source, Clues]:
    return {
        **{Source(name, Holder.LEAD): lead.clues for name, lead in world.scene.leads.items()},
        **{Source(each.name, Holder.WAITING): each.clues for each in world.scene.witnesses},
        **{Source(each.name, Holder.PRESENT): each.clues for each in world.cast},
    }


def people(world: World) -> list[str]:
    """In the scene or waiting."""
    return [*waiting(world), *(each.name for each in world.cast)]


def waiting(world: World) -> dict[str, Witness]:
    return {each.name: each for each in world.scene.witnesses}


def with_clues(world: World, source: Source, clues: Clues) -> World:
    if source.holder is Holder.LEAD:
        lead = world.scene.leads[source.name].but(clues=clues)
        return with_lead(world, source.name, lead.completed(frozenset()))
    if source.holder is Holder.PRESENT:
        return world.put(world[source.name].but(clues=clues))
    witnesses = (x.but(clues=clues) if x.name == source.name else x for x in world.scene.witnesses)
    return world.with_scene(witnesses=tuple(witnesses))


def with_every_clue(world: World, change: Callable[[Clue], Clue]) -> World:
    def changed(clues: Clues) -> Clues:
        return tuple(map(change, clues))

    scene = world.scene
    leads = FrozenMap((name, lead.but(clues=changed(lead.clues))) for name, lead in scene.leads.items())
    witnesses = tuple(each.but(clues=changed(each.clues)) for each in scene.witnesses)
    cast = tuple(each.but(clues=changed(each.clues)) if each.clues else each for each in world.cast)
    return world.but(cast=cast).with_scene(leads=leads, witnesses=witnesses)


def pooled(here: Clues, more: Clues) -> Clues:
    """One that both have is found if either has found it."""
    found = {content_of(each) for each in more if each.found}
    known = set(map(content_of, here))
    marked = (each.but(found=True) if content_of(each) in found else each for each in here)
    return *marked, *(each for each in more if content_of(each) not in known)


def content_of(clue: Clue) -> tuple[object, ...]:
    """All that the game master has written of it."""
    names = (clue.skill, clue.witness and clue.witness.name, clue.opens)
    return clue.text, clue.misleading, *(folded(name or "") for name in names)


def versions(clues: Clues) -> list[int]:
    """A number for each that moves with it, and is another once the clue is rewritten or loses a twin."""
    twins = Counter(contents := list(map(content_of, clues)))
    return [version_of((each, twins[each])) for each in contents]


def version_of(content: object) -> int:
    """What a form carries, to say what it was filled in from."""
    return zlib.crc32(ascii(content).encode())


def with_witnesses_apart(world: World) -> World:
    """A file writes a witness inside a clue. Here clues only name them, so each one's testimony stands once."""
    written = [x for clues in sources(world).values() for x in _bringing(clues)]
    if not written and not world.scene.witnesses:
        return world
    to_come = waiting(world)
    came = (witness.name for witness, is_found in written if is_found and witness.name not in to_come)
    met = dict.fromkeys((*world.scene.met, *came))
    expected: dict[str, Witness] = {}
    for witness in (*world.scene.witnesses, *(witness for witness, _ in written)):
        if as_known(witness.name, met) not in met:
            first = expected.setdefault(folded(witness.name), witness)
            expected[folded(witness.name)] = first.but(clues=pooled(first.clues, witness.clues))
    for sheet in world.cast:
        namesake = expected.get(folded(sheet.name))
        # A doctor who has come on request is not the doctor who is to be questioned.
        if namesake and not (namesake.clues and sheet.side == Side.PARTY):
            world = world.put(sheet.but(clues=pooled(sheet.clues, expected.pop(folded(sheet.name)).clues)))
            met[sheet.name] = None
    return with_every_clue(world.with_scene(witnesses=tuple(expected.values()), met=tuple(met)), _only_naming)


def _bringing(clues: Clues) -> Iterator[tuple[Witness, bool]]:
    """Each witness, with whether their clue is found. The sheet of one who came has had what they knew."""
    for clue in clues:
        if clue.witness:
            yield clue.witness, clue.found
            yield from () if clue.found else _bringing(clue.witness.clues)


def _only_naming(clue: Clue) -> Clue:
    return clue.but(witness=Witness(name=clue.witness.name)) if clue.witness else clue


def everywhere(ctx: Context, world: World, change: Change) -> World:
    """`change` must leave alone a world that lacks what it is about."""
    ctx.elsewhere(lambda there: change(with_witnesses_apart(there)))
    return change(world)


def having_met(world: World, name: str) -> World:
    scene = world.scene
    witnesses = tuple(each for each in scene.witnesses if each.name != name)
    return world.with_scene(witnesses=witnesses, met=tuple(dict.fromkeys((*scene.met, name))))


def unheard_of(world: World) -> Iterator[str]:
    yield from (name for name, lead in world.scene.leads.items() if lead.hidden)
    yield from waiting(with_witnesses_apart(world))
