"""The action form as a whole: who acts, by which verb, and with what already filled in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from brosok.campaign import Overview, Wounds
from brosok.campaign.commands.declaring import is_a_question
from brosok.campaign.model.roles import Role
from brosok.campaign.verbs.events import can_wait
from brosok.campaign.views.autoplay import known_to_character
from brosok.campaign.views.effects import effects_of, terms_in_words
from brosok.campaign.views.values import kind_in_words
from brosok.engine import Action, AnyWorld, Kind, Order, Parameter, Verb
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.homebrew.tactics import tactic
from brosok.language import Verbs
from brosok.language.commands import leading_verb
from brosok.language.matching import Fit
from brosok.language.sequences import takes_prose
from brosok.records.descriptions import ValueKind, describe
from brosok.web.filling import ARGUMENT, ROSTER, TRAP
from brosok.web.forms.carrying import SECRET, acting, kept, roster, with_new_names
from brosok.web.forms.fields import Field, FieldSet, fields_for
from brosok.web.forms.menu import Menu
from brosok.web.forms.names import Names
from brosok.web.picking import PICKED, TOGETHER, is_one_by_one, picked_parameters
from brosok.web.posted import Fields
from brosok.web.words import say
from brosok.wording import Language, Message, Wording

_PAGES = {
    **dict.fromkeys(("application", "enrol", "submit"), "characters/new"),
    **dict.fromkeys(("approve", "decline"), "characters"),
    **dict.fromkeys(("erase", "pack"), "workshop"),
    "forecast": "forecast",
    "ruling": "rules",
}
"""Where a verb has a page with all its controls."""


@dataclass(frozen=True)
class ActionForm:
    key: str
    """What the field `verb` sends."""
    verb: Verb
    given: Fields
    menu: Menu
    names: Names
    actors: Sequence[str]
    turn: str = ""
    """Whose turn the form has last followed."""
    picked: Sequence[str] = ()
    together: bool = False
    """Whether what is for one character is to be for each of the selected."""

    @property
    def state(self) -> Overview:
        return self.menu.state

    @property
    def world(self) -> AnyWorld:
        return self.menu.world

    @property
    def actor(self) -> str | None:
        return self.menu.actor

    @property
    def is_a_trap(self) -> bool:
        return self.key.startswith(TRAP)

    @property
    def doer(self) -> str | None:
        return self.actor if self.verb.has_actor and not self.is_a_trap else None

    @property
    def wording(self) -> Wording:
        return self.menu.permitted[self.verb]

    @cached_property
    def _field_set(self) -> FieldSet:
        return FieldSet(self.verb, self.doer, self.given, self.menu, self.names, bool(self.picker))

    @cached_property
    def fields(self) -> list[Field]:
        return [*self._field_set]

    @property
    def premises(self) -> dict[str, str]:
        """The hidden fields that say what the form was drawn for."""
        is_lost = self.verb.target and self.verb.target.required and not self._field_set.target
        return {
            "turn": self.turn,
            "shown": self.key,
            "shown_for": self.actor or "",
            "shown_at": self._field_set.target,
            "lost": "1" if is_lost else "",
            ROSTER: roster(self.world),
            TOGETHER: "1" if self.together else "",
        }

    @property
    def first_step(self) -> Order | None:
        """What gets out the thing that this action needs."""
        return self.menu.fitting.once_drawn.get(self.key) if self.menu.fitting and not self.picker else None

    @property
    def first_step_fields(self) -> dict[str, str]:
        return dict(fields_for(self.first_step).pairs) if self.first_step else {}

    @property
    def first_step_title(self) -> object:
        if (order := self.first_step) is None:
            return ""
        verb, shelves = self.menu.by_key[order.verb], self.world.system.shelves
        things = tuple(self.world.catalogue.title(each, *shelves) for each in order.arguments.values())
        return say("form.first", verb=self.title(verb), thing=things)

    @property
    def page(self) -> str | None:
        return None if self.state.viewer.role is Role.SPECTATOR else _PAGES.get(self.verb.id)

    @property
    def only_leads_there(self) -> bool:
        return any(each.widget == "none" and each.parameter.required for each in self.fields)

    def title(self, verb: Verb) -> object:
        if isinstance(verb, AbilityAction):
            return verb.entry.name
        return self.menu.permitted[verb](f"verb.{verb.id}")

    @property
    def about(self) -> object:
        if isinstance(self.verb, AbilityAction):
            return effects_of(self.verb.entry).text
        return self.wording(f"help.{self.verb.id}")

    @property
    def terms(self) -> object:
        """What an ability costs and needs."""
        if not isinstance(self.verb, AbilityAction):
            return ""
        return say("form.trap_terms") if self.is_a_trap else terms_in_words(self.world, self.verb.entry.value)

    def sample(self, parameter: Parameter) -> object:
        """What a line might hold. A verb's only one may hold all that follows the verb in its example."""
        example = self.wording(f"example.{self.verb.id}").say(self.names.language)
        start = leading_verb(example, {self.verb: self.wording}, Fit.INFLECTED)
        is_alone = sum(each.positional for each in self.verb.parameters) == 1
        return start.rest if start and is_alone else kind_in_words(parameter, self.wording)

    @property
    def is_play(self) -> bool:
        """Whether it may be secret, take typed dice and carry a comment."""
        return isinstance(self.verb, Action) and not is_a_question(self.verb) and not takes_prose(self.verb)

    @property
    def may_be_together(self) -> bool:
        return is_one_by_one(self.verb) and not self.is_a_trap and len(self.actors) > 1

    @property
    def picker(self) -> object:
        """The title of the selection, if the form is for it."""
        if picked := picked_parameters(self.verb):
            key = f"selection.as.{picked[0].name}"
            return say(key) if key in say else self.wording(f"option.{picked[0].name}")
        if self.together and not self.is_a_trap and is_one_by_one(self.verb):
            return say("selection.as.actors" if self.verb.has_actor else "selection.as.who")
        return None

    def samples(self, parameter: Parameter) -> list[str]:
        """Common values, for buttons."""
        key = f"samples.{self.verb.id}.{parameter.name}"
        return self.names.samples(self.verb.id, parameter.name) or (
            self.listed(say(key)) if key in say else []
        )

    def listed(self, texts: Message) -> list[str]:
        return texts.say(self.names.language).split("; ")

    @property
    def numbers(self) -> dict[str, object]:
        """Those on a sheet that can be set, by their paths."""
        fields, wording = describe(self.world.system.sheet).fields, self.world.system.say
        own = (name for name, each in fields.items() if each.kind is ValueKind.NUMBER and not each.internal)
        values = {x.id: x.title for card in self.state.cards for x in card.values if not x.is_derived}
        return {**{name: wording(f"field.{name}") for name in own if f"field.{name}" in wording}, **values}

    @property
    def may_wait(self) -> bool:
        """Whether the form offers to make an event of it."""
        return self.state.viewer.is_master and can_wait(self.verb)

    @property
    def has_odds(self) -> bool:
        return has_odds(self.verb)


