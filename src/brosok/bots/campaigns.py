"""`new`, `demo`, `bind`, `link`, `unbind` and `web`: bringing a campaign to a chat, and a chat user to the web."""

import re
from datetime import timedelta
from itertools import count
from urllib.parse import urlsplit

from brosok.bots.chats import Binding
from brosok.bots.relay import Relay
from brosok.bots.request import Request
from brosok.bots.words import say
from brosok.campaign import GAME_MASTER, Campaign, Role
from brosok.campaign.journal.home import campaign_path
from brosok.engine import AnyWorld
from brosok.errors import BrosokError
from brosok.files import demo_scene, empty_world, find_system
from brosok.hosting.founding import found
from brosok.hosting.invitations import Invitations
from brosok.systems import AnySystem, load_system, system_ids
from brosok.wording import Joined, Message

MOST_CAMPAIGNS = 20
"""That one person runs. Anyone who finds the bot can start one, and they lie on the host's disk."""
TOKEN = re.compile(r"\S*?([0-9a-f]{48})\S*")
"""An invitation, alone or in its link."""
_LINK_LASTS = timedelta(days=1)
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def new(request: Request, text: str) -> None:
    system, name = _game_and_name(text)
    _start(request, empty_world(system), name)


def demo(request: Request, text: str) -> None:
    system, name = _game_and_name(text)
    _start(request, demo_scene(system, request.language).world, name)


def games() -> Joined:
    each = (say("chat.game", id=key, title=load_system(key).say("game.title")) for key in system_ids())
    return Joined(tuple(each), "\n")


def _game_and_name(text: str) -> tuple[AnySystem, str]:
    words = text.split()
    for cut in range(min(len(words), 4), 0, -1):
        try:
            return find_system(" ".join(words[:cut])), " ".join(words[cut:])
        except BrosokError:
            continue
    raise BrosokError(say("chat.which_game", games=games()))


def _start(request: Request, world: AnyWorld, name: str) -> None:
    _check_the_chat_is_free(request)
    if (
        sum(seat.role is Role.GAME_MASTER for seat in request.chats.seats_of(request.user).values())
        >= MOST_CAMPAIGNS
    ):
        raise BrosokError(say("chat.too_many_campaigns", most=MOST_CAMPAIGNS))
    name = name or next(
        each for n in count(1) if not campaign_path(each := f"{world.system.id}-{n}").exists()
    )
    found(name, world).close()
    binding = _binding_for(request, name)
    request.chats.seat(binding, request.user, GAME_MASTER)
    _bring(request, binding, say("chat.started", name=binding.campaign, game=world.system.say("game.title")))


def bind(request: Request, text: str) -> None:
    """In a group, the game master brings a campaign to it. In private, anyone turns to one of theirs."""
    if TOKEN.search(text):
        text = _accept(request, text, shown=not request.chat.private)
    own = request.chats.seats_of(request.user)
    name = campaign_path(text).stem if text else request.person.campaign
    if name is None or name not in own or own[name].identity != _binding_for(request, name).identity:
        raise BrosokError(
            Joined((say("chat.how_to_bind"), say("chat.yours", names=tuple(own)) if own else ""))
        )
    if not request.chat.private and own[name].role is not Role.GAME_MASTER:
        raise BrosokError(say("role.masters_verb", verb="/bind"))
    if request.binding is None or request.binding.campaign != name:
        _check_the_chat_is_free(request)
    request.chats.remember(request.chats.person(request.user).but(campaign=name))
    binding = _binding_for(request, name)
    _bring(request, binding, say("chat.bound", name=name, game=load_system(binding.system).say("game.title")))


def link(request: Request, text: str) -> None:
    """Become in the chat whoever an invitation of the web table is for."""
    if not TOKEN.search(text):
        raise BrosokError(say("chat.how_to_link"))
    hidden = request.incoming.discreet  # only while the answer is private too: it carries the command
    name = _accept(request, text, shown=not request.chat.private and not hidden)
    seat = request.chats.seats_of(request.user)[name]
    (request.reply_privately if hidden else request.reply)(
        say("chat.linked", name=name, who=seat.name or say.of(seat.role))
    )


