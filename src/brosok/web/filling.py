"""A filled-in form as a typed command."""

from dataclasses import replace

from brosok.campaign.model.autoplay import Stance, Wish
from brosok.campaign.verbs.wishes import Wished
from brosok.campaign.views.fitting import Fitting
from brosok.engine import Action, AnyWorld, FrozenMap, Kind, Order, Parameter, Verb
from brosok.engine.durations import Duration
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.errors import Answer, BrosokError
from brosok.language import Command, Name, Scope, checked, values
from brosok.language.answers import corrections
from brosok.language.commands import check_length, read_arguments
from brosok.language.edits import Edit, Edits, SheetEdits
from brosok.language.matching import Fit
from brosok.language.phrases import ConditionChanges
from brosok.language.sequences import last_parameter, takes_prose
from brosok.language.several import for_actors
from brosok.language.tokens import quoted, unquoted
from brosok.language.vocabulary import check_present, condition_in
from brosok.web.picking import (
    PICKED,
    TOGETHER,
    for_each,
    is_one_by_one,
    picked_arguments,
    picked_in,
    picked_parameters,
)
from brosok.web.posted import Fields
from brosok.web.words import say
from brosok.wording import Message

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
LABEL, LASTS = "label", "lasts"
"""The names of the fields for a condition that is only a new name, and for how long either holds."""
WISH = "wish."
"""The start of the names of the fields for the parts of a wish."""
ROSTER = "roster"
"""The name of the field in which a form carries the cast that it was drawn for."""
AMENDING = "amending"
"""The name of the field that holds the number of the entry whose action the form is to replace."""
_FOR_WANT_OF_A_TURN = ("turn.out_of_turn", "turn.nobodys_turn", "turn.no_actions", "turn.too_few_actions")
_SIGNS = {"=": "", "+": "+"} | dict.fromkeys("-−–—", "-")


def verb_of(fields: Fields, scope: Scope) -> Verb:
    return scope.verb(fields.one("verb").removeprefix(TRAP))


def filled_in(fields: Fields, scope: Scope) -> Command:
    verb, is_a_trap = verb_of(fields, scope), fields.one("verb").startswith(TRAP)
    check_length(verb, sum(len(value) for _, value in fields.without(ROSTER, PICKED).pairs))
    picked = picked_in(fields, scope.of(verb))
    actor = None if is_a_trap else _actor(verb, fields, picked)
    scope = replace(scope.of(verb), actor=actor or scope.actor)
    scope = for_actors(scope, picked) if verb.has_actor else scope
    chosen = _chosen(verb, fields, scope, picked) | picked_arguments(verb, picked)
    typed = {each.name: value for each in verb.parameters if (value := _value(each, fields))}
    is_lacking = any(x.required and x.name not in chosen | typed for x in picked_parameters(verb))
    if is_lacking or (not picked and fields.one(TOGETHER) and is_one_by_one(verb) and not is_a_trap):
        raise BrosokError(say("selection.empty"))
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
    for blank in (x for x in verb.parameters if x.required and x.name not in order.arguments):
        raise BrosokError(say("form.blank", field=scope.verbs[verb](f"option.{blank.name}")))
    secret, comment = command.secret or bool(fields.one("secret")), fields.one("comment") or command.comment
    return for_each(Command(verb, checked(verb, order, scope), secret, comment), picked)


def drawing_for(command: Command, world: AnyWorld) -> tuple[Order, ...]:
    """The step that has to come first, if the grenade that it needs is still packed."""
    verb, actor = command.verb, command.order.actor
    if not (isinstance(verb, Action) and verb.area and actor and actor in world):
        return ()
    return tuple(filter(None, [Fitting(world, actor).once_drawn.get(verb.id)]))


def corrected(fields: Fields, answer: Answer) -> dict[str, list[str]]:
    """What to post for this answer to the form's question. Nothing, if no field has the words in question."""
    sent = _as_sent(fields)
    if not answer.replaces:
        return sent | {"verb": [], "line": [answer.text]}
    places = [(x, i) for x in sent if x.startswith((ARGUMENT, EDIT)) for i in range(len(sent[x]))]
    # A field that holds nothing but those words is the likeliest.
    for name, index in sorted(places, key=lambda place: len(sent[place[0]][place[1]])):
        if texts := corrections(sent[name][index], answer):
            sent[name][index] = texts[0]
            return sent
    return {}


def forced(fields: Fields, refusal: BrosokError) -> dict[str, list[str]]:
    """What to post to act out of turn. Nothing, unless it was the turn that this form was refused for."""
    is_early = isinstance(refusal.message, Message) and refusal.message.key in _FOR_WANT_OF_A_TURN
    return _as_sent(fields) | {"force": ["on"]} if is_early and fields.one("shown") else {}


def _as_sent(fields: Fields) -> dict[str, list[str]]:
    return {name: fields.all(name) for name, _ in fields.pairs}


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


def _actor(verb: Verb, fields: Fields, picked: tuple[str, ...]) -> str | None:
    if verb.has_actor:
        return picked[0] if picked else fields.one("actor") or None
    is_nobodys = takes_prose(verb) or isinstance(verb, Action) or picked_parameters(verb)
    return None if is_nobodys else fields.one("actor") or None


def _chosen(verb: Verb, fields: Fields, scope: Scope, picked: tuple[str, ...]) -> dict[str, object]:
    words, chosen = iter(fields.all(WORD)), dict[str, object]()
    edits = {path or fields.one(PATH): value for path, value in fields.under(EDIT).items() if value}
    for each in verb.parameters:
        kind = each.shape.types[0]
        if issubclass(kind, Edits) and edits:
            owners = picked or (next(words, None),)
            made = tuple(_edit(kind, *edit).but(owner=owner) for owner in owners for edit in edits.items())
            chosen[each.name] = SheetEdits(edits=made, for_a_group=True) if picked[1:] else kind(edits=made)
        elif kind is SheetEdits and fields.one(WORD):
            raise BrosokError(say("editor.no_number"))
        elif kind is ConditionChanges and (fields.one(CONDITION) or fields.one(LABEL)):
            chosen[each.name] = _condition_changes(fields, scope)
        elif kind is Wished and (wished := fields.under(WISH)):
            chosen[each.name] = _wished(wished, scope)
        elif (kind is Name or each.kind is Kind.CHARACTER) and (word := next(words, None)):
            chosen[each.name] = Name(text=word, exact=True) if kind is Name else word
    return chosen


def _condition_changes(fields: Fields, scope: Scope) -> ConditionChanges:
    gained = {str(condition_in(x[1:], scope.world)): x[0] == "+" for x in fields.all(CONDITION)}
    own = ConditionChanges.read(f"+{quoted(fields.one(LABEL))}", scope) if fields.one(LABEL) else None
    gained |= own.gained if own else {}
    lasts = Duration(fields.one(LASTS)) if fields.one(LASTS) and any(gained.values()) else None
    return ConditionChanges(gained=FrozenMap(gained), lasts=lasts, labels=own.labels if own else ())


def _wished(chosen: dict[str, str], scope: Scope) -> Wished:
    target, spared = (chosen.get(field) or None for field in ("target", "spared"))
    check_present(scope.world, target, spared)
    stance = next((each for each in Stance if each == chosen.get("stance")), None)
    if (wish := Wish(target=target, spared=spared, stance=stance)).is_at_odds:
        raise BrosokError(say("wishing.at_odds"))
    return Wished(wish=wish)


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
