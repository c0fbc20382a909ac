"""The present state as typed data, for doors that draw it themselves."""

import hashlib
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

from brosok.campaign.model.autoplay import Automation, Wish
from brosok.campaign.model.encoding import decode
from brosok.campaign.model.notebook import PrivateNote
from brosok.campaign.model.pictures import MapImage
from brosok.campaign.model.roles import GAME_MASTER, Permission, Viewer
from brosok.campaign.model.table import HandedBack, Pause
from brosok.campaign.views.autoplay import can_play, has_a_turn, is_a_foe_on_its_own
from brosok.campaign.views.declarations import declared_as_a_line
from brosok.campaign.views.events import EventView, seen_events
from brosok.campaign.views.held import HeldView, seen_held
from brosok.campaign.views.notebook import NOTEBOOK, note_rows, own_notes
from brosok.campaign.views.pictures import with_kept_pictures
from brosok.campaign.views.places import PlaceTab, place_tabs
from brosok.campaign.views.sheets import (
    card_rows,
    conditions_of,
    figures,
    in_turn_order,
    known_questions,
    moment,
    recharges_of,
    summary,
)
from brosok.campaign.views.snapshot import Snapshot
from brosok.campaign.views.visibility import Wounds, wounds_of
from brosok.engine import AnyWorld, Audience, Character, Marker, Note, is_decided, labelled
from brosok.engine.homebrew.abilities import PREFIX
from brosok.engine.homebrew.sources import abilities_of
from brosok.engine.homebrew.values import values_of
from brosok.language.short_names import short_names
from brosok.records.plain import dump
from brosok.systems import AnySystem
from brosok.wording import Message, Sayable


class CardValue(NamedTuple):
    """One of the catalogue's values: a number, or the text of its dice. Only a pool has `most`."""

    id: str
    title: Sayable
    value: int | str
    most: int | None
    is_derived: bool = False


@dataclass(frozen=True)
class Card:
    name: str
    side: str
    player: str | None
    yours: bool
    """Whether the viewer may act for this character now."""
    open: bool
    """Whether the viewer may read the sheet. If not, `fields` holds only what anyone can see."""
    wounds: Wounds
    conditions: dict[str, Sayable]
    summary: Sayable
    rows: tuple[Note, ...]
    """The lines of `sheet`, each with its label."""
    fields: dict[str, Any]
    """As in `Reply.cast`."""
    figures: tuple[object, ...] = ()
    """The summary without the side, the values, the abilities and the conditions."""
    own: bool = False
    """Whether it is the viewer's character, whoever commands it now. The game master owns them all."""
    commander: str | None = None
    """The character who has taken this one over."""
    acting_player: str | None = None
    """Who gives its orders now: `player`, or the commander's. None stands for the game master."""
    values: tuple[CardValue, ...] = ()
    abilities: tuple[str, ...] = ()
    """The ids of the verbs of those that the character has. Like the values, none on a closed sheet."""
    recharging: dict[str, object] = field(default_factory=dict)
    """For those of them that are spent, how long until they are back."""
    is_object: bool = False
    """A door or a crate: a target that never acts."""
    short_name: str = ""
    """As reports have it. It is `name` itself unless that is long."""
    hidden: bool = False
    mask: str | None = None
    """Only the game master and the character's own player learn of these two."""
    portrait: str | None = None
    """The digest of a picture."""


@dataclass(frozen=True)
class FightView:
    round: int
    order: tuple[str, ...]
    turn: str | None
    actions: int
    joining: tuple[str, ...] = ()
    """Those who can fight and are not in this round's order, such as newcomers."""
    is_decided: bool = False
    """Whether at most one side still stands, of those whom the viewer sees."""


@dataclass(frozen=True)
class Waiting:
    """A reaction that waits. The verb `answer`, in the name of `who`, gives one of the `options`."""

    who: str
    player: str | None
    attacker: str | None
    yours: bool
    """Whether the viewer may answer."""
    question: Sayable | None
    options: dict[str, Message]
    """Empty, as the question is None, if the character's sheet is closed to the viewer."""
    due: datetime | None
    secret: bool = False
    """Whether the action is known only to its two sides."""


class Submitted(NamedTuple):
    """An application that waits."""

    form: str

    @property
    def version(self) -> str:
        """Lets `approve` name the very text that the game master has read."""
        return hashlib.sha256(self.form.encode()).hexdigest()[:8]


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
    surroundings: tuple[object, ...] = ()
    deadline: int | None = None
    """Real minutes that a reaction waits."""
    applications: dict[str, Submitted] = field(default_factory=dict)
    markers: tuple[Marker, ...] = ()
    handed_back: dict[str, HandedBack] = field(default_factory=dict)
    automation: Automation = field(default_factory=Automation)
    is_a_foes_turn: bool = False
    """In a fight that goes on, as far as the viewer can see."""
    can_play_foes: bool = False
    """Whether a bare `auto` has a turn to play now. It is the game master's, as the wishes are."""
    wishes: dict[str, Wish] = field(default_factory=dict)
    events: tuple[EventView, ...] = ()
    """Those that wait, the soonest first. They are the game master's secret."""
    notebook: tuple[PrivateNote, ...] = ()
    """The viewer's own notes. Show each as its `heading` and its `text`; `unnote` takes its `number`."""
    places: tuple[PlaceTab, ...] = ()
    """Those that the viewer may turn to. It is empty if that is only the first."""
    held: tuple[HeldView, ...] = ()
    """The actions that wait for something, as far as the viewer knows of them."""
    map_image: MapImage | None = None
    secret_orders: tuple[str, ...] = ()
    """Whose `orders` were declared in secret."""

    def may(self, permission: str) -> bool:
        return self.viewer.is_master or permission in self.allowed


