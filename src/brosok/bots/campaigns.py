"""`new`, `demo`, `bind`, `link`, `unbind` and `web`: bringing a campaign to a chat, and a chat user to the web."""

import re
from contextlib import suppress
from datetime import timedelta
from urllib.parse import urlsplit

from brosok.bots.relay import Relay
from brosok.bots.request import ChatRequest, chat_verb, masters_verb
from brosok.bots.state import Binding
from brosok.bots.words import games, say
from brosok.campaign import GAME_MASTER, Campaign
from brosok.campaign.journal.home import campaign_path
from brosok.campaign.journal.journal import plain
from brosok.campaign.journal.titles import existing_name, free_title, title_of
from brosok.engine import AnyWorld, Document
from brosok.errors import BrosokError
from brosok.files.games import Playable, find_game
from brosok.hosting.founding import found
from brosok.hosting.invitations import Invitations
from brosok.wording import Joined, Message

MOST_CAMPAIGNS = 20
"""That one person runs. Anyone who finds the bot can start one, and they lie on the host's disk."""
TOKEN = re.compile(r"\S*?([0-9a-f]{48})\S*")
"""An invitation, alone or in its link."""
_LINK_LASTS = timedelta(days=1)
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


@chat_verb
def new(request: ChatRequest, text: Document = "") -> None:
    game, title = _game_and_title(text)
    _start(request, game.world(request.language), title)


@chat_verb
def demo(request: ChatRequest, text: Document = "") -> None:
    game, title = _game_and_title(text)
    _start(request, game.demo(request.language).world, title)


def _game_and_title(text: str) -> tuple[Playable, str]:
    words = text.split()
    for cut in range(min(len(words), 4), 0, -1):
        with suppress(BrosokError):
            return find_game(" ".join(words[:cut])), " ".join(words[cut:])
    raise BrosokError(say("chat.which_game", games=games()))


def _start(request: ChatRequest, world: AnyWorld, title: str) -> None:
    _check_the_chat_is_free(request)
    if sum(seat.viewer.is_master for seat in request.bot.seats_of(request.user).values()) >= MOST_CAMPAIGNS:
        raise BrosokError(say("chat.too_many_campaigns", most=MOST_CAMPAIGNS))
    game = world.system.title_in(world)
    with found(title or free_title(game.say(request.language)), world) as campaign:
        binding = _binding_for(request, campaign.name)
    request.bot.seat(binding, request.user, GAME_MASTER)
    _bring(request, binding, say("chat.started", name=binding.title, game=game))


@chat_verb
def bind(request: ChatRequest, text: Document = "") -> None:
    """In a group, the game master brings a campaign to it. In private, anyone turns to one of theirs."""
    token = TOKEN.search(text)
    invited = token and _accept(request, token, shown=not request.chat.private)
    own = request.bot.seats_of(request.user)
    titles = {each: title_of(campaign_path(each)) for each in own}
    name = invited or (_one_of(titles, text) if text else request.person.campaign) or ""
    if name not in own or own[name].identity != (binding := _binding_for(request, name)).identity:
        yours = say("chat.yours", names=tuple(titles.values())) if own else ""
        raise BrosokError(Joined((say("chat.how_to_bind"), yours)))
    if not request.chat.private and not own[name].viewer.is_master:
        raise BrosokError(say("role.masters_verb", verb="/bind"))
    if request.binding is None or request.binding.campaign != name:
        _check_the_chat_is_free(request)
    request.bot.remember(request.user, campaign=name)
    with request.bot.open(binding) as campaign:
        game = campaign.world.system.title_in(campaign.world)
    _bring(request, binding, say("chat.bound", name=binding.title, game=game))


def _one_of(titles: dict[str, str], text: str) -> str | None:
    """A title comes before a name, which a chat is never shown."""
    spellings = (*titles.items(), *((name, name) for name in titles))
    return next((name for name, spelling in spellings if plain(spelling) == plain(text)), None)


