import json
import re
from html import unescape
from html.parser import HTMLParser
from importlib.resources import files
from urllib.parse import unquote

import pytest

from brosok.campaign import GAME_MASTER
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.records.documents import LARGEST_FILE
from brosok.systems import system_ids
from brosok.web.filling import TRAP
from brosok.web.picking import PICKED, picked_parameters
from brosok.web.words import say
from brosok.wording import Language

OWN_CONTROLS = {
    ("condition", "change"): "condition",
    ("wish", "what"): "wish.",
    ("add", "change"): "edit.",
    ("object", "change"): "edit.",
}
ELSEWHERE = ("after", "amend", "answer", "declare", "hold", "odds", "ruling", "forecast")
"""These are parts of other verbs' forms, or have pages of their own."""
PAGES = (
    "",
    "/characters",
    "/characters/new",
    "/players",
    "/catalogue",
    "/forecast",
    "/post",
    "/rules",
    "/files",
)
HOSTILE = "<script>x</script><img src=x onerror=y>'"


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags = []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))


def assert_inert(text):
    for tag, attributes in Markup(text).tags:
        assert tag not in ("img", "style")
        assert tag != "script" or attributes["src"].startswith("/static/")
        assert not [name for name in attributes if name.startswith("on") or name == "style"]
        assert isinstance(json.loads(attributes.get("hx-vals", "{}")), dict)


@pytest.mark.parametrize("game", system_ids())
def test_every_page_and_form_of_a_game_is_drawn(new_table, game):
    table = new_table(game, Language.RU)
    master, fight = table.master(), table.campaign.world.fight
    master.headers["Accept-Language"] = "de, ru;q=0.8"
    for path in (*(table.url + each for each in PAGES), f"/rules/{game}"):
        text = master.get(path).raise_for_status().text
        ids = [attributes["id"] for _, attributes in Markup(text).tags if "id" in attributes]
        assert '<html lang="ru">' in text
        assert len(ids) == len(set(ids)), path
    for verb in (each for each in table.campaign.verbs(GAME_MASTER) if each.id not in ELSEWHERE):
        # Any ability can be had as a trap. If it takes several targets, the first is in the others' list.
        is_an_ability = isinstance(verb, AbilityAction)
        key = TRAP + verb.id if is_an_ability else verb.id
        own_fields = verb.parameters[is_an_ability and any(x.many for x in verb.parameters) :]
        text = master.get(
            f"{table.url}/form", params={"verb": key, "turn": fight and fight.turn, "begun": 1}
        ).text
        for each in own_fields:
            name = PICKED if each in picked_parameters(verb) else OWN_CONTROLS.get((verb.id, each.name))
            assert (f'name="{name or "arg." + each.name}' in text) == each.is_listed, (verb.id, each.name)


@pytest.mark.parametrize("game", system_ids())
def test_an_empty_campaign_says_what_to_do_next(server, visitor, game):
    host = visitor(server.new_host_token())
    url = (
        host.post("/new", data={"system": game, "name": f"Пустая {game}"})
        .headers["location"]
        .removesuffix("/workshop")
    )
    assert "Nobody is here yet" in host.get(url).text
    for path in (*PAGES, "/form"):
        host.get(url + path).raise_for_status()


def test_markup_in_any_field_stays_text(new_table):
    table = new_table("hammer")
    master, player = table.master(), table.player(HOSTILE, plays="Kim")
    pack = json.dumps({"creatures": {"evil": {"name": HOSTILE, "side": "party"}}})
    table.do(f"pack {pack}", f'add bandit name="{HOSTILE}" at=[1,2] gear+="{HOSTILE}"', f"say {HOSTILE}")
    table.do(f'lead "{HOSTILE}"', f"roll d6 # {HOSTILE}", "fight")
    for line in (
        f"say {HOSTILE}",
        f"whisper gm {HOSTILE}",
        f'declare attack "{HOSTILE}"',
        f'submit name: "{HOSTILE}2"',
    ):
        player.post(f"{table.url}/do", data={"line": line}).raise_for_status()

    typed = {
        "verb": "investigate",
        "shown": "investigate",
        "turn": table.campaign.world.fight.turn,
        "before": 99,
    }
    typed |= dict.fromkeys(("arg.skill", "arg.lead", "comment", "dice", "e", "ruling"), HOSTILE)
    paths = [
        table.url + each
        for each in (*PAGES, "/live", "/earlier", "/form", "/preview", "/area", "/forecast/result")
    ]
    answers = [
        client.get(path, params=typed) for client in (master, player) for path in (*paths, "/dice", "/")
    ]
    answers += [
        master.get(f"{table.url}/live?pane=board"),
        master.get(f"{table.url}/completions", params={"line": "attack <"}),
        master.get("/dice/odds", params={"e": f"d6 # {HOSTILE}"}),
        master.get("/rules/<img src=x>"),
        master.post("/dice/roll", data={"e": f"d6 # {HOSTILE}"}),
        master.post(f"{table.url}/do", data={"line": HOSTILE}, headers={"HX-Request": "true"}),
        master.post(
            f"{table.url}/characters/check", data={"sheet.name": f"{HOSTILE}3", "sheet.gear": HOSTILE}
        ),
        master.post(f"{table.url}/pack/upload", files={"file": ("<img src=x>.yaml", b"[")}),
    ]
    for answer in answers:
        assert answer.status_code < 500
        assert_inert(answer.text)
    assert sum(HOSTILE in unescape(each.text) for each in answers) > 20


