"""Surprise as a fight starts, and initiative anew in every round."""

from typing import Annotated

from brosok.engine import Among, Lasts, Positive, Side, Tick, action, turns
from brosok.engine.character import ASIDE
from brosok.errors import BrosokError
from brosok.systems.hammer.equipment import BASE
from brosok.systems.hammer.rules.chances import passes
from brosok.systems.hammer.rules.modifiers import contest_of
from brosok.systems.hammer.sheet import Condition, Sheet, Skill
from brosok.systems.hammer.state import Context, World
from brosok.systems.hammer.words import say
from brosok.wording import Language, Message

UNREADY = (Condition.BUSY, Condition.SURPRISED)
DURATIONS: dict[str, Lasts] = dict.fromkeys(UNREADY, Lasts(Tick.ROUND_END))


def _sides(world: World) -> dict[str, tuple[str, ...]]:
    """«Засада» alone names the stealth, so «засада отряда» is a spelling of the side."""
    made_up = {sheet.side: (sheet.side,) for sheet in world.cast if sheet.side not in tuple(Side)}
    sides = {side.value: say.spellings(say.of(side).key) for side in (Side.PARTY, Side.FOES)} | made_up
    ambush = say("surprise.ambush").say(Language.RU)
    return {side: (*names, *(f"{ambush} {name}" for name in names)) for side, names in sides.items()}


@action("surprise")
def fight(
    ctx: Context,
    world: World,
    *,
    stealth: Positive | None = None,
    side: Annotated[str, Among(_sides)] | None = None,
) -> World:
    """`side` is the one that creeps up. If none is named, it is the first side that is crept up on."""
    turns.check_fight_can_start(world)
    for sheet in _approached(world, side) if stealth or side else ():
        label = say("surprise.label", name=sheet.name)
        if _is_ready(sheet) and not _reacts(ctx, label, sheet, Skill.VIGILANCE, stealth or BASE):
            world = world.put(sheet.gaining(Condition.SURPRISED))
    if unready := tuple(sheet.name for sheet in world.standing() if not _is_ready(sheet)):
        ctx.headline(say("surprise.caught", names=unready))
    return turns.start_fight(ctx, world)


def surprise(world: World, names: tuple[str, ...]) -> World:
    return world.put(*[world[name].gaining(Condition.SURPRISED) for name in names])


def _approached(world: World, by: str | None) -> list[Sheet]:
    if by is None:
        return [sheet for sheet in world.standing() if sheet.side == _first_side(world)]
    if all(sheet.side != by for sheet in world.standing()):
        raise BrosokError(say("surprise.nobody_approaches"))
    return [sheet for sheet in world.standing() if sheet.side != by]


def orders_anew(world: World) -> bool:
    return True


def open_round(ctx: Context, world: World) -> tuple[World, tuple[str, ...]]:
    """Those of the first side who beat the enemy's best reaction, the enemies, then those who did not."""
    side, is_first_round = _first_side(world), turns.current_fight(world).round == 1
    ready = [sheet for sheet in world.standing() if not is_first_round or _is_ready(sheet)]
    enemies = [sheet for sheet in ready if sheet.side != side]
    seen = [sheet for sheet in enemies if sheet.name not in world.hidden] if world.concealment else enemies
    best = BASE * 2 if any(enemy.knows(Skill.QUICK_REACTION) for enemy in seen) else BASE
    early: list[Sheet] = []
    late: list[Sheet] = []
    for sheet in ready:
        if sheet.side == side:
            label = say("initiative.label", name=sheet.name)
            is_quick = _reacts(ctx, label, sheet, Skill.QUICK_REACTION, best, next(iter(seen), None))
            (early if is_quick else late).append(sheet)
    return world, tuple(sheet.name for sheet in (*early, *enemies, *late))


def _reacts(
    ctx: Context, label: Message, sheet: Sheet, skill: Skill, difficulty: int, against: Sheet | None = None
) -> bool:
    """A reflex is not the other task of a distracted psionic."""
    odds = contest_of(ctx, sheet.losing(Condition.DISTRACTED), skill, {}, difficulty=difficulty)
    return passes(ctx, label, odds, sheet, against)


def _first_side(world: World) -> str:
    return next(
        sheet.side for sheet in (*world.without_hidden().cast, *world.cast) if sheet.side not in ASIDE
    )


def _is_ready(sheet: Sheet) -> bool:
    return not any(map(sheet.has, UNREADY))
