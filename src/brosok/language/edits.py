"""`key=value` and `key+=value`, as `add`, `ruling` and `set` take them."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import groupby
from typing import Self

from brosok.engine import AnyWorld, Record, Shape, fields_of, folded
from brosok.engine.homebrew.index import index_of
from brosok.errors import BrosokError
from brosok.language.choices import readable
from brosok.language.matching import Fit, candidates
from brosok.language.phrases import Phrase
from brosok.language.scope import Scope
from brosok.language.tokens import QUOTED, Token, as_one_word, text_of, tokens_of, unquoted
from brosok.language.vocabulary import cast_spellings, find_character, member_spellings
from brosok.language.who import Who, group_titles
from brosok.language.words import say
from brosok.wording import Language, Sayable, Wording

_LONGEST_KEY = 6
_OWNER = re.compile(rf"({QUOTED}|[^.]+)\.(.+)")


class Edit(Record):
    """`path` and `value` are as typed: the record that they are applied to decides what they mean."""

    path: str
    value: str
    sign: str = ""
    owner: str | None = None
    """The character whose sheet it is for."""
    exact: bool = False
    """Whether the value was in quotes, and so is no typo."""


class Edits(Phrase):
    """Words after a value are part of it, unless they begin the next key."""

    edits: tuple[Edit, ...]

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        leading, words = "", list[Token]()
        edits: list[Edit] = []
        for token in tokens_of(text):
            if token.key is None:
                words.append(token)
                continue
            start = _start_of_key(words, token.key, scope.world)
            if edits:
                edits[-1] = _continued(edits[-1], words[:start])
            else:
                leading = _with_commas(text, [*words, token][: start + 1])
            path, words = f"{text_of(words[start:])} {token.key}".lstrip(), []
            edits.append(Edit(path=path, value=token.text, sign=token.sign, exact=token.quoted))
        if not edits:
            return None
        edits[-1] = _continued(edits[-1], words)
        return cls._placed(leading, edits, scope)

    @classmethod
    def _placed(cls, leading: str, edits: list[Edit], scope: Scope) -> Self:
        """The words before the first key are the start of that key."""
        return cls(edits=(edits[0].but(path=f"{leading} {edits[0].path}".strip()), *edits[1:]))

    @classmethod
    def beginnings(cls, text: str) -> list[int]:
        return [token.start for token in tokens_of(text) if token.key is not None][:1]

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        return _keys(world, world.system.sheet, word, language)

    def written(self, scope: Scope, language: Language) -> str:
        """Whose sheet it is goes without saying a second time."""
        world = scope.world
        edits, cast = [], cast_spellings(world)
        for last, edit in zip((None, *self.edits), self.edits, strict=False):
            head, kind = edit.path.partition(".")[0], self._record(edit, world)
            follows_on = last and last.owner == edit.owner and not candidates(head, cast, Fit.EXACT)
            is_understood = follows_on and _is_field(world, kind, head)
            edits.append(_written(edit.but(owner=None) if is_understood else edit, kind, world, language))
        return " ".join(edits)

    @classmethod
    def _record(cls, edit: Edit, world: AnyWorld) -> type[Record]:
        """The kind of record that the edit is for."""
        return world.system.sheet


class RulingEdits(Edits):
    """A ruling's key may be several words, so nothing else can stand before it."""

    @classmethod
    def beginnings(cls, text: str) -> list[int]:
        return [0] if "=" in text else []

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        return _keys(world, world.system.rulings, word, language)

    @classmethod
    def _record(cls, edit: Edit, world: AnyWorld) -> type[Record]:
        return world.system.rulings


class SheetEdits(Edits):
    """`WHO.field=value`, `WHO field=value other+=1`, or for the scene `field=value`."""

    for_a_group: bool = False
    """Each of its members has edits of their own."""

    sparse = True

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        owner, dot, begun = word.rpartition(".")
        if (key := begun.partition("=")[0]) != begun and _lists_abilities(world, key.rstrip("+-")):
            titles = (entry.name.say(language) for entry in index_of(world).abilities.values())
            return [f"{owner}{dot}{key}={_as_key(title)}" for title in titles]
        fields = [owner + dot + key for key in _keys(world, world.system.sheet, begun, language)]
        return fields if dot else [*cast_spellings(world), *group_titles(world, language), *fields]

    @classmethod
    def _placed(cls, leading: str, edits: list[Edit], scope: Scope) -> Self:
        placed, for_a_group = list[Edit](), False
        for who, run in groupby(cls._with_owners(leading, edits, scope), key=lambda pair: pair[0]):
            own, names = [edit for _, edit in run], who.names if who else (None,)
            placed += (edit.but(owner=name) for name in names for edit in own)
            for_a_group |= bool(who and who.is_several)
        return cls(edits=tuple(placed), for_a_group=for_a_group)

    @staticmethod
    def _with_owners(leading: str, edits: list[Edit], scope: Scope) -> Iterator[tuple[Who | None, Edit]]:
        world, system, who = scope.world, scope.world.system, None
        for edit in edits:
            owned = _OWNER.fullmatch(edit.path)
            head, inner = owned.groups() if owned else (edit.path, "")
            is_a_field = _is_field(world, system.sheet if leading or who else system.scene, head)
            whole = f"{leading} {edit.path}".strip()
            if dotted := [x.name for x in world.cast if "." in x.name and whole.startswith(f"{x.name}.")]:
                name = max(dotted, key=len)
                who, edit = Who.of(name), edit.but(path=whole.removeprefix(f"{name}."))
            elif inner and head.casefold() in say.spellings("table.scene"):
                who, edit = None, edit.but(path=inner)
            elif inner and (not is_a_field or candidates(head, cast_spellings(world), Fit.EXACT)):
                who, edit = _owners(f"{leading} {head}".strip(), scope), edit.but(path=inner)
            elif leading:
                who = _owners(leading, scope)
            elif who is None and not is_a_field:
                raise BrosokError(say("command.whose_field", text=edit.path))
            leading = ""
            yield who, edit

    @classmethod
    def _record(cls, edit: Edit, world: AnyWorld) -> type[Record]:
        return world.system.sheet if edit.owner else world.system.scene


