"""Whole games in a real Chromium: the game master at a desk, and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from brosok.campaign import Viewer
from brosok.files import read_scenes
from brosok.wording import Language

PHONE = {"viewport": {"width": 375, "height": 720}, "is_mobile": True, "has_touch": True}
SILENCE_SHEET = {
    "sheet.advantages": "Хладнокровие",
    "sheet.flaws": "Курение\nКлаустрофобия",
    "sheet.memories": "Блокпост\nРисунок\nПодпись",
    "sheet.strength": "10",
}


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def go(page, section):
    page.get_by_role("navigation", name="Разделы").get_by_role("link", name=section).click()
    expect(page.locator(".masthead nav [aria-current]")).to_have_text(section)
    page.wait_for_load_state()


def command(page, line):
    bar = page.get_by_role("combobox", name="Команда")
    bar.fill(line)
    bar.press("Enter")
    expect(bar).to_have_value("")


def last_entry(page):
    return page.locator("#log .entry").last


def choose(page, verb):
    page.select_option("#verb", verb)
    expect(page.locator("[name=shown]")).to_have_value(verb)


def fits(page):
    return page.evaluate("() => document.documentElement.scrollWidth") <= page.viewport_size["width"]


def build(player, game):
    player.get_by_role("link", name="Новый персонаж").first.click()
    expect(player.locator("#check h2")).to_have_text("Без имени")
    player.get_by_label("Имя", exact=True).fill("Шило")
    if game == "silence":
        expect(player.locator("#verdict")).to_contain_text("нарушения")
        player.select_option('[name="sheet.profession"]', label="служба безопасности")
        for name, text in SILENCE_SHEET.items():
            player.fill(f'[name="{name}"]', text)
        for place in range(6):
            player.locator('[name="sheet.skills"]').nth(place).fill("25")
        for place, skill in enumerate(("Медицина", "Скрытность", "Слух")):
            player.get_by_placeholder("свой вариант").nth(place).fill(skill)
        expect(player.locator("#verdict")).to_contain_text("150/150")
    expect(player.locator("#check h2")).to_have_text("Шило")
    expect(player.locator("#verdict")).to_contain_text(
        "Нарушений нет" if game == "silence" else "не проверяется"
    )
    assert fits(player)
    press(player, "Отправить")
    expect(player.locator(".applications")).to_contain_text("ждёт решения")


def answer_a_reaction(master, player, attack):
    player.get_by_role("button", name="Участники").click()
    player.locator(".card summary", has_text="Шило").click()
    player.get_by_label("Реакция на атаки").select_option("спросить")
    expect(last_entry(master)).to_contain_text("спросить")
    command(master, attack)
    expect(master.locator(".waiting")).to_contain_text("отвечает Аня")
    player.locator(".waiting").get_by_role("button", name="Уклон").click()
    expect(master.locator(".waiting")).to_have_count(0)
    expect(last_entry(master)).to_contain_text("уклон")


def declare_an_order(master, player):
    """Red Hammer has no reactions; what waits there is an order."""
    press(player, "Действие")
    press(player, "Заявить")
    expect(master.locator("#orders")).to_contain_text("Шило")
    press(master, "Разыграть раунд")
    expect(player.locator("#orders .panel")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "verb", "attack"),
    [
        ("ruins", "attack", "Альфа: атака Шило мод=50"),
        ("silence", "shoot", "Мародёр: удар Шило мод=200"),
        ("hammer", "investigate", None),
    ],
    ids=["ruins", "silence", "hammer"],
)
def test_a_master_and_a_player_play(browser, server, game, verb, attack):
    master = browser(f"{server.local_url}/join/{server.new_host_token()}")
    master.locator(f'.game button[hx-vals*="{game}"]').click()
    go(master, "Игроки")
    master.get_by_label("Имя игрока").fill("Аня")
    press(master, "Создать ссылку")
    player = browser(master.input_value("#new-link"), **PHONE)
    go(master, "Стол")
    if attack:
        press(master, "Закончить бой")

    build(player, game)
    expect(master.locator(".waiting")).to_contain_text("Аня")
    go(master, "Персонажи")
    press(master, "Одобрить")
    expect(player.locator(".sheet").first).to_contain_text("играет Аня")
    go(master, "Стол")
    go(player, "Стол")

    press(player, "Действие")
    choose(player, verb)
    expect(player.locator("#preview .chances")).to_contain_text("%")
    assert fits(player)
    press(player, "Действовать")
    expect(last_entry(player).locator("h3").first).to_contain_text("Шило →")
    outcome = last_entry(player).locator("h3").first.inner_text().partition(":")[0]
    expect(last_entry(master)).to_contain_text(outcome)
    expect(last_entry(master).locator(".working a").first).to_have_attribute("href", re.compile("/rules#"))

    press(master, "Отменить")
    expect(last_entry(player)).to_contain_text("Отменено")
    expect(player.locator(".entry.cancelled").last).to_contain_text(outcome)
    answer_a_reaction(master, player, attack) if attack else declare_an_order(master, player)

    go(master, "Пост")
    master.wait_for_url(re.compile("/post"))  # and so for its scripts
    master.evaluate("() => { window.setTimeout = () => 0 }")  # a busy machine could miss a passing label
    press(master, "Скопировать пост")
    expect(master.get_by_role("button", name="Скопировано")).to_be_visible()
    copied = master.evaluate("() => navigator.clipboard.readText()")
    assert outcome in copied.partition("[b]Отменено")[2]


def test_a_double_click_and_a_request_whose_answer_was_lost_each_act_once(table, seated):
    master, before = seated(table), table.campaign.revision
    master.get_by_role("button", name="Конец хода").dblclick(delay=120)
    expect(master.locator("#log .entry")).to_have_count(before + 1)

    master.route("**/do", lambda route: (route.fetch(), route.abort()), times=1)
    master.get_by_role("combobox", name="Команда").fill("к20")
    master.keyboard.press("Enter")
    expect(master.locator("#notice")).to_contain_text("Стол не ответил")
    command(master, "к20")
    assert table.campaign.revision == before + 2
    command(master, "к20")
    assert table.campaign.revision == before + 3


def test_an_open_page_catches_up_after_a_restart_and_empties_when_revoked(table, seated, running):
    with running() as first:
        player = seated(table, Viewer.player("Аня"), at=first)
        expect(player.locator("#action form")).to_be_visible()
        port = int(first.local_url.rpartition(":")[2])
    table.do("say Пока стол спал.")
    expect(player.locator("#offline")).to_be_visible()
    with running(port=port) as second:
        expect(last_entry(player)).to_contain_text("Пока стол спал.")
        expect(player.locator("#log .entry")).to_have_count(2)
        expect(player.locator("#offline")).to_be_hidden()
        second.site.invitations.revoke(*second.site.invitations.issued(table.name))
        table.do("say Уже без вас.")
        expect(player.locator("main")).to_contain_text("только по приглашению")


def test_a_token_moves_by_dragging_and_by_keyboard_and_the_bar_completes(new_table, seated):
    table = new_table("silence")
    master = seated(table)
    token = master.locator('.token[data-who="Lev"]')
    token.locator("circle").last.drag_to(master.locator('.token[data-who="Vera"] .halo'), force=True)
    expect(token).to_have_attribute("data-at", "0.0 0.0")
    token.focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowUp", "Enter"):
        master.keyboard.press(key)
    expect(token).to_have_attribute("data-at", "2.0 1.0")

    master.keyboard.press("/")
    master.keyboard.type("лист Mar")
    expect(master.locator("#completions button")).to_have_text(["Marauder"])
    master.keyboard.press("Tab")
    master.keyboard.press("Enter")
    expect(master.locator("#notice")).to_contain_text("Marauder · враги")


def test_the_master_amends_an_entry_from_the_log(table, seated):
    table.do("end", "Drifter: check strength difficulty=100")
    master = seated(table)
    press(master, "Поправить")
    master.locator("form:has([name=amending]) #arg-difficulty").fill("1")
    master.keyboard.press("Enter")
    expect(last_entry(master)).to_contain_text("успех")


def test_a_question_is_answered_by_a_tap(new_table, seated):
    table = new_table(language=Language.RU)
    page = seated(table)
    bar = page.locator("#command-bar textarea")
    bar.fill("дать Бродяга щти")
    bar.press("Enter")
    page.locator("#notice").get_by_role("button", name="Как написано").click()
    expect(page.locator("#log")).to_contain_text("щти")
    expect(bar).to_have_value("")


def test_several_lines_are_typed_and_completed_in_the_command_bar(table, seated):
    master = seated(table)
    bar = master.get_by_role("combobox", name="Команда")
    bar.fill("добавить Волк хп=9")
    bar.press("Shift+Enter")
    bar.press_sequentially("состояние Волк +оглу")
    bar.press("Tab")
    expect(bar).to_have_value("добавить Волк хп=9\nсостояние Волк +оглушение ")
    bar.press("Enter")
    expect(last_entry(master)).to_contain_text("оглушение")
    assert table.campaign.world["Волк"].hp == 9


def test_the_end_of_a_turn_pressed_on_a_page_that_is_behind_ends_no_other(table, seated):
    master = seated(table)
    master.route(re.compile(r"/live\?"), lambda route: None)  # the news is still on its way
    master.reload()  # and none that was asked for earlier can arrive
    turn = table.do("next").fight["turn"]
    press(master, "Конец хода")
    expect(master.locator("#notice")).to_contain_text("уже сделано")
    assert table.campaign.world.fight.turn == turn


def test_a_post_is_marked_where_its_copy_ended(table, seated):
    master = seated(table)
    go(master, "Пост")
    master.wait_for_url(re.compile("/post"))
    press(master, "Скопировать пост")
    table.do("say Said after the copy.")
    expect(master.locator("textarea")).to_contain_text("Said after the copy.")
    master.reload()
    press(master, "Отметить как опубликованное")
    expect(master.locator("#notice")).to_contain_text("1 запись")
    expect(master.locator("textarea")).to_have_value(re.compile(r"^\W*Said after the copy\.\W*$"))


def caught_up(table, page, words):
    """Somebody speaks, and the table's page has been drawn anew, its form too."""
    with page.expect_response(re.compile(r"/(form|preview)\b")):
        table.do(f"say {words}")
        expect(last_entry(page)).to_contain_text(words)