@chat_verb
def link(request: ChatRequest, text: Document = "") -> None:
    """Become in the chat whoever an invitation of the web table is for."""
    if (token := TOKEN.search(text)) is None:
        raise BrosokError(say("chat.how_to_link"))
    hidden = request.incoming.discreet  # only while the answer is private too: it carries the command
    name = _accept(request, token, shown=not request.chat.private and not hidden)
    seat = request.bot.seats_of(request.user)[name]
    title = title_of(campaign_path(name))
    request.reply(say("chat.linked", name=title, who=seat.name or say.of(seat.role)), secret=hidden)


def _accept(request: ChatRequest, token: re.Match[str], *, shown: bool) -> str:
    """Seat the sender as their invitation says, and name the campaign. One `shown` to a group is revoked."""
    with Invitations() as invitations:
        invitation = invitations.redeem(token[1])
        if shown:
            invitations.revoke(invitation)
            request.reply(say("chat.invitation_shown"))
    if not (invitation.campaign or (typed := TOKEN.sub("", token.string).strip())):
        raise BrosokError(say("chat.which_campaign"))
    binding = _binding_for(request, invitation.campaign or existing_name(typed))
    own = request.bot.seats(binding).get(request.user)
    if own and own.viewer.is_master and not invitation.viewer.is_master:
        raise BrosokError(say("chat.you_are_master"))
    request.bot.seat(binding, request.user, invitation.viewer, None if shown else invitation.id)
    return binding.campaign


@masters_verb
def unbind(request: ChatRequest) -> None:
    request.bot.keep(request.table.but(chat=None))
    for seat in request.seats.values():
        request.bot.look_away(seat)
    request.reply(say("chat.unbound", name=request.table.title))


@chat_verb
def web(request: ChatRequest) -> None:
    """A link that makes the browser the same person as the chat user."""
    binding, address = request.table, request.bot.settings.web_address
    if request.user not in request.seats:
        raise BrosokError(say("chat.join_first"))
    if address is None:
        raise BrosokError(say("chat.no_web"))
    with request.bot.open(binding), Invitations() as invitations:  # a link must not be to a later campaign
        url = f"{address.rstrip('/')}/join/{invitations.issue(binding.campaign, request.viewer, _LINK_LASTS)}"
    caveat = say("chat.web_is_local") if urlsplit(address).hostname in _THIS_COMPUTER else ""
    request.reply(Joined((caveat, say("chat.web_link", link=url)), "\n"), secret=True)


def _check_the_chat_is_free(request: ChatRequest) -> None:
    if request.binding and not request.chat.private:
        raise BrosokError(say("chat.taken", name=request.binding.title))


def _binding_for(request: ChatRequest, name: str) -> Binding:
    """A campaign that is new to this bot is told from now on, not from its beginning."""
    name = campaign_path(name).stem
    with Campaign.open(name) as campaign:
        identity, system, cursor = campaign.identity, campaign.world.system.id, campaign.revision
        _, restoration = campaign.restoration
    if known := request.bot.binding(name):
        if known.identity == identity:
            return known
        request.bot.forget(known)
    made = Binding(
        campaign=name,
        identity=identity,
        system=system,
        language=request.language,
        cursor=cursor,
        restoration=restoration,
    )
    request.bot.keep(made)
    return made


def _bring(request: ChatRequest, binding: Binding, news: Message) -> None:
    with request.bot.open(binding) as campaign:
        shown = campaign.all_places.shown
    if request.chat.private:
        request.reply(Joined((news, "" if binding.chat else say("chat.in_private")), "\n"))
    else:
        binding = binding.but(chat=request.chat, language=request.language).prompting(
            shown, stamp="", turn=""
        )
        request.bot.keep(binding)
        request.reply(Joined((news, say("chat.in_a_group"), request.bot.advice or ""), "\n\n"))
        request.tell(request.user, say("chat.welcome", name=binding.title))
    with request.bot.open(binding) as campaign:
        Relay(request.batch, binding, campaign).tell()


VERBS = (new, demo, bind, unbind, link, web)
