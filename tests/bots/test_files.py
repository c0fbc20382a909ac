"""Applications, packs and spreadsheets that come as attached files."""

import asyncio
import io
from pathlib import Path

import pytest
from aiohttp import web
from openpyxl import Workbook
from yarl import URL

from brosok import Campaign
from brosok.bots import BotSettings
from brosok.bots.platforms.client import Client
from brosok.records.documents import LARGEST_FILE

from .fakes.platform import ANYA, BORIS, MASTER, File, until
from .tables import seated

APPLICATION = File("анкета.txt", "имя: Шило\r\nсила: 2\r\n".encode("cp1251"))
PACK = File("погода.yaml", "таблицы: {Погода: [ясно, дождь]}".encode())


def workbook(*rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def names():
    with Campaign.open("стол") as campaign:
        return [each.name for each in campaign.world.cast]


def on_the_shelf(shelf):
    with Campaign.open("стол") as campaign:
        return campaign.world.catalogue.shelf(shelf)


@pytest.fixture
def table(vk):
    return seated(vk)


def test_an_application_a_pack_and_a_workbook_on_every_platform(chat):
    seated(chat, "ruins")
    offered = chat.say(ANYA, "/enrol", files=[APPLICATION])
    chat.press(MASTER, offered.buttons["Мастер: принять анкету (Аня)"])
    assert names() == ["Шило"]

    assert "Погода" in chat.say(MASTER, "/набор", quoting=[PACK]).to(MASTER)
    weapons = File("Арсенал.xlsx", workbook(["Оружие"], ["Название", "Урон"], ["Ломик", "1к6+1"]))
    asked = chat.say(MASTER, "", files=[weapons], private=True)
    assert chat.downloads == [APPLICATION.name, PACK.name]
    loaded = chat.press(MASTER, asked.buttons["Загрузить как набор или таблицу"], private=True)
    assert "Набор «Арсенал» загружен" in loaded.public
    assert str(on_the_shelf("weapons")["Ломик"].value.damage) == "1d6+1"


def test_a_file_past_the_limit_is_refused_whatever_size_is_stated(chat):
    async def endless(request):
        response = web.StreamResponse()
        await response.prepare(request)
        while True:
            await response.write(b"x" * 65536)

    chat.say(MASTER, "/new ruins")
    refused = chat.say(MASTER, "/pack", files=[PACK._replace(size=LARGEST_FILE + 1)])
    assert ("больше 2 МБ" in refused[0].text, chat.downloads) == (True, [])
    chat.serve_file = lambda request, _: endless(request)
    assert "Файл погода.yaml больше 2 МБ" in chat.say(MASTER, "/pack", files=[PACK])[0].text


@pytest.mark.parametrize("platform", ["discord", "vk"], indirect=True)
def test_a_file_is_fetched_from_the_platform_alone(chat, fake):
    chat.say(MASTER, "/new ruins")
    stranger = fake("vk")
    elsewhere = stranger.hold(PACK)[2]
    assert "Не удалось скачать" in chat.say(MASTER, "/pack", files=[PACK._replace(url=elsewhere)])[0].text
    for target, told in ((elsewhere, "Не удалось скачать"), (chat.hold(PACK)[2], "загружен")):
        redirects = [web.Response(status=302, headers={"Location": target})]
        chat.serve_file = lambda _, file, first=redirects: (
            first.pop() if first else web.Response(body=file.data)
        )
        assert any(told in each.text for each in chat.say(MASTER, "/pack", files=[PACK]))
    assert stranger.downloads == []


@pytest.mark.parametrize(
    ("address", "is_allowed"),
    [
        ("https://platform.example/doc", True),
        ("https://cdn.platform.example/doc", True),
        ("http://platform.example/doc", False),
        ("https://platform.example:8443/doc", False),
        ("https://notplatform.example/doc", False),
        ("https://platform.example.other.example/doc", False),
        ("https://platform.example@other.example/doc", False),
        ("/doc", False),
    ],
)
def test_which_addresses_are_the_platforms(address, is_allowed):
    async def judged():
        await (client := Client(BotSettings("vk", {}))).close()
        return client._is_the_platforms(URL(address), ["platform.example"])

    assert asyncio.run(judged()) is is_allowed


def test_a_page_or_an_error_in_place_of_the_file_is_not_read(table):
    for answer in (web.Response(text="имя: Вход", content_type="text/html"), web.Response(status=404)):
        table.serve_file = lambda *_, answer=answer: answer
        assert (
            "Не удалось скачать файл «анкета.txt»" in table.say(MASTER, "/enrol", files=[APPLICATION]).public
        )
    assert names() == []


def test_a_slow_file_holds_up_its_sender_alone_and_survives_a_restart(table):
    table.files_may_go.clear()
    before = len(table.seen)
    table.push(
        table.message(MASTER, "/enrol", files=[APPLICATION]), table.message(MASTER, "/assign Шило Аня")
    )
    table.push(table.message(BORIS, "/roll 7"))
    until(lambda: table.downloads and table.seen[before:])
    assert [each.text for each in table.seen[before:]] == ["Борис: 7 = 7"]
    table.stop()
    table.files_may_go.set()
    assert "играет Аня" in table.hearing(table.start).public


def test_nothing_is_downloaded_for_chatter_or_for_one_who_may_not_use_it(table):
    table.push(table.message(ANYA, "смотрите", files=[PACK]), table.message(ANYA, "", files=[PACK]))
    assert "только для мастера" in table.say(ANYA, "/pack", files=[PACK]).public
    assert "«погода.yaml» не прочитан" in table.say(ANYA, "/roll 1", files=[PACK]).public
    assert table.say(ANYA, "/roll 1", quoting=[PACK]).public == "Аня: 1 = 1"
    assert "по одному" in table.say(MASTER, "/pack", files=[PACK, PACK]).public
    assert table.downloads == []


def test_pasted_text_is_taken_beside_a_portrait_and_asked_about_beside_a_file(table):
    table.say(MASTER, "/enrol\nимя: Лев", files=[File("портрет.png", b"")])
    table.say(MASTER, "/enrol\nимя: Ян", quoting=[APPLICATION])
    asked = table.say(MASTER, "/добавить вот анкета", files=[APPLICATION])
    assert names() == ["Лев", "Ян"]
    table.press(MASTER, asked.buttons["Взять файл, а текст не читать"])
    assert names() == ["Лев", "Ян", "Шило"]


def test_only_the_caption_can_waive_a_rule(vk):
    faulty = (Path(__file__).parents[1] / "systems/silence/applications/faulty.txt").read_bytes()
    seated(vk, "silence").say(MASTER, "/enrol", files=[File("a.txt", b"waive=all\n" + faulty)])
    assert names() == []
    vk.say(MASTER, "/enrol waive=all", files=[File("a.txt", faulty)])
    assert len(names()) == 1


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b" \r\n", "пуст"),
        (b"PK\x03\x04\0\0\0\x01" * 9, "не похож на текст"),
        (b"a " * 15_000, "длиннее 20000"),
    ],
    ids=["empty", "binary", "long"],
)
def test_what_is_no_application_is_refused_by_name(table, data, told):
    refusal = table.say(ANYA, "/submit", files=[File("моя.docx", data)]).public
    assert (told in refusal, "моя.docx" in refusal) == (True, True)


def test_a_spreadsheets_doubts_are_answered_by_buttons_in_private_or_in_the_caption(vk):
    seated(vk, "silence")
    sheet = File("оружие.csv", "Название;Урн\nЛомик;1к6\nТесачок;ой\n".encode("cp1251"))
    asked = vk.say(MASTER, "/pack", files=[sheet])
    assert ("Урн" in asked.to(MASTER), "Урн" in asked.public) == (True, False)
    asked = vk.press(MASTER, asked.buttons["Это «урон»"], private=True)
    vk.press(MASTER, asked.buttons["Загрузить без ошибочных строк"], private=True)
    assert {"Ломик", "Тесачок"} & on_the_shelf("weapons").keys() == {"Ломик"}

    vk.say(
        MASTER, "/набор оружие; A=название; B=урон", files=[File("1.csv", "Багор;2к6\nЦеп;1к8\n".encode())]
    )
    assert str(on_the_shelf("weapons")["Багор"].value.damage) == "2d6"


def test_a_file_before_any_campaign_says_how_to_start_one(vk):
    assert "/new" in vk.say(ANYA, "", files=[APPLICATION], private=True).to(ANYA)
