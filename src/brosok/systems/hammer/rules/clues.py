"""Uncovering clues: they go on the case board, and may bring a witness or a new lead."""

from typing import Annotated, TypeVar

from brosok.engine import Among, Private, Side, as_known, folded
from brosok.errors import BrosokError
from brosok.systems.hammer.rules.arrivals import arrived, extra
from brosok.systems.hammer.sheet import Clue, Sheet
from brosok.systems.hammer.state import Context, FoundClue, Inquiry, Lead, World, with_lead
from brosok.systems.hammer.words import say
from brosok.wording import Message


def known_leads(world: World) -> dict[str, tuple[str, ...]]:
    """Hints and completion are drawn from these, so they must not name a hidden lead."""
    return {name: (name,) for name, lead in world.scene.leads.items() if not lead.hidden}


LeadName = Annotated[str, Among(known_leads)]
Source = TypeVar("Source", Lead, Sheet)


def known_lead(world: World, name: str) -> Lead:
    if name not in known_leads(world):
        raise BrosokError(say("investigate.no_such_lead", name=name))
    return world.scene.leads[name]


def fits(clue: Clue, inquiry: Inquiry) -> bool:
    return clue.skill is None or inquiry.skill is None or folded(clue.skill) == folded(inquiry.skill)


def search_lead(ctx: Context, world: World, inquiry: Inquiry, successes: int) -> World:
    lead, found = _uncovered(world.scene.leads[inquiry.source], inquiry, successes)
    return _recorded(ctx, with_lead(world, inquiry.source, lead), inquiry, found, successes)


def draw_out(ctx: Context, world: World, inquiry: Inquiry, successes: int) -> World:
    person, found = _uncovered(world[inquiry.source], inquiry, successes)
    return _recorded(ctx, world.put(person), inquiry, found, successes)


def _uncovered(source: Source, inquiry: Inquiry, successes: int) -> tuple[Source, list[Clue]]:
    """The lead or person with the next clues that fit marked as found; and those clues."""
    clues = source.clues
    places = [place for place, clue in enumerate(clues) if not clue.found and fits(clue, inquiry)][:successes]
    marked = tuple(clue.but(found=True) if place in places else clue for place, clue in enumerate(clues))
    return source.but(clues=marked), [clues[place] for place in places]


def _recorded(ctx: Context, world: World, inquiry: Inquiry, found: list[Clue], successes: int) -> World:
    for clue in found:
        world = _pinned(ctx, world, inquiry.source, clue)
    if owed := successes - len(found):
        with ctx.in_secret():
            ctx.note(
                say("investigate.owes", n=owed, source=inquiry.source), label=say("sheet.for_the_master")
            )
    ctx.result(clues=tuple(clue.text for clue in found), owed=Private(owed))
    return world.with_scene(owed=(*world.scene.owed, *[inquiry] * owed))


def _pinned(ctx: Context, world: World, source: str, clue: Clue) -> World:
    finding = FoundClue(text=clue.text, source=source, misleading=clue.misleading)
    ctx.note(finding_in_words(finding), label=say("investigate.clue_label"))
    world, leads = world.with_scene(board=(*world.scene.board, finding)), world.scene.leads
    if clue.opens and (name := as_known(clue.opens, leads)) not in known_leads(world):
        world = with_lead(world, name, leads.get(name, Lead()).but(hidden=False))
        ctx.note(say("sheet.line", text=name), label=say("investigate.new_lead"))
    if (witness := clue.witness) and as_known(witness.name, (each.name for each in world.cast)) not in world:
        ctx.note(say("sheet.line", text=witness.name), label=say("field.witness"))
        person = extra(witness.name, Side.BYSTANDERS).but(attitude=witness.attitude, clues=witness.clues)
        world = arrived(ctx, world, person)
    return world


def finding_in_words(finding: FoundClue) -> Message:
    """Every finding has the private part, so that not even its shape tells a false one from a true one."""
    mark = Private(say("investigate.misleading") if finding.misleading else "")
    return say("investigate.finding", text=finding.text, mark=mark)
