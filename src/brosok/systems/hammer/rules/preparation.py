"""The game master's own verbs, which prepare leads and clues at the table."""

from typing import Annotated

from brosok.engine import Among, Noted, Positive, action, as_known, lookup, without
from brosok.errors import BrosokError
from brosok.systems.hammer.names import check_name
from brosok.systems.hammer.rules.board import clue_in_words, lead_in_words
from brosok.systems.hammer.rules.checks import AnySkill
from brosok.systems.hammer.rules.clues import draw_out, fits, known_leads, search_lead
from brosok.systems.hammer.sheet import Clue, Witness
from brosok.systems.hammer.state import Context, Lead, World, with_lead
from brosok.systems.hammer.words import say


def _leads(world: World) -> dict[str, tuple[str, ...]]:
    return {name: (name,) for name in world.scene.leads}


def _sources(world: World) -> dict[str, tuple[str, ...]]:
    return {sheet.name: (sheet.name,) for sheet in world.cast} | _leads(world)


@action("investigate")
def lead(
    ctx: Context,
    world: World,
    name: Annotated[str, Among(_leads, or_any_text=True)],
    *,
    difficulty: Noted[Positive | None] = None,
    hidden: bool = False,
    reveal: bool = False,
    drop: bool = False,
) -> World:
    """Make a lead or change one. The party hears of it as soon as it is not hidden."""
    scene = world.scene
    name = as_known(check_name(name), scene.leads)
    if (drop or reveal) and name not in scene.leads:
        raise BrosokError(say("investigate.no_such_lead", name=name))
    if drop:
        with ctx.in_secret():
            ctx.headline(say("investigate.dropped", name=name))
        owed = tuple(each for each in scene.owed if each.source != name)
        tried = tuple(each for each in scene.tried if each.source != name)
        return world.with_scene(leads=scene.leads.without(name), owed=owed, tried=tried)

    made = scene.leads.get(name, Lead())
    made = made.but(difficulty=difficulty or made.difficulty, hidden=(hidden or made.hidden) and not reveal)
    with ctx.in_secret():
        _show(ctx, world, name, made)
    if not made.hidden and name not in known_leads(world):
        ctx.headline(say("investigate.opened", name=name))
    return with_lead(world, name, made)


@action("investigate")
def clue(
    ctx: Context,
    world: World,
    text: str,
    *,
    source: Annotated[str, Among(_sources, or_any_text=True)],
    skill: AnySkill | None = None,
    misleading: bool = False,
    witness: str | None = None,
    opens: Annotated[str, Among(_leads, or_any_text=True, needs_its_name=True)] | None = None,
) -> World:
    """Add a clue to a lead or a person. If the party is owed one there, it is found at once."""
    source = as_known(source, (*world.scene.leads, *_sources(world)))
    if source not in world.scene.leads and source not in world:
        raise BrosokError(say("investigate.no_such_source", name=source))
    person = None if witness is None else Witness(name=witness).completed(frozenset())
    made = Clue(text=text, skill=skill, misleading=misleading, witness=person, opens=opens).completed(
        frozenset()
    )
    debt = next((each for each in world.scene.owed if each.source == source and fits(made, each)), None)
    if debt:
        made = made.but(skill=made.skill or debt.skill)

    if place := world.scene.leads.get(source):
        place = place.but(clues=(*place.clues, made)).completed(frozenset())
        world = with_lead(world, source, place)
        made, uncover = place.clues[-1], search_lead
    else:
        world, uncover = world.put(world[source].but(clues=(*world[source].clues, made))), draw_out
    with ctx.in_secret():
        ctx.headline(say("investigate.prepared", source=source, clue=clue_in_words(world, made)))
    if debt:
        world = world.with_scene(owed=without(world.scene.owed, debt))
        world = uncover(ctx, world, debt, 1)
        ctx.headline(say("investigate.settled", name=debt.who, source=source))
    return world


@lookup("investigate")
def leads(ctx: Context, world: World) -> None:
    """Every lead with all its clues. Players are sent to the case board."""
    with ctx.in_secret():
        for name, each in world.scene.leads.items():
            _show(ctx, world, name, each)
    ctx.headline(say("investigate.see_the_board"))


def _show(ctx: Context, world: World, name: str, shown: Lead) -> None:
    for number, each in enumerate(shown.clues, 1):
        ctx.note(say("sheet.line", text=clue_in_words(world, each)), label=number)
    ctx.headline(say("investigate.lead", name=name, figures=lead_in_words(world, shown)))
