"""Coming into sight, and the number that a namesake then takes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.views.disguise import OwnWords
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Kind, Level, Note, Play, Private, folded
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.turn_order import in_the_turn_in_sight
from brosok.engine.turns import turn_in_sight
from brosok.errors import BrosokError
from brosok.files.worlds import free_names, is_taken
from brosok.language import Command
from brosok.records.names import kind_and_digits

_LONGEST_NUMBER = 4


def unveiled(ctx: Play[Any], world: AnyWorld, names: Iterable[str]) -> AnyWorld:
    if not (names := tuple(dict.fromkeys(name for name in names if name in world.hidden))):
        return world
    ctx.headline(say("hiding.unveiled", names=names))
    world = world.concealing(world.concealed.unveiling(*names))
    ctx.hidden = world.hidden
    return world


def shown_by(command: Command, *, in_a_group: bool) -> tuple[str, ...]:
    """Whoever acts in the open is seen, and so is whoever is aimed at.

    «Враги: проверка» is easily said with an ambush forgotten, so one of a group has to aim at somebody to be seen,
    or to use an ability, which may reach anyone.
    """
    targets = tuple(_aimed_at(command))
    is_quiet = in_a_group and not (targets or isinstance(command.verb, AbilityAction))
    if command.secret or not command.verb.has_actor or is_quiet:
        return ()
    return *filter(None, (command.order.actor,)), *targets


def _aimed_at(command: Command) -> Iterator[str]:
    for parameter in command.verb.parameters:
        if parameter.kind is Kind.CHARACTER and (value := command.order.arguments.get(parameter.name)):
            yield from value if parameter.many else (value,)


def in_their_turn(world: AnyWorld, command: StoredCommand, do: Callable[[AnyWorld], AnyWorld]) -> AnyWorld:
    """Those in sight go by the turn that they see, though a hidden character's is not over yet."""
    shown = turn_in_sight(world) if world.fight and world.fight.turn in world.hidden else None
    return (
        in_the_turn_in_sight(world, do) if shown and command.actor not in (None, *world.hidden) else do(world)
    )


def with_own_words(command: Command) -> Command:
    texts = (each.name for each in command.verb.parameters if each.kind in (Kind.TEXT, Kind.LINE))
    given = command.order.arguments
    return command.giving(**{x: OwnWords(given[x]) for x in texts if type(given.get(x)) is str})


def free_number(world: AnyWorld, name: str) -> str:
    """The first free name of its kind."""
    return free_names(world, _kind(name), 2, numbered=True)[0]


def called_alike(others: AnyWorld, names: Sequence[str], hidden: Sequence[str], new: str) -> dict[str, str]:
    """One name for them all, with numbers. Those in sight get what they would if there were nobody else."""
    if not names[1:] and is_taken(others, new):
        raise BrosokError(say("scene.name_taken", name=new))
    seen, unseen = ([x for x in names if (x in hidden) == is_hidden] for is_hidden in (False, True))
    first = free_names(others, new, len(seen), numbered=bool(names[1:]))
    rest = free_names(others, new, len(names), numbered=False)[len(seen) :]
    return dict(zip((*seen, *unseen), (*first, *rest), strict=True))


def new_numbers(before: AnyWorld, after: AnyWorld) -> dict[str, str]:
    """«Бандит 3» alone would tell of two more. So those first seen now trade numbers with those never seen."""
    unmet = after.concealed.unmet
    met = [each.name for each in after.cast if each.name not in unmet]
    fresh = [x for x in met if (x not in before or x in before.concealed.unmet) and x not in after.masks]
    names: dict[str, str] = {}
    for kind in dict.fromkeys(map(_kind, fresh)):
        seen, unseen = ([x for x in group if _kind(x) == kind] for group in (fresh, unmet))
        if not unseen:
            continue
        taken = {folded(x) for x in (*met, *after.masks.values()) if x not in seen}
        numbered = (f"{kind} {n}" for n in count(1 + (folded(kind) in taken)))
        free = (name for name in numbered if folded(name) not in taken)
        is_alone = len(seen) == 1 and not any(_kind(x) == kind for x in met if x not in seen)
        wanted = (
            [kind] if is_alone and (seen[0] == kind or seen[0] not in before) else [next(free) for _ in seen]
        )
        names |= zip((x for x in seen if x not in wanted), (x for x in wanted if x not in seen), strict=True)
        names |= zip((x for x in unseen if x in wanted), (x for x in seen if x not in wanted), strict=False)
    return names


def numbers_in_words(names: dict[str, str]) -> list[Note]:
    changes = tuple(say("table.change", before=old, after=new) for old, new in names.items())
    return [Note("table", Level.OUTCOME, Private(say("hiding.renumbered", changes=changes)))]


def _kind(name: str) -> str:
    kind, digits = kind_and_digits(name)
    return kind if len(digits) <= _LONGEST_NUMBER else name
