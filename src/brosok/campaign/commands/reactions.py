"""Reactions that wait: the words that answer them, and going on afterwards."""

from brosok.campaign.commands.acting import act, tried
from brosok.campaign.commands.autoplay import carry_on
from brosok.campaign.commands.rounds import finish_the_rows, go_on
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.commands.travel import catch_up
from brosok.campaign.model.encoding import TABLE
from brosok.campaign.model.roles import author
from brosok.campaign.model.table import Pause
from brosok.campaign.words import say
from brosok.engine import Level, Note, Order, section
from brosok.language import Command, Name
from brosok.language.commands import bare_words, leading_verb
from brosok.language.matching import Fit, candidates
from brosok.language.vocabulary import cast_spellings, find_character
from brosok.wording import Language

_DECLINED = "none"


def bare_answer(tx: Transaction, line: str, *, on_offer: bool) -> Command | None:
    """While a question waits, «уклоняюсь» alone answers it.

    A reaction that is not `on_offer` is an answer too, if it is no verb, so that its refusal can say what is.
    """
    if (on_offer and not tx.table.pauses) or (words := bare_words(line)) is None:
        return None
    (name, choice, comment), wording, tx = words, tx.world.system.say, tx.in_sight()
    if on_offer:
        names = candidates(name, cast_spellings(tx.world)) if name else list(tx.table.pauses)
        asked = (pause for pause in open_to(tx) if pause.who in names)
        options = [each for pause in asked for each in pause.spellings(wording).values()]
    else:
        is_a_verb = leading_verb(choice, tx.known_verbs, Fit.INFLECTED)
        keys = [key for key in wording.entries if key.startswith("value.reaction.") and not is_a_verb]
        options = list(map(wording.spellings, keys))
    if not candidates(choice, dict(enumerate(options)), Fit.INFLECTED):
        return None
    order = Order.of("answer", find_character(name, tx.world) if name else None, choice=Name(text=choice))
    return Command(tx.scope.verb("answer"), order, comment=comment, text=line)


def resume(tx: Transaction, pause: Pause, option: str, why: object) -> None:
    """Run the waiting action again with its dice and this answer, then go on with the round, if one waits too."""
    tx.table = tx.table.without_question(pause.attempt)
    is_declined = option == _DECLINED and pause.options[option]
    title = say("reaction.declined") if is_declined else pause.titles(tx.world.system.say)[option]
    chosen = tx.world[pause.who].private(title)
    preface = [Note("table", Level.STEP, text, pause.who) for text in (why, chosen) if text]
    if reason := tried(tx, pause.attempt.but(answers=(*pause.attempt.answers, option)), preface):
        command = pause.attempt.command
        sides = [author(command.by), author(tx.table.owners.get(pause.who))]
        lapsed = section(say("reaction.lapsed", name=pause.who), [(None, reason)])
        tx.record(lapsed, only=sides if command.secret else None)
    finish_the_rows(tx)
    go_on(tx)


def open_to(tx: Transaction) -> list[Pause]:
    view = tx.view
    return [each for each in tx.table.pauses.values() if view.is_master or each.who in view.characters]


def expire(tx: Transaction) -> None:
    """Each overdue reaction gets the answer that its rule gives to silence."""
    for place in overdue_places(tx):
        tx.go_to(place)
        _expire_here(tx)
    if tx.entries:
        catch_up(tx, act)


def overdue_places(tx: Transaction) -> list[str]:
    asking = (
        x for x in tx.places.casts if tx.table.deadline is not None and tx.places.has(x, f"{TABLE}pauses")
    )
    return [place for place in asking if tx.at(place).table.overdue(tx.now)]


def _expire_here(tx: Transaction) -> None:
    while pause := tx.table.overdue(tx.now):
        tx.language = Language.of(pause.attempt.command.line)
        tx.line = say("verb.deadline").say(tx.language)
        fight, tx.is_settled = tx.world.fight, False
        resume(tx, pause, next(iter(pause.options)), say("reaction.timed_out"))
        carry_on(tx, fight)
