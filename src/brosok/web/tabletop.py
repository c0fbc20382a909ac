"""What the table's page is drawn from."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from brosok.campaign import Card, LogEntry, Overview, Permission, Wounds
from brosok.campaign.verbs.reactions import STANDING_ORDER, standing_orders
from brosok.campaign.verbs.wishes import wish_in_words
from brosok.campaign.words import note_says
from brosok.engine import Action, AnyWorld, Lookup, Note, Verb
from brosok.engine.clock import time_in_words
from brosok.errors import BrosokError
from brosok.language import Verbs
from brosok.language.vocabulary import conditions_in
from brosok.records.descriptions import ValueKind, describe
from brosok.records.reading import items
from brosok.web.access import Seat
from brosok.web.calls import has_the_turn
from brosok.web.folds import Fold, folded
from brosok.web.outlines import Buttons
from brosok.web.picking import is_one_by_one, picked_parameters
from brosok.web.places import present_name
from brosok.web.sketch import Sketch, sketch, walking_verb
from brosok.web.words import say
from brosok.wording import spell

MAP = "map"
PAGE = 40
_SUMMARIES = ("auto.title", "together.done", "harm.title")
LISTS = ("events", "notes")


@dataclass(frozen=True)
class Tabletop:
    seat: Seat
    state: Overview
    verbs: Verbs
    wished_pane: str | None = None

    def has(self, verb_id: str) -> bool:
        return any(verb.id == verb_id for verb in self.verbs)

    def entries(self, after: int = 0, before: int | None = None) -> list[LogEntry]:
        """The last page of those between two numbers."""
        last = self.state.cursor if before is None else min(before - 1, self.state.cursor)
        first = max(after, last - PAGE, 0)
        return self.seat.campaign.log(self.seat.viewer, first, max(0, last - first))

    @cached_property
    def layout(self) -> str:
        """The log is drawn anew when this changes: it marks what happened elsewhere, and a backup has its own."""
        place = f"in {present_name(self.state.places)}" if self.state.places else ""
        return self.seat.campaign.restoration[1] + place

    def rules_in(self, entry: LogEntry) -> list[str]:
        known = self.state.system.all_rules
        return list(dict.fromkeys(note.rule for note in entry.ledger if note.rule in known))

    @property
    def folds(self) -> list[Fold]:
        """The viewer's own come first, then those who fight and the players' characters, then the rest."""

        def rank(card: Card) -> tuple[bool, bool]:
            fights = bool(self.state.fight) and card.wounds is not Wounds.OUT
            return not card.own, not (fights or card.player)

        return folded(sorted(self.state.cards, key=rank))

    @property
    def sides(self) -> dict[str, list[str]]:
        """The names on each."""
        sides: dict[str, list[str]] = {}
        for card in self.state.cards:
            sides.setdefault(card.side, []).append(card.name)
        return sides

    @property
    def for_the_selected(self) -> dict[str, object]:
        """The titles of the verbs that take the selection, by their ids."""
        untimely = ("fight",) if self.state.fight else ("auto", "reorder")
        verbs = (x for x in self.verbs if picked_parameters(x) or (is_one_by_one(x) and not x.has_actor))
        titles = {x.id: self.verbs[x](f"verb.{x.id}") for x in verbs if x.id not in untimely}
        return titles | {x: say(f"selection.verb.{x}") for x in titles if f"selection.verb.{x}" in say}

    @property
    def check(self) -> str | None:
        """The id of what a group is likeliest to do together."""
        return next((x.id for x in self.verbs if isinstance(x, Action) and x.everyday), None)

    @cached_property
    def wishes(self) -> dict[str, object]:
        if not self.state.wishes:
            return {}
        return {name: wish_in_words(self._world, wish) for name, wish in self.state.wishes.items()}

    def wishes_in(self, fold: Fold) -> Counter[object]:
        return Counter(self.wishes[name] for name in fold.names if name in self.wishes)

    def conditions_in(self, fold: Fold) -> Counter[object]:
        """Of those who stand."""
        borne = (x for card in fold.cards if card.wounds is not Wounds.OUT for x in card.conditions.items())
        return Counter(spell(self.conditions.get(key, title), self.seat.language) for key, title in borne)

    @property
    def time(self) -> object:
        return time_in_words(self.state.clock)

    @property
    def has_the_turn(self) -> bool:
        return has_the_turn(self.state)

    @property
    def due_verb(self) -> str | None:
        """The id of what moves the game on now. Of the buttons for turns and orders, only its own is bright."""
        state, fight = self.state, self.state.fight
        if state.waiting:
            return "auto" if state.can_play_foes else None
        if fight and fight.is_decided:
            return "end" if state.viewer.is_master else None
        if state.orders and state.viewer.is_master:
            return "resolve"
        if state.can_play_foes:
            return "auto"
        return "next" if fight and not fight.actions else None

    @property
    def yet_to_declare(self) -> list[Card]:
        """The players' characters come first."""
        cards = (card for card in self.state.cards if card.name in self.state.yet_to_declare)
        return sorted(cards, key=lambda card: card.acting_player is None)

    def is_elsewhere(self, entry: LogEntry) -> bool:
        here = (each.title for each in self.state.places if each.is_present)
        return entry.place is not None and any(entry.place != title for title in here)

    @staticmethod
    def is_a_summary(entry: LogEntry) -> bool:
        """The rows of a group's report, or of several turns, are outcomes and not arithmetic."""
        return any(note_says(note, key) for note in entry.notes for key in _SUMMARIES)

    @staticmethod
    def tells_of_a_backup(entry: LogEntry) -> bool:
        """Unfolded, the new keys would push that off a phone's screen."""
        return any(note_says(note, "backup.announced") for note in entry.notes)

    @staticmethod
    def only_turns_to_a_place(entry: LogEntry) -> bool:
        """The tabs say as much."""
        return any(note_says(note, "place.visited") for note in entry.notes)

    @staticmethod
    def only_passes_the_turn(entry: LogEntry) -> bool:
        """It goes without saying if the same command then plays that turn."""
        return all(note_says(note, "turn.begins") for note in entry.ledger)

    @property
    def standing_orders(self) -> list[Enum]:
        return standing_orders(self.state.system)

    def standing_order_of(self, card: Card) -> tuple[object, ...]:
        """A game may keep several, in the order in which they are tried."""
        held, titles = card.fields[STANDING_ORDER], {x.value: x for x in self.standing_orders}
        return tuple(self.state.system.say.of(titles[each]) for each in items(held or ()))

    @cached_property
    def conditions(self) -> dict[str, object]:
        """The catalogue's that the viewer knows of, and then the game's own."""
        keys = sorted(conditions_in(self._world), key=lambda key: isinstance(key, Enum))
        return {str(key): self._world.condition_title(key) for key in keys}

    @property
    def scene_settings(self) -> dict[str, object]:
        """The scene's flags and numbers, such as darkness, by their paths."""
        scene, simple = self._world.scene, (ValueKind.FLAG, ValueKind.NUMBER)
        return {
            x: getattr(scene, x) for x, each in describe(type(scene)).fields.items() if each.kind in simple
        }

    @cached_property
    def _world(self) -> AnyWorld:
        return self.seat.campaign.known_world(self.seat.viewer)

    @cached_property
    def sketch(self) -> Sketch | None:
        return sketch(self.state)

    @property
    def can_drag(self) -> bool:
        return self.state.may(Permission.SET) or walking_verb(self.state.system) is not None

    @property
    def boards(self) -> list[Verb]:
        """The game's own questions that need nothing more said, such as a case board."""
        is_master = self.seat.viewer.is_master
        lookups = (x for x in self.verbs if isinstance(x, Lookup) and (is_master or not x.is_secret))
        return [verb for verb in lookups if not any(each.required for each in verb.parameters)]

    @property
    def buttons(self) -> Buttons:
        return Buttons(self.seat, self.verbs)

    @property
    def lists(self) -> list[str]:
        return [each for each in LISTS if self.has(each)]

    @property
    def pane(self) -> str:
        """What is open above the log: the map, a board, a list, or nothing."""
        boards = [verb.id for verb in self.boards]
        if self.wished_pane is not None:
            return self.wished_pane if self.wished_pane in (MAP, *boards, *self.lists) else ""
        return MAP if self.sketch else boards[0] if boards else ""

    @property
    def board(self) -> tuple[Note, ...]:
        try:
            return self.seat.ask(self.pane).notes
        except BrosokError as error:
            return self.seat.campaign.refusal(error, self.seat.viewer).notes


def tabletop(seat: Seat, pane: str | None = None) -> Tabletop:
    return Tabletop(seat, seat.state(), seat.campaign.verbs(seat.viewer), pane)
