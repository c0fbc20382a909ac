"""`auto` and `automate`: turns that play by themselves."""

from enum import StrEnum

from brosok.campaign.commands.autoplay import play
from brosok.campaign.commands.declaring import procedure
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.views.autoplay import awaited, can_play
from brosok.campaign.words import say
from brosok.engine import is_decided, section
from brosok.engine.turns import current_fight
from brosok.errors import BrosokError
from brosok.language import Who


class Automated(StrEnum):
    TURNS = "turns"
    FOES = "foes"


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


@procedure()
def auto(tx: Transaction, who: Who | None = None) -> None:
    """Play turns by the game's tactics for as long as they are those of `who`, or of the foes."""
    names = who.names if who else (tx.actor,) if tx.actor else ()
    for name in awaited(tx, names):
        raise BrosokError(say("reaction.holds_up", name=name))
    turn = current_fight(tx.world).turn
    if not can_play(tx, names):
        key = "turn.decided" if is_decided(tx.world) else "auto.not_theirs" if turn else "turn.nobodys_turn"
        raise BrosokError(say(key, name=turn))
    tx.secret = False
    play(tx, names)


@procedure()
def automate(tx: Transaction, what: Automated | None = None, state: Switch = Switch.ON) -> None:
    """With nothing named, both."""
    fields = {Automated.TURNS: "ends_turns", Automated.FOES: "plays_foes"}
    changed = {field: state is Switch.ON for each, field in fields.items() if what in (None, each)}
    now = tx.table.automation.but(**changed)
    tx.table, tx.secret = tx.table.but(automation=now), False
    rows = [
        (None, say(f"auto.{field}_{'on' if getattr(now, field) else 'off'}")) for field in fields.values()
    ]
    tx.record(section(say("auto.settings"), rows))
