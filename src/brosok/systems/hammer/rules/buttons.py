"""The buttons of the boards. Each opens the form of a verb, for those who may use it."""

from collections.abc import Iterator

from brosok.engine import Button, Item, Purpose, Side
from brosok.systems.hammer.rules.clues import known_leads
from brosok.systems.hammer.sheet import Loyalty, Sheet
from brosok.systems.hammer.state import World
from brosok.systems.hammer.words import say


def people_to_question(world: World) -> list[Sheet]:
    """By what anyone can see, so that the list does not tell who knows something."""
    others = (each for each in world.cast if each.side != Side.PARTY and each.name not in world.hidden)
    return [each for each in others if not (each.is_object or each.is_out)]


def for_the_board(world: World) -> Iterator[Item]:
    leads = [_row(name, _doing("investigate", lead=name)) for name in known_leads(world)]
    people = [_row(x.name, _doing("question", target=x.name)) for x in people_to_question(world)]
    debts = [_row(each.source, _adding("clue", source=each.source)) for each in world.scene.owed]
    for key, rows, verb in (("leads", leads, "lead"), ("people", people, "person")):
        title = say(f"investigate.{key}" if rows else f"investigate.no_{key}")
        yield Item(key, title, buttons=[_adding(verb)], items=rows)
    yield Item("debts", say("investigate.debts"), items=debts)
    findings = say("investigate.findings" if world.scene.board else "investigate.no_findings")
    yield Item("findings", findings, buttons=[_adding("clue")] if leads or people else [])


def for_the_preparation(world: World) -> Iterator[Item]:
    yield Item("all", say("preparation.only_the_master"), buttons=[*map(_adding, ("lead", "person", "clue"))])


def for_the_requests(world: World) -> Iterator[Item]:
    for key in ("request.list", "request.none"):
        yield Item(key, say(key), buttons=[_adding("request")])


def for_the_agents(world: World) -> Iterator[Item]:
    agents = (each.name for each in world.cast if each.believed not in (None, Loyalty.REFUSED))
    rows = [_row(name, _doing("test_loyalty", target=name)) for name in agents]
    for key in ("recruit.agents", "recruit.no_agents"):
        yield Item(key, say(key), buttons=[_adding("recruit")], items=rows)


def _row(name: str, button: Button) -> Item:
    return Item(name, name, buttons=[button])


def _doing(verb: str, **given: object) -> Button:
    return Button(say(f"verb.{verb}"), verb, given)


def _adding(verb: str, **given: object) -> Button:
    return _doing(verb, **given)._replace(purpose=Purpose.ADD)