def overview(seen: Snapshot) -> Overview:
    tabs, seen = place_tabs(seen), seen.in_sight()
    seen = replace(seen, table=with_kept_pictures(seen))
    world, table, view = seen.world, seen.table, seen.view
    return Overview(
        system=world.system,
        viewer=seen.viewer,
        moment=view.said(moment(world)),
        clock=world.clock,
        cards=tuple(_card(seen, character) for character in in_turn_order(world)),
        fight=_fight(world),
        waiting=tuple(_waiting(seen, pause) for pause in known_questions(table, view)),
        orders=(orders := seen_orders(seen)),
        secret_orders=tuple(name for name in orders if table.orders[name].secret),
        yet_to_declare=yet_to_declare(seen),
        locked=table.locked,
        allowed=table.allowed,
        saved_rolls=table.rolls_of(seen.viewer),
        cursor=seen.journal.length(seen.viewer),
        surroundings=view.said(tuple(world.system.surroundings(world))),
        deadline=table.deadline,
        places=tabs,
        held=seen_held(seen),
        map_image=table.map_image,
        applications=seen_applications(seen),
        handed_back=seen_handed_back(seen),
        automation=table.automation,
        events=seen_events(seen),
        notebook=own_notes(seen),
        is_a_foes_turn=has_a_turn(seen),
        can_play_foes=view.is_master and can_play(seen),
        wishes=dict(table.wishes) if view.is_master else {},
        markers=tuple(
            Marker(at, label) for at, said in world.system.markers(world) for label in view.said((said,))
        ),
    )


def _fight(world: AnyWorld) -> FightView | None:
    if world.fight is None:
        return None
    fight = world.fight.as_played
    return FightView(
        round=fight.round,
        order=fight.order,
        turn=fight.turn,
        actions=max(0, fight.actions_of(fight.turn or "")),
        joining=tuple(each.name for each in world.standing() if each.name not in fight.order),
        is_decided=is_decided(world),
    )


def seen_applications(seen: Snapshot) -> dict[str, Submitted]:
    """By their players' names. A player learns only of their own."""
    return {name: Submitted(form) for name, form in seen.table.applications.items() if _may_read(seen, name)}


def seen_handed_back(seen: Snapshot) -> dict[str, HandedBack]:
    return {name: each for name, each in seen.table.handed_back.items() if _may_read(seen, name)}


def _may_read(seen: Snapshot, applicant: str) -> bool:
    return seen.viewer in (GAME_MASTER, Viewer.player(applicant))


def _card(seen: Snapshot, character: Character) -> Card:
    world, view = seen.world, seen.view
    commander, sheet = world.commander_of(character.name).name, view.sheet(world, character)
    values = values_of(view.world(world), sheet) if view.reads(character) else {}
    abilities = abilities_of(world, sheet) if view.reads(character) else []
    return Card(
        name=character.name,
        side=str(character.side),
        player=seen.table.owners.get(character.name),
        yours=view.admits(Audience.OWNER, commander),
        open=view.reads(character),
        wounds=wounds_of(character),
        short_name=short_names(seen.known_world).get(character.name, character.name),
        is_object=character.is_object,
        conditions=conditions_of(world, sheet),
        summary=view.said(summary(world, character, view)),
        rows=view.notes(
            labelled(card_rows(world, character, view), "sheet")
            + labelled(note_rows(seen, character.name), NOTEBOOK)
        ),
        fields=view.fields(world, character),
        figures=view.said(figures(world, character, view)),
        own=view.admits(Audience.OWNER, character.name),
        commander=None if commander == character.name else commander,
        acting_player=seen.player_commanding(character.name),
        hidden=character.name in world.hidden,
        mask=world.masks.get(character.name),
        portrait=seen.table.portraits.get(character.name),
        values=tuple(CardValue(key, x.title, x.value, x.most, bool(x.rule.is_)) for key, x in values.items()),
        abilities=tuple(PREFIX + key for key in abilities),
        recharging={PREFIX + key: x.in_words() for key, x in recharges_of(sheet).items() if key in abilities},
    )


def _waiting(seen: Snapshot, pause: Pause) -> Waiting:
    view = seen.view
    reads = view.reads(seen.world[pause.who])
    return Waiting(
        who=pause.who,
        player=seen.table.owners.get(pause.who),
        attacker=actor if (actor := pause.attempt.command.actor) in seen.world else None,
        yours=view.admits(Audience.OWNER, pause.who),
        question=view.said(decode(dump(pause.question))) if reads else None,
        options=pause.titles(seen.world.system.say) if reads else {},
        due=seen.table.due(pause),
        secret=pause.attempt.command.secret,
    )


def seen_orders(seen: Snapshot) -> dict[str, str]:
    """An order is as private as the sheet of the character who gives it."""

    def is_seen(giver: Character, secret: bool) -> bool:
        return seen.view.admits(Audience.OWNER, giver.name) if secret else seen.view.reads(giver)

    orders = seen.table.orders.items()
    shown = ((name, each) for name, each in orders if is_seen(seen.world.commander_of(name), each.secret))
    return {name: declared_as_a_line(seen.world, each) for name, each in shown}


def yet_to_declare(seen: Snapshot) -> tuple[str, ...]:
    world, declared = seen.world, seen_orders(seen)
    to_come = (name for name in still_to_act(world) if name not in declared and not world[name].is_out)
    to_come = (name for name in to_come if not (world.fight and is_a_foe_on_its_own(seen, name)))
    return tuple(name for name in to_come if seen.view.reads(world.commander_of(name)))


def still_to_act(world: AnyWorld) -> tuple[str, ...]:
    if (fight := world.fight) is None:
        return tuple(each.name for each in world.cast if not each.is_object)
    return (fight.turn, *fight.waiting) if fight.turn else fight.waiting
