"""`key=value` and `key+=value`, as `add`, `ruling` and `set` take them."""

import re
from collections.abc import Iterator
from typing import Self

from brosok.engine import AnyWorld, Record, fields_of
from brosok.errors import BrosokError
from brosok.language.matching import Fit, candidates
from brosok.language.phrases import Phrase
from brosok.language.scope import Scope
from brosok.language.tokens import QUOTED, as_one_word, tokens_of
from brosok.language.vocabulary import cast_spellings, find_character
from brosok.language.words import say
from brosok.wording import Language

_OWNER = re.compile(rf"({QUOTED}|[^.]+)\.(.+)")


class Edit(Record):
    """`path` and `value` are as typed: the record that they are applied to decides what they mean."""

    path: str
    value: str
    sign: str = ""
    owner: str | None = None
    """The character whose sheet it is for."""


class Edits(Phrase):
    """Words after a value are part of it."""

    edits: tuple[Edit, ...]

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        leading: list[str] = []
        edits: list[Edit] = []
        for token in tokens_of(text):
            if token.key is not None:
                edits.append(Edit(path=token.key, value=token.text, sign=token.sign))
            elif edits:
                edits[-1] = edits[-1].but(value=f"{edits[-1].value} {token.text}")
            else:
                leading.append(token.text)
        return cls(edits=tuple(cls._placed(" ".join(leading), edits, scope.world))) if edits else None

    @classmethod
    def _placed(cls, leading: str, edits: list[Edit], world: AnyWorld) -> Iterator[Edit]:
        """The words before the first key are the start of that key."""
        yield edits[0].but(path=f"{leading} {edits[0].path}".strip())
        yield from edits[1:]

    @classmethod
    def beginnings(cls, text: str) -> list[int]:
        return [token.start for token in tokens_of(text) if token.key is not None][:1]

    def written(self, scope: Scope, language: Language) -> str:
        return " ".join(_written(edit, scope.world, language) for edit in self.edits)


class RulingEdits(Edits):
    """A ruling's key may be several words, so nothing else can stand before it."""

    @classmethod
    def beginnings(cls, text: str) -> list[int]:
        return [0] if "=" in text else []


class SheetEdits(Edits):
    """`Name.field=value`, `Name field=value other+=1`, or for the scene `field=value`."""

    @classmethod
    def _placed(cls, leading: str, edits: list[Edit], world: AnyWorld) -> Iterator[Edit]:
        system, name = world.system, None
        for edit in edits:
            owned = _OWNER.fullmatch(edit.path)
            head, inner = owned.groups() if owned else (edit.path, "")
            is_a_field = _is_field(world, system.sheet if leading or name else system.scene, head)
            whole = f"{leading} {edit.path}".strip()
            if dotted := [x.name for x in world.cast if "." in x.name and whole.startswith(f"{x.name}.")]:
                name = max(dotted, key=len)
                edit = edit.but(path=whole.removeprefix(f"{name}."))
            elif inner and head.casefold() in say.spellings("table.scene"):
                name, edit = None, edit.but(path=inner)
            elif inner and (not is_a_field or candidates(head, cast_spellings(world), Fit.EXACT)):
                name, edit = find_character(f"{leading} {head}".strip(), world), edit.but(path=inner)
            elif leading:
                name = find_character(leading, world)
            elif name is None and not is_a_field:
                raise BrosokError(say("command.whose_field", text=edit.path))
            leading = ""
            yield edit.but(owner=name)


def _is_field(world: AnyWorld, kind: type[Record], key: str) -> bool:
    wording = world.system.say
    names = {n: wording.spellings(f"field.{n}") if f"field.{n}" in wording else (n,) for n in fields_of(kind)}
    return bool(candidates(key, names, Fit.EXACT))


def _written(edit: Edit, world: AnyWorld, language: Language) -> str:
    wording, key = world.system.say, f"field.{edit.path}"
    title = wording(key).say(language) if key in wording else ""
    owner = f"{as_one_word(edit.owner)}." if edit.owner else ""
    return f"{owner}{title if title.isalpha() else edit.path}{edit.sign}={as_one_word(edit.value)}"