def test_an_application_survives_a_reload_and_being_handed_back(new_table, seated):
    table = new_table("silence")
    master, player = seated(table), seated(table, Viewer.player("Аня"), **PHONE)
    name, skill = player.get_by_label("Имя", exact=True), player.get_by_placeholder("свой вариант").first
    player.get_by_role("link", name="Новый персонаж").first.click()
    expect(player.locator("#check h2")).to_have_text("Без имени")
    name.fill("Шило")
    player.select_option('[name="sheet.profession"]', "technician")
    skill.fill("Слух")
    player.locator('[name="sheet.skills"]').nth(3).fill("25")
    player.reload()
    expect(player.locator("#check h2")).to_have_text("Шило")
    press(player, "Отправить")

    go(master, "Персонажи")
    master.get_by_label("Что исправить").press_sequentially("мало навыков")
    master.keyboard.press("Home")
    table.do("add bandit name=Новичок")
    expect(master.locator(".sheet", has_text="Новичок")).to_be_visible()
    master.keyboard.type("пока ")
    press(master, "Вернуть")

    go(player, "Стол")
    expect(player.locator(".waiting")).to_contain_text("пока мало навыков")
    player.get_by_role("link", name="Изменить анкету").click()
    expect(name).to_have_value("Шило")
    expect(skill).to_have_value("Слух")
    expect(player.locator('[name="sheet.profession"]')).to_have_value("technician")
    player.get_by_role("link", name="С чистого листа").click()
    expect(player.locator("#check h2")).to_have_text("Без имени")


