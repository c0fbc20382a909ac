"""Several characters at once: the selection that a form or a button sends, and where it goes in a command."""

from dataclasses import replace

from brosok.campaign.commands.declaring import is_a_question
from brosok.engine import Action, Kind, Parameter, Verb
from brosok.language import Command, Scope, Who
from brosok.language.edits import SheetEdits
from brosok.language.several import takes_targets
from brosok.language.vocabulary import check_present
from brosok.language.who import takes_who
from brosok.web.posted import Fields

PICKED = "picked"
"""The name of the fields that hold the selected characters."""
TOGETHER = "together"
"""The name of the field that turns a form for one character into one for the selection."""


def picked_parameters(verb: Verb) -> list[Parameter]:
    """Those that always hold the selection: a WHO, or the several targets of what nobody performs."""
    if who := [each for each in verb.parameters if takes_who(each)]:
        return who[:1]
    named = [each for each in verb.parameters if each.kind is Kind.CHARACTER and each.positional]
    return named if _is_nobodys_action(verb) and named[1:] and named[1].many else []


def is_one_by_one(verb: Verb) -> bool:
    """Whether it is for one character, but may be given for each of several: as actors, targets or sheets."""
    if picked_parameters(verb) or is_a_question(verb):
        return False
    return verb.has_actor or targets_each(verb) or any(map(edits_sheets, verb.parameters))


def targets_each(verb: Verb) -> bool:
    return _is_nobodys_action(verb) and takes_targets(verb) and bool(verb.target and verb.target.required)


def edits_sheets(parameter: Parameter) -> bool:
    return parameter.shape.types[0] is SheetEdits


def _is_nobodys_action(verb: Verb) -> bool:
    return isinstance(verb, Action) and not verb.has_actor and not is_a_question(verb)


def picked_in(fields: Fields, scope: Scope) -> tuple[str, ...]:
    """In cast order, as a typed group is."""
    names = fields.all(PICKED)
    check_present(scope.world, *names)
    return tuple(each.name for each in scope.world.cast if each.name in names)


def picked_arguments(verb: Verb, names: tuple[str, ...]) -> dict[str, object]:
    if not names:
        return {}
    match picked_parameters(verb):
        case [who] if takes_who(who):
            return {who.name: Who.of(*names)}
        case [first, others]:
            return {first.name: names[0], others.name: names[1:]}
    return {verb.target.name: names[0]} if verb.target and targets_each(verb) else {}


def for_each(command: Command, names: tuple[str, ...]) -> Command:
    """A command that was made for the first of them, for them all."""
    if names[1:] and command.verb.has_actor:
        return replace(command, order=command.order.but(actor=None), actors=names)
    return replace(command, targets=names) if names[1:] and targets_each(command.verb) else command
