"""Uncovering clues: they go on the case board, and may bring a witness or a new lead."""

from typing import Annotated

from brosok.engine import Among, Private, as_known, folded
from brosok.errors import BrosokError
from brosok.systems.hammer.rules.arrivals import stepped_in
from brosok.systems.hammer.rules.case import (
    Holder,
    Source,
    people,
    sources,
    waiting,
    with_clues,
    with_witnesses_apart,
)
from brosok.systems.hammer.sheet import Clue
from brosok.systems.hammer.state import Context, FoundClue, Inquiry, Lead, World, with_lead
from brosok.systems.hammer.words import news, say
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
    return search(ctx, world, Source(inquiry.source, Holder.LEAD), inquiry, successes)


def draw_out(ctx: Context, world: World, inquiry: Inquiry, successes: int) -> World:
    return search(ctx, world, Source(inquiry.source, Holder.PRESENT), inquiry, successes)


def search(ctx: Context, world: World, source: Source, inquiry: Inquiry, successes: int) -> World:
    """Each success uncovers the next clue that fits. For the rest, the game master owes the party."""
    world = with_witnesses_apart(world)
    clues = sources(world)[source]
    places = [place for place, clue in enumerate(clues) if not clue.found and fits(clue, inquiry)][:successes]
    for place in places:
        world = uncover(ctx, world, source, place)
    if owed := successes - len(places):
        with ctx.in_secret():
            ctx.note(news(say("investigate.in_debt", n=owed)), label=say("sheet.for_the_master"))
    ctx.result(clues=tuple(clues[place].text for place in places), owed=Private(owed))
    return world.with_scene(owed=(*world.scene.owed, *[inquiry] * owed))


def uncover(ctx: Context, world: World, source: Source, place: int) -> World:
    clues = sources(world)[source]
    clue = clues[place]
    world = with_clues(world, source, (*clues[:place], clue.but(found=True), *clues[place + 1 :]))
    finding = FoundClue(text=clue.text, source=source.name, misleading=clue.misleading)
    ctx.note(news(finding_in_words(finding)), label=say("investigate.clue_label"))
    world, leads = world.with_scene(board=(*world.scene.board, finding)), world.scene.leads
    if clue.opens and (name := as_known(clue.opens, leads)) not in known_leads(world):
        world = with_lead(world, name, leads.get(name, Lead()).but(hidden=False))
        ctx.note(news(name), label=say("investigate.new_lead"))
    return _brought(ctx, world, as_known(clue.witness.name, people(world))) if clue.witness else world


def _brought(ctx: Context, world: World, name: str) -> World:
    if witness := waiting(world).get(name):
        ctx.note(news(name), label=say("field.witness"))
        return stepped_in(ctx, world, witness)
    if name in world.hidden:
        ctx.note(news(say("investigate.person", name=name)), label=say("field.witness"))
        return world.concealing(world.concealed.unveiling(name))
    if name not in world:
        with ctx.in_secret():
            ctx.note(news(say("investigate.witness_is_away", name=name)), label=say("sheet.for_the_master"))
    return world


def finding_in_words(finding: FoundClue) -> Message:
    """Every finding has the private part, so that not even its shape tells a false one from a true one."""
    mark = Private(say("investigate.misleading") if finding.misleading else "")
    return say("investigate.finding", text=finding.text, mark=mark)
