"""The verbs that a form offers: buttons for what fits the actor now, and a list of all."""

from dataclasses import dataclass
from functools import cached_property

from brosok.campaign import Overview
from brosok.campaign.commands.declaring import is_a_question
from brosok.campaign.views.fitting import Fitting
from brosok.campaign.views.offers import Offer, offers, things_to_use
from brosok.engine import Action, AnyWorld, Carried, Verb
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.homebrew.using import use
from brosok.language import Verbs
from brosok.web.filling import TRAP
from brosok.web.words import say
from brosok.wording import Message

_ORDINARY_IN_A_FIGHT, _ORDINARY_AT_PEACE = 4, 5
"""So many of the actions that anybody could take get a button."""
_ABILITIES_AT_HAND = 8
_ABOUT_A_COMMAND = ("after", "amend", "answer", "declare", "hold", "odds")
"""These take another command or settle one, and so are parts of its form or of its question."""


@dataclass(frozen=True)
class Menu:
    permitted: Verbs
    state: Overview
    world: AnyWorld
    actor: str | None

    @cached_property
    def fitting(self) -> Fitting | None:
        return Fitting(self.world, self.actor) if self.actor else None

    @cached_property
    def offers(self) -> dict[Verb, Offer]:
        """The actor's abilities under the table's own verbs: the main ones, and then those that can be used."""
        by_id = {verb.id: verb for verb in self.permitted}
        offered = offers(self.world, self.actor) if self.actor else []
        ranked = sorted(offered, key=lambda each: (not each.ability.main, not each.is_usable))
        return {by_id[each.verb.id]: each for each in ranked if each.verb.id in by_id}

    def fits(self, verb: Verb) -> bool:
        if verb in self.offers:
            return self.offers[verb].is_usable
        return not verb.has_actor or (self.fitting is not None and verb.id in self.fitting.actions)

    def is_worth_offering(self, verb: Verb) -> bool:
        """The rules allow a blow at a friend or at the fallen, but the form does not propose one."""
        if isinstance(verb, Action) and verb.has_actor and self.actor and verb not in self.offers:
            is_a_blow = verb.main_attack or (self.state.fight and verb.target and verb.target.required)
            if is_a_blow and not self.world.enemies_of(self.world[self.actor]):
                return False
        return self.fits(verb)

    def is_worth_repeating(self, verb: Verb) -> bool:
        """In a fight, an action that has no button, or is free and only prepares for another, gives way."""
        if self.state.fight and isinstance(verb, Action) and verb.has_actor:
            return self.is_worth_offering(verb) and verb in self.at_hand and verb.cost != 0
        return self.is_worth_offering(verb)

    @cached_property
    def groups(self) -> dict[Message, dict[str, Verb]]:
        """The verbs by what the field `verb` sends for each."""
        kinds = ("abilities", "actions", "unfitting", "table", "questions", "traps")
        groups: dict[str, dict[str, Verb]] = {kind: {} for kind in kinds}
        groups["abilities"] = {verb.id: verb for verb in self.offers}
        for verb in self.permitted:
            if isinstance(verb, AbilityAction):
                groups["traps"] |= {TRAP + verb.id: verb} if self.state.viewer.is_master else {}
            elif not verb.has_actor and verb.id not in _ABOUT_A_COMMAND:
                groups["questions" if is_a_question(verb) else "table"][verb.id] = verb
            elif verb.has_actor and self.actor and (verb is not use or self._has_things_to_use):
                groups["actions" if self.fits(verb) else "unfitting"][verb.id] = verb
        return {say(f"form.group.{kind}"): verbs for kind, verbs in groups.items() if verbs}

    @cached_property
    def by_key(self) -> dict[str, Verb]:
        return {key: verb for verbs in self.groups.values() for key, verb in verbs.items()}

    @cached_property
    def at_hand(self) -> list[Verb]:
        """They keep the game's order, and depend on neither the turn nor the target, so that they stay put."""
        actions, abilities = self._actions, list(self.offers)[:_ABILITIES_AT_HAND]
        main = [verb for verb in abilities if self.offers[verb].ability.main and self.state.fight]
        foremost = [verb for verb in actions[:1] if verb.main_attack or verb.everyday]
        room = _ORDINARY_IN_A_FIGHT if self.state.fight else _ORDINARY_AT_PEACE
        ordinary = [verb for verb in actions if not self._is_particular(verb)][:room]
        own = (verb for verb in actions if verb in ordinary or verb.moves or self._is_particular(verb))
        using = [verb for verb in actions if verb is use]
        return list(dict.fromkeys((*main, *foremost, *abilities, *using, *own)))

    @cached_property
    def _actions(self) -> list[Action]:
        """Those that fit. Games list their attacks first, so outside a fight they start at the everyday one."""
        listed = (x for x in self.by_key.values() if not isinstance(x, AbilityAction))
        order = {verb: place for place, verb in enumerate(self.permitted)}
        actions = sorted((x for x in listed if isinstance(x, Action) and x.has_actor), key=order.__getitem__)
        start = 0 if self.state.fight else next((n for n, verb in enumerate(actions) if verb.everyday), 0)
        packed = self.fitting.once_drawn if self.fitting else {}
        return [x for x in actions[start:] + actions[:start] if self.fits(x) or x.id in packed]

    def _is_particular(self, verb: Action) -> bool:
        """Anyone has something to drop or to hand over, so that sets nobody apart."""
        if any(each.required and each.shape.mark(Carried) for each in verb.parameters):
            return verb.id == use.id and self._has_things_to_use
        return self.fitting is not None and verb.id in {*self.fitting.particular, *self.fitting.once_drawn}

    @cached_property
    def _has_things_to_use(self) -> bool:
        return bool(self.actor and things_to_use(self.world, self.actor))
