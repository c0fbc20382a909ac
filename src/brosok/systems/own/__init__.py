"""A game of one's own («своя игра»): it has no rules until a pack gives it some."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Any, ClassVar

from brosok.engine import Catalogue, System, Table, Trait
from brosok.systems.own import cards
from brosok.systems.own.rules import gear, health, initiative
from brosok.systems.own.rulings import Rulings
from brosok.systems.own.sheet import Condition, Sheet, Thing
from brosok.systems.own.state import Scene, World
from brosok.systems.own.words import say
from brosok.wording import Sayable, Text


class Slot(StrEnum):
    """There are none: a modifier is for one of the pack's values or named rolls."""


class Own(System[Sheet, Scene, Rulings]):
    id = "own"
    say = say
    sheet = Sheet
    scene = Scene
    rulings = Rulings
    condition = Condition
    slot = Slot
    has_free_figures = True
    named_rolls = (initiative.INITIATIVE,)
    shelves: ClassVar[Mapping[str, Any]] = {
        "weapons": Thing,
        "armour": Thing,
        "gear": Thing,
        "house_rules": Trait,
        "tables": Table,
        "creatures": Sheet,
    }
    rules = ("sheet", "initiative")
    asked_of_newcomers = ("weapon", "armour", "gear")
    starters = ("nightshift", "salvagers", "sleuths")
    own_actions = (gear.equip, gear.hand, gear.drop, gear.give)

    open_round = staticmethod(initiative.open_round)
    orders_anew = staticmethod(initiative.orders_anew)
    join_fight = staticmethod(initiative.join_fight)
    actions_in_a_turn = staticmethod(initiative.actions_in_a_turn)
    settled_sheet = staticmethod(health.with_usual_hp)
    summary = staticmethod(cards.summary)
    card = staticmethod(cards.card)

    def title_in(self, world: World) -> Sayable:
        return world.rulings.title or say("game.title")

    def about_in(self, world: World) -> Sayable | None:
        return world.rulings.text

    def named_by_a_pack(self, world: World, name: Text, *, has_rulings: bool) -> World:
        """A pack that only adds entries to a game that has a title leaves it so."""
        is_the_game = has_rulings or world.rulings.title is None
        return world.but(rulings=world.rulings.but(title=name)) if is_the_game else world

    def active_things(self, catalogue: Catalogue, sheet: Sheet) -> Mapping[str, Iterable[str | None]]:
        weapon, armour = ([each.name] if each else [] for each in (sheet.weapon, sheet.armour))
        return {"weapons": weapon, "armour": armour, "gear": sheet.gear}

    def not_for_newcomers(self, world: World, sheet: Sheet, model: Sheet) -> Iterator[object]:
        """Made-up figures would get round the budgets that count them."""
        for shelf, place in gear.PLACES.items():
            thing = getattr(sheet, place)
            listed = (entry.value for entry in world.catalogue.shelf(shelf).values())
            if thing and thing.figures and thing not in (getattr(model, place), *listed):
                yield say("sheet.figures_of", thing=say(f"field.{place}"))
        if not sheet.usual_hp and (model.usual_hp or sheet.max_hp != model.max_hp):
            yield say("field.hp")

    def essence(self, world: World) -> World:
        return world.but(fight=world.fight.timeless(world.standing())) if world.fight else world


OWN = Own()
