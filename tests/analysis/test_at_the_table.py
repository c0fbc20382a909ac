"""The `odds` and `forecast` verbs."""

import re

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign.model.roles import GAME_MASTER, SPECTATOR, Viewer
from brosok.dice import TypedSource
from brosok.files import read_scenes
from brosok.render import plain_text, step_json

PLAYER = Viewer.player("Вера")
RUINS = "{system: ruins, cast: {Лев: drifter, Альфа: {side: foes, %s}}}"
HAMMER = "{system: hammer, cast: {Лев: {psi: beta}, Альфа: {side: foes, %s}}}"
SILENCE = "{system: silence, cast: {Лев: {weapon: akmn}, Альфа: {side: foes, %s}}}"
RECRUIT = "{system: hammer, cast: {Лев: {}, Альфа: {side: party, believed: loyal, %s}}}"
LEADS = "{system: hammer, cast: {Лев: {}}, leads: {%s}}"


def campaign_of(scene):
    """Its source has no faces, so any die drawn is an error."""
    campaign = Campaign.in_memory(read_scenes(scene)[0].world, TypedSource(()))
    campaign.do("assign Лев Вера")
    return campaign


def answer(scene, line, viewer):
    with campaign_of(scene) as campaign:
        try:
            reply = step_json(campaign.do(line, by=viewer), Language.RU)
        except BrosokError as error:
            return error.say(Language.RU)
    return reply["text"], reply["result"]


@pytest.mark.parametrize(
    "line",
    [
        "odds 2d6",
        "шансы 2к6 или к12",
        "Лев: шансы атакую альфу",
        "odds Лев: attack Альфа | check strength",
        "прогноз",
    ],
)
def test_asking_changes_nothing_and_draws_no_die(line, ticking):
    with campaign_of(RUINS % "hp: 5") as campaign:
        before = campaign.world, campaign.revision
        text = plain_text(campaign.do(line).notes, Language.RU)
        assert (campaign.world, campaign.revision) == before
    assert "%" in text
    assert set(re.findall("[a-z_]{3,}", text)) <= set(line.split())


@pytest.mark.parametrize(
    ("scene", "one", "other", "line"),
    [
        (RUINS, "base_defence: 5", "base_defence: 19", "attack Альфа"),
        (RUINS, "hp: 3", "hp: 300", "attack Альфа of=Альфа.hp"),
        (RUINS, "hp: 2, max_hp: 10", "hp: 4, max_hp: 10", "attack Альфа"),
        (RUINS, "gear: [shield]", "gear: []", "attack Альфа react=block"),
        (RUINS, "reaction: dodge, resistance: 2", "hp: 30", "attack Альфа or attack Альфа crystal"),
        (SILENCE, "vest: security_vest, luck: 9", "hp: 20", "burst Альфа bullets=3"),
        (SILENCE, "agility: 9", "out_of_reach: [head]", "shoot Альфа head running"),
        (HAMMER, "conditions: [shielded]", "conditions: []", "psi Альфа effect=read distance=5"),
        (HAMMER, "clues: [Ключ]", "attitude: hostile", "question Альфа by=persuasion of=result.clues"),
        (RECRUIT, "loyalty: loyal", "loyalty: traitor", "test_loyalty Альфа of=result.seems"),
        (RECRUIT, "loyalty: loyal", "loyalty: traitor", "check of=Альфа.loyalty"),
        (LEADS, "Гараж: {clues: [След]}", "Гараж: {difficulty: 40}", "investigate Гараж of=result.clues"),
        (LEADS, "Гараж: {suspicion: 2}", "Гараж: {}, Склад: {hidden: true}", "check of=scene.leads"),
    ],
)
def test_a_secret_changes_the_odds_of_the_game_master_alone(scene, one, other, line):
    def answers(viewer):
        return [answer(scene % secret, f"odds Лев: {line}", viewer) for secret in (one, other)]

    first, second = answers(GAME_MASTER)
    assert first != second
    for viewer in (PLAYER, SPECTATOR):
        first, second = answers(viewer)
        assert first == second


def test_a_player_is_told_what_is_assumed_and_need_not_name_their_character():
    text, result = answer(RUINS % "hp: 60, base_defence: 19", "шансы атакую альфу", PLAYER)
    assert result["assumed"] == ["Альфа"]
    assert result["chances"]["hit"] == "13/20"
    assert "30/30" in text


@pytest.mark.parametrize("line", ["odds d6", "odds roll d6", "шансы Лев: бросок к6", "odds (d6)"])
def test_dice_may_be_asked_about_with_or_without_the_verb(line):
    assert answer(RUINS % "", line, SPECTATOR)[1]["distribution"] == dict.fromkeys("123456", "1/6")


def test_a_game_s_own_shorthand_is_an_action_and_not_arithmetic():
    assert answer(HAMMER % "", "odds 20/10", PLAYER)[1]["chances"]["success"] == "33/50"


def test_a_closed_sheet_has_no_odds_and_a_player_no_forecast():
    assert "скрыт" in answer(RUINS % "", "шансы Альфа: атака Льва", PLAYER)
    assert "мастер" in answer(RUINS % "", "прогноз", PLAYER)


def test_a_comparison_names_the_best_option():
    text, result = answer(RUINS % "", "Лев: шансы атака альфы или атака альфы кристалл", GAME_MASTER)
    assert [option["chances"]["hit"] for option in result["options"]] == ["13/20", "7/10"]
    assert re.search(r"больше урона +вариант 2", text)


def test_a_forecast_compares_a_ruling_and_balances_a_fight(ticking):
    _, compared = answer(RUINS % "hp: 5", "прогноз critical_damage=none", GAME_MASTER)
    assert [each["rulings"]["critical_damage"] for each in (compared, *compared["versus"])] == [
        "twice",
        "none",
    ]
    _, balanced = answer(RUINS % "hp: 5", "прогноз колосс 60%", GAME_MASTER)
    assert (balanced["target"], balanced["count"]) == (0.6, 1)


@pytest.mark.parametrize("line", ["прогноз 60%", "прогноз 60 % точнее"])
def test_a_chance_with_no_foe_is_told_to_name_one(line, ticking):
    text, _ = answer(RUINS % "hp: 5", line, GAME_MASTER)
    assert "назовите и врага: «прогноз Имя 60%»" in text


@pytest.mark.parametrize(
    "line", ["odds", "odds 2d", "odds status", "odds Лев: dance", "odds |", "odds Лев: attack"]
)
def test_bad_questions_are_refused(line):
    assert isinstance(answer(RUINS % "", line, GAME_MASTER), str)
