"""Telegram, through aiogram. Its dispatcher is not used: it confirms updates before they are safe on disk."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

from aiogram import Bot, exceptions, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import TelegramMethod
from aiogram.utils.token import TokenValidationError
from pydantic import ValidationError

from brosok.bots.adapter import BaseAdapter
from brosok.bots.conversation import OPENING
from brosok.bots.menu import SHORT_MENU
from brosok.bots.messages import Address, Button, Incoming, Later, Moved, Outgoing, Refused, Sender, shortened
from brosok.bots.platforms.proxy import NETWORK_FAULTS, proxy_of
from brosok.bots.settings import BotSettings
from brosok.bots.words import say
from brosok.errors import BrosokError
from brosok.hosting.limits import Rate
from brosok.render.chat import TelegramMarkup
from brosok.wording import Language

_POLL_SECONDS = 25
_LONGEST_TOAST = 200
_COMMAND_FOR = re.compile(r"(/[^\s@]+)@(\w+)")


class _RawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """aiogram's own method reads a batch whole, so one update it cannot read would stop the bot."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int = _POLL_SECONDS
    allowed_updates: list[str]


class Adapter(BaseAdapter):
    markup = TelegramMarkup()
    rates: ClassVar = {"all": Rate(30, 1), "group": Rate(20, 60), "private": Rate(20, 20)}

    def __init__(self, settings: BotSettings) -> None:
        super().__init__(settings)
        server = TelegramAPIServer.from_base(settings.api) if settings.api else PRODUCTION
        try:
            self._api = Bot(settings.token, AiohttpSession(proxy=proxy_of(settings), api=server))
        except TokenValidationError:
            raise BrosokError(say("token.telegram")) from None
        self._name = ""
        self._offset: int | None = None

    async def connect(self) -> str:
        try:
            with _translated():
                me = await self._api.get_me()
        except Refused:
            raise BrosokError(say("token.telegram")) from None
        self._name = me.username or ""
        self.state.private_link = f"https://t.me/{self._name}?start={OPENING}"
        if not me.can_read_all_group_messages:
            self.state.advice = say("advice.telegram", bot=self._name)
            self.settings.report(self.state.advice)
        with suppress(Refused, Later), _translated():  # most bots never had one
            await self._api.delete_webhook()
        self.in_background(self._fill_the_menu())
        return f"@{self._name}"

    async def _fill_the_menu(self) -> None:
        for language, code in ((Language.EN, None), (Language.RU, Language.RU.value)):
            helps = {verb: say(f"help.{verb}").say(language) for verb in SHORT_MENU}
            commands = [types.BotCommand(command=verb, description=text) for verb, text in helps.items()]
            await self._api.set_my_commands(commands, language_code=code)

    async def listen(self) -> None:
        poll = _RawUpdates(offset=self._offset, allowed_updates=["message", "callback_query"])
        try:
            with _translated():
                updates = await self._api(poll, request_timeout=2 * _POLL_SECONDS)
        except Refused as refusal:
            if isinstance(refusal.__cause__, exceptions.TelegramUnauthorizedError):
                raise BrosokError(say("token.telegram")) from None
            raise Later(refusal) from refusal
        for update in updates:
            with suppress(ValidationError):
                await self._take(types.Update.model_validate(update))
        # After a quiet week the numbers start anew, so an offset is used once and not kept.
        self._offset = updates[-1]["update_id"] + 1 if updates else None

    async def _take(self, update: types.Update) -> None:
        if (press := update.callback_query) and press.message:
            chat, sender = _address(press.message), _sender(press.from_user)
            pressed = Incoming(id=press.id, chat=chat, sender=sender, button=press.data, ticket=press.id)
            await self.receive(pressed)
        elif (message := update.message) is None:
            return
        elif message.migrate_to_chat_id or message.migrate_from_chat_id:
            old = message.migrate_from_chat_id or message.chat.id
            new = message.migrate_to_chat_id or message.chat.id
            await self.move(Address(id=str(old)), Address(id=str(new)))
        elif incoming := self._incoming(message):
            await self.receive(incoming)

    def _incoming(self, message: types.Message) -> Incoming | None:
        if channel := message.sender_chat:
            sender = Sender(id=str(channel.id), name=channel.title or "?", anonymous=True)
        elif message.from_user and not message.from_user.is_bot:
            sender = _sender(message.from_user)
        else:
            return None
        if not message.text or message.forward_origin or message.is_automatic_forward:
            return None
        text = _with_mentions(message.text, message.entities or []).strip()
        if command := _COMMAND_FOR.match(text):
            if command[2].lower() != self._name.lower():
                return None
            text = command[1] + text[command.end() :]
        text, mentions = re.subn(rf"^@{re.escape(self._name)}\b[\s,:]*", "", text, flags=re.IGNORECASE)
        identity = f"{self._api.id}:{message.chat.id}:{message.message_id}"
        addressed = bool(command or mentions)
        return Incoming(id=identity, chat=_address(message), sender=sender, text=text, addressed=addressed)

    async def send(self, outgoing: Outgoing) -> None:
        rows = [[_key(each) for each in row] for row in outgoing.button_rows]
        try:
            with _translated():
                await self._api.send_message(
                    int(outgoing.to.id),
                    outgoing.text,
                    parse_mode="HTML",
                    message_thread_id=int(outgoing.to.thread) if outgoing.to.thread else None,
                    reply_markup=types.InlineKeyboardMarkup(inline_keyboard=rows) if rows else None,
                    link_preview_options=types.LinkPreviewOptions(is_disabled=True),
                )
        except Refused as refusal:
            if isinstance(refusal.__cause__, exceptions.TelegramUnauthorizedError):
                raise Later(refusal) from refusal
            if outgoing.to.thread is None:
                raise
            await self.send(outgoing.but(to=outgoing.to.but(thread=None)))  # the topic is closed or gone

    async def acknowledge(self, incoming: Incoming, toast: str) -> None:
        if incoming.ticket:
            text = shortened(toast, _LONGEST_TOAST) or None
            await self._api.answer_callback_query(incoming.ticket, text, show_alert=bool(toast))

    async def close(self) -> None:
        await self._api.session.close()


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except exceptions.TelegramRetryAfter as error:
        raise Later(error.message, error.retry_after) from error
    except exceptions.TelegramMigrateToChat as error:
        raise Moved(str(error.migrate_to_chat_id)) from error
    except exceptions.TelegramConflictError as error:
        raise Later(f"409, {error.message}") from error
    except (exceptions.TelegramNetworkError, exceptions.TelegramServerError) as error:
        raise Later(error.message) from error
    except exceptions.TelegramAPIError as error:
        raise Refused(error.message) from error
    except exceptions.ClientDecodeError as error:
        if not (isinstance(error.data, dict) and "message_id" in str(error.data.get("result"))):
            raise Later(error.message) from error  # but a message that was sent must not be sent again
    except NETWORK_FAULTS as error:
        raise Later(error) from error


def _key(button: Button) -> types.InlineKeyboardButton:
    data, url = button.data or None, button.url or None
    return types.InlineKeyboardButton(text=button.label, callback_data=data, url=url)


def _address(message: types.Message | types.InaccessibleMessage) -> Address:
    private = message.chat.type == "private"
    topic = isinstance(message, types.Message) and message.is_topic_message and message.message_thread_id
    thread = str(topic) if topic and not private else None
    return Address(id=str(message.chat.id), private=private, thread=thread)


def _sender(user: types.User) -> Sender:
    handle, locale = user.username or "", user.language_code or ""
    return Sender(id=str(user.id), name=user.first_name, handle=handle, locale=locale)


def _with_mentions(text: str, entities: list[types.MessageEntity]) -> str:
    """Someone who has no username is mentioned by their name, with the id beside the text."""
    units = text.encode("utf-16-le", errors="replace")
    for entity in sorted(entities, key=lambda each: -each.offset):
        if entity.user:
            mention = f"@{entity.user.id}".encode("utf-16-le")
            units = units[: 2 * entity.offset] + mention + units[2 * (entity.offset + entity.length) :]
    return units.decode("utf-16-le", errors="replace")