def test_secrecy_and_typed_text_last_until_their_command_is_done(table, seated):
    master = seated(table)
    secret, bar = master.get_by_label("Тайно"), master.get_by_role("combobox", name="Команда")
    secret.check()
    choose(master, "whisper")
    master.fill("#arg-listener", "Аня")
    master.fill("#arg-text", "За дверью кто-то есть")
    bar.fill("абракадабра")
    bar.press("Enter")
    expect(master.locator("#notice .refusal")).to_be_visible()
    table.do("next")
    caught_up(table, master, "Скрип.")
    master.reload()
    expect(master.locator("#arg-text")).to_have_value("За дверью кто-то есть")
    expect(bar).to_have_value("абракадабра")

    choose(master, "roll")
    expect(secret).to_be_checked()
    master.fill("#arg-expression", "777")
    press(master, "Выполнить")
    expect(master.locator("#log .entry.private").last).to_contain_text("777")
    expect(secret).not_to_be_checked()
    master.reload()
    choose(master, "roll")
    expect(master.locator("#arg-expression")).to_have_value("")
    expect(secret).not_to_be_checked()

    master.goto(master.url.replace(table.url, f"/join/{table.token(Viewer.player('Аня'))}"))
    choose(master, "whisper")
    expect(master.locator("#arg-text")).to_have_value("")
    expect(bar).to_have_value("")


