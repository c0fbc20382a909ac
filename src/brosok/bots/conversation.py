"""From a message or a press to the letters that answer it."""

from collections.abc import Callable

from brosok.bots import campaigns, joining
from brosok.bots.batch import Batch, BotState, ButtonAction
from brosok.bots.messages import Incoming
from brosok.bots.personal_dice import answered_from_pocket
from brosok.bots.play import play
from brosok.bots.reading import first_word, is_shorthand, verb_among
from brosok.bots.relay import Relay
from brosok.bots.request import Request
from brosok.bots.settings import language_named
from brosok.bots.words import say
from brosok.errors import BrosokError
from brosok.language.matching import Fit
from brosok.render.chat import text_lines
from brosok.systems import load_system, system_ids
from brosok.wording import Joined, Language

OPENING = "secrets"
"""What a link to the private chat sends after `/start`."""


def may_be_a_command(bot: BotState, incoming: Incoming) -> bool:
    """Whether a message may be a command. Any other is not even stored."""
    if incoming.button or incoming.addressed or incoming.chat.private or incoming.text.startswith("/"):
        return True
    binding = bot.chats.binding_in(incoming.chat)
    if binding is None or binding.system not in system_ids():
        return False
    return is_shorthand(incoming.text, load_system(binding.system))


def answer(bot: BotState, incoming: Incoming) -> str:
    """Answer it, and commit. What comes back is for whoever pressed a button, to be shown only to them."""
    if incoming.chat.private:
        bot.queues.release(incoming.sender.id, incoming.id)
    if incoming.button:
        _catch_up(bot, incoming)
    request, toast = Request(bot, incoming), ""
    try:
        if incoming.button:
            _press(request, bot.action(incoming.button))
        else:
            _read(request, incoming.text.encode(errors="replace").decode())
    except BrosokError as error:
        if incoming.button:
            toast = error.say(request.language)
        else:
            _refuse(request, error)
    request.batch.commit()
    return toast


def apologise(bot: BotState, incoming: Incoming) -> None:
    """A fault of the program's must not leave the message in the inbox, to stop all that follow it."""
    batch, language = Batch(bot, incoming), bot.settings.language or Language.RU
    batch.send(incoming.chat, text_lines(say("chat.fault").say(language)))
    batch.commit()


def _read(request: Request, text: str) -> None:
    addressed, private, slashed = request.incoming.addressed, request.chat.private, text.startswith("/")
    line = text.removeprefix("/").strip()
    if slashed or addressed or private:
        _obey(request, line or ("help" if addressed else ""), sure=addressed or (slashed and private))
    elif request.binding and is_shorthand(line, load_system(request.binding.system)):
        play(request, request.binding, line, sure=True)


def _refuse(request: Request, error: BrosokError) -> None:
    if error.private or request.incoming.discreet:
        request.reply_privately(error.message)
        request.point_to_private()
    else:
        request.reply(error.message)


def _obey(request: Request, line: str, *, sure: bool) -> None:
    word, rest = first_word(line)
    if verb := verb_among(word, VERBS, Fit.EXACT):
        if request.incoming.sender.anonymous and verb not in ("help", "start"):
            raise BrosokError(say("chat.anonymous"))
        VERBS[verb](request, rest)
    else:
        _do(request, line, sure=sure)


def _do(request: Request, line: str, *, sure: bool = True) -> None:
    if request.binding:
        play(request, request.binding, line, sure=sure)
    elif not answered_from_pocket(request, line) and sure:
        raise BrosokError(say("chat.unknown", word=first_word(line)[0], games=campaigns.games()))


def _catch_up(bot: BotState, incoming: Incoming) -> None:
    """A move made at another door a moment ago makes a button stale too."""
    action = bot.action(incoming.button or "")
    if action and action.prompt and (binding := bot.chats.binding(action.campaign)):
        batch = Batch(bot)
        try:
            with bot.chats.open(binding) as campaign:
                campaign.expire()
                Relay(batch, binding, campaign).tell()
        except BrosokError:
            return  # the press itself will meet the same, and tell
        batch.commit()


def _press(request: Request, action: ButtonAction | None) -> None:
    if action and action.campaign and request.chat.private:
        request.binding = request.chats.binding(action.campaign)
        request.seats = request.chats.seats(request.binding)
    binding = request.binding
    if action is None or (action.campaign and (binding is None or binding.campaign != action.campaign)):
        raise BrosokError(say("button.stale"))
    if action.viewer not in (None, request.viewer.tag):
        raise BrosokError(say("button.not_yours"))
    if binding and action.prompt not in (None, binding.prompt):
        raise BrosokError(say("button.stale"))
    request.pressed = action
    (_do if action.prompt else _obey)(request, action.line, sure=True)


def _start(request: Request, text: str) -> None:
    if campaigns.TOKEN.search(text):
        campaigns.link(request, text)
    elif text == OPENING and request.chat.private:
        request.reply(say("private.open"))
    elif text and request.binding:
        _do(request, text)  # as in `start fight`
    else:
        _help(request, "")


def _help(request: Request, topic: str) -> None:
    if (verb := verb_among(topic, VERBS, Fit.EXACT)) and verb != "help":
        request.reply(
            say(
                "chat.one_verb",
                verb=verb,
                russian=say(f"verb.{verb}").say(Language.RU),
                help=say(f"help.{verb}"),
            )
        )
    elif topic and request.binding:
        everything = topic.casefold() in say.spellings("chat.everything")
        play(request, request.binding, "help" if everything else f"help {topic}", sure=True)
    else:
        more = say("chat.help_table") if request.binding else say("chat.help_games", games=campaigns.games())
        advice = "" if request.chat.private else request.bot.advice or ""
        request.reply(Joined((say("chat.help_dice"), more, advice), "\n\n"))


def _language(request: Request, text: str) -> None:
    language = Language.RU if text.casefold().startswith("ру") else language_named(text)
    language = Language.EN if text.casefold().startswith("англ") else language
    if language is None:
        raise BrosokError(say("chat.which_language"))
    if request.binding and not request.chat.private:
        request.chats.keep(campaigns.masters_binding(request, "lang").but(language=language))
    request.chats.choose_language(request.chat, language)
    request.language = language
    request.reply(say("chat.language"))


def _secrets(request: Request, _: str) -> None:
    if request.chat.private:
        request.reply(say("private.open"))
    elif request.bot.queues.release(request.user, request.incoming.id):
        request.point_to_private()
    else:
        raise BrosokError(say("private.nothing"))


VERBS: dict[str, Callable[[Request, str], None]] = {
    "help": _help,
    "start": _start,
    "new": campaigns.new,
    "demo": campaigns.demo,
    "join": joining.join,
    "do": _do,
    "players": joining.players,
    "leave": joining.leave,
    "unseat": joining.unseat,
    "admit": joining.admit,
    "bind": campaigns.bind,
    "unbind": campaigns.unbind,
    "link": campaigns.link,
    "web": campaigns.web,
    "secrets": _secrets,
    "lang": _language,
}
"""The chat's own verbs. Where a game has one of the same name, `do` reaches the game's."""
