"""Playing out a round by post from the declared orders."""

from collections.abc import Iterable, Sequence

from brosok.campaign.commands.acting import act, act_or_spoil, check_nothing_waits, tried
from brosok.campaign.commands.folding import folded
from brosok.campaign.commands.holding import take_hold
from brosok.campaign.commands.tactics import take_actions
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.autoplay import Stance, Wish
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.roles import GAME_MASTER, author
from brosok.campaign.model.table import Attempt, DeclaredAction
from brosok.campaign.views.autoplay import is_a_foe_on_its_own, is_among
from brosok.campaign.views.sight import gives_away
from brosok.campaign.words import say
from brosok.dice import TypedSource
from brosok.engine import AnyWorld, Character, Level, Note, Order, Play, is_decided, section
from brosok.engine.turns import note_if_decided
from brosok.errors import BrosokError
from brosok.language import in_words


def go_on(tx: Transaction) -> None:
    """Resolve orders until the round is over or a reaction has to wait."""
    viewer = tx.viewer
    if not viewer.is_master:  # the round is the game master's, even where a player's answer lets it go on
        tx.viewer, tx.line = GAME_MASTER, tx.command(Order.of("resolve")).text
    while (names := tx.table.resolving) is not None and not tx.table.pauses:
        fight, tx.is_settled = tx.world.fight, True
        if not names:
            tx.table = tx.table.but(locked=False, resolving=None)
            tx.record(_closing(tx))
        elif fight and fight.turn is None and names[0] in fight.waiting:
            end_the_turn(tx)
        elif names[0] not in tx.world or (fight and fight.turn != names[0]):
            tx.table = tx.table.but(resolving=names[1:])
            _drop(tx, names[0], say("order.no_turn"))
        elif _is_for_the_tactics(tx):
            with folded(tx):
                while _is_for_the_tactics(tx):
                    _take_a_step(tx, (tx.table.resolving or ())[0])
        else:
            _take_a_step(tx, names[0])
    tx.viewer = viewer


def _closing(tx: Transaction) -> list[Note]:
    """The last word of a round names those whose next order is another's to give."""
    ctx = Play(tx.world.rulings, tx.world.catalogue, TypedSource(()))
    if tx.world.fight:
        note_if_decided(ctx, tx.world)
    if ctx.notes:
        return section(say("order.resolved_all")) + ctx.notes
    commanders = {each.name: tx.world.commander_of(each.name).name for each in tx.world.standing()}
    rows = [(name, say("role.commanded_by", commander=by)) for name, by in commanders.items() if by != name]
    return section(say("order.stopped" if rows and tx.table.orders else "order.resolved"), rows)


def _is_for_the_tactics(tx: Transaction) -> bool:
    """Whether the next to act is a foe that plays by itself and has no order."""
    names, fight = tx.table.resolving, tx.world.fight
    if not names or tx.table.pauses or fight is None or fight.turn != names[0]:
        return False
    return names[0] not in tx.table.orders and is_a_foe_on_its_own(tx, names[0])


def follow_the_order(tx: Transaction, name: str) -> bool:
    """Carry out the next action of this character's order, and say if there was one. If not, the order goes."""
    orders = tx.table.orders
    if (declared := orders.get(name)) and declared.steps:
        tx.table = tx.table.but(orders=orders.put(name, declared.but(steps=declared.steps[1:])))
        _carry_out(tx, tx.world[name], declared.steps[0])
        return True
    tx.table = tx.table.but(orders=orders.without(name))
    return False


def _take_a_step(tx: Transaction, name: str) -> None:
    """Carry out the next action of this character's or, with none left, end the turn."""
    idle, fight = [], tx.world.fight
    if _is_for_the_tactics(tx):
        idle = take_actions(tx)
        name = next(iter(tx.table.resolving or ()), name)  # coming out of hiding may change its number
    elif name not in tx.table.orders:
        idle = section(tx.world.commander_of(name).private(say("order.idle", name=name)))
    if tx.table.pauses or follow_the_order(tx, name):
        return
    later = (tx.table.resolving or ())[1:]
    tx.table = tx.table.but(resolving=later)
    if fight is None:
        return
    is_over = _is_won(tx.world.without_hidden()) and not any(_has_a_step(tx, each) for each in later)
    if not is_over:
        end_the_turn(tx, idle)
    now = tx.world.fight
    if is_over or (now and now.as_played.round > fight.round):
        tx.table = tx.table.but(resolving=())
        for skipped in later:
            _drop(tx, skipped, say("order.no_turn"))


