"""`declare`, `withdraw`, `orders`, `lock`, `unlock` and `resolve`: rounds by post."""

from brosok.campaign.commands.declaring import procedure, query
from brosok.campaign.commands.holding import let_go
from brosok.campaign.commands.permissions import commanded_character, permitted_action, scope_of, speaker
from brosok.campaign.commands.rounds import go_on
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.commands import StoredCommand, in_brief
from brosok.campaign.model.roles import Role
from brosok.campaign.model.table import Declaration, DeclaredAction, Held
from brosok.campaign.views.autoplay import is_a_foe_on_its_own
from brosok.campaign.views.held import held_notes
from brosok.campaign.views.overview import seen_orders, still_to_act, yet_to_declare
from brosok.campaign.views.sight import gives_away, masks_for, unmasked
from brosok.campaign.words import say
from brosok.engine import Note, StatedBy, actions_of, section
from brosok.errors import BrosokError
from brosok.language import Command, checked, in_words
from brosok.language.declarations import HOLD, Holding, Intent, Intents

MOST_STEPS = 6


@procedure(Role.PLAYER)
def declare(tx: Transaction, order: Intents) -> None:
    """`declare attack Alpha else Bandit; reload`. A new order replaces the character's last."""
    _check_open(tx)
    tx.actor = tx.actor or unmasked(
        next((x.command.order.actor for x in order.steps), None), tx.world, tx.view
    )
    name = speaker(tx, commanded_character)
    if tx.world[name].is_out:
        raise BrosokError(say("turn.is_out", name=name))
    steps = steps_of(tx, name, order)
    tx.secret = tx.secret or any(step.command.secret for step in steps)
    was_known = name in tx.table.orders and not tx.table.orders[name].secret
    key = "order.changed" if was_known else "order.declared"
    giver = tx.world.commander_of(name)
    declared = Declaration(text=order.text, steps=steps, secret=tx.secret, giver=giver.name)
    masks = masks_for(tx.world, tx.view)
    declared = declared.but(known_as=tuple(masks.get(each, each) for each in declared.named_in(tx.world)))
    tx.table = tx.table.but(orders=tx.table.orders.put(name, declared))
    report = section(giver.private(say(key, name=name, order=in_words(order.text))))
    tx.record(report, only=() if gives_away(steps, tx.world) else None)


@procedure(Role.PLAYER)
def withdraw(tx: Transaction, *, held: bool = False) -> None:
    """The declared order. Without one, or if that is asked for, the actions that are `held`."""
    name = speaker(tx, commanded_character)
    if held or (name in tx.table.held and name not in tx.table.orders):
        let_go(tx, name)
        return
    _check_open(tx)
    if name not in tx.table.orders:
        raise BrosokError(say("order.none_to_withdraw", name=name))
    tx.secret = tx.table.orders[name].secret
    tx.table = tx.table.but(orders=tx.table.orders.without(name))
    tx.record(section(tx.world.commander_of(name).private(say("order.withdrawn", name=name))))


@query
def orders(tx: Transaction) -> list[Note]:
    """Who has declared what, and who has not posted yet."""
    table, seen, missing = tx.table, seen_orders(tx), yet_to_declare(tx)
    tx.result |= {"orders": seen, "missing": missing, "locked": table.locked}
    rows: list[tuple[object, object]] = [(name, in_words(line)) for name, line in seen.items()]
    for name in missing:
        player = tx.player_commanding(name)
        rows.append((name, say("order.awaited", player=player) if player else say("order.missing")))
    return section(say("order.locked" if table.locked else "order.title"), rows) + held_notes(tx)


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
    foes = (is_a_foe_on_its_own(tx, name) for name in still_to_act(tx.world) if tx.world.fight)
    if not tx.table.orders and not any(foes):
        raise BrosokError(say("order.nothing_to_resolve"))
    tx.table = tx.table.but(locked=True, resolving=still_to_act(tx.world))
    fight, tx.secret = tx.world.fight, False
    tx.record(section(say("order.resolving", round=fight.round) if fight else say("order.resolving_all")))
    go_on(tx)


def _check_open(tx: Transaction) -> None:
    if tx.table.locked and not tx.viewer.is_master:
        raise BrosokError(say("order.too_late"))


def steps_of(tx: Transaction, name: str, order: Intents) -> tuple[DeclaredAction, ...]:
    """Once it is clear that the viewer may order each of them."""
    if len(order.steps) + len(order.held.steps if order.held else ()) > MOST_STEPS:
        raise BrosokError(say("order.too_many", most=MOST_STEPS))
    steps = tuple(_declared(tx, name, each) for each in order.steps)
    return (*steps, _holding(tx, name, order.held)) if order.held else steps


def _holding(tx: Transaction, name: str, holding: Holding) -> DeclaredAction:
    steps = tuple(_stored(tx, name, each) for each in holding.steps)
    cost = sum(actions_of(tx.world)[x.verb.id].cost_of(x.order.arguments) for x in holding.steps)
    held = Held(condition=holding.condition, steps=steps, giver=tx.world.commander_of(name).name, cost=cost)
    line = f"{say('verb.hold').say(tx.language)} {holding.text}"
    hold = StoredCommand(line=in_brief(line), by=steps[0].by, verb=HOLD, actor=name, secret=held.secret)
    return DeclaredAction(command=hold, holds=held)


def _stored(tx: Transaction, name: str, command: Command) -> StoredCommand:
    verb, order, shown = command.verb, command.order, masks_for(tx.world, tx.view).get(name, name)
    if not verb.has_actor or order.actor not in (None, shown):
        raise BrosokError(say("order.not_an_action", text=command.text, name=name))
    # A held one may lack its target.
    stated = (each for each in verb.parameters if each.name in order.arguments)
    part, scope = scope_of(tx).with_parameters(verb, stated)
    order = checked(part, order.but(actor=shown), scope).but(actor=name)
    return permitted_action(tx, Command(verb, order, command.secret or tx.secret, text=command.text))


def _declared(tx: Transaction, name: str, intent: Intent) -> DeclaredAction:
    stored, verb = _stored(tx, name, intent.command), intent.command.verb
    if intent.fallback is None or verb.target is None:
        return DeclaredAction(command=stored)
    targets_own = (each.name for each in verb.parameters if each.stated_by is StatedBy.TARGET)
    spare = unmasked((intent.fallback,) if verb.target.many else intent.fallback, tx.world, tx.view)
    arguments = stored.arguments.without(*targets_own).put(verb.target.name, spare)
    return DeclaredAction(command=stored, fallback=stored.but(arguments=arguments))
