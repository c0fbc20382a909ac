"""The names that a field may hold, and those that a formula may use, in the reader's language."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from brosok.dice.formulas import Name
from brosok.engine import AnyWorld, Formula, Side, folded
from brosok.engine.durations import Duration
from brosok.engine.formulas import key_of
from brosok.engine.homebrew.game_rules import action_named
from brosok.engine.homebrew.index import Sense, index_of
from brosok.engine.shelves import ABILITIES, CONDITIONS, VALUES
from brosok.engine.spans import Span
from brosok.errors import BrosokError
from brosok.files.formula_names import Declared
from brosok.files.name_index import facts_of
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.records.known_keys import field_title
from brosok.web.words import say
from brosok.wording import Language, spell

_ALWAYS_THERE = ("round", "distance", "clock")


@dataclass(frozen=True, eq=False)
class Offers:
    """Titles by id. A closed set is chosen from; any other only prompts. `shelf` is where more can be made."""

    titles: dict[str, str]
    is_closed: bool
    shelf: str | None = None

    def meant(self, text: str) -> str:
        """The id that a title stands for. Any other text is itself."""
        return text if text in self.titles else self._by_title.get(folded(text), text)

    def shown(self, text: str) -> str:
        """Its title, if that leads back to it."""
        title = self.titles.get(text, text)
        return title if self.meant(title) == text else text

    @cached_property
    def _by_title(self) -> dict[str, str]:
        return {folded(title): key for key, title in reversed(self.titles.items())}


class Names:
    def __init__(self, world: AnyWorld, language: Language) -> None:
        self.world, self.language = world, language
        self.index, self.declared, self.wording = index_of(world), Declared(world), world.system.say
        self.prompts: list[Offers] = []
        """The open sets that have been asked for, each of which the page lists once."""
        self._made: dict[tuple[str, Description], Offers | None] = {}
        self._things: dict[tuple[str, ...], Offers] = {}

    def offers(self, topic: str, wanted: Description) -> Offers | None:
        """`topic` is a field of a kind of record, such as `step.check`."""
        if (topic, wanted) not in self._made:
            offers = self._made[topic, wanted] = self._for_topic(topic) or self._for_type(wanted)
            if offers and not offers.is_closed:
                self.prompts.append(offers)
        return self._made[topic, wanted]

    def things(self, shelves: tuple[str, ...]) -> Offers:
        """For a name that may be an entry's, on any of these shelves."""
        if shelves not in self._things:
            self.prompts.append(self._things.setdefault(shelves, self._open(self._entries(*shelves))))
        return self._things[shelves]

    def _for_topic(self, topic: str) -> Offers | None:
        """Fields that hold plain text, whose meaning only the checks of homebrew know."""
        senses, system = self.index.senses, self.world.system
        match topic:
            case "step.condition":
                signs = {"+": "workshop.gain", "-": "workshop.lose"}
                conditions = senses[Sense.CONDITION].items()
                titles = {
                    sign + x: say(key, name=title) for sign, key in signs.items() for x, title in conditions
                }
                return self._closed(titles, CONDITIONS)
            case "step.check":
                return self._closed(senses[Sense.TRAIT])
            case "step.do":
                verbs = {x: self.wording(f"verb.{x}") for x in system.actions if action_named(system, x)}
                return self._closed(verbs | self._entries(ABILITIES), ABILITIES)
            case "step.give":
                return self._open(senses[Sense.THING])
            case "step.change.key" | "step.set_.key" | "ability_key.cost.key":
                return self._open(self._stored_numbers(may_be_dice=topic == "step.set_.key"), VALUES)
            case "modifier.slot":
                own = {name: self.index.label((key,)) for key, name in self.declared.slots.items()}
                return self._closed({each.value: self.wording.of(each) for each in system.slot} | own)
            case "modifier.when" | "modifier.unless":
                return self._open(facts_of(system, self.world.catalogue).titles)
            case "row.result":
                return self._open(senses[Sense.THING] | self._entries("tables"))
            case "thing.figures.key":
                return self._open(
                    {name: field_title(self.wording, name) for name in ("damage", *self.declared.figures)}
                )
        return None

    def _for_type(self, wanted: Description) -> Offers | None:
        if wanted.cls in (Duration, Span):
            samples = say("workshop.durations" if wanted.cls is Duration else "workshop.spans")
            return self._open({each: each for each in samples.say(self.language).split(", ")})
        titles: dict[str, object] = {str(each.value): self.wording.of(each) for each in wanted.choices}
        titles |= self._entries(*wanted.refers_to)
        if wanted.cls is Side:
            return self._closed({each.side: each.side for each in self.world.cast} | titles)
        if not titles and not wanted.refers_to:
            return None
        shelf = "gear" if "gear" in wanted.refers_to else next(iter(wanted.refers_to), None)
        takes_any_name = str in wanted.alternatives and shelf not in (ABILITIES, CONDITIONS, "tables")
        return self._open(titles, shelf) if takes_any_name else self._closed(titles, shelf)

    def _closed(self, titles: Mapping[str, object], shelf: str | None = None) -> Offers:
        return Offers(self._said(titles), is_closed=True, shelf=shelf)

    def _open(self, titles: Mapping[str, object], shelf: str | None = None) -> Offers:
        return Offers(self._said(titles), is_closed=False, shelf=shelf)

    def _said(self, titles: Mapping[str, object]) -> dict[str, str]:
        return {str(key): spell(title, self.language) for key, title in titles.items()}

    def _entries(self, *shelves: str) -> dict[str, object]:
        return {
            key: entry.name for shelf in shelves for key, entry in self.world.catalogue.shelf(shelf).items()
        }

    def _stored_numbers(self, *, may_be_dice: bool) -> dict[str, object]:
        found = {}
        for sense in (Sense.VALUE, Sense.FIELD):
            for key, title in self.index.senses[sense].items():
                with suppress(BrosokError):
                    self.declared.check_is_stored(key, may_be_dice=may_be_dice)
                    found[key] = title
        return found

    def in_formulas(self) -> dict[str, list[str]]:
        """By the key of each group's title, the names as they are to be typed."""
        senses = self.index.senses
        groups = {
            "values": senses[Sense.VALUE].items(),
            "traits": senses[Sense.TRAIT].items(),
            "sheet": self._numbers_of_a_sheet(),
            "conditions": senses[Sense.CONDITION].items(),
            "scene": [(word, self.wording(f"formula.{word}")) for word in _ALWAYS_THERE],
        }
        return {group: names for group, titled in groups.items() if (names := list(self._typeable(titled)))}

    def _numbers_of_a_sheet(self) -> Iterator[tuple[str, object]]:
        fields, traits = describe(self.world.system.sheet).fields, self.index.senses[Sense.TRAIT]
        for key, title in self.index.senses[Sense.FIELD].items():
            field = fields.get(key)
            if field is None or (field.kind is ValueKind.NUMBER and key not in traits):
                if title != key:  # what a game derives for programs alone has no title
                    yield key, title
            elif field.kind is ValueKind.RECORD and field.shelves:
                own = (
                    x for x, inner in field.fields.items() if inner.kind in (ValueKind.NUMBER, ValueKind.DICE)
                )
                free = {
                    x
                    for entry in self.world.catalogue.shelf(field.shelves[0]).values()
                    for x in entry.figures
                }
                for name in (*own, *(x for x in self.declared.figures if x in free)):
                    yield f"{key}.{name}", self.index.label((key_of(key), key_of(name)))

    def _typeable(self, titled: Iterable[tuple[str, object]]) -> Iterator[str]:
        """A title such as «макс. HP» or «автоматы и винтовки» is no name, so another spelling stands in."""
        for key, title in titled:
            said, field = spell(title, self.language), f"field.{key}"
            is_worded = self.language is Language.RU and field in self.wording
            others = self.wording.spellings(field)[3:] if is_worded else ()
            spellings = (each.replace("-", "_") for each in (said, said.replace(" ", "_"), *others, key))
            if name := next(filter(self._is_a_name, spellings), None):
                yield name

    def _is_a_name(self, text: str) -> bool:
        with suppress(BrosokError):
            self.declared.check_name(text)
            return isinstance(Formula(text).tree, Name)
        return False
