"""Pages offer a button where the terminal would name a command."""

import re

import pytest
from playwright.sync_api import expect

from brosok.campaign.views.reference import rules_of
from brosok.files.games import playable_games
from brosok.wording import Language, spell

LAPTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.mark.parametrize("language", Language)
def test_no_rule_is_explained_by_keys_and_values(language):
    rules = (rule for game in playable_games() for rule in rules_of(game.world(language)))
    assert [x.id for x in rules if re.search(r"[^\W\d]=\w", spell(x.text, language))] == []


def test_a_rule_leads_to_its_form_for_those_who_may_act(new_table, seated):
    table = new_table("silence")
    assert "#do=" not in table.spectator().get(f"{table.url}/rules").text
    page = seated(table, viewport={"width": 375, "height": 740})
    page.goto(f"{table.server.local_url}{table.url}/rules")
    page.locator('a[href$="#do=loot"]').first.click()
    expect(page.locator("#action [name=shown]")).to_have_value("loot")
    expect(page.locator("#action")).to_be_visible()


def test_the_dice_are_shuffled_from_the_page_of_files(table, seated):
    page = seated(table, **LAPTOP)
    page.goto(f"{table.server.local_url}{table.url}/files")
    expect(page.locator("main")).not_to_contain_text("brosok verify")
    page.locator("#shuffle-words").fill("семь раз отмерь")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("«семь раз отмерь»")
    page.get_by_text("Как это проверяют").click()
    expect(page.locator("h1")).to_have_text("Честные кости")


def test_the_maps_buttons_keep_to_one_row(table, seated):
    table.do("add Scout at=0,0 hp=5")
    page = seated(table, **LAPTOP)
    page.locator("#map-tokens-top").click()
    assert (
        page.locator(".switches").bounding_box()["height"]
        < 1.5 * page.locator("#pane-map").bounding_box()["height"]
    )
    page.get_by_text("Расставить остальных").click()
    expect(page.locator("#map .token")).to_have_count(len(table.campaign.world.cast))
    expect(page.locator("#map-tokens .popup")).to_be_hidden()
