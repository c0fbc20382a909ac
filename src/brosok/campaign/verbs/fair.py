"""`dice`, `shuffle`, `chapter` and `luck`: dice that the table can check."""

from collections import Counter, defaultdict
from math import erfc, sqrt
from typing import Annotated

from brosok.campaign.commands.declaring import procedure, query
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.fair.keys import SEAL_LENGTH, DiceState, Keys
from brosok.campaign.model.entries import Ceremony
from brosok.campaign.model.roles import Role, Viewer
from brosok.campaign.words import say
from brosok.engine import Note, RestOfLine, section
from brosok.language import Name
from brosok.language.matching import pick_name
from brosok.language.values import LONGEST_COMMAND

_MOST_KINDS = 8
_FEWEST_TO_JUDGE = 20
_REMARKABLE = 0.05


@query
def dice(tx: Transaction) -> list[Note]:
    """What to publish, so that the dice can be checked later."""
    with tx.journal.transaction(writing=False):
        dice_state = tx.journal.dice_state()
    seal = dice_state.seal[:SEAL_LENGTH]
    tx.result |= {"chapter": dice_state.chapter, "commitment": dice_state.commitment, "seal": seal}
    rows = [(say("fair.drawn"), dice_state.drawn), (say("fair.seal"), seal), (None, say("fair.how"))]
    return section(say("fair.title", chapter=dice_state.chapter), [*_commitments(dice_state), *rows])


def _commitments(of: DiceState | Ceremony) -> list[tuple[object, object]]:
    return [(say("fair.commitment"), of.commitment), (say("fair.secret_commitment"), of.secret_commitment)]


@procedure(Role.PLAYER)
def shuffle(
    tx: Transaction, words: Annotated[str, RestOfLine(verbatim=True, longest=LONGEST_COMMAND)]
) -> None:
    """Every later face depends on these words too, so the key cannot have been chosen for its faces."""
    tx.secret = False
    who = tx.viewer.name or say.of(tx.viewer.role)
    report = section(say("fair.shuffled", who=who, words=words))
    tx.record(report, ceremony=Ceremony(words=words), undoable=False)


@procedure()
def chapter(tx: Transaction, *, secrets: bool = False) -> None:
    """Reveal this chapter's key, and with `secrets` its second key too; commit to the next chapter's."""
    start_next_chapter(tx, [], secrets=secrets)


def start_next_chapter(tx: Transaction, preface: list[Note], *, secrets: bool = False) -> None:
    number = tx.journal.dice_state().chapter
    old, new = tx.journal.keys(number), Keys.new()
    tx.journal.keep_keys(number + 1, new)
    ceremony = new.committed().but(key=old.open, secret_key=old.secret if secrets else None)
    keys = [(say("fair.key"), ceremony.key), (say("fair.secret_key"), ceremony.secret_key)]
    report = preface + section(say("fair.closed", chapter=number), [row for row in keys if row[1]])
    report += section(say("fair.opened", chapter=number + 1), _commitments(ceremony))
    tx.secret = False
    tx.record(report, ceremony=ceremony, undoable=False)


@query
def luck(tx: Transaction, who: Name | None = None) -> list[Note]:
    """The open rolls of a player, a character or the whole table against what fair dice would give."""
    with tx.journal.transaction(writing=False):
        tallies = tx.journal.tallies()
    whose, rollers = _rollers(tx, who.text if who else "", {roller for roller, *_ in tallies})
    faces: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for roller, sides, face, times in tallies:
        if roller in rollers and sides > 1:
            faces[sides][face] += times
    kinds = sorted(sorted(faces, key=lambda sides: -faces[sides].total())[:_MOST_KINDS])
    tx.result["faces"] = {sides: dict(sorted(faces[sides].items())) for sides in kinds}
    rows = [(f"d{sides}", _seen_and_expected(sides, faces[sides])) for sides in kinds]
    return section(say("luck.title", who=whose), [*rows, (None, _verdict(faces))])


def _rollers(tx: Transaction, typed: str, known: set[str]) -> tuple[object, set[str]]:
    def of_player(player: Viewer) -> set[str]:
        own_rolls = {name for name in known if name and Viewer.player(name) == player}
        return own_rolls | set(tx.table.characters_of(player))

    if typed.casefold() in say.spellings("option.table") or not (typed or tx.viewer.name):
        return say("luck.everyone"), known
    if not typed:
        return tx.viewer.name, of_player(tx.viewer)
    names = (*filter(None, sorted(known)), *(each.name for each in tx.world.cast), *tx.table.owners.values())
    name = pick_name(typed, names, say("luck.who", text=typed))
    return name, of_player(Viewer.player(name))


def _seen_and_expected(sides: int, faces: Counter[int]) -> object:
    n = faces.total()
    mean = sum(face * times for face, times in faces.items()) / n
    extremes = {"ones": faces[1], "tops": faces[sides], "each": n / sides}
    return say("luck.row", n=n, mean=mean, expected=(sides + 1) / 2, **extremes)


def _verdict(faces: dict[int, Counter[int]]) -> object:
    """How often fair dice stray this far from their means, by the normal approximation."""
    n = sum(each.total() for each in faces.values())
    if n < _FEWEST_TO_JUDGE:
        return say("luck.too_few", n=n)
    deviations = (
        times * (face - (sides + 1) / 2) / sqrt((sides**2 - 1) / 12)
        for sides, counts in faces.items()
        for face, times in counts.items()
    )
    z = sum(deviations) / sqrt(n)
    chance = erfc(abs(z) / sqrt(2))
    key = "usual" if chance >= _REMARKABLE else "high" if z > 0 else "low"
    return say(f"luck.{key}", percent=max(0.1, round(100 * chance, 1)))
