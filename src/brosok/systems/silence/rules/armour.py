"""What a plate, a helmet or flimsy cover stops, and how it wears."""

from brosok.systems.silence.equipment import FlimsyCover, Helmet, Vest, VsArmour
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context
from brosok.systems.silence.terms import Plate, half
from brosok.systems.silence.words import say


def against_plate(damage: int, vs_armour: VsArmour, protection: int, durability: int) -> tuple[int, int]:
    """The damage that the wearer takes, and the durability that the plate has left."""
    holds = min(protection, durability)
    match vs_armour:
        case VsArmour.NORMAL:
            taken = damage - holds
        case VsArmour.WEAK:
            damage = half(damage)
            taken = damage - holds
        case VsArmour.PIERCING:
            taken = damage - half(holds)
        case VsArmour.IGNORING:
            taken = damage
        case VsArmour.BLUNT:
            taken = max(half(damage), damage - holds)
    return max(0, taken), max(0, durability - damage)


def live_vest(sheet: Sheet, plate: Plate) -> Vest | None:
    """A plate with no durability left is no armour."""
    return sheet.vest if sheet.vest and sheet.vest.durability(plate) else None


def live_helmet(sheet: Sheet) -> Helmet | None:
    return sheet.helmet if sheet.helmet and sheet.helmet.durability else None


def through_vest(
    ctx: Context, sheet: Sheet, vest: Vest, plate: Plate, damage: int, vs_armour: VsArmour
) -> tuple[Sheet, int]:
    """This and the two below give the sheet with its armour worn, and the damage that got through."""
    taken, left = _meet(ctx, sheet, say.of(plate), damage, vs_armour, vest.protection, vest.durability(plate))
    return sheet.but(vest=vest.but(**{plate.value: left})), taken


def through_helmet(
    ctx: Context, sheet: Sheet, helmet: Helmet, damage: int, vs_armour: VsArmour
) -> tuple[Sheet, int]:
    """A helmet is a plate whose protection is its durability."""
    taken, left = _meet(
        ctx, sheet, say("field.helmet"), damage, vs_armour, helmet.durability, helmet.durability
    )
    return sheet.but(helmet=helmet.but(durability=left)), taken


def through_cover(ctx: Context, sheet: Sheet, cover: FlimsyCover, damage: int) -> tuple[Sheet, int]:
    label = say("field.flimsy_cover")
    taken, left = _meet(ctx, sheet, label, damage, VsArmour.NORMAL, cover.protection, cover.durability)
    return sheet.but(flimsy_cover=cover.but(durability=left)), taken


def _meet(
    ctx: Context,
    sheet: Sheet,
    label: object,
    damage: int,
    vs_armour: VsArmour,
    protection: int,
    durability: int,
) -> tuple[int, int]:
    taken, left = against_plate(damage, vs_armour, protection, durability)
    if ctx.keeps_notes:
        working = say(f"armour.{vs_armour}", damage=damage, holds=min(protection, durability))
        line = say("armour.ledger", working=working, taken=taken, before=durability, after=left)
        ctx.note(line, label=label, about=sheet)
    return taken, left
