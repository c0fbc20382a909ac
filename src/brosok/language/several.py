"""A command for several characters at once: `foes: check perception`, `give Vera, Lev medkit`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from brosok.engine import AnyWorld, Verb
from brosok.errors import BrosokError
from brosok.language.scope import Command, Scope
from brosok.language.tokens import outside_quotes, quoted, without_comment
from brosok.language.who import ALL, Who, end_of_who
from brosok.language.words import say

_FARTHEST_WORD = 12


class _Found(NamedTuple):
    who: Who
    start: int
    end: int


def take_actors(line: str, scope: Scope) -> tuple[tuple[str, ...], str]:
    """Those before the colon, and the rest. One name alone is left where it is."""
    end = end_of_who(line, scope.world) if ":" in line else 0
    rest = line[end:].lstrip(" ")
    if end and rest.startswith(":") and not rest[1:2].isdigit():
        with suppress(_Lone):
            return _several(line[:end], scope).names, rest[1:].strip()
    return (), line


class _Lone(Exception):
    """The words name one character, or none."""


def _several(text: str, scope: Scope) -> Who:
    who = Who.read(text, scope)
    if who is None or not who.is_several:
        raise _Lone
    return who


def for_actors(scope: Scope, actors: tuple[str, ...]) -> Scope:
    """An option is worked out once, so a formula in it must come to the same for them all."""

    def worked_out(world: AnyWorld, text: str, _: str | None) -> int | None:
        numbers = {scope.worked_out(world, text, name) for name in actors} if scope.worked_out else {None}
        if len(numbers) > 1:
            raise BrosokError(say("who.formula_differs", text=text))
        return numbers.pop()

    return replace(scope, worked_out=worked_out, actor=actors[0]) if actors else scope


def check_one_actor(command: Command) -> None:
    if command.actors:
        raise BrosokError(say("who.only_one"))


def takes_targets(verb: Verb) -> bool:
    """A verb that nobody performs, and that is for one character, may be given for several in turn."""
    target = verb.target
    others = (each for each in verb.parameters if each.many and target and each.kind is target.kind)
    return not verb.has_actor and target is not None and target.positional and not any(others)


def with_targets(read: Callable[[str], Command], text: str, scope: Scope) -> Command:
    """What `read` makes of the arguments, with a group or a list of names in the target's place."""
    if (found := _first_who(without_comment(text)[0], scope)) is None:
        return read(text)
    who, start, end = found
    if who.groups:
        with suppress(BrosokError):  # «дать все патроны Вере»
            if (plain := read(text)).target not in who.names or ALL in who.groups:
                return plain
    return replace(read(f"{text[:start]}{quoted(who.names[0])}{text[end:]}"), targets=who.names)


def _first_who(text: str, scope: Scope) -> _Found | None:
    """None if the first to be named is one character. After the first word only whole names count."""
    gaps = islice(outside_quotes(r"(\s+|(?<==))", text), _FARTHEST_WORD)
    for start in (0, *(gap.end() for gap in gaps)):
        rest = text[start:]
        sure = end_of_who(rest, scope.world, may_lack=True, before_prose=False)
        if not sure and start:
            continue
        for end in dict.fromkeys((end_of_who(rest, scope.world), sure)):
            try:
                return _Found(_several(rest[:end], scope), start, start + end)
            except _Lone:
                continue
            except BrosokError as error:
                if sure and (error.answers or end == sure):
                    raise
        if sure:
            break
    return None
