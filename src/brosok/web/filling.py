"""A filled-in form as a typed command."""

from dataclasses import replace

from brosok.engine import Action, FrozenMap, Kind, Order, Parameter, Verb
from brosok.engine.durations import Duration
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.errors import Answer
from brosok.language import Command, Name, Scope, checked, values
from brosok.language.answers import corrections
from brosok.language.commands import check_length, read_arguments
from brosok.language.edits import Edit, Edits, SheetEdits
from brosok.language.matching import Fit
from brosok.language.phrases import ConditionChanges
from brosok.language.sequences import last_parameter, takes_prose
from brosok.language.tokens import unquoted
from brosok.language.vocabulary import condition_in
from brosok.language.who import takes_who
from brosok.web.picking import nobody_picked, picked_arguments, picked_in, picked_parameters
from brosok.web.posted import Fields

ARGUMENT = "arg."
"""The start of the name of a parameter's field. Each distance of a list has its character's name after that."""
WORD = "word"
"""Names that were chosen and not typed. They go to the first parameters, or say whose sheet the edits are for."""
EDIT = "edit."
"""The start of the name of a field that holds the new value at a path."""
PATH = "path"
"""The name of a field that holds the path, where the new value's field leaves it to be chosen."""
TRAP = "trap:"
"""Before an ability's verb: it is sprung in nobody's name."""
CONDITION = "condition"
"""The name of a field that holds a condition's id, after `+` to apply it or `-` to lift it."""
LASTS = "lasts"
"""The name of the field that says for how long."""
_SIGNS = {"=": "", "+": "+"} | dict.fromkeys("-−–—", "-")


def verb_of(fields: Fields, scope: Scope) -> Verb:
    return scope.verb(fields.one("verb").removeprefix(TRAP))


def filled_in(fields: Fields, scope: Scope) -> Command:
    verb, is_a_trap = verb_of(fields, scope), fields.one("verb").startswith(TRAP)
    check_length(verb, sum(len(value) for _, value in fields.pairs))
    is_nobodys = is_a_trap or takes_prose(verb) or (isinstance(verb, Action) and not verb.has_actor)
    is_nobodys |= not verb.has_actor and any(map(takes_who, verb.parameters))
    actor = None if is_nobodys else fields.one("actor") or None
    scope = replace(scope.of(verb), actor=actor or scope.actor)
    chosen = _chosen(verb, fields, scope) | picked_arguments(verb, picked_in(fields, scope))
    typed = {each.name: value for each in verb.parameters if (value := _value(each, fields))}
    if any(x.required and x.name not in chosen | typed for x in picked_parameters(verb)):
        raise nobody_picked()
    if isinstance(verb, AbilityAction) and verb.target and verb.target.name not in typed:
        typed |= _first_and_others(verb, fields)
    for each in verb.parameters:
        if isinstance(text := typed.get(each.name), str):
            typed[each.name] = _named(verb, each, text, scope)
    command = Command(verb, Order.of(verb.id))
    lines = (x.name for x in verb.parameters[::-1] if x.positional and x.kind is not Kind.CHARACTER)
    if last_parameter(verb) and (last := next((name for name in lines if name in typed), None)):
        # The last line is read as it would be if typed: it may go on with whatever no other field has given.
        line, given = str(typed.pop(last)), (chosen.keys() - {last}) | typed.keys()
        rest, its_scope = scope.with_parameters(verb, (x for x in verb.parameters if x.name not in given))
        command = read_arguments(rest, line, its_scope)
    force = is_a_trap or bool(fields.one("force"))
    order = command.giving(**chosen | typed).order.but(actor=actor, force=force)
    secret, comment = command.secret or bool(fields.one("secret")), fields.one("comment") or command.comment
    return Command(verb, checked(verb, order, scope), secret, comment)


def corrected(fields: Fields, answer: Answer) -> dict[str, list[str]]:
    """What to post for this answer to the form's question. Nothing, if no field has the words in question."""
    sent = {name: fields.all(name) for name, _ in fields.pairs}
    if not answer.replaces:
        return sent | {"verb": [], "line": [answer.text]}
    places = [(x, i) for x in sent if x.startswith((ARGUMENT, EDIT)) for i in range(len(sent[x]))]
    # A field that holds nothing but those words is the likeliest.
    for name, index in sorted(places, key=lambda place: len(sent[place[0]][place[1]])):
        if texts := corrections(sent[name][index], answer):
            sent[name][index] = texts[0]
            return sent
    return {}


def _first_and_others(verb: AbilityAction, fields: Fields) -> dict[str, object]:
    """Several targets are ticked in one list."""
    several = next((each.name for each in verb.parameters if each.many), None)
    if verb.target and several and (names := fields.all(ARGUMENT + several)):
        return {verb.target.name: names[0], several: names[1:]}
    return {}


def _named(verb: Verb, parameter: Parameter, text: str, scope: Scope) -> object:
    """A field with choices sends the id of one, or else what was typed into it."""
    if parameter.among is None or not text or text in parameter.among.choices(scope.world):
        return text
    return values.read(verb, parameter, unquoted(text), scope, Fit.EXACT, exact=unquoted(text) != text)


def _chosen(verb: Verb, fields: Fields, scope: Scope) -> dict[str, object]:
    words, chosen = iter(fields.all(WORD)), dict[str, object]()
    edits = {path or fields.one(PATH): value for path, value in fields.under(EDIT).items() if value}
    for each in verb.parameters:
        kind = each.shape.types[0]
        if issubclass(kind, Edits) and edits:
            owner = next(words, None)
            chosen[each.name] = kind(
                edits=tuple(_edit(kind, *each).but(owner=owner) for each in edits.items())
            )
        elif kind is ConditionChanges and (changes := fields.all(CONDITION)):
            gained = {str(condition_in(x[1:], scope.world)): x[0] == "+" for x in changes}
            lasts = Duration(fields.one(LASTS)) if fields.one(LASTS) and any(gained.values()) else None
            chosen[each.name] = kind(gained=FrozenMap(gained), lasts=lasts)
        elif (kind is Name or each.kind is Kind.CHARACTER) and (word := next(words, None)):
            chosen[each.name] = Name(text=word, exact=True) if kind is Name else word
    return chosen


def _edit(kind: type[Edits], path: str, value: str) -> Edit:
    """On a sheet `+5` and `-5` are changes, and `=-5` is a value."""
    if not issubclass(kind, SheetEdits) or value[0] not in _SIGNS:
        return Edit(path=path, value=value)
    return Edit(path=path, value=value[1:].strip(), sign=_SIGNS[value[0]])


def _value(parameter: Parameter, fields: Fields) -> object:
    name = ARGUMENT + parameter.name
    if parameter.kind is Kind.DISTANCES:
        return {who: metres for who, metres in fields.under(f"{name}.").items() if metres}
    if parameter.kind is Kind.FLAG:
        return bool(fields.one(name))
    return fields.all(name) if parameter.many else fields.one(name)
