"""What every installed game owes the engine."""

import re
from enum import Enum

import pytest

from brosok import Campaign, Language, play_scene
from brosok.campaign.model.encoding import state_of, world_of
from brosok.campaign.verbs import table_verbs
from brosok.dice import SeededSource
from brosok.engine import Ruling
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.marks import fields_of
from brosok.files import demo_scene, empty_world
from brosok.language import find_verb, parse
from brosok.render import plain_text
from brosok.systems import load_system, system_ids
from brosok.wording import Text

ASKED_ABOUT = {("silence", "attack"), ("silence", "атаковать")}
"""Words that rightly mean either of two verbs."""


@pytest.fixture(params=system_ids())
def system(request):
    return load_system(request.param)


def declared_verbs(world):
    """Abilities are entries of the catalogue, which `test_content` goes through."""
    return {verb: x for verb, x in table_verbs(world).items() if not isinstance(verb, AbilityAction)}


def test_each_verb_has_a_help_page_and_an_example_that_uses_it(system):
    world = empty_world(system)
    verbs = declared_verbs(world)
    with Campaign.in_memory(world) as campaign:
        for verb, wording in verbs.items():
            for language in Language:
                example = wording(f"example.{verb.id}").say(language)
                assert example in plain_text(campaign.do(f"help {verb.id}").notes, language)
                assert find_verb(example.split()[0], verbs) is verb, example


def test_no_two_verbs_share_a_spelling(system):
    verbs = declared_verbs(empty_world(system))
    for verb, wording in verbs.items():
        for spelling in wording.spellings(f"verb.{verb.id}"):
            assert (
                " " in spelling or (system.id, spelling) in ASKED_ABOUT or find_verb(spelling, verbs) is verb
            )


def test_the_examples_of_actions_read_in_the_demo_scene(system):
    for language in Language:
        world = demo_scene(system, language).world
        for verb in system.actions:
            assert parse(system.say(f"example.{verb}").say(language), world).verb.id == verb


def test_each_field_and_value_has_a_name(system):
    for record in (system.sheet, system.rulings, system.scene):
        for name, shape in fields_of(record).items():
            assert f"field.{name}" in system.say
            kind = shape.types[0]
            if isinstance(kind, type) and issubclass(kind, Enum):
                assert all(system.say.of(member).key in system.say for member in kind)
    assert all(system.say.of(condition).key in system.say for condition in system.condition)


def test_the_reference_covers_each_rule_and_ruling(system):
    with Campaign.in_memory(empty_world(system)) as campaign:
        reference = "\n".join(
            plain_text(campaign.do(f"rules {rule}").notes, Language.EN) for rule in system.rules
        )
    for name, shape in fields_of(system.rulings).items():
        if shape.types == (Text,):  # a pack's own words, which head the reference
            continue
        assert shape.mark(Ruling).rule in system.rules
        assert f"{name} = " in reference


def test_the_catalogue_and_every_creature_show_no_ids_in_russian(system):
    world = empty_world(system)
    with Campaign.in_memory(world) as campaign:
        replies = [campaign.do(f"catalogue {shelf}") for shelf in system.shelves]
        for creature in world.catalogue.shelf("creatures").values():
            (name,) = campaign.do(f'add "{creature.name.ru}"').result["added"]
            replies.append(campaign.do(f'sheet "{name}"'))
        replies += [campaign.do("status"), campaign.do("catalogue")]
    for reply in replies:
        assert not re.findall(r"\b[a-z_]{3,}\b", plain_text(reply.notes, Language.RU))


@pytest.mark.parametrize("language", Language)
def test_the_demo_plays_and_survives_storage(system, language):
    played = play_scene(demo_scene(system, language), SeededSource(1))
    assert played.ok
    assert world_of(state_of(played.world)) == played.world