def test_each_message_in_a_template_has_wording():
    templates = files("brosok.web") / "templates"
    text = "".join(file.read_text("utf-8") for file in templates.rglob("*.html"))
    calls = re.findall(r"""\bt\(((?:[^()]|\([^()]*\))*)""", text)
    keys = {key for call in calls for key in re.findall(r"""["'](\w+\.[\w.]*[a-z])["']""", call)}
    assert len(keys) > 150
    assert {key for key in keys if key not in say} == set()


def test_the_roller_rolls_and_charts_for_anyone(visitor):
    stranger = visitor()
    assert 'value="d20+5&gt;=15"' in stranger.get("/dice", params={"e": "d20+5>=15"}).text
    assert "<strong>8</strong>" in stranger.post("/dice/roll", data={"e": "3d1+5"}).text
    assert "16.7%" in stranger.get("/dice/odds", params={"e": "2d6"}).text
    assert stranger.get("/dice/odds", params={"e": "3d6 | d20"}).text.count("<table>") == 2
    assert "<table>" not in stranger.get("/dice/odds", params={"e": "2d"}).text
    assert stranger.post("/dice/roll", data={"e": "99999999d6"}).status_code == 422


def test_the_master_adds_foes_and_changes_a_ruling(table):
    master = table.master()
    master.post(
        f"{table.url}/do", data={"verb": "add", "word": "bandit", "arg.who": "x2", "edit.side": "party"}
    )
    master.post(f"{table.url}/do", data={"verb": "ruling", "edit.dodge_difficulty": "9"})
    assert [each.side for each in table.campaign.world.cast[3:]] == ["party", "party"]
    assert table.campaign.world.rulings.dodge_difficulty == 9
    assert "changed, usually" in table.spectator().get(f"{table.url}/rules").text


def test_the_forecast_is_charted_and_a_hopeless_one_explained(table):
    master = table.master()
    assert master.get(f"{table.url}/forecast/result").text.count('<figure class="chart') == 3
    table.do("remove Alpha")
    assert "There is no forecast" in master.get(f"{table.url}/forecast/result").text


def test_the_forecast_page_offers_the_rulings_of_a_fight_and_goes_on_by_itself(new_table):
    table = new_table("silence")
    master = table.master()
    form = master.get(f"{table.url}/forecast", params={"ruling": "cover_difficulty"}).text
    assert '<input name="value"' in form
    assert "melee_vital" in form
    assert "hunger_per_day" not in form

    asked = {"ruling": "cover_difficulty", "value": "35", "step": 2}
    result = master.get(f"{table.url}/forecast/result", params=asked).text
    assert "→ 35" in result
    assert '<progress value="0.67"' in result
    assert "result?ruling=cover_difficulty&amp;value=35&amp;step=3" in result


def test_a_post_goes_on_from_the_last_one_and_holds_no_secret(table):
    master = table.master()
    table.do("say First.", "secret roll d6 # plot")
    master.post(f"{table.url}/posted", params={"last": 99})
    table.do("say Second.")
    new, whole = (master.get(f"{table.url}/post", params={"extent": each}).text for each in ("new", "all"))
    assert ("First." in new, "Second." in new, "First." in whole, "plot" in whole) == (
        False,
        True,
        True,
        False,
    )


def test_an_export_comes_back_as_a_campaign_and_a_players_does_not(table, server, visitor):
    host = visitor(server.new_host_token())
    his, hers = (each.get(f"{table.url}/export").content for each in (host, table.player()))
    his += b" " * LARGEST_FILE
    url = host.post("/upload", files={"file": ("Копия (1).json", his)}).headers["location"]
    assert host.get(f"/api/campaigns/{url[3:]}").json()["cast"] == host.get(table.api).json()["cast"]
    for bad in (hers, b"", b"\xff\x00", b"[]"):
        assert host.post("/upload", files={"file": ("bad.json", bad)}).status_code == 422


