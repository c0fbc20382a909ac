"""`--as PLAYER`."""

from brosok.campaign import GAME_MASTER, Campaign, Role, Viewer
from brosok.campaign.commands.permissions import people_at
from brosok.cli.console import Console
from brosok.cli.options import Argument, argument
from brosok.cli.words import say
from brosok.engine import folded
from brosok.engine.inflection import is_a_word
from brosok.errors import BrosokError
from brosok.language.matching import near_misses
from brosok.language.tokens import unquoted


def viewer_option(default: Viewer = GAME_MASTER) -> Argument:
    return argument("--as", Viewer.called, dest="viewer", default=default, metavar="PLAYER")


def viewer_at(campaign: Campaign, typed: Viewer, console: Console) -> Viewer:
    """Any name may be a newcomer's, and is never taken for another's. One that nearly is gets a remark.

    A Russian one that the dictionary lacks is likelier a typo, and is refused unless it is in quotes.
    """
    if typed.role is not Role.PLAYER:
        return typed
    with campaign.transaction(GAME_MASTER) as tx:
        is_known, people = typed in tx.everyone(), people_at(tx)
    if not is_known and unquoted(typed.name) != typed.name:
        return Viewer.player(unquoted(typed.name))
    if not is_known and (meant := next(iter(near_misses(typed.name, people)), None)):
        name = folded(typed.name)
        if name.isalpha() and not (name.isascii() or is_a_word(name)):
            raise BrosokError(say("campaign.mistyped_player", name=typed.name, meant=meant))
        console.complain(say("campaign.new_player", name=typed.name, meant=meant))
    return typed
