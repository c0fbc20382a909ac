"""Character creation, from a forum post to an equipped sheet. The limits themselves are in `rules/creation.py`."""

from collections.abc import Iterable, Sequence

from brosok.dice import Source
from brosok.engine.creation import FORM, Application, Budget, Creation, Finding
from brosok.systems.silence.creation import application, forms
from brosok.systems.silence.rules import creation, kits
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import World
from brosok.wording import Language


class Applications(Creation[Sheet]):
    rules = (
        FORM, "race", "class", "attribute_points", "hp", "skill_count", "skill_points", "skill_step", "skill_max",
        "traits", "memories", "firearm",
    )  # fmt: skip

    def form(self, language: Language) -> str:
        return forms.blank(language)

    def random(self, source: Source, language: Language) -> str:
        return forms.filled_at_random(source, language)

    def read(self, world: World, text: str) -> Application | None:
        return application.read(world.catalogue, text)

    def equip(self, world: World, sheet: Sheet) -> Sheet:
        return kits.equipped(world.catalogue, sheet)

    def findings(self, world: World, sheet: Sheet, party: Sequence[Sheet]) -> Iterable[Finding]:
        return creation.findings(world, sheet, party)

    def budgets(self, sheet: Sheet) -> Iterable[Budget]:
        return creation.budgets(sheet)
