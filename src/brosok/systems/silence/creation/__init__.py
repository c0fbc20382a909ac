"""Character creation, from a forum post to an equipped sheet. The limits themselves are in `rules/creation.py`."""

from brosok.engine.creation import FORM, Creation
from brosok.systems.silence.creation import application, forms
from brosok.systems.silence.rules import creation, kits
from brosok.systems.silence.sheet import Sheet


class Applications(Creation[Sheet]):
    rules = (
        FORM, "race", "class", "attribute_points", "hp", "skill_count", "skill_points", "skill_step", "skill_max",
        "traits", "memories", "loot", "firearm",
    )  # fmt: skip

    form = staticmethod(forms.blank)
    random = staticmethod(forms.filled_at_random)
    findings = staticmethod(creation.findings)
    budgets = staticmethod(creation.budgets)
    read = staticmethod(application.read)
    interpret = staticmethod(application.interpret)
    equip = staticmethod(kits.equipped)
