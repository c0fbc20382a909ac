"""`assign`, `allow` and `forbid`: who plays whom, and what players may do."""

from typing import Annotated

from brosok.campaign.commands.declaring import procedure
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.roles import Permission, Role, Viewer
from brosok.campaign.words import say
from brosok.engine import Character, Order, Private, Unlisted, folded, section
from brosok.engine.inflection import is_a_word
from brosok.errors import Answer, BrosokError
from brosok.language import Name
from brosok.language.matching import candidates, pick_or_new, words_of


@procedure()
def assign(
    tx: Transaction, target: Character, player: Name, *, if_free: Annotated[bool, Unlisted()] = False
) -> None:
    """`assign Name PLAYER`; `assign Name nobody` takes the character back.

    A button that offered a free character gives it only `if_free` still.
    """
    name, typed = target.name, player.text
    if typed.casefold() in say.spellings("role.nobody"):
        tx.table = tx.table.but(owners=tx.table.owners.without(name))
        tx.record(section(say("role.unassigned", name=name)))
        return
    owner = Viewer.called(typed)
    if owner.role is not Role.PLAYER:
        raise BrosokError(say("role.reserved_name", name=typed))
    known = _known(tx, owner, to_the_letter=player.exact)
    rows: list[tuple[object, object]] = []
    if known is None:
        rows.append((None, say("role.new_player", player=owner.name)))
    elif known != owner:
        rows.append((None, Private(say("role.taken_for", text=typed, player=known.name))))
    if known and known == owner and known.name != owner.name:
        rows.append((None, Private(say("role.same_player", text=typed, player=known.name))))
    owner = known or owner
    if (earlier := tx.table.owners.get(name)) and Viewer.player(earlier) != owner:
        if if_free:
            anyway = tx.command(Order.of(assign.id, target=name, player=Name(text=owner.name, exact=True)))
            question = say("role.is_played", name=name, owner=earlier, player=owner.name)
            raise BrosokError(question, [Answer(say("role.hand_over"), anyway.text)])
        rows.append((None, say("role.was_played_by", player=earlier)))
    tx.table = tx.table.but(owners=tx.table.owners.put(name, owner.name))
    tx.record(section(say("role.assigned", name=name, player=owner.name), rows))


def _known(tx: Transaction, typed: Viewer, *, to_the_letter: bool) -> Viewer | None:
    """The player at the table who has this name or, failing that, has it as a case form: «Ане» is Аня."""
    everyone = tx.everyone()
    same = next((each for each in everyone if each == typed), None)
    if same or to_the_letter:
        return same
    # Names that differ only in their punctuation are different people's.
    others = {each: (each.name,) for each in everyone if words_of(each.name) != words_of(typed.name)}
    # «Миша» is no typo for «Маша», though «Борис» may be short for «Борис Петров».
    is_a_name = is_a_word(folded(typed.name)) and not candidates(typed.name, others)
    return pick_or_new(typed.name, others, {each: each.name for each in others}, exact=is_a_name)


@procedure()
def allow(tx: Transaction, permission: Permission, *others: Permission) -> None:
    _permit(tx, {*tx.table.allowed, permission, *others})


@procedure()
def forbid(tx: Transaction, permission: Permission, *others: Permission) -> None:
    _permit(tx, {*tx.table.allowed} - {permission, *others})


def _permit(tx: Transaction, chosen: set[Permission]) -> None:
    allowed = tuple(each for each in Permission if each in chosen)
    tx.table = tx.table.but(allowed=allowed)
    tx.record(section(permissions_in_words(allowed)))


def permissions_in_words(allowed: tuple[Permission, ...]) -> object:
    what = tuple(say(f"role.may_{each}") for each in allowed)
    return say("role.allowed", what=what) if allowed else say("role.nothing_allowed")