def _owners(text: str, scope: Scope) -> Who:
    return Who.read(text, scope) or Who.of(find_character(text, scope.world))


def _with_commas(text: str, tokens: list[Token]) -> str:
    """All but the last of them, with the commas that they had."""
    commas = ("," * text[: following.start].rstrip().endswith(",") for following in tokens[1:])
    return " ".join(token.text + comma for token, comma in zip(tokens, commas, strict=False))


def _start_of_key(words: list[Token], key: str, world: AnyWorld) -> int:
    """Which of the words before a key are its own, as in «Лев.навыки.рукопашный бой=30» or «макс хп=9»."""
    cast = cast_spellings(world)
    for start in range(max(0, len(words) - _LONGEST_KEY), len(words)):
        own = text_of(words[start:])
        head, dot, _ = f"{own} {key}".partition(".")
        if any(word.quoted for word in words[start:]):
            continue
        if dot and candidates(unquoted(head), cast, Fit.INFLECTED):
            return start
        if _is_field(world, world.system.sheet, head) and not candidates(own, cast, Fit.INFLECTED):
            return start
    return len(words)


def _continued(edit: Edit, words: list[Token]) -> Edit:
    return edit.but(value=f"{edit.value} {text_of(words)}") if words else edit


def _keys(world: AnyWorld, kind: type[Record], begun: str, language: Language) -> Iterator[str]:
    """Each field by its title or, if that is not what has been begun, by another of its names."""
    for title, spellings in _named_keys(world, kind).values():
        names = (title.say(language), *spellings)
        start = folded(begun.partition("_")[0])
        if name := next((each for each in names if folded(each).startswith(start)), None):
            yield f"{_as_key(name)}="


def _named_keys(world: AnyWorld, kind: type[Record]) -> dict[str, tuple[Sayable, tuple[str, ...]]]:
    """The title and the spellings of each key that has any. A sheet has homebrew's values and abilities too."""
    wording, index, is_a_sheet = world.system.say, index_of(world), kind is world.system.sheet
    keys = {name: f"field.{name}" for name in fields_of(kind) if f"field.{name}" in wording}
    keys |= {"abilities": "effect_key.abilities"} if is_a_sheet and index.abilities else {}
    values = {key: (entry.name, entry.spellings) for key, entry in index.values.items() if is_a_sheet}
    return {**{name: (wording(key), wording.spellings(key)) for name, key in keys.items()}, **values}


def _lists_abilities(world: AnyWorld, key: str) -> bool:
    return bool(candidates(key, {0: world.system.say.spellings("effect_key.abilities")}, Fit.EXACT))


def _as_key(title: str) -> str:
    return "_".join(title.replace(".", "").split())


def _is_field(world: AnyWorld, kind: type[Record], key: str) -> bool:
    names: dict[str, tuple[str, ...]] = {name: (name,) for name in fields_of(kind)}
    names |= {name: spellings for name, (_, spellings) in _named_keys(world, kind).items()}
    return bool(candidates(key, names, Fit.EXACT))


def _written(edit: Edit, kind: type[Record], world: AnyWorld, language: Language) -> str:
    """A form gives the ids of a field and of its value, which a Russian log has by their names."""
    path, value, wording = edit.path, edit.value, world.system.say
    if named := _named_keys(world, kind).get(path):
        title, shape = named[0].say(language), fields_of(kind).get(path)
        if title.isalpha() or language is Language.RU:
            path = _as_key(title)
        if shape and language is Language.RU:
            value = _values_in_russian(shape, wording).get(value.casefold(), value)
    owner = f"{as_one_word(edit.owner)}." if edit.owner else ""
    return f"{owner}{path}{edit.sign}={as_one_word(value)}"


def _values_in_russian(shape: Shape, wording: Wording) -> dict[str, str]:
    words = {"none": "none"} if shape.optional else {}
    if bool in shape.types:
        words |= {"true": "yes", "yes": "yes", "false": "no", "no": "no"}
    titles = {typed: say(f"word.{key}").say(Language.RU) for typed, key in words.items()}
    kinds: list[type[Enum]] = [
        each for each in shape.types if isinstance(each, type) and issubclass(each, Enum)
    ]
    members = [member for kind in kinds for member in kind]
    spellings = {str(member.value): names for member, names in member_spellings(members, wording).items()}
    return titles | readable(spellings, Language.RU)
