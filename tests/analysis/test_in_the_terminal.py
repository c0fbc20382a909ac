"""`brosok odds` and `brosok forecast`."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from brosok import Language, odds
from brosok.analysis.figures import Percent, bands
from brosok.cli import main


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main(words) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in words else printed.err if status else printed.out

    return run


def test_the_odds_of_dice_as_json(run):
    found = run("odds", "2d6", "--json")
    assert (found["method"], found["distribution"]["7"], found["mean"]) == ("exact", "1/6", 7)


def test_the_chart_has_a_bar_and_an_at_least_figure_for_each_total(run):
    lines = [line.split() for line in run("odds", "2d6").splitlines() if "█" in line]
    assert [line[0] for line in lines] == list(map(str, range(2, 13)))
    assert max(lines, key=lambda line: len(line[3]))[:3] == ["7", "16.7%", "58.3%"]


def test_two_expressions_are_compared(run):
    (contest,) = run("odds", "2d6", "vs", "d12", "--json")["contests"]
    assert (contest["greater"], contest["equal"], contest["less"]) == ("1/2", "1/12", "5/12")
    assert "41.7%" in run("odds", "2d6", "--versus", "d12")


@pytest.mark.parametrize("expression", ["7", "d100-50", "10d6!", "100d6", "d6*1000+d20"])
def test_bands_cover_every_outcome_once(expression):
    distribution = odds(expression)
    shown = bands(distribution, 14)
    assert len(shown) <= 14
    assert sum(band.chance for band in shown) == 1
    assert all(band.at_least == distribution.at_least(band.low) for band in shown)


def test_only_the_impossible_and_the_certain_are_rounded_to_the_ends():
    chances = (0, Fraction(1, 10**6), Fraction(1, 3), 1 - Fraction(1, 10**6), 1)
    assert [Percent(each).say(Language.RU) for each in chances] == ["0%", "<0,1%", "33,3%", ">99,9%", "100%"]


def with_steps(duel_file, tmp_path, steps):
    file = tmp_path / "scene.yaml"
    file.write_text(f"{Path(duel_file).read_text('utf-8')}steps: {steps}\n", "utf-8")
    return str(file)


def test_the_odds_of_an_action_start_where_the_steps_leave_off(run, duel_file, tmp_path):
    scene = with_steps(duel_file, tmp_path, "[condition B +cover]")
    found = run("odds", "--scene", scene, "--of", "result.hit", "A: attack B", "--json")
    assert (found["method"], found["distribution"], found["mean"]) == (
        "exact",
        {"0": "7/10", "1": "3/10"},
        0.3,
    )


def test_a_forecast_sets_two_rulings_side_by_side(run, duel_file):
    words = (
        "forecast",
        duel_file,
        "--fights",
        "50",
        "--ruling",
        "ties=fail",
        "--versus",
        "critical_damage=none",
    )
    found = run(*words, "--json")
    assert (found["method"], found["fights"]) == ("estimated", 50)
    assert found["wins"]["foes"]["low"] < found["wins"]["foes"]["p"] <= found["wins"]["foes"]["high"]
    assert found["versus"][0]["rulings"] == found["rulings"] | {"critical_damage": "none", "ties": "fail"}
    assert run(*words).splitlines()[2].count("%") == 6


@pytest.mark.parametrize("steps", ["[fight]", "[{do: 'A: attack B mod=9', dice: [9, 1, 1]}, set B.hp=0]"])
def test_initiative_is_rolled_anew_and_a_finished_fight_is_forecast_from_its_start(
    run, duel_file, tmp_path, steps
):
    words = ("--fights", "50", "--json")
    assert run("forecast", with_steps(duel_file, tmp_path, steps), *words) == run(
        "forecast", duel_file, *words
    )


def test_a_campaign_is_forecast_by_its_name(run, duel_file):
    run("new", "duel", "--scene", duel_file)
    assert run("forecast", "duel", "--fights", "20", "--balance", "B", "--json")["count"] == 1


@pytest.mark.parametrize(
    "words",
    [
        ("odds", "2d"),
        ("odds", "2d6", "--of", "result.hit"),
        ("odds", "--scene", "DUEL", "A: attack A"),
        ("odds", "--scene", "DUEL", "--name", "другая", "A: attack B"),
        ("forecast", "nowhere.yaml"),
        ("forecast", "DUEL", "--fights", "-5"),
        ("forecast", "DUEL", "--ruling", "luck=3"),
        ("forecast", "DUEL", "--target", "50"),
    ],
)
def test_bad_input_gets_one_message(run, duel_file, words):
    assert run(*(duel_file if word == "DUEL" else word for word in words), status=2).count("\n") == 1
