"""Applying `key=value` to a sheet, where a value may be a formula and a key one of homebrew's values."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from brosok.campaign.commands.formulas import formula_for_a_number
from brosok.campaign.views.values import path_in_titles
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Context, Formula, Range, Record
from brosok.engine.formulas import Figure, path_of
from brosok.engine.homebrew.evaluation import OPEN
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import MASTERS_ONLY, Situation, guards_of
from brosok.engine.homebrew.rolls import only_for, secrecy_of, told
from brosok.engine.homebrew.values import stock_of, value_named
from brosok.engine.shelves import Value
from brosok.errors import BrosokError
from brosok.files.worlds import accepted, reader_for
from brosok.language.edits import Edit
from brosok.language.matching import Fit, candidates
from brosok.language.vocabulary import is_number, read_integer, read_number
from brosok.records.descriptions import ValueKind
from brosok.records.edits import applied, held_at
from brosok.records.plain import dump
from brosok.records.reading import Misread


def edited_sheet(ctx: Context[Any], world: AnyWorld, sheet: Character, edits: Sequence[Edit]) -> Character:
    """Plain edits are read together. One that reads the sheet sees what those before it have done."""
    formulas = [formula_in(world, edit) for edit in edits]
    plain: list[Edit] = []
    for edit, formula in zip(edits, formulas, strict=True):
        moves_a_stock = bool(edit.sign) and _is_a_stock(world, edit)
        if formula or moves_a_stock:
            sheet, plain = with_edits(world, sheet, plain), []
        if formula:
            edit = worked_out(ctx, world, sheet, edit, formula)
        plain.append(_within_bounds(world, sheet, edit) if moves_a_stock else edit)
    return with_edits(world, sheet, plain)


def new_name(world: AnyWorld, edits: Sequence[Edit]) -> tuple[str | None, list[Edit]]:
    """The name that these edits give, if any, and the rest of them. A name is not only on its sheet."""
    spellings = {"name": reader_for(world).keys(world.system.sheet)["name"]}
    naming = [each for each in edits if not each.sign and candidates(each.path, spellings, Fit.EXACT)]
    return naming[-1].value if naming else None, [each for each in edits if each not in naming]


def formula_in(world: AnyWorld, edit: Edit) -> Formula | None:
    """Where a number is due and a formula stands. A value that holds dice takes them as they are."""
    wanted, value = held_at(reader_for(world), world.system.sheet, edit.path), _value_at(world, edit)
    takes_dice = value.dice if value else wanted and Formula in wanted.alternatives
    is_a_number = wanted and (wanted.kind is ValueKind.NUMBER or (wanted.cls is Figure and edit.sign))
    if not is_a_number or takes_dice or edit.value.startswith("+"):
        return None
    return formula_for_a_number(world, edit.value)


def worked_out(ctx: Context[Any], world: AnyWorld, sheet: Character, edit: Edit, formula: Formula) -> Edit:
    """The edit with the number that its formula comes to for this sheet."""
    at, value = Situation(world, sheet), _value_at(world, edit)
    guards = secrecy_of(formula, at) | guards_of(sheet) | (MASTERS_ONLY if value and value.secret else OPEN)
    with only_for(ctx, guards):
        total, working = told(ctx, formula, at)
        ctx.note(say("table.line", text=working), label=say("homebrew.roll"))
    return edit.but(value=str(total))


def _value_at(world: AnyWorld, edit: Edit) -> Value | None:
    index = index_of(world)
    key = value_named(index, path_of(edit.path))
    return index.values[key].value if key else None


def _is_a_stock(world: AnyWorld, edit: Edit) -> bool:
    """Whether it is a number that the sheet's record does not hold as one: a value, or a thing's own figure."""
    wanted = held_at(reader_for(world), world.system.sheet, edit.path)
    return bool(wanted and (_value_at(world, edit) or wanted.cls is Figure))


def _within_bounds(world: AnyWorld, sheet: Character, edit: Edit) -> Edit:
    """`+=` and `-=` start from what the sheet shows, be it a default or a full pool, and stop at the bounds."""
    amount, value = read_integer(edit.value, Range()), _value_at(world, edit)
    if value and value.is_:
        return edit.but(sign="")  # to be refused as any other statement of it is
    if (stock := stock_of(world, sheet, path_of(edit.path))) is None:
        raise BrosokError(say("field.cannot_add"))
    wanted = stock.now + (amount if edit.sign == "+" else -amount)
    return edit.but(sign="", value=str(max(stock.low, min(stock.high, wanted))))


def with_edits(world: AnyWorld, sheet: Character, edits: Sequence[Edit]) -> Character:
    """Of those that hold no formulas."""
    return accepted(world, edited(world, sheet, edits).edited(sheet), sheet) if edits else sheet


def edited(world: AnyWorld, record: Record, edits: Sequence[Edit]) -> Any:
    """Any record after edits that hold no formulas."""
    reader = reader_for(world)
    figures = applied(reader, type(record), dump(record), edits)
    if isinstance(record, Character):
        if figures["name"] != record.name:
            raise BrosokError(say("table.no_renaming"))
        if str(figures["hp"]).startswith("+"):
            raise BrosokError(say("table.set_or_add", n=figures["hp"][1:]))
        signs = [x.sign for x in edits if reader.field((type(record),), x.path.partition(".")[0]) == "hp"]
        figures = _hp_within_maximum(figures, record, keeps_maximum=all(signs))
    with fields_by_title(world):
        return reader.read(type(record), figures)


@contextmanager
def fields_by_title(world: AnyWorld) -> Iterator[None]:
    """A fault in figures that are kept by their ids names its field in the reader's language."""
    try:
        yield
    except Misread as error:
        if not error.path:
            raise
        path = path_in_titles(world, error.path)
        raise BrosokError(say("field.within", path=path, problem=error.problem), error.answers) from None


def _hp_within_maximum(figures: dict[str, Any], before: Character, *, keeps_maximum: bool) -> dict[str, Any]:
    """Adding stops at the maximum. Otherwise whichever of the two was not set follows the one that was."""
    hp, most = str(figures["hp"]), str(figures["max_hp"])
    if not (is_number(hp) and is_number(most)) or read_number(hp, Range()) <= read_number(most, Range()):
        return figures
    if keeps_maximum:
        return figures | {"hp": most}
    return figures | {"max_hp": hp} if figures["max_hp"] == before.max_hp else figures
