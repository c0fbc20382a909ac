"""Posts in the players' own words: in the command bar, over the API, and in the game master's inbox."""

import re

import pytest
from playwright.sync_api import expect

from brosok.campaign import GAME_MASTER, Viewer
from brosok.files import read_scenes
from brosok.wording import Language

SCENE = """
system: silence
cast:
  Вера: {agility: 14, weapon: akmn, at: [0, 0]}
  Лев: {agility: 13, weapon: sledgehammer, at: [2, 0]}
  Ким: {agility: 12, weapon: ПМ, at: [0, 2]}
  Ната: {agility: 11, weapon: ПМ, at: [1, 1]}
  Пётр Аркадьевич Долгоруков: {agility: 10, weapon: ПМ, at: [3, 1]}
  Бандит: {side: foes, hp: 900, agility: 5, reaction: none, at: [10, 0]}
  Мародёр: {side: foes, hp: 900, agility: 4, reaction: none, at: [20, 5]}
"""
FORUM = """\
#41
Вера
12.03.2031 14:22
[i]Только бы не заклинило.[/i] Ныряю за ящик и даю короткую очередь по ближайшему.
________
Тише едешь — дальше будешь.

#42
boris_77
12.03.2031 15:03
[quote="Вера"]Ныряю за ящик[/quote]
Падаю на землю и закрываю голову руками.

#43
Ким
12.03.2031 16:40
Приседаю у стены. Если мародёр высунется — стреляю в него.

#44
Ната (lisa)
12.03.2031 18:11
— Получай! — Ната стреляет в бандита.

#45
Долгоруков
13.03.2031 09:30
Поправляю очки и стреляю в бандита.
Отредактировано Долгоруков (13.03.2031 09:41)
"""
PHONE = {"viewport": {"width": 375, "height": 720}, "is_mobile": True, "has_touch": True}


@pytest.fixture
def squad(new_table):
    table = new_table(scene=read_scenes(SCENE)[0])
    table.do("бой")
    return table


def press(within, name):
    within.get_by_role("button", name=name).first.click()


def test_five_pasted_posts_become_a_resolved_round_and_a_forum_answer(squad, seated):
    page = seated(squad)
    page.get_by_role("link", name="Входящие").click()
    page.get_by_label("Посты", exact=True).fill(FORUM)
    press(page, "Разобрать")
    posts = page.locator(".pasted")
    expect(posts).to_have_count(5)
    expect(posts.nth(0)).to_contain_text("очередь «Бандит»")

    posts.nth(1).get_by_label("Чей это пост?").select_option("Лев")
    expect(posts.nth(1)).to_contain_text("Падаю на землю»")
    press(posts.nth(4), "Исправить")
    for verb in ("Удар", "Выстрел"):
        press(page.get_by_role("dialog"), verb)
        expect(page.locator("#particulars code")).to_contain_text(verb.lower())
    page.locator("#arg-target").select_option("Мародёр")
    expect(page.locator("#particulars code")).to_contain_text("Мародёр")
    press(page, "В заявку")
    expect(posts.nth(4).locator(".orders")).to_contain_text("выстрел «Мародёр»")
    assert squad.campaign.state(GAME_MASTER).orders == {}

    press(page, "Заявить все")
    expect(page.locator("#round dt")).to_have_count(5)
    expect(page.get_by_label("Посты", exact=True)).to_have_value("")
    press(page, "Разыграть")
    press(page, "Сработало")
    expect(page.locator(".held")).to_have_count(0)
    press(page, "Скопировать ответ")
    answer = page.evaluate("navigator.clipboard.readText()")
    assert re.search(
        "Раунд 1.*Вера → Бандит.*Лев.*Ната → Бандит.*→ Мародёр.*Ким → Мародёр", answer, re.DOTALL
    )
    assert squad.campaign.state(GAME_MASTER).fight.round == 2

    page.get_by_label("Посты", exact=True).fill("boris_77\nВстаю.")
    press(page, "Разобрать")
    expect(page.get_by_label("Чей это пост?")).to_have_value("Лев")


def test_a_player_on_a_phone_confirms_a_reading_with_one_tap(squad, seated):
    squad.do("назначить Вера Аня")
    page = seated(squad, Viewer.player("Аня"), **PHONE)
    bar, post = (
        page.get_by_role("combobox", name="Команда"),
        "Приседаю за бочкой. Если бандит высунется — стреляю.",
    )
    bar.fill(post)
    bar.press("Enter")
    expect(page.locator(".reading").first).to_contain_text(re.compile("← «Приседаю.*\\d%", re.DOTALL))
    page.locator(".reading").first.get_by_role("button", name="Действовать").dblclick()
    expect(bar).to_have_value("")
    expect(page.locator("#log blockquote")).to_have_text(post)
    page.get_by_text("Наготове: Вера").click()
    press(page.locator(".held"), "Отозвать")
    expect(page.locator(".held")).to_have_count(0)


def test_the_api_answers_a_post_with_whole_commands(squad):
    client = squad.visitor()
    client.headers["Authorization"] = f"Bearer {squad.token(GAME_MASTER)}"
    asked = client.post(f"{squad.api}/commands", json={"line": "Вера: Вздыхаю и стреляю в бандита."})
    assert (asked.status_code, "%" in asked.json()["text"]) == (422, True)
    done = client.post(f"{squad.api}/commands", json={"line": asked.json()["answers"][0]["line"]})
    assert "Вера → Бандит" in done.json()["text"]


def fields(*posts):
    names = ("actor", "text", "step")
    return {
        f"post.{n}.{name}": x for n, post in enumerate(posts) for name, x in zip(names, post, strict=True)
    }


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (("", "Жду.", ""), "post 2"),
        (("Вера", "Лежу.", "лечь"), "several posts"),
        (("Лев", "Бью.", "удар Некто"), "Некто"),
    ],
)
def test_all_are_declared_or_none(squad, second, cause):
    revision, sent = squad.campaign.revision, fields(("Вера", "Сажусь.", "присесть"), second)
    refusal = squad.master().post(f"{squad.url}/inbox/declare?lang={Language.EN}", data=sent)
    assert (refusal.status_code, cause in refusal.text, squad.campaign.revision) == (422, True, revision)


def test_they_are_declared_once_and_undone_together(squad):
    sent = fields(("Вера", "[b]Сажусь.[/b]", "присесть"), ("-", "Флуд.", ""), ("Лев", "Лежу.", "лечь"))
    sent |= {"seen": squad.campaign.cursor(GAME_MASTER), "post.2.secret": "on"}
    master = squad.master()
    assert [master.post(f"{squad.url}/inbox/declare", data=sent).status_code for _ in range(2)] == [200, 422]
    seen = squad.spectator().get(squad.url).text
    assert [word in seen for word in (">Сажусь.<", "Флуд", "Лежу")] == [True, False, False]
    squad.do("undo")
    assert squad.campaign.state(GAME_MASTER).orders == {}


def test_the_post_of_one_who_is_elsewhere_is_asked_about(squad):
    squad.do("place Лев to=Подвал")
    read = squad.master().post(f"{squad.url}/inbox/read", data={"pasted": "Вера\nЖду.\nЛев\nКрадусь."}).text
    assert (read.count("<article"), read.count("pasted unclear")) == (2, 1)


def test_a_pasted_grenade_warns_of_the_friends_that_it_would_catch(squad):
    squad.do("set Вера.weapon=grenade")
    pasted = {"pasted": "Вера\nБросаю гранату в бандита."}
    read = squad.master().post(f"{squad.url}/inbox/read?lang=en", data=pasted).text
    assert re.search("Friends with no cover[^<]*Лев", read)
