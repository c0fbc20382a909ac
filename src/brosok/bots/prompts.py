"""Whom the table is waiting for, and the buttons that they get. Nothing here knows any one game."""

from collections.abc import Iterator
from typing import NamedTuple

from brosok.bots.words import say
from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, Overview, Viewer, Waiting, Wounds
from brosok.campaign.model.roles import author
from brosok.engine import Action, Side
from brosok.engine.parameters import Kind
from brosok.systems import AnySystem
from brosok.wording import Language, Message

_MOST_TARGETS = 7


class Prompt(NamedTuple):
    viewer: Viewer
    call: Message
    choices: tuple[tuple[str, str], ...]
    """The label and the command of each button."""
    public: bool = True
    """False if a spectator may not know of the question or of its options."""
    turn: str = ""
    """For a turn, what tells it from any other."""


def prompts_of(campaign: Campaign, language: Language) -> tuple[list[Prompt], str]:
    """The prompts, and a text that changes whenever buttons made for them should stop working."""
    everything, public = campaign.state(GAME_MASTER), campaign.state(SPECTATOR)
    if everything.waiting:
        seen = {waiting.who for waiting in public.waiting if waiting.options}
        prompts = [_reaction(waiting, waiting.who in seen, language) for waiting in everything.waiting]
    else:
        prompts = list(_turn(public, language))
    return prompts, repr([(each.viewer.tag, each.choices, each.turn) for each in prompts] + [public.fight])


def _reaction(waiting: Waiting, public: bool, language: Language) -> Prompt:
    start = f"{quoted(waiting.who)}: {say('verb.answer').say(language)}"
    titles = (title.say(language) for title in waiting.options.values())
    choices = tuple((_capital(title), f"{start} {title}") for title in titles)
    return Prompt(author(waiting.player), say("prompt.reaction", name=waiting.who), choices, public)


def _turn(state: Overview, language: Language) -> Iterator[Prompt]:
    fight = state.fight
    card = next((each for each in state.cards if fight and each.name == fight.turn), None)
    if fight is None or card is None:
        return
    choices = []
    if fight.actions and card.wounds is not Wounds.OUT and (attack := _main_attack(state.system)):
        verb = state.system.say(f"verb.{attack.id}").say(language)
        standing = (each for each in state.cards if each.wounds is not Wounds.OUT)
        targets = [each.name for each in standing if each.side not in (card.side, Side.BYSTANDERS)]
        choices = [
            (f"{_capital(verb)}: {name}", f"{quoted(card.name)}: {verb} {quoted(name)}")
            for name in targets[:_MOST_TARGETS]
        ]
    choices.append((say("button.next").say(language), state.system.say("verb.next").say(language)))
    call = say("prompt.turn", name=card.name)
    yield Prompt(author(card.player), call, tuple(choices), turn=f"{fight.round}:{card.name}:{card.player}")


def _main_attack(system: AnySystem) -> Action | None:
    """The first action that the game declares which needs a target and nothing else."""
    for action in system.own_actions:
        needs = [parameter.kind for parameter in action.parameters if parameter.required]
        if action.has_actor and needs == [Kind.CHARACTER]:
            return action
    return None


def quoted(name: str) -> str:
    return f"«{name}»" if '"' in name else f'"{name}"'


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
