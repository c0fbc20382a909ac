"""The things that can be given from a sheet's editor."""

from brosok.engine import AnyWorld
from brosok.language.choices import choices_of
from brosok.web.words import say
from brosok.wording import Language


def gifts_in(world: AnyWorld, language: Language) -> dict[object, dict[str, object]] | None:
    """What the game's `give` knows, under the title of each shelf. None if it has no such action."""
    action = world.system.actions.get("give")
    item = next((each for each in action.parameters if each.name == "item"), None) if action else None
    if item is None or item.among is None:
        return None
    known, shelves, listed = item.among.choices(world), dict[object, dict[str, object]](), set[str]()
    for shelf in world.system.shelves:
        for entry in world.catalogue.shelf(shelf).values():
            if name := next((each for each in entry.spellings if each in known and each not in listed), None):
                shelves.setdefault(world.system.say(f"shelf.{shelf}"), {})[name] = entry.name
                listed.update(entry.spellings)
    others = choices_of(item, world.system.say, world, language).items()
    rest: dict[str, object] = {name: title for name, title in others if name not in listed}
    return shelves | ({say("editor.other_gifts"): rest} if rest else {})
