"""A party that splits: the group follows one place, and everyone else plays in private."""

import json
import sqlite3
from contextlib import closing

import pytest

from brosok import Campaign
from brosok.campaign.fair.keys import Keys
from brosok.campaign.journal.home import home

from .fakes.platform import ANYA, BORIS, MASTER
from .tables import attacked, cast

FOES, END, STALE = "Сыграть за противников", "Закончить ход", "устарела"


def in_private(chat, *lines, user=MASTER):
    return [chat.say(user, line, private=True) for line in lines][-1]


def split(chat):
    """Бродяга is in the cellar with Гоблин, and the game master is turned to it."""
    cast(chat).say(MASTER, "/отправить Бродягу в Подвал")
    in_private(chat, "перейти в Подвал", "add name=Гоблин side=foes hp=500 strength=30")
    return chat


def readers_of(heard, label):
    return [each.reader for each in heard if label in each.buttons]


def test_a_fight_elsewhere_is_played_with_private_buttons(chat):
    before = len(split(chat).seen)
    heard = in_private(chat, "бой врасплох=Бродяга")
    assert "Ваш ход: Гоблин · Подвал" in heard.to(MASTER)
    in_private(chat, "перейти в Основное")
    heard = chat.press(MASTER, heard.buttons["Атака: Бродяга"], private=True)
    assert readers_of(heard, "Уклонение") == [ANYA.id]
    assert "Гоблин → Бродяга" in chat.press(ANYA, heard.buttons["Уклонение"], private=True).to(ANYA)
    assert {each.reader for each in chat.seen[before:]} == {MASTER.id, ANYA.id}


def test_each_place_has_buttons_of_its_own(vk):
    cellar = in_private(split(vk), "бой врасплох=Бродяга").buttons
    main = in_private(vk, "перейти в Основное", "бой врасплох=Искра")
    assert readers_of(main, END) == [None]
    ended = vk.press(MASTER, cellar[END], private=True)
    assert ("Место: Подвал" in ended.to(MASTER), ended.public) == (True, "")
    assert STALE in vk.press(MASTER, cellar[END], private=True).to(MASTER)
    in_private(vk, "перейти в Подвал")
    played = vk.press(MASTER, main.buttons[FOES])
    assert ("Альфа → Искра" in played.public, played.to(ANYA)) == (True, "")


def test_the_buttons_of_two_places_never_share_a_message(vk):
    split(vk).say(MASTER, "/отправить Искру, Альфу в Чердак")
    heard = in_private(vk, "бой врасплох=Бродяга\nперейти в Чердак\nбой врасплох=Искра")
    prompts = [(each.text.splitlines()[-1], [*each.buttons]) for each in heard if each.buttons]
    assert prompts == [
        ("Ваш ход: Гоблин · Подвал", [FOES, "Атака: Бродяга", END]),
        ("Ваш ход: Альфа · Чердак", [FOES, "Атака: Искра", END]),
    ]


def test_a_button_stored_without_a_place_is_for_the_first(vk):
    button = in_private(split(vk), "перейти в Основное", "бой врасплох=Искра").buttons[END]
    with closing(sqlite3.connect(home() / "bots" / "vk.sqlite")) as store, store:
        for key, body in store.execute("SELECT id, body FROM offers").fetchall():
            older = {name: value for name, value in json.loads(body).items() if name != "place"}
            store.execute("UPDATE offers SET body = ? WHERE id = ?", (json.dumps(older), key))
    in_private(vk, "перейти в Подвал", "бой")
    assert "Раунд 2" in vk.press(MASTER, button).public


def test_other_buttons_act_where_they_were_made_too(vk):
    in_private(split(vk), "перейти в Основное", "add name=Новичок")
    again = vk.say(MASTER, "/бросок 2к6").buttons["Бросить ещё"]
    vk.say(BORIS, "/leave")
    in_private(vk, "перейти в Подвал")
    assert "2d6" in vk.press(MASTER, again).public
    away = vk.press(ANYA, again)
    assert ("2d6" in away.to(ANYA), away.public) == (True, "")
    given = vk.say(BORIS, "/join Вика").buttons["Новичок → Вика"]
    assert "Новичок: теперь играет Вика" in vk.press(MASTER, given).public


def test_an_answer_to_a_question_does_not_act_in_another_place(vk):
    (answer, *_) = in_private(split(vk), "урон Гоблен 5").buttons.values()
    in_private(vk, "перейти в Основное", "add name=Гоблин side=foes hp=500")
    vk.press(MASTER, answer, private=True)
    with Campaign.open("стол") as campaign:
        assert campaign.world["Гоблин"].hp == 500


