"""The manual holds together: its links lead somewhere, and a game master can read all of theirs in Russian."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from brosok.web.manual import FOLDER, headings

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *FOLDER.rglob("*.md")])
RUSSIAN = sorted(FOLDER.rglob("*.ru.md"))
AS_ON_GITHUB = MarkdownIt("commonmark").enable("table")


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(ROOT).as_posix())


def parsed(page):
    return AS_ON_GITHUB.parse(page.read_text("utf-8"))


def flattened(tokens):
    return [each for token in tokens for each in (token, *(token.children or []))]


def links(page, tokens=None):
    """The file and the anchor of each link or picture that stays in the project."""
    for token in flattened(tokens or parsed(page)):
        address = token.attrs.get("href") or token.attrs.get("src")
        if address and not re.match("https?:", address):
            path, _, anchor = unquote(address).partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def in_russian(page):
    return page.with_name(f"{page.stem}.ru.md")


def in_english(page):
    return page.with_name(page.name.replace(".ru.md", ".md"))


@each_of(PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in [each.anchor for each in headings(parsed(target))], (target, anchor)


@each_of(PAGES)
def test_nothing_is_written_in_html(page):
    """The site would show it as text."""
    assert [each.content for each in flattened(parsed(page)) if each.type.startswith("html")] == []


@each_of(RUSSIAN)
def test_a_russian_page_has_the_sections_of_its_twin(page):
    russian, english = ([x.level for x in headings(parsed(each))] for each in (page, in_english(page)))
    assert russian == english


@pytest.mark.parametrize("contents", ["README.md", "README.ru.md"])
def test_the_contents_list_every_page(contents):
    listed = {in_english(target) for target, _ in links(FOLDER / contents)}
    assert listed == {in_english(page) for page in FOLDER.rglob("*.md")}


def test_every_page_but_the_programmers_is_in_russian_too():
    contents = FOLDER / "README.md"
    for_all, _ = contents.read_text("utf-8").split("## For programmers")
    pages = {in_english(target) for target, _ in links(contents, AS_ON_GITHUB.parse(for_all))}
    assert len(pages) > 30
    assert [page.name for page in pages if not in_russian(page).exists()] == []


@each_of(RUSSIAN)
def test_a_russian_page_leads_to_russian_pages(page):
    """It may send its reader to its own twin, for figures that stand only there."""
    english = {target for target, _ in links(page) if target.suffix == ".md" and in_russian(target).exists()}
    assert english <= {in_english(page)}


@each_of(RUSSIAN)
def test_a_russian_page_shows_russian_commands(page):
    """`test_manual` plays them."""
    played = (each.content for each in parsed(page) if each.info.startswith("table"))
    assert [line for line in "".join(played).splitlines() if re.match("[a-z]+( |$)", line)] == []
