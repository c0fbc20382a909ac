"""What the editor shows beside a draft: who may take part in a tryout, and how each tryout comes out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from brosok.analysis.figures import Percent
from brosok.analysis.tryout_odds import Change, TryoutOdds, tryout_odds
from brosok.analysis.tryouts import (
    MOST_TRYOUTS,
    Stage,
    Tryout,
    armed,
    bearing,
    sample,
    tryouts_of,
    tryouts_of_rulings,
)
from brosok.campaign.verbs.odds import SHARE_OF_WORK
from brosok.campaign.views.chances import OddsSummary, summary_of
from brosok.campaign.views.sheets import card_rows
from brosok.campaign.views.values import value_in_words
from brosok.campaign.views.visibility import MASTER_VIEW
from brosok.dice import SystemSource
from brosok.engine import AnyWorld, Entry, Note, Side, Table, labelled
from brosok.errors import BrosokError
from brosok.files.worlds import blank_sheet, is_taken, read_character
from brosok.web.charts import Chart, chart
from brosok.web.words import say
from brosok.web.workshop.layout import words_for
from brosok.web.workshop.subjects import Subject
from brosok.wording import Language, Message, spell

_CREATURE = ":"
"""Starts the choice of one of the catalogue's creatures, where any other choice is a name of the cast."""
_CREATURES = "creatures"


class Players(NamedTuple):
    """By each choice, its title. The empty choice is an ordinary character of the game."""

    cast: dict[str, object]
    creatures: dict[str, object]
    actor: str
    target: str


def players_for(subject: Subject) -> Players:
    world = subject.world
    standing = list(world.standing())
    hero = next((each.name for each in standing if each.side == Side.PARTY), "")
    foe = next((each.name for each in standing if each.side != Side.PARTY), "")
    creatures: dict[str, object] = {
        _CREATURE + x.id: x.name for x in world.catalogue.shelf(_CREATURES).values()
    }
    cast: dict[str, object] = {"": say("trial.ordinary"), **{each.name: each.name for each in world.cast}}
    source = subject.entry or subject.model
    is_a_foe = subject.is_a_creature and (source is None or source.value.side != Side.PARTY)
    return Players(cast, creatures, hero, hero if is_a_foe else foe)


@dataclass(frozen=True)
class Outcome:
    title: object
    report: tuple[Note, ...] = ()
    odds: OddsSummary | None = None
    chart: Chart | None = None
    rows: tuple[Note, ...] = ()
    fault: object = None


@dataclass(frozen=True)
class Tried:
    """`sheet` is the actor's, with the entry in force."""

    outcomes: list[Outcome]
    name: str
    sheet: tuple[Note, ...]


class Setting(NamedTuple):
    """Two of the choices of `Players`, and the metres between them."""

    actor: str
    target: str
    metres: float


def tried(world: AnyWorld, shelf: str, entry: Entry | None, setting: Setting, language: Language) -> Tried:
    """For a worker process. `world` already has the entry or, with none, the rulings that are to be tried."""
    actor = _CREATURE + entry.id if entry and shelf == _CREATURES else setting.actor
    world, first = _joined(world.but(fight=None), actor, Side.PARTY, language)
    opposed = Side.FOES if world[first].side == Side.PARTY else Side.PARTY
    world, second = _joined(world, setting.target, opposed, language)
    stage = Stage(world, first, second).apart(setting.metres)
    if not actor:
        stage = armed(stage)
    if not setting.target:
        stage = armed(stage.swapped()).swapped()
    if entry:
        stage = bearing(stage, shelf, entry)
    tryouts = tryouts_of(stage, shelf, entry) if entry else tryouts_of_rulings(stage, world.rulings)
    table = entry.value if entry and isinstance(entry.value, Table) else None
    outcomes = [_outcome(tryout, table) for tryout in tryouts]
    return Tried(
        outcomes, first, MASTER_VIEW.notes(labelled(card_rows(stage.world, stage.world[first], MASTER_VIEW)))
    )


def _joined(world: AnyWorld, choice: str, side: Side, language: Language) -> tuple[AnyWorld, str]:
    """Whoever is not of the cast joins it for the trial. An ordinary character takes this side."""
    if choice in world:
        return world, choice
    creature = world.catalogue.shelf(_CREATURES).get(choice.removeprefix(_CREATURE))
    name = spell(creature.name if creature else say(f"trial.stand_in.{side}"), language)[:50]
    name = next(
        x for x in (name, *(f"{name} {n}" for n in range(2, len(world.cast) + 3))) if not is_taken(world, x)
    )
    sheet = (
        read_character(world, name, creature.figures) if creature else blank_sheet(world, name).but(side=side)
    )
    return world.but(cast=(*world.cast, sheet)), name


def _outcome(tryout: Tryout, table: Table | None) -> Outcome:
    try:
        report = MASTER_VIEW.notes(sample(tryout, SystemSource()))
        found = tryout_odds(tryout, SHARE_OF_WORK / MOST_TRYOUTS)
    except BrosokError as error:
        return Outcome(tryout.title, fault=MASTER_VIEW.said(error.message))
    summary = summary_of(found.odds)
    rows = [
        *(_row_chances(tryout.world, table) if table else ()),
        *((Percent(p), words_for("label", f"step.{name}") or name) for name, p in found.branches.items()),
        *summary.effects,
        *((each.name, _change_in_words(each)) for each in found.changes),
        (None, summary.method),
    ]
    return Outcome(tryout.title, report, summary, _chart(tryout, found), tuple(labelled(rows)))


def _change_in_words(change: Change) -> Message:
    low, high = min(change.by), max(change.by)
    if low == high:
        return say("trial.changes", value=change.value.name, by=low)
    return say("trial.may_change", value=change.value.name, low=low, high=high, mean=float(change.by.mean))


def _chart(tryout: Tryout, found: TryoutOdds) -> Chart | None:
    """Of the HP that somebody loses, or else of the roll."""
    for name, effect in found.odds.effects.items():
        if effect.hurt:
            return chart(say("trial.damage_to", name=name), effect.damage)
    return chart(tryout.title, found.roll) if found.roll and len(found.roll) > 1 else None


def _row_chances(world: AnyWorld, table: Table) -> list[tuple[object, object]]:
    weights = table.rolled.weights()
    whole, shares = sum(weights.values()), dict.fromkeys(table.rows, 0)
    for total, weight in weights.items():
        shares[table.row_for(total)] += weight
    return [
        (Percent(Fraction(share, whole)), value_in_words(world, row.result)) for row, share in shares.items()
    ]
