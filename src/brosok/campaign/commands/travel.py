"""What an action in one place does to the others: travellers arrive, the catalogue changes, time passes."""

from collections.abc import Callable

from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.events import Event, with_event
from brosok.campaign.model.places import MOST_PLACES, Travellers, title_of
from brosok.campaign.model.table import Attempt
from brosok.campaign.words import say
from brosok.engine import AnyWorld, FrozenMap, Order, Span
from brosok.engine.durations import Unit
from brosok.errors import BrosokError
from brosok.files.dependants import without_entry
from brosok.files.packs import with_catalogue
from brosok.language import Name, Who
from brosok.language.matching import pick_or_new
from brosok.records.names import proper_name
from brosok.records.plain import dump, frozen

Act = Callable[[Transaction, Attempt], None]


def find_place(tx: Transaction, typed: Name, among: list[str]) -> str | None:
    """None if it is a new name."""
    spellings = {place: (place,) if place else say.spellings("place.first") for place in among}
    titles = {place: title_of(place) for place in among}
    return pick_or_new(typed.text, spellings, titles, exact=typed.exact or tx.is_wound_back)


def known_place(tx: Transaction, typed: Name) -> str:
    """One of those that the viewer may turn to."""
    name, places = typed.without_preposition(), tx.places.open_to(tx.viewer)
    if (found := find_place(tx, name, places)) is None:
        raise BrosokError(say("place.unknown", text=name.text, places=tuple(map(title_of, places))))
    return found


def place_or_new(tx: Transaction, typed: Name) -> str:
    if (found := find_place(tx, typed, tx.places.names)) is not None:
        return found
    if len(tx.places.names) >= MOST_PLACES:
        raise BrosokError(say("place.too_many", most=MOST_PLACES))
    return proper_name(typed.text)


def set_out(tx: Transaction, travellers: Travellers) -> None:
    """Along go their portraits, the game master's wishes, and the events on the clock that name them alone."""
    table, names = tx.table, travellers.names
    if not tx.is_wound_back:
        events = tuple(each for each in table.events if _is_only_about(each, names, tx.world))
        wishes, portraits = table.wishes.only(names), table.portraits.only(names)
        tx.table = table.but(events=tuple(each for each in table.events if each not in events))
        travellers = travellers._replace(events=events, wishes=wishes, portraits=portraits)
    tx.travellers = travellers


def _is_only_about(event: Event, names: tuple[str, ...], staying: AnyWorld) -> bool:
    named = {*event.command.performers, *event.command.names}
    return event.unit is Unit.MINUTE and not named.isdisjoint(names) and not any(x in staying for x in named)


def settle_in(tx: Transaction, travellers: Travellers) -> None:
    table, tx.travellers = tx.table, None
    for event in travellers.events:
        table = table.but(events=with_event(table.events, event))
    table = table.but(portraits=FrozenMap({**table.portraits, **travellers.portraits}))
    tx.table = table.but(wishes=FrozenMap({**table.wishes, **travellers.wishes}))


def arrive(tx: Transaction, departure: StoredCommand, act: Act) -> None:
    """An entry of its own, for those who are there. It is the same command, naming nobody."""
    assert tx.travellers, "somebody has set out"
    arguments = departure.arguments.put("who", frozen(dump(Who.of())))
    with tx.in_(tx.travellers.to):
        act(tx, Attempt(command=departure.but(arguments=arguments, comment="")))


def spread_the_catalogue(tx: Transaction, before: AnyWorld) -> None:
    """Sheets elsewhere follow a changed entry, and one that they still need cannot be erased."""
    if not tx.is_split or (catalogue := tx.world.catalogue) == before.catalogue:
        return
    shelves = before.catalogue.shelves.items()
    gone = [
        (shelf, x) for shelf, held in shelves for x in held.values() if x.id not in catalogue.shelf(shelf)
    ]
    for place in [place for place, cast in tx.places.casts.items() if cast and place != tx.place]:
        with tx.in_(place):
            world = tx.world.but(catalogue=before.catalogue)
            for shelf, entry in gone:
                world = without_entry(world, shelf, entry)
            tx.world = with_catalogue(world, catalogue)


def change_elsewhere(tx: Transaction, change: Callable[[AnyWorld], AnyWorld]) -> None:
    for place in [place for place in tx.places.casts if place != tx.place]:
        with tx.in_(place):
            tx.world = change(tx.world)


def catch_up(tx: Transaction, act: Act) -> None:
    """The clock is shared, so the time that has passed in one place passes in the others, with all it brings.

    A place where an earlier wait has stopped at a question catches up once that is answered.
    """
    for place in [*tx.places.casts] if tx.is_split else ():
        if (now := tx.places.clock) > tx.places.parts_in(place)["clock"]:
            with tx.in_(place):
                stopped = (each.attempt.command.verb == "wait" for each in tx.table.questions)
                if not (any(stopped) or any(each.is_the_rest_of_a_wait for each in tx.table.events)):
                    span = Span(f"{now - tx.world.clock} {say('unit.minute').say(tx.language)}")
                    with tx.as_the_table(Order.of("wait", span=span)) as wait:
                        act(tx, Attempt(command=StoredCommand.of(wait)))
