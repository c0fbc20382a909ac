"""Actions that are held for something, which are as private as a declared order."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.table import Held
from brosok.campaign.views.sight import gives_away
from brosok.campaign.views.snapshot import Snapshot
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Audience, Note, Private, actions_of, section
from brosok.errors import BrosokError
from brosok.language import Command, Scope, in_words, verbs_of, written
from brosok.wording import Joined, Language, Sayable, Text


class HeldView(NamedTuple):
    """`targets` are those at whom the game master may turn it, the one that it is meant for first."""

    who: str
    what: Sayable
    yours: bool
    is_secret: bool
    targets: tuple[str, ...]
    lacks_a_target: bool


def seen_held(seen: Snapshot) -> tuple[HeldView, ...]:
    """Give it a snapshot that is `in_sight`."""
    world, view = seen.world, seen.view
    return tuple(
        HeldView(
            name,
            _to_be_read(world, held),
            view.admits(Audience.OWNER, held.giver),
            held.secret,
            _targets(world, name, held) if view.is_master else (),
            None in aims(world, held),
        )
        for name, held in seen.table.held.items()
        if view.said(to_those_who_know(world, held, True)) is True
    )


def held_notes(seen: Snapshot) -> list[Note]:
    rows: list[tuple[object, object]] = [(each.who, each.what) for each in seen_held(seen)]
    how = [(None, say("hold.how", name=rows[0][0]))] if rows and seen.viewer.is_master else []
    return section(say("hold.title"), [*rows, *how]) if rows else []


def to_those_who_know(world: AnyWorld, held: Held, said: object) -> object:
    if gives_away([held], world) or held.giver not in world:
        return Private(said)
    return Private(said, Audience.OWNER, held.giver) if held.secret else world[held.giver].private(said)


def aims(world: AnyWorld, held: Held) -> list[object]:
    """The target of each action that has one, and None for each that is yet to get one."""
    verbs = actions_of(world)
    aimed = ((x, target) for x in held.steps if x.verb in verbs and (target := verbs[x.verb].target))
    return [
        x.arguments.get(target.name) for x, target in aimed if target.required or target.name in x.arguments
    ]


def as_typed(held: Held) -> Sayable:
    """For the log, as these words give away no name that their author did not know."""
    return _with_the_condition(held, (in_words(each.line) for each in held.steps))


def _to_be_read(world: AnyWorld, held: Held) -> Sayable:
    lines = (written_anew(world, each) for each in held.steps)
    return _with_the_condition(held, (Text(in_words(each.ru), in_words(each.en)) for each in lines))


def held_as_a_line(world: AnyWorld, held: Held) -> Sayable:
    return _with_the_condition(held, (written_anew(world, each) for each in held.steps))


def _with_the_condition(held: Held, steps: Iterable[object]) -> Sayable:
    return Joined((Joined(tuple(steps), "; "), held.condition), ", ")


def written_anew(world: AnyWorld, step: StoredCommand) -> Text:
    """Its target may have been renamed or masked since. With one who is out of sight, it stays as typed."""
    scope = Scope(world, verbs_of(world))
    with suppress(BrosokError):
        command = step.revived(scope)
        bare = Command(command.verb, command.order.but(actor=None))
        return Text(written(bare, scope, Language.RU), written(bare, scope, Language.EN))
    return Text(step.line, step.line)


def _targets(world: AnyWorld, name: str, held: Held) -> tuple[str, ...]:
    meant, side = aims(world, held), world[held.giver if held.giver in world else name].side
    others = (each for each in world.cast if meant and each.name != name and not each.is_out)
    return tuple(x.name for x in sorted(others, key=lambda x: (x.name not in meant, x.side == side)))