def test_a_change_of_health_is_cleared_even_if_its_card_was_redrawn_before_the_answer(table, seated):
    table.do("set Drifter.hp=20")
    master, held = seated(table), []
    master.locator(".card summary", has_text="Drifter").click()
    card = master.locator(".card", has=master.locator("summary", has_text="Drifter"))
    box = card.locator('[name="edit.hp"]')
    master.route("**/do", lambda route: held.append((route, route.fetch())), times=1)
    box.fill("+5")
    box.press("Enter")
    expect(card.locator("summary")).to_contain_text("25")
    route, response = held[0]
    route.fulfill(response=response)
    expect(box).to_have_value("")
    box.fill("+5")
    box.press("Enter")
    expect(card.locator("summary")).to_contain_text("30")


def test_tab_completes_the_line_as_it_is_however_quickly_it_was_typed(table, seated):
    table.do('add bandit name="Old Tom"')
    master = seated(table)
    bar = master.get_by_role("combobox", name="Команда")
    bar.fill("лист Dr")
    expect(master.locator("#completions button")).to_have_text(["Drifter"])
    for key in ("Backspace", "Backspace", "O", "Tab"):
        master.keyboard.press(key)
    expect(bar).to_have_value("лист Old Tom ")
    for typed, whole in (
        ("состояние Old Tom +оглу", "+оглушение"),
        ("изменить Old Tom.ловк", "Tom.ловкость="),
    ):
        bar.fill(typed)
        bar.press("Tab")
        expect(bar).to_have_value(re.compile(rf"^{typed.rpartition(' ')[0]} {re.escape(whole)} ?$"))
    bar.fill("лист Old T")
    for key in ("Tab", "Enter"):
        master.keyboard.press(key)
    expect(master.locator("#notice")).to_contain_text("Old Tom · враги")
    expect(bar).to_have_value("")
    bar.press("ArrowUp")
    expect(bar).to_have_value("лист Old Tom ")


def group(scope, *titles):
    for title in titles:
        scope = scope.get_by_role("group", name=title, exact=True).first
    return scope


def field(scope, label):
    return scope.get_by_label(label, exact=True).first


def add_step(page, branch, kind):
    steps = branch.locator("> ol > li")
    before = steps.count()
    branch.locator("> .row").get_by_role("button", name="Шаг").click()
    page.get_by_role("dialog").get_by_role("button", name=kind).first.click()
    expect(steps).to_have_count(before + 1)
    return steps.nth(before)


def start_entry(page, shelf, name):
    page.get_by_role("link", name=f"{shelf}: новая запись").click()
    expect(page.locator("#review")).to_contain_text("Осталось заполнить")
    field(page, "Название").fill(name)


