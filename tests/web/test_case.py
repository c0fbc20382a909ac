"""The case editor, and the buttons of the boards."""

import html
import json
import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from brosok.campaign import Viewer
from brosok.files import empty_world, find_system
from brosok.wording import Language

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True}


@pytest.fixture
def case(new_table):
    return new_table("hammer", Language.RU)


def editor(table, client, **query):
    return client.get(f"{table.url}/outline", params={"lang": "ru", **query})


def test_only_the_game_master_of_a_game_that_has_an_editor_gets_it(case, table):
    assert "Склад" in editor(case, case.master()).text
    for client in (case.player(plays="Ким"), case.spectator()):
        assert editor(case, client).status_code == 403
        board = client.get(case.url).text
        assert not re.search('/outline"|data-opens="(lead|clue|person)"', board)
    assert editor(table, table.master()).status_code == 404
    assert '/outline"' not in table.master().get(table.url).text


def test_every_form_opens_and_every_other_button_is_accepted(case):
    case.do("add bandit hidden", "Ким: check")
    master, pressed = case.master(), set()
    for key in json.loads(re.search("data-keys='(.*?)'", editor(case, master).text)[1]):
        page = editor(case, master, item=key).text
        for address in re.findall('hx-get="([^"]*/outline/form[^"]*)"', page):
            form = master.get(f"{html.unescape(address)}&lang=ru")
            assert (form.status_code, "forensics" in re.findall('<input[^>]* value="(.*?)"', form.text)) == (
                200,
                False,
            )
        for values in map(json.loads, re.findall("hx-vals='(.*?)'", page)):
            assert master.post(f"{case.url}/do", data=values).status_code == 200, values
            case.do("undo")
            pressed.add(values["verb"])
    assert pressed >= {"revise_briefing", "revise_lead", "revise_clue", "revise_person", "remove", "unveil"}


def test_a_players_move_is_not_undone_from_the_editor(case):
    case.do("lead Чердак")
    assert "Отменить правку" in editor(case, case.master()).text
    case.do("Ким: check")
    assert "Отменить правку" not in editor(case, case.master()).text


def test_a_player_has_no_board_of_what_is_prepared(case):
    assert 'data-pane="leads"' in case.master().get(case.url).text
    assert 'data-pane="leads"' not in case.player(plays="Ким").get(case.url).text


def test_a_clue_and_the_briefing_are_not_folded_away_with_the_arithmetic(case):
    case.do(
        "revise_briefing Пропал чемодан.", "revise_clue Гараж 1 text=окурок", "revise_clue Гараж 1 hand_over"
    )
    entries = re.findall(
        '<article class="entry(.*?)<details(.*?)</article>', case.spectator().get(case.url).text, re.DOTALL
    )
    for text, (in_sight, folded) in zip(("Пропал чемодан.", "окурок"), entries[-2:], strict=True):
        assert (text in in_sight, text in folded) == (True, False)


def test_a_blank_field_is_named_with_no_command_to_type(case):
    refusal = case.master().post(f"{case.url}/do?lang=ru", data={"verb": "request", "actor": "Ким"})
    assert "Заполните поле «что»." in refusal.text


def test_an_edit_of_a_list_tells_only_what_goes_and_what_comes(case):
    case.do("set Ким.skills-=bureaucracy skills+=driving")
    page = case.master().get(case.url, params={"lang": "ru"}).text
    assert "<dd>убрано: бюрократия; добавлено: вождение</dd>" in page


def test_the_search_looks_into_clues(case):
    listed = re.findall("<strong>(.*?)</strong>", editor(case, case.master(), search="БАРЖА").text)
    assert listed == ["Артель"]


@pytest.mark.parametrize(
    ("board", "verb"),
    [("board", "lead"), ("leads", "person"), ("requests", "request"), ("agents", "recruit")],
)
def test_an_empty_board_has_a_button_that_adds(new_table, board, verb):
    table = new_table(scene=SimpleNamespace(world=empty_world(find_system("hammer")), steps=()))
    table.do("add investigator")
    assert f'data-opens="{verb}"' in table.master().get(f"{table.url}/live", params={"pane": board}).text


def press(page, name, within="main"):
    page.locator(within).get_by_role("button", name=name).first.click()


