"""`new`, `demo`, `bind`, `link`, `unbind` and `web`: bringing a campaign to a chat, and a chat user to the web."""

import re
from datetime import timedelta
from itertools import count
from urllib.parse import urlsplit

from brosok.bots.relay import Relay
from brosok.bots.seating import Seat, Table
from brosok.bots.visit import Visit
from brosok.bots.words import say
from brosok.campaign import GAME_MASTER, Campaign, Role
from brosok.campaign.home import campaign_path
from brosok.campaign.invitations import Invitations
from brosok.engine import AnyWorld
from brosok.errors import BrosokError
from brosok.files import demo_scene, empty_world, find_system
from brosok.systems import AnySystem, load_system, system_ids
from brosok.wording import Joined, Message

MOST_CAMPAIGNS = 20
"""That one person runs. Anyone who finds the bot can start one, and they lie on the host's disk."""
TOKEN = re.compile(r"\S*?([0-9a-f]{48})\S*")
"""An invitation, alone or in its link."""
_LINK_LASTS = timedelta(days=1)
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def new(visit: Visit, text: str) -> None:
    system, name = _game_and_name(text)
    _start(visit, empty_world(system), name)


def demo(visit: Visit, text: str) -> None:
    system, name = _game_and_name(text)
    _start(visit, demo_scene(system, visit.language).world, name)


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


def _start(visit: Visit, world: AnyWorld, name: str) -> None:
    _check_the_chat_is_free(visit)
    if (
        sum(seat.role is Role.GAME_MASTER for seat in visit.seating.seats_of(visit.user).values())
        >= MOST_CAMPAIGNS
    ):
        raise BrosokError(say("chat.too_many_campaigns", most=MOST_CAMPAIGNS))
    name = name or next(
        each for n in count(1) if not campaign_path(each := f"{world.system.id}-{n}").exists()
    )
    Campaign.create(name, world).close()
    visit.seating.forget(campaign_path(name).stem)
    table = _table_of(visit, name)
    visit.seating.seat(table.campaign, Seat(user=visit.user, role=Role.GAME_MASTER))
    _bring(visit, table, say("chat.started", name=table.campaign, game=world.system.say("game.title")))


def bind(visit: Visit, text: str) -> None:
    """In a group, the game master brings a campaign to it. In private, anyone turns to one of theirs."""
    if TOKEN.search(text):
        text = _accept(visit, text, shown=not visit.chat.private)
    own = visit.seating.seats_of(visit.user)
    name = campaign_path(text).stem if text else visit.person.campaign
    if name is None or name not in own:
        raise BrosokError(
            Joined((say("chat.how_to_bind"), say("chat.yours", names=tuple(own)) if own else ""))
        )
    if not visit.chat.private and own[name].role is not Role.GAME_MASTER:
        raise BrosokError(say("role.masters_verb", verb="/bind"))
    if visit.table is None or visit.table.campaign != name:
        _check_the_chat_is_free(visit)
    visit.seating.remember(visit.seating.person(visit.user).but(campaign=name))
    table = _table_of(visit, name)
    _bring(visit, table, say("chat.bound", name=name, game=load_system(table.system).say("game.title")))


def link(visit: Visit, text: str) -> None:
    """Become in the chat whoever an invitation of the web table is for."""
    if not TOKEN.search(text):
        raise BrosokError(say("chat.how_to_link"))
    hidden = visit.incoming.discreet  # only while the answer is private too: it carries the command
    name = _accept(visit, text, shown=not visit.chat.private and not hidden)
    seat = visit.seating.seats(name)[visit.user]
    (visit.confide if hidden else visit.reply)(
        say("chat.linked", name=name, who=seat.name or say.of(seat.role))
    )


def _accept(visit: Visit, text: str, *, shown: bool) -> str:
    """Seat the sender as their invitation says, and name the campaign. One `shown` to a group is revoked."""
    found = TOKEN.search(text)
    assert found, "the caller has looked"
    with Invitations() as invitations:
        invitation = invitations.redeem(found[1])
        if shown:
            invitations.revoke(invitation)
            visit.reply(say("chat.invitation_shown"))
        else:
            invitations.sign_in(invitation)  # so that it stays on the game master's list, to be revoked
    name = invitation.campaign or TOKEN.sub("", text).strip()
    if not name:
        raise BrosokError(say("chat.which_campaign"))
    table, viewer = _table_of(visit, name), invitation.viewer
    own = visit.seating.seats(table.campaign).get(visit.user)
    if own and own.viewer.is_master and not viewer.is_master:
        raise BrosokError(say("chat.you_are_master"))
    seat = Seat(
        user=visit.user, role=viewer.role, name=viewer.name, invitation=None if shown else invitation.id
    )
    visit.seating.seat(table.campaign, seat)
    return table.campaign


def unbind(visit: Visit, _: str) -> None:
    table = masters_table(visit, "unbind")
    _set_free(visit, table)
    visit.reply(say("chat.unbound", name=table.campaign))


def web(visit: Visit, _: str) -> None:
    """A link that makes the browser the same person as the chat user."""
    table, address = table_of(visit), visit.office.settings.web_url
    if visit.user not in visit.seats:
        raise BrosokError(say("chat.join_first"))
    if address is None:
        raise BrosokError(say("chat.no_web"))
    with Invitations() as invitations:
        token = invitations.issue(table.campaign, visit.viewer, _LINK_LASTS)
    caveat = say("chat.web_is_local") if urlsplit(address).hostname in _THIS_COMPUTER else ""
    visit.confide(Joined((caveat, say("chat.web_link", link=f"{address.rstrip('/')}/join/{token}")), "\n"))
    visit.point_to_private()


def table_of(visit: Visit) -> Table:
    if visit.table is None:
        raise BrosokError(say("chat.no_campaign", games=games()))
    return visit.table


def masters_table(visit: Visit, verb: str) -> Table:
    table = table_of(visit)
    if visit.viewer != GAME_MASTER:
        raise BrosokError(say("role.masters_verb", verb=f"/{verb}"))
    return table


def _check_the_chat_is_free(visit: Visit) -> None:
    if visit.table and not visit.chat.private:
        raise BrosokError(say("chat.taken", name=visit.table.campaign))


def _set_free(visit: Visit, table: Table) -> None:
    visit.seating.keep(table.but(chat=None))
    for user in visit.seats:
        visit.seating.look_away(table.campaign, user)


def _table_of(visit: Visit, name: str) -> Table:
    """A campaign that is new to this bot is told from now on, not from its beginning."""
    name = campaign_path(name).stem
    with Campaign.open(name) as campaign:
        identity, known = campaign.identity, visit.seating.table(name)
        if known and known.identity == identity:
            return known
        system, cursor = campaign.world.system.id, campaign.revision
    table = Table(campaign=name, identity=identity, system=system, language=visit.language, cursor=cursor)
    visit.seating.forget(name)
    visit.seating.keep(table)
    return table


def _bring(visit: Visit, table: Table, news: Message) -> None:
    if visit.chat.private:
        visit.reply(Joined((news, "" if table.chat else say("chat.in_private")), "\n"))
    else:
        table = table.but(chat=visit.chat, language=visit.language, stamp="", turn="")
        visit.seating.keep(table)
        visit.reply(Joined((news, say("chat.in_a_group"), visit.office.advice or ""), "\n\n"))
        visit.confide(say("chat.welcome", name=table.campaign))
    with visit.seating.open(table) as campaign:
        Relay(visit.post, table, campaign).tell()
