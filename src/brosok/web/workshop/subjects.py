"""What the editor is open on, and the draft that it starts from."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Self
from urllib.parse import urlencode

from brosok.engine import AnyWorld, Character, Entry, Formula, Side
from brosok.files.worlds import reader_for
from brosok.records.descriptions import Description, describe
from brosok.records.known_keys import free_key
from brosok.records.names import LONGEST_NAME
from brosok.records.plain import dump
from brosok.web.refusals import Refusal
from brosok.web.words import say
from brosok.web.workshop.drafts import FREE, KEY, TICKED, Tree, draft_of, in_one_language, text_draft, tree_in
from brosok.wording import Language, spell

RULINGS = "rulings"
"""Stands where a shelf's name would."""


def has_rulings_to_write(world: AnyWorld) -> bool:
    """Rulings that are mere choices are made in the rule reference."""
    return any(isinstance(each, Formula) for each in vars(world.rulings).values())


@dataclass(frozen=True)
class Subject:
    """`entry` is the one that a save replaces, and `model` the one that a new entry is a copy of."""

    world: AnyWorld
    shelf: str
    entry: Entry | None = None
    model: Entry | None = None

    @classmethod
    def find(cls, world: AnyWorld, shelf: str, key: str, model: str) -> Self:
        """An entry that has been erased since its editor was opened is written anew."""
        if shelf not in (*world.system.shelves, RULINGS):
            raise Refusal(HTTPStatus.NOT_FOUND)
        entries = world.catalogue.shelf(shelf)
        return cls(world, shelf, entries.get(key), entries.get(model))

    @property
    def is_rulings(self) -> bool:
        return self.shelf == RULINGS

    @property
    def wanted(self) -> Description:
        system = self.world.system
        return (
            describe(system.rulings)
            if self.is_rulings
            else describe(system.shelves[self.shelf]).on_shelf(self.shelf)
        )

    @property
    def is_a_creature(self) -> bool:
        return issubclass(self.wanted.cls, Character)

    @property
    def title(self) -> object:
        return say("workshop.rulings") if self.is_rulings else self.world.system.say(f"shelf.{self.shelf}")

    @property
    def query(self) -> str:
        named = {"id": self.entry, "copy": self.model}
        return urlencode({"shelf": self.shelf, **{key: entry.id for key, entry in named.items() if entry}})

    def first_draft(self, language: Language) -> Tree:
        reader, source = reader_for(self.world), self.entry or self.model
        if self.is_rulings:
            usual, now = dump(self.world.system.rulings()), dump(self.world.rulings)
            return tree_in(
                draft_of(reader, self.wanted, {key: now[key] for key in now if now[key] != usual[key]})
            )
        draft = tree_in(draft_of(reader, self.wanted, source.figures)) if source else self._usual_figures()
        if self.is_a_creature:
            draft.setdefault("side", dump(source.value.side if source else Side.FOES))
        if entry := self.entry:
            draft |= {"name": text_draft(entry.name), "also": ", ".join(entry.also)}
            draft["open"] = TICKED if entry.open else ""
        elif self.model:
            draft = in_one_language(draft, language)
            name = spell(self.model.name, language)[: LONGEST_NAME - 10]
            draft["name"] = {language.value: say("workshop.copy_of", name=name).say(language)}
        return draft

    def _usual_figures(self) -> Tree:
        """Where any figures will do, a new thing is likely to want those of its neighbours."""
        if free_key(self.world.system.say, self.wanted.alternatives, "") is None:
            return {}
        reader, neighbours = reader_for(self.world), self.world.catalogue.shelf(self.shelf).values()
        declared = reader.keys(*self.wanted.alternatives, is_a_thing=True)
        names = dict.fromkeys(key for each in neighbours for key in each.figures if key not in declared)
        usual = names or ["damage" if self.shelf == "weapons" else ""]
        return {FREE: {str(place): {KEY: name} for place, name in enumerate(usual)}}
