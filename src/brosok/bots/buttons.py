"""What buttons stand for, and which of them go to whom the table waits for. Nothing here knows any one game."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from brosok.bots.moves import MOST_MOVES, turn_moves
from brosok.bots.words import say
from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, Overview, Viewer, Waiting
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.roles import author
from brosok.campaign.verbs.autoplay import auto
from brosok.campaign.verbs.reactions import answer
from brosok.campaign.views.overview import FightView
from brosok.engine import Order, Record, Verb
from brosok.language import Command, Name
from brosok.wording import Language, Message, capitalised


class ButtonAction(Record):
    """What a button stands for. Only its id travels, so a press cannot be made to say anything else."""

    label: str
    command: StoredCommand | None = None
    campaign: str | None = None
    viewer: str | None = None
    """The tag of the only one who may press it."""
    prompt: int | None = None
    """It works while this is the number of the table's latest buttons."""
    secret_prompt: int | None = None
    """The same for the question of a secret action, whose buttons are numbered apart."""
    line: str = ""
    """In place of a `command`: an answer to a question has this, as all the first release's buttons do."""
    question: str | None = None
    """The key of the message that it answers a question about. Of several answers, only one can act."""
    revision: int | None = None
    """Of the campaign, as far as the chat had been told when that question was asked."""
    applicant: str | None = None
    """Of the first release's: the player who gets the characters that it brings in."""

    @property
    def is_a_prompt(self) -> bool:
        return bool(self.prompt or self.secret_prompt)


def stored(verb: Verb, actor: str | None = None, /, **arguments: object) -> StoredCommand:
    return StoredCommand.of(Command(verb, Order.of(verb.id, actor, **arguments)))


def button(label: str, verb: Verb, actor: str | None = None, /, **arguments: object) -> ButtonAction:
    return ButtonAction(label=label, command=stored(verb, actor, **arguments))


class Prompt(NamedTuple):
    viewer: Viewer
    call: Message
    choices: list[ButtonAction]
    public: bool = True
    """False if a spectator may not know of the question or of its options."""
    turn: str = ""
    """For a turn, what tells it from any other."""
    private: list[ButtonAction] | None = None
    """The choices in a private chat, if there are more than a spectator may know of."""


def prompts_of(campaign: Campaign, language: Language) -> tuple[list[Prompt], str]:
    """The prompts, and a stamp that changes whenever buttons made for them should stop working.

    The question of a secret action has no part in either, or they would tell of it.
    """
    public = campaign.state(SPECTATOR)
    known = {each.who: each for each in public.waiting}
    waiting = [each for each in campaign.state(GAME_MASTER).waiting if not each.secret]
    prompts = [_reaction(each, bool(known[each.who].options), language) for each in waiting]
    prompts = prompts or [*_turn(campaign, public, language)]
    return prompts, _moment(prompts, waiting, public.fight)


def secret_prompts_of(campaign: Campaign, language: Language) -> tuple[list[Prompt], str]:
    """The same for the questions of secret actions."""
    waiting = [each for each in campaign.state(GAME_MASTER).waiting if each.secret]
    prompts = [_reaction(each, False, language) for each in waiting]
    return prompts, _moment(prompts, waiting) if prompts else ""


def _moment(prompts: list[Prompt], waiting: list[Waiting], fight: FightView | None = None) -> str:
    offers = [(each.viewer.tag, each.choices + (each.private or []), each.turn) for each in prompts]
    moment = repr([*offers, fight, *((each.attacker, each.question) for each in waiting)])
    return hashlib.sha256(moment.encode()).hexdigest()[:16]


def _reaction(waiting: Waiting, public: bool, language: Language) -> Prompt:
    titles = (title.say(language) for title in waiting.options.values())
    choices = [button(capitalised(title), answer, waiting.who, choice=Name(text=title)) for title in titles]
    return Prompt(author(waiting.player), say("prompt.reaction", name=waiting.who), choices, public)


def _turn(campaign: Campaign, state: Overview, language: Language) -> Iterator[Prompt]:
    """The group's buttons come from what a spectator knows, so they cannot name a hidden ability."""
    fight = state.fight
    card = next((each for each in state.cards if fight and each.name == fight.turn), None)
    if fight is None or card is None:
        return

    is_a_foes = card.acting_player is None and campaign.state(GAME_MASTER).can_play_foes

    def choices(viewer: Viewer) -> list[ButtonAction]:
        moves = turn_moves(campaign.known_world(viewer), card.name, language, MOST_MOVES - is_a_foes)
        end = button(say("button.next").say(language), state.system.actions["next"])
        foes = [button(say("button.auto").say(language), auto)] if is_a_foes else []
        own = [button(x.label, x.verb, card.name, **x.arguments) for x in moves]
        return [*foes, *own, end]

    call, player = say("prompt.turn", name=card.name), card.acting_player
    public, own = choices(SPECTATOR), choices(author(player))
    private = None if all(each in public for each in own) else own
    yield Prompt(author(player), call, public, turn=f"{fight.round}:{card.name}:{player}", private=private)