def _accept(request: Request, text: str, *, shown: bool) -> str:
    """Seat the sender as their invitation says, and name the campaign. One `shown` to a group is revoked."""
    token = TOKEN.search(text)
    assert token, "the caller has looked"
    with Invitations() as invitations:
        invitation = invitations.redeem(token[1])
        if shown:
            invitations.revoke(invitation)
            request.reply(say("chat.invitation_shown"))
    name = invitation.campaign or TOKEN.sub("", text).strip()
    if not name:
        raise BrosokError(say("chat.which_campaign"))
    binding, viewer = _binding_for(request, name), invitation.viewer
    own = request.chats.seats(binding).get(request.user)
    if own and own.viewer.is_master and not viewer.is_master:
        raise BrosokError(say("chat.you_are_master"))
    request.chats.seat(binding, request.user, viewer, None if shown else invitation.id)
    return binding.campaign


def unbind(request: Request, _: str) -> None:
    binding = masters_binding(request, "unbind")
    _set_free(request, binding)
    request.reply(say("chat.unbound", name=binding.campaign))


def web(request: Request, _: str) -> None:
    """A link that makes the browser the same person as the chat user."""
    binding, address = binding_of(request), request.bot.settings.web_url
    if request.user not in request.seats:
        raise BrosokError(say("chat.join_first"))
    if address is None:
        raise BrosokError(say("chat.no_web"))
    with request.chats.open(binding), Invitations() as invitations:  # a link must not be to a later campaign
        token = invitations.issue(binding.campaign, request.viewer, _LINK_LASTS)
    caveat = say("chat.web_is_local") if urlsplit(address).hostname in _THIS_COMPUTER else ""
    request.reply_privately(
        Joined((caveat, say("chat.web_link", link=f"{address.rstrip('/')}/join/{token}")), "\n")
    )
    request.point_to_private()


def binding_of(request: Request) -> Binding:
    if request.binding is None:
        raise BrosokError(say("chat.no_campaign", games=games()))
    return request.binding


def masters_binding(request: Request, verb: str) -> Binding:
    binding = binding_of(request)
    if request.viewer != GAME_MASTER:
        raise BrosokError(say("role.masters_verb", verb=f"/{verb}"))
    return binding


def _check_the_chat_is_free(request: Request) -> None:
    if request.binding and not request.chat.private:
        raise BrosokError(say("chat.taken", name=request.binding.campaign))


def _set_free(request: Request, binding: Binding) -> None:
    request.chats.keep(binding.but(chat=None))
    for user in request.seats:
        request.chats.look_away(binding.campaign, user)


def _binding_for(request: Request, name: str) -> Binding:
    """A campaign that is new to this bot is told from now on, not from its beginning."""
    name = campaign_path(name).stem
    with Campaign.open(name) as campaign:
        identity, known = campaign.identity, request.chats.binding(name)
        if known and known.identity == identity:
            return known
        system, cursor = campaign.world.system.id, campaign.revision
    binding = Binding(
        campaign=name, identity=identity, system=system, language=request.language, cursor=cursor
    )
    if known:
        request.chats.forget(known)
    request.chats.keep(binding)
    return binding


def _bring(request: Request, binding: Binding, news: Message) -> None:
    if request.chat.private:
        request.reply(Joined((news, "" if binding.chat else say("chat.in_private")), "\n"))
    else:
        binding = binding.but(chat=request.chat, language=request.language, stamp="", turn="")
        request.chats.keep(binding)
        request.reply(Joined((news, say("chat.in_a_group"), request.bot.advice or ""), "\n\n"))
        request.reply_privately(say("chat.welcome", name=binding.campaign))
    with request.chats.open(binding) as campaign:
        Relay(request.batch, binding, campaign).tell()
