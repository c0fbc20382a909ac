"""`join`, `admit`, `leave`, `unseat` and `players`: who in the chat sits at the table."""

from brosok.bots.batch import for_master
from brosok.bots.campaigns import TOKEN, binding_of, link, masters_binding
from brosok.bots.chats import Binding
from brosok.bots.play import seat_mentioned
from brosok.bots.prompts import quoted
from brosok.bots.reading import first_word
from brosok.bots.request import Request
from brosok.bots.words import say
from brosok.campaign import SPECTATOR, Role, Viewer
from brosok.campaign.views.sections import section
from brosok.engine import Side
from brosok.engine.names import then_numbered
from brosok.errors import BrosokError
from brosok.hosting.invitations import Invitations
from brosok.language.matching import candidates, pick
from brosok.language.tokens import unquoted
from brosok.render.chat import Span

_LONGEST_GIVEN_NAME = 40


def join(request: Request, text: str) -> None:
    """`join`, `join Name` to choose what to be called, or `join Character` to ask for one."""
    if TOKEN.search(text):
        link(request, text)
        return
    binding = binding_of(request)
    if request.viewer.is_master:
        raise BrosokError(say("chat.you_are_master"))
    if request.chat.private and request.viewer.role is not Role.PLAYER:
        raise BrosokError(say("chat.join_in_the_group"))  # or a spectator's invitation would make a player
    with request.chats.open(binding) as campaign:
        cards, known = campaign.state(SPECTATOR).cards, campaign.players()
    free = [card.name for card in cards if card.player is None and card.side == Side.PARTY]
    wanted = candidates(unquoted(text), {name: (name,) for name in free})
    player = request.viewer
    if player.role is not Role.PLAYER:
        player = _free_name(request, "" if wanted else unquoted(text))
        if player in known or not request.chats.seat(binding, request.user, player, if_free=True):
            _ask_to_admit(request, binding, player)
            return
        _welcome(request, binding, request.user)
    if any(card.player and Viewer.player(card.player) == player for card in cards) and not wanted:
        free = []
    actions = [
        for_master(binding, f"{name} → {player.name}", f"assign {quoted(name)} {quoted(player.name)}")
        for name in wanted or free
    ]
    request.reply(say("chat.joined_choose" if actions else "chat.joined", name=player.name), actions)


def _free_name(request: Request, chosen: str) -> Viewer:
    """Two people in a chat may well have one name, and somebody's may be a word of the game's."""
    taken = [seat.viewer for seat in request.seats.values()]
    plain = "".join(
        each for each in chosen or request.person.name if each not in '"«»“”„#=@' and each.isprintable()
    )
    name = plain.strip()[:_LONGEST_GIVEN_NAME] or say("value.role.player").say(request.language)
    names = map(Viewer.player, then_numbered(name))
    return next(each for each in names if each not in taken and not each.has_a_reserved_name)


def _ask_to_admit(request: Request, binding: Binding, player: Viewer) -> None:
    """A name that the campaign already knows comes with characters and secrets, so typing it is not enough."""
    label = say("button.admit", name=player.name).say(request.language)
    asked = say("chat.name_is_known", name=player.name).say(request.language)
    action = for_master(binding, label, f"admit @{request.user} {player.name}")
    request.batch.send(request.chat, [(request.batch.mention(request.user), Span(f", {asked}"))], [action])


def admit(request: Request, text: str) -> None:
    binding = masters_binding(request, "admit")
    mention, name = first_word(text)
    person = request.chats.person(mention.removeprefix("@"))
    if (
        not person.name
        or not name
        or (person.id in request.seats and request.seats[person.id].viewer.is_master)
    ):
        raise BrosokError(say("chat.how_to_admit"))
    player = Viewer.player(unquoted(name))
    request.chats.seat(binding, person.id, player)
    _welcome(request, binding, person.id)
    request.reply(say("chat.admitted", who=person.name, name=player.name))


def _welcome(request: Request, binding: Binding, user: str) -> None:
    """It finds out early whether private messages get through, before there is a secret to hint at."""
    request.tell(user, request.lines(say("chat.welcome", name=binding.campaign)))


def leave(request: Request, _: str) -> None:
    binding = binding_of(request)
    if request.user not in request.seats:
        raise BrosokError(say("chat.not_seated", name=request.person.name))
    if (
        request.viewer.is_master
        and binding.chat
        and sum(s.viewer.is_master for s in request.seats.values()) == 1
    ):
        raise BrosokError(say("chat.master_stays"))
    request.chats.unseat(request.seats[request.user])
    request.reply(say("chat.left", name=request.viewer.name or request.person.name))


def unseat(request: Request, text: str) -> None:
    binding = masters_binding(request, "unseat")
    players = {user: seat.name for user, seat in request.seats.items() if seat.role is Role.PLAYER}
    seat = seat_mentioned(request, text[1:]) if text.startswith("@") and text[1:] else None
    if seat is None or seat.user not in players:
        names = {user: (name,) for user, name in players.items()}
        seat = request.seats[pick(unquoted(text), names, players, say("chat.not_seated", name=text))]
    with Invitations() as invitations:
        invitations.revoke(
            *(each for each in invitations.issued(binding.campaign) if each.viewer == seat.viewer)
        )
    request.chats.unseat(seat)
    request.reply(say("chat.left", name=seat.name))


def players(request: Request, _: str) -> None:
    binding = binding_of(request)
    with request.chats.open(binding) as campaign:
        owned = [
            (Viewer.player(card.player), card.name) for card in campaign.state(SPECTATOR).cards if card.player
        ]
    rows = [
        (
            seat.name or request.chats.person(user).name,
            tuple(name for owner, name in owned if owner == seat.viewer) or say.of(seat.role),
        )
        for user, seat in request.seats.items()
    ]
    request.reply(section(say("chat.players", name=binding.campaign), rows))
