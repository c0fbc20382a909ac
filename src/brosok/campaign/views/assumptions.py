"""The world as a player imagines it. What they type is read against this one, and their odds are worked out on it.

It is built from what the viewer may see and from nothing else, so no figure or refusal can depend on a secret.
"""

from collections.abc import Iterable
from functools import lru_cache

from brosok.campaign.views.homebrew import homebrew_in, open_catalogue
from brosok.campaign.views.sight import world_in_sight
from brosok.campaign.views.visibility import View, Wounds, wounds_of
from brosok.engine import AnyWorld, Catalogue, Character, Conditions, derived_once, folded
from brosok.engine.effects import NO_HOMEBREW
from brosok.errors import BrosokError
from brosok.files.worlds import blank_sheet
from brosok.records.references import Key
from brosok.wording import Language

_ANY_PLAYER, _ONLOOKER = View(is_player=True), View()
_SHARE_OF_HP = {Wounds.UNHURT: 1, Wounds.WOUNDED: 0.75, Wounds.BADLY_WOUNDED: 0.25}


def imagined(world: AnyWorld, view: View) -> AnyWorld:
    return world if view.is_master else _imagined(world_in_sight(world, view), view)


@lru_cache(maxsize=16)  # one command asks for it several times
def _imagined(world: AnyWorld, view: View) -> AnyWorld:
    cast = tuple(sheet_as_known(world, each, view) for each in world.cast)
    fight = world.fight and world.fight.but(initiative=world.fight.ranks)
    known = world.system.as_known(world.but(cast=cast, scene=view.masked(world.scene), fight=fight), world)
    return known.but(catalogue=open_catalogue(known, view))


def sheet_as_known(world: AnyWorld, character: Character, view: View) -> Character:
    return view.sheet(world, character) if view.reads(character) else _ordinary(world, character, view)


def hidden_entries(world: AnyWorld, view: View = _ANY_PLAYER) -> frozenset[Key]:
    """The homebrew that this reader cannot see."""
    return homebrew_in(world.catalogue) - homebrew_in(imagined(world, view).catalogue)


def names_hidden_entries(error: BrosokError, known: AnyWorld, view: View = _ONLOOKER) -> bool:
    """Whether a refusal, as with a hint, names homebrew of this world that the reader cannot see."""
    return _names_any(error, _hidden_names(known.catalogue, imagined(known, view).catalogue))


@derived_once
def _hidden_names(catalogue: Catalogue, seen: Catalogue) -> set[str]:
    hidden = (catalogue.shelf(shelf)[key] for shelf, key in homebrew_in(catalogue) - homebrew_in(seen))
    return {folded(spelling) for entry in hidden for spelling in entry.spellings}


def names_secrets(error: BrosokError, known: AnyWorld) -> bool:
    """Whether an onlooker would learn from a refusal of homebrew, of anything hidden or of a true name."""
    names = (*known.hidden, *known.masks, *known.system.unheard_of(known))
    return names_hidden_entries(error, known) or _names_any(error, map(folded, names))


def _names_any(error: BrosokError, folded_names: Iterable[str]) -> bool:
    said = folded(" ".join([*map(error.say, Language), *(answer.text for answer in error.answers)]))
    return any(map(said.__contains__, folded_names))


def _ordinary(world: AnyWorld, character: Character, view: View) -> Character:
    """The game's default sheet in the place of a closed one, with the wounds and conditions that show."""
    blank, seen = blank_sheet(view.world(world), character.name), view.sheet(world, character)
    share, own = _SHARE_OF_HP.get(wounds_of(character)), seen.homebrew or NO_HOMEBREW
    return blank.but(
        side=character.side,
        at=character.at,
        hp=0 if share is None else max(1, int(blank.max_hp * share)),
        conditions=Conditions(dict.fromkeys(seen.conditions, 0)),
    ).with_homebrew(timers=own.timers.only(seen.conditions), out=own.out)
