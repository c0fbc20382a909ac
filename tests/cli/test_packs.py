import json
from fractions import Fraction

import pytest

PACK = """\
system: ruins
weapons:
  Rail gun: {damage: 1d4+20}
house_rules:
  Steady aim: {slot: attack, when: cover, value: 5}
"""
SCENE = """\
system: ruins
cast:
  Ash: {hp: 20, weapon: Rail gun, conditions: [cover]}
  Bo: {side: foes, hp: 20, base_defence: 16, weapon: {damage: 1d8}}
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {
        "pack.yaml": PACK,
        "no-rule.yaml": PACK.partition("house_rules")[0],
        "feeble.yaml": PACK.replace("+20", ""),
        "scene.yaml": SCENE,
        "shot.yaml": SCENE + "steps: [{do: 'Ash: attack Bo', dice: [11, 2]}]",
        "list.csv": "Name,Damage,Price\nAxe,1d8,30\n",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)


def test_a_weapon_and_a_house_rule_show_in_the_report_the_odds_and_the_forecast(brosok):
    report = brosok("play", "shot.yaml", "--pack", "pack.yaml").out
    assert "+ 5 Steady aim = 16" in report
    assert "22 damage" in report

    def odds(pack, path):
        ran = brosok(
            "odds", "--scene", "scene.yaml", "--pack", pack, "--of", path, "Ash: attack Bo", "--json"
        )
        return {value: Fraction(chance) for value, chance in ran.json["distribution"].items()}

    assert odds("no-rule.yaml", "result.hit")["1"] == Fraction(5, 20)
    assert odds("pack.yaml", "result.hit")["1"] == Fraction(10, 20)
    assert odds("pack.yaml", "Bo.hp") == {"0": Fraction(1, 2), "20": Fraction(1, 2)}


def test_a_comment_does_not_swallow_the_option_after_it(brosok):
    options = ("Ash: attack Bo # plainly", "--versus", "attack Bo mod=2")
    assert "attack Bo mod=2" in brosok("odds", "--scene", "scene.yaml", "--pack", "pack.yaml", *options).out


def test_a_campaign_keeps_its_packs_when_the_files_are_gone(brosok, tmp_path):
    assert brosok("new", "yard", "--pack", "pack.yaml").status == 0
    assert "skipped: Price" in brosok("pack", "add", "yard", "list.csv").out
    for name in ("pack.yaml", "list.csv"):
        (tmp_path / name).unlink()
    weapons = brosok("do", "yard", "catalogue weapons").out
    assert "Rail gun" in weapons
    assert "Axe" in weapons


def test_one_faulty_file_loads_none(brosok):
    brosok("new", "yard", "--system", "ruins")
    assert brosok("pack", "add", "yard", "list.csv", "shot.yaml").status == 2
    assert "Axe" not in brosok("do", "yard", "catalogue weapons").out


def test_check_tells_packs_from_scenes_and_reports_each_file(brosok):
    ran = brosok("check", "pack.yaml", "scene.yaml", "list.csv", "--json")
    assert (ran.status, [each["ok"] for each in ran.json["files"]]) == (1, [True, False, False])
    assert "line 3" in ran.json["files"][1]["text"]
    assert "--system" in ran.json["files"][2]["text"]
    assert brosok("check", "scene.yaml", "list.csv", "--pack", "pack.yaml", "--system", "ruins").status == 0


def test_export_overwrites_only_when_told_to(brosok, tmp_path):
    brosok("new", "yard", "--pack", "pack.yaml")
    assert brosok("pack", "export", "yard", "list.csv").status == 2
    assert "Axe" in (tmp_path / "list.csv").read_text()
    assert (
        brosok("pack", "export", "yard", "list.csv", "--own", "--shelf", "weapons", "--replace").status == 0
    )
    assert (tmp_path / "list.csv").read_text("utf-8-sig").splitlines()[2].startswith("Rail gun,1d4+20,")
    assert brosok("pack", "export", "ruins", "list.pdf").status == 2


def test_the_schema_of_one_game(brosok):
    schema = json.loads(brosok("pack", "schema", "ruins", "--scene").out)
    assert {name.partition(".")[0] for name in schema["definitions"]} == {"any", "ruins"}


def test_a_doubtful_sheet_is_previewed_with_the_option_that_answers_it(brosok, tmp_path):
    (tmp_path / "odd.csv").write_text("Name,damageDice,Price\nAdze,1d6,30\n")
    brosok("new", "camp", "--system", "ruins")
    asked = brosok("pack", "add", "camp", "odd.csv")
    assert asked.status == 2
    assert "B: damageDice (1d6) → ?" in asked.err
    assert '--column "B=damage"' in asked.err
    assert "Columns skipped: Price" in brosok("pack", "add", "camp", "odd.csv", "--column", "B=damage").out
    assert "Adze" in brosok("do", "camp", "catalogue weapons").out


def test_a_check_shows_the_names_that_were_read(brosok):
    assert "1 entry: Axe" in brosok("check", "list.csv", "--system", "ruins").out


def test_the_catalogue_is_told_which_shelf_a_sheet_is_for(brosok, tmp_path):
    (tmp_path / "plus.csv").write_text("Name,Bonus\nFelt,2\n")
    assert brosok("catalogue", "ruins", "--pack", "plus.csv").status == 2
    assert "Felt" in brosok("catalogue", "ruins", "--pack", "plus.csv", "--shelf", "armour").out


@pytest.mark.parametrize(
    "words",
    [("play",), ("forecast", "--fights", "2", "--cores", "1"), ("odds", "Ann: attack Rat", "--scene")],
)
def test_a_list_for_a_single_run_is_asked_about_and_answered(brosok, tmp_path, words):
    scene, weapons = tmp_path / "scene.yaml", tmp_path / "weapons.csv"
    scene.write_text("{system: ruins, cast: {Ann: {weapon: Adze}, Rat: {side: foes, hp: 1}}}")
    weapons.write_text("Name,damageDice\nAdze,1d6\n")
    asked = brosok(*words, scene, "--pack", weapons)
    assert asked.status == 2
    assert "--column" in asked.err
    assert brosok(*words, scene, "--pack", weapons, "--column", "B=damage").status == 0