@pytest.mark.parametrize("user", [ANYA, MASTER], ids=["player", "master"])
def test_what_is_typed_in_the_group_about_another_place_is_answered_in_private(vk, user):
    split(vk)
    for line in ("статус", "лист Гоблин", "Бродяга: атака Гоблин", "Бродяга: атака Гоблен", "помощь атака"):
        heard = vk.say(user, f"/{line}")
        assert heard.public == f"{user.name}, ответ — в личных сообщениях."
        assert heard.to(user)


def test_a_line_without_a_slash_may_start_with_somebody_in_another_place(vk):
    assert "Альфа → Искра" in in_private(split(vk), "Альфа: атака Искра").public


def test_companions_away_from_the_group_see_each_others_rolls(vk):
    split(vk).say(MASTER, "/отправить Искру в Подвал")
    heard = in_private(vk, "бросок 2к6", user=ANYA)
    assert ("2d6" in heard.to(BORIS), heard.public) == (True, "")


def test_the_group_follows_a_broadcast(vk):
    split(vk).say(MASTER, "/транслировать Подвал")
    assert readers_of(vk.say(MASTER, "/бой врасплох=Гоблин"), "Атака: Гоблин") == [None]
    heard = in_private(vk, "перейти в Основное", "бой врасплох=Альфа")
    assert (readers_of(heard, "Атака: Альфа"), heard.public) == ([BORIS.id], "")


def test_a_player_who_leaves_and_gets_no_private_messages_is_told_and_loses_nothing(vk):
    vk.closed_to.add(ANYA.id)
    heard = cast(vk).say(MASTER, "/отправить Бродягу в Подвал")
    assert "не могу написать вам лично" in heard.public
    assert "Аня играет вдали от общего чата" in heard.to(MASTER)
    heard = in_private(vk, "перейти в Подвал", "add name=Гоблин side=foes", "бой врасплох=Гоблин")
    assert (heard.public, "вдали" in heard.to(MASTER)) == ("", False)
    vk.closed_to.clear()
    heard = in_private(vk, "/start secrets", user=ANYA)
    assert "Бродяга → Гоблин" in vk.press(ANYA, heard.buttons["Атака: Гоблин"], private=True).to(ANYA)


def test_a_masked_character_is_asked_to_react(vk):
    in_private(cast(vk), "маска Бродяга Незнакомец")
    heard = attacked(vk)
    assert "Бродяга" not in heard.public
    assert "Альфа → Бродяга" in vk.press(ANYA, heard.buttons["Уклонение"]).to(MASTER)


ELSEWHERE = (
    ("перейти в Подвал", "add name=Гоблин side=foes hp=500", "бой врасплох=Гоблин", "перейти в Основное"),
    ("Гоблин: атака Бродяга принудительно",),
    ("Бродяга: ответ нет", "урон Гоблин 5"),
    ("перейти в Подвал", "дальше", "перейти новое Чердак", "add name=Сова", "перейти в Основное"),
    ("убрать Гоблин",),
)
IN_HIDING = (
    ("add name=Гоблин side=foes hp=500 hidden",),
    ("урон Гоблин 5",),
    ("add name=Сова side=foes hidden", "заметка Сова ждёт"),
    ("убрать Сова",),
    ("убрать Гоблин",),
)


def evening(chat, secrets):
    """What the group and Борис get, who presses his first buttons after all that has happened unseen."""
    cast(chat).say(MASTER, "/отправить Бродягу в Подвал")
    buttons, steps = chat.say(MASTER, "/бой врасплох=Альфа").buttons, iter(secrets)
    for line in ("статус", "журнал", "игроки", "атака Гоблин", "шансы атака Альфа"):
        for secret in next(steps, ()):
            in_private(chat, secret)
        chat.say(BORIS, f"/{line}")
        chat.say(MASTER, f"/{line}" if line in ("статус", "игроки") else "/лист Искра")
    chat.say(MASTER, "/chapter")  # so that the same faces come next, however many were drawn unseen
    assert "Искра → Альфа" in chat.press(BORIS, buttons["Атака: Альфа"]).public
    return [(x.reader, x.text, [*x.buttons], x.pings) for x in chat.seen if x.reader in (None, BORIS.id)]


@pytest.mark.parametrize("secrets", [ELSEWHERE, IN_HIDING], ids=["elsewhere", "hidden"])
def test_what_is_unseen_changes_no_message_to_the_group_or_to_a_player(fake, monkeypatch, tmp_path, secrets):
    monkeypatch.setattr(Keys, "new", lambda: Keys(open="open", secret="secret"))
    heard = []
    for number, unseen in enumerate(((), secrets)):
        monkeypatch.setenv("BROSOK_HOME", str(tmp_path / f"twin {number}"))
        messages = evening(chat := fake("vk").start(), unseen)
        chat.stop()
        heard.append(sorted(messages, key=lambda each: each[0] or 0))
    assert heard[0] == heard[1]
