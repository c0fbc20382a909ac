"""Discord, through discord.py: slash commands, buttons, and such plain messages as the bot may read."""

import asyncio
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from brosok.bots.adapter import BaseAdapter
from brosok.bots.menu import suggestions
from brosok.bots.messages import Address, Attachment, Button, Incoming, Later, Outgoing, Refused, Sender
from brosok.bots.platforms.client import Client
from brosok.bots.platforms.proxy import NETWORK_FAULTS, connector_for
from brosok.bots.platforms.slash_commands import MOST_CHOICES, completed, slash_commands, typed_line
from brosok.bots.settings import BotSettings, language_named
from brosok.bots.status import Identity
from brosok.bots.words import say
from brosok.render.chat import DiscordMarkup, text_lines
from brosok.wording import Language

DEFER_AFTER = 1.5
"""Seconds. Discord allows three for the first response."""
_INTERACTION_LASTS = 14 * 60
_BAD_TOKEN = 4004
_TICKET_EXPIRED = 50027
_TOKEN = re.compile(r"[!-~]+")
_DOMAINS = ("cdn.discordapp.com", "media.discordapp.net")
_NEEDS = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)
_USER = re.compile(r"<@!?([0-9]+)>")
_OFFICIAL = Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY


@dataclass
class _Ticket:
    """An interaction that can still be answered."""

    interaction: discord.Interaction
    incoming: Incoming
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    expires: float = field(default_factory=lambda: time.monotonic() + _INTERACTION_LASTS)
    thinking: bool = False
    """Whether it was deferred for the sender's eyes alone, as the next message then will be."""


