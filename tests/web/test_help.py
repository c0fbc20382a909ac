"""The manual as the site shows it."""

import re
from html import unescape
from urllib.parse import unquote, urljoin

import pytest
from playwright.sync_api import expect

from brosok.campaign import Viewer
from brosok.web import manual
from brosok.wording import Language

PHONE = {"viewport": {"width": 375, "height": 740}}


def found(pattern, text):
    return [unquote(unescape(each)) for each in re.findall(pattern, text)]


def help_link(page):
    (link,) = found(r'class="button plain help" href="(.*?)"', page.text)
    return link


def assert_leads_somewhere(client, address):
    page, (_, _, anchor) = client.get(address), address.partition("#")
    assert page.status_code == 200, address
    assert not anchor or anchor in found(r' id="(.*?)"', page.text), address


@pytest.mark.parametrize("language", Language)
def test_every_link_and_picture_of_every_page_opens(visitor, language):
    client, addresses = visitor(), set()
    client.cookies["language"] = language
    for name in manual.files():
        here = f"/help?page={name}"
        article = client.get(here).text.partition("<article")[2].partition("</article>")[0]
        assert "style=" not in article, name
        addresses |= {urljoin(here, each) for each in found(r'(?:href|src)="(?!https?:)(.*?)"', article)}
    assert len(addresses) > len(manual.files())
    for address in addresses:
        assert_leads_somewhere(client, address)


@pytest.mark.parametrize("language", Language)
def test_each_page_of_the_site_leads_to_its_own_page_of_the_manual(server, visitor, new_table, language):
    host, table = visitor(server.new_host_token()), new_table("hammer")
    for client, start in ((host, "/"), (host, table.url), (table.player(), table.url)):
        client.cookies["language"] = language
        sections = found(r'href="(.*?)"', re.search("<nav.*?</nav>", client.get(start).text, re.DOTALL)[0])
        assert len(sections) > 2
        for section in sections:
            link = help_link(client.get(section))
            assert link.startswith(f"{start.rstrip('/')}/help?")
            assert manual.CONTENTS not in link or section == "/"
            assert_leads_somewhere(client, link)


def test_a_page_is_in_the_readers_language_or_says_that_it_is_not(visitor):
    def read(name, language):
        return visitor().get("/help", params={"page": name}, headers={"Accept-Language": language}).text

    assert "Памятка игроку</h1>" in read("guides/player", "ru")
    assert "In English:" not in read("guides/player", "ru")
    assert "Guide for a player</h1>" in read("guides/player", "en")
    assert "только по-английски" in read("architecture", "ru")
    assert "только по-английски" not in read("guides/player", "ru")


def test_no_heading_takes_an_id_that_the_site_uses(visitor):
    article = visitor().get("/help?page=campaigns").text.partition("<article")[2].partition("</article>")[0]
    assert ">Backups</h2>" in article.replace("</span>", "")
    assert "backups" not in found(r' id="(.*?)"', article)


def test_a_file_of_the_source_code_is_named_and_not_linked(visitor):
    assert 'data-source="deploy/server/Caddyfile"' in visitor().get("/help?page=server").text


@pytest.mark.parametrize("name", ["nothing", "../README", "guides", "images/table.png"])
def test_only_pages_of_the_manual_are_shown(visitor, name):
    assert visitor().get("/help", params={"page": name}).status_code == 404


def test_a_player_reads_on_a_phone_and_goes_back_to_the_table(table, seated):
    page = seated(table, Viewer.player("Ann"), **PHONE)
    page.get_by_role("link", name="Справка").click()
    expect(page.locator("h1")).to_have_text("Памятка игроку")
    page.get_by_role("link", name="Вся справка").click()
    page.get_by_role("link", name="Трактовки").click()
    expect(page.locator("h1")).to_have_text("Трактовки")
    assert page.locator("html").evaluate("(root) => root.scrollWidth") == 375
    page.get_by_role("link", name="К столу").click()
    expect(page).to_have_url(re.compile(f"{table.url}$"))
