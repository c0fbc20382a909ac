"""Which place a command is for: where its characters are, or else the one that its author is turned to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.encoding import TABLE
from brosok.campaign.model.places import MOVE, title_of
from brosok.campaign.model.roles import Role
from brosok.campaign.words import pieces_of, say
from brosok.engine import AnyWorld
from brosok.errors import BrosokError
from brosok.language import Command, Who
from brosok.language.groups import group_named
from brosok.language.matching import Fit, fit, words_of
from brosok.language.values import LONGEST_COMMAND, characters_in
from brosok.language.vocabulary import departed
from brosok.wording import Joined


def names_elsewhere(tx: Transaction) -> dict[str, list[str]]:
    """The places of those who are not here, as far as the viewer may know: a player knows of their own."""
    if not tx.is_split:
        return {}
    everyone = ((name, place) for place, cast in tx.places.casts.items() for name in cast)
    found: dict[str, list[str]] = {}
    for name, place in everyone if tx.viewer.is_master else tx.places.characters_of(tx.viewer).items():
        if place != tx.place and name not in tx.world:
            found.setdefault(name, []).append(place)
    return found


def with_those_elsewhere(tx: Transaction, world: AnyWorld) -> AnyWorld:
    """For reading `MOVE`. One who has a namesake in yet another place must be sent from their own."""
    names = {name: places[0] for name, places in names_elsewhere(tx).items() if not places[1:]}
    worlds = {place: tx.at(place).world for place in dict.fromkeys(names.values())}
    return world.but(cast=(*world.cast, *(worlds[place][name] for name, place in names.items())))


def read_in_its_place(tx: Transaction, line: str, read: Callable[[Transaction], Command]) -> Command:
    """A line that makes no sense here is tried where the characters whom it names are."""
    try:
        return read(tx)
    except BrosokError as error:
        refusal, refused_at, named = error, tx.place, _named_elsewhere(tx, line)
    readings = []
    for place in dict.fromkeys(place for places in named.values() for place in places):
        try:
            command = read(tx.at(place))
        except BrosokError as error:
            speaker = words_of(line.partition(":")[0]) if ":" in line else ()
            if any(place in places and _has(speaker, name) for name, places in named.items()):
                refusal, refused_at = (refusal, refused_at) if _has_any_here(tx, speaker) else (error, place)
        else:
            if command.order.actor or command.actors or not command.verb.has_actor:
                readings.append(replace(command, place=place))
    if len(readings) == 1:
        return readings[0]
    if readings:
        titles = tuple(title_of(each.place or "") for each in readings)
        raise BrosokError(say("place.which", places=titles, example=say("example.visit")))
    with telling_where(tx.at(refused_at), line):
        raise refusal


@contextmanager
def telling_where(tx: Transaction, line: str) -> Iterator[None]:
    """A refusal that speaks of somebody in another place says which."""
    try:
        yield
    except BrosokError as refusal:
        parts = [*pieces_of(refusal.message)] if tx.is_split else []
        said = words_of(" ".join(each for each in parts if isinstance(each, str)))
        elsewhere = _named_elsewhere(tx, line).items()
        named = {x: places for x, places in elsewhere if _has(said, x) and _numbers(x) <= set(said)}
        for name, places in [*named.items()][:1]:
            where = say("place.is_elsewhere", name=name, place=title_of(places[0]))
            if departed(name) in parts:
                refusal.message = Joined((where, say("place.one_at_a_time")))
            elif where not in parts:
                refusal.message = Joined((refusal.message, where))
        raise


def _named_elsewhere(tx: Transaction, line: str) -> dict[str, list[str]]:
    """The plural of a kind means those in the present place, and so leads nowhere."""
    if not (elsewhere := names_elsewhere(tx)):
        return {}
    words = tuple(dict.fromkeys(words_of(line[:LONGEST_COMMAND])))
    named = {name: places for name, places in elsewhere.items() if _has(words, name)}
    worlds = [tx.at(place).world for place in {place for places in named.values() for place in places}]
    singular = tuple(word for word in words if not any(_is_a_plural(word, world) for world in worlds))
    return {name: places for name, places in named.items() if _has(singular, name)}


def _is_a_plural(word: str, world: AnyWorld) -> bool:
    with suppress(BrosokError):
        return bool(group_named(word, world))
    return True


def _has(words: tuple[str, ...], name: str) -> bool:
    parts = [part for part in words_of(name) if not part.isdigit()]
    return any(fit((word,), (part,), Fit.INFLECTED) is not None for part in parts for word in words)


def _numbers(name: str) -> set[str]:
    return {part for part in words_of(name) if part.isdigit()}


def _has_any_here(tx: Transaction, words: tuple[str, ...]) -> bool:
    return any(fit(words, words_of(each.name), Fit.INFLECTED) is not None for each in tx.known_world.cast)


def by_places(tx: Transaction, command: Command) -> list[tuple[str, Command]]:
    """As a rule the whole of it, with one place."""
    if command.place is not None and command.place not in tx.places.open_to(tx.viewer):
        raise BrosokError(say("place.not_there"))
    if command.place is not None:
        return [(command.place, command)]
    if not tx.is_split or tx.viewer.role is Role.SPECTATOR:
        return [(tx.place, command)]
    elsewhere = {name: places[0] for name, places in names_elsewhere(tx).items() if not places[1:]}
    if command.verb.id == MOVE and isinstance(who := command.order.arguments.get("who"), Who):
        names = who.afresh(tx.world).names + who.besides if who.groups else who.names
        origins = {name: elsewhere.get(name, tx.place) for name in names}
        if not origins:
            raise BrosokError(say("who.nobody", text=command.text))
        groups = {place: [x for x in origins if origins[x] == place] for place in origins.values()}
        return [(place, command.giving(who=Who.of(*names))) for place, names in groups.items()]
    named = [command.order.actor, *command.actors]
    if not command.verb.has_actor and isinstance(command.order.arguments.get("target"), str):
        named += characters_in(command.verb, command.order.arguments)
    if first := next(filter(None, named), None):
        return [(elsewhere.get(first, tx.place), command)]
    return [(where_a_question_waits(tx) if command.verb.id == "answer" else tx.place, command)]


def where_a_question_waits(tx: Transaction) -> str:
    """For the viewer to answer. The present place comes first."""
    others = (place for place in tx.places.open_to(tx.viewer) if tx.places.has(place, f"{TABLE}pauses"))
    for there in map(tx.at, dict.fromkeys((tx.place, *others)) if tx.is_split else ()):
        if any(tx.viewer.is_master or name in there.view.characters for name in there.table.pauses):
            return there.place
    return tx.place
