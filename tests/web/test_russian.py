"""The pages of a Russian table, and its answers to what is typed and pressed, are in Russian."""

from html.parser import HTMLParser

import pytest

from brosok import Language
from brosok.campaign import GAME_MASTER
from brosok.records.plain import dump
from tests.russian import GAMES, PLAYER, evening, latin_words

PAGES = ("", "/characters", "/characters/new", "/characters/new?start=paste", "/rules", "/post")
MASTERS_PAGES = ("/players", "/catalogue", "/files", "/forecast", "/workshop")
READ_ATTRIBUTES = ("title", "placeholder", "aria-label")


class Reader(HTMLParser):
    """Collects the text that a person sees or hears."""

    def __init__(self):
        super().__init__()
        self.texts = []

    def handle_starttag(self, tag, attributes):
        self.texts += [value for name, value in attributes if name in READ_ATTRIBUTES and value]

    def handle_data(self, data):
        self.texts.append(data.strip())


class Sitting:
    def __init__(self, table):
        self.table, self.reader = table, Reader()
        self.master, self.player = table.master(), table.player(PLAYER)
        for client in (self.master, self.player):
            client.headers.update({"Accept-Language": "ru", "HX-Request": "true"})

    def get(self, client, path, **query):
        response = client.get(self.table.url + path, params=query or None, follow_redirects=True)
        assert response.status_code == 200, path
        self.reader.feed(response.text)

    def post(self, client, path, **fields):
        response = client.post(self.table.url + path, data=fields)
        self.reader.feed(response.text)
        return response

    def english(self):
        texts = {text.replace(self.table.name[5:], "") for text in self.reader.texts}
        return sorted(
            text for text in texts - {"Switch to English", "EN"} if latin_words(text.replace("Table", ""))
        )


@pytest.fixture(params=GAMES)
def sitting(request, new_table):
    return Sitting(new_table(request.param, Language.RU))


def test_typed_commands_and_every_page(sitting):
    campaign, master, player = sitting.table.campaign, sitting.master, sitting.player
    for is_player, line in evening(campaign.world, share=0.06):
        sitting.post(player if is_player else master, "/do", line=line)
    for path in PAGES:
        sitting.get(player, path)
    for path in (*PAGES, *MASTERS_PAGES):
        sitting.get(master, path)
    for verb in campaign.verbs(GAME_MASTER):
        sitting.get(master, "/form", verb=verb.id)
    assert sitting.english() == []


def test_what_buttons_and_forms_do_is_logged_in_russian(sitting):
    campaign, master, player = sitting.table.campaign, sitting.master, sitting.player
    world, before = campaign.world, campaign.revision
    hero = world.cast[0].name
    presses = [
        (master, "/place", {"clear": "1"} if world.cast[0].at else {}),
        (master, "/move", {"who": hero, "x": "3", "y": "4"}),
        (master, "/place", {"clear": "1"}),
        (master, "/do", {"verb": "set", "word": hero, "edit.max_hp": "50", "edit.side": "foes"}),
        (master, "/characters/new", {"sheet.name": "Шило"}),
        (player, "/characters/new", {"sheet.name": "Игла"}),
        (
            master,
            "/do",
            {"verb": "approve", "arg.player": PLAYER, "arg.waive": "всё" * bool(world.system.creation)},
        ),
        *(
            (master, "/do", {"verb": "ruling", f"edit.{key}": value})
            for key, value in dump(world.rulings).items()
            if value is not None
        ),
    ]
    for client, path, fields in presses:
        assert sitting.post(client, path, **fields).status_code < 400, fields
    sitting.post(
        player, "/characters/check", **{"sheet.name": "Игла", "sheet.hp": "ерунда", "sheet.strength": "ы"}
    )
    lines = [each.command for each in campaign.log(GAME_MASTER, before)]
    assert len(lines) >= len(presses)
    assert [line for line in lines if latin_words(line)] == []
    assert sitting.english() == []


def test_the_workshops_form_for_every_shelf(sitting):
    for shelf, entries in sitting.table.campaign.world.catalogue.shelves.items():
        sitting.get(sitting.master, "/workshop", shelf=shelf, copy=next(reversed(entries), ""))
    assert sitting.english() == []