def test_a_backup_may_be_larger_than_any_other_upload(table, server, visitor, monkeypatch):
    monkeypatch.setattr("brosok.web.guards.LARGEST_UPLOAD", 1000)
    host = visitor(server.new_host_token())
    files = {"file": ("backup.json", host.get(f"{table.url}/export").content)}
    assert host.post(f"{table.url}/pack/upload", files=files).status_code == 413
    assert host.post("/upload", files=files).status_code == 303


def test_a_backup_warns_of_its_size_going_out_and_of_its_keys_coming_back(
    table, server, visitor, monkeypatch
):
    host = visitor(server.new_host_token())
    backup = host.get(f"{table.url}/export")
    assert backup.headers["content-disposition"].endswith(f"{table.name}.json")
    notice = host.post(
        "/upload", files={"file": ("keys.json", backup.content)}, headers={"HX-Request": "true"}
    )
    assert "the same faces will come again" in notice.text
    monkeypatch.setattr("brosok.campaign.archive.LARGEST_EXPORT", len(backup.content) - 1)
    assert "cannot be imported" in unquote(host.get(f"{table.url}/export").headers["content-disposition"])


def test_a_damaged_entry_is_named_as_a_backup_goes_out_and_comes_back(table, server, visitor):
    table.campaign.do("say First.")
    number, host = table.campaign.revision, visitor(server.new_host_token())
    table.campaign.do("say Last.")
    with table.campaign.transaction(GAME_MASTER, writing=True) as tx:
        tx.journal.run("UPDATE entries SET body = '{' WHERE number = ?", number)
    backup = host.get(f"{table.url}/export")
    assert unquote(backup.headers["content-disposition"]).endswith(f".entry {number} is damaged.json")
    notice = host.post("/upload", files={"file": ("saved.json", backup.content)}).text
    assert f"damaged before the export: {number}." in notice
    assert 'href="/t/saved"' in notice
    assert "Last." in host.get("/t/saved").text


def test_a_scene_file_starts_a_campaign_with_its_cast(server, visitor):
    host, scene = visitor(server.new_host_token()), "system: ruins\ncast:\n  Шило: {hp: 7}\n".encode("utf-16")
    host.post("/upload", files={"file": ("ambush.yaml", scene)})
    assert host.get("/api/campaigns/ambush").json()["cast"]["Шило"]["hp"] == 7


def test_a_spreadsheet_is_uploaded_into_the_catalogue(table):
    master, sheet = table.master(), "название;хп\nЖаба;12\n".encode("cp1251")
    master.post(
        f"{table.url}/pack/upload", files={"file": ("a.csv", sheet)}, data={"shelf": "creatures"}
    ).raise_for_status()
    assert "Жаба" in master.get(f"{table.url}/catalogue").text
    assert "Choose a file" in master.post(f"{table.url}/pack/upload").text


def test_an_optional_pack_is_turned_on_with_a_button(table):
    master = table.master()
    values = re.search(r"""hx-vals='([^']*"pack"[^']*)'""", master.get(f"{table.url}/files").text)[1]
    master.post(f"{table.url}/do", data=json.loads(values)).raise_for_status()
    assert table.campaign.world.catalogue.shelf("weapons")["acid_claw"].effects.on_hit


def test_the_builder_shows_budgets_and_faults_as_they_stand(new_table):
    table = new_table("silence")
    answers = {
        "sheet.strength": 20,
        "sheet.skills.of": ["shooting", "Cooking", ""],
        "sheet.skills": [55, 20, ""],
    }
    text = table.player().post(f"{table.url}/characters/check", data=answers).text
    assert "45&thinsp;/&thinsp;35" in text
    assert "75&thinsp;/&thinsp;150" in text
    assert "No faults" not in text


def test_a_new_post_leaves_out_what_was_amended_before_it_was_posted(table):
    master = table.master()

    def told(extent):
        text = master.get(f"{table.url}/post", params={"extent": extent}).text
        return [name for name in ("Alpha", "Spark") if f"[b]Drifter → {name}" in text]

    table.do("force Drifter: attack Spark", "amend Alpha")
    assert (told("new"), told("all")) == (["Alpha"], ["Alpha", "Spark"])
    table.do("undo")
    assert told("new") == ["Spark"]


def test_the_last_entry_alone_cannot_be_marked_over_unposted_ones(table):
    master = table.master()
    table.do("say First.", "say Second.")
    last, new = (master.get(f"{table.url}/post", params={"extent": each}).text for each in ("last", "new"))
    assert ("Mark as posted" in last, "Mark as posted" in new) == (False, True)


def test_the_review_of_a_psionic_shows_the_gift_and_claims_no_check(new_table):
    table = new_table("hammer")
    text = table.player().post(f"{table.url}/characters/check", data={"sheet.psi": "beta"}).text
    assert "beta, strain 0" in text
    assert "Nothing is checked" in text
