"""Telling new entries, whichever door made them: the public report to the group, and the rest in private."""

from collections.abc import Sequence

from brosok.bots.batch import Batch
from brosok.bots.buttons import ButtonAction, Prompt, prompts_of, secret_prompts_of
from brosok.bots.messages import Address
from brosok.bots.state import Binding, BotState
from brosok.campaign import Campaign, Delivery
from brosok.engine import Note
from brosok.render.chat import TextRun, chat_lines
from brosok.wording import Language, capitalised


class Relay:
    def __init__(self, batch: Batch, binding: Binding, campaign: Campaign) -> None:
        self._batch, self._binding, self._campaign = batch, binding, campaign
        self._bot, self._seats = batch.bot, batch.bot.seats(binding)
        self._group = batch.group = batch.group or binding.chat
        batch.language = binding.language
        self._answered: Address | None = None

    def tell(
        self,
        key: str | None = None,
        actions: Sequence[ButtonAction] = (),
        *,
        pressed: ButtonAction | None = None,
    ) -> Address | None:
        """Returns where the author of the command with this `key` will read its report, and find the `actions`.

        The buttons that the `pressed` one is among are replaced even if the table waits for the same as before.
        """
        cursor = min(self._binding.cursor, self._campaign.revision)  # a backup may have been restored
        while deliveries := self._campaign.deliveries(cursor):
            for delivery in deliveries:
                self._deliver(delivery, is_answer=key is not None and delivery.key == key)
            cursor = deliveries[-1].number
        if self._answered:
            self._batch.add(self._answered, (), actions)
        self._prompt(renew=bool(pressed and pressed.prompt))
        self._prompt_in_secret(renew=bool(pressed and pressed.secret_prompt))
        self._batch.told = self._binding.but(cursor=cursor)
        return self._answered

    def _deliver(self, delivery: Delivery, *, is_answer: bool) -> None:
        asked = self._batch.answering if is_answer else None
        if self._group and delivery.public:
            self._add(self._group, delivery.public)
            if asked and not asked.chat.private:
                self._answered = self._group
        for user, seat in self._seats.items():
            address = Address.of_user(user)
            follows_here = (asked and asked.chat == address) or self._follows_in_private(user)
            if notes := delivery.private.get(seat.viewer, delivery.public if follows_here else ()):
                self._add(address, notes)
                if asked and asked.sender.id == user:
                    self._answered = self._answered or address

    def _follows_in_private(self, user: str) -> bool:
        return self._group is None and self._bot.person(user).campaign == self._binding.campaign

    def _add(self, address: Address, notes: Sequence[Note]) -> None:
        self._batch.add(address, chat_lines(notes, self._language(address)))

    def _language(self, address: Address) -> Language:
        return self._bot.language_of(address) or self._binding.language

    def _prompt(self, *, renew: bool) -> None:
        binding = self._binding
        prompts, stamp = prompts_of(self._campaign, binding.language)
        if stamp == binding.stamp and not renew:
            return
        self._binding = binding.but(stamp=stamp, prompt=binding.prompt + 1)
        for prompt in prompts:
            users, number = self._users_of(prompt), {"prompt": self._binding.prompt}
            # If nothing public has happened, new buttons in the group would betray that something has.
            reported = self._group and self._batch.lines.get(self._group)
            group = self._group if prompt.public and (self._is_news(prompt) or reported) else None
            if group:
                self._call(group, prompt, users, number)
            if prompt.private or not group:
                own = prompt._replace(choices=prompt.private or prompt.choices)
                for user in users:
                    self._call(Address.of_user(user), own, [], number)
        if all(prompt.turn for prompt in prompts):
            self._binding = self._binding.but(turn=prompts[0].turn if prompts else "")

    def _prompt_in_secret(self, *, renew: bool) -> None:
        binding = self._binding
        prompts, stamp = secret_prompts_of(self._campaign, binding.language)
        if stamp == binding.secret_stamp and not renew:
            return
        self._binding = binding.but(secret_stamp=stamp, secret_prompt=binding.secret_prompt + 1)
        for prompt in prompts:
            for user in self._users_of(prompt):
                self._call(Address.of_user(user), prompt, [], {"secret_prompt": self._binding.secret_prompt})

    def _users_of(self, prompt: Prompt) -> list[str]:
        return [user for user, seat in self._seats.items() if seat.viewer == prompt.viewer]

    def _is_news(self, prompt: Prompt) -> bool:
        return not prompt.turn or prompt.turn != self._binding.turn

    def _call(self, address: Address, prompt: Prompt, users: list[str], number: dict[str, int]) -> None:
        """A turn is announced once. As it goes on, its buttons only follow its reports."""
        binding, is_news = self._binding, self._is_news(prompt)
        if is_news or not self._batch.lines.get(address):
            called = map(self._batch.mention, users if is_news else ())
            mentions = [run for mention in called for run in (mention, TextRun(", "))]
            call = prompt.call.say(self._language(address))
            self._batch.add(address, [(*mentions, TextRun(call if mentions else capitalised(call)))])
        terms = {"campaign": binding.campaign, "viewer": prompt.viewer.tag, **number}
        self._batch.add(address, (), [each.but(**terms) for each in prompt.choices])


def catch_up(bot: BotState, binding: Binding) -> None:
    """Tell what has happened at other doors, or by a deadline."""
    with bot.open(binding) as campaign:
        campaign.expire()
        if campaign.revision != binding.cursor:
            Relay(batch := Batch(bot, binding.language), binding, campaign).tell()
            batch.commit()
