"""Whose sheet the editor is open on."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Self
from urllib.parse import urlencode

from brosok.campaign.views.visibility import MASTER_VIEW, View
from brosok.engine import AnyWorld, Character, Side
from brosok.engine.renaming import renamed
from brosok.files.worlds import free_names
from brosok.records.plain import dump
from brosok.web.access import Seat
from brosok.web.refusals import Refusal
from brosok.web.sheet_editor.drafts import sheet_draft, values_draft
from brosok.web.words import say
from brosok.web.workshop.drafts import Tree


@dataclass(frozen=True)
class Subject:
    """`sheet` is the one to change. With none, a new character is made, as a copy of `model` or from nothing.

    Nothing here holds a secret from its editor.
    """

    world: AnyWorld
    view: View
    sheet: Character | None = None
    model: Character | None = None

    @classmethod
    def find(cls, seat: Seat, who: str, copy: str) -> Self:
        """One who may not give the editor's command is refused as that command would be."""
        scope = seat.campaign.scope(seat.viewer)
        verb = scope.verb("set" if who else "add")
        if not scope.may_use(verb):
            raise Refusal(HTTPStatus.FORBIDDEN)
        world, name = scope.of(verb).world, who or copy
        view = MASTER_VIEW if seat.viewer.is_master else View(is_player=True, characters=(name,))
        if name and name not in world:
            raise Refusal(HTTPStatus.NOT_FOUND, say("editor.no_such_sheet", name=name))
        sheet = view.sheet(world, world[name]) if name else None
        return cls(world, view, sheet=sheet) if who else cls(world, view, model=sheet)

    @property
    def query(self) -> str:
        named = {"who": self.sheet, "copy": self.model}
        return urlencode({key: sheet.name for key, sheet in named.items() if sheet})

    @property
    def copies_a_secret(self) -> bool:
        """The copy's name would give away one who is hidden or masked."""
        return self.model is not None and self.model.name in (*self.world.hidden, *self.world.masks)

    def draft(self) -> Tree:
        """A copy is unhurt and off the map, and nothing of it goes by its model's name."""
        if sheet := self.sheet:
            return sheet_draft(self.world, sheet) | values_draft(self.world, sheet)
        if (model := self.model) is None:
            return {"side": dump(Side.FOES)}
        fresh = model.but(hp=model.max_hp, conditions=type(model.conditions)(), at=None).edited(model)
        kind, _, number = model.name.rpartition(" ")
        (name,) = free_names(
            self.world, kind if kind and number.isdecimal() else model.name, 1, numbered=True
        )
        return sheet_draft(self.world, renamed(fresh, {model.name: ""})) | {"name": name}
