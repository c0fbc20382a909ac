"""Running an action: to its end, or up to a question that somebody must answer."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any, cast

from brosok.campaign.commands.events import Events, moved_on
from brosok.campaign.commands.group_actions import is_called_for, performed_by_each
from brosok.campaign.commands.locating import MOVE
from brosok.campaign.commands.permissions import editable_world, readable_world
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.commands.travel import arrive, place_or_new, set_out, settle_in, spread_the_catalogue
from brosok.campaign.commands.unveiling import (
    in_their_turn,
    new_numbers,
    numbers_in_words,
    shown_by,
    unveiled,
    with_own_words,
)
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.encoding import encode
from brosok.campaign.model.places import Travellers
from brosok.campaign.model.roles import Viewer, author
from brosok.campaign.model.table import Attempt, Draw, Pause
from brosok.campaign.views.assumptions import names_hidden_entries
from brosok.campaign.views.autoplay import answers_by_itself
from brosok.campaign.views.disguise import Disguise
from brosok.campaign.views.secrets import with_secrets, without_secrets
from brosok.campaign.views.sheets import is_known, known_questions
from brosok.campaign.views.sight import unmasked
from brosok.campaign.views.visibility import MASTER_VIEW, View
from brosok.campaign.words import note_says, say
from brosok.dice import Source, TypedSource
from brosok.dice.sources import WrongFaces
from brosok.engine import (
    Action,
    AnyWorld,
    Character,
    FrozenMap,
    Kind,
    Order,
    Play,
    Private,
    Question,
    StatedBy,
    actions_of,
    perform,
)
from brosok.engine.context import Option
from brosok.engine.notes import Level, Note, section
from brosok.engine.play import FreeOption
from brosok.engine.renaming import renamed
from brosok.engine.turns import check_fight_can_start
from brosok.errors import BrosokError
from brosok.language import Command, Scope, Who
from brosok.language.scope import ROLL
from brosok.language.values import characters_in
from brosok.records.plain import frozen
from brosok.wording import Message

_TURN_ORDER = ("fight", "next", "end", "delay", "reorder")


@dataclass(frozen=True)
class _Drawing:
    face: Callable[[int], int]


class TablePlay(Play[Any]):
    """The dice that an attempt already has stand: a roller draws anew only on running out of that kind.

    Before that, a die is taken out of the first of the `spare` lists that has one of the roller's.
    """

    def __init__(self, tx: Transaction, attempt: Attempt, spare: Sequence[list[Draw]] = ()) -> None:
        self.faces, self.command, self.all_dice = tx.faces, attempt.command, list(attempt.dice)
        self.spare, self.has_typed_dice = spare, attempt.typed
        self.known_world = partial(tx.known_to, author(attempt.command.by))
        """The world as whoever gave the command knows it."""
        self.answers_by_itself, self.answering = (
            partial(answers_by_itself, tx),
            tx.world.system.answering(tx.world),
        )
        self.kept: defaultdict[tuple[str | None, int], deque[int]] = defaultdict(deque)
        for die in attempt.dice:
            self.kept[die.by, die.sides].append(die.face)
        source = self.source_for(None, hidden=False)
        super().__init__(tx.world.rulings, tx.world.catalogue, source, attempt.answers)
        self.hidden = tx.world.hidden
        self.new_names: dict[str, str] = {}
        self.place, self.shown_place, self.place_or_new = tx.place, tx.table.shown, partial(place_or_new, tx)
        self.is_seen_by_all = tx.is_seen_by_all
        """If not, the open dice would tell the others that something has happened."""
        self.arriving = tx.travellers
        self.leaving: Travellers | None = None

    def renaming(self, world: AnyWorld, names: Mapping[str, str]) -> AnyWorld:
        """The table's state follows, once the attempt has come off."""
        self.new_names |= names
        return renamed(world, names)

    def source_for(self, roller: Character | None, *, hidden: bool) -> Source:
        by = roller.name if roller else self.command.actor or self.command.by

        def face(sides: int) -> int:
            if self.kept[by, sides]:
                return self.kept[by, sides].popleft()
            self.all_dice.append(self._spare_die(sides, by) or self._new_die(sides, by, hidden))
            return self.all_dice[-1].face

        return _Drawing(face)

    def choose(self, who: Character, question: Message, options: Sequence[Option]) -> Option:
        """Whoever the table plays by itself answers as in a forecast."""
        try:
            return super().choose(who, question, options)
        except Question:
            if not self.answers_by_itself(who.name):
                raise
        answer = options[0] if isinstance(options[0], FreeOption) else self.answering(who, options)
        self.answered.append(answer.value)
        return cast(Option, answer)

    @contextmanager
    def doing(self, part: StoredCommand) -> Iterator[None]:
        """One character's part of a group's command, whose dice are their own."""
        whole, source, self.command = self.command, self.source, part
        self.source = self.source_for(None, hidden=False)
        try:
            yield
        finally:
            self.command, self.source = whole, source

    def _spare_die(self, sides: int, by: str | None) -> Draw | None:
        for dice in self.spare:
            for place, die in enumerate(dice):
                if (die.by, die.sides) == (by, sides):
                    return dice.pop(place)
        return None

    def _new_die(self, sides: int, by: str | None, hidden: bool) -> Draw:
        self.has_typed_dice |= self.faces.is_typed
        is_hidden = hidden or self.command.secret or by in self.hidden or not self.is_seen_by_all
        return self.faces.draw(sides, by, hidden=is_hidden)


