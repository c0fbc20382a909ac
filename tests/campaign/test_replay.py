import pytest

from brosok import BrosokError, Language, play_scene
from brosok.files import read_scenes


def play(*steps):
    text = "system: ruins\ncast: {Шило: {}, Д. Враг: {side: foes}}\nsteps:\n" + "".join(
        f"  - {s}\n" for s in steps
    )
    return play_scene(read_scenes(text, "test.yaml")[0])


def test_an_unmet_expectation_says_where_and_what_but_does_not_stop_the_scene():
    played = play('{do: "Шило: attack Враг", dice: [15, 3], expect: {Д. Враг.hp: 1}}', "status")
    assert not played.ok
    assert [[failure.say(Language.EN) for failure in step.failures] for step in played.steps] == [
        ["test.yaml, line 4: Д. Враг.hp should be 1, but is 27"],
        [],
    ]


def test_a_refusal_must_be_expected_and_an_expected_one_must_come():
    assert not play("next").ok
    assert not play("{do: status, expect: {refused: true}}").ok
    assert play("{do: next, expect: {refused: true}}").ok


@pytest.mark.parametrize(
    "expect", ["Шило.hp: true", "Шило.conditions.prone: 5", "Шило.gear: [x]", "result.hit: false"]
)
def test_values_of_another_kind_never_agree(expect):
    assert not play(f"{{do: status, expect: {{{expect}}}}}").ok


@pytest.mark.parametrize("dice", ["[]", "[15]", "[15, 3, 3]", "[21, 1]"])
def test_wrong_faces_are_a_fault_of_the_file_and_no_refusal(dice):
    with pytest.raises(BrosokError, match="line 4"):
        play(f'{{do: "Шило: attack Враг", dice: {dice}, expect: {{refused: true}}}}')


@pytest.mark.parametrize(
    ("path", "told"), [("Шыло.hp", "Шило"), ("Шило.hpp", "“hp”"), ("Шило.conditions.stuned", "stunned")]
)
def test_a_mistyped_path_is_a_fault_of_the_file(path, told):
    with pytest.raises(BrosokError, match=f"line 4.*{told}"):
        play(f"{{do: status, expect: {{{path}: false}}}}")


@pytest.mark.parametrize(("expect", "hp"), [("{}", 9), ("{refused: true}", 6)])
def test_a_scene_confirms_its_own_amendment_unless_it_expects_the_question(expect, hp):
    (scene,) = read_scenes(f"""
system: ruins
cast:
  Ann: {{hp: 9, base_defence: 5, weapon: {{damage: d6}}}}
  Rat: {{side: foes, hp: 1, base_defence: 10, weapon: {{damage: d6}}}}
steps:
  - {{do: "Ann: attack Rat", dice: [5]}}
  - {{do: "Rat: attack Ann", dice: [15, 3]}}
  - {{do: "amend #1 mod=10", expect: {expect}}}
""")
    played = play_scene(scene)
    assert (played.ok, played.world["Ann"].hp) == (True, hp)


@pytest.mark.parametrize(
    ("path", "right", "wrong"),
    [("результат.попадание", "да", "null"), ("результат.итог", "15", "null"), ("бой.раунд", "1", "2")],
)
def test_a_path_may_be_in_russian(path, right, wrong):
    def holds(value):
        attack = f'{{do: "Шило: attack Враг", dice: [15, 3], expect: {{{path}: {value}}}}}'
        return play("{do: fight, dice: [9, 1]}", attack).ok

    assert (holds(right), holds(wrong)) == (True, False)
