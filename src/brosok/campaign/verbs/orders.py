"""`declare`, `withdraw`, `orders`, `lock`, `unlock` and `resolve`: rounds by post."""

import re

from brosok.campaign.commands.acting import act, tried
from brosok.campaign.commands.permissions import permitted_deed, read_command, speaker
from brosok.campaign.commands.transaction import Transaction, procedure, query, section
from brosok.campaign.model.roles import GAME_MASTER, author
from brosok.campaign.model.table import Attempt, Declaration, DeclaredAction, StoredCommand, TableState
from brosok.campaign.views.visibility import View
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Audience, Character, Level, Line, Note, is_decided
from brosok.engine.parameters import Kind
from brosok.errors import BrosokError
from brosok.language import Command
from brosok.language.tokens import QUOTED
from brosok.language.vocabulary import find_character

MOST_STEPS = 6
_DECIDED = section(say("turn.decided"))
_NEXT = StoredCommand(line="next", by=None, verb="next")


@procedure(for_players=True)
def declare(tx: Transaction, order: Line) -> None:
    """`declare attack Alpha else Bandit; reload`. A new order replaces the character's last."""
    _check_open(tx)
    lines = [line for line in _split(order, ";") if line]
    if not 0 < len(lines) <= MOST_STEPS:
        raise BrosokError(say("order.too_many", most=MOST_STEPS))
    if tx.actor is None:
        tx.actor = read_command(tx, _split(lines[0], _otherwise())[0]).order.actor
    name = speaker(tx)
    if tx.world[name].is_out:
        raise BrosokError(say("turn.is_out", name=name))
    steps = tuple(_step(tx, name, line) for line in lines if not _is_a_pass(line))
    tx.secret = tx.secret or any(step.command.secret for step in steps)
    key = (
        "order.changed" if name in tx.table.orders and not tx.table.orders[name].secret else "order.declared"
    )
    declared = Declaration(text=order, steps=steps, secret=tx.secret)
    tx.table = tx.table.but(orders=tx.table.orders.put(name, declared))
    tx.record(section(tx.world[name].private(say(key, name=name, order=order))))


@procedure(for_players=True)
def withdraw(tx: Transaction) -> None:
    _check_open(tx)
    name = speaker(tx)
    if name not in tx.table.orders:
        raise BrosokError(say("order.none_to_withdraw", name=name))
    tx.secret = tx.table.orders[name].secret
    tx.table = tx.table.but(orders=tx.table.orders.without(name))
    tx.record(section(tx.world[name].private(say("order.withdrawn", name=name))))


@query
def orders(tx: Transaction) -> list[Note]:
    """Who has declared what, and who has not posted yet."""
    table, view = tx.table, tx.view
    seen = seen_orders(tx.world, table, view)
    missing = yet_to_declare(tx.world, table, view)
    tx.result |= {"orders": seen, "missing": missing, "locked": table.locked}
    rows: list[tuple[object, object]] = [*seen.items()]
    for name in missing:
        player = table.owners.get(name)
        rows.append((name, say("order.awaited", player=player) if player else say("order.missing")))
    return section(say("order.locked" if table.locked else "order.title"), rows)


def seen_orders(world: AnyWorld, table: TableState, view: View) -> dict[str, str]:
    return {
        name: declared.text
        for name, declared in table.orders.items()
        if (view.admits(Audience.OWNER, name) if declared.secret else view.reads(world[name]))
    }


def yet_to_declare(world: AnyWorld, table: TableState, view: View) -> tuple[str, ...]:
    seen = seen_orders(world, table, view)
    to_come = (world[name] for name in _to_come(world))
    return tuple(
        each.name for each in to_come if view.reads(each) and not each.is_out and each.name not in seen
    )


@procedure()
def lock(tx: Transaction) -> None:
    tx.table = tx.table.but(locked=True)
    tx.record(section(say("order.locked")))


@procedure()
def unlock(tx: Transaction) -> None:
    tx.table = tx.table.but(locked=False)
    tx.record(section(say("order.unlocked")))


@procedure()
def resolve(tx: Transaction) -> None:
    """Play out the rest of the round from the declared orders; outside a fight, in the order of the cast."""
    for name in tx.table.pauses:
        raise BrosokError(say("reaction.holds_up", name=name))
    if not tx.table.orders:
        raise BrosokError(say("order.nothing_to_resolve"))
    tx.table = tx.table.but(locked=True, resolving=_to_come(tx.world))
    fight, tx.secret = tx.world.fight, False
    tx.record(section(say("order.resolving", round=fight.round) if fight else say("order.resolving_all")))
    go_on(tx)


