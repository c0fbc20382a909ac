"""In a browser, a form carries no stale value or actor."""

import pytest
from playwright.sync_api import expect

from brosok.wording import Language

LAPTOP = {"width": 1280, "height": 800}


def act(page, table):
    before = table.campaign.revision
    page.click("#commit")
    expect(page.locator(f'.entry[data-number="{before + 1}"]')).to_be_attached()


def test_a_clue_leaves_nothing_behind_in_either_form(new_table, seated):
    table = new_table("hammer", Language.RU)
    page = seated(table, viewport=LAPTOP)
    text, witness, misleading = (page.locator(f'[name="arg.{x}"]') for x in ("text", "witness", "misleading"))

    def fill_in(words):
        for each in (text, witness):
            expect(each).to_have_value("")
        expect(misleading).not_to_be_checked()
        for summary in page.locator("#circumstances:not([open]) > summary").all():
            summary.click()
        text.fill(words)
        witness.fill("Почтальон")
        misleading.check()

    page.select_option("#verb", "clue")
    for words in ("окурок", "перчатка"):
        page.fill('[name="arg.source"]', "Гараж")
        fill_in(words)
        act(page, table)
    page.reload()
    page.select_option("#verb", "clue")
    fill_in("")

    page.goto(f"{page.url}/outline?item=lead:гараж")
    for words in ("пуговица", "ключ"):
        page.locator("#opened").get_by_role("button", name="Улика").first.click()
        fill_in(words)
        page.click(".slot button.primary")
        expect(page.locator(".part", has_text=words)).to_be_visible()
    made = table.campaign.world.scene.leads["Гараж"].clues[-4:]
    assert [(x.text, x.misleading) for x in made] == [
        (x, True) for x in ("окурок", "перчатка", "пуговица", "ключ")
    ]


def test_a_distance_goes_with_its_shot(new_table, seated):
    table = new_table("silence")
    table.do("end", "set Vera.at=none", "set Bandit.max_hp=500 hp=500 reaction=none")
    page = seated(table, viewport=LAPTOP)
    page.select_option("#actor", "Vera")
    page.click("#verb-shoot")
    expect(page.locator("#verb-shoot")).to_have_attribute("aria-pressed", "true")
    page.select_option("#arg-target", "Bandit")
    expect(page.locator("[name=shown_at]")).to_have_value("Bandit")
    distance = page.locator("#arg-distance")
    page.click("#circumstances > summary")
    for leave in (lambda: act(page, table), lambda: page.select_option("#arg-target", "Marauder")):
        distance.fill("30")
        leave()
        expect(distance).to_have_value("")


@pytest.mark.parametrize("is_begun", [False, True], ids=["untouched", "begun"])
def test_the_actor_follows_anothers_next_an_undo_and_a_removal(new_table, seated, is_begun):
    table = new_table("silence")
    page = seated(table, viewport=LAPTOP)
    expect(page.locator("#actor")).to_have_value(table.campaign.world.fight.turn)
    for line in ("next", "undo", "next", "remove {}", "next"):
        actor = page.input_value("#actor")
        if is_begun:
            page.click("#verb-strike")
            expect(page.locator("[name=shown]")).to_have_value("strike")
            page.focus("#arg-target")
        table.do(line.format(actor))
        if turn := table.campaign.world.fight.turn:
            expect(page.locator("[name=shown_for]")).to_have_value(turn)
            expect(page.locator("#actor")).to_have_value(turn)
        else:
            expect(page.locator("[name=shown_for]")).not_to_have_value(actor)
        assert page.input_value("[name=shown_at]") != page.input_value("#actor")
