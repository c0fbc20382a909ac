import pytest

from brosok.files import read_scenes
from brosok.language import parse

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
