"""What buttons stand for, and which of them go to whom the table waits for. Nothing here knows any one game."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from brosok.bots.words import say
from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, Overview, Viewer, Waiting, Wounds
from brosok.campaign.model.roles import author
from brosok.campaign.model.table import StoredCommand
from brosok.campaign.verbs.reactions import answer
from brosok.campaign.views.overview import FightView
from brosok.engine import Order, Record, Side, Verb
from brosok.language import Command, Name
from brosok.wording import Language, Message, capitalised

_MOST_TARGETS = 7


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


def prompts_of(campaign: Campaign, language: Language) -> tuple[list[Prompt], str]:
    """The prompts, and a stamp that changes whenever buttons made for them should stop working.

    The question of a secret action has no part in either, or they would tell of it.
    """
    public = campaign.state(SPECTATOR)
    known = {each.who: each for each in public.waiting}
    waiting = [each for each in campaign.state(GAME_MASTER).waiting if not each.secret]
    prompts = [_reaction(each, bool(known[each.who].options), language) for each in waiting]
    prompts = prompts or [*_turn(public, language)]
    return prompts, _moment(prompts, waiting, public.fight)


def secret_prompts_of(campaign: Campaign, language: Language) -> tuple[list[Prompt], str]:
    """The same for the questions of secret actions."""
    waiting = [each for each in campaign.state(GAME_MASTER).waiting if each.secret]
    prompts = [_reaction(each, False, language) for each in waiting]
    return prompts, _moment(prompts, waiting) if prompts else ""


def _moment(prompts: list[Prompt], waiting: list[Waiting], fight: FightView | None = None) -> str:
    offers = [(each.viewer.tag, each.choices, each.turn) for each in prompts]
    moment = repr([*offers, fight, *((each.attacker, each.question) for each in waiting)])
    return hashlib.sha256(moment.encode()).hexdigest()[:16]


def _reaction(waiting: Waiting, public: bool, language: Language) -> Prompt:
    titles = (title.say(language) for title in waiting.options.values())
    choices = [button(capitalised(title), answer, waiting.who, choice=Name(text=title)) for title in titles]
    return Prompt(author(waiting.player), say("prompt.reaction", name=waiting.who), choices, public)


def _turn(state: Overview, language: Language) -> Iterator[Prompt]:
    fight, actions = state.fight, state.system.actions
    card = next((each for each in state.cards if fight and each.name == fight.turn), None)
    if fight is None or card is None:
        return
    choices, attack = [], next((each for each in actions.values() if each.main_attack), None)
    if fight.actions and card.wounds is not Wounds.OUT and attack and (target := attack.target):
        title = capitalised(state.system.say(f"verb.{attack.id}").say(language))
        side = next(each.side for each in state.cards if each.name == (card.commander or card.name))
        others = (each for each in state.cards if each.wounds is not Wounds.OUT and each is not card)
        foes = [each.name for each in others if each.side not in (side, Side.BYSTANDERS)]
        for foe in foes[:_MOST_TARGETS]:
            aimed = {target.name: (foe,) if target.many else foe}
            choices.append(button(f"{title}: {foe}", attack, card.name, **aimed))
    choices.append(button(say("button.next").say(language), actions["next"]))
    call, player = say("prompt.turn", name=card.name), card.acting_player
    yield Prompt(author(player), call, choices, turn=f"{fight.round}:{card.name}:{player}")
