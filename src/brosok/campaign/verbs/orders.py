"""`declare`, `withdraw`, `orders`, `lock`, `unlock` and `resolve`: rounds by post."""

import re

from brosok.campaign.acting import act, tried
from brosok.campaign.permissions import permitted_deed, read_command, speaker
from brosok.campaign.roles import GAME_MASTER, author
from brosok.campaign.sight import Sight
from brosok.campaign.table import Attempt, Declaration, Deed, Step, TableState
from brosok.campaign.verbs.desk import Desk, procedure, query, section
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Audience, Character, Level, Line, Note
from brosok.engine.actions import is_decided
from brosok.engine.parameters import Kind
from brosok.errors import BrosokError
from brosok.language import Command
from brosok.language.tokens import QUOTED
from brosok.language.vocabulary import find_character

MOST_STEPS = 6
_DECIDED = section(say("turn.decided"))
_NEXT = Deed(line="next", by=None, verb="next")


@procedure(for_players=True)
def declare(desk: Desk, order: Line) -> None:
    """`declare attack Alpha else Bandit; reload`. A new order replaces the character's last."""
    _check_open(desk)
    lines = [line for line in _split(order, ";") if line]
    if not 0 < len(lines) <= MOST_STEPS:
        raise BrosokError(say("order.too_many", most=MOST_STEPS))
    if desk.actor is None:
        desk.actor = read_command(desk, _split(lines[0], _otherwise())[0]).order.actor
    name = speaker(desk)
    if desk.world[name].is_out:
        raise BrosokError(say("turn.is_out", name=name))
    steps = tuple(_step(desk, name, line) for line in lines if not _is_a_pass(line))
    desk.secret = desk.secret or any(step.deed.secret for step in steps)
    key = (
        "order.changed"
        if name in desk.table.orders and not desk.table.orders[name].secret
        else "order.declared"
    )
    declared = Declaration(text=order, steps=steps, secret=desk.secret)
    desk.table = desk.table.but(orders=desk.table.orders.put(name, declared))
    desk.record(section(desk.world[name].private(say(key, name=name, order=order))))


@procedure(for_players=True)
def withdraw(desk: Desk) -> None:
    _check_open(desk)
    name = speaker(desk)
    if name not in desk.table.orders:
        raise BrosokError(say("order.none_to_withdraw", name=name))
    desk.secret = desk.table.orders[name].secret
    desk.table = desk.table.but(orders=desk.table.orders.without(name))
    desk.record(section(desk.world[name].private(say("order.withdrawn", name=name))))


@query
def orders(desk: Desk) -> list[Note]:
    """Who has declared what, and who has not posted yet."""
    table, sight = desk.table, desk.sight
    seen = seen_orders(desk.world, table, sight)
    missing = yet_to_declare(desk.world, table, sight)
    desk.result |= {"orders": seen, "missing": missing, "locked": table.locked}
    rows: list[tuple[object, object]] = [*seen.items()]
    for name in missing:
        player = table.owners.get(name)
        rows.append((name, say("order.awaited", player=player) if player else say("order.missing")))
    return section(say("order.locked" if table.locked else "order.title"), rows)


def seen_orders(world: AnyWorld, table: TableState, sight: Sight) -> dict[str, str]:
    return {
        name: declared.text
        for name, declared in table.orders.items()
        if (sight.admits(Audience.OWNER, name) if declared.secret else sight.reads(world[name]))
    }


def yet_to_declare(world: AnyWorld, table: TableState, sight: Sight) -> tuple[str, ...]:
    seen = seen_orders(world, table, sight)
    to_come = (world[name] for name in _to_come(world))
    return tuple(
        each.name for each in to_come if sight.reads(each) and not each.is_out and each.name not in seen
    )


@procedure()
def lock(desk: Desk) -> None:
    desk.table = desk.table.but(locked=True)
    desk.record(section(say("order.locked")))


@procedure()
def unlock(desk: Desk) -> None:
    desk.table = desk.table.but(locked=False)
    desk.record(section(say("order.unlocked")))


@procedure()
def resolve(desk: Desk) -> None:
    """Play out the rest of the round from the declared orders; outside a fight, in the order of the cast."""
    for name in desk.table.pauses:
        raise BrosokError(say("reaction.holds_up", name=name))
    if not desk.table.orders:
        raise BrosokError(say("order.nothing_to_resolve"))
    desk.table = desk.table.but(locked=True, resolving=_to_come(desk.world))
    fight, desk.secret = desk.world.fight, False
    desk.record(section(say("order.resolving", round=fight.round) if fight else say("order.resolving_all")))
    go_on(desk)


