"""What the table's own verbs may name, so that it is picked and not typed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from brosok.campaign import Overview
from brosok.campaign.verbs.reactions import standing_orders
from brosok.campaign.views.reference import rules_of
from brosok.campaign.words import say as table_says
from brosok.engine import AnyWorld, Entry
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.table_rolls import tables_of
from brosok.files.applications import rule_title, waivable
from brosok.language import Verbs
from brosok.language.tokens import as_one_word
from brosok.wording import Joined, Language, spell

Choices = dict[str, object]


@dataclass(frozen=True)
class Names:
    state: Overview
    world: AnyWorld
    verbs: Verbs
    language: Language
    people: Sequence[str] = ()
    """The game master, and then the players."""

    def choices(self, verb: str, parameter: str) -> Choices | None:
        """All that it may be, by what is typed for each. None if it is not of that kind."""
        state, world, wording = self.state, self.world, self.world.system.say
        lists: dict[str, Callable[[], Choices]] = {
            "add.who": lambda: self._named(world.catalogue.shelf("creatures").values()),
            "always.choice": lambda: self._titled(map(wording.of, standing_orders(world.system))),
            "approve.player": lambda: {name: name for name in state.applications},
            "approve.waive": self._waivers,
            "enrol.waive": self._waivers,
            "decline.player": lambda: {name: name for name in state.applications},
            "catalogue.topic": lambda: self._titled(wording(f"shelf.{x}") for x in world.system.shelves),
            "disclose.entries": self._undisclosed,
            "erase.own_entry": lambda: self._homebrew(lambda _: True),
            "forget.name": lambda: self._titled(state.saved_rolls),
            "help.topic": lambda: self._titled(
                says(f"verb.{x.id}") for x, says in self.verbs.items() if not isinstance(x, AbilityAction)
            ),
            "luck.who": lambda: self._titled((*self.people[1:], *(card.name for card in state.cards))),
            "rules.topic": lambda: self._titled(rule.title for rule in rules_of(world)),
            "table.random_table": lambda: self._named(tables_of(world.catalogue).values()),
            "unnote.number": lambda: {str(x.number): Joined((x.heading, x.text)) for x in state.notebook},
            "unschedule.number": lambda: {
                str(x.number): Joined((x.when, x.command), ": ") for x in state.events
            },
        }
        return lists[key]() if (key := f"{verb}.{parameter}") in lists else None

    def samples(self, verb: str, parameter: str) -> list[str]:
        """The likely ones, where a new name will do too."""
        match verb, parameter:
            case ("place", "to") | ("visit" | "broadcast", "place"):
                places = (x for x in self.state.places if not x.is_present or verb == "broadcast")
                return [*self._titled(each.title for each in places)]
            case "whisper", "listener":
                own = self.state.viewer.name or next(iter(self.people), "")
                return [*self._titled(name for name in self.people if name != own)]
            case "assign", "player":
                return [*self._titled(self.people[1:])]
            case "roll", "expression":
                return [*self.state.saved_rolls]
        return []

    def _titled(self, titles: Iterable[object]) -> Choices:
        return {as_one_word(spell(title, self.language)): title for title in titles}

    def _named(self, entries: Iterable[Entry]) -> Choices:
        return self._titled(entry.name for entry in entries)

    def _waivers(self) -> Choices:
        titles = (table_says("application.all"), *(rule_title(self.world, x) for x in waivable(self.world)))
        return {spell(title, self.language): title for title in titles}

    def _undisclosed(self) -> Choices:
        closed = self._homebrew(lambda entry: not entry.open)
        return closed and closed | self._titled([table_says("homebrew.all")])

    def _homebrew(self, is_meant: Callable[[Entry], bool]) -> Choices:
        """Each with its shelf, since two shelves may have one name."""
        wording, shelves = self.world.system.say, self.world.catalogue.shelves
        return self._titled(
            table_says("homebrew.on_shelf", shelf=wording(f"shelf.{shelf}"), name=entry.name)
            for shelf, entries in shelves.items()
            for entry in entries.values()
            if entry.homebrew and is_meant(entry)
        )