def check_nothing_waits(tx: Transaction, command: Command, actor: str | None) -> None:
    """A waiting reaction holds up the turn order, its attacker and its defender, and nothing else.

    A question that the turn order has stopped at holds up everyone's actions.
    A secret one holds up only those who know of it, since a refusal would tell the others.
    """
    verb, named = command.verb, characters_in(command.verb, command.order.arguments)
    for pause in (each for each in tx.table.questions if is_known(each, tx.view)):
        waiting = pause.attempt.command
        involved = (
            actor in (pause.who, *waiting.performers) or pause.who in named or waiting.verb in _TURN_ORDER
        )
        leaves = verb.id == MOVE and not {pause.who, *waiting.performers}.isdisjoint(named)
        if (verb.has_actor and involved) or leaves or verb.id in _TURN_ORDER:
            raise BrosokError(say("reaction.holds_up", name=pause.who))


def act(
    tx: Transaction,
    attempt: Attempt,
    preface: Iterable[Note] = (),
    *,
    spare: Sequence[list[Draw]] = (),
    **fields: Any,
) -> None:
    """Run an attempt and record what came of it. If it is refused, the transaction stays as it was."""
    attempt, rest_of_a_wait = EVENTS.parted(tx, attempt)
    command, ctx = attempt.command, TablePlay(tx, attempt, spare)
    ctx.wait_part, ctx.plays_the_hidden = command.part or ctx.wait_part, command.plays_the_hidden
    tx.secret = False
    ctx.notes += preface
    before, numbers = tx.world, dict[str, str]()
    try:
        tx.world = _performed(ctx, tx, command)
    except Question as question:
        if shown := tuple(name for name in before.hidden if name not in ctx.hidden):
            act(tx, _once_unveiled(tx, _so_far(ctx), shown), preface, spare=spare, **fields)
            return
        _pause(tx, ctx, question)
    else:
        _settle_the_places(tx, ctx, before)
        numbers = _settle_the_names(tx, ctx, before)
    if tx.table.resolving is not None:
        tx.table = tx.table.but(resolving=_until_a_takeover(tx.table.resolving, before, tx.world))
        # A round by post says this once, at its end.
        ctx.notes = [note for note in ctx.notes if not note_says(note, "turn.decided")]
    if command.secret:
        fields |= {"only": [author(command.by), tx.viewer, *_asked(tx, command)], "secret": True}
        ctx.notes = [*_unnamed(tx.world, command).notes(ctx.notes)]
    if command.verb == ROLL and View().notes(ctx.notes) == MASTER_VIEW.notes(ctx.notes):
        fields["quoted"] = not Disguise.of(tx.world).only(command.performers)
    tx.comment = tx.comment or command.comment
    tx.table = moved_on(tx, before, rest_of_a_wait)
    tx.record(ctx.notes, result=ctx.facts, attempt=_so_far(ctx), rollers=numbers, **fields)
    if ctx.leaving and not tx.is_wound_back:
        arrive(tx, command, act)
    EVENTS.run_due(tx)


EVENTS = Events(act, check_nothing_waits)


def _settle_the_places(tx: Transaction, ctx: TablePlay, before: AnyWorld) -> None:
    if ctx.leaving:
        set_out(tx, ctx.leaving)
    elif ctx.arriving and ctx.command.verb == MOVE:
        settle_in(tx, ctx.arriving)
    spread_the_catalogue(tx, before)


def _settle_the_names(tx: Transaction, ctx: TablePlay, before: AnyWorld) -> dict[str, str]:
    """Those who have come into sight may take other numbers, which come back. The report uses them already."""
    numbers = new_numbers(renamed(before, ctx.new_names), tx.world) if before.concealed.unmet else {}
    if numbers:
        tx.world, ctx.facts = renamed(tx.world, numbers), renamed(ctx.facts, numbers)
        ctx.notes = [*renamed(ctx.notes, numbers), *numbers_in_words(numbers)]
    if not tx.is_wound_back and (ctx.new_names or numbers):
        tx.table = tx.table.renaming(ctx.new_names).renaming(numbers)
    return numbers