def save_entry(page, name):
    expect(page.locator("#review")).to_contain_text("Ошибок нет")
    assert fits(page)
    press(page, "Сохранить")
    expect(page.get_by_text(f"Сохранено: {name}")).to_be_visible()


def test_a_creature_with_a_poisonous_bite_is_made_with_forms_and_bites_a_player(new_table, seated):
    table = new_table("ruins", Language.RU)
    table.do("конец", "assign Бродяга Аня")
    page, player = seated(table), seated(table, Viewer.player("Аня"), **PHONE)
    go(page, "Мастерская")
    start_entry(page, "существа", "Паук")
    field(page, "HP").fill("14")
    weapon = group(page, "Оружие")
    weapon.get_by_text("Описать прямо здесь").click()
    field(weapon, "Название").fill("Укус")
    field(weapon, "Урон").fill("1к6+")
    expect(weapon.locator(".cell", has_text="Урон").locator(".fault")).to_be_visible()
    field(weapon, "Урон").fill("1к6")
    check = add_step(page, group(weapon, "При попадании"), "Проверка")
    field(check, "Что проверить").select_option(label="выносливость")
    field(check, "Сложность").fill("40")
    poisoning = add_step(page, group(check, "При провале"), "Состояние")

    poisoning.get_by_role("link", name="Создать в разделе «состояния»").click()
    field(page, "Название").fill("Отравлен")
    field(page, "Длится").fill("2 хода")
    field(add_step(page, group(page, "В начале хода"), "Урон"), "Сколько").fill("1к4")
    expect(page.locator("#outcomes")).to_contain_text("2,5")
    press(page, "Сохранить")

    expect(field(page, "Название")).to_have_value("Паук")
    field(poisoning, "Что сделать").select_option(label="наложить: Отравлен")
    expect(page.locator("#outcomes .odds")).to_contain_text("Отравлен")
    assert "Паук" not in table.campaign.world.catalogue.shelf("creatures")
    save_entry(page, "Паук")
    press(page, "В сцену")
    expect(page.locator(".notice")).to_contain_text("Паук")

    table.campaign.do("Паук: атака Бродяга", [18, 3, 10])
    expect(last_entry(player)).to_contain_text("Отравлен")
    command(player, "атака Паук")
    expect(last_entry(player)).to_contain_text("Бродяга → Паук")


def test_a_small_game_is_made_with_forms_on_a_phone_and_played_by_another(new_table, seated):
    table = new_table(scene=read_scenes("system: own")[0])
    page = seated(table, **PHONE)
    go(page, "Мастерская")
    start_entry(page, "величины", "Удаль")
    field(page, "Значение по умолчанию").fill("2")
    save_entry(page, "Удаль")

    page.get_by_role("link", name="Изменить").click()
    field(page, "Название игры").fill("Лихие люди")
    field(page, "Максимум HP").fill("8 + удаль")
    field(page, "Инициатива").fill("к6")
    save_entry(page, "основы игры")

    start_entry(page, "способности", "Удар")
    field(page, "На кого").select_option(label="враг")
    field(page, "Есть у всех").check()
    field(page, "Это основная атака").check()
    steps = group(page, "Что происходит")
    field(add_step(page, steps, "Урон"), "Сколько").fill("1к6")
    test = add_step(page, steps, "Если…")
    field(test, "Условие").fill("2к6 + удал >= 4")
    expect(test.locator(".fault").first).to_contain_text("Имени «удал» в этой игре нет")
    field(test, "Условие").fill("2к6")
    test.get_by_role("button", name="Имена для формулы").click()
    page.get_by_role("dialog").get_by_role("button", name="Удаль").click()
    page.keyboard.type(" >= 9")
    press(page, "Перенести в другую ветку")
    group(steps, "Если да").get_by_role("button", name="Сюда").click()
    expect(field(group(steps, "Если да"), "Сколько")).to_have_value("1к6")
    field(add_step(page, steps, "Текст"), "Что написать").fill("<b>Эх!</b>")
    steps.get_by_role("button", name="Выше").last.click()
    press(page, "Убрать")
    press(page, "Вернуть убранное")
    expect(steps.locator("h3")).to_have_text(["Текст", "Если…", "Урон"])
    page.reload()
    expect(steps.locator("h3")).to_have_text(["Текст", "Если…", "Урон"])
    expect(field(steps, "Условие")).to_have_value("2к6 + Удаль >= 9")
    expect(page.locator("#outcomes .chances")).to_contain_text("58,3")
    expect(page.locator("#outcomes")).to_contain_text("<b>Эх!</b>")
    save_entry(page, "Удар")

    start_entry(page, "существа", "Волк")
    field(page, "Удаль").fill("1")
    save_entry(page, "Волк")
    press(page, "В сцену")
    expect(page.locator(".notice")).to_contain_text("9/9")

    table.do("add Ермак удаль=7", "assign Ермак Аня")
    player = seated(table, Viewer.player("Аня"))
    choose(player, "ability:Удар")
    expect(player.locator("#preview .chances")).to_contain_text("100")
    press(player, "Действовать")
    expect(last_entry(player)).to_contain_text("Ермак → Волк: Удар")
    assert table.campaign.world["Волк"].hp < 9


