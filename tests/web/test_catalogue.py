"""The catalogue's page and files, the public roller's verdicts, and a ruling that is refused."""

import re
from html import unescape
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from brosok.files.packs import Pack
from brosok.web.routes.catalogue import Contents, Format
from brosok.wording import Language


def started(server, visitor, game):
    host = visitor(server.new_host_token())
    host.headers["Accept-Language"] = "ru"
    url = host.post("/new", data={"system": game, "blank": 1}).headers["location"].removesuffix("/workshop")
    return host, url, server.site.campaign(unquote(url[3:]))


@pytest.mark.parametrize("game", ["ruins", "silence", "hammer", "own"])
def test_every_entry_is_shown_and_every_download_loads_back_changing_nothing(server, visitor, game):
    host, url, campaign = started(server, visitor, game)
    before, shown = campaign.world, unescape(host.get(f"{url}/catalogue").text).lower()
    for entries in before.catalogue.shelves.values():
        assert [x.id for x in entries.values() if f"<h3>{x.name.ru.lower()}" not in shown] == []
    for contents in Contents:
        for suffix in Format:
            file = host.get(f"{url}/catalogue/download", params={"contents": contents, "format": suffix})
            loaded = host.post(f"{url}/pack/upload", files={"file": (f"x.{suffix}", file.content)})
            assert loaded.status_code == 200, (contents, suffix, loaded.text[-900:])
            assert values_of(campaign.world) == values_of(before), (contents, suffix)


def test_an_own_games_catalogue_leads_to_the_workshop_and_its_template_has_its_columns(server, visitor):
    host, url, campaign = started(server, visitor, "own")
    campaign.do("pack {values: {Жила: 1}, weapons: {Багор: {урон: к6}}, creatures: {Ёрш: {Жила: 2}}}")
    shown = host.get(f"{url}/catalogue").text
    assert shown.count('aria-label="скрыто от игроков"') == 2
    editor = unescape(re.search(r'href="([^"]+shelf=weapons[^"]+)"', shown)[1])
    assert 'value="к6"' in host.get(editor).text
    template = host.get(f"{url}/catalogue/download?contents=blank&format=csv").text
    assert ("Урон" in template, "Жила" in template, "Багор" in template) == (True, True, False)


def values_of(world):
    return {
        (shelf, x.id): x.value for shelf, entries in world.catalogue.shelves.items() for x in entries.values()
    }


def test_the_yaml_template_is_filled_in_as_it_says(table):
    master = table.master()
    template = master.get(f"{table.url}/catalogue/download?contents=blank&format=yaml&lang=ru").text
    start = "# оружие:\n#   Название записи:\n"
    above, _, below = template.partition(start)
    filled = f"{above}оружие:\n  Рогатка:\n{below.replace('#     урон:', '    урон: 1к4', 1)}"
    weapons = Pack(filled.encode(), "x.yaml").over(table.campaign.world).catalogue.shelf("weapons")
    assert [x.figures["damage"] for x in weapons.values() if x.homebrew] == ["1к4"]


@pytest.mark.parametrize(
    ("expression", "headline"),
    [("d6>=1", "Success"), ("d6>6", "Failure"), ("d6>=1; d6>6; d1+5", "Successes: 1 of 2"), ("d1", "1")],
)
def test_the_roller_heads_a_test_with_its_verdict(visitor, expression, headline):
    assert re.findall("<strong.*?>(.*?)<", visitor().post("/dice/roll", data={"e": expression}).text) == [
        headline
    ]


def test_the_catalogue_is_searched_and_downloaded(new_table, seated):
    page = seated(table := new_table("ruins", Language.RU))
    page.goto(f"{page.url}/catalogue")
    search, nothing = page.get_by_role("searchbox"), page.get_by_text("Ничего не найдено")
    search.fill("НОЖ")
    expect(page.locator("#shelf-weapons article:visible").first).to_contain_text("урон")
    expect(nothing).to_be_hidden()
    search.fill("щщщ")
    expect(nothing).to_be_visible()
    page.get_by_text("Скачать каталог или пустой шаблон").click()
    page.get_by_label("Что скачать").select_option(label="Пустой шаблон")
    with page.expect_download() as download:
        page.get_by_role("button", name="Скачать").click()
    assert download.value.suggested_filename == f"{table.name} — шаблон.xlsx"


def test_a_refused_ruling_leaves_its_field(new_table, seated):
    page = seated(table := new_table("ruins", Language.RU))
    page.goto(f"{page.url}/rules")
    field = page.locator(".ruling input").first
    in_force = field.input_value()
    field.fill("чепуха")
    field.press("Enter")
    expect(page.locator("#notice")).to_contain_text("чепуха")
    expect(field).to_have_value(in_force)
    table.do("ruling ties=fail")
    expect(page.locator(".tag.changed")).to_be_visible()
    expect(field).to_have_value(in_force)