def _once_unveiled(tx: Transaction, attempt: Attempt, shown: tuple[str, ...]) -> Attempt:
    """An action that waits has not happened yet, but whoever is asked must see who is attacking."""
    cast = [each.name for each in tx.world.cast]
    act(tx, Attempt(command=StoredCommand.of(tx.command(Order.of("unveil", who=Who.of(*shown))))))
    return renamed(attempt, {old: x.name for old, x in zip(cast, tx.world.cast, strict=True)})


def _unnamed(world: AnyWorld, command: StoredCommand) -> Disguise:
    """For whoever a hidden character's secret action touches."""
    return Disguise.as_someone(*(name for name in world.hidden if name in command.performers))


def act_or_spoil(tx: Transaction, attempt: Attempt) -> None:
    """A refusal would put the faces back, and a player could then sift out the good ones for later.

    So what is refused them once fair dice are drawn does nothing, and still spends those dice.
    """
    try:
        act(tx, attempt)
    except JournalError:
        raise
    except BrosokError as refusal:
        if tx.viewer.is_master or not tx.faces.has_spent_fair_dice:
            raise
        command = attempt.command
        why = tx.world[command.actor].private(refusal.message) if command.actor else refusal.message
        tx.secret = command.secret
        spoiled = say("table.spoiled_action", who=command.actor or command.by)
        tx.record(section(spoiled, [(None, why)]), undoable=False)


def tried(tx: Transaction, attempt: Attempt, preface: Iterable[Note] = ()) -> object:
    """Like `act`, for what was ordered earlier: if it has become impossible, the reason comes back."""
    try:
        act(tx, attempt, preface)
    except (WrongFaces, JournalError):
        raise
    except BrosokError as refusal:
        if not tx.faces.has_spent_fair_dice:  # those stay spent, and go into the next entry
            tx.faces.take_drawn()
        actor = attempt.command.actor
        return tx.world[actor].private(refusal.message) if actor and actor in tx.world else refusal.message
    return None


def _until_a_takeover(names: tuple[str, ...], before: AnyWorld, after: AnyWorld) -> tuple[str, ...]:
    """A round by post stops short of one who has just been taken over: their order is yet to be given."""

    def goes_on(name: str) -> bool:
        if name not in before or name not in after or after[name].is_out:
            return True
        return after.commander_of(name).name in (name, before.commander_of(name).name)

    return (*names[:1], *takewhile(goes_on, names[1:]))


def _performed(ctx: TablePlay, tx: Transaction, stored: StoredCommand) -> AnyWorld:
    def part(own: StoredCommand) -> AnyWorld:
        with ctx.doing(own):
            return _performed_alone(ctx, tx, own)

    return performed_by_each(ctx, tx, stored, part) if stored.actors or stored.targets else part(stored)


def _performed_alone(ctx: Play[Any], tx: Transaction, stored: StoredCommand) -> AnyWorld:
    verb, by = tx.scope.verb(stored.verb), author(stored.by)
    # What a condition sets off may reach anyone, so only its arguments are held to a player's own characters.
    own = None if verb.id == "condition" else editable_world(tx, verb, by)
    world = own or tx.world
    # The game master may have amended a player's action with something that the player has not met.
    read_in = world if tx.is_wound_back else readable_world(tx, verb, by)
    command = stored.revived(Scope(unmasked(read_in, tx.world, tx.view_of(by)), tx.verbs))
    command = with_own_words(command) if world.concealment else command
    world = unveiled(ctx, world, shown_by(command, in_a_group=bool(stored.actors)))
    try:
        with ctx.concerning(stored.actor or "") if not stored.secret else nullcontext():
            ctx.notes += _who_stated(tx, command, stored.by)
            rule = _outside_the_order if is_called_for(stored, verb) else _by_the_rules
            after = in_their_turn(world, stored, partial(rule, ctx, command))
    except (WrongFaces, Question):
        raise
    except BrosokError as refusal:
        if not (by.is_master or own or verb.id == ROLL):
            _refuse_as_known(tx, by, command.order, refusal)
        raise
    if verb.id in actions_of(world):
        return after
    if own and after.scene != own.scene:
        raise BrosokError(say("role.no_scene"))
    if own:
        return tx.world.put(*(with_secrets(tx.world, each) for each in after.cast if each != own[each.name]))
    return after.but(fallen=()) if after.fallen else after


