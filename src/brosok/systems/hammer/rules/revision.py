"""The game master's own verbs, which change, move and delete what is prepared."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated, TypeVar

from brosok.engine import (
    Among,
    Document,
    FrozenMap,
    Noted,
    Positive,
    Range,
    Unlisted,
    action,
    as_known,
    folded,
    without,
)
from brosok.errors import Answer, BrosokError
from brosok.systems.hammer.names import check_name
from brosok.systems.hammer.rules import preparation
from brosok.systems.hammer.rules.board import clue_in_words
from brosok.systems.hammer.rules.case import (
    Holder,
    Source,
    content_of,
    everywhere,
    sources,
    version_of,
    versions,
    waiting,
    with_clues,
    with_every_clue,
    with_witnesses_apart,
)
from brosok.systems.hammer.rules.checks import known_skills
from brosok.systems.hammer.rules.clues import finding_in_words, fits, known_leads, uncover
from brosok.systems.hammer.rules.investigation import Approach
from brosok.systems.hammer.rules.preparation import (
    Brought,
    ClueText,
    Opened,
    all_leads,
    all_people,
    all_sources,
    check_is_free,
    entered,
    in_the_source,
    is_known,
    means_none,
    sources_called,
    with_all_that_it_names,
    written_clue,
)
from brosok.systems.hammer.sheet import Attitude, Clue, Witness
from brosok.systems.hammer.state import Context, FoundClue, Inquiry, World
from brosok.systems.hammer.words import news, say

T = TypeVar("T")
Version = Annotated[int | None, Range(0, 2**32), Unlisted()]


@action("investigate")
def revise_briefing(ctx: Context, world: World, text: Document, *, version: Version = None) -> World:
    _check_it_stands(version, world.scene.briefing, say("preparation.briefing_has_changed"))
    briefing = "" if means_none(world, text) else text.strip()
    _check_it_changes(briefing != world.scene.briefing)
    if briefing:
        ctx.note(news(briefing))
    ctx.headline(say("investigate.briefing" if briefing else "preparation.no_briefing"))
    return everywhere(ctx, world, lambda world: world.with_scene(briefing=briefing))


@action("investigate")
def revise_lead(
    ctx: Context,
    world: World,
    lead: Annotated[str, Among(all_leads)],
    *,
    name: str | None = None,
    difficulty: Noted[Positive | None] = None,
    position: Positive | None = None,
    hidden: bool = False,
    reveal: bool = False,
    drop: bool = False,
    version: Version = None,
) -> World:
    """Unlike `lead`, it makes none, and so is refused for one that has gone."""
    world = before = with_witnesses_apart(world)
    present = world.scene.leads[lead].difficulty
    _check_it_stands(version, present, say("investigate.difficulty", difficulty=present))
    if drop:
        return preparation.dropped(ctx, world, lead)
    if name and (name := check_name(name)) != lead:
        world, lead = _lead_renamed(ctx, world, lead, name), name
    if position:
        world = everywhere(ctx, world, lambda world: _lead_moved(world, lead, position))
        with ctx.in_secret():
            ctx.headline(say("preparation.moved", name=lead, n=[*world.scene.leads].index(lead) + 1))
    if hidden or reveal or difficulty not in (None, present):
        world = preparation.lead.run(ctx, world, lead, difficulty=difficulty, hidden=hidden, reveal=reveal)
    _check_it_changes([*world.scene.leads.items()] != [*before.scene.leads.items()])
    return world


def _lead_renamed(ctx: Context, world: World, old: str, new: str) -> World:
    if (known := as_known(new, others := world.scene.leads.without(old))) in others:
        raise BrosokError(say("preparation.lead_exists", name=known))

    def opening(clue: Clue) -> Clue:
        return clue.but(opens=new) if folded(clue.opens or "") == folded(old) else clue

    def following(records: tuple[FoundClue | Inquiry, ...]) -> tuple[FoundClue | Inquiry, ...]:
        return tuple(each.but(source=new) if each.source == old else each for each in records)

    def change(world: World) -> World:
        world = with_every_clue(world, opening)
        if old not in (scene := world.scene).leads:
            return world
        leads = FrozenMap((new if name == old else name, each) for name, each in scene.leads.items())
        board, tried, owed = following(scene.board), following(scene.tried), following(scene.owed)
        return world.with_scene(leads=leads, board=board, tried=tried, owed=owed)

    with _told_if(ctx, old in known_leads(world)):
        ctx.headline(say("preparation.lead_renamed", old=old, new=new))
    return everywhere(ctx, world, change)


def _lead_moved(world: World, name: str, position: int) -> World:
    leads = world.scene.leads
    order = _moved(leads, [*leads].index(name), position) if name in leads else leads
    return world.with_scene(leads=FrozenMap((each, leads[each]) for each in order))


@action("question")
def revise_person(
    ctx: Context,
    world: World,
    person: Annotated[str, Among(all_people)],
    *,
    called: str | None = None,
    attitude: Attitude | None = None,
    position: Positive | None = None,
    enter: bool = False,
    drop: bool = False,
    version: Version = None,
) -> World:
    """Someone who is in the scene is renamed and removed as any character is."""
    world = before = with_witnesses_apart(world)
    present = (waiting(world).get(person) or world[person]).attitude
    _check_it_stands(version, present, say("outline.attitude", attitude=present))
    if person not in waiting(world):
        if called or position or enter or drop:
            raise BrosokError(say("preparation.is_present", name=person))
        _check_it_changes(attitude not in (None, present))
        ctx.headline(say("preparation.attitude", name=person, attitude=attitude), about=world[person])
        return world.put(world[person].but(attitude=attitude))
    old = waiting(world)[person]
    new = old.but(name=called or person, attitude=attitude or old.attitude).completed(frozenset())
    if folded(new.name) != folded(person):
        check_is_free(world, new.name)
    world = everywhere(
        ctx, world, lambda there: _person_revised(there, person, None if drop else new, position)
    )
    if enter and not drop:
        return entered(ctx, world, waiting(world)[new.name])
    _check_it_changes(world != before)
    with ctx.in_secret():
        key = "preparation.person_dropped" if drop else "preparation.person"
        ctx.headline(say(key, name=new.name, attitude=new.attitude))
    return world


def _person_revised(world: World, name: str, new: Witness | None, position: int | None) -> World:
    def following(clue: Clue) -> Clue:
        is_theirs = clue.witness and folded(clue.witness.name) == folded(name)
        return clue.but(witness=new and Witness(name=new.name)) if is_theirs else clue

    if not (old := waiting(world).get(name)):
        return world
    witnesses, met = world.scene.witnesses, world.scene.met
    revised = new and old.but(name=new.name, attitude=new.attitude)
    witnesses = _replaced(witnesses, witnesses.index(old), revised, position)
    met = without(met, as_known(new.name, met)) if new else met
    return with_every_clue(world.with_scene(witnesses=witnesses, met=met), following)


@action("investigate")
def revise_clue(
    ctx: Context,
    world: World,
    source: Annotated[str, Among(all_sources)],
    number: Positive,
    *,
    text: ClueText | None = None,
    skill: Annotated[str, Among(known_skills, or_any_text=True, needs_its_name=True)] | None = None,
    by: Approach | None = None,
    misleading: bool | None = None,
    witness: Brought | None = None,
    opens: Opened | None = None,
    position: Positive | None = None,
    hand_over: bool = False,
    drop: bool = False,
    though_found: bool = False,
    afresh: Annotated[bool, Unlisted()] = False,
    version: Version = None,
) -> World:
    """A button names the `version` that it was drawn for. A form writes the clue `afresh`: a blank is none."""
    world = with_witnesses_apart(world)
    holder, place = _located(world, source, number, version)
    old = sources(world)[holder][place]
    if drop:
        return _clue_dropped(ctx, world, holder, place, though_found)
    kept = Clue(text="") if afresh else old
    new = written_clue(
        world,
        text or kept.text,
        by.value if by else skill or kept.skill,
        kept.misleading if misleading is None else misleading,
        witness or (kept.witness.name if kept.witness else None),
        opens or kept.opens,
    )
    clues = sources(world)[holder]
    world = _clue_replaced(ctx, with_all_that_it_names(ctx, world, new), holder, place, new, position)
    revised = sources(world)[holder]
    place = min(position, len(revised)) - 1 if position else place
    if hand_over:
        return _handed_over(ctx, world, holder, place)
    _check_it_changes(revised != clues)
    with ctx.in_secret():
        if old.found and (new.opens, new.witness) != (old.opens, old.witness):
            ctx.note(say("preparation.found_already"))
        said = clue_in_words(world, revised[place])
        ctx.headline(say("preparation.revised", source=holder.name, n=place + 1, clue=said))
    if old.found and new.text != old.text:
        ctx.note(news(finding_in_words(_as_found(new, holder))), label=holder.name)
        ctx.headline(say("preparation.corrected"))
    return world


def _located(world: World, name: str, number: int, version: int | None) -> tuple[Source, int]:
    named, held = sources_called(world, name), sources(world)
    if version is None:
        if number > len(held[named[0]]):
            raise BrosokError(say("preparation.no_such_clue", name=name, number=number))
        return named[0], number - 1
    fitting = [(x, place) for x in named for place, each in enumerate(versions(held[x])) if each == version]
    if not fitting:
        raise BrosokError(say("preparation.clue_has_changed"))
    return min(fitting, key=lambda each: abs(each[1] + 1 - number))


def _clue_dropped(ctx: Context, world: World, source: Source, place: int, though_found: bool) -> World:
    old = sources(world)[source][place]
    if old.found and not though_found:
        raise BrosokError(say("preparation.is_found", text=old.text))
    with _told_if(ctx, old.found):
        key = "preparation.struck" if old.found else "preparation.clue_dropped"
        ctx.headline(say(key, source=source.name, text=old.text))
    return _clue_replaced(ctx, world, source, place, None, None, on_the_board=though_found)


def _clue_replaced(
    ctx: Context,
    world: World,
    source: Source,
    place: int,
    new: Clue | None,
    position: int | None,
    *,
    on_the_board: bool = True,
) -> World:
    """Wherever it has been found, the board follows."""
    old = sources(world)[source][place]

    def in_the_list(world: World) -> World:
        clues = sources(world).get(source, ())
        alike = [at for at, each in enumerate(clues) if content_of(each) == content_of(old)]
        if not alike:
            return world
        at = place if place in alike else alike[0]
        return with_clues(
            world, source, _replaced(clues, at, new and new.but(found=clues[at].found), position)
        )

    def on_every_board(world: World) -> World:
        board, finding = world.scene.board, _as_found(old, source)
        if finding not in board:
            return world
        return world.with_scene(board=_replaced(board, board.index(finding), new and _as_found(new, source)))

    world = in_the_source(ctx, world, source, in_the_list)
    if on_the_board and (old.found or source.holder is Holder.LEAD):
        ctx.elsewhere(on_every_board)
    return on_every_board(world) if old.found else world


def _handed_over(ctx: Context, world: World, source: Source, place: int) -> World:
    """With no roll. It pays a debt that it fits."""
    clue, owed = sources(world)[source][place], world.scene.owed
    if clue.found:
        raise BrosokError(say("preparation.has_it", text=clue.text))
    if not is_known(world, source):
        raise BrosokError(say("preparation.unheard_of", name=source.name))
    if debt := next((each for each in owed if each.source == source.name and fits(clue, each)), None):
        world = world.with_scene(owed=without(owed, debt))
    world = uncover(ctx, world, source, place)
    ctx.headline(say("preparation.handed_over", source=source.name))
    return world


def _as_found(clue: Clue, source: Source) -> FoundClue:
    return FoundClue(text=clue.text, source=source.name, misleading=clue.misleading)


def _replaced(items: tuple[T, ...], place: int, new: T | None, position: int | None = None) -> tuple[T, ...]:
    if new is None:
        return items[:place] + items[place + 1 :]
    return _moved((*items[:place], new, *items[place + 1 :]), place, position or place + 1)


def _moved(items: Iterable[T], place: int, position: int) -> tuple[T, ...]:
    """A position counts from 1, and one past the end is the last."""
    order = list(items)
    order.insert(position - 1, order.pop(place))
    return tuple(order)


def _told_if(ctx: Context, is_known: bool) -> AbstractContextManager[None]:
    return nullcontext() if is_known else ctx.in_secret()


def _check_it_stands(version: int | None, present: object, in_words: object) -> None:
    """A form writes all its fields, and would take back a change that was made while it stood open."""
    if version not in (None, latest := version_of(present)):
        anyway = Answer(say("preparation.save_anyway"), str(latest), replaces=str(version))
        raise BrosokError(say("preparation.has_changed", change=in_words), [anyway])


def _check_it_changes(changes: bool) -> None:
    if not changes:
        raise BrosokError(say("preparation.no_change"))
