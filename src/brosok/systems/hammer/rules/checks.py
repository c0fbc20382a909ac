"""A check for its own sake: by a skill, or of two bare numbers."""

import re
from typing import Annotated, Unpack, cast

from brosok.engine import Among, Noted, Positive, action, verdict
from brosok.systems.hammer.rules.chances import Contest, guarded, passes
from brosok.systems.hammer.rules.modifiers import Doublings, Terms, contest_of, stated_contest
from brosok.systems.hammer.sheet import Sheet
from brosok.systems.hammer.state import Context, World
from brosok.systems.hammer.words import say
from brosok.wording import Message

_TWO_NUMBERS = re.compile(r"(-?[0-9]+)\s*/\s*(-?[0-9]+)(?=\s|$)")


def known_skills(world: World) -> dict[str, tuple[str, ...]]:
    """The catalogue's and the party's. What only a foe can do is not offered, though it may be typed."""
    made_up = {skill: (skill,) for sheet in world.party() for skill in sheet.skills}
    return made_up | world.catalogue.spellings("skills")


AnySkill = Annotated[str, Among(known_skills, or_any_text=True)]


@action("check", everyday=True)
def check(
    ctx: Context, world: World, actor: Sheet, skill: AnySkill | None = None, **terms: Unpack[Terms]
) -> World:
    odds = contest_of(ctx, actor, skill, terms, is_plain=True)
    outcome = verdict(decides(ctx, say("check.label"), odds, actor))
    if skill is None:
        ctx.headline(say("check.outcome", name=actor.name, verdict=outcome))
    else:
        title = ctx.catalogue.title(skill, "skills")
        ctx.headline(say("check.by_skill", name=actor.name, skill=title, verdict=outcome))
    return world


@action("check", cost=0)
def contest(
    ctx: Context,
    world: World,
    actor: Sheet | None,
    effectiveness: Noted[Positive],
    difficulty: Noted[Positive],
    *,
    bonus: Noted[Doublings] = 0,
    penalty: Noted[Doublings] = 0,
) -> World:
    """`20/10`. It is a roll and not a deed, so it takes no turn."""
    terms = Terms(effectiveness=effectiveness, difficulty=difficulty, bonus=bonus, penalty=penalty)
    if actor:
        return cast(World, check.run(ctx, world, actor, **terms))
    success = decides(ctx, say("check.label"), stated_contest(terms))
    ctx.headline(say("check.nobodys", verdict=verdict(success)))
    return world


def spelled_out(line: str) -> str:
    found = _TWO_NUMBERS.match(line)
    return f"contest effectiveness={found[1]} difficulty={found[2]}{line[found.end() :]}" if found else line


def decides(
    ctx: Context, label: Message, odds: Contest, by: Sheet | None = None, against: Sheet | None = None
) -> bool:
    """The check that a command is about, whose chance and outcome are its result."""
    success = passes(ctx, label, odds, by, against)
    ctx.result(chance=guarded(odds.chance, by, against), success=success)
    return success
