"""From a message or a press to the letters that answer it."""

from collections.abc import Callable

from brosok.bots import binding, joining
from brosok.bots.messages import Incoming
from brosok.bots.play import play
from brosok.bots.pocket import answered_from_pocket
from brosok.bots.post import Offer, Office, Post
from brosok.bots.reading import first_word, is_shorthand, verb_among
from brosok.bots.relay import Relay
from brosok.bots.settings import language_named
from brosok.bots.visit import Visit
from brosok.bots.words import say
from brosok.errors import BrosokError
from brosok.language.matching import Fit
from brosok.render.chat import text_lines
from brosok.systems import load_system, system_ids
from brosok.wording import Joined, Language

OPENING = "secrets"
"""What a link to the private chat sends after `/start`."""


def heeds(office: Office, incoming: Incoming) -> bool:
    """Whether a message may be a command. Any other is not even stored."""
    if incoming.button or incoming.addressed or incoming.chat.private or incoming.text.startswith("/"):
        return True
    table = office.seating.table_in(incoming.chat)
    if table is None or table.system not in system_ids():
        return False
    return is_shorthand(incoming.text, load_system(table.system))


def answer(office: Office, incoming: Incoming) -> str:
    """Answer it, and commit. What comes back is for whoever pressed a button, to be shown only to them."""
    if incoming.chat.private:
        office.mail.release(incoming.sender.id, incoming.id)
    if incoming.button:
        _catch_up(office, incoming)
    visit, toast = Visit(office, incoming), ""
    try:
        if incoming.button:
            _press(visit, office.offer(incoming.button))
        else:
            _read(visit, incoming.text.encode(errors="replace").decode())
    except BrosokError as error:
        if incoming.button:
            toast = error.say(visit.language)
        else:
            _refuse(visit, error)
    visit.post.commit()
    return toast


def apologise(office: Office, incoming: Incoming) -> None:
    """A fault of the program's must not leave the message in the inbox, to stop all that follow it."""
    post, language = Post(office, incoming), office.settings.language or Language.RU
    post.send(incoming.chat, text_lines(say("chat.fault").say(language)))
    post.commit()


def _read(visit: Visit, text: str) -> None:
    addressed, private, slashed = visit.incoming.addressed, visit.chat.private, text.startswith("/")
    line = text.removeprefix("/").strip()
    if slashed or addressed or private:
        _obey(visit, line or ("help" if addressed else ""), sure=addressed or (slashed and private))
    elif visit.table and is_shorthand(line, load_system(visit.table.system)):
        play(visit, visit.table, line, sure=True)


def _refuse(visit: Visit, error: BrosokError) -> None:
    if error.private or visit.incoming.discreet:
        visit.confide(error.message)
        visit.point_to_private()
    else:
        visit.reply(error.message)


def _obey(visit: Visit, line: str, *, sure: bool) -> None:
    word, rest = first_word(line)
    if verb := verb_among(word, VERBS, Fit.EXACT):
        if visit.incoming.sender.anonymous and verb not in ("help", "start"):
            raise BrosokError(say("chat.anonymous"))
        VERBS[verb](visit, rest)
    else:
        _do(visit, line, sure=sure)


def _do(visit: Visit, line: str, *, sure: bool = True) -> None:
    if visit.table:
        play(visit, visit.table, line, sure=sure)
    elif not answered_from_pocket(visit, line) and sure:
        raise BrosokError(say("chat.unknown", word=first_word(line)[0], games=binding.games()))


def _catch_up(office: Office, incoming: Incoming) -> None:
    """A move made at another door a moment ago makes a button stale too."""
    offer = office.offer(incoming.button or "")
    if offer and offer.prompt and (table := office.seating.table(offer.campaign)):
        post = Post(office)
        try:
            with office.seating.open(table) as campaign:
                campaign.expire()
                Relay(post, table, campaign).tell()
        except BrosokError:
            return  # the press itself will meet the same, and tell
        post.commit()


def _press(visit: Visit, offer: Offer | None) -> None:
    if offer and offer.campaign and visit.chat.private:
        visit.table, visit.seats = visit.seating.table(offer.campaign), visit.seating.seats(offer.campaign)
    table = visit.table
    if offer is None or (offer.campaign and (table is None or table.campaign != offer.campaign)):
        raise BrosokError(say("button.stale"))
    if offer.viewer not in (None, visit.viewer.tag):
        raise BrosokError(say("button.not_yours"))
    if table and offer.prompt not in (None, table.prompt):
        raise BrosokError(say("button.stale"))
    visit.pressed = offer
    (_do if offer.prompt else _obey)(visit, offer.line, sure=True)


def _start(visit: Visit, text: str) -> None:
    if binding.TOKEN.search(text):
        binding.link(visit, text)
    elif text == OPENING and visit.chat.private:
        visit.reply(say("private.open"))
    elif text and visit.table:
        _do(visit, text)  # as in `start fight`
    else:
        _help(visit, "")


def _help(visit: Visit, topic: str) -> None:
    if (verb := verb_among(topic, VERBS, Fit.EXACT)) and verb != "help":
        visit.reply(
            say(
                "chat.one_verb",
                verb=verb,
                russian=say(f"verb.{verb}").say(Language.RU),
                help=say(f"help.{verb}"),
            )
        )
    elif topic and visit.table:
        everything = topic.casefold() in say.spellings("chat.everything")
        play(visit, visit.table, "help" if everything else f"help {topic}", sure=True)
    else:
        more = say("chat.help_table") if visit.table else say("chat.help_games", games=binding.games())
        advice = "" if visit.chat.private else visit.office.advice or ""
        visit.reply(Joined((say("chat.help_dice"), more, advice), "\n\n"))


def _language(visit: Visit, text: str) -> None:
    language = Language.RU if text.casefold().startswith("ру") else language_named(text)
    language = Language.EN if text.casefold().startswith("англ") else language
    if language is None:
        raise BrosokError(say("chat.which_language"))
    if visit.table and not visit.chat.private:
        visit.seating.keep(binding.masters_table(visit, "lang").but(language=language))
    visit.seating.choose_language(visit.chat, language)
    visit.language = language
    visit.reply(say("chat.language"))


def _secrets(visit: Visit, _: str) -> None:
    if visit.chat.private:
        visit.reply(say("private.open"))
    elif visit.office.mail.release(visit.user, visit.incoming.id):
        visit.point_to_private()
    else:
        raise BrosokError(say("private.nothing"))


VERBS: dict[str, Callable[[Visit, str], None]] = {
    "help": _help,
    "start": _start,
    "new": binding.new,
    "demo": binding.demo,
    "join": joining.join,
    "do": _do,
    "players": joining.players,
    "leave": joining.leave,
    "unseat": joining.unseat,
    "admit": joining.admit,
    "bind": binding.bind,
    "unbind": binding.unbind,
    "link": binding.link,
    "web": binding.web,
    "secrets": _secrets,
    "lang": _language,
}
"""The chat's own verbs. Where a game has one of the same name, `do` reaches the game's."""