def test_the_workshop_keeps_a_draft_through_updates_refusals_and_a_lost_connection(table, seated):
    page = seated(table)
    go(page, "Мастерская")
    start_entry(page, "таблицы", "Погода")
    field(page, "Результат").fill("ясно")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Результат")).to_have_count(2)
    second = page.get_by_label("Результат").last
    second.fill("дождь")
    table.do("roll d6")
    field(page, "Кости").fill("к")
    press(page, "Сохранить")
    expect(page.locator(".notice.refusal")).to_be_visible()
    field(page, "Кости").fill("")
    page.route("**/save?*", lambda route: (route.fetch(), route.abort()), times=1)
    page.wait_for_timeout(500)  # or it would be taken for a double click
    press(page, "Сохранить")
    expect(page.get_by_text("Стол не ответил")).to_be_visible()
    expect(page.locator("#draft")).not_to_have_attribute("inert", "")
    expect(second).to_have_value("дождь")
    page.wait_for_timeout(500)  # or it would be taken for a double click
    press(page, "Сохранить")
    expect(page.get_by_text("Сохранено")).to_be_visible()

    page.on("dialog", lambda asked: asked.accept())
    press(page, "Удалить «Погода»")
    expect(page.get_by_role("link", name="Погода", exact=True)).to_have_count(0)
    press(page, "Отменить")
    page.get_by_role("link", name="Погода", exact=True).click()
    expect(second).to_have_value("дождь")
    expect(page.locator("#resumed")).to_be_hidden()


def test_a_refused_ruling_leaves_its_field_showing_the_one_in_force(new_table, seated):
    master = seated(new_table("own", Language.RU))
    go(master, "Правила")
    field = master.locator("#ruling-hp")
    in_force = field.input_value()
    field.fill("чепуха +")
    field.press("Enter")
    expect(master.locator(".refusal")).to_be_visible()
    expect(field).to_have_value(in_force)


HEROES = ("Аз", "Буки", "Веди", "Глаголь", "Добро")
CROWD = "system: ruins\ncast:\n" + "".join(
    [
        *(f"  {name}: {{hp: 500, weapon: {{damage: d4}}}}\n" for name in HEROES),
        *(f"  Бандит {n}: {{side: foes, hp: 50, weapon: {{damage: d4}}}}\n" for n in range(1, 11)),
    ]
)


@pytest.fixture
def crowd(new_table):
    table = new_table(scene=read_scenes(CROWD)[0])
    table.do(*(f"assign {name} игрок-{name}" for name in HEROES))
    return table


def as_its_player(table, name, line):
    table.campaign.do(f"{name}: {line}", by=Viewer.player(f"игрок-{name}"))


