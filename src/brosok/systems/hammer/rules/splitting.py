"""The case when the party splits: each group knows what it set out with, and they pool it as they meet."""

from typing import TypeVar

from brosok.engine import FrozenMap, Side
from brosok.systems.hammer.rules.case import pooled
from brosok.systems.hammer.sheet import Sheet, Witness
from brosok.systems.hammer.state import Lead, Scene, World

T = TypeVar("T")


def leaving(staying: World, travellers: tuple[Sheet, ...]) -> tuple[Scene, Scene]:
    scene, names = staying.scene, {each.name for each in travellers}
    if not staying.cast:
        return Scene(), scene

    def share(of: Scene, *, goes: bool) -> Scene:
        owed = tuple(each for each in scene.owed if (each.who in names) == goes)
        leads = FrozenMap(
            (name, lead.but(inside=_of(lead.inside, names, goes=goes))) for name, lead in of.leads.items()
        )
        return of.but(
            leads=leads, owed=owed, requests=tuple(x for x in scene.requests if (x.who in names) == goes)
        )

    knows_the_case = any(each.side == Side.PARTY for each in travellers)
    return share(scene, goes=False), share(scene if knows_the_case else Scene(), goes=True)


def _of(inside: FrozenMap[str, bool], travellers: set[str], *, goes: bool) -> FrozenMap[str, bool]:
    """A cover stays with whoever has it, since they may lose it or be renamed while they are apart."""
    return FrozenMap(each for each in inside.items() if (each[0] in travellers) == goes)


def arriving(scene: Scene, brought: Scene) -> Scene:
    board, met = _both(scene.board, brought.board), _both(scene.met, brought.met)
    leads = {
        name: _pooled(scene.leads.get(name, lead), lead, {x.text for x in board if x.source == name})
        for name, lead in {**scene.leads, **brought.leads}.items()
    }
    witnesses: dict[str, Witness] = {}
    for each in (*scene.witnesses, *brought.witnesses):
        first = witnesses.get(each.name, each)
        witnesses[each.name] = first.but(clues=pooled(first.clues, each.clues))
    return scene.but(
        briefing=scene.briefing or brought.briefing,
        leads=FrozenMap(leads),
        witnesses=tuple(each for each in witnesses.values() if each.name not in met),
        met=met,
        board=board,
        tried=_both(scene.tried, brought.tried),
        owed=(*scene.owed, *brought.owed),
        requests=tuple(sorted((*scene.requests, *brought.requests), key=lambda each: each.due)),
    )


def _pooled(here: Lead, brought: Lead, found: set[str]) -> Lead:
    blown = _both(here.blown, brought.blown)
    return here.but(
        clues=tuple(x.but(found=x.found or x.text in found) for x in pooled(here.clues, brought.clues)),
        hidden=here.hidden and brought.hidden,
        inside=FrozenMap({**here.inside, **brought.inside}).without(*blown),
        suspicion=max(here.suspicion, brought.suspicion),
        blown=blown,
    )


def _both(here: tuple[T, ...], brought: tuple[T, ...]) -> tuple[T, ...]:
    return *here, *(each for each in brought if each not in here)
