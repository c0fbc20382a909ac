"""A table command from a chat, and who may read its answer."""

import re
from collections.abc import Iterator

from brosok.bots.chats import Binding
from brosok.bots.enrolment import apply, hand_over
from brosok.bots.personal_dice import answered_from_pocket
from brosok.bots.prompts import quoted
from brosok.bots.reading import first_word, is_shorthand, table_verb, without_secret
from brosok.bots.relay import Relay
from brosok.bots.request import Request
from brosok.bots.words import say
from brosok.campaign import SPECTATOR, Campaign, Reply, Role
from brosok.campaign.commands.saved_rolls import expanded
from brosok.campaign.views.sections import section
from brosok.engine import Note
from brosok.errors import BrosokError
from brosok.files import empty_world
from brosok.hosting.seats import ChatSeat
from brosok.language.matching import Fit, candidates
from brosok.wording import Joined, Message

_MENTION = re.compile(r"(?<!\S)@(\w+)")
_VOCABULARY = ("verb.", "option.", "value.", "example.")


def play(request: Request, binding: Binding, line: str, *, sure: bool) -> None:
    """Unless it is `sure` to be meant for this bot, a line with no verb of the table's is passed over."""
    if request.viewer == SPECTATOR and _for_a_guest(request, line):
        return
    with request.chats.open(binding) as campaign:
        verb = table_verb(line, campaign.world)
        if verb is None and not sure and not _is_a_reaction(request, campaign, line):
            return
        if _checked_for_nobody(request, campaign, line):
            return
        if verb == "enrol" and request.viewer.role is Role.PLAYER:
            apply(request, binding, campaign, first_word(line)[1])
            return
        if request.user in request.seats and request.person.campaign != binding.campaign:
            request.chats.remember(request.person.but(campaign=binding.campaign))
        _carry_out(request, binding, campaign, line, verb)


def _carry_out(request: Request, binding: Binding, campaign: Campaign, line: str, verb: str | None) -> None:
    command = (
        _rolling(request, binding, campaign, line) if verb == "roll" else _with_names(request, line, verb)
    )
    key = f"{request.bot.settings.platform}:{request.incoming.id}"
    try:
        reply = campaign.do(command, by=request.viewer, key=key)
    except BrosokError as error:
        if request.user not in request.seats and verb != "odds":
            raise BrosokError(Joined((error.message, say("chat.join_first")))) from error
        error.private |= request.viewer.is_master and _is_about_the_game(error, campaign)
        raise
    if not reply.recorded:
        _answer_a_question(request, campaign, command, reply, is_common_knowledge=verb == "help")
        return
    if request.pressed and (player := request.pressed.applicant):
        hand_over(campaign, reply, player, key)
    actions = request.again(line) if verb == "roll" else []
    renew = request.pressed is not None and request.pressed.prompt is not None
    answered = Relay(request.batch, binding, campaign).tell(key, actions, renew=renew)
    if answered is None:
        request.reply_privately(reply.notes)
    if answered != request.chat:
        request.point_to_private()


def _for_a_guest(request: Request, line: str) -> bool:
    """Whoever has no seat still has their own dice. Odds are the table's, as they may be of an action."""
    is_odds = first_word(line)[0].casefold() in say.spellings("verb.odds")
    return not is_odds and answered_from_pocket(request, line)


def _checked_for_nobody(request: Request, campaign: Campaign, line: str) -> bool:
    """The game's shorthand works for those who have no character too. Like their own dice, it leaves no entry."""
    world = campaign.world
    if request.viewer.is_master or not is_shorthand(line, world.system):
        return False
    if any(card.yours for card in campaign.state(request.viewer).cards):
        return False
    with Campaign.in_memory(empty_world(world.system).but(rulings=world.rulings)) as scratch:
        notes = [*section(say("chat.rolled", who=request.person.name, roll="")), *scratch.do(line).notes]
    request.reply_as_asked(line, notes)
    return True


def _is_a_reaction(request: Request, campaign: Campaign, line: str) -> bool:
    state = campaign.state(request.viewer)
    titles = (title for waiting in state.waiting for title in waiting.options.values())
    options = {title.key: state.system.say.spellings(title.key) for title in titles}
    return bool(candidates(without_secret(line)[0].partition("#")[0].strip(" .!"), options, Fit.INFLECTED))


def _rolling(request: Request, binding: Binding, campaign: Campaign, line: str) -> str:
    """One's own saved rolls work at every table, and a roll made in private stays out of the group."""
    word, rest = first_word(line)
    own = expanded(request.person.rolls, rest)
    if own[0] and not expanded(campaign.state(request.viewer).saved_rolls, rest)[0]:
        line = f"{word} {own[1]}" if "#" in rest else f"{word} {own[1]} # {own[0]}"
    return (
        f"{say('option.secret').say(request.language)} {line}"
        if request.chat.private and binding.chat
        else line
    )


def seat_mentioned(request: Request, mention: str) -> ChatSeat | None:
    for user, seat in request.seats.items():
        if mention.casefold() in (user, request.chats.person(user).handle.casefold()):
            return seat
    return None


def _with_names(request: Request, line: str, verb: str | None) -> str:
    """A mention of a player stands for their name at the table."""

    def name(mention: re.Match[str]) -> str:
        seat = seat_mentioned(request, mention[1])
        if seat is None and verb == "assign" and request.viewer.is_master:
            raise BrosokError(say("chat.not_seated", name=mention[0]))
        if seat is None:
            return mention[0]
        called = seat.name or say.of(seat.role).say(request.language)
        return quoted(called) if verb in ("assign", "whisper") else called

    return _MENTION.sub(name, line)


def _answer_a_question(
    request: Request, campaign: Campaign, line: str, reply: Reply, *, is_common_knowledge: bool
) -> None:
    """A group gets what a spectator would be told. Whoever asked gets the rest, if there is more, in private."""
    is_open = request.chat.private or is_common_knowledge or request.viewer == SPECTATOR
    public = reply.notes if is_open else _for_a_spectator(request, campaign, line, reply)
    request.reply(public)
    if request.lines(public) != request.lines(reply.notes):
        request.reply_privately(reply.notes)
        if not public:
            request.point_to_private()


def _for_a_spectator(request: Request, campaign: Campaign, line: str, reply: Reply) -> tuple[Note, ...]:
    """Nothing if the question is another in a spectator's mouth, as `why 5` is: its headline shows that."""
    if without_secret(line)[1]:
        return ()
    own = [card.name for card in campaign.state(request.viewer).cards if card.yours]
    speaker = (
        f"{quoted(own[0])}: " if len(own) == 1 and not request.viewer.is_master and ":" not in line else ""
    )
    try:
        notes = campaign.do(speaker + line, by=SPECTATOR).notes
    except BrosokError:
        return ()
    return notes if request.lines(notes)[:1] == request.lines(reply.notes)[:1] else ()


def _is_about_the_game(error: BrosokError, campaign: Campaign) -> bool:
    """What the game's own rules tell its master may come from a foe's sheet or a hidden clue."""
    game = campaign.world.system.say.namespace
    return any(
        each.namespace == game and not each.key.startswith(_VOCABULARY) for each in _messages(error.message)
    )


def _messages(said: object) -> Iterator[Message]:
    if isinstance(said, Message):
        yield said
        yield from _messages(tuple(value for _, value in said.arguments))
    elif isinstance(said, Joined | tuple | list):
        for part in said.parts if isinstance(said, Joined) else said:
            yield from _messages(part)
