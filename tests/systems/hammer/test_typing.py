import pytest

from brosok import Campaign, Language
from brosok.campaign import Viewer
from brosok.files import demo_scene, read_scenes
from brosok.language import parse
from brosok.systems import load_system

WORLD = read_scenes("{system: hammer, cast: {Ким: {}, Сторож: {}}}")[0].world


@pytest.mark.parametrize(
    ("line", "verb", "arguments"),
    [
        ("запугиваю сторожа", "question", {"by": "intimidation"}),
        ("допрашиваю сторожа убеждением", "question", {"by": "persuasion"}),
        ("читаю мысли сторожа 10м", "psi", {"effect": "read", "distance": 10}),
    ],
)
def test_a_verb_may_say_how(line, verb, arguments):
    order = parse(line, WORLD).order
    assert (order.verb, order.arguments) == (verb, {"target": "Сторож", **arguments})


def test_completion_offers_the_leads_that_the_viewer_knows_of():
    with Campaign.in_memory(demo_scene(load_system("hammer"), Language.RU).world) as campaign:
        campaign.do("assign Ким Аня")
        campaign.do("lead Чердак hidden")
        player = Viewer.player("Аня")
        assert campaign.completions("осмотреть черд", player, Language.RU) == []
        campaign.do("lead Чердак reveal")
        assert campaign.completions("осмотреть черд", player, Language.RU) == ["Чердак"]
