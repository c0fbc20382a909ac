"""What a game is made of. Nothing here does I/O, reads a clock or knows any one game."""

from brosok.engine.actions import Action, Area, Order, Verb, action, is_decided, lookup, perform
from brosok.engine.catalogue import Catalogue, Entry, Table
from brosok.engine.character import Character, Side
from brosok.engine.conditions import Conditions, Lasts, Tick
from brosok.engine.context import Context
from brosok.engine.enumeration import Enumeration
from brosok.engine.marks import (
    Among,
    Count,
    Metres,
    Mod,
    Noted,
    Numeral,
    Origin,
    Range,
    Ruling,
    Secret,
    Shelf,
    StatedBy,
)
from brosok.engine.modifiers import Bonus, Modifier, Trait, bonuses, total
from brosok.engine.notes import Audience, Level, Note, Private
from brosok.engine.parameters import Distances, Document, Line
from brosok.engine.play import Play, Question
from brosok.engine.records import FrozenMap, Record, remembered
from brosok.engine.spans import DAY, HOUR, Span
from brosok.engine.system import System
from brosok.engine.throws import Throw, written
from brosok.engine.words import say as shared_wording
from brosok.engine.world import AnyWorld, Fight, World

__all__ = [
    "DAY", "HOUR", "Action", "Among", "AnyWorld", "Area", "Audience", "Bonus", "Catalogue", "Character",
    "Conditions", "Context", "Count", "Distances", "Document", "Entry", "Enumeration", "Fight", "FrozenMap",
    "Lasts", "Level", "Line", "Metres", "Mod", "Modifier", "Note", "Noted", "Numeral", "Order", "Origin",
    "Play", "Private", "Question", "Range", "Record", "Ruling", "Secret", "Shelf", "Side", "Span", "StatedBy",
    "System", "Table", "Throw", "Tick", "Trait", "Verb", "World", "action", "bonuses", "is_decided", "lookup",
    "perform", "remembered", "shared_wording", "total", "written",
]  # fmt: skip
