"""What matters in a fight is in view at a desk and on a phone, and within reach of the keyboard."""

import re

import pytest
from playwright.sync_api import expect

from brosok.campaign import Viewer
from brosok.wording import Language

DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True}
ANYA = Viewer.player("Аня")
TABS = ("action", "cast", "scene", "log")
LONG_NAMES = ("Константин Преображенский", "Старший сержант Задорожный", "Одноглазый Сборщик Податей")
IS_UNCOVERED = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
  return edges.every((point) => element.contains(document.elementFromPoint(...point)));
}"""
FOCUSED = """() => {
  const control = document.activeElement;
  const part = control.closest("[data-column], .skip, .masthead, .strip");
  const { top, bottom } = control.getBoundingClientRect();
  const isOutlined = (each) => getComputedStyle(each).outlineStyle !== "none";
  const halo = control.matches(".token") && getComputedStyle(control.querySelector(".halo")).stroke;
  const isRinged = halo ? halo !== "none" : [control, control.parentElement].some(isOutlined);
  const is_marked = bottom > 0 && top < innerHeight && isRinged;
  return { id: control.id, text: control.textContent, part: part.dataset.column ?? part.className, is_marked };
}"""

at_both_sizes = pytest.mark.parametrize("device", [DESK, PHONE], ids=["desk", "phone"])


def in_view(*locators):
    """Every edge of each box is on the screen, and is neither scrolled out of its panel nor covered."""
    for locator in locators:
        expect(locator.first).to_be_visible()
        for each in locator.all():
            expect(each).to_be_in_viewport(ratio=0.95)
            assert each.evaluate(IS_UNCOVERED), each.inner_text()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def headlines(page, text):
    return page.locator("#log h3", has_text=text).last


@pytest.fixture
def fight(new_table):
    table = new_table("silence", Language.RU)
    table.do("assign Вера Аня", "assign Лев Боря")
    return table


@pytest.fixture
def crowd(fight):
    """Ten in the order, and two who have joined since."""
    fight.do("end", "добавить бандит x2", *(f'добавить бандит name="{name}"' for name in LONG_NAMES))
    fight.do("fight", "добавить бандит x2")
    return fight


@at_both_sizes
def test_the_strip_shows_a_dozen_and_the_log_a_grenades_headline(crowd, seated, device):
    page = seated(crowd, **device)
    fighters = page.locator(".order li:not(.around)")
    expect(fighters).to_have_count(12)
    expect(page.locator(".order .joining")).to_have_text(re.compile(r"раунда:\s*Бандит 4\s*Бандит 5"))
    in_view(fighters)

    crowd.do("set Мародёр.at=[0,8]", "Вера: достать гранату force", "Вера: граната Мародёр mod=200 force")
    for _ in ("live", "loaded"):
        entry = page.locator(f'.entry[data-number="{crowd.campaign.revision}"]')
        expect(entry).to_contain_text("гранат")
        assert entry.bounding_box()["height"] > page.locator(".scroll").bounding_box()["height"]
        in_view(entry.locator("h3").first, headlines(page, "Вера → Мародёр"))
        page.reload()


@at_both_sizes
def test_orders_are_in_view_and_so_is_what_came_of_them(crowd, seated, device):
    checking = ("Лев", "Пёс", "Мародёр", "Бандит", *LONG_NAMES)
    crowd.do(*(f'"{name}": заявка проверка силы' for name in checking))
    master, anya = seated(crowd, **device), seated(crowd, ANYA, **device)
    expect(master.locator("#orders .awaited")).to_contain_text("Ещё ждём: Вера, Бандит 2")
    declared = master.locator("#orders .ready" if device is PHONE else "#orders dl")
    expect(declared).to_contain_text("Лев")
    in_view(
        declared,
        master.locator("#orders .awaited"),
        button(master, "Разыграть раунд"),
        master.locator("#lock"),
    )
    expect(master.locator(":is(#turns, #orders) .primary")).to_have_text("Разыграть раунд")

    button(master, "Закрыть приём").click()
    for tab in TABS if device is PHONE else ():
        anya.click(f"[data-show={tab}]")
        in_view(anya.locator(".order .mine .health"), anya.locator(".order [aria-current]"))
        in_view(anya.get_by_role("heading", name="Заявки: приём закрыт"))
    in_view(anya.get_by_role("heading", name="Заявки: приём закрыт"))

    button(master, "Разыграть раунд").click()
    for page in (master, anya):
        in_view(headlines(page, "Пёс, проверка"), headlines(page, "Лев, проверка"))
        for _ in checking:
            if page.locator("#more-below").is_visible():
                page.click("#more-below")
        in_view(page.locator("#log .entry").last.locator("h3").first)


@at_both_sizes
def test_the_foes_turns_are_shown_from_their_start(crowd, seated, device):
    page = seated(crowd, **device)
    if device is PHONE:
        page.click("[data-show=cast]")
    before = crowd.campaign.revision
    button(page, "Ход врагов").click()
    in_view(page.locator(f'.entry[data-number="{before + 1}"] h3').first)


def test_a_reader_of_earlier_entries_is_left_there_and_told_of_new_ones(fight, seated):
    fight.do(*(f"say Строка {n}" for n in range(20)))
    page = seated(fight, **DESK)
    earlier = page.locator("#log .prose").get_by_text("Строка 2", exact=True)
    earlier.evaluate("(line) => line.scrollIntoView({ block: 'center' })")
    in_view(page.locator("#more-below"))
    fight.do("say Новость")
    news = page.locator("#log .prose", has_text="Новость")
    expect(news).to_be_attached()
    in_view(earlier)
    page.click("#more-below")
    in_view(news)
    expect(page.locator("#more-below")).to_be_hidden()


@at_both_sizes
def test_a_question_is_answered_from_any_page(fight, seated, device):
    fight.do("Вера: всегда спрашивать")
    anya = seated(fight, ANYA, **device)
    anya.get_by_role("link", name="Правила", exact=True).click()
    anya.wait_for_url("**/rules")
    anya.evaluate("() => scrollTo(0, 3000)")
    fight.do("Пёс: удар Вера мод=200 force")
    question = anya.locator(".question p", has_text="Пёс бьёт вас, Вера")
    in_view(question, anya.locator(".question button"))
    button(anya, "Уклонение").click()
    expect(anya.locator(".question")).to_have_count(0)
    in_view(anya.locator("#notice h3", has_text="Пёс → Вера"))


def test_on_a_phone_an_answer_leads_to_its_outcome_and_other_news_marks_the_tab(fight, seated):
    fight.do("Вера: всегда спрашивать")
    anya = seated(fight, ANYA, **PHONE)
    anya.click("[data-show=cast]")
    fight.do("Пёс: удар Вера мод=200 force")
    expect(anya.locator("[data-show=log]")).to_have_class("news")
    button(anya, "Нет").click()
    in_view(headlines(anya, "Пёс → Вера"))
    expect(anya.locator(".order .health")).to_have_text(f"{fight.campaign.world['Вера'].hp}/110 HP")
    expect(anya.locator(".tabs .news")).to_have_count(0)


def bright(client, table):
    strip = client.get(table.url).text.partition('class="columns"')[0]
    return re.findall(r'<button[^>]*class="primary"[^>]*"verb": "(\w+)"', strip)


def test_the_bright_button_ends_a_fight_that_is_decided(fight):
    master, anya = fight.master(), fight.player("Аня")
    fight.do("next", "remove Пёс Мародёр", "добавить бандит hidden", "set Бандит.hp=0")
    assert "end" not in bright(master, fight)
    seen = anya.get(fight.url).text
    assert "nobody is left to fight" in seen
    fight.do("remove Бандит 2")
    assert bright(master, fight) == ["end"]
    assert anya.get(fight.url).text == seen


def test_another_page_tells_a_player_of_their_turn(fight):
    fight.do("next")
    told = [fight.player(name).get(f"{fight.url}/calls").text for name in ("Аня", "Боря")]
    assert ["Your turn" in each for each in told] == [True, False]


def test_a_foes_entry_is_revealed_once(fight, seated):
    fight.do("set Бандит.hp=77", "secret set Бандит.hp=76", "set Бандит.hp=75")
    page, last = seated(fight, **DESK), fight.campaign.revision
    page.on("dialog", lambda dialog: dialog.accept())
    secret, closed = (page.locator(f'.entry[data-number="{n}"]') for n in (last - 1, last))
    for entry in (secret, closed):
        entry.locator("details").evaluate("(fold) => fold.open = true")
    button(secret, "Раскрыть всем").click()
    button(page.locator("#notice"), "Раскрыть целиком").click()
    expect(secret.locator(".reveal")).to_be_hidden()
    button(closed, "Раскрыть целиком").click()
    expect(closed.locator(".reveal")).to_be_hidden()
    told = fight.player("Аня").get(fight.url).text
    assert (told.count("77 → 76"), told.count("76 → 75")) == (1, 1)


@pytest.mark.parametrize("width", [1280, 1100, 375])
def test_every_section_is_within_reach_under_a_long_title(new_table, seated, width):
    page = seated(new_table("hammer", Language.RU), viewport={"width": width, "height": 800})
    page.locator(".campaign").evaluate("(title) => title.textContent = 'Очень долгое название '.repeat(5)")
    in_view(page.locator(".campaign"), page.locator(".preferences > *"))
    assert page.evaluate("() => document.documentElement.scrollWidth") == width
    if width < 1280:
        page.click("#sections summary")
    links = page.locator("#sections a" if width < 1280 else ".masthead nav a")
    assert links.count() >= 10
    in_view(links)


def test_menus_close_and_give_the_focus_back(fight, seated):
    page = seated(fight, viewport={"width": 1100, "height": 800})
    for name in ("clock", "flow", "viewers", "sections"):
        opener, popup = page.locator(f"#{name} > summary"), page.locator(f"#{name} .popup")
        for close in (lambda: page.keyboard.press("Escape"), lambda: page.click(".moment strong")):
            opener.press("Enter")
            page.keyboard.press("Tab")
            expect(popup.locator(":focus")).to_have_count(1)
            close()
            expect(popup).to_be_hidden()
            expect(opener).to_be_focused()
        opener.press("Enter")
        page.keyboard.press("Shift+Tab")
        expect(popup).to_be_hidden()


def test_the_keyboard_reaches_every_part_and_keeps_its_place(fight, seated):
    page = seated(fight, **DESK)
    expect(page.locator("#commit")).to_be_visible()
    stops = []
    while not stops or stops[-1]["id"] != "commit":
        page.keyboard.press("Tab")
        stops.append(page.evaluate(FOCUSED))
        assert stops[-1]["is_marked"], stops[-1]
    parts = [*dict.fromkeys(stop["part"] for stop in stops)]
    assert parts == ["skip", "masthead", "strip", "cast", "scene", "log", "action"]

    for key, part in (("1", "log"), ("3", "cast"), ("4", "scene"), ("2", "action")):
        page.keyboard.press(key)
        assert page.evaluate(FOCUSED)["part"] == part
    page.get_by_role("link", name="К журналу").press("Enter")
    expect(page.locator("#log .entry:not([data-continues]) summary").last).to_be_focused()

    button(page, "Конец хода").focus()
    for name in ("Вера", "Лев"):
        page.keyboard.press("Enter")
        expect(page.locator(".order [aria-current]")).to_contain_text(name)
        expect(button(page, "Конец хода")).to_be_focused()

    page.press("#flow > summary", "Enter")
    page.press("#automate-turns", "Space")
    expect(page.locator("#automate-turns[aria-checked=true]")).to_be_focused()
    button(page, "Переставить в очереди…").press("Enter")
    expect(page.locator("#flow .popup")).to_be_hidden()
    assert page.evaluate(FOCUSED)["part"] == "action"


def test_the_scenes_flags_and_numbers_are_set_from_the_menu(fight, seated):
    page = seated(fight, **DESK)

    def opened(control):
        if not control.is_visible():
            page.click("#flow summary")
        return control

    opened(page.get_by_role("switch", name="Пролог", include_hidden=True)).click()
    expect(page.locator("#scene-prologue")).to_have_attribute("aria-checked", "true")
    for typed, stored in (("3", "3"), ("нет", "")):
        opened(searches := page.locator("#scene-searches")).fill(typed)
        searches.press("Enter")
        expect(searches).to_have_attribute("value", stored)
    assert (fight.campaign.world.scene.prologue, fight.campaign.world.scene.searches) == (True, None)
    assert "scene-searches" not in fight.player("Аня").get(fight.url).text
