"""Radiation and mutations."""

from brosok.engine import D6, D100, HOUR, Table, Throw, roll_on
from brosok.systems.ruins.equipment import Attribute
from brosok.systems.ruins.rules.wounds import afflict
from brosok.systems.ruins.sheet import Condition, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say


def mutate(ctx: Context, sheet: Sheet) -> Sheet:
    table: Table = ctx.catalogue.shelf("tables")["mutation"].value
    mutation = roll_on(
        ctx,
        table,
        say("crystals.mutation_label"),
        by=sheet,
        verdict=lambda row: ctx.catalogue.title(row.result, "mutations"),
    ).result
    mutations = sheet.mutations if mutation in sheet.mutations else (*sheet.mutations, mutation)
    return afflict(ctx, sheet.but(mutations=mutations), Condition.MUTATED)


def turn_in_the_zone(ctx: Context, sheet: Sheet) -> Sheet:
    chance = ctx.rulings.zone_mutation_chance
    throw = Throw(say("conditions.zone_label"), D100, (), sheet, say("conditions.zone_risk", chance=chance))
    if ctx.test(throw, lambda d100: d100 <= chance):
        sheet = mutate(ctx, sheet)
    return _exposed(ctx, sheet)


def pass_hours(ctx: Context, world: World, since: int) -> World:
    """Each full hour on the clock costs each irradiated character a point of one attribute."""
    before = world = world.put(*[_exposed(ctx, sheet) for sheet in world.cast])
    sick = [sheet.name for sheet in world.cast if sheet.has(Condition.IRRADIATED)]
    with ctx.in_detail():
        world = ctx.each(_waste, world, sick * (world.clock // HOUR - since // HOUR))
    for name in sick:
        scores = [(each, getattr(before[name], each), getattr(world[name], each)) for each in Attribute]
        losses = tuple(say("conditions.loss", attribute=a, before=b, after=c) for a, b, c in scores if b != c)
        if losses:
            ctx.note(say("conditions.wasting", losses=losses), label=name, about=world[name])
    return world


def _exposed(ctx: Context, sheet: Sheet) -> Sheet:
    newly = sheet.has(Condition.RADIATION_ZONE) and not sheet.has(Condition.IRRADIATED)
    return afflict(ctx, sheet, Condition.IRRADIATED) if newly else sheet


def _waste(ctx: Context, world: World, name: str) -> World:
    sheet = world[name]
    throw = Throw(say("conditions.radiation_label", name=name), D6, by=sheet)
    attribute = ctx.test(throw, lambda d6: list(Attribute)[d6 - 1], verdict=say.of)
    return world.put(sheet.but(**{attribute.value: max(0, getattr(sheet, attribute) - 1)}))
