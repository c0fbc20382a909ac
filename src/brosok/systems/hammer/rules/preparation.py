"""The game master's own verbs, which add leads, people and clues to the case."""
# ruff: noqa: PT028 - `testimony` is a verb of the game, not a test

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from brosok.engine import Among, Lengthy, Noted, Positive, Unlisted, action, as_known, folded, lookup, without
from brosok.engine.world import LARGEST_CAST
from brosok.errors import BrosokError
from brosok.systems.hammer.names import check_name
from brosok.systems.hammer.rules.arrivals import stepped_in
from brosok.systems.hammer.rules.board import clue_in_words, lead_in_words
from brosok.systems.hammer.rules.buttons import for_the_preparation
from brosok.systems.hammer.rules.case import (
    Change,
    Clues,
    Holder,
    Source,
    everywhere,
    having_met,
    people,
    sources,
    waiting,
    with_clues,
    with_every_clue,
    with_witnesses_apart,
)
from brosok.systems.hammer.rules.checks import AnySkill
from brosok.systems.hammer.rules.clues import fits, known_leads, search
from brosok.systems.hammer.rules.investigation import Approach
from brosok.systems.hammer.sheet import Attitude, Clue, Witness
from brosok.systems.hammer.state import Context, Lead, World, with_lead
from brosok.systems.hammer.words import say


def _choices(names: Iterable[str]) -> dict[str, tuple[str, ...]]:
    return {name: (name,) for name in names}


def all_leads(world: World) -> dict[str, tuple[str, ...]]:
    return _choices(world.scene.leads)


def all_people(world: World) -> dict[str, tuple[str, ...]]:
    return _choices(people(with_witnesses_apart(world)))


def all_sources(world: World) -> dict[str, tuple[str, ...]]:
    return all_leads(world) | all_people(world)


def _witnesses(world: World) -> dict[str, tuple[str, ...]]:
    world, party = with_witnesses_apart(world), {each.name for each in world.party()}
    return _choices(name for name in (*people(world), *world.scene.met) if name not in party)


def means_none(world: World, text: str) -> bool:
    return folded(text) in say.spellings("preparation.none") and text not in world.scene.leads


ClueText = Annotated[str, Lengthy()]
Opened = Annotated[str, Among(all_leads, or_any_text=True, understands=means_none, needs_its_name=True)]
Brought = Annotated[
    str, Among(_witnesses, or_any_text=True, understands=means_none, needs_its_name=True, uninflected=True)
]


@action("investigate")
def lead(
    ctx: Context,
    world: World,
    name: Annotated[str, Among(all_leads, or_any_text=True)],
    *,
    difficulty: Noted[Positive | None] = None,
    hidden: bool = False,
    reveal: bool = False,
    drop: bool = False,
    only_new: Annotated[bool, Unlisted()] = False,
) -> World:
    """Make a lead or change one. The party hears of it as soon as it is not hidden."""
    world = with_witnesses_apart(world)
    name = as_known(check_name(name), world.scene.leads)
    if name not in world.scene.leads and (drop or reveal):
        raise BrosokError(say("investigate.no_such_lead", name=name))
    if name in world.scene.leads and only_new:
        raise BrosokError(say("preparation.lead_exists", name=name))
    if drop:
        return dropped(ctx, world, name)
    is_known = name in known_leads(world)
    is_hidden = (hidden or (name in world.scene.leads and not is_known)) and not reveal
    world = everywhere(ctx, world, partial(_having_a_lead, name=name, difficulty=difficulty))
    world = with_lead(world, name, world.scene.leads[name].but(hidden=is_hidden))
    with ctx.in_secret():
        ctx.headline(
            say("investigate.lead", name=name, figures=lead_in_words(world, world.scene.leads[name]))
        )
    if not (is_hidden or is_known):
        ctx.headline(say("investigate.opened", name=name))
    return world


def _having_a_lead(world: World, name: str, difficulty: int | None = None) -> World:
    made = world.scene.leads.get(name, Lead(hidden=True))
    return with_lead(world, name, made.but(difficulty=difficulty or made.difficulty))


def dropped(ctx: Context, world: World, name: str) -> World:
    """What was found there stays on the board. Clues stop opening it, or they would bring it back empty."""

    def opens_it(clue: Clue) -> bool:
        return folded(clue.opens or "") == folded(name)

    def change(world: World) -> World:
        scene = world.scene
        owed, tried = (tuple(x for x in each if x.source != name) for each in (scene.owed, scene.tried))
        world = world.with_scene(leads=scene.leads.without(name), owed=owed, tried=tried)
        return with_every_clue(world, lambda clue: clue.but(opens=None) if opens_it(clue) else clue)

    with ctx.in_secret():
        if n := sum(opens_it(clue) for clues in sources(world).values() for clue in clues):
            ctx.note(say("preparation.open_nothing", n=n))
        ctx.headline(say("investigate.dropped", name=name))
    return everywhere(ctx, world, change)


@action("question")
def person(
    ctx: Context, world: World, called: str, *, attitude: Attitude = Attitude.NEUTRAL, enter: bool = False
) -> World:
    """Prepare a witness or a suspect, who waits until a clue brings them or they `enter`."""
    world = with_witnesses_apart(world)
    made = Witness(name=called, attitude=attitude).completed(frozenset())
    check_is_free(world, made.name)
    world = everywhere(ctx, world, partial(_awaiting, witness=made))
    if enter:
        return entered(ctx, world, made)
    with ctx.in_secret():
        ctx.headline(say("preparation.person", name=made.name, attitude=attitude))
    return world


def check_is_free(world: World, name: str) -> None:
    if (known := as_known(name, taken := (*people(world), *world.masks.values()))) in taken:
        raise BrosokError(say("preparation.person_exists", name=known))