def test_a_round_of_five_against_ten_costs_the_master_one_press_at_most(crowd, seated):
    master, presses = seated(crowd), []
    master.get_by_label("Ходы и места").click()
    for name in ("Ход кончается сам", "Враги ходят сами"):
        master.get_by_role("switch", name=name).click()
        expect(master.get_by_role("switch", name=name)).to_be_checked()
    master.on("request", lambda request: request.method == "POST" and presses.append(request))

    press(master, "Начать бой")
    expect(master.locator(".moment")).to_contain_text("Раунд 1")
    for _ in HEROES:
        as_its_player(crowd, crowd.campaign.world.fight.turn, 'attack "Бандит 1"')
    expect(master.locator(".moment")).to_contain_text("Раунд 2")
    assert len(presses) == 1

    for name in HEROES:
        as_its_player(crowd, name, 'declare attack "Бандит 2"')
    expect(master.locator("#orders dt")).to_have_count(5)
    press(master, "Разыграть раунд")
    expect(master.locator("#orders .panel")).to_have_count(0)
    assert len(presses) == 2
    told = master.locator("#log .entry .body > :is(h3, .rows) ").all_inner_texts()
    for number in range(1, 11):
        assert len(re.findall(rf"Бандит {number} → \w+:", "\n".join(told))) == 2


def test_on_a_phone_the_master_selects_hides_hurts_and_plays_a_crowd_with_no_typing(crowd, seated):
    master, player = seated(crowd, **PHONE), seated(crowd, Viewer.player("игрок-Аз"), **PHONE)

    def bandits():
        return [each for each in crowd.campaign.world.cast if each.side == "foes"]

    press(master, "Участники")
    press(master, "Скрыть от игроков: Бандит ×10")
    expect(master.locator(".crowd")).to_contain_text("скрыто 10 из 10")
    expect(player.locator("#cast .card")).to_have_count(5)
    press(master, "Показать игрокам: Бандит ×10")
    expect(player.locator(".crowd")).to_contain_text("Бандит ×10")

    master.get_by_label("Выбрать: Бандит ×10").check()
    press(master, "Состояние")
    master.select_option("#condition", "+bleeding")
    press(master, "2 хода")
    assert fits(master)
    press(master, "Выполнить")
    expect(player.locator(".crowd > summary")).to_contain_text("кровотечение ×10")
    expect(master.locator("#selection")).to_be_hidden()

    press(master, "Сцена")
    press(master, "Карта")
    press(master, "Расставить фишки")
    for name in ("Бандит 3", "Бандит 7"):
        master.locator(f'.token[data-who="{name}"] .initial').tap()
    expect(master.locator("#selection")).to_contain_text("Выбрано: 2")
    assert fits(master)
    press(master, "Урон")
    master.locator(".samples").get_by_role("button", name="5", exact=True).click()
    press(master, "Выполнить")
    expect(last_entry(master)).to_contain_text("урон 5")
    assert [each.name for each in bandits() if each.hp == 45] == ["Бандит 3", "Бандит 7"]

    master.get_by_label("Ходы и места").click()
    press(master, "застав кого-то врасплох")
    master.locator("#picker").get_by_role("button", name="Отряд").click()
    press(master, "Выполнить")
    expect(master.locator(".order > li:not(.around)")).to_have_count(10)
    expect(master.locator(".order .joining li")).to_have_count(5)
    before = crowd.campaign.world
    press(master, "Ход врагов")
    expect(player.locator(".moment")).to_contain_text("Раунд 2")
    press(master, "Отменить")
    expect(player.locator(".moment")).to_contain_text("Раунд 1")
    assert crowd.campaign.world == before


TWO_ROOMS = """
system: ruins
cast:
  Аз: {hp: 90, perception: 30, weapon: {damage: d4}}
  Буки: {hp: 90, perception: 30, weapon: {damage: d4}}
  Волк: {side: foes, hp: 90, perception: 1, weapon: {damage: d4}}
  Крыса: {side: foes, hp: 90, perception: 1, weapon: {damage: d4}}
"""


