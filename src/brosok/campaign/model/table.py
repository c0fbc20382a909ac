"""What a campaign keeps beside the game's world: who plays whom, and what is waiting for whom."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Any, ClassVar, Self

from brosok.campaign.model.autoplay import Automation, Wish
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.events import Event
from brosok.campaign.model.notebook import PrivateNote
from brosok.campaign.model.pictures import MapImage
from brosok.campaign.model.roles import Permission, Viewer
from brosok.campaign.words import say
from brosok.engine import AnyWorld, FrozenMap, Record
from brosok.engine.renaming import renamed
from brosok.wording import Message, Wording


class Draw(Record):
    """One die. `by` is the character that rolled it or, failing that, the player."""

    sides: int
    face: int
    by: str | None = None


class Attempt(Record):
    """A command with the dice drawn and the answers given so far: all that it takes to run it again."""

    stored_as: ClassVar[Mapping[str, str]] = {"command": "deed"}

    command: StoredCommand
    dice: tuple[Draw, ...] = ()
    answers: tuple[str, ...] = ()
    typed: bool = False
    """Whether any of its dice were typed in."""


class Pause(Record):
    """An attempt that waits for the answer of `who`.

    `options` maps each id to the key of its wording. An option in the game master's own words has no key.
    """

    attempt: Attempt
    who: str
    question: Any
    options: FrozenMap[str, str]
    since: str

    def titles(self, wording: Wording) -> dict[str, Message]:
        return {x: wording(key) if key else say("table.line", text=x) for x, key in self.options.items()}

    def spellings(self, wording: Wording) -> dict[str, tuple[str, ...]]:
        return {option: wording.spellings(key) if key else (option,) for option, key in self.options.items()}


class Held(Record):
    """Actions that wait for the game master to set them off. One may lack its target until then."""

    names_nobody = ("condition",)

    condition: str
    steps: tuple[StoredCommand, ...]
    giver: str
    """The character's commander."""
    cost: int
    round: int = 0
    """The one in which the `cost` was paid. Outside a fight it is not."""

    @property
    def secret(self) -> bool:
        return any(each.secret for each in self.steps)

    @property
    def commands(self) -> tuple[StoredCommand, ...]:
        return self.steps


class DeclaredAction(Record):
    """One action of a declared order, and the same action at its fallback target. A `hold` has what it `holds`."""

    stored_as: ClassVar[Mapping[str, str]] = {"command": "deed"}

    command: StoredCommand
    fallback: StoredCommand | None = None
    holds: Held | None = None

    @property
    def commands(self) -> tuple[StoredCommand, ...]:
        return self.holds.steps if self.holds else (self.command, *filter(None, [self.fallback]))


class Declaration(Record):
    names_nobody = ("text", "known_as")

    text: str
    steps: tuple[DeclaredAction, ...]
    secret: bool = False
    giver: str | None = None
    """The character's commander when it was declared. None stands for the character."""
    known_as: tuple[str, ...] | None = None
    """Those whom its `text` names, as its author knew them then."""

    def named_in(self, world: AnyWorld) -> list[str]:
        """Those of this world whom its actions name."""
        named = {name for step in self.steps for command in step.commands for name in command.names}
        return [each.name for each in world.cast if each.name in named]


class HandedBack(Record):
    """An application that waits for its player to mend it."""

    form: str
    reason: str = ""


