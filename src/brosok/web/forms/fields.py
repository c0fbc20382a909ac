"""A verb's parameters as fields, with what each may hold and what it starts with."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from brosok.campaign import Card, Wounds
from brosok.campaign.commands.permissions import may_state
from brosok.campaign.verbs.wishes import Wished
from brosok.campaign.views.offers import things_to_use
from brosok.engine import Action, Carried, Kind, Numeral, Order, Parameter, Verb
from brosok.engine.character import ASIDE
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.homebrew.using import use
from brosok.engine.shelves import Aim
from brosok.language.choices import choices_of
from brosok.language.edits import Edits, RulingEdits
from brosok.language.phrases import ConditionChanges
from brosok.records.plain import dump
from brosok.web.filling import AMENDING, ARGUMENT
from brosok.web.forms.menu import Menu
from brosok.web.forms.names import Names
from brosok.web.picking import edits_sheets, picked_parameters, targets_each
from brosok.web.posted import Fields
from brosok.web.words import say
from brosok.wording import Joined, Wording, spell

_OPTIONS_IN_VIEW = 2
_PHRASES: dict[type, str] = {
    ConditionChanges: "conditions",
    Wished: "wish",
    Edits: "newcomer",
    RulingEdits: "none",
}
"""Those that have a control of their own. Any other is a line to type."""


@dataclass(frozen=True)
class Field:
    parameter: Parameter
    title: object
    choices: Mapping[str, object]
    values: list[str]
    in_view: bool
    control: str = ""
    """Another than the one for its kind."""
    unfitting: Collection[str] = ()
    """Those of the choices that the rules would refuse now."""
    reshapes: bool = False
    """Whether the other fields depend on it."""

    @property
    def name(self) -> str:
        return ARGUMENT + self.parameter.name

    @property
    def usual(self) -> object:
        """What holds if it is left blank."""
        default = dump(self.parameter.default) if _has_a_plain_default(self.parameter) else ""
        return "" if isinstance(default, bool) else self.choices.get(str(default), default)

    @property
    def others(self) -> dict[str, object]:
        """The choices besides the usual one and the unfitting."""
        return {
            x: title for x, title in self.choices.items() if title != self.usual and x not in self.unfitting
        }

    @property
    def text(self) -> object:
        """What a field that is typed in starts with."""
        return next((self.choices.get(value, value) for value in self.values), "")

    @property
    def widget(self) -> str:
        parameter = self.parameter
        if self.control:
            return self.control
        if parameter.shape.types[0] in _PHRASES:
            return _PHRASES[parameter.shape.types[0]]
        if parameter.kind in (Kind.LINE, Kind.SPAN, Kind.PHRASE):
            return "document" if parameter.verbatim else "line"
        if parameter.kind in (Kind.CHARACTER, Kind.CHOICE) or (
            parameter.among and not parameter.among.or_any_text
        ):
            return "several" if parameter.many else "choice"
        return parameter.kind.name.lower()


@dataclass(frozen=True)
class FieldSet:
    verb: Verb
    doer: str | None
    given: Fields
    menu: Menu
    names: Names
    is_for_the_selected: bool

    @property
    def wording(self) -> Wording:
        return self.menu.permitted[self.verb]

    def __iter__(self) -> Iterator[Field]:
        listed = (each for each in self.verb.parameters if each.is_listed)
        offered = [
            each for each in listed if may_state(self.menu.state.viewer, each, self.menu.state.allowed)
        ]
        if isinstance(self.verb, AbilityAction):
            return self._ability_fields(self.verb, offered)
        picked = picked_parameters(self.verb)
        taken = [self.verb.target] if self.is_for_the_selected and targets_each(self.verb) else picked
        others = sorted((x for x in offered if x not in taken), key=lambda x: x.kind is Kind.FLAG)
        common = [each for each in offered if _is_commonly_changed(each)][:_OPTIONS_IN_VIEW]
        return (self._field(each, bool(picked) or each in common) for each in others)

    @cached_property
    def target(self) -> str:
        """One who was chosen and has left is not replaced by a guess."""
        if (parameter := self.verb.target) is None:
            return ""
        names = [card.name for card in self.menu.state.cards]
        if chosen := self.given.one(ARGUMENT + parameter.name):
            return chosen if chosen in names else ""
        if (
            not self.given.one("shown")
            and self.menu.fitting
            and isinstance(self.verb, Action)
            and self.verb.heals
        ):
            return self.menu.fitting.patient(self.verb) or ""
        is_lost = self.given.one("shown") and self.given.one("lost")
        return next(iter(self._likely_target(names)), "") if parameter.required and not is_lost else ""

    def _ability_fields(self, verb: AbilityAction, offered: list[Parameter]) -> Iterator[Field]:
        """However many targets it takes, they are one field. Off the map, only the speaker knows a distance."""
        if named := [each for each in offered if each.kind is Kind.CHARACTER]:
            choices = {x.name: self._described(x) for x in self.menu.state.cards if self._suits(verb, x)}
            given = [x for each in named for x in self.given.all(ARGUMENT + each.name) if x in choices]
            title, parameter = self.wording(f"option.{named[0].name}"), replace(named[-1], required=True)
            yield Field(parameter, title, choices, given or self._likely_aim(verb, choices), in_view=True)
        is_unplaced = self.doer is not None and not self.menu.world[self.doer].at
        for each in (each for each in offered if each not in named):
            in_view = _is_commonly_changed(each) or (each.kind is Kind.METRES and is_unplaced)
            yield self._field(each, in_view)

    def _suits(self, verb: AbilityAction, card: Card) -> bool:
        aim: Aim = verb.entry.value.target
        if self.doer is None or aim is Aim.ANY:
            return True
        is_a_friend = card.side == self.menu.world[self.doer].side
        return not is_a_friend and card.wounds is not Wounds.OUT if aim.is_hostile else is_a_friend

    def _likely_aim(self, verb: AbilityAction, choices: Collection[str]) -> list[str]:
        if self.doer and verb.entry.value.target in (Aim.ALLY, Aim.ALLIES):
            return [self.doer]
        return self._likely_target((self.doer and self.menu.offers[verb].targets) or choices)

    def _field(self, parameter: Parameter, in_view: bool) -> Field:
        values, title = self.given.all(ARGUMENT + parameter.name), self.wording(f"option.{parameter.name}")
        in_view |= parameter.required or parameter.positional or bool(values)
        field = Field(parameter, title, self._choices(parameter), values, in_view)
        if parameter is self.verb.target:
            return replace(field, values=[self.target] * bool(self.target), reshapes=True)
        if parameter.kind is Kind.CHARACTER and parameter.many:
            return replace(field, choices=self._further_targets(values))
        if self.is_for_the_selected and edits_sheets(parameter):
            return replace(field, control="number_of_a_sheet")
        if (names := self.names.choices(self.verb.id, parameter.name)) is not None:
            return replace(field, choices=names, control="choice")
        return self._carried(field, mark) if (mark := parameter.shape.mark(Carried)) else field

    def _further_targets(self, chosen: Collection[str]) -> dict[str, object]:
        cards = (x for x in self.menu.state.cards if x.name not in (self.doer, self.target))
        likely = sorted((x for x in cards if x.wounds is not Wounds.OUT or x.name in chosen), key=self._rank)
        return {card.name: self._described(card) for card in likely}

    def _carried(self, field: Field, mark: Carried) -> Field:
        """What is at hand in place of the catalogue. What is on a closed sheet is not listed."""
        parameter, fitting = field.parameter, self.menu.fitting
        if not (self.doer and fitting and isinstance(self.verb, Action)) or self.is_for_the_selected:
            return field
        if mark.the_targets and not any(
            card.open for card in self.menu.state.cards if card.name == self.target
        ):
            return replace(field, in_view=parameter.required or bool(field.values))
        carried = fitting.things(self.verb, parameter, self.target or None)
        usable = things_to_use(self.menu.world, self.doer) if self.verb.id == use.id else []
        known = parameter.among.choices(self.menu.world) if parameter.among else {}
        things, choices = {}, dict[str, object]()
        for thing, fits in sorted(carried.items(), key=lambda each: (not each[1], each[0] not in usable)):
            if fits or parameter.positional:
                title = field.choices.get(thing) or self.menu.world.catalogue.title(
                    thing, *self.menu.world.system.shelves
                )
                key = thing if thing in known else spell(title, self.names.language)
                things[key], choices[key] = fits, title
        if self.given.one(AMENDING):
            choices |= {x: field.choices.get(x, x) for x in field.values if x not in choices}
        unfitting = [key for key, fits in things.items() if not fits]
        is_unarmed = fitting.needs_another_weapon(self.verb)
        is_a_choice = is_unarmed or bool(self.verb.main_attack and len(things) > 1)
        is_due = parameter.required or bool(usable) or is_unarmed
        likely = [key for key in things if things[key]][:is_due]
        values = [each for each in field.values if each in choices] or likely
        return Field(
            parameter, field.title, choices, values, field.in_view or is_a_choice, "choice", unfitting
        )

    def _choices(self, parameter: Parameter) -> dict[str, object]:
        if parameter.kind is Kind.CHARACTER:
            return {card.name: self._described(card) for card in self.menu.state.cards}
        if parameter.members:
            return {str(member.value): self.wording.of(member) for member in parameter.members}
        return dict(choices_of(parameter, self.wording, self.menu.world, self.names.language))

    def _described(self, card: Card) -> Joined:
        metres = self._metres_to(card)
        return Joined((card.short_name, say("map.metres", n=round(metres, 1)) if metres else ""), " · ")

    def _metres_to(self, card: Card) -> float | None:
        if self.doer is None or card.name not in self.menu.world or self.doer not in self.menu.world:
            return None
        metres: float | None = self.menu.world[self.doer].distance_to(self.menu.world[card.name])
        return metres

    def _likely_target(self, among: Collection[str]) -> list[str]:
        return [card.name for card in sorted(self.menu.state.cards, key=self._rank) if card.name in among][:1]

    def _rank(self, card: Card) -> tuple[object, ...]:
        """The nearest enemy who stands in sight of whoever gives the order comes first, and then anybody else."""
        unlikely = (card.name == self.doer, card.side == self._side, card.wounds is Wounds.OUT)
        return (*unlikely, card.hidden, card.side in ASIDE, self._metres_to(card) or 0)

    @cached_property
    def _side(self) -> str | None:
        cards = {card.name: card for card in self.menu.state.cards}
        return cards[cards[self.doer].commander or self.doer].side if self.doer else None


def _has_a_plain_default(parameter: Parameter) -> bool:
    return isinstance(parameter.default, str | int | float | Enum)


def _is_commonly_changed(parameter: Parameter) -> bool:
    """An option with a plain usual value, such as the number of shots. Those with none are for odd cases."""
    is_an_option = not parameter.positional and parameter.numeral is not Numeral.SIGNED
    return is_an_option and _has_a_plain_default(parameter)


def fields_for(order: Order) -> Fields:
    """The form, filled in for this order."""
    return Fields((("verb", order.verb), ("shown", order.verb), *argument_fields(order.arguments)))


def argument_fields(arguments: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    return (pair for name, value in dump(arguments).items() for pair in _pairs(ARGUMENT + name, value))


def _pairs(name: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        yield from (pair for key, each in value.items() for pair in _pairs(f"{name}.{key}", each))
    elif isinstance(value, list):
        yield from (pair for each in value for pair in _pairs(name, each))
    elif value is not None and value is not False:
        yield name, str(value).removesuffix(".0") if isinstance(value, float) else str(value)