def go_on(tx: Transaction) -> None:
    """Resolve orders until the round is over or a reaction has to wait."""
    viewer = tx.viewer
    if not viewer.is_master:  # the round is the game master's, even where a player's answer lets it go on
        tx.viewer, tx.line = GAME_MASTER, "resolve"
    while (names := tx.table.resolving) is not None and not tx.table.pauses:
        fight = tx.world.fight
        if not names:
            tx.table = tx.table.but(locked=False, resolving=None)
            decided = fight is not None and is_decided(tx.world)
            tx.record(
                section(say("order.resolved_all" if decided else "order.resolved")) + _DECIDED * decided
            )
        elif fight and fight.turn is None and names[0] in fight.waiting:
            act(tx, Attempt(command=_NEXT))
        elif names[0] not in tx.world or (fight and fight.turn != names[0]):
            tx.table = tx.table.but(resolving=names[1:])
            _drop(tx, names[0], say("order.no_turn"))
        else:
            _take_a_step(tx, tx.world[names[0]])
    tx.viewer = viewer


def _take_a_step(tx: Transaction, character: Character) -> None:
    """Carry out the next action of this character's order or, with none left, end the turn."""
    name, table, fight = character.name, tx.table, tx.world.fight
    declared = table.orders.get(name)
    if declared and declared.steps:
        tx.table = table.but(orders=table.orders.put(name, declared.but(steps=declared.steps[1:])))
        _carry_out(tx, character, declared.steps[0])
        return
    later = (table.resolving or ())[1:]
    tx.table = table.but(orders=table.orders.without(name), resolving=later)
    if fight is None:
        return
    idle = [] if declared else section(character.private(say("order.idle", name=name)))
    is_over = _is_won(tx.world) and not any(_has_a_step(tx, each) for each in later)
    if not is_over:
        act(tx, Attempt(command=_NEXT), idle)
    if is_over or (tx.world.fight and tx.world.fight.round != fight.round):
        tx.table = tx.table.but(resolving=())
        for skipped in later:
            _drop(tx, skipped, say("order.no_turn"))


def _is_won(world: AnyWorld) -> bool:
    """Where nobody has fallen, one side alone is only counting rounds, and they go on."""
    return is_decided(world) and any(character.is_out for character in world.cast)


def _has_a_step(tx: Transaction, name: str) -> bool:
    declared = tx.table.orders.get(name)
    return bool(declared and declared.steps) and not tx.world[name].is_out


def _carry_out(tx: Transaction, character: Character, step: DeclaredAction) -> None:
    reason = tried(tx, Attempt(command=step.command))
    if reason and step.fallback:
        instead = Note("table", Level.STEP, character.private(reason), say("order.fallback"))
        reason = tried(tx, Attempt(command=step.fallback), [instead])
    if reason:
        _report_impossible(tx, character, step.command.line, reason, secret=step.command.secret)


def _drop(tx: Transaction, name: str, reason: object) -> None:
    if declared := tx.table.orders.get(name):
        tx.table = tx.table.but(orders=tx.table.orders.without(name))
        if declared.steps:
            _report_impossible(tx, tx.world[name], declared.text, reason, secret=declared.secret)


def _report_impossible(
    tx: Transaction, character: Character, order: str, reason: object, *, secret: bool
) -> None:
    title = character.private(say("order.impossible", name=character.name, order=order))
    only = [author(tx.table.owners.get(character.name))] if secret else None
    tx.record(section(title, [(None, character.private(reason))]), only=only)


def _to_come(world: AnyWorld) -> tuple[str, ...]:
    if (fight := world.fight) is None:
        return tuple(character.name for character in world.cast)
    return (fight.turn, *fight.waiting) if fight.turn else fight.waiting


def _check_open(tx: Transaction) -> None:
    if tx.table.locked and not tx.viewer.is_master:
        raise BrosokError(say("order.too_late"))


def _is_a_pass(line: str) -> bool:
    return line.casefold() in say.spellings("verb.next")


def _step(tx: Transaction, name: str, line: str) -> DeclaredAction:
    main, *others = _split(line, _otherwise())
    command = read_command(tx, main)
    if not command.verb.has_actor or command.order.actor not in (None, name):
        raise BrosokError(say("order.not_an_action", text=main, name=name))
    order = command.order.but(actor=name)
    deed = permitted_deed(tx, main, Command(command.verb, order, command.secret or tx.secret, ""))
    if not others:
        return DeclaredAction(command=deed)
    target = next((each for each in command.verb.parameters if each.kind is Kind.CHARACTER), None)
    if target is None or len(others) > 1:
        raise BrosokError(say("order.bad_fallback"))
    fillers = say.spellings("word.filler")
    spare = find_character(" ".join(word for word in others[0].split() if word not in fillers), tx.world)
    arguments = deed.arguments.put(target.name, (spare,) if target.many else spare).without("react")
    return DeclaredAction(command=deed, fallback=deed.but(arguments=arguments))


def _otherwise() -> str:
    return rf"(?<!\S)(?:{'|'.join(say.spellings('order.else'))})(?!\S)"


def _split(text: str, separator: str) -> list[str]:
    """At each separator outside quotes."""
    cuts = [each for each in re.finditer(rf"{QUOTED}|({separator})", text, re.IGNORECASE) if each[1]]
    starts, ends = (0, *(cut.end() for cut in cuts)), (*(cut.start() for cut in cuts), len(text))
    return [text[start:end].strip(" ,") for start, end in zip(starts, ends, strict=True)]