class Adapter(BaseAdapter):
    """discord.py keeps to the rate limits by itself."""

    markup = DiscordMarkup()

    def __init__(self, settings: BotSettings) -> None:
        super().__init__(settings)
        self._token = settings.token.removeprefix("Bot ")
        if not _TOKEN.fullmatch(self._token):
            raise settings.bad_token()
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        self._client: discord.Client | None = None
        self._reads_text = False
        self._tickets: dict[str, _Ticket] = {}

    @property
    def client(self) -> discord.Client:
        if self._client is None or self._client.is_closed():
            raise Later("offline")
        return self._client

    async def identify(self) -> Identity:
        await self._log_in()
        flags = self.client.application_flags
        self._reads_text = flags.gateway_message_content or flags.gateway_message_content_limited
        link = discord.utils.oauth_url(self.client.application_id or 0, permissions=_NEEDS)
        return Identity(str(self.client.user), link, () if self._reads_text else (say("advice.discord"),))

    async def connect(self) -> str:
        self.identity = await self.identify()
        if self._reads_text:
            await self._log_in()  # intents are fixed as a client is made
        self.in_background(self._register())
        return self.identity.name

    async def _log_in(self) -> None:
        await self.close()
        Route.BASE = self.settings.api or _OFFICIAL[0]  # the library has no setting for either address
        intents = discord.Intents(guilds=True, messages=True, message_content=self._reads_text)
        nobody, connector = discord.AllowedMentions.none(), connector_for(self.settings)
        client = discord.Client(
            intents=intents,
            allowed_mentions=nobody,
            connector=connector,
            max_messages=None,
            guild_ready_timeout=0,
        )
        for handler in (
            self.on_message,
            self.on_interaction,
            self.on_connect,
            self.on_resumed,
            self.on_disconnect,
        ):
            client.event(handler)
        try:
            with _translated():
                await client.login(self._token)
                DiscordWebSocket.DEFAULT_GATEWAY = await self._gateway(client)
            self._client = client
        except discord.LoginFailure:
            raise self.settings.bad_token() from None
        except Refused as refusal:
            raise Later(refusal) from refusal
        finally:
            if self._client is not client:
                await client.close()

    async def _gateway(self, client: discord.Client) -> URL:
        """With another base URL, the official gateway is never the answer."""
        if stated := self.settings.get("GATEWAY"):
            return URL(stated)
        if not self.settings.api:
            return _OFFICIAL[1]
        try:
            return URL((await client.http.request(Route("GET", "/gateway/bot")))["url"])
        except discord.NotFound:
            return URL((await client.http.request(Route("GET", "/gateway")))["url"])

    async def _register(self) -> None:
        commands: list[Any] = await asyncio.to_thread(slash_commands)
        await self.client.http.bulk_upsert_global_commands(self.client.application_id or 0, commands)

    async def listen(self) -> None:
        if self._client is None or self._client.is_closed():
            await self._log_in()
        try:
            with _translated():
                await self.client.connect()
        except discord.PrivilegedIntentsRequired:
            self._reads_text = False
            await self.close()
        except discord.ConnectionClosed as closed:
            if closed.code == _BAD_TOKEN:
                raise self.settings.bad_token() from None
            raise Later(closed) from closed

    async def on_connect(self) -> None:
        self.note_connection()

    async def on_resumed(self) -> None:
        self.note_connection()

    async def on_disconnect(self) -> None:
        if self._client and not self._client.is_closed():
            self.note_connection(Later("gateway"))

    async def on_message(self, message: discord.Message) -> None:
        me = self.client.user
        if message.author.bot or me is None:
            return
        text, mentions = re.subn(rf"^<@!?{me.id}>[\s,:]*", "", message.content.strip())
        sender, text = _sender(message.author), _USER.sub(r"@\1", text)
        chat = Address(id=str(message.channel.id)) if message.guild else Address.of_user(sender.id)
        incoming = Incoming(id=str(message.id), chat=chat, sender=sender, text=text, addressed=bool(mentions))
        replied_to = message.reference and message.reference.resolved
        quoted = replied_to.attachments if isinstance(replied_to, discord.Message) else []
        files = [
            _file({**each.to_dict(), "title": each.title}).but(quoted=each in quoted)
            for each in (*message.attachments, *quoted)
        ]
        await self.receive(incoming.but(files=tuple(files)))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data or {}
        sender = _sender(interaction.user).but(locale=interaction.locale.value)
        if _is_in_anothers_chat(interaction):
            self.in_background(self._turn_away(interaction, sender))
            return
        chat = Address(id=str(interaction.channel_id)) if interaction.guild_id else Address.of_user(sender.id)
        incoming = Incoming(id=str(interaction.id), chat=chat, sender=sender, addressed=True, discreet=True)
        if interaction.type is discord.InteractionType.autocomplete:
            self.in_background(self._suggest(interaction, incoming, data))
            return
        if incoming.id in self._tickets:
            return
        if interaction.type is discord.InteractionType.component:
            incoming = incoming.but(button=data["custom_id"])
        else:
            files = tuple(map(_file, data.get("resolved", {}).get("attachments", {}).values()))
            incoming = incoming.but(text=_USER.sub(r"@\1", f"/{typed_line(data)}"), files=files)
        now = time.monotonic()
        self._tickets = {key: ticket for key, ticket in self._tickets.items() if ticket.expires > now}
        self._tickets[incoming.id] = ticket = _Ticket(interaction, incoming)
        if await self.receive(incoming):
            self.in_background(self._defer(ticket, now + DEFER_AFTER))

    async def _turn_away(self, interaction: discord.Interaction, sender: Sender) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
            return
        language = self.settings.language or language_named(sender.locale) or Language.RU
        await interaction.response.send_message(say("slash.not_here").say(language), ephemeral=True)

    async def _suggest(self, interaction: discord.Interaction, incoming: Incoming, data: Any) -> None:
        verb, _, typed = typed_line(data).partition(" ")
        line = typed.lstrip() if verb == "do" else f"{verb} {typed}"
        language = language_named(incoming.sender.locale)
        asked = (self.state, incoming.chat, incoming.sender.id, line, language or Language.RU)
        offers = completed(data, await asyncio.to_thread(suggestions, *asked))[:MOST_CHOICES]
        choices = [discord.app_commands.Choice(name=offer, value=offer) for offer in offers]
        await interaction.response.autocomplete(choices)

    async def _defer(self, ticket: _Ticket, when: float) -> None:
        """It is not yet known whether the answer is a secret, so the wait is shown to the sender alone."""
        await asyncio.sleep(when - time.monotonic())
        async with ticket.lock:
            if not ticket.interaction.response.is_done():
                ticket.thinking = ticket.incoming.button is None
                await ticket.interaction.response.defer(ephemeral=ticket.thinking, thinking=ticket.thinking)

    async def send(self, outgoing: Outgoing) -> None:
        users = [discord.Object(int(user)) for user in outgoing.pings]
        allowed = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        )
        options: dict[str, Any] = {
            "allowed_mentions": allowed,
            "suppress_embeds": True,
            **_view(outgoing.buttons),
        }
        ticket = self._tickets.get(outgoing.answers or "")
        if ticket and outgoing.to in (ticket.incoming.chat, Address.of_user(ticket.incoming.sender.id)):
            with suppress(Refused), _translated():  # too late: it goes as an ordinary message
                await self._respond(ticket, outgoing.text, outgoing.to != ticket.incoming.chat, options)
                return
        with _translated():
            place: discord.abc.Messageable = self.client.get_partial_messageable(int(outgoing.to.id))
            if outgoing.to.private:
                place = await self.client.create_dm(discord.Object(int(outgoing.to.id)))
            await place.send(outgoing.text, nonce=outgoing.nonce, **options)

    async def _respond(self, ticket: _Ticket, text: str, secret: bool, options: dict[str, Any]) -> None:
        interaction = ticket.interaction
        async with ticket.lock:
            if not interaction.response.is_done():
                await interaction.response.send_message(text, ephemeral=secret, **options)
                return
            if ticket.thinking and not secret:
                await interaction.edit_original_response(content="✓")
            await interaction.followup.send(text, ephemeral=secret, **options)
            ticket.thinking = False

    async def acknowledge(self, incoming: Incoming, toast: str) -> None:
        if toast and (ticket := self._tickets.get(incoming.id)):
            await self._respond(ticket, self.markup.pages(text_lines(toast))[0], True, {})

    async def download(self, file: Attachment) -> bytes:
        """The library's own way would read a file of any size, from wherever a redirect points."""
        client = Client(self.settings)
        try:
            return await client.download(file.source, file.name, _DOMAINS)
        finally:
            await client.close()

    async def close(self) -> None:
        if self._client:
            await self._client.close()


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.status == 429:
            raise Later(error, float(error.response.headers.get("Retry-After", 1))) from error
        may_pass = error.status >= 500 or (error.status == 401 and error.code != _TICKET_EXPIRED)
        raise (Later(error) if may_pass else Refused(error)) from error
    except NETWORK_FAULTS as error:
        raise Later(type(error).__name__) from None  # its text may hold an interaction's token


def _is_in_anothers_chat(interaction: discord.Interaction) -> bool:
    """An app that is added to an account can be called in any of its direct chats, where others read along."""
    is_a_group = interaction.channel is not None and interaction.channel.type is discord.ChannelType.group
    return interaction.context.private_channel or is_a_group


def _sender(user: discord.User | discord.Member) -> Sender:
    return Sender(id=str(user.id), name=user.display_name, handle=user.name)


def _file(data: Any) -> Attachment:
    """Discord strips a `filename` of Cyrillic, and keeps the name without its ending as the `title`."""
    name = data["filename"]
    if title := data.get("title"):
        name = title.removesuffix(ending := PurePath(name).suffix) + ending
    return Attachment(name=name, source=data["url"], size=data["size"])


def _view(buttons: tuple[Button, ...]) -> dict[str, Any]:
    view = discord.ui.View()
    for each in buttons:
        view.add_item(discord.ui.Button(label=each.label, custom_id=each.data or None, url=each.url or None))
    view.stop()  # presses are looked up in the store, so the library need not remember it
    return {"view": view} if buttons else {}
