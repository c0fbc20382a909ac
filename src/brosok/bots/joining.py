"""`join`, `admit`, `leave`, `unseat` and `players`: who in the chat sits at the table."""

from brosok.bots.buttons import button
from brosok.bots.campaigns import TOKEN, link
from brosok.bots.request import ChatRequest, chat_verb, masters_verb
from brosok.bots.words import say
from brosok.campaign import SPECTATOR, OnePlace, Role, Viewer
from brosok.campaign.verbs.seats import assign
from brosok.engine import Document, Side, section, then_numbered
from brosok.errors import BrosokError
from brosok.hosting.invitations import Invitations
from brosok.hosting.seats import ChatSeat
from brosok.language import Name
from brosok.language.matching import candidates, check_it_is_no_typo, pick
from brosok.language.tokens import unquoted
from brosok.render.chat import TextRun

_LONGEST_GIVEN_NAME = 40
_NO_NAME = Name(text="")


@chat_verb
def join(request: ChatRequest, name: Name = _NO_NAME) -> None:
    """`join`, `join Name` to choose what to be called, or `join Character` to ask for one."""
    if TOKEN.search(name.text):
        link.run(request, name.text)
        return
    binding, player = request.table, request.viewer
    if player.is_master:
        raise BrosokError(say("chat.you_are_master"))
    if request.chat.private and player.role is not Role.PLAYER:
        raise BrosokError(say("chat.join_in_the_group"))  # or a spectator's invitation would make a player
    with request.bot.open(binding) as campaign:
        cards, known = campaign.state(SPECTATOR).cards, campaign.players()
        places = campaign.all_places
    free = [card.name for card in cards if card.player is None and card.side == Side.PARTY]
    spellings = {each: (each,) for each in free}
    wanted = candidates(name.text, spellings)
    if not wanted and not name.exact:
        check_it_is_no_typo(name.text, spellings)
    if player.role is not Role.PLAYER:
        player = _free_name(request, "" if wanted else name.text)
        if player in known or not request.bot.seat(binding, request.user, player, if_free=True):
            _ask_to_admit(request, player)
            return
        # This finds out early whether private messages get through, before there is a secret to hint at.
        request.tell(request.user, say("chat.welcome", name=binding.title))
    has_one = bool(places.characters_of(player))
    owner = Name(text=player.name, exact=True)
    actions = [
        request.for_master(
            button(f"{each} → {player.name}", assign, target=each, player=owner, if_free=True), places.shown
        )
        for each in wanted or ([] if has_one else free)
    ]
    request.reply(say("chat.joined_choose" if actions else "chat.joined", name=player.name), actions)


def _free_name(request: ChatRequest, chosen: str) -> Viewer:
    """Two people in a chat may well have one name, and somebody's may be a word of the game's."""
    taken = [seat.viewer for seat in request.seats.values()]
    plain = "".join(c for c in chosen or request.person.name if c not in '"«»“”„#=@' and c.isprintable())
    name = plain.strip()[:_LONGEST_GIVEN_NAME] or say("value.role.player").say(request.language)
    names = map(Viewer.player, then_numbered(name))
    return next(each for each in names if each not in taken and not each.has_a_reserved_name)


def _ask_to_admit(request: ChatRequest, player: Viewer) -> None:
    """A name that the campaign already knows comes with characters and secrets, so typing it is not enough."""
    label = say("button.admit", name=player.name).say(request.language)
    asked = say("chat.name_is_known", name=player.name).say(request.language)
    action = request.for_master(button(label, admit, user=request.user, name=player.name))
    request.batch.add(request.chat, [(request.batch.mention(request.user), TextRun(f", {asked}"))], [action])


@masters_verb
def admit(request: ChatRequest, user: str = "", name: Document = "") -> None:
    person = request.bot.person(user.removeprefix("@"))
    seat = request.seats.get(person.id)
    if not person.name or not name or (seat and seat.viewer.is_master):
        raise BrosokError(say("chat.how_to_admit"))
    request.bot.seat(request.table, person.id, player := Viewer.player(unquoted(name)))
    request.tell(person.id, say("chat.welcome", name=request.table.title))
    request.reply(say("chat.admitted", who=person.name, name=player.name))


@chat_verb
def leave(request: ChatRequest) -> None:
    binding, masters = request.table, [user for user, seat in request.seats.items() if seat.viewer.is_master]
    if request.user not in request.seats:
        raise BrosokError(say("chat.not_seated", name=request.person.name))
    if binding.chat and masters == [request.user]:
        raise BrosokError(say("chat.master_stays"))
    _take_away(request, request.seats[request.user])


@masters_verb
def unseat(request: ChatRequest, player: Name) -> None:
    names = {seat: seat.name for seat in request.seats.values() if seat.role is Role.PLAYER}
    seat = request.mentionable().get(player.text[1:].casefold()) if player.text.startswith("@") else None
    if seat not in names:
        spellings = {each: (each.name,) for each in names}
        seat = pick(player.text, spellings, names, say("chat.not_seated", name=player.text))
    with Invitations() as invitations:
        theirs = (each for each in invitations.issued(seat.campaign) if each.viewer == seat.viewer)
        invitations.revoke(*theirs)
    _take_away(request, seat)


def _take_away(request: ChatRequest, seat: ChatSeat) -> None:
    request.bot.seating.take_away(seat)
    request.bot.look_away(seat)
    request.reply(say("chat.left", name=seat.name or request.person.name))


@chat_verb
def players(request: ChatRequest) -> None:
    with request.bot.open(request.table) as campaign:
        viewer = request.viewer if request.chat.private else SPECTATOR
        places = campaign.all_places.open_to(viewer)
        cards = [card for place in places for card in OnePlace(campaign, place).state(viewer).cards]
    rows = []
    for user, seat in request.seats.items():
        own = tuple(card.name for card in cards if card.player and Viewer.player(card.player) == seat.viewer)
        rows.append((seat.name or request.bot.person(user).name, own or say.of(seat.role)))
    request.reply(section(say("chat.players", name=request.table.title), rows))


VERBS = (join, players, leave, unseat, admit)
