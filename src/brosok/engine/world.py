"""Everything that a command can change, and the game by whose rules it does. Each is defined by the other."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum, StrEnum
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from brosok.engine.actions import Action, Order
from brosok.engine.catalogue import HOUSE_RULES, Catalogue, Entry
from brosok.engine.character import ASIDE, Character, S, Side
from brosok.engine.conditions import Lasts
from brosok.engine.context import Context
from brosok.engine.creation import Creation
from brosok.engine.homebrew_hooks import HomebrewHooks
from brosok.engine.outlines import Item
from brosok.engine.records import FrozenMap, Record, without
from brosok.engine.shelves import BUDGETS, CONDITIONS, Ability, Value
from brosok.wording import Sayable, Text, Wording

X = TypeVar("X", bound=Record)
R = TypeVar("R", bound=Record)

SHARED_RULES = ("turn", "clock")
LARGEST_CAST = 200


class Marker(NamedTuple):
    """A thing on the map that is no character. One whose label is hidden from a viewer is not drawn for them."""

    at: tuple[float, float]
    label: object


class Fight(Record):
    round: int = 0
    order: tuple[str, ...] = ()
    """Fixed as the round starts."""
    turn: str | None = None
    """None if whoever had the turn has left the scene, or if nobody is standing."""
    waiting: tuple[str, ...] = ()
    """Those of `order` whose turn is still to come."""
    actions: FrozenMap[str, int] = FrozenMap()
    """Actions in hand. A debt is paid out of the next turn."""
    reacted: tuple[str, ...] = ()
    """Who has used a reaction this round, in games that count them."""
    initiative: FrozenMap[str, int] = FrozenMap()
    """In games that roll it once a fight."""
    begun: tuple[str, ...] = ()
    """Those of `waiting` whose turn has been opened already, and will go on from there."""
    surprised: tuple[str, ...] = ()
    """Until the first round opens, those who miss it."""
    moves: tuple[tuple[str, str | None], ...] = ()
    """Who was put after whom, or first, in the order that the game gives."""
    order_before: tuple[str, ...] = ()
    """While the turn `is_late`, the order of the round that it belongs to."""

    @property
    def is_late(self) -> bool:
        """Whether the turn is one of the past round, which the players saw end while its owner was hidden."""
        return bool(self.order_before) and self.turn in self.waiting

    @property
    def as_played(self) -> Self:
        """With the round and the order that the present turn belongs to."""
        return self.but(round=self.round - 1, order=self.order_before) if self.is_late else self

    def caught_up(self) -> Self:
        return self.but(order_before=()) if self.order_before and not self.is_late else self

    @property
    def ranks(self) -> FrozenMap[str, int]:
        """Initiative that would give the same order, and tells nothing else."""
        return FrozenMap({name: -place for place, name in enumerate(self.order)})

    def timeless(self, standing: Iterable[Character]) -> Self:
        """For `Game.essence`: without the round's number and, once initiative has set the order, its totals."""
        if not self.actions:  # only a new turn brings anything to drop
            return self
        all_are_ranked = self.initiative and all(each.name in self.order for each in standing)
        return self.but(round=1, initiative=self.ranks if all_are_ranked else self.initiative)

    def actions_of(self, name: str) -> int:
        return self.actions.get(name, 0)

    def spending(self, name: str, actions: int) -> Self:
        left = self.actions_of(name) - actions
        return self.but(actions=self.actions.put(name, left) if left else self.actions.without(name))

    def without(self, *names: str) -> Self:
        def others(queue: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(each for each in queue if each not in names)

        return self.but(
            order=others(self.order),
            order_before=others(self.order_before),
            turn=None if self.turn in names else self.turn,
            waiting=others(self.waiting),
            reacted=others(self.reacted),
            begun=others(self.begun),
            actions=self.actions.without(*names),
            initiative=self.initiative.without(*names),
            moves=tuple(move for move in self.moves if set(move).isdisjoint(names)),
        )

    def resuming(self, name: str) -> Self:
        """With the turn back with one of `begun`."""
        return self.but(turn=name, waiting=without(self.waiting, name), begun=without(self.begun, name))

    def suspended(self, place: int = 0) -> Self:
        """With the present turn put back among those that wait."""
        if self.turn is None:
            return self
        waiting = (*self.waiting[:place], self.turn, *self.waiting[place:])
        return self.but(turn=None, waiting=waiting, begun=(*self.begun, self.turn))


class Concealment(Record):
    """Whom the players do not see, and whom they see under another name."""

    sparse = True

    hidden: tuple[str, ...] = ()
    unmet: tuple[str, ...] = ()
    """Those of `hidden` who have been so from the start."""
    masks: FrozenMap[str, str] = FrozenMap()

    def unveiling(self, *names: str) -> Self:
        hidden, unmet = (tuple(x for x in each if x not in names) for each in (self.hidden, self.unmet))
        return self.but(hidden=hidden, unmet=unmet)


_NOTHING_CONCEALED = Concealment()


class World(Record, Generic[S, X, R]):
    """Sheets of type `S`, the game's own state of the scene `X`, and its rulings `R`."""

    system: "Game[S, X, R]"
    catalogue: Catalogue
    rulings: R
    scene: X
    cast: tuple[S, ...] = ()
    fight: Fight | None = None
    clock: int = 0
    """Game minutes since the campaign began."""
    fallen: tuple[str, ...] = ()
    """While a command runs, those whose `on_fall` has fired. It is never stored."""
    departed: tuple[str, ...] = ()
    """The latest to have left the scene. A name of theirs is not taken as short for somebody else's."""
    concealment: Concealment | None = None

    @property
    def concealed(self) -> Concealment:
        return self.concealment or _NOTHING_CONCEALED

    @property
    def hidden(self) -> tuple[str, ...]:
        return self.concealed.hidden

    @property
    def masks(self) -> FrozenMap[str, str]:
        return self.concealed.masks

    def concealing(self, concealment: Concealment) -> Self:
        return self.but(concealment=None if concealment == _NOTHING_CONCEALED else concealment)

    def without(self, *names: str) -> Self:
        """As if they had never been in the scene."""
        concealed = self.concealed.unveiling(*names).but(masks=self.masks.without(*names))
        cast = tuple(each for each in self.cast if each.name not in names)
        return self.but(cast=cast, fight=self.fight and self.fight.without(*names)).concealing(concealed)

    def without_hidden(self, keep: Collection[str] = ()) -> Self:
        """While one of them has the turn, it seems to be the next one's, which has been opened for that."""
        if not (gone := [name for name in self.hidden if name not in keep]):
            return self
        world = self.without(*gone)
        if not (self.fight and (fight := world.fight)):
            return world
        if self.fight.turn in gone and fight.waiting and fight.waiting[0] in fight.begun:
            fight = fight.resuming(fight.waiting[0])
        return world.but(fight=fight.caught_up())

    def __getitem__(self, name: str) -> S:
        for character in self.cast:
            if character.name == name:
                return character
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return any(character.name == name for character in self.cast)

    def standing(self) -> Iterator[S]:
        """Those who can fight."""
        return (each for each in self.cast if not each.is_out and each.side not in ASIDE)

    def party(self) -> list[S]:
        return [each for each in self.cast if each.side == Side.PARTY]

    def enemies_of(self, character: S) -> list[S]:
        """Those of any other side who can fight."""
        return [each for each in self.standing() if each.side != character.side]

    def commander_of(self, name: str) -> S:
        """The character whose player gives this one's orders at present. As a rule it is the same one."""
        commander = self.system.commander(self[name])
        return self[commander if commander is not None and commander in self else name]

    def ranked(self, by: Callable[[S], Any]) -> tuple[str, ...]:
        """The names of those who can fight, the highest first. Ties stay in cast order."""
        return tuple(each.name for each in sorted(self.standing(), key=by, reverse=True))

    def can_act(self, character: S) -> bool:
        """Whether the character has an action in hand. Outside a fight nobody counts them."""
        return not character.is_out and (self.fight is None or self.fight.actions_of(character.name) > 0)

    def condition_title(self, condition: str) -> Sayable:
        """Of one of the game's conditions, or of the catalogue's."""
        if own := next((each for each in self.system.condition if each == condition), None):
            return self.system.say.of(own)
        entry = self.catalogue.shelf(CONDITIONS).get(condition)
        return entry.name if entry else Text(condition, condition)

    def with_scene(self, **changes: object) -> Self:
        return self.but(scene=self.scene.but(**changes))

    def put(self, *changed: S) -> Self:
        """With these sheets in place of those of the same names."""
        cast = list(self.cast)
        for new in changed:
            for place, old in enumerate(cast):
                if old.name == new.name:
                    if old is new and len(changed) == 1:
                        return self
                    cast[place] = new
                    break
        return self.but(cast=tuple(cast))


AnyWorld = World[Any, Any, Any]


class Game(HomebrewHooks[S], ABC, Generic[S, X, R]):
    """A stateless bundle of one game's declarations, and of its rules for the moments of a fight.

    Beside its code, the package of `say` holds `wording/*.toml`, `content/*.yaml` and `demo/{ru,en}.yaml`.
    Games subclass `System`, which adds the shared actions.
    """

    id: ClassVar[str]
    say: ClassVar[Wording]
    sheet: type[S]
    scene: type[X]
    rulings: type[R]
    condition: ClassVar[type[StrEnum]]
    slot: ClassVar[type[StrEnum]]
    """The sums that a modifier may add to."""
    facts: ClassVar[tuple[type[StrEnum], ...]] = ()
    """What a modifier may depend on, besides conditions and the ids of catalogue entries."""
    known_only_in: ClassVar[Mapping[str, tuple[StrEnum, ...]]] = {}
    """Facts that only some slots are told of. A modifier that could never apply is refused."""
    shelves: ClassVar[Mapping[str, Any]]
    """The record type of each shelf of the catalogue. A shelf may refer to those before it."""
    rules: ClassVar[tuple[str, ...]]
    """Ids, in the order of the reference. Each has the wording `ID.title` and `ID.text`."""
    own_actions: ClassVar[tuple[Action, ...]]
    creation: ClassVar[Creation[Any] | None] = None
    """The rules for new characters, if the game has any."""
    asked_of_newcomers: ClassVar[tuple[str, ...]] = ()
    """The fields of a sheet that a builder or a blank form offers, in order. By default, all but the secret."""
    starters: ClassVar[tuple[str, ...]] = ()
    """Whole games as packs. Each has the wording `starter.ID`, and `starters/ID/{,demo/}{ru,en}.yaml`."""
    actions_per_turn: ClassVar[int] = 1
    skip_a_turn: ClassVar[tuple[StrEnum, ...]] = ()
    """Conditions that cost their bearer the next turn and end with it."""
    secret_conditions: ClassVar[tuple[StrEnum, ...]] = ()
    """Conditions that spectators never see, and that players do not see on a foe."""

    @cached_property
    def all_rules(self) -> tuple[str, ...]:
        """The game's own rules, then the shared ones."""
        return tuple(dict.fromkeys((*self.rules, *SHARED_RULES)))

    @property
    @abstractmethod
    def actions(self) -> dict[str, Action]: ...

    @abstractmethod
    def open_round(self, ctx: Context[R], world: World[S, X, R]) -> tuple[World[S, X, R], tuple[str, ...]]:
        """Settle who acts in the round that is starting, and in which order."""

    def orders_anew(self, world: World[S, X, R]) -> bool:
        """Whether dice settle each round's order. If so, moving someone in it holds for that round alone."""
        return False

    def surprise(self, world: World[S, X, R], names: tuple[str, ...]) -> World[S, X, R]:
        """A fight is about to start, and these are to miss its first round."""
        return world.but(fight=Fight(surprised=names))

    def title_in(self, world: World[S, X, R]) -> Sayable:
        """What the game is called in this world."""
        return self.say("game.title")

    def about_in(self, world: World[S, X, R]) -> Sayable | None:
        """What a pack says of the game as a whole."""
        return None

    def named_by_a_pack(self, world: World[S, X, R], name: Text, *, has_rulings: bool) -> World[S, X, R]:
        """A pack or a scene with this name has just been laid over the world."""
        return world

    def actions_in_a_turn(self, world: World[S, X, R], character: S) -> int:
        return self.actions_per_turn

    def join_fight(self, ctx: Context[R], world: World[S, X, R]) -> World[S, X, R]:
        """The last of the cast has just been added in the middle of a fight."""
        return world

    def leaving(self, staying: World[S, X, R], travellers: tuple[S, ...]) -> tuple[X, X]:
        """These have just left for another place. The scene that stays, and what they take along of it."""
        return staying.scene, self.scene()

    def arriving(self, scene: X, brought: X) -> X:
        return scene

    def open_turn(self, ctx: Context[R], world: World[S, X, R], character: S) -> World[S, X, R]:
        """Roll a turn's opening effects."""
        return world

    def after_action(self, ctx: Context[R], world: World[S, X, R], order: Order) -> World[S, X, R]:
        return world

    def close_turn(self, ctx: Context[R], world: World[S, X, R], character: S) -> World[S, X, R]:
        return world

    def close_fight(self, ctx: Context[R], world: World[S, X, R]) -> World[S, X, R]:
        return world

    def pass_time(self, ctx: Context[R], world: World[S, X, R], since: int) -> World[S, X, R]:
        """The clock has moved from `since` to `world.clock`."""
        return world

    def durations(self, rulings: R) -> Mapping[str, Lasts]:
        """The conditions that end by themselves."""
        return {}

    def commander(self, character: S) -> str | None:
        """The name of whoever has taken this character over. The whole table learns it."""
        return None

    def spelled_out(self, line: str) -> str:
        """The command that a line in the game's own shorthand stands for. Any other line is left as it is."""
        return line

    def tactic(self, world: World[S, X, R], character: S) -> Order | None:
        """In a forecast, what the character whose turn it is does next. None ends the turn."""
        return None

    def answer(self, character: S, options: Sequence[Enum]) -> Enum:
        """In odds and forecasts, what a character says when a rule asks."""
        return options[0]

    def answering(self, world: World[S, X, R]) -> Callable[[S, Sequence[Enum]], Enum]:
        """`answer`, for a game whose answers depend on the rulings or the catalogue of this world."""
        return self.answer

    def ammunition(self, sheet: S) -> int:
        """What a forecast counts as spent when it falls: rounds, turns of fire or charges."""
        return 0

    def is_common_knowledge(self, shelf: str, entry: Entry) -> bool:
        """Whether everyone may see this homebrew from the start, though no sheet that they read refers to it."""
        if isinstance(entry.value, Value):
            return not entry.value.secret
        is_everyones = isinstance(entry.value, Ability) and entry.value.everyone
        return is_everyones or shelf in (HOUSE_RULES, BUDGETS)

    def as_known(self, imagined: World[S, X, R], actual: World[S, X, R]) -> World[S, X, R]:
        """The world as players know it. In `imagined`, closed sheets are ordinary and `Secret` fields blank.

        Take out any other secret here, and bring back from `actual` what the players do know.
        """
        return imagined

    def essence(self, world: World[S, X, R]) -> World[S, X, R]:
        """The world less what has no bearing on the rest of the fight. Forecasts reuse work on equal worlds."""
        return world

    def derived(self, world: World[S, X, R], sheet: S) -> dict[str, object]:
        """Values that the state shows beside, or in place of, the sheet's own fields."""
        return {}

    @abstractmethod
    def summary(self, world: World[S, X, R], sheet: S) -> Iterable[object]:
        """What a line of `status` says of a character, before the conditions."""

    @abstractmethod
    def card(self, world: World[S, X, R], sheet: S) -> Iterable[tuple[object, object]]:
        """The labelled lines of `sheet`."""

    def surroundings(self, world: World[S, X, R]) -> Iterable[object]:
        """What `status` says of the scene."""
        return ()

    def markers(self, world: World[S, X, R]) -> Iterable[Marker]:
        """What the map shows besides the cast. Name the same things in `surroundings`, for tables with no map."""
        return ()

    def outline(self, world: World[S, X, R], elsewhere: Mapping[object, World[S, X, R]]) -> Iterable[Item]:
        """The sections of the game master's editor, if the game has the wording `outline.title`.

        `elsewhere` has the worlds of the other places, by their titles.
        """
        return ()

    def unheard_of(self, world: World[S, X, R]) -> Iterable[str]:
        """Names in the scene that the players do not know. A refusal with one stays out of a group's chat."""
        return ()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.id)

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return type(self), ()
