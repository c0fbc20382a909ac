"""Lamplighters: the night watch of a town against the shades in its streets, on two six-sided dice."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from brosok import BrosokError
from brosok import engine as e
from brosok.dice import Dice
from brosok.wording import Wording

say = Wording("lamplighters", __name__, e.shared_wording)

TWO_DICE = Dice.parse("2d6")
USUAL_HP = 8


class Condition(StrEnum):
    DOWN = "down"
    DAZZLED = "dazzled"


class Slot(StrEnum):
    STRIKE = "strike"
    DAMAGE = "damage"


class Tool(e.Record):
    name: str | None = None
    damage: Dice = Dice.parse("1d3")


class Sheet(e.Character):
    out_when: ClassVar[frozenset[str]] = frozenset({Condition.DOWN})

    conditions: e.Conditions[Condition] = e.Conditions()
    nerve: Annotated[int, e.Range(-3, 3)] = 0
    oil: e.Count = 0
    weapon: Annotated[Tool, e.Shelf("weapons")] = Tool()

    def completed(self, stated: frozenset[str]) -> Self:
        return self.with_usual_hp(USUAL_HP, stated)


class Street(e.Record):
    """The state of the scene. This game has none."""


class Rulings(e.Record):
    hit_on: Annotated[int, e.Range(2, 15), e.Ruling("strike", e.Origin.BOOK)] = 7


Context = e.Context[Rulings]
World = e.World[Sheet, Street, Rulings]


def house_rules(ctx: Context, sheet: Sheet, slot: Slot) -> tuple[e.Bonus, ...]:
    return e.bonuses(ctx.catalogue.house_rules(), slot, {*sheet.conditions, sheet.weapon.name or ""})


@e.action("strike")
def strike(ctx: Context, world: World, actor: Sheet, target: Sheet, *, mod: int = 0) -> World:
    """2d6 plus nerve hits on a seven, for the damage of the tool in hand."""
    terms = (e.Bonus(actor.nerve, say("field.nerve")), e.Bonus(mod, say("dice.game_master")))
    throw = e.Throw(say("strike.roll"), TWO_DICE, (*terms, *house_rules(ctx, actor, Slot.STRIKE)), actor)
    hit = ctx.test(throw, lambda total: total >= ctx.rulings.hit_on)
    ctx.result(hit=hit)
    if not hit:
        ctx.headline(say("strike.miss", actor=actor.name, target=target.name))
        return world
    throw = e.Throw(say("field.damage"), actor.weapon.damage, house_rules(ctx, actor, Slot.DAMAGE), actor)
    damage = max(0, ctx.roll(throw))
    hurt = target.but(hp=max(0, target.hp - damage))
    ctx.result(damage=damage)
    ctx.note(say("strike.hp", before=target.hp, after=hurt.hp), label=target.name, about=target)
    ctx.headline(
        say("strike.hit" if hurt.hp else "strike.fell", actor=actor.name, target=target.name, n=damage)
    )
    return world.put(hurt if hurt.hp else hurt.gaining(Condition.DOWN))


@e.action("flare")
def flare(ctx: Context, world: World, actor: Sheet) -> World:
    """A measure of oil costs every enemy their next turn."""
    if not actor.oil:
        raise BrosokError(say("flare.no_oil", name=actor.name))
    enemies = [each.gaining(Condition.DAZZLED) for each in world.standing() if each.side != actor.side]
    ctx.headline(say("flare.done", name=actor.name))
    return world.put(actor.but(oil=actor.oil - 1), *enemies)


class Lamplighters(e.System[Sheet, Street, Rulings]):
    id = "lamplighters"
    say = say
    sheet = Sheet
    scene = Street
    rulings = Rulings
    condition = Condition
    slot = Slot
    skip_a_turn = (Condition.DAZZLED,)
    shelves: ClassVar[Mapping[str, Any]] = {
        "weapons": Tool,
        "house_rules": e.Trait,
        "tables": e.Table,
        "creatures": Sheet,
    }
    rules = ("strike", "flare")
    own_actions = (strike, flare)

    def open_round(self, ctx: Context, world: World) -> tuple[World, tuple[str, ...]]:
        """The steadiest go first."""
        return world, tuple(each.name for each in sorted(world.standing(), key=lambda each: -each.nerve))

    def tactic(self, world: World, character: Sheet) -> e.Order | None:
        """Flare when outnumbered; otherwise strike the weakest enemy."""
        enemies = [each for each in world.standing() if each.side != character.side]
        if not enemies or not (world.fight and world.fight.actions_of(character.name)):
            return None
        if character.oil and 2 * len(enemies) > len([*world.standing()]):
            return e.Order(verb="flare", actor=character.name)
        weakest = min(enemies, key=lambda each: each.hp)
        return e.Order(verb="strike", actor=character.name, arguments=e.FrozenMap({"target": weakest.name}))

    def ammunition(self, sheet: Sheet) -> int:
        return sheet.oil

    def summary(self, world: World, sheet: Sheet) -> Iterable[object]:
        return [say("card.summary", hp=sheet.hp, most=sheet.max_hp, oil=sheet.oil)]

    def card(self, world: World, sheet: Sheet) -> Iterable[tuple[object, object]]:
        yield say("field.hp"), f"{sheet.hp}/{sheet.max_hp}"
        yield say("field.nerve"), sheet.nerve
        yield say("field.oil"), sheet.oil
        yield (
            say("field.weapon"),
            (world.catalogue.title(sheet.weapon.name or "—", "weapons"), sheet.weapon.damage),
        )


LAMPLIGHTERS = Lamplighters()
