"""A cell as a pack would write it."""

import re
from decimal import Decimal
from typing import Any

from brosok.dice import Dice
from brosok.engine import AnyWorld
from brosok.errors import BrosokError
from brosok.files.spreadsheets.cells import Cell
from brosok.files.spreadsheets.columns import OWN_TABLE, RESULT, ROLL, Column
from brosok.files.words import say
from brosok.files.worlds import reader_for
from brosok.records.descriptions import ValueKind
from brosok.records.documents import FileError, placed, read_documents
from brosok.records.reading import Misread

DASHES = ("-", "–", "—", "−")

_MONTH = "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d+[-./ ]({_MONTH}).*|({_MONTH})\w*[-./ ]\d+|\d+[-./]\d+[-./]\d{{2,4}}( [\d:]+)?", re.IGNORECASE
)
_EITHER_WAY = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_SCIENTIFIC = re.compile(r"-?[0-9]([.,][0-9]{1,14})?E[-+][0-9]{2}")  # as Excel saves that format
_GROUPED = re.compile(r"(?<=[0-9])[ '’](?=[0-9]{3}\b)|(?<=^[-+−–]) |(?<=[0-9]) ?(%|м|m|кг|kg|шт)\.?$")
_FOOTNOTE = re.compile(r"(?<=[0-9])[*†¹²³]+$")
_WORDS = r"[^\W\d_]{2}(?:[^\W\d_]|[ ,./])*"
_HAS_DICE = r"(?=[^)]*[dкд][0-9])"
_NUMBER_AND_REMARK = re.compile(
    rf"([^()]*[0-9%]) ?\((?:{_WORDS}|[-+−][0-9]+|{_HAS_DICE}[^()]+)\)", re.IGNORECASE
)
_DICE_AND_REMARK = re.compile(
    rf"[0-9]+ ?\({_HAS_DICE}([^()]+)\)(?: {_WORDS})?|(.*?[0-9])(?:,? {_WORDS}| ?\({_WORDS}\))", re.IGNORECASE
)


def value_of(column: Column, cell: Cell) -> object:
    """None if the cell says nothing."""
    holds = column.holds
    if cell.problem or (holds.kind in (ValueKind.NUMBER, ValueKind.DICE) and _DATE.fullmatch(cell)):
        raise Misread(cell.problem or say("grid.a_date", text=cell), line=cell.line)
    if cell in DASHES and holds.kind is not ValueKind.FLAG and column.path not in (RESULT, OWN_TABLE):
        return placed("", cell) if holds.is_list or holds.optional else None
    if column.path == ROLL:
        return cell
    if holds.kind is ValueKind.NUMBER:
        return placed(_number(cell, without_remark(column, cell)), cell)
    if holds.kind is ValueKind.DICE:
        if not _are_dice(dice := without_remark(column, cell)) and cell.casefold() not in say.spellings(
            "word.none"
        ):
            raise Misread(say("grid.not_dice", text=cell[:40]), line=cell.line)
        return placed(dice, cell)
    if holds.kind is ValueKind.FLAG:
        spoken = [key for key in ("true", "false") if cell.casefold() in say.spellings(f"grid.{key}")]
        return placed(spoken[0], cell) if spoken else cell
    if holds.cls is not str and cell.startswith(("[", "{")):
        return _structure(cell)
    return placed(cell.replace(";", ","), cell) if holds.is_list else cell


def without_remark(column: Column, cell: Cell) -> str:
    """The figure of «1к6 рубящий», of `15 (leather)`, or of `22 (5d8)`, where the column says which is wanted."""
    text = _FOOTNOTE.sub("", cell)
    if column.holds.kind is ValueKind.NUMBER and column.path != ROLL:
        found = _NUMBER_AND_REMARK.fullmatch(text)
    elif column.holds.kind is ValueKind.DICE and not _are_dice(text):
        found = _DICE_AND_REMARK.fullmatch(text)
    else:
        return text if column.holds.kind is ValueKind.DICE else cell
    return found[found.lastindex or 0] if found else text


def suits(world: AnyWorld, column: Column, cell: Cell) -> bool:
    """Whether the cell could stand in this column."""
    if column.listed:
        return True
    try:
        value = value_of(column, cell)
        return bool(value) and reader_for(world).value(column.holds, value) is not None
    except BrosokError:
        return False


def _are_dice(text: str) -> bool:
    try:
        Dice.parse(text)
    except BrosokError:
        return False
    return True


def _number(cell: Cell, text: str) -> str:
    digits = _GROUPED.sub("", text)
    if _EITHER_WAY.fullmatch(digits) and not cell.is_number:
        raise Misread(say("grid.either_way", text=digits, whole=re.sub("[.,]", "", digits)), line=cell.line)
    return f"{Decimal(text.replace(',', '.')):f}" if _SCIENTIFIC.fullmatch(text) else digits


def _structure(cell: Cell) -> object:
    """What no column can hold is written in the cell as YAML."""
    try:
        return _moved(read_documents(cell, "")[0], cell)
    except FileError as error:
        raise Misread(error.problem, line=cell.line) from None


def _moved(raw: Any, cell: Cell) -> object:
    if isinstance(raw, dict):
        return {placed(key, cell): _moved(item, cell) for key, item in raw.items()}
    return [_moved(item, cell) for item in raw] if isinstance(raw, list) else placed(raw, cell)
