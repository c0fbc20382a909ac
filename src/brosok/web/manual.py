"""The pages of docs/, as the site shows them: in the reader's language, and leading to one another."""

import posixpath
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from brosok.web.access import Seat
from brosok.wording import Language

_PACKAGE = Path(__file__).parents[1]
FOLDER = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parents[1] / "docs"
"""A wheel has it inside the package, and a checkout beside the sources."""
CONTENTS = "README"
IMAGES = "/static/manual"

_MARKDOWN = MarkdownIt("js-default")  # tables, and no raw HTML
_ID_PREFIX = "on-"
"""Or a heading such as "Backups" would get the styles and the scripts of the site's own `#backups`."""
_SUFFIXES = {Language.RU: ".ru.md", Language.EN: ".md"}
_LINK_TO_THE_TWIN = re.compile(r"^(По-русски|In English): \S+$", re.MULTILINE)
"""For those who read the files. The site has a switch."""

_ABOUT_THE_SITE = {
    "dice": "notation",
    "rules": "reference/rulings",
    "settings": "inviting#settings",
}
_ABOUT_A_TABLE = {
    "": "table",
    "characters": "sheets",
    "sheet": "sheets",
    "players": "inviting",
    "catalogue": "campaigns#the-catalogue",
    "workshop": "workshop",
    "forecast": "odds#forecasts",
    "inbox": "posts#the-inbox",
    "post": "campaigns#posts",
    "rules": "reference/rulings",
    "files": "packs",
}
_FOR_A_PLAYER = _ABOUT_A_TABLE | {"": "guides/player", "characters": "applications"}
_THE_GAMES_OWN = "outline"
"""The section that a game declares, and that the game's page describes."""


@dataclass(frozen=True)
class Heading:
    level: int
    text: str
    anchor: str

    @property
    def id(self) -> str:
        return _ID_PREFIX + self.anchor


@dataclass(frozen=True)
class Article:
    language: Language
    title: str
    headings: list[Heading]
    html: Markup


def help_for(path: str, seat: Seat | None) -> str:
    """The address of what the manual says about a page of the site."""
    sections = [*path.split("/")[1:], ""]
    if seat is None:
        topic = _ABOUT_THE_SITE.get(sections[0], CONTENTS)
    elif sections[2] == _THE_GAMES_OWN and seat.editor:
        topic = seat.campaign.world.system.id
    else:
        topic = (_ABOUT_A_TABLE if seat.viewer.is_master else _FOR_A_PLAYER).get(sections[2], CONTENTS)
    name, _, anchor = topic.partition("#")
    return _address(name if name in files() else CONTENTS, anchor)  # a plugin's game has no page


@cache
def files() -> dict[str, dict[Language, Path]]:
    """Each page by its name, such as `guides/player`, in the languages that it has."""
    found: dict[str, dict[Language, Path]] = {}
    for path in FOLDER.rglob("*.md"):
        name, language = _name_and_language(path.relative_to(FOLDER).as_posix())
        found.setdefault(name, {})[language] = path
    return found


@cache
def article(name: str, wanted: Language) -> Article:
    """A heading also bears its twin's anchor, so an address serves readers of either language."""
    language = wanted if wanted in files()[name] else Language.EN
    tokens = _parsed(files()[name][language])
    own = headings(tokens)
    twins = [headings(_parsed(path)) for other, path in files()[name].items() if other is not language]
    _anchor_headings(tokens, [[x.id for x in each] for each in (own, *twins) if len(each) == len(own)])
    _label_cells(tokens)
    for token in tokens:
        _redirect(token.children or [], name, language)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return Article(language, own[0].text, own[1:], Markup(html))


def headings(tokens: list[Token]) -> list[Heading]:
    """With the anchors that GitHub gives them."""
    found, met = [], Counter[str]()
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open":
            text = _plain(inline)
            slug = re.sub(r"[^\w -]", "", text).lower().replace(" ", "-")
            found.append(Heading(int(opening.tag[1]), text, f"{slug}-{met[slug]}" if met[slug] else slug))
            met[slug] += 1
    return found


def _parsed(path: Path) -> list[Token]:
    return _MARKDOWN.parse(_LINK_TO_THE_TWIN.sub("", path.read_text("utf-8")))


def _plain(inline: Token) -> str:
    return "".join(each.content for each in inline.children or [])


def _name_and_language(path: str) -> tuple[str, Language]:
    return next((path.removesuffix(end), x) for x, end in _SUFFIXES.items() if path.endswith(end))


def _address(name: str, anchor: str, language: Language | None = None) -> str:
    return f"?page={name}" + (f"&lang={language}" if language else "") + (anchor and f"#{_ID_PREFIX}{anchor}")


def _anchor_headings(tokens: list[Token], anchors: list[list[str]]) -> None:
    titles = [(opening, inline) for opening, inline in pairwise(tokens) if opening.type == "heading_open"]
    for (opening, inline), own, *others in zip(titles, *anchors, strict=True):
        opening.attrSet("id", own)
        for other in (each for each in others if each not in anchors[0]):
            mark = [Token("anchor", "span", 1, attrs={"id": other}), Token("anchor", "span", -1)]
            inline.children = [*mark, *(inline.children or [])]


def _label_cells(tokens: list[Token]) -> None:
    """A narrow screen shows each row as a card, whose cells must say what they are."""
    labels: list[str] = []
    column = 0
    for token, following in pairwise(tokens):
        match token.type:
            case "table_open":
                labels = []
            case "tr_open":
                column = 0
            case "th_open":
                token.attrs = {}  # an alignment is an inline style, which the policy forbids
                labels.append(_plain(following))
            case "td_open":
                token.attrs = {"data-label": labels[column]} if column and len(labels) > 2 else {}
                column += 1


def _redirect(inlines: list[Token], name: str, language: Language) -> None:
    """Links and pictures are written as paths from their file."""
    for place, token in enumerate(inlines):
        target = urlsplit(unquote(str(token.attrs.get("href") or token.attrs.get("src") or "")))
        if target.scheme or not (target.path or target.fragment):
            continue
        path = posixpath.normpath(posixpath.join("docs", posixpath.dirname(name), target.path))
        if not target.path:
            token.attrSet("href", f"#{_ID_PREFIX}{target.fragment}")
        elif path.startswith("docs/images/"):
            token.attrSet(
                "src" if token.type == "image" else "href", IMAGES + path.removeprefix("docs/images")
            )
        elif path.startswith("docs/") and path.endswith(".md"):
            page, written_in = _name_and_language(path.removeprefix("docs/"))
            is_the_twin = page == name and written_in is not language
            token.attrSet("href", _address(page, target.fragment, written_in if is_the_twin else None))
        else:  # a file of the source code, which is named since it cannot be shown
            closing = next(each for each in inlines[place:] if each.type == "link_close")
            token.tag = closing.tag = "span"
            is_named = path in inlines[place + 1].content
            token.attrs = {} if is_named else {"data-source": path}