def go_on(desk: Desk) -> None:
    """Resolve orders until the round is over or a reaction has to wait."""
    viewer = desk.viewer
    if not viewer.is_master:  # the round is the game master's, even where a player's answer lets it go on
        desk.viewer, desk.line = GAME_MASTER, "resolve"
    while (names := desk.table.resolving) is not None and not desk.table.pauses:
        fight = desk.world.fight
        if not names:
            desk.table = desk.table.but(locked=False, resolving=None)
            decided = fight is not None and is_decided(desk.world)
            desk.record(
                section(say("order.resolved_all" if decided else "order.resolved")) + _DECIDED * decided
            )
        elif fight and fight.turn is None and names[0] in fight.waiting:
            act(desk, Attempt(deed=_NEXT))
        elif names[0] not in desk.world or (fight and fight.turn != names[0]):
            desk.table = desk.table.but(resolving=names[1:])
            _drop(desk, names[0], say("order.no_turn"))
        else:
            _take_a_step(desk, desk.world[names[0]])
    desk.viewer = viewer


def _take_a_step(desk: Desk, character: Character) -> None:
    """Carry out the next action of this character's order or, with none left, end the turn."""
    name, table, fight = character.name, desk.table, desk.world.fight
    declared = table.orders.get(name)
    if declared and declared.steps:
        desk.table = table.but(orders=table.orders.put(name, declared.but(steps=declared.steps[1:])))
        _carry_out(desk, character, declared.steps[0])
        return
    later = (table.resolving or ())[1:]
    desk.table = table.but(orders=table.orders.without(name), resolving=later)
    if fight is None:
        return
    idle = [] if declared else section(character.private(say("order.idle", name=name)))
    is_over = _is_won(desk.world) and not any(_has_a_step(desk, each) for each in later)
    if not is_over:
        act(desk, Attempt(deed=_NEXT), idle)
    if is_over or (desk.world.fight and desk.world.fight.round != fight.round):
        desk.table = desk.table.but(resolving=())
        for skipped in later:
            _drop(desk, skipped, say("order.no_turn"))


def _is_won(world: AnyWorld) -> bool:
    """Where nobody has fallen, one side alone is only counting rounds, and they go on."""
    return is_decided(world) and any(character.is_out for character in world.cast)


def _has_a_step(desk: Desk, name: str) -> bool:
    declared = desk.table.orders.get(name)
    return bool(declared and declared.steps) and not desk.world[name].is_out


def _carry_out(desk: Desk, character: Character, step: Step) -> None:
    reason = tried(desk, Attempt(deed=step.deed))
    if reason and step.fallback:
        instead = Note("table", Level.STEP, character.private(reason), say("order.fallback"))
        reason = tried(desk, Attempt(deed=step.fallback), [instead])
    if reason:
        _report_impossible(desk, character, step.deed.line, reason, secret=step.deed.secret)


def _drop(desk: Desk, name: str, reason: object) -> None:
    if declared := desk.table.orders.get(name):
        desk.table = desk.table.but(orders=desk.table.orders.without(name))
        if declared.steps:
            _report_impossible(desk, desk.world[name], declared.text, reason, secret=declared.secret)


def _report_impossible(desk: Desk, character: Character, order: str, reason: object, *, secret: bool) -> None:
    title = character.private(say("order.impossible", name=character.name, order=order))
    only = [author(desk.table.owners.get(character.name))] if secret else None
    desk.record(section(title, [(None, character.private(reason))]), only=only)


def _to_come(world: AnyWorld) -> tuple[str, ...]:
    if (fight := world.fight) is None:
        return tuple(character.name for character in world.cast)
    return (fight.turn, *fight.waiting) if fight.turn else fight.waiting


def _check_open(desk: Desk) -> None:
    if desk.table.locked and not desk.viewer.is_master:
        raise BrosokError(say("order.too_late"))


def _is_a_pass(line: str) -> bool:
    return line.casefold() in say.spellings("verb.next")


def _step(desk: Desk, name: str, line: str) -> Step:
    main, *others = _split(line, _otherwise())
    command = read_command(desk, main)
    if not command.verb.has_actor or command.order.actor not in (None, name):
        raise BrosokError(say("order.not_an_action", text=main, name=name))
    order = command.order.but(actor=name)
    deed = permitted_deed(desk, main, Command(command.verb, order, command.secret or desk.secret, ""))
    if not others:
        return Step(deed=deed)
    target = next((each for each in command.verb.parameters if each.kind is Kind.CHARACTER), None)
    if target is None or len(others) > 1:
        raise BrosokError(say("order.bad_fallback"))
    fillers = say.spellings("word.filler")
    spare = find_character(" ".join(word for word in others[0].split() if word not in fillers), desk.world)
    arguments = deed.arguments.put(target.name, (spare,) if target.many else spare).without("react")
    return Step(deed=deed, fallback=deed.but(arguments=arguments))


def _otherwise() -> str:
    return rf"(?<!\S)(?:{'|'.join(say.spellings('order.else'))})(?!\S)"


def _split(text: str, separator: str) -> list[str]:
    """At each separator outside quotes."""
    cuts = [each for each in re.finditer(rf"{QUOTED}|({separator})", text, re.IGNORECASE) if each[1]]
    starts, ends = (0, *(cut.end() for cut in cuts)), (*(cut.start() for cut in cuts), len(text))
    return [text[start:end].strip(" ,") for start, end in zip(starts, ends, strict=True)]