def _by_the_rules(ctx: Play[Any], command: Command, world: AnyWorld) -> AnyWorld:
    verb, order = command.verb, command.order
    if verb.id not in actions_of(world):
        after: AnyWorld = verb.call(world, order.arguments, ctx, world)
        return after
    if isinstance(surprised := order.arguments.get("surprised"), Who):
        check_fight_can_start(world)
        world = world.system.surprise(world, surprised.names)
        order = order.but(arguments=order.arguments.without("surprised"))
    return perform(ctx, world, order.but(actor=None) if verb.id == "next" else order)


def _outside_the_order(ctx: Play[Any], command: Command, world: AnyWorld) -> AnyWorld:
    after = _by_the_rules(ctx, replace(command, order=command.order.but(force=True)), world)
    return (
        after.but(fight=after.fight.but(actions=world.fight.actions))
        if world.fight and after.fight
        else after
    )


def _refuse_as_known(tx: Transaction, player: Viewer, order: Order, refusal: BrosokError) -> None:
    """A rule looks typed names up, so its refusal could tell of hidden homebrew. Give it again without any.

    Refusals come before the first roll, so this needs no dice. One that only hidden homebrew brings about is
    not explained.
    """
    world, known = tx.world, tx.known_to(player).catalogue
    if known == world.catalogue:
        return
    as_known = world.but(catalogue=known, cast=tuple(without_secrets(world, each) for each in world.cast))
    if order.verb in actions_of(as_known):
        with suppress(WrongFaces, Question):
            perform(Play(world.rulings, known, TypedSource(())), as_known, order)
    if names_hidden_entries(refusal, world, tx.view_of(player)):
        raise BrosokError(Private(refusal.message, instead=say("homebrew.unexplained")))


def _who_stated(tx: Transaction, command: Command, player: str | None) -> Iterator[Note]:
    """Nobody decides in another's place unnoticed."""
    for each in command.verb.parameters:
        if each.name not in command.order.arguments:
            continue
        is_anothers = each.stated_by in (StatedBy.ANYONE_NOTED, StatedBy.MASTER)
        if player and (is_anothers or (each.kind is Kind.METRES and _is_on_the_map(tx.world, command))):
            key = f"role.own_{each.name}" if f"role.own_{each.name}" in say else "role.own_option"
            option = tx.verbs[command.verb](f"option.{each.name}")
            yield Note("table", Level.STEP, say(key, option=option), player)
        elif not player and each.stated_by is StatedBy.TARGET and command.target in tx.table.owners:
            yield Note("table", Level.STEP, say("reaction.by_master"), command.target)


def _is_on_the_map(world: AnyWorld, command: Command) -> bool:
    """Whether the map gives the distance to the target. For a move, a stated one is only how far to go."""
    verb, order, placed = command.verb, command.order, {each.name for each in world.cast if each.at}
    is_a_move = isinstance(verb, Action) and verb.moves
    return not is_a_move and order.actor in placed and bool(placed & {*characters_in(verb, order.arguments)})


def _so_far(ctx: TablePlay) -> Attempt:
    dice, answers = tuple(ctx.all_dice), tuple(ctx.answered)
    return Attempt(command=ctx.command, dice=dice, answers=answers, typed=ctx.has_typed_dice and bool(dice))


def _pause(tx: Transaction, ctx: TablePlay, question: Question) -> None:
    if any(each.who == question.who for each in known_questions(tx.table, tx.view)):
        raise BrosokError(say("reaction.holds_up", name=question.who))
    wording = tx.world.system.say
    keys = ((x.value, "" if isinstance(x, FreeOption) else wording.of(x).key) for x in question.options)
    pause = Pause(
        attempt=_so_far(ctx),
        who=question.who,
        question=frozen(
            encode(Disguise.of(tx.world).said(_unnamed(tx.world, ctx.command).said(question.message)))
        ),
        options=FrozenMap(keys),
        since=tx.now.isoformat(timespec="seconds"),
    )
    tx.table = tx.table.asking(pause)
    who, choices = tx.world[pause.who], tuple(pause.titles(wording).values())
    how = say("reaction.how", options=choices, first=choices[-1])
    asked = who.private(question.message, instead=say("reaction.awaited", name=who.name))
    ctx.notes += section(asked, [(None, who.private(how))])
    ctx.facts["waiting"] = pause.who


def _asked(tx: Transaction, command: StoredCommand) -> list[Viewer]:
    """The players whom a secret command has stopped to ask: they must see the question."""
    pauses = (pause for pause in tx.table.pauses.values() if pause.attempt.command == command)
    return [author(tx.table.owners.get(pause.who)) for pause in pauses]
