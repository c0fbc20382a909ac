"""`join`, `admit`, `leave`, `unseat` and `players`: who in the chat sits at the table."""

from brosok.bots.binding import TOKEN, link, masters_table, table_of
from brosok.bots.play import seat_mentioned
from brosok.bots.post import for_master
from brosok.bots.prompts import quoted
from brosok.bots.reading import first_word
from brosok.bots.seating import Seat, Table, seated_elsewhere
from brosok.bots.visit import Visit
from brosok.bots.words import say
from brosok.campaign import SPECTATOR, Role, Viewer
from brosok.campaign.invitations import Invitations
from brosok.campaign.verbs.desk import section
from brosok.engine import Side
from brosok.engine.names import then_numbered
from brosok.errors import BrosokError
from brosok.language.matching import candidates, pick
from brosok.language.vocabulary import unquoted
from brosok.render.chat import Span

_LONGEST_GIVEN_NAME = 40


def join(visit: Visit, text: str) -> None:
    """`join`, `join Name` to choose what to be called, or `join Character` to ask for one."""
    if TOKEN.search(text):
        link(visit, text)
        return
    table = table_of(visit)
    if visit.viewer.is_master:
        raise BrosokError(say("chat.you_are_master"))
    if visit.chat.private and visit.viewer.role is not Role.PLAYER:
        raise BrosokError(say("chat.join_in_the_group"))  # or a spectator's invitation would make a player
    with visit.seating.open(table) as campaign:
        cards, known = campaign.state(SPECTATOR).cards, campaign.players()
    free = [card.name for card in cards if card.player is None and card.side == Side.PARTY]
    wanted = candidates(unquoted(text), {name: (name,) for name in free})
    player = visit.viewer
    if player.role is not Role.PLAYER:
        player = _free_name(visit, "" if wanted else unquoted(text))
        with Invitations() as invitations:
            known += [invitation.viewer for invitation in invitations.issued(table.campaign)]
        if player in (*known, *seated_elsewhere(table, visit.office.settings.platform)):
            _ask_to_admit(visit, table, player)
            return
        _seat(visit, table, visit.user, player)
    if any(card.player and Viewer.player(card.player) == player for card in cards) and not wanted:
        free = []
    offers = [
        for_master(table, f"{name} → {player.name}", f"assign {quoted(name)} {quoted(player.name)}")
        for name in wanted or free
    ]
    visit.reply(say("chat.joined_choose" if offers else "chat.joined", name=player.name), offers)


def _free_name(visit: Visit, chosen: str) -> Viewer:
    """Two people in a chat may well have one name, and somebody's may be a word of the game's."""
    taken = [seat.viewer for seat in visit.seats.values()]
    plain = "".join(
        each for each in chosen or visit.person.name if each not in '"«»“”„#=@' and each.isprintable()
    )
    name = plain.strip()[:_LONGEST_GIVEN_NAME] or say("value.role.player").say(visit.language)
    names = map(Viewer.player, then_numbered(name))
    return next(each for each in names if each not in taken and not each.has_a_reserved_name)


def _ask_to_admit(visit: Visit, table: Table, player: Viewer) -> None:
    """A name that the campaign already knows comes with characters and secrets, so typing it is not enough."""
    label = say("button.admit", name=player.name).say(visit.language)
    asked = say("chat.name_is_known", name=player.name).say(visit.language)
    offer = for_master(table, label, f"admit @{visit.user} {player.name}")
    visit.post.send(visit.chat, [(visit.post.mention(visit.user), Span(f", {asked}"))], [offer])


def admit(visit: Visit, text: str) -> None:
    table = masters_table(visit, "admit")
    mention, name = first_word(text)
    person = visit.seating.person(mention.removeprefix("@"))
    if not person.name or not name or (person.id in visit.seats and visit.seats[person.id].viewer.is_master):
        raise BrosokError(say("chat.how_to_admit"))
    player = Viewer.player(unquoted(name))
    _seat(visit, table, person.id, player)
    visit.reply(say("chat.admitted", who=person.name, name=player.name))


def _seat(visit: Visit, table: Table, user: str, player: Viewer) -> None:
    """The welcome finds out early whether private messages get through, before there is a secret to hint at."""
    visit.seating.seat(table.campaign, Seat(user=user, role=Role.PLAYER, name=player.name))
    visit.tell(user, visit.lines(say("chat.welcome", name=table.campaign)))


def leave(visit: Visit, _: str) -> None:
    table = table_of(visit)
    if visit.user not in visit.seats:
        raise BrosokError(say("chat.not_seated", name=visit.person.name))
    if visit.viewer.is_master and table.chat and sum(s.viewer.is_master for s in visit.seats.values()) == 1:
        raise BrosokError(say("chat.master_stays"))
    visit.seating.unseat(table.campaign, visit.user)
    visit.reply(say("chat.left", name=visit.viewer.name or visit.person.name))


def unseat(visit: Visit, text: str) -> None:
    table = masters_table(visit, "unseat")
    players = {user: seat.name for user, seat in visit.seats.items() if seat.role is Role.PLAYER}
    seat = seat_mentioned(visit, text[1:]) if text.startswith("@") and text[1:] else None
    if seat is None or seat.user not in players:
        names = {user: (name,) for user, name in players.items()}
        seat = visit.seats[pick(unquoted(text), names, players, say("chat.not_seated", name=text))]
    with Invitations() as invitations:
        invitations.revoke(
            *(each for each in invitations.issued(table.campaign) if each.viewer == seat.viewer)
        )
    visit.seating.unseat(table.campaign, seat.user)
    visit.reply(say("chat.left", name=seat.name))


def players(visit: Visit, _: str) -> None:
    table = table_of(visit)
    with visit.seating.open(table) as campaign:
        owned = [
            (Viewer.player(card.player), card.name) for card in campaign.state(SPECTATOR).cards if card.player
        ]
    rows = [
        (
            seat.name or visit.seating.person(user).name,
            tuple(name for owner, name in owned if owner == seat.viewer) or say.of(seat.role),
        )
        for user, seat in visit.seats.items()
    ]
    visit.reply(section(say("chat.players", name=table.campaign), rows))
