"""What the table's page is drawn from."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from brosok.campaign import LogEntry, Overview, Permission
from brosok.campaign.verbs.reactions import STANDING_ORDER
from brosok.engine import Lookup, Note, Verb
from brosok.engine.clock import time_in_words
from brosok.errors import BrosokError
from brosok.language import Verbs
from brosok.language.vocabulary import conditions_in
from brosok.records.descriptions import describe
from brosok.web.access import Seat
from brosok.web.folds import Fold, folded
from brosok.web.picking import picked_parameters
from brosok.web.sketch import Sketch, sketch, walking_verb

MAP = "map"
PAGE = 40
LISTS = {"events": "unschedule", "notes": "unnote"}
"""The questions whose answers are numbered lists, each with the verb that strikes an item out."""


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

    def rules_in(self, entry: LogEntry) -> list[str]:
        known = self.state.system.all_rules
        return list(dict.fromkeys(note.rule for note in entry.ledger if note.rule in known))

    @property
    def folds(self) -> list[Fold]:
        return folded(self.state.cards)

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
        verbs = (verb for verb in self.verbs if picked_parameters(verb))
        return {verb.id: self.verbs[verb](f"verb.{verb.id}") for verb in verbs}

    @property
    def time(self) -> object:
        return time_in_words(self.state.clock)

    @property
    def has_the_turn(self) -> bool:
        turn = self.state.fight and self.state.fight.turn
        return any(card.yours and card.name == turn for card in self.state.cards)

    @property
    def standing_orders(self) -> list[Enum]:
        field = describe(self.state.system.sheet).fields.get(STANDING_ORDER)
        return list({each.value: each for each in field.members()}.values()) if field else []

    @cached_property
    def conditions(self) -> dict[str, object]:
        """The catalogue's that the viewer knows of, and then the game's own."""
        world = self.seat.campaign.known_world(self.seat.viewer)
        keys = sorted(conditions_in(world), key=lambda key: isinstance(key, Enum))
        return {str(key): world.condition_title(key) for key in keys}

    @cached_property
    def sketch(self) -> Sketch | None:
        return sketch(self.state.cards, markers=self.state.markers)

    @property
    def can_drag(self) -> bool:
        return self.state.may(Permission.SET) or walking_verb(self.state.system) is not None

    @property
    def boards(self) -> list[Verb]:
        """The game's own questions that need nothing more said, such as a case board."""
        lookups = (verb for verb in self.verbs if isinstance(verb, Lookup))
        return [verb for verb in lookups if not any(each.required for each in verb.parameters)]

    @property
    def lists(self) -> dict[str, str]:
        return {ask: strike for ask, strike in LISTS.items() if self.has(ask)}

    @property
    def listed(self) -> list[tuple[int, Note]]:
        """The items of the open list, by their numbers."""
        reply = self.seat.ask(self.pane)
        numbers = (each["number"] for each in reply.result[self.pane])
        return list(zip(numbers, reply.notes, strict=False))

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
