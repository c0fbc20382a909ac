"""An amendment as a door offers it: the action as it was, and what a change to it would come to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from brosok.campaign.campaign import Campaign
from brosok.campaign.commands.later_play import bearing_on, wind_back
from brosok.campaign.commands.table_play import UndrawnDie
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.entries import JournalEntry, unreplaced
from brosok.campaign.model.roles import GAME_MASTER
from brosok.campaign.verbs.amending import amend, to_amend
from brosok.campaign.views.amendable import amendable_steps
from brosok.campaign.views.overview import Overview, overview
from brosok.campaign.words import note_says
from brosok.engine import Level, Note
from brosok.errors import BrosokError
from brosok.language import Command, Scope

Notes = tuple[Note, ...]


@dataclass(frozen=True)
class Original:
    """An action of the log, with the table as it stood just before it."""

    command: Command
    scope: Scope
    state: Overview
    performers: tuple[str, ...]
    """In an entry that tells of several people's actions, who they are."""


class Change(NamedTuple):
    """Headlines, before and after."""

    was: Notes
    will_be: Notes


@dataclass(frozen=True)
class Foresight:
    was: Notes
    """The action's headlines as they stand."""
    will_be: Notes
    """Its report, as far as the dice that it has will take it."""
    later: tuple[Change, ...]
    """Of what has followed it, whatever comes out differently."""
    lapses: tuple[Notes, ...]
    """For each thing that would no longer stand: what, and why."""
    is_settled: bool
    """Whether the action itself needs no new die."""
    is_whole: bool
    """Whether nothing does."""


def original(campaign: Campaign, number: int, performer: str | None = None) -> Original:
    """The last action of an entry, or the last of this performer's."""
    with campaign.transaction(GAME_MASTER) as tx:
        _, target, later = _found(tx, number, performer)
        assert target.attempt, "only attempts are chosen"
        steps = amendable_steps(tx.world, tx.journal.entry(number))
        performers = {x: None for step in steps if step.attempt for x in step.attempt.command.performers[:1]}
        wind_back(tx, [target, *later])
        tx.table = tx.table.among(tx.world)
        command = target.attempt.command.revived(tx.scope)
        return Original(command, tx.scope, overview(tx), tuple(performers) if len(performers) > 1 else ())


class _Shown(Exception):
    """Drops the transaction."""


def foresee(campaign: Campaign, number: int, performer: str | None, change: str) -> Foresight:
    """It runs the amendment itself and keeps nothing. No die is drawn, so none can be seen ahead."""
    try:
        with campaign.transaction(GAME_MASTER, writing=True) as tx:
            earlier, target, later = _found(replace(tx), number, performer)
            tx.actor, tx.faces.are_withheld = performer, True
            amend.run(tx, change, entry=number, confirmed=True)
            raise _Shown
    except _Shown:
        unfinished = None
    except UndrawnDie as die:
        unfinished = tx.view.notes(x for x in die.notes if x.level is not Level.DETAIL)
    except BrosokError as refusal:
        raise BrosokError(tx.view.said(refusal.message)) from refusal
    steps = [step for entry in tx.entries for step in entry.unfolded()]
    again = [step for step in steps if step.attempt][sum(bool(step.attempt) for step in earlier) :]
    place = next((n for n, step in enumerate(again) if _verb(step) == _verb(target)), None)
    report = (
        () if place is None else tx.view.notes(x for x in again[place].notes if x.level is not Level.DETAIL)
    )
    lapsed = (step for step in steps if any(note_says(note, "amend.lapsed") for note in step.notes))
    return Foresight(
        was=_headlines(tx, target),
        will_be=report or unfinished or (),
        later=() if place is None else tuple(_changes(tx, later, again[place + 1 :])),
        lapses=tuple(tx.view.notes(x for x in step.notes if x.level is Level.STEP) for step in lapsed),
        is_settled=place is not None,
        is_whole=unfinished is None,
    )


def _found(
    tx: Transaction, number: int, performer: str | None
) -> tuple[list[JournalEntry], JournalEntry, list[JournalEntry]]:
    tx.actor = performer
    earlier, target, later = to_amend(tx, number, "")
    tx.go_to(target.place)
    return earlier, target, bearing_on(target, later)


def _changes(
    tx: Transaction, before: Sequence[JournalEntry], after: Sequence[JournalEntry]
) -> Iterator[Change]:
    """Each command is played again in its order, unless it lapses. Ends of turns may be more or fewer."""
    waiting = [each for each in unreplaced(before) if each.attempt]
    for step in after:
        place = next((n for n, each in enumerate(waiting) if _command(each) == _command(step)), None)
        was = () if place is None else _headlines(tx, waiting.pop(place))
        if was != (will_be := _headlines(tx, step)):
            yield Change(was, will_be)


def _verb(step: JournalEntry) -> str | None:
    return step.attempt.command.verb if step.attempt else None


def _command(step: JournalEntry) -> object:
    return step.attempt and (_verb(step), step.attempt.command.line)


def _headlines(tx: Transaction, step: JournalEntry) -> Notes:
    return tx.view.notes(note for note in step.notes if note.level is Level.OUTCOME)
