"""`wish` and `wishes`: what the game master wants of those whom the tactics play. No player learns of it."""

import re
from collections.abc import Iterable, Iterator
from typing import Self

from brosok.campaign.commands.declaring import masters_query, procedure
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.autoplay import Stance, Wish
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Note, section
from brosok.errors import BrosokError
from brosok.language import Scope, Who
from brosok.language.phrases import Phrase
from brosok.language.tokens import any_of, outside_quotes, quoted, split_at, unquoted
from brosok.language.vocabulary import find_character
from brosok.wording import Joined, Language, Message

_NAMING = ("spared", "target")
"""The fields of a wish that hold a name, each with its words under `wish.FIELD`."""
_ALONE = (*Stance, "none")


class Wished(Phrase):
    """`attack Spark, hold position`, `spare Vera`, `wait`, or `none`."""

    wish: Wish

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self:
        text, fields = unquoted(text), dict[str, object]()
        joint = rf"(\s*[,;]\s*(?:{_words('and')}\s+)?|\s+{_words('and')}\s+)(?={_words(*_NAMING, *_ALONE)}\b)"
        for part in split_at(outside_quotes(joint, text), text.rstrip(".! ")):
            field, value = _part(part, scope.world)
            if fields.setdefault(field, value) != value:
                raise BrosokError(say("wish.contradictory", text=text))
        if (wish := Wish().but(**fields)).is_at_odds:
            raise BrosokError(say("wish.contradictory", text=text))
        return cls(wish=wish)

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        return [*(say(f"wish.{x}").say(language) for x in (*_NAMING, *_ALONE)), *(x.name for x in world.cast)]

    def written(self, scope: Scope, language: Language) -> str:
        names = {field: quoted(name) for field in _NAMING if (name := getattr(self.wish, field))}
        parts = [f"{say(f'wish.{field}').say(language)} {name}" for field, name in names.items()]
        last = self.wish.stance or (None if parts else "none")
        return ", ".join([*parts, say(f"wish.{last}").say(language)] if last else parts)


def _words(*keys: str) -> str:
    return any_of(word for key in keys for word in say.spellings(f"wish.{key}"))


def _part(text: str, world: AnyWorld) -> tuple[str, object]:
    for word in _ALONE:
        if re.fullmatch(_words(word), text, re.IGNORECASE):
            return "stance", word if isinstance(word, Stance) else None
    for field in _NAMING:
        if found := re.fullmatch(rf"{_words(field)}\s+(?:{_words('at')}\s+)?(.+)", text, re.IGNORECASE):
            return field, find_character(found[1], world)
    if text[:1].isupper() and (later := re.search(rf"\s{_words(*_NAMING, *_ALONE)}\b", text, re.IGNORECASE)):
        find_character(text[: later.start()].rstrip(",:"), world)  # a mistyped name of whom it is for
    raise BrosokError(say("wish.unknown", text=text))


@procedure()
def wish(tx: Transaction, who: Who | None = None, what: Wished | None = None) -> None:
    """A new wish replaces the last."""
    names = who.names if who else (tx.actor,) if tx.actor else ()
    if not names or what is None:
        raise BrosokError(say("wish.which" if names else "wish.for_whom"))
    wanted = what.wish
    if wanted.target in names:
        raise BrosokError(say("wish.at_oneself", name=wanted.target))
    kept = tx.table.wishes.without(*names)
    for name in names if wanted != Wish() else ():
        kept = kept.put(name, wanted)
    tx.table = tx.table.but(wishes=kept)
    is_moot = wanted.stance is Stance.HOLD and not any(x.moves for x in tx.world.system.actions.values())
    title = say("wish.made", names=names, wish=wish_in_words(tx.world, wanted))
    tx.record(section(title, [(None, say("wish.nobody_moves"))] if is_moot else ()), only=())


@masters_query
def wishes(tx: Transaction) -> list[Note]:
    standing = tx.table.wishes
    tx.result["wishes"] = {name: vars(each) for name, each in standing.items()}
    rows = [(name, wish_in_words(tx.world, each)) for name, each in standing.items()]
    return section(say("wish.title" if rows else "wish.empty"), rows)


def wish_in_words(world: AnyWorld, wish: Wish) -> Joined:
    return Joined(tuple(_clauses(world, wish)) or (say("wish.usual"),), ", ")


def _clauses(world: AnyWorld, wish: Wish) -> Iterator[Message]:
    if target := wish.target:
        is_there = target in world and not world[target].is_out
        key = "wish.attacked" if not is_there else "wish.unseen" if target in world.hidden else "wish.attacks"
        yield say(key, name=target)
    if wish.spared:
        yield say("wish.spares", name=wish.spared)
    if wish.stance:
        yield say(f"wish.{wish.stance}s")
