"""The names that formulas may use in a world, and which values are worked out from which."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from brosok.dice.formulas import Name
from brosok.engine import AnyWorld, Character, Fight, Formula, Record
from brosok.engine.formulas import Figure, Path, formulas_in, key_of, path_of
from brosok.engine.homebrew.index import Sense, index_of, slot_topic, special_word
from brosok.engine.homebrew.operands import DEEPEST_NAME, in_known
from brosok.engine.homebrew.values import value_named
from brosok.engine.shelves import Value
from brosok.engine.steps import Step
from brosok.engine.words import say as engine_says
from brosok.errors import BrosokError
from brosok.files.words import say
from brosok.language.matching import not_found
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.wording import Joined, Language, spell

LONGEST_CHAIN = 9
MOST_LOOKUPS = 1000
"""Names that one value may come to, when all the values that it is worked out from are written out."""

_ALONE = ("round", "distance", "clock", "target", "self")
_OF_THE_WORLD = ("scene", "rulings", "fight")


class Declared:
    """The catalogue and the game declare most names; a made-up skill or figure, whoever has it."""

    def __init__(self, world: AnyWorld) -> None:
        self.world, self.index = world, index_of(world)
        self._lookups: dict[str, int] = {}

    def check_name(self, text: str, known: frozenset[str] = frozenset()) -> None:
        """`known` has the rolls and the options that have been named."""
        path, typed = path_of(text), text.split(".")
        word = special_word(path[0])
        if in_known(path[:1])[0] in known:
            if path[1:] and in_known(path)[1:] != ("natural",):
                raise self._unknown(typed[1], [engine_says("formula.natural")], text)
        elif word in ("self", "target") and path[1:]:
            self._check_on_sheet(path[1:], typed[1:], text)
        elif word in _OF_THE_WORLD and path[1:] and not self.index.meaning(path[0]):
            kind = {"scene": self.world.system.scene, "rulings": self.world.system.rulings, "fight": Fight}[
                word
            ]
            self._check_within(describe(kind), path[1:], typed[1:], text)
        elif word not in _ALONE or path[1:]:
            self._check_on_sheet(path, typed, text, known)

    @cached_property
    def openings(self) -> set[tuple[str, int]]:
        """Of each name of several words, the first and how many there are."""
        keys = (*self.index.keys(), *map(key_of, (*self._made_up_skills, *self.figures)))
        return {(words[0], len(words)) for words in map(str.split, keys) if words[1:]}

    def _check_on_sheet(
        self, path: Path, typed: list[str], text: str, known: Iterable[str] = ()
    ) -> Description | None:
        """The description of the sheet's own field that it is, if it is one."""
        meaning = self.index.meaning(path[0])
        if meaning is None and not self.index.among(path[0], self._made_up_skills):
            titles = (each for sense in self.index.senses.values() for each in sense.values())
            words = (engine_says(f"formula.{word}") for word in _ALONE)
            ids = (each for sense in self.index.senses.values() for each in sense)
            raise self._unknown(typed[0], [*known, *titles, *ids, *self._made_up_skills, *words], text)
        if path[1:] and special_word(path[-1]) == "score":
            path, typed = path[:-1], typed[:-1]
        sheet = describe(self.world.system.sheet)
        if meaning and meaning.sense in (Sense.FIELD, Sense.TRAIT) and meaning.id in sheet.fields:
            return self._check_within(sheet, path, typed, text)
        if path[1:] and self._holds_dice(path[0]):
            raise BrosokError(say("homebrew.dice_are_no_number", text=typed[0]))
        if path[1:] and not (meaning and meaning.sense is Sense.FIELD):
            raise BrosokError(say("homebrew.has_no_parts", text=typed[0], name=text))
        return None

    def _check_within(
        self, wanted: Description, path: Path, typed: list[str], text: str
    ) -> Description | None:
        for key, word in zip(path, typed, strict=True):
            if wanted.kind is ValueKind.RECORD and (name := self.index.among(key, wanted.fields)):
                wanted = wanted.fields[name]
            elif wanted.kind is ValueKind.RECORD and self._is_a_figure(key, text):
                return None
            elif wanted.kind is ValueKind.RECORD:
                titles = [self.index.label((key_of(each),)) for each in (*wanted.fields, *self.figures)]
                raise self._unknown(word, [*titles, *wanted.fields], text)
            elif wanted.kind is ValueKind.MAP:
                wanted = wanted.parts[1]
            elif wanted.is_list:
                self._check_is_held(wanted, key, word, text)
                return None
            else:
                raise BrosokError(say("homebrew.has_no_parts", text=typed[0], name=text))
        return wanted

    def _check_is_held(self, wanted: Description, key: str, word: str, text: str) -> None:
        if wanted.kind is ValueKind.CONDITIONS and self.index.condition(key) is None:
            raise self._unknown(word, self.index.senses[Sense.CONDITION].values(), text)

    def _is_a_figure(self, key: str, text: str) -> bool:
        """If a formula names a figure, then every thing that has it must give a number or dice."""
        name = self.index.among(key, self.figures)
        for figure in self.figures[name] if name else ():
            self._check_is_a_number(figure, text)
        return name is not None or (
            bool(self.world.system.has_free_figures) and "damage" in self.index.ids(key)
        )

    def check_figures_of(self, thing: Record) -> None:
        """A new thing must give a number or dice for each figure that the game's formulas already read."""
        for key, figure in getattr(thing, "figures", {}).items():
            if text := self._figures_read.get(self.index.among(key_of(key), self._figures_read) or ""):
                self._check_is_a_number(figure, text)

    @cached_property
    def _figures_read(self) -> dict[str, str]:
        """By its key, a name that reads it."""
        formulas = formulas_in((self.world.rulings, *(x for x in self._written if isinstance(x, Record))))
        return {path[-1]: text for each in formulas for text, path in each.names.items() if path[1:]}

    def _check_is_a_number(self, figure: Figure, text: str) -> None:
        if figure.formula is None or not all(map(self._is_on_sheet, figure.formula.names.values())):
            raise BrosokError(say("homebrew.figure_is_text", name=text, text=str(figure)))

    def _is_on_sheet(self, path: Path) -> bool:
        return bool(special_word(path[0]) or self.index.meaning(path[0]))

    def _unknown(self, word: str, titles: Iterable[object], text: str) -> BrosokError:
        spelled = (spell(title, language) for title in titles for language in Language)
        choices = {each: (each.replace("-", "_"),) for each in spelled}
        return not_found(word, choices, say("homebrew.no_such_name", text=text), say("homebrew.declare_it"))

    def check_is_stored(self, text: str, *, may_be_dice: bool) -> None:
        """That a step or a cost can change it."""
        path = path_of(text)
        field, meaning = self._check_on_sheet(path, text.split("."), text), self.index.meaning(path[0])
        if meaning and meaning.sense is Sense.VALUE:
            rule: Value = self.index.values[meaning.id].value
            is_stored = not rule.is_ and (may_be_dice or not rule.dice)
        else:
            is_a_figure = field is None and self.index.among(path[-1], self.figures) is not None
            is_stored = is_a_figure or (field is not None and field.cls is int)
        if not is_stored:
            problem = "dice_are_no_number" if self._holds_dice(path[0]) else "cannot_change"
            raise BrosokError(say(f"homebrew.{problem}", text=text))

    def _holds_dice(self, key: str) -> bool:
        value = value_named(self.index, (key,))
        return value is not None and self.index.values[value].value.dice is not None

    def check_says_whose(self, formula: Formula, known: frozenset[str]) -> None:
        """In the target's roll a bare name is still the actor's, which its writer would hardly expect."""
        for text, path in formula.names.items():
            if not special_word(path[0]) and in_known(path[:1])[0] not in known:
                raise BrosokError(say("homebrew.whose_name", text=text))

    def check_is_checked(self, name: str) -> None:
        known = self.index.senses[Sense.TRAIT]
        if not known:
            raise BrosokError(engine_says("effect.no_checks"))
        if not self.index.among(key_of(name), [*known, *self._made_up_skills]):
            spelled = {spell(x, each) for x in (*known.values(), *self._made_up_skills) for each in Language}
            raise not_found(
                name, {x: (x,) for x in sorted(spelled)}, say("homebrew.no_such_check", text=name)
            )

    def check_is_free(self, name: str) -> None:
        """That a value can have this name on a sheet."""
        ids = set(self.index.ids(key_of(name)))
        taken = (*self.index.senses[Sense.FIELD], *self.index.senses[Sense.TRAIT], "name", "base")
        if not ids.isdisjoint(taken) or special_word(key_of(name)) in ("self", "target", "round"):
            raise BrosokError(say("homebrew.name_is_taken", text=name))

    def check_can_be_named(self, name: str) -> None:
        if not isinstance(Formula(name).tree, Name) or "." in name or special_word(key_of(name)) in _ALONE:
            raise BrosokError(say("homebrew.not_a_name", text=name))

    def is_random(self, formula: Formula, known: frozenset[str] = frozenset(), depth: int = 0) -> bool:
        """Whether it has dice, or names a value or a figure that has."""
        named = (path for path in formula.names.values() if in_known(path[:1])[0] not in known)
        inner = (each for path in named for each in self._behind(path))
        return formula.has_dice or (
            depth < DEEPEST_NAME and any(self.is_random(x, depth=depth + 1) for x in inner)
        )

    def check_circles(self) -> None:
        """Among values, the modifiers of values, and figures that hold formulas."""
        for key in self.index.values:
            self._count((key_of(key),), ())
        for key in self.figures:
            self._count(("weapon", key_of(key)), ())

    def _count(self, path: Path, above: tuple[Path, ...]) -> int:
        path = path[1:] if path[1:] and special_word(path[0]) in ("self", "target") else path
        key = self._key(path)
        if key not in self._lookups:
            way = (*above, path)
            names = Joined(tuple(map(self.index.label, way)), " → ")
            if key in map(self._key, above):
                raise BrosokError(say("homebrew.circle", path=names))
            if len(way) > LONGEST_CHAIN:
                raise BrosokError(say("homebrew.too_derived", path=names))
            terms = (term for formula in self._behind(path) for term in formula.tree.walk())
            self._lookups[key] = 1 + sum(
                self._count(path_of(x.text), way) for x in terms if isinstance(x, Name)
            )
            if self._lookups[key] > MOST_LOOKUPS:
                raise BrosokError(say("homebrew.too_derived", path=names))
        return self._lookups[key]

    def _key(self, path: Path) -> str:
        """The same for all spellings. `mana.score` reads no modifiers, so it is not `mana`."""
        meaning = self.index.meaning(path[0])
        if meaning and meaning.sense is Sense.VALUE:
            return meaning.id + "." * len(path[1:])
        return f".{self.index.among(path[-1], self.figures) if path[1:] else ''}"

    def _behind(self, path: Path) -> Iterator[Formula]:
        """The formulas that reading this name may work out."""
        path = path[1:] if path[1:] and special_word(path[0]) in ("self", "target") else path
        meaning = self.index.meaning(path[0])
        if meaning and meaning.sense is Sense.VALUE:
            yield from formulas_in(self.index.values[meaning.id].value.but(random=None))
            shelves = {} if path[1:] else self.index.by_topic.get(slot_topic(meaning.id), {})
            for source in (each for entries in shelves.values() for each in entries.values()):
                own = (
                    x
                    for x in source.extra_modifiers(self.index.slots)
                    if key_of(x.slot) == key_of(meaning.id)
                )
                yield from formulas_in(tuple(own))
        elif path[1:] and (name := self.index.among(path[-1], self.figures)):
            yield from formulas_in(tuple(self.figures[name]))

    @cached_property
    def slots(self) -> dict[str, str]:
        """By their keys, the values and the named rolls: what a modifier may be for beyond the game's own sums."""
        rolls = (getattr(each, "as_", None) for each in _records_in(self._written) if isinstance(each, Step))
        names = (*self.index.values, *self.world.system.named_rolls, *filter(None, rolls))
        return {key_of(name): name for name in names}

    def slots_in_words(self) -> object:
        system = self.world.system
        titles = (*map(system.say.of, system.slot), *(self.index.label((key,)) for key in self.slots))
        return say("hint.choices", choices=titles[:20]) if titles else ""

    @cached_property
    def options(self) -> list[str]:
        return [name for entry in self.index.abilities.values() for name in entry.value.options]

    @cached_property
    def _written(self) -> tuple[object, ...]:
        entries = (entry for shelf in self.world.catalogue.shelves.values() for entry in shelf.values())
        return (*self.world.cast, *(part for entry in entries for part in (entry.value, entry.effects)))

    @cached_property
    def _made_up_skills(self) -> list[str]:
        sheets = (each for each in self._written if isinstance(each, Character))
        bonuses = self.world.system.named_bonuses
        return list(dict.fromkeys(name for sheet in sheets for name in bonuses(self.world, sheet)))

    @cached_property
    def figures(self) -> dict[str, list[Figure]]:
        """By the name of each figure, all that things have for it."""
        found: dict[str, dict[Figure, None]] = {}
        for record in _records_in(self._written) if self.world.system.has_free_figures else ():
            for key, figure in getattr(record, "figures", {}).items():
                found.setdefault(self.index.among(key_of(key), found) or key, {})[figure] = None
        return {key: list(figures) for key, figures in found.items()}


def _records_in(value: Any) -> Iterator[Record]:
    if isinstance(value, Record):
        yield value
    if isinstance(value, Record | Mapping | tuple):
        parts = (
            value
            if isinstance(value, tuple)
            else (value if isinstance(value, Mapping) else vars(value)).values()
        )
        yield from (record for part in parts for record in _records_in(part))