def turn_to(page, place):
    page.locator(".place", has_text=place).click()
    expect(page.locator(".place[aria-current]")).to_contain_text(place)


def send(master, names, place):
    for name in names:
        master.get_by_label(f"Выбрать: {name}").check()
    master.select_option("#selected-more", "place")
    master.locator(".samples").get_by_role("button", name=place).click()
    press(master, "Выполнить")


def strike(player, outcome):
    press(player, "Действие")
    expect(player.locator("#particulars > code")).to_contain_text(outcome.partition(" → ")[2])
    press(player, "Действовать")
    expect(last_entry(player)).to_contain_text(outcome)
    press(player, "Конец хода")


def sees(page, *names):
    expect(page.locator("#cast .heading strong")).to_have_count(len(names))
    assert sorted(page.locator("#cast .heading strong").all_text_contents()) == sorted(names)


def test_two_groups_fight_in_two_places_meet_and_go_on_as_one(new_table, seated):
    table = new_table(scene=read_scenes(TWO_ROOMS)[0])
    table.do("assign Аз Аня", "assign Буки Боря")
    master, anya, borya = seated(table), *(seated(table, Viewer.player(x), **PHONE) for x in ("Аня", "Боря"))

    send(master, ["Буки", "Крыса"], "Подвал")
    sees(master, "Аз", "Волк")
    press(master, "Начать бой")
    expect(anya.locator(".order [aria-current]")).to_contain_text("Аз")
    turn_to(master, "Подвал")
    press(master, "Начать бой")
    expect(master.locator(".place").get_by_label("идёт бой")).to_have_count(2)
    sees(anya, "Аз", "Волк")
    sees(borya, "Буки", "Крыса")
    assert fits(borya)

    strike(anya, "Аз → Волк")
    strike(borya, "Буки → Крыса")
    expect(master.locator(".place.calls")).to_have_count(2)
    command(master, "Крыса: атака Буки мод=-50")
    expect(last_entry(borya)).to_contain_text("Крыса → Буки: промах")
    turn_to(master, "Основное")
    press(master, "Ход врагов")
    expect(anya.locator(".moment")).to_contain_text("Раунд 2")
    expect(last_entry(anya).get_by_text("Волк → Аз")).to_be_visible()
    expect(borya.locator(".moment")).to_contain_text("Раунд 1")

    turn_to(master, "Подвал")
    send(master, ["Буки"], "Основное")
    sees(borya, "Аз", "Буки", "Волк")
    press(master, "Отменить")
    sees(borya, "Буки", "Крыса")
    sees(anya, "Аз", "Волк")
    send(master, ["Буки"], "Основное")
    sees(anya, "Аз", "Буки", "Волк")

    turn_to(master, "Основное")
    bite = master.locator(".entry.elsewhere", has_text="Крыса → Буки")
    bite.locator("summary").click()
    bite.get_by_role("button", name="Поправить").click()
    master.locator("form:has([name=amending]) #circumstances summary").click()
    master.locator("#arg-mod").fill("50")
    master.keyboard.press("Enter")
    expect(borya.locator("#log")).to_contain_text("Крыса → Буки: попадание")
    health = table.campaign.world["Буки"].hp
    assert health < 90
    expect(anya.locator(".card", has_text="Буки")).to_contain_text(f"{health}/90")

    strike(anya, "Аз → Волк")
    press(master, "Ход врагов")
    expect(borya.locator(".moment")).to_contain_text("Раунд 3")
    if table.campaign.world.fight.turn == "Аз":
        press(anya, "Конец хода")
    expect(borya.locator(".order [aria-current]")).to_contain_text("Буки")
    strike(borya, "Буки → Волк")
    expect(anya.locator("#log")).to_contain_text("Буки → Волк")
    expect(anya.locator("#log")).not_to_contain_text("Крыса → Буки")
    expect(anya.locator("#log")).not_to_contain_text("→ Крыса")
    expect(borya.locator(".entry h3", has_text="Аз → Волк")).to_have_count(1)
