"""The form of an action in the log, filled with what was done, and the amendment that it makes."""

from dataclasses import dataclass, replace
from hashlib import sha256

from brosok.campaign import Wounds
from brosok.campaign.amendments import Foresight, Original, foresee, original
from brosok.campaign.words import say as table_says
from brosok.engine import Order
from brosok.errors import BrosokError
from brosok.language import Command, written
from brosok.records.plain import dump
from brosok.web.access import Seat
from brosok.web.filling import AMENDING, CONDITION, WORD, filled_in
from brosok.web.forms import ActionForm, fields_for
from brosok.web.forms.menu import Menu
from brosok.web.forms.names import Names
from brosok.web.posted import Fields
from brosok.web.words import say

_PERFORMER = "performer"


@dataclass(frozen=True)
class Amending:
    number: int
    performer: str | None
    original: Original

    @classmethod
    def of(cls, seat: Seat, given: Fields) -> "Amending":
        typed = given.one(AMENDING)
        if not seat.viewer.is_master or not (typed.isascii() and typed.isdigit() and len(typed) < 10):
            raise BrosokError(table_says("amend.nothing"))
        performer = given.one(_PERFORMER) or None
        return cls(int(typed), performer, original(seat.campaign, int(typed), performer))

    @property
    def subject(self) -> str:
        return f"{self.number}/{self.original.command.order.actor or ''}"

    def form(self, seat: Seat, given: Fields) -> ActionForm:
        """Its choices are those of the moment when the action was taken."""
        done, scope, state = self.original.command, self.original.scope, self.original.state
        if given.one("amended") != self.subject:
            stated = (("actor", done.order.actor or ""), ("force", "on" * done.order.force))
            given = Fields((*fields_for(done.order).pairs, *stated, (AMENDING, str(self.number))))
        standing = [x.name for x in state.cards if x.wounds is not Wounds.OUT and not x.is_object]
        actor = given.one("actor") if given.one("actor") in standing else done.order.actor
        menu, names = (
            Menu(scope.verbs, state, scope.world, actor),
            Names(state, scope.world, {}, seat.language),
        )
        return ActionForm(
            done.verb.id, done.verb, given, menu, names, standing if done.verb.has_actor else ()
        )

    def change(self, seat: Seat, given: Fields) -> str | None:
        """What follows `amend`: the action anew, or a condition that held before it. None if all is as it was."""
        done, scope = self.original.command, self.original.scope
        action = replace(filled_in(given.without(WORD, CONDITION), scope), comment=done.comment)
        if not done.verb.has_actor:  # a roll stays its roller's
            action = replace(action, order=action.order.but(actor=done.order.actor))
        is_changed = _stated(action) != _stated(done)
        if not given.one(CONDITION):
            return written(action, scope, seat.language) if is_changed else None
        if is_changed:
            raise BrosokError(say("amending.one_at_a_time"))
        before = filled_in(given.only(WORD, CONDITION).plus("verb", "condition"), scope)
        return written(before, scope, seat.language)

    def foresight(self, seat: Seat, change: str) -> Foresight:
        return foresee(seat.campaign, self.number, self.performer, change)


def _stated(command: Command) -> object:
    """A blank field and the usual value are one."""
    order = command.order
    values = {each.name: order.arguments.get(each.name, each.default) for each in command.verb.parameters}
    return order.actor, order.force, {name: dump(value) for name, value in values.items()}


def receipt(seat: Seat, change: str) -> str:
    """Shows that what would lapse by this very change, at this very moment, has been on the screen."""
    return sha256(f"{seat.campaign.cursor(seat.viewer)} {change}".encode()).hexdigest()[:16]


def amendment(seat: Seat, given: Fields) -> Command:
    amending = Amending.of(seat, given)
    if (change := amending.change(seat, given)) is None:
        raise BrosokError(say("amending.unchanged"))
    confirmed = given.one("receipt") == receipt(seat, change)
    order = Order.of("amend", amending.performer, change=change, entry=amending.number, confirmed=confirmed)
    return amending.original.scope.command(order)


@dataclass(frozen=True)
class AmendmentPreview:
    foresight: Foresight | None = None
    receipt: str = ""
    fault: object = None


def amendment_preview(seat: Seat, given: Fields) -> AmendmentPreview:
    try:
        amending = Amending.of(seat, given)
        if (change := amending.change(seat, given)) is None:
            return AmendmentPreview()
        shown, foresight = receipt(seat, change), amending.foresight(seat, change)
    except BrosokError as error:
        return AmendmentPreview(fault=error.message)
    return AmendmentPreview(foresight, shown if foresight.is_whole else "")
