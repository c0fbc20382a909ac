"""The roles of actions and the marks of parameters: declared by our games, inferred for one that declares none."""

from typing import Annotated

import pytest

from brosok.engine import Area, Character, Numeral, StatedBy, action, lookup, parameters
from brosok.engine.roles import with_roles
from brosok.systems import load_system, system_ids

ROLES = ("main_attack", "everyday", "moves", "area")


def roles_of(actions):
    return {(each.id, role): getattr(each, role) for each in actions for role in ROLES if getattr(each, role)}


def marks_of(declared):
    return {each.name: (each.stated_by, each.numeral) for each in declared}


@pytest.mark.parametrize("game", system_ids())
def test_a_game_of_ours_relies_on_no_inference(game, monkeypatch):
    actions = load_system(game).own_actions
    assert sum(each.main_attack for each in actions) == (game != "own")  # whose attack is a pack's
    assert [vars(each) for each in with_roles(actions)] == [vars(each) for each in actions]
    monkeypatch.setattr(parameters, "_MARKS_BY_NAME", {})
    for each in actions:
        declared = parameters.parameters_of(each.run, skip=2 + each.has_actor)
        assert marks_of(declared) == marks_of(each.parameters), each.id


@pytest.mark.parametrize(
    ("game", "roles"),
    [
        ("ruins", "attack.main_attack check.everyday"),
        ("hammer", "attack.main_attack check.everyday"),
        ("silence", "shoot.main_attack check.everyday move.moves grenade.area detonate.area"),
    ],
)
def test_which_actions_have_a_role(game, roles):
    assert set(map(".".join, roles_of(load_system(game).actions.values()))) == set(roles.split())


@pytest.mark.parametrize(
    ("game", "verb", "master", "noted", "target"),
    [
        ("hammer", "check", "effectiveness bonus", "difficulty penalty", ""),
        ("hammer", "question", "effectiveness bonus", "rival difficulty penalty", ""),
        ("hammer", "request", "effectiveness bonus", "kind justified difficulty penalty", ""),
        ("hammer", "contest", "", "effectiveness difficulty bonus penalty", ""),
        ("ruins", "attack", "mod", "", "react"),
        ("silence", "shoot", "mod", "point_blank motionless plate", "react"),
        ("silence", "recall", "mod", "plot difficulty", ""),
    ],
)
def test_who_may_state_what(game, verb, master, noted, target):
    declared = load_system(game).actions[verb].parameters
    for who, names in {
        StatedBy.MASTER: master,
        StatedBy.ANYONE_NOTED: noted,
        StatedBy.TARGET: target,
    }.items():
        assert {each.name for each in declared if each.stated_by is who} == set(names.split())


@action("gear")
def give(ctx, world, target: Character, *, count: int = 1): ...


@action("check")
def check(ctx, world, actor: Character, *, difficulty: int = 7, mod: int = 0): ...


@action("blow")
def punch(
    ctx, world, actor: Character, target: Character, *, react: str | None = None, hard: bool = False
): ...


@action("bomb")
def bomb(ctx, world, actor: Character, target: Character): ...


@lookup("bomb")
def blast(ctx, world, target: Character, thrower: Character | None = None): ...


@action("turn")
def walk(ctx, world, actor: Character, *, x: float = 0, y: float = 0): ...


UNDECLARED = (give, check, punch, bomb, blast, walk)


def test_a_game_that_declares_no_role_gets_them_from_names_and_order():
    assert roles_of(with_roles(UNDECLARED)) == {
        ("check", "everyday"): True,
        ("punch", "main_attack"): True,
        ("bomb", "area"): Area(blast, "thrower", "rings"),
        ("walk", "moves"): ("x", "y"),
    }


def test_one_declared_role_turns_the_inference_off():
    declared = action("bomb", main_attack=True)(bomb.run)
    assert roles_of(with_roles((check, punch, declared, blast, walk))) == {("bomb", "main_attack"): True}


def test_marks_go_by_names_unless_a_parameter_has_its_own():
    @action("check")
    def open_check(ctx, world, actor: Character, *, mod: Annotated[int, StatedBy.ANYONE] = 0): ...

    assert marks_of((*give.parameters, *check.parameters, *punch.parameters)) == {
        "target": (StatedBy.ANYONE, None),
        "count": (StatedBy.ANYONE, Numeral.TIMES),
        "difficulty": (StatedBy.ANYONE_NOTED, None),
        "mod": (StatedBy.MASTER, Numeral.SIGNED),
        "react": (StatedBy.TARGET, None),
        "hard": (StatedBy.ANYONE, None),
    }
    assert open_check.parameters[0].stated_by is StatedBy.ANYONE
