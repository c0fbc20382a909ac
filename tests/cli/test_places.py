"""The command line and a party that splits."""

import json

import pytest

from brosok import Campaign, Language
from brosok.campaign import GAME_MASTER, Viewer
from brosok.cli.table import prompt_for
from brosok.files import read_scenes

SCENE = """
system: ruins
cast:
  Бродяга: {hp: 40}
  Искра: {hp: 40}
  Альфа: {side: foes}
  Гоблин: {side: foes}
"""
ANYA, BORIS = Viewer.player("Аня"), Viewer.player("Борис")
CELLAR = "Старый подвал"


@pytest.fixture(autouse=True)
def campaign(home, monkeypatch):
    monkeypatch.setenv("BROSOK_LANG", "ru")
    with Campaign.create("игра", read_scenes(SCENE)[0].world) as made:
        made.do(f"assign Бродяга Аня\nassign Искра Борис\nотправить Бродягу, Гоблина в {CELLAR}")
        made.do("Бродяга: бросок 1к4")
        made.do("тайно Бродяга: бросок 1к6")
        made.do("Искра: бросок 1к8")
        yield made


def test_each_place_has_its_own_post_and_mark(brosok):
    cellar, main = (brosok("post", "игра", "--new", *x) for x in (("--place", "старый подвал"), ()))
    assert [die in cellar.out for die in ("d4", "d6", "d8")] == [True, False, False]
    assert [die in main.out for die in ("d4", "d6", "d8")] == [False, False, True]
    assert ("--place" in main.err, cellar.err) == (True, "")
    brosok("do", "игра", "Бродяга: бросок 1к12")
    later = brosok("post", "игра", "--new", "--place", CELLAR).out
    assert ("d12" in later, "d4" in later) == (True, False)


def test_a_post_of_a_place_does_not_tell_how_much_happened_unseen(brosok, campaign):
    def post_after(*unseen):
        brosok("post", "игра", "--new", "--place", CELLAR)
        for line in (*unseen, "урон Бродяга 3", "почему", "отмена"):
            campaign.do(line)
        return brosok("post", "игра", "--new", "--place", CELLAR).out

    assert "Отменена" in (plain := post_after())
    assert post_after("Искра: бросок 1к8", "тайно Бродяга: бросок 1к6") == plain


def test_tables_of_a_place_are_an_onlookers(brosok):
    post = brosok("post", "игра", "--place", CELLAR, "--status", "--sheet", "Бродяга").out
    assert [each in post for each in ("Бродяга", "Гоблин", "без ран", "Искра")] == [True, True, True, False]
    assert brosok("post", "игра", "--sheet", "Бродяга").status == 2
    assert "Гоблин" in brosok("post", "игра", "--sheet", "Гоблин", "--as", "мастер").out


def test_the_game_masters_post_says_where_things_happened(brosok):
    post = brosok("post", "игра", "--as", "мастер", "--format", "text").out
    assert (
        post.index(f"Место: {CELLAR}") < post.index("d4") < post.rindex("Место: Основное") < post.index("d8")
    )


@pytest.mark.parametrize("command", ["post", "show"])
def test_a_player_cannot_tell_anothers_place_from_none(brosok, command):
    real, none = (brosok(command, "игра", "--as", "Борис", "--place", x) for x in (CELLAR, "Новый чердак"))
    assert (real.status, real.out, real.err.replace(CELLAR, "Новый чердак")) == (2, "", none.err)
    assert "Бродяга" in brosok(command, "игра", "--as", "Аня", "--place", CELLAR).out


def test_a_forecast_says_which_place_it_is_of(brosok):
    main, cellar = (brosok("forecast", "игра", "--fights", "5", *x) for x in ((), ("--place", CELLAR)))
    assert ("Выбрано «Основное»" in main.err, "Искра" in main.out, "Бродяга" in main.out) == (
        True,
        True,
        False,
    )
    assert (cellar.err, "Бродяга" in cellar.out) == ("", True)


def test_a_sheet_joins_the_place_that_is_named(brosok, campaign, tmp_path):
    (form := tmp_path / "form.txt").write_text(brosok("sheet", "random", "ruins", "--seed", "2").out, "utf-8")
    assert brosok("sheet", "add", "игра", form, "--place", CELLAR).status == 0
    assert [len(cast) for cast in campaign.all_places.casts.values()] == [2, 3]


def test_a_players_export_has_their_characters_in_every_place(brosok, campaign, tmp_path):
    campaign.do("assign Искра Аня")
    brosok("export", "игра", file := tmp_path / "export.json", "--as", "Аня")
    export = json.loads(file.read_text("utf-8"))
    casts = [export["cast"], *(each["cast"] for each in export["other_places"].values())]
    assert sorted(name for cast in casts for name in cast) == ["Альфа", "Бродяга", "Гоблин", "Искра"]
    assert brosok("verify", file).status == 0


def test_the_prompt_has_the_place_and_the_turn_as_the_viewer_knows_them(campaign):
    campaign.do(f"перейти в {CELLAR}\nмаска Гоблин Незнакомец\nбой врасплох=Бродяга")
    prompts = [prompt_for(campaign, viewer, Language.RU) for viewer in (GAME_MASTER, ANYA, BORIS)]
    assert prompts == [f"{CELLAR} · Гоблин", f"{CELLAR} · Незнакомец", ""]


@pytest.mark.parametrize(
    ("begun", "word"),
    [
        ("перейти ", "Ст"),
        ("перейти в ", "ст"),
        ("перейти в Старый ", "п"),
        ("broadcast ", "Ст"),
        ("place Искра ", "to=Ст"),
        ("отправить Искру ", "куда=Ст"),
        ("отправить Искру в ", "Ст"),
    ],
)
def test_a_place_is_completed(campaign, begun, word):
    (offer,) = campaign.completions(begun + word, GAME_MASTER, Language.RU)
    assert CELLAR in str(campaign.read(begun + offer).order.arguments)
    assert campaign.completions(begun + word, BORIS, Language.RU) == []


def test_a_mistyped_place_is_answered_with_those_that_there_are(brosok):
    assert f"Есть такие: Основное, {CELLAR}" in brosok("post", "игра", "--place", "Старый подвл").err
