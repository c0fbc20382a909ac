"""The case board: what the party knows, and under it what only the game master does."""

from collections import Counter, defaultdict

from brosok.engine import lookup
from brosok.systems.hammer.rules.buttons import for_the_board, people_to_question
from brosok.systems.hammer.rules.clues import finding_in_words, known_leads
from brosok.systems.hammer.sheet import Clue
from brosok.systems.hammer.state import Context, Lead, World
from brosok.systems.hammer.words import say
from brosok.wording import Joined, Message


@lookup("investigate", buttons=for_the_board)
def board(ctx: Context, world: World) -> None:
    scene, leads = world.scene, known_leads(world)
    if scene.briefing:
        ctx.note(say("sheet.line", text=scene.briefing))
        ctx.headline(say("investigate.briefing"))
    for name in leads:
        ctx.note(say("sheet.line", text=_progress(world, name)), label=name)
    ctx.headline(say("investigate.leads" if leads else "investigate.no_leads"))
    for sheet in (people := people_to_question(world)):
        asked = Joined(tuple(_tries(world, sheet.name)), "; ")
        ctx.note(
            say("sheet.line", text=asked if asked.parts else say("investigate.unasked")), label=sheet.name
        )
    ctx.headline(say("investigate.people" if people else "investigate.no_people"))
    for finding in scene.board:
        ctx.note(finding_in_words(finding), label=finding.source)
    ctx.headline(say("investigate.findings" if scene.board else "investigate.no_findings"))
    ctx.result(
        leads=tuple(leads),
        clues=tuple(finding.text for finding in scene.board),
        sources=tuple(finding.source for finding in scene.board),
    )
    if scene.owed:
        with ctx.in_secret():
            _debts(ctx, world)


def _progress(world: World, name: str) -> object:
    lead = world.scene.leads[name]
    parts = (
        *_tries(world, name),
        *([say("infiltrate.insiders", names=tuple(lead.inside))] if lead.inside else []),
        *([say("infiltrate.exposed", names=lead.blown)] if lead.blown else []),
    )
    return Joined(parts, "; ") if parts else say("investigate.untouched")


def _tries(world: World, source: str) -> list[Message]:
    skills = defaultdict(list)
    for each in (each for each in world.scene.tried if each.source == source):
        skills[each.who].append(world.catalogue.title(each.skill or "", "skills"))
    return [say("investigate.tried", name=who, skill=tuple(used)) for who, used in skills.items()]


def _debts(ctx: Context, world: World) -> None:
    for (source, skill), owed in Counter((each.source, each.skill) for each in world.scene.owed).items():
        title = world.catalogue.title(skill, "skills") if skill else say("infiltrate.listen_label")
        ctx.note(say("investigate.debt", n=owed, skill=title), label=source)
    ctx.headline(say("investigate.debts"))


def lead_in_words(world: World, lead: Lead) -> Joined:
    """For the game master's eyes."""
    parts = (
        say("investigate.difficulty", difficulty=lead.difficulty),
        say("field.hidden") if lead.hidden else "",
        say("infiltrate.suspects", n=lead.suspicion, limit=world.rulings.suspicion_limit)
        if lead.suspicion
        else "",
    )
    return Joined(parts, ", ")


def clue_in_words(world: World, clue: Clue) -> Joined:
    """For the game master's eyes."""
    remarks = (
        world.catalogue.title(clue.skill, "skills") if clue.skill else "",
        say("field.misleading") if clue.misleading else "",
        Joined((say("field.witness"), clue.witness.name), ": ") if clue.witness else "",
        Joined((say("field.opens"), clue.opens), ": ") if clue.opens else "",
        say("field.found") if clue.found else "",
    )
    return Joined((clue.text, Joined(remarks, ", ")), " — ")
