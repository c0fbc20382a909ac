"""What a game is made of. Nothing here does I/O, reads a clock or knows any one game."""

from brosok.engine.actions import Action, Area, Order, Verb, action, lookup
from brosok.engine.catalogue import Catalogue, Entry, Table
from brosok.engine.character import Character, Side
from brosok.engine.conditions import Conditions, Lasts, Tick
from brosok.engine.context import Context
from brosok.engine.enumeration import Enumeration
from brosok.engine.marks import (
    Among,
    Count,
    Default,
    Metres,
    Mod,
    Noted,
    Numeral,
    Origin,
    Positive,
    Range,
    Ruling,
    Secret,
    Shelf,
    StatedBy,
)
from brosok.engine.modifiers import Bonus, Modifier, Trait, bonuses, from_the_game_master, total, under
from brosok.engine.notes import Audience, Level, Note, Private
from brosok.engine.parameters import Distances, Document, Line
from brosok.engine.play import Play, Question
from brosok.engine.reactions import intended_reaction, preferred
from brosok.engine.records import FrozenMap, Record, remembered, without
from brosok.engine.spans import DAY, HOUR, Span
from brosok.engine.system import System
from brosok.engine.throws import D6, D10, D12, D20, D100, Throw, at_least, verdict, written
from brosok.engine.turns import is_decided, perform
from brosok.engine.words import say as shared_wording
from brosok.engine.world import AnyWorld, Fight, Game, World

__all__ = [
    "D6", "D10", "D12", "D20", "D100", "DAY", "HOUR", "Action", "Among", "AnyWorld", "Area", "Audience",
    "Bonus", "Catalogue", "Character", "Conditions", "Context", "Count", "Default", "Distances", "Document",
    "Entry", "Enumeration", "Fight", "FrozenMap", "Game", "Lasts", "Level", "Line", "Metres", "Mod",
    "Modifier", "Note", "Noted", "Numeral", "Order", "Origin", "Play", "Positive", "Private", "Question",
    "Range", "Record", "Ruling", "Secret", "Shelf", "Side", "Span", "StatedBy", "System", "Table", "Throw",
    "Tick", "Trait", "Verb", "World", "action", "at_least", "bonuses", "from_the_game_master",
    "intended_reaction", "is_decided", "lookup", "perform", "preferred", "remembered", "shared_wording",
    "total", "under", "verdict", "without", "written",
]  # fmt: skip
