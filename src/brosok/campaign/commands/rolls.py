"""Whose values a roll reads."""

from dataclasses import replace

from brosok.campaign.commands.formulas import formulas_of, line_of_formulas, named_or_in_turn, reads_a_sheet
from brosok.campaign.commands.permissions import own_character
from brosok.campaign.commands.transaction import Transaction
from brosok.language import Command
from brosok.language.scope import ROLL


def with_roller(tx: Transaction, command: Command) -> Command:
    """A roll that reads a sheet, with its actor settled. Any other command comes back as it is."""
    if command.verb.id != ROLL or command.actors:
        return command
    line = line_of_formulas(tx.known_world, command.order.arguments["expression"])
    if line is None or not reads_a_sheet(formulas_of(line)):
        return command
    return replace(command, order=command.order.but(actor=roller(tx, command.order.actor, command.text)))


def roller(tx: Transaction, named: str | None, line: str) -> str:
    """The one named, a player's own character, or for the game master whoever has the turn."""
    return named_or_in_turn(tx.world, named, line) if tx.viewer.is_master else own_character(tx, named)
