"""What a game has laid out in items and buttons: the page of its editor, and the buttons of its boards."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from brosok.campaign.views.outline import Outline
from brosok.engine import Button, Item, Lengthy, Lookup, Verb, folded
from brosok.errors import BrosokError
from brosok.language import Verbs
from brosok.web.access import Seat
from brosok.web.filling import ARGUMENT
from brosok.web.forms import ActionForm, action_form
from brosok.web.forms.fields import Field, argument_fields
from brosok.web.picking import PICKED, picked_parameters
from brosok.web.posted import Fields
from brosok.web.words import say
from brosok.wording import spell


@dataclass(frozen=True)
class Buttons:
    seat: Seat
    verbs: Verbs

    @cached_property
    def _by_id(self) -> dict[str, Verb]:
        return {verb.id: verb for verb in self.verbs}

    def of(self, item: Item | None) -> list[Button]:
        """Those that the viewer may press."""
        return [each for each in item.buttons if each.verb in self._by_id] if item else []

    def posted(self, button: Button) -> dict[str, str]:
        return {"verb": button.verb, **self.fields(button, button.given)}

    def fields(self, button: Button, arguments: Mapping[str, object]) -> dict[str, str]:
        """As the verb's form would send them."""
        picked = [ARGUMENT + each.name for each in picked_parameters(self._by_id[button.verb])]
        return {PICKED if name in picked else name: text for name, text in argument_fields(arguments)}

    def said(self, text: object) -> str:
        return "" if text is None else spell(text, self.seat.language)

    def by_titles(self, items: Iterable[Item]) -> dict[str, Item]:
        return {self.said(each.title): each for each in items}

    def on_the_board(self, verb_id: str) -> dict[str, Item]:
        """By the board's headlines. They are laid out for the world that the viewer knows."""
        board = self._by_id[verb_id]
        if not (isinstance(board, Lookup) and board.buttons):
            return {}
        return self.by_titles(board.buttons(self.seat.campaign.known_world(self.seat.viewer)))


@dataclass(frozen=True)
class Editor(Buttons):
    """All items are listed in short, and one is open."""

    outline: Outline
    wished: str = ""
    search: str = ""

    @cached_property
    def items(self) -> dict[str, Item]:
        return {item.key: item for section in self.outline.sections for item in section.items}

    @property
    def opened(self) -> Item | None:
        return self.items.get(self.wished) or next(iter(self.items.values()), None)

    def listed(self, section: Item) -> list[Item]:
        wanted = folded(self.search)
        return [
            item
            for item in section.items
            if not wanted or any(wanted in folded(self.said(each.title)) for each in (item, *item.items))
        ]

    @property
    def can_undo(self) -> bool:
        """A player's move is not taken back from here."""
        items = (*self.outline.sections, *self.items.values())
        return any(
            button.verb == self.outline.last_verb for item in _with_parts(items) for button in item.buttons
        )

    def id_of(self, button: Button, *owners: Item) -> str:
        """It stays with an item that is moved, and so does the focus."""
        name = (*(each.key for each in owners), button.verb, self.said(button.title))
        return f"press-{zlib.crc32(ascii(name).encode()):x}"

    def form(self, button_id: str) -> "ButtonsForm":
        """Of a section, of the open item or of a part of it."""
        item = self.items.get(self.wished)
        owners = [(x,) for x in self.outline.sections] + (
            [(item,), *((item, x) for x in item.items)] if item else []
        )
        buttons = (
            each for path in owners for each in self.of(path[-1]) if self.id_of(each, *path) == button_id
        )
        if (button := next(buttons, None)) is None:
            raise BrosokError(say("editor.gone"))
        seat, verb = self.seat, button.verb
        given = {"verb": verb, "shown": verb, "begun": "1"} | self.fields(button, button.asks)
        world = seat.campaign.known_world(seat.viewer)
        whole = action_form(seat.state(), self.verbs, world, Fields(tuple(given.items())), seat.language)
        return ButtonsForm(button, whole, f"{button_id}/{zlib.crc32(ascii(given).encode()):x}")


@dataclass(frozen=True)
class ButtonsForm:
    button: Button
    whole: ActionForm
    draft: str
    """What was typed comes back only to the same button, and only while its item is as it was."""

    @property
    def fields(self) -> list[Field]:
        by_name = {each.parameter.name: each for each in self.whole.fields}
        asked = (by_name[name] for name in self.button.asks)
        return [replace(x, control="document") if x.parameter.shape.mark(Lengthy) else x for x in asked]


def _with_parts(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from item.items
