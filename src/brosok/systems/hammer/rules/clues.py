"""Uncovering clues: they go on the case board, and may bring a witness or a new lead."""

from typing import Annotated

from brosok.engine import Among, Private, Side
from brosok.engine.names import as_known, folded
from brosok.errors import BrosokError
from brosok.systems.hammer.rules.arrivals import arrived, extra
from brosok.systems.hammer.sheet import Clue
from brosok.systems.hammer.state import Context, FoundClue, Inquiry, Lead, World
from brosok.systems.hammer.words import say
from brosok.wording import Message


def known_leads(world: World) -> dict[str, tuple[str, ...]]:
    """Hints and completion are drawn from these, so they must not name a hidden lead."""
    return {name: (name,) for name, lead in world.scene.leads.items() if not lead.hidden}


LeadName = Annotated[str, Among(known_leads)]


def known_lead(world: World, name: str) -> Lead:
    if name not in known_leads(world):
        raise BrosokError(say("investigate.no_such_lead", name=name))
    return world.scene.leads[name]


def fits(clue: Clue, inquiry: Inquiry) -> bool:
    return clue.skill is None or inquiry.skill is None or folded(clue.skill) == folded(inquiry.skill)


def search_lead(ctx: Context, world: World, inquiry: Inquiry, successes: int) -> World:
    lead = world.scene.leads[inquiry.source]
    clues, found = _uncovered(lead.clues, inquiry, successes)
    world = world.but(scene=world.scene.with_lead(inquiry.source, lead.but(clues=clues)))
    return _recorded(ctx, world, inquiry, found, successes)


def draw_out(ctx: Context, world: World, inquiry: Inquiry, successes: int) -> World:
    person = world[inquiry.source]
    clues, found = _uncovered(person.clues, inquiry, successes)
    return _recorded(ctx, world.put(person.but(clues=clues)), inquiry, found, successes)


def _uncovered(
    clues: tuple[Clue, ...], inquiry: Inquiry, successes: int
) -> tuple[tuple[Clue, ...], list[Clue]]:
    """All the clues, with the next ones that fit marked as found; and those."""
    places = [place for place, clue in enumerate(clues) if not clue.found and fits(clue, inquiry)][:successes]
    marked = tuple(clue.but(found=True) if place in places else clue for place, clue in enumerate(clues))
    return marked, [clues[place] for place in places]


def _recorded(ctx: Context, world: World, inquiry: Inquiry, found: list[Clue], successes: int) -> World:
    for clue in found:
        world = _pinned(ctx, world, inquiry.source, clue)
    owed = successes - len(found)
    if owed:
        with ctx.in_secret():
            ctx.note(
                say("investigate.owes", n=owed, source=inquiry.source), label=say("sheet.for_the_master")
            )
    ctx.result(clues=tuple(clue.text for clue in found), owed=Private(owed))
    return world.with_scene(owed=(*world.scene.owed, *[inquiry] * owed))


def _pinned(ctx: Context, world: World, source: str, clue: Clue) -> World:
    finding = FoundClue(text=clue.text, source=source, misleading=clue.misleading)
    ctx.note(finding_in_words(finding), label=say("investigate.clue_label"))
    scene = world.scene.but(board=(*world.scene.board, finding))
    if clue.opens and (name := as_known(clue.opens, scene.leads)) not in known_leads(world):
        scene = scene.with_lead(name, scene.leads.get(name, Lead()).but(hidden=False))
        ctx.note(say("sheet.line", text=name), label=say("investigate.new_lead"))
    world = world.but(scene=scene)
    if (witness := clue.witness) and as_known(witness.name, (each.name for each in world.cast)) not in world:
        ctx.note(say("sheet.line", text=witness.name), label=say("field.witness"))
        person = extra(witness.name, Side.BYSTANDERS).but(attitude=witness.attitude, clues=witness.clues)
        world = arrived(ctx, world, person)
    return world


def finding_in_words(finding: FoundClue) -> Message:
    """Every finding has the private part, so that not even its shape tells a false one from a true one."""
    mark = Private(say("investigate.misleading") if finding.misleading else "")
    return say("investigate.finding", text=finding.text, mark=mark)
