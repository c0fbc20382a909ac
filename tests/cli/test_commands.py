import os
import re
import subprocess
import sys

import pytest

from brosok.cli import COMMANDS

SCENE = """\
system: ruins
cast:
  Бродяга: {hp: 40, strength: 14, weapon: {damage: 2d6, attribute: strength}}
  Альфа: {side: foes, hp: 60, base_defence: 14}
steps:
  - {do: "Бродяга: attack Альфа", dice: [15, 4, 3], expect: {Альфа.hp: 51}}
"""
REPORT = """\
Бродяга → Альфа: попадание, 9 урона
  атака  d20 (15) + 2 сила = 17 против ЗЦ 14
  урон   2d6 (4, 3) + 2 сила = 9
  Альфа  60 → 51 HP
"""


@pytest.fixture
def scene(tmp_path):
    file = tmp_path / "scene.yaml"
    file.write_text(SCENE, "utf-8")
    return file


def test_roll(brosok):
    rolled = brosok("roll", "-1d8", "+", "2к6", "# урон", "--dice", "5,4,3", "--json").json
    assert (rolled["total"], rolled["comment"], rolled["dice"][0]) == (2, "урон", {"sides": 8, "face": 5})
    assert brosok("roll", "9d100", "--seed", 7).out == brosok("roll", "--seed=7", "9d100").out


def test_play_tells_success_from_failure_from_bad_input(brosok, scene):
    played = brosok("play", scene, "--json")
    assert (played.status, played.json["ok"], played.json["steps"][0]["result"]["damage"]) == (0, True, 9)
    scene.write_text(SCENE.replace("51", "50"), "utf-8")
    assert brosok("play", scene).status == 1
    scene.write_text(SCENE.replace("hp: 40", "hq: 40"), "utf-8")
    assert brosok("play", scene).status == 2


def test_a_campaign_is_played_explained_kept_and_undone(brosok, scene):
    assert brosok("new", "Свалка", "--system", "ruins", "--scene", scene).status == 0
    assert brosok("do", "Свалка", "Бродяга: бью Альфу", "--dice", "15,4,3", "--lang", "ru").out.startswith(
        REPORT
    )
    assert brosok("show", "свалка", "--json").json["cast"]["Альфа"]["hp"] == 51
    assert "2d6 (4, 3) + 2 strength = 9" in brosok("do", "Свалка", "why").out
    assert brosok("do", "Свалка", "undo", "--json").json["cast"]["Альфа"]["hp"] == 60
    assert brosok("list", "--json").json["campaigns"] == ["свалка"]


def test_a_refused_command_changes_nothing(brosok, scene):
    brosok("new", "c", "--scene", scene)
    before = brosok("show", "c", "--json").json
    refused = brosok("do", "c", "Бродяга: attack Алфа", "--json")
    assert (refused.status, refused.json["refused"]) == (2, True)
    assert brosok("do", "c", "Бродяга: attack Альфа", "--dice", "15,4,3,3").status == 2
    assert brosok("show", "c", "--json").json == before


def test_a_newcomer_plays_the_demo_to_its_end_in_russian(brosok):
    one_turn = "атакую Альфу\nатакую Бродягу\nатакую Искру\nчинить\nдальше\n"
    ran = brosok("demo", "--lang", "ru", typed="помощь\n" + one_turn * 120 + "конец\nвыход\n")
    assert ran.status == 0
    assert "Сражаться больше не с кем" in ran.out
    assert "Бой окончен" in ran.out
    assert not re.findall(r"\b[a-z]+_[a-z_]+\b|\{[a-z]", ran.out + ran.err)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["rol", "d6"], "roll"),
        (["roll"], "Не хватает"),
        (["roll", "d6", "--sed", "1"], "--seed"),
        (["roll", "d6", "--seed"], "--seed"),
        (["roll", "d6", "--seed", "x"], "целое число"),
        (["roll", "2d6+"], "«+»"),
        (["new", "c"], "--system"),
        (["new", "c", "--system", "runs"], "ruins"),
        (["new", "a\tb", "--system", "ruins"], "в одну строку"),
        (["show", "absent"], "brosok new"),
        (["play", "absent.yaml"], "не найден"),
        (["rules", "ruins", "атакка"], "Атака"),
    ],
)
def test_bad_input_gets_one_line_in_the_users_language(brosok, words, told):
    ran = brosok("--lang", "ru", *words)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert told in ran.err


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(brosok, command, language):
    assert command in brosok("--lang", language).out
    ran = brosok(command, "--help", "--lang", language)
    assert ran.status == 0
    assert f"brosok {command}" in ran.out


def test_the_rule_reference_lists_rulings_with_their_origin(brosok):
    assert "dodge_difficulty = 8 (ours, as the book is silent)" in brosok("rules", "ruins", "dodge").out


def test_output_survives_an_old_windows_code_page(scene):
    environment = os.environ | {"PYTHONIOENCODING": "cp866", "BROSOK_LANG": "ru"}
    ran = subprocess.run(
        [sys.executable, "-m", "brosok", "play", scene], env=environment, capture_output=True
    )
    assert REPORT.replace("→", "->") in ran.stdout.decode("cp866").replace("\r", "")


def test_a_player_acts_for_the_one_whom_their_character_has_taken_over(brosok):
    brosok("new", "crown", "--system", "ruins")
    for line in ("add drifter", "add mutant", "assign Drifter Ann", "set Mutant.controller=Drifter"):
        brosok("do", "crown", line)
    done = brosok("do", "crown", "Mutant: cover", "--as", "Ann", "--json").json["cast"]["Mutant"]
    assert (done["conditions"], "hp" in done) == (["cover"], False)
    assert brosok("do", "crown", "Mutant: cover leave", "--as", "Ann").status == 2


def test_a_question_comes_with_ready_lines(brosok):
    brosok("new", "camp", "--system", "ruins")
    brosok("do", "camp", "add Drifter")
    asked = brosok("do", "camp", "give Drifter sheild", "--json")
    assert asked.json["answers"][0] == {"label": "shield", "line": "give Drifter shield"}
    assert "\n  give Drifter shield\n" in asked.err
    prompted = brosok("table", "camp", typed="give Drifter sheild\n1\n")
    assert "1. give Drifter shield" in prompted.err
    assert "shield" in prompted.out


@pytest.mark.parametrize("copy", ["Backup", "свалка (1)"])
def test_a_campaign_answers_to_its_name_in_any_case_and_a_copy_to_its_own(brosok, home, copy):
    brosok("new", "свалка", "--system", "ruins")
    brosok("do", "Свалка", "add fighter")
    brosok("do", "СВАЛКА", "add bandit")
    assert brosok("forecast", "Свалка", "--fights", 10, "--cores", 1).status == 0
    (home / "campaigns" / f"{copy}.sqlite").write_bytes((home / "campaigns" / "свалка.sqlite").read_bytes())
    assert copy in brosok("list", "--json").json["campaigns"]
    assert "Bandit" in brosok("show", copy).out == brosok("show", copy.upper()).out
    assert brosok("new", copy.lower(), "--system", "ruins").status == 2