def fill_in(page, button, within="#opened", **fields):
    press(page, button, within)
    form = page.locator(".slot form")
    for name, value in fields.items():
        field = form.locator(f'[name="arg.{name}"]')
        field.set_checked(value) if isinstance(value, bool) else field.fill(value)
    form.locator("button.primary").click()
    expect(form).to_have_count(0)


def test_a_case_is_made_by_buttons_and_played_from_the_board(new_table, seated):
    table = new_table(scene=SimpleNamespace(world=empty_world(find_system("hammer")), steps=()))
    table.do("add Ким", "assign Ким Аня")
    page = seated(table)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Редактор дела").click()
    title, clues = page.locator("#opened h2"), page.locator(".part p")

    for name in ("Двор", "Гараж"):
        fill_in(page, "Зацепка", "#contents", name=name, hidden=False)
        expect(title).to_have_text(name)
    fill_in(page, "Улика", text="билет", misleading=True, opens="Вокзал")
    expect(clues).to_have_count(1)
    fill_in(page, "Улика", text="кто-то дежурил", witness="Сторож")
    press(page, "Выше: кто-то дежурил")
    expect(clues).to_have_text(["кто-то дежурил", "билет"])
    fill_in(page, "Изменить: билет", text="билет в Ригу", misleading=False, opens="")
    expect(page.locator("#contents a", has_text="Вокзал")).to_contain_text("ничто не открывает")
    fill_in(page, "Изменить", name="Старый гараж")
    expect(title).to_have_text("Старый гараж")
    page.get_by_role("link", name="свидетель: Сторож").click()
    fill_in(page, "Показание", text="уехали на вокзал", opens="Вокзал")
    expect(clues).to_have_text(["уехали на вокзал"])
    made = table.campaign.world.scene.leads["Старый гараж"].clues
    assert [(x.text, x.misleading, x.opens) for x in made] == [
        ("кто-то дежурил", False, None),
        ("билет в Ригу", False, None),
    ]

    phone = seated(table, Viewer.player("Аня"), **PHONE)
    phone.locator("[data-show=scene]").click()
    with phone.expect_response(re.compile("/live.*pane=board")):
        phone.locator("#pane-board").click()  # it is open, and stays so
    press(phone, "Осмотреть: Старый гараж")
    expect(phone.locator('[name="arg.lead"]')).to_have_value("Старый гараж")
    assert not re.search("Сторож|Вокзал", phone.content())
    table.do("add Прохожий", "revise_clue Старый гараж 1 hand_over")
    phone.locator("[data-show=scene]").click()
    press(phone, "Допросить: Сторож")
    expect(phone.locator('[name="arg.target"]')).to_have_value("Сторож")


def test_a_form_keeps_its_text_through_other_tabs_changes_and_a_typo(case, seated):
    page = seated(case)
    page.goto(f"{page.url}/outline?item=lead:гараж")
    press(page, "Изменить: Билет")
    text = page.locator(".slot textarea")
    text.fill("Билет в Таллин")
    page.locator('[name="arg.opens"]').fill("Склат")
    case.do("revise_clue Гараж 1 drop")
    text.press("Control+Enter")
    press(page, "Склад", "#notice")
    expect(page.locator(".part").first).to_contain_text(
        re.compile("Билет в Таллин.*открывает: Склад", re.DOTALL)
    )

    press(page, "Изменить: Билет")
    text.fill("Билет в Вильнюс")
    case.do("revise_clue Гараж 1 drop")
    press(page, "Сохранить")
    expect(page.locator("#notice")).to_contain_text("уже изменили или сняли")
    expect(text).to_have_value("Билет в Вильнюс")
    assert len(case.campaign.world.scene.leads["Гараж"].clues) == 3

    press(page, "Отмена")
    case.do("place Хорёк to=Город")
    page.locator(".places").get_by_role("button", name="Город").click()
    expect(page.locator("#contents a", has_text="Гараж")).to_contain_text("правится в месте «Основное»")


def test_a_press_after_typing_is_no_double_click_however_soon_it_comes(case, seated):
    page = seated(case)
    page.add_init_script("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 1000 })")
    page.get_by_role("link", name="Редактор дела").click()
    for name in ("Двор", "Чердак"):
        fill_in(page, "Зацепка", "#contents", name=name)
        expect(page.locator("#opened h2")).to_have_text(name)