class TableState(Record):
    names_nobody = ("shared_rolls", "own_rolls", "applications", "handed_back", "shown", "visiting")

    owners: FrozenMap[str, str] = FrozenMap()
    """The player of each character that has one."""
    allowed: tuple[Permission, ...] = ()
    deadline: int | None = None
    """Real minutes that a reaction waits."""
    pauses: FrozenMap[str, Pause] = FrozenMap()
    """By the name of the character who must answer."""
    postponed: tuple[Pause, ...] = ()
    """Secret questions that have given way to a later one, whose author did not know of them. Latest first."""
    asked_again: FrozenMap[str, str] = FrozenMap()
    """When `undo` last brought back each character's question. The time to answer then starts anew."""
    orders: FrozenMap[str, Declaration] = FrozenMap()
    held: FrozenMap[str, Held] = FrozenMap()
    """By the names of the characters who hold them."""
    unfinished: tuple[DeclaredAction, ...] = ()
    """What is left of a row of actions while an earlier one waits for an answer."""
    locked: bool = False
    resolving: tuple[str, ...] | None = None
    """While a round by post is being resolved, those whose orders are still to come."""
    shared_rolls: FrozenMap[str, str] = FrozenMap()
    own_rolls: FrozenMap[str, FrozenMap[str, str]] = FrozenMap()
    """By the viewer's tag."""
    applications: FrozenMap[str, str] = FrozenMap()
    """By their players' names, the new characters that wait for the game master's approval."""
    handed_back: FrozenMap[str, HandedBack] = FrozenMap()
    """By their players' names, each until its player hands in another."""
    events: tuple[Event, ...] = ()
    notebook: FrozenMap[str, tuple[PrivateNote, ...]] = FrozenMap()
    """By the tags of the notes' authors."""
    automation: Automation = Automation()
    wishes: FrozenMap[str, Wish] = FrozenMap()
    """By the names of the characters who follow them."""
    autoplaying: tuple[str, ...] | None = None
    """While `auto` waits for an answer, those whose turns it plays."""
    portraits: FrozenMap[str, str] = FrozenMap()
    """The digest of each character's picture."""
    map_image: MapImage | None = None

    former_names: FrozenMap[str, str] = FrozenMap()
    """What each of the players' renamed characters is called now. The log knows them by the old name."""
    shown: str = ""
    """The place that spectators see."""
    visiting: FrozenMap[str, str] = FrozenMap()
    """By the viewer's tag, the place that they have turned to."""

    @property
    def in_the_open(self) -> object:
        """The part that everyone at the table can look up."""
        return self.owners, self.allowed, self.deadline, self.locked, self.shared_rolls

    @property
    def pictures(self) -> set[str]:
        """The digests of all that it shows."""
        return {*self.portraits.values(), *([self.map_image.picture] if self.map_image else [])}

    @property
    def events_in_order(self) -> list[Event]:
        """As they would run."""
        return sorted(self.events, key=lambda each: each.rank)

    def characters_of(self, viewer: Viewer) -> tuple[str, ...]:
        return tuple(name for name, player in self.owners.items() if Viewer.player(player) == viewer)

    @property
    def questions(self) -> tuple[Pause, ...]:
        """All that wait. Of those put to one character, the first is the one to answer now."""
        return *self.pauses.values(), *self.postponed

    def with_questions(self, questions: Iterable[Pause]) -> Self:
        pauses, postponed = dict[str, Pause](), []
        for each in questions:
            if pauses.setdefault(each.who, each) is not each:
                postponed.append(each)
        return self.but(pauses=FrozenMap(pauses), postponed=tuple(postponed))

    def asking(self, pause: Pause) -> Self:
        earlier = (self.pauses[pause.who],) if pause.who in self.pauses else ()
        return self.but(pauses=self.pauses.put(pause.who, pause), postponed=(*earlier, *self.postponed))

    def without_question(self, attempt: Attempt | None) -> Self:
        return self.with_questions(each for each in self.questions if each.attempt != attempt)

    def waits_on(self, attempt: Attempt | None) -> bool:
        return any(pause.attempt == attempt for pause in self.questions)

    def due(self, pause: Pause) -> datetime | None:
        if self.deadline is None or pause.who not in self.owners:
            return None
        moments = (pause.since, self.asked_again.get(pause.who, pause.since))
        return max(map(datetime.fromisoformat, moments)) + timedelta(minutes=self.deadline)

    def asking_again(self, name: str, now: datetime) -> Self:
        return self.but(asked_again=self.asked_again.put(name, now.isoformat(timespec="seconds")))

    def overdue(self, now: datetime) -> Pause | None:
        """The first reaction whose player has let the deadline pass."""
        return next((each for each in self.pauses.values() if (due := self.due(each)) and due <= now), None)

    def rolls_of(self, viewer: Viewer) -> dict[str, str]:
        """The saved rolls that this viewer can use. Their own come before the table's of the same name."""
        return {**self.shared_rolls, **self.own_rolls.get(viewer.tag, {})}

    def renaming(self, names: Mapping[str, str]) -> Self:
        """Players often have their characters' names, and those stay."""
        owners = FrozenMap((names.get(name, name), player) for name, player in self.owners.items())
        former = {old: names.get(now, now) for old, now in self.former_names.items()}
        former |= {old: new for old, new in names.items() if old in self.owners}
        noted = self.but(events=tuple(each.noting(names) for each in self.events))
        return renamed(noted, names).but(owners=owners, former_names=FrozenMap(former))

    def among(self, world: AnyWorld) -> Self:
        """Without what concerns those who have left, and the orders of those who have changed hands or fallen.

        The fallen keep theirs while their turn is still to come, as they may be helped up by then.
        """
        orders = self.orders.only(world)
        void = [name for name, x in orders.items() if (x.giver or name) != world.commander_of(name).name]
        if fight := world.fight:
            to_come = (fight.turn, *fight.waiting, *(self.resolving or ()))
            void += [name for name in orders if world[name].is_out and name not in to_come]
        return self.with_questions(each for each in self.questions if each.who in world).but(
            owners=self.owners.only(world),
            orders=orders.without(*void),
            held=self.held.only(world),
            unfinished=tuple(each for each in self.unfinished if each.command.actor in world),
            wishes=self.wishes.only(world),
            portraits=self.portraits.only(world),
            former_names=FrozenMap(each for each in self.former_names.items() if each[0] not in world),
        )