def has_odds(verb: Verb) -> bool:
    return verb.has_actor or (isinstance(verb, Action) and verb.has_odds)


def action_form(
    state: Overview,
    verbs: Verbs,
    world: AnyWorld,
    given: Fields,
    language: Language,
    people: Sequence[str] = (),
) -> ActionForm:
    """The form as `given` leaves it, without what was meant for another actor, verb or target."""
    picked, together = given.all(PICKED), bool(given.one(TOGETHER))
    actors = [x.name for x in state.cards if x.yours and x.wounds is not Wounds.OUT and not x.is_object]
    whose = (state.fight and state.fight.turn) or ""
    if state.fight and given.one("verb") == given.one("shown") == "fight":
        given = given.only(SECRET)  # it has been started some other way
    given, actor, turn = acting(with_new_names(given, world, verbs), actors, whose, verbs)
    menu = Menu(verbs, state, world, actor)
    suggested = _suggestion(world, actor) if actor and actor == whose and not given.one("begun") else None
    key = _key(given, menu, suggested)
    verb, is_new = menu.by_key[key], key != given.one("shown")
    given = kept(given, key, verb, actor, state)
    if suggested and suggested.verb == key:
        given = _with_suggestion(given, verb, suggested)
    if is_new and together and isinstance(verb, Action) and verb.everyday:
        given = given.plus("force", "on")  # a group's check waits for nobody's turn
    if is_new and verb.id == "visit" and state.viewer.is_master:
        given = given.plus(ARGUMENT + "new", "on")  # the tabs lead to those that there are
    names = Names(state, world, verbs, language, people)
    return ActionForm(key, verb, given, menu, names, actors, turn, picked, together)


def _suggestion(world: AnyWorld, actor: str) -> Order | None:
    """On what the character knows, lest one press of the game master's aim them at someone hidden."""
    known = known_to_character(world, actor)
    return tactic(known, known[actor])


def _key(given: Fields, menu: Menu, suggested: Order | None) -> str:
    """The last verb may stay. Next is what the game's tactics would do: a dog is offered a bite."""
    last = menu.by_key.get(given.one("verb"))
    stays = last and (given.one("begun") or not given.one(ROSTER) or menu.is_worth_repeating(last))
    wishes = (given.one("verb") if stays else "", suggested.verb if suggested else "")
    at_hand = (verb.id for verb in menu.at_hand if menu.is_worth_offering(verb))
    return next(x for x in (*wishes, *at_hand, "roll", "help") if x in menu.by_key)


def _with_suggestion(given: Fields, verb: Verb, suggested: Order) -> Fields:
    """Unless the form is aimed at another. A distance to a target is for the speaker to state."""
    guessed = (ARGUMENT + each.name for each in verb.parameters if each.kind is Kind.METRES)
    values = fields_for(suggested).without(*(() if isinstance(verb, Action) and verb.moves else guessed))
    target = ARGUMENT + verb.target.name if verb.target else ""
    if given.one(target) not in ("", values.one(target)):
        return given
    return Fields(given.only(SECRET).pairs + values.pairs)
