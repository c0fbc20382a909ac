"""What a game is made of. Nothing here reads a user's file or a clock, or knows any one game."""

from brosok.engine.actions import Action, Area, Lookup, Order, Verb, action, lookup
from brosok.engine.catalogue import Catalogue, Entry
from brosok.engine.character import Character, Side
from brosok.engine.conditions import Conditions, Lasts, Tick, ending_of
from brosok.engine.context import Context
from brosok.engine.enumeration import Enumeration
from brosok.engine.formulas import Formula
from brosok.engine.homebrew.sources import heeds_hits
from brosok.engine.homebrew.triggers import usable
from brosok.engine.marks import (
    Among,
    Carried,
    Count,
    Default,
    Internal,
    Lengthy,
    Metres,
    Mod,
    Noted,
    Numeral,
    Origin,
    Positive,
    Range,
    RestOfLine,
    Ruling,
    Secret,
    Shape,
    Shelf,
    StatedBy,
    Unlisted,
    fields_of,
    shape_of,
)
from brosok.engine.modifiers import Bonus, Modifier, Trait, bonuses, from_the_game_master, total, under
from brosok.engine.names import as_known, folded, then_numbered
from brosok.engine.notes import NARRATION, NEWS, SPEECH, Audience, Level, Note, Private, labelled, section
from brosok.engine.outlines import Button, Item, Purpose, Tag, Tone
from brosok.engine.parameters import Distances, Document, Kind, Line, Parameter, parameters_of
from brosok.engine.play import Play, Question
from brosok.engine.reactions import intended_reaction, preferred
from brosok.engine.records import FrozenMap, Record, derived_once, remembered, remembered_with, without
from brosok.engine.spans import DAY, HOUR, Span
from brosok.engine.system import System
from brosok.engine.table_rolls import Drawn, roll_on, tables_of
from brosok.engine.tables import Row, Table
from brosok.engine.throws import D6, D10, D12, D20, D100, Throw, at_least, verdict, written
from brosok.engine.totals import Totals
from brosok.engine.turns import actions_of, is_decided, perform
from brosok.engine.words import say as shared_wording
from brosok.engine.world import AnyWorld, Fight, Game, Marker, World

__all__ = [
    "D6", "D10", "D12", "D20", "D100", "DAY", "HOUR", "NARRATION", "NEWS", "SPEECH", "Action", "Among", "AnyWorld",
    "Area", "Audience", "Bonus", "Button", "Carried", "Catalogue", "Character", "Conditions", "Context",
    "Count", "Default", "Distances", "Document", "Drawn", "Entry", "Enumeration", "Fight", "Formula",
    "FrozenMap", "Game", "Internal", "Item", "Kind", "Lasts", "Lengthy", "Level", "Line", "Lookup", "Marker",
    "Metres", "Mod", "Modifier", "Note", "Noted", "Numeral", "Order", "Origin", "Parameter", "Play",
    "Positive", "Private", "Purpose", "Question", "Range", "Record", "RestOfLine", "Row", "Ruling", "Secret",
    "Shape", "Shelf", "Side", "Span", "StatedBy", "System", "Table", "Tag", "Throw", "Tick", "Tone", "Totals",
    "Trait", "Unlisted", "Verb", "World", "action", "actions_of", "as_known", "at_least", "bonuses",
    "derived_once", "ending_of", "fields_of", "folded", "from_the_game_master", "heeds_hits",
    "intended_reaction", "is_decided", "labelled", "lookup", "parameters_of", "perform", "preferred",
    "remembered", "remembered_with", "roll_on", "section", "shape_of", "shared_wording", "tables_of",
    "then_numbered", "total", "under", "usable", "verdict", "without", "written",
]  # fmt: skip