def _awaiting(world: World, witness: Witness) -> World:
    scene = world.scene
    met = without(scene.met, as_known(witness.name, scene.met))
    return world.with_scene(witnesses=(*scene.witnesses, witness), met=met)


def entered(ctx: Context, world: World, witness: Witness) -> World:
    if len(world.cast) >= LARGEST_CAST:
        raise BrosokError(say("preparation.scene_is_full", most=LARGEST_CAST))
    ctx.headline(say("preparation.enters", name=witness.name))
    return stepped_in(ctx, world, witness)


@action("investigate")
def clue(
    ctx: Context,
    world: World,
    text: ClueText,
    *,
    source: Annotated[str, Among(all_sources, or_any_text=True)],
    skill: AnySkill | None = None,
    misleading: bool = False,
    witness: Brought | None = None,
    opens: Opened | None = None,
) -> World:
    """Add a clue to a lead or a person. If the party is owed one there, it is found at once."""
    world = with_witnesses_apart(world)
    if not (named := sources_called(world, source)):
        raise BrosokError(say("preparation.no_such_source", name=source))
    return _added(ctx, world, named[0], written_clue(world, text, skill, misleading, witness, opens))


@action("question")
def testimony(
    ctx: Context,
    world: World,
    text: ClueText,
    *,
    person: Annotated[str, Among(all_people)],
    by: Approach | None = None,
    misleading: bool = False,
    witness: Brought | None = None,
    opens: Opened | None = None,
) -> World:
    """`clue` for a person, who tells it to one approach or to either."""
    world = with_witnesses_apart(world)
    made = written_clue(world, text, by and by.value, misleading, witness, opens)
    source = next(each for each in sources_called(world, person) if each.holder is not Holder.LEAD)
    return _added(ctx, world, source, made)


def sources_called(world: World, name: str) -> list[Source]:
    """A lead comes before a person."""
    return [each for each in sources(world) if folded(each.name) == folded(name)]


def written_clue(
    world: World, text: str, skill: str | None, misleading: bool, witness: str | None, opens: str | None
) -> Clue:
    skill, witness, opens = (None if means_none(world, x or "") else x for x in (skill, witness, opens))
    named = witness and Witness(name=as_known(witness, (*people(world), *world.scene.met))).completed(
        frozenset()
    )
    opens = opens and as_known(check_name(opens), world.scene.leads)
    made = Clue(text=text.strip(), skill=skill, misleading=misleading, witness=named or None, opens=opens)
    return made.completed(frozenset())


def _added(ctx: Context, world: World, source: Source, made: Clue) -> World:
    debt = next((each for each in world.scene.owed if each.source == source.name and fits(made, each)), None)
    made = made.but(skill=made.skill or debt.skill) if debt else made

    def change(world: World) -> World:
        clues = sources(world).get(source)
        return world if clues is None else with_clues(world, source, (*clues, made))

    world = in_the_source(ctx, with_all_that_it_names(ctx, world, made), source, change)
    with ctx.in_secret():
        said = clue_in_words(world, sources(world)[source][-1])
        ctx.headline(say("investigate.prepared", source=source.name, clue=said))
    if debt and is_known(world, source):
        world = search(ctx, world.with_scene(owed=without(world.scene.owed, debt)), source, debt, 1)
        ctx.headline(say("investigate.settled", name=debt.who, source=source.name))
    return world


def is_known(world: World, source: Source) -> bool:
    if source.holder is Holder.LEAD:
        return source.name in known_leads(world)
    return source.holder is Holder.PRESENT and source.name not in world.hidden


def in_the_source(ctx: Context, world: World, source: Source, change: Change) -> World:
    """Someone in the scene is in this place alone. A namesake in another is somebody else."""
    return change(world) if source.holder is Holder.PRESENT else everywhere(ctx, world, change)


def with_all_that_it_names(ctx: Context, world: World, clue: Clue) -> World:
    """A lead or a witness that the case lacks is prepared there and then, and the game master is told."""
    with ctx.in_secret():
        if clue.opens and clue.opens not in world.scene.leads:
            ctx.note(say("preparation.lead_is_new", name=clue.opens))
            world = everywhere(ctx, world, partial(_having_a_lead, name=clue.opens))
        if clue.witness and (name := clue.witness.name) not in (*waiting(world), *world.scene.met):
            if name in world:
                return everywhere(ctx, world, partial(having_met, name=name))
            ctx.note(say("preparation.person_is_new", name=name))
            world = everywhere(ctx, world, partial(_awaiting, witness=clue.witness))
    return world


@lookup("investigate", buttons=for_the_preparation, secret=True)
def leads(ctx: Context, world: World) -> None:
    """Every lead and person with all their clues. Players are sent to the case board."""
    world = with_witnesses_apart(world)
    with ctx.in_secret():
        for name, each in world.scene.leads.items():
            _list(ctx, world, each.clues)
            ctx.headline(say("investigate.lead", name=name, figures=lead_in_words(world, each)))
        for sheet in (each for each in world.cast if each.clues):
            _list(ctx, world, sheet.clues)
            ctx.headline(say("preparation.knows", name=sheet.name, attitude=sheet.attitude))
        for witness in world.scene.witnesses:
            _list(ctx, world, witness.clues)
            ctx.headline(say("preparation.person", name=witness.name, attitude=witness.attitude))
    ctx.headline(say("preparation.only_the_master"))


def _list(ctx: Context, world: World, clues: Clues) -> None:
    for number, each in enumerate(clues, 1):
        ctx.note(say("sheet.line", text=clue_in_words(world, each)), label=number)
