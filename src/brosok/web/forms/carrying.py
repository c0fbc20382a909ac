"""What a form keeps when it is drawn anew.

A value is stated for one actor, one verb and one target. Hidden fields say for which, and the value goes when
any of them changes. A form that its user has not `begun` holds nothing of theirs.
"""

from collections.abc import Sequence
from zlib import crc32

from brosok.campaign import Overview, Wounds
from brosok.engine import AnyWorld, Kind, StatedBy, Verb
from brosok.language import Verbs
from brosok.web.filling import ARGUMENT, ROSTER
from brosok.web.picking import PICKED, TOGETHER
from brosok.web.posted import Fields

SECRET = "secret"
"""The one field that no change of turn, actor or verb takes back."""


def roster(world: AnyWorld) -> str:
    """The cast in short, by which a form finds those who have been renamed since it was drawn."""
    return " ".join(_digest(each.name) for each in world.cast)


def _digest(name: str) -> str:
    return f"{crc32(name.encode()):x}"


def with_new_names(given: Fields, world: AnyWorld, verbs: Verbs) -> Fields:
    """One who is renamed keeps their place in the cast."""
    was, now = given.one(ROSTER).split(), roster(world).split()
    if len(was) != len(now):
        return given
    gone = {*now, *map(_digest, world.departed)}
    places = zip(was, now, world.cast, strict=True)
    new = {old: each.name for old, digest, each in places if old not in gone and digest not in was}
    parameters = (each for verb in verbs if verb.id == given.one("verb") for each in verb.parameters)
    named = {ARGUMENT + each.name for each in parameters if each.kind is Kind.CHARACTER}
    named |= {"actor", "turn", "shown_for", "shown_at"}
    return Fields(tuple((key, new.get(_digest(x), x) if key in named else x) for key, x in given.pairs))


def acting(given: Fields, actors: Sequence[str], turn: str, verbs: Verbs) -> tuple[Fields, str | None, str]:
    """What stays in the form, who acts, and whose turn it has then followed."""
    is_nobodys = any(verb.id == given.one("verb") and not verb.has_actor for verb in verbs)
    is_busy = bool(given.one("begun")) and is_nobodys  # a whisper or the like is finished first
    picked = given.all(PICKED) if given.one(TOGETHER) else []
    if given.one("actor") not in ("", *actors):
        given = given.without("actor") if is_busy else given.only(SECRET, *_chosen_verb(given))
    if not given.one("begun") and _is_outlived(given, actors, turn):
        given = given.only(SECRET, "actor")
    if given.one(TOGETHER):
        turn = ""
    elif turn in actors and turn != given.one("turn"):
        if not given.one("begun"):
            given = given.only(SECRET)
        elif given.one("actor") in ("", turn):
            pass
        elif is_busy:
            turn = given.one("turn")
        else:
            given = given.only(SECRET, *_chosen_verb(given))
    likely = (*picked, given.one("actor"), turn, *actors)
    return given, next((name for name in likely if name in actors), None), turn


def _is_outlived(given: Fields, actors: Sequence[str], turn: str) -> bool:
    """Whether it was drawn in a fight that is over, or for want of anybody to act, who has come since."""
    was_for_nobody = bool(given.one(ROSTER)) and not given.one("shown_for")
    return bool(given.one("turn") and not turn) or (was_for_nobody and bool(actors))


def _chosen_verb(given: Fields) -> tuple[str, ...]:
    """The fields that hold a verb which has been pressed just now."""
    return ("verb", "begun") if given.one("begun") and given.one("verb") != given.one("shown") else ()


def kept(given: Fields, key: str, verb: Verb, actor: str | None, state: Overview) -> Fields:
    """The values that were stated for this very actor, verb and target."""
    target = ARGUMENT + verb.target.name if verb.target else ""
    if verb.has_actor and given.one("shown_for") not in ("", actor) and not given.one(TOGETHER):
        return given.only(SECRET, "begun")
    if key != given.one("shown") or not given.one("begun"):
        is_attacked = verb.target and verb.target.required and _opposes(state, actor, given.one(target))
        return given.only(SECRET, "begun", "later", *([target] if verb.has_actor and is_attacked else []))
    aim = given.one(target)
    if aim == given.one("shown_at") and (not aim or any(card.name == aim for card in state.cards)):
        return given
    its_own = (x for x in verb.parameters if x.stated_by is StatedBy.TARGET or x.kind in _OF_A_TARGET)
    return given.without(*(ARGUMENT + each.name for each in its_own)) if given.one("shown_at") else given


_OF_A_TARGET = (Kind.METRES, Kind.DISTANCES)


def _opposes(state: Overview, actor: str | None, name: str) -> bool:
    sides = {card.name: card.side for card in state.cards if card.wounds is not Wounds.OUT}
    return name in sides and sides[name] != sides.get(actor or "")
