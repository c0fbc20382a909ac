"""`interpret`: what orders a post may stand for. It only proposes them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from brosok.campaign.commands.declaring import players_query
from brosok.campaign.commands.permissions import commanded_character, speaker
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.verbs.talk import Speech
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Note, Order, Side, section
from brosok.language import Scope, in_words, written
from brosok.language.declarations import LONGEST_CONDITION, Row
from brosok.language.tokens import as_one_word
from brosok.prose import Interpretation, Reading, Step, named_in, read_post
from brosok.wording import Language, Message

_ROOM_FOR_IF = len("если ")


class Proposed(NamedTuple):
    """A reading, and the same in the words of commands."""

    reading: Reading
    row: Row
    line: str
    """All of it as commands, one a line."""

    @property
    def rows(self) -> list[Message]:
        """Each order, with the words that it came from."""
        reading, (now, held) = self.reading, self.row[:2]
        steps = zip(map(in_words, now), reading.steps, strict=True)
        rows = [
            say("prose.from" if x.words else "prose.first", order=text, words=x.words) for text, x in steps
        ]
        rows += [say("prose.held", order=in_words(text), condition=reading.condition) for text in held]
        return rows + [say("prose.too_many", words=x.words) for x in reading.too_many if x.words]


class Interpreted(NamedTuple):
    actor: str
    post: str
    readings: tuple[Proposed, ...]
    doubts: tuple[Message, ...]


@players_query
def interpret(tx: Transaction, text: Speech) -> list[Note]:
    tx.actor = tx.actor or (tx.turn if tx.viewer.is_master else None)
    actor = speaker(tx, commanded_character)
    world = _as_the_author_knows_it(tx, actor)
    found = read_post(text, world, actor, closed=[x.name for x in world.cast if not tx.view.reads(x)])
    scope = Scope(world, tx.verbs)

    proposed = tuple(_proposed(each, actor, scope, tx.language) for each in found.readings)
    doubts = tx.view.said((*_doubts(found, scope), *_names_given_away(tx, text)))
    tx.data = Interpreted(actor, text, proposed, doubts)
    tx.result["readings"] = [*map(_as_json, proposed)]
    tx.result["unclear"] = [parameter.name for _, parameter in found.open]
    return _readings(proposed) + (section(say("prose.doubts"), [(None, x) for x in doubts]) if doubts else [])


def _as_the_author_knows_it(tx: Transaction, actor: str) -> AnyWorld:
    """Even where the game master reads it, a player's «ближайший» is never somebody hidden."""
    world = tx.known_world
    is_a_players = world[actor].side == Side.PARTY or tx.player_commanding(actor)
    return world.without_hidden(keep=(actor,)) if is_a_players else world


def _proposed(reading: Reading, actor: str, scope: Scope, language: Language) -> Proposed:
    def texts(steps: Sequence[Step]) -> tuple[str, ...]:
        return tuple(_written(step.order.but(actor=None), scope, language) for step in steps)

    now, held = texts(reading.steps), texts(reading.held)
    condition = reading.condition[: LONGEST_CONDITION - _ROOM_FOR_IF]
    lines = (*now, Row((), held, condition).written(scope, language)) if held else now
    line = "\n".join(f"{as_one_word(actor)}: {each}" for each in lines)
    return Proposed(reading, Row(now, held, condition), line)


def _written(order: Order, scope: Scope, language: Language) -> str:
    """It names each thing in this language, also in a game whose commands know things by name."""
    command, catalogue = scope.command(order), scope.world.catalogue
    titles = {
        each.name: title.say(language)
        for each in command.verb.parameters
        if each.among
        and (key := order.arguments.get(each.name))
        and key not in each.among.choices(scope.world)
        if not isinstance(title := catalogue.title(key, *catalogue.shelves), str)
    }
    return written(command.giving(**titles), scope, language)


def _as_json(proposed: Proposed) -> dict[str, object]:
    def orders(steps: Sequence[Step]) -> list[dict[str, object]]:
        return [{"actor": x.actor, "verb": x.verb, "arguments": x.arguments} for x, _ in steps]

    reading = proposed.reading
    held = {"held": {"condition": reading.condition, "orders": orders(reading.held)}} if reading.held else {}
    words = [step.words for step in reading.steps]
    return {"orders": orders(reading.steps), "line": proposed.line, "words": words, **held}


def _readings(readings: Sequence[Proposed]) -> list[Note]:
    notes: list[Note] = []
    for number, each in enumerate(readings, 1):
        title = say("prose.reading", number=number) if readings[1:] else say("prose.only_reading")
        notes += section(title, [(None, row) for row in each.rows or [say("prose.no_rule")]])
    return notes


def _names_given_away(tx: Transaction, text: str) -> list[Message]:
    """Only the game master is warned: to a player the warning would tell that there is such a character."""
    unknown = (*tx.world.hidden, *tx.world.masks) if tx.viewer.is_master else ()
    return [say("prose.gives_away", name=name) for name in named_in(text, unknown)] if unknown else []


def _doubts(found: Interpretation, scope: Scope) -> Iterator[Message]:
    for step, parameter in found.open:
        option = scope.verbs[scope.verb(step.order.verb)](f"option.{parameter.name}")
        yield say("prose.unclear", words=step.words, option=option)
    yield from (say("prose.refused", words=x.words, why=x.why.message) for x in found.refused)