def _is_won(world: AnyWorld) -> bool:
    """Where nobody has fallen, one side alone is only counting rounds, and they go on."""
    return is_decided(world) and any(each.is_out and not each.is_object for each in world.cast)


def _has_a_step(tx: Transaction, name: str) -> bool:
    """By an order, or as one of an ambush that the tactics are about to spring."""
    if declared := tx.table.orders.get(name):
        return bool(declared.steps) and not tx.world[name].is_out
    waits = tx.table.wishes.get(name, Wish()).stance is Stance.WAIT
    lurks = name in tx.world.hidden and not tx.world[name].is_out and not is_decided(tx.world)
    return lurks and not waits and is_a_foe_on_its_own(tx, name)


def act_in_a_row(tx: Transaction, name: str, steps: Sequence[DeclaredAction]) -> None:
    """At once. If the first is impossible it is refused; of a later one the log says so."""
    first, *later = steps
    for step in (each for each in steps if not each.holds):
        check_nothing_waits(tx, step.command.revived(tx.scope), name)
    tx.table = tx.table.but(unfinished=(*tx.table.unfinished, *later))  # from here they follow a renaming
    if first.holds:
        take_hold(tx, name, first.holds)
    elif first.fallback:
        _carry_out(tx, tx.world[name], first)
    else:
        act_or_spoil(tx, Attempt(command=first.command))
    finish_the_rows(tx)


def finish_the_rows(tx: Transaction) -> None:
    """Go on with each row of actions that waits for no answer."""
    while steps := tx.table.unfinished:
        waiting = {each.attempt.command.actor for each in tx.table.questions}
        if (place := next((n for n, x in enumerate(steps) if x.command.actor not in waiting), None)) is None:
            return
        tx.table = tx.table.but(unfinished=(*steps[:place], *steps[place + 1 :]))
        _carry_out(tx, tx.world[str(steps[place].command.actor)], steps[place])


def _tried(tx: Transaction, character: Character, step: DeclaredAction) -> object:
    if step.holds is None:
        return tried(tx, Attempt(command=step.command))
    try:
        take_hold(tx, character.name, step.holds)
    except JournalError:
        raise
    except BrosokError as refusal:
        return refusal.message
    return None


def _carry_out(tx: Transaction, character: Character, step: DeclaredAction) -> None:
    reason = _tried(tx, character, step)
    if reason and step.fallback:
        instead = Note("table", Level.STEP, character.private(reason), say("order.fallback"))
        reason = tried(tx, Attempt(command=step.fallback), [instead])
    if reason:
        _report_impossible(tx, character, step.command.line, [step], reason, secret=step.command.secret)


def _drop(tx: Transaction, name: str, reason: object) -> None:
    if declared := tx.table.orders.get(name):
        tx.table = tx.table.but(orders=tx.table.orders.without(name))
        if declared.steps:
            _report_impossible(
                tx, tx.world[name], declared.text, declared.steps, reason, secret=declared.secret
            )


def _report_impossible(
    tx: Transaction,
    character: Character,
    order: str,
    steps: Iterable[DeclaredAction],
    reason: object,
    *,
    secret: bool,
) -> None:
    name = character.name
    title = tx.world.commander_of(name).private(say("order.impossible", name=name, order=in_words(order)))
    only = [author(tx.player_commanding(name))] if secret else None
    report = section(title, [(None, character.private(reason))])
    tx.record(report, only=() if gives_away(steps, tx.world) else only)


def end_the_turn(tx: Transaction, preface: Iterable[Note] = (), *, of: str | None = None) -> None:
    """`of` is for the turn that the players see while a hidden character's goes on."""
    who = tx.table.autoplaying
    hidden = [each.name for each in tx.world.standing() if each.name in tx.world.hidden]
    at_once = who is not None and bool(hidden) and all(is_among(tx, name, who) for name in hidden)
    command = StoredCommand.of(tx.command(Order.of("next"))).but(actor=of, plays_the_hidden=at_once)
    act(tx, Attempt(command=command), preface)
