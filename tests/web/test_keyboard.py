"""A game master who has only the keyboard."""

from playwright.sync_api import expect

from brosok.wording import Language


def test_a_button_that_goes_leaves_the_focus_in_its_part_and_a_key_leads_to_the_next(new_table, seated):
    page = seated(new_table(language=Language.RU))
    page.get_by_role("button", name="Закончить бой").press("Enter")
    expect(page.get_by_role("button", name="Начать бой")).to_be_visible()
    expect(page.locator("#turns")).to_be_focused()
    page.keyboard.press("0")
    expect(page.get_by_role("button", name="Начать бой")).to_be_focused()


def test_an_arrow_opens_a_list_that_acts_at_once_and_chooses_nothing(table, seated):
    page = seated(table)
    page.locator(".card > summary").first.press("Enter")
    posted = []
    page.on("request", lambda request: request.method == "POST" and posted.append(request.url))
    page.locator(".card[open] [name=condition]").press("ArrowDown")
    expect(page.locator(".card [name=condition]:open")).to_have_count(1)
    assert posted == []


def test_declaring_leaves_the_focus_off_the_button_that_rolls(table, seated):
    page = seated(table)
    declare = page.locator("#action [name=declare]")
    declare.press("Enter")
    expect(page.locator("#action").get_by_text("Заявить вдобавок")).to_be_visible()
    expect(declare).to_be_focused()


def test_a_cards_eye_keeps_the_focus_and_a_key_leads_to_the_selected(table, seated):
    page = seated(table)
    page.locator(".card .eye").last.press("Enter")
    expect(page.locator(".card.concealed .eye")).to_be_focused()
    page.locator(".card [data-pick]").last.press("Space")
    page.keyboard.press("5")
    expect(page.locator("#selected-damage")).to_be_focused()


def test_tab_keeps_a_control_clear_of_the_forms_foot(table, seated, server):
    page = seated(table, viewport={"width": 1280, "height": 800})
    page.goto(f"{server.local_url}{table.url}/workshop?shelf=abilities&id=caustic_spit")
    page.locator("#draft input:visible").first.focus()
    foot = page.locator(".commit")
    while not foot.locator(":focus").count():
        assert page.locator(":focus").bounding_box()["y"] < foot.bounding_box()["y"]
        page.keyboard.press("Tab")
