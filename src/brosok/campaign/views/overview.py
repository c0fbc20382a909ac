"""The present state as typed data, for doors that draw it themselves."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from brosok.campaign.commands.transaction import Transaction, labelled
from brosok.campaign.model.encoding import decode
from brosok.campaign.model.roles import Permission, Viewer
from brosok.campaign.model.table import Pause
from brosok.campaign.verbs.orders import seen_orders, yet_to_declare
from brosok.campaign.verbs.reactions import due
from brosok.campaign.verbs.state import card_rows, in_turn_order, is_known, moment, summary
from brosok.campaign.views.visibility import Wounds, wounds_of
from brosok.engine import Audience, Character, Note
from brosok.records.plain import dump
from brosok.systems import AnySystem
from brosok.wording import Message, Sayable


@dataclass(frozen=True)
class Card:
    name: str
    side: str
    player: str | None
    yours: bool
    """Whether the viewer may act for this character."""
    open: bool
    """Whether the viewer may read the sheet. If not, `fields` holds only what anyone can see."""
    wounds: Wounds
    conditions: dict[str, Message]
    summary: Sayable
    rows: tuple[Note, ...]
    """The lines of `sheet`, each with its label."""
    fields: dict[str, Any]
    """As in `Reply.cast`."""


@dataclass(frozen=True)
class FightView:
    round: int
    order: tuple[str, ...]
    turn: str | None
    actions: int


@dataclass(frozen=True)
class Waiting:
    """A reaction that waits. The command `"WHO": answer ID` gives one of the `options`."""

    who: str
    player: str | None
    attacker: str | None
    yours: bool
    """Whether the viewer may answer."""
    question: Sayable | None
    options: dict[str, Message]
    """Empty, as the question is None, if the character's sheet is closed to the viewer."""
    due: datetime | None


@dataclass(frozen=True)
class Overview:
    system: AnySystem
    viewer: Viewer
    moment: Sayable
    """The headline of `status`."""
    clock: int
    cards: tuple[Card, ...]
    """In turn order."""
    fight: FightView | None
    waiting: tuple[Waiting, ...]
    orders: dict[str, str]
    yet_to_declare: tuple[str, ...]
    locked: bool
    allowed: tuple[Permission, ...]
    saved_rolls: dict[str, str]
    cursor: int
    """The number of the last entry in the viewer's log."""


def overview(tx: Transaction) -> Overview:
    world, table, view, fight = tx.world, tx.table, tx.view, tx.world.fight
    actions = max(0, fight.actions_of(fight.turn or "")) if fight else 0
    return Overview(
        system=world.system,
        viewer=tx.viewer,
        moment=view.said(moment(world)),
        clock=world.clock,
        cards=tuple(_card(tx, character) for character in in_turn_order(world)),
        fight=FightView(fight.round, fight.order, fight.turn, actions) if fight else None,
        waiting=tuple(_waiting(tx, pause) for pause in table.pauses.values() if is_known(pause, view)),
        orders=seen_orders(world, table, view),
        yet_to_declare=yet_to_declare(world, table, view),
        locked=table.locked,
        allowed=table.allowed,
        saved_rolls=table.rolls_of(tx.viewer),
        cursor=tx.journal.length(tx.viewer),
    )


def _card(tx: Transaction, character: Character) -> Card:
    world, view = tx.world, tx.view
    return Card(
        name=character.name,
        side=str(character.side),
        player=tx.table.owners.get(character.name),
        yours=view.admits(Audience.OWNER, character.name),
        open=view.reads(character),
        wounds=wounds_of(character),
        conditions={
            each.value: world.system.say.of(each) for each in view.sheet(world, character).conditions
        },
        summary=view.said(summary(world, character, view)),
        rows=view.notes(labelled(card_rows(world, character, view), "sheet")),
        fields=view.fields(world, character),
    )


def _waiting(tx: Transaction, pause: Pause) -> Waiting:
    view = tx.view
    reads = view.reads(tx.world[pause.who])
    return Waiting(
        who=pause.who,
        player=tx.table.owners.get(pause.who),
        attacker=pause.attempt.command.actor,
        yours=view.admits(Audience.OWNER, pause.who),
        question=view.said(decode(dump(pause.question))) if reads else None,
        options={option: tx.world.system.say(key) for option, key in pause.options.items() if reads},
        due=due(pause, tx.table),
    )
