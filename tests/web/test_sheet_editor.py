"""The editor of a sheet, driven through its pages as a browser would drive it."""

import re
from html import unescape
from html.parser import HTMLParser

import pytest
from playwright.sync_api import expect

from brosok import Language
from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, Viewer
from brosok.campaign.views.values import value_in_words
from brosok.campaign.views.visibility import MASTER_VIEW
from brosok.engine import Record, Side
from brosok.engine.effects import NO_HOMEBREW
from brosok.engine.homebrew.values import values_of
from brosok.files import demo_scene, find_system, read_scenes
from brosok.records.descriptions import ValueKind, describe
from brosok.systems import load_system, system_ids
from brosok.web.sheet_editor.review import Review
from brosok.web.sheet_editor.subjects import Subject
from brosok.wording import spell


class Controls(HTMLParser):
    """What the form would post, and what each of its fields offers."""

    def __init__(self, html):
        super().__init__()
        self.values, self.options, self.lists, self.open = {}, {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        said = dict(attributes)
        if "data-list" in said:
            self.lists.append(said["data-list"])
        if tag == "option" and self.open:
            self.options[self.open].append(said.get("value"))
            if "selected" in said:
                self.values[self.open] = said.get("value")
        if (name := said.get("name", "")).startswith("entry."):
            is_unticked = said.get("type") == "checkbox" and "checked" not in said
            self.values[name] = "" if is_unticked else said.get("value", "")
            self.open, self.options[name] = name if tag != "input" else None, []

    def handle_data(self, data):
        if self.open and not self.options[self.open]:
            self.values[self.open] += data.strip()

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None


class Editor:
    def __init__(self, table, client=None, **subject):
        self.client, self.url, self.subject = client or table.master(), f"{table.url}/sheet", subject
        self._drawn(self.client.get(self.url, params=subject))

    def _drawn(self, answer):
        assert answer.status_code == 200, answer.text
        self.html, self.controls = answer.text, Controls(answer.text)
        self.fields = {name.removeprefix("entry."): text for name, text in self.controls.values.items()}
        return self

    def _post(self, route, **more):
        data = {f"entry.{name}": text for name, text in self.fields.items()}
        headers = {"HX-Request": "true"}
        return self.client.post(f"{self.url}/{route}", params=self.subject, data=data | more, headers=headers)

    def type(self, fields):
        assert fields.keys() <= self.fields.keys()
        self.fields |= fields
        return self

    def redraw(self, fields=()):
        self.fields |= fields
        return self._drawn(self._post("form"))

    def choose(self, place, entry):
        return self.type({f"{place}.base": entry}).redraw()

    def add(self, listed, key="x", kind=""):
        return self.redraw({f"{listed}.{key}.@": kind})

    def remove(self, item):
        kept = {name: text for name, text in self.fields.items() if not f"{name}.".startswith(f"{item}.")}
        assert kept != self.fields
        self.fields = kept
        return self

    def remarks(self):
        found = re.findall(r'data-about="entry\.?([^"]*)"[^>]*>([^<]*)', self._post("check").text)
        return {name: unescape(text) for name, text in found}

    def is_refused(self):
        return self._post("save").status_code == 422

    def save(self, **more):
        answer = self._post("save", **more)
        assert "HX-Redirect" in answer.headers, answer.text


def last_entry(table, viewer=GAME_MASTER, language=Language.EN):
    entry = table.campaign.log(viewer, table.campaign.cursor(viewer) - 1)[0]
    client = table.visitor(table.token(viewer))
    page = client.get(table.url, headers={"Accept-Language": language.value}).text
    shown = page.partition(f'data-number="{entry.number}"')[2].partition("</article>")[0]
    return " ".join(unescape(re.sub("<[^>]*>", " ", shown)).split())


def scene_of(text):
    return read_scenes(text, "scene.yaml")[0]


HOMEBREW = """
values: {мана: {pool: 3}, ур. магии: 2, мощь: {dice: к6}, вдвое: {is: мана * 2}, порча: {default: 1, secret: true}}
conditions: {Яд: {lasts: 2 хода}, Проклятие: {secret: true}}
abilities: {Чары: {steps: [{heal: 1}]}}
"""
NOT_COPIED = {"hp", "at", "conditions", "owner"}
WELL_EQUIPPED = {
    "silence": """
      weapon: {name: пищаль, kind: shotgun, damage: 2d10, burst: 2, spare: 9, owner: Ann}
      holstered: [{kind: grenade}, {kind: melee}, {name: самопал, damage: 2d10, ammo: 7}]
      vest: {protection: 30, penalty: {agility: 1}}
      helmet: {durability: 20}
      flimsy_cover: {}
      advantages: [{name: Зоркость, modifiers: [{slot: attack, value: 5}]}]
      conditions: [crippled_arm]
      injuries: {arm: fracture}
    """,
    "hammer": """
      weapon: {name: самопал, ammo: 12, loaded: 3}
      spare: [{name: пищаль, ammo: 12, loaded: 3}]
      clues: [{text: След, witness: {name: Дворник, clues: [Видел]}}]
    """,
    "ruins": """
      gear: [лом, '2']
      packed: [{name: лом, weapon: {damage: 1d6}, armour: 1}]
    """,
    "own": """
      weapon: {name: Меч, урон: к8}
      armour: {name: Кожа, защита: 1}
    """,
}


@pytest.fixture
def equipped(new_table):
    def new(game):
        hero = f"      hp: 3\n      max_hp: 9\n      at: [1, 2]{WELL_EQUIPPED.get(game, '')}"
        table = new_table(scene=scene_of(f"system: {game}\ncast:\n    Hero:\n{hero}"))
        table.do(f"pack {HOMEBREW}")
        return table

    return new


def declared_fields(kind, above=()):
    """Each record that a sheet may hold, with each of its fields."""
    for name, wanted in describe(kind).fields.items():
        yield kind, name
        held = (
            x for each in (wanted, *wanted.parts) if each.kind is ValueKind.RECORD for x in each.alternatives
        )
        yield from (x for each in held if each not in above for x in declared_fields(each, (*above, each)))


def changed_fields(before, after):
    if isinstance(before, tuple) and isinstance(after, tuple):
        yield from (x for pair in zip(before, after, strict=False) for x in changed_fields(*pair))
    elif isinstance(before, Record) and isinstance(after, Record):
        for name, old in vars(before).items():
            if old != (new := getattr(after, name, old)):
                yield from ((kind, name) for kind in type(before).__mro__)
                yield from changed_fields(old, new)


def ways_to_change(editor):
    """For each field and each list of the form, ways to fill it in otherwise, of which one should do."""
    for name, text in editor.fields.items():
        if not name.endswith(("@", "~", "^")):
            offered = [x for x in editor.controls.options[f"entry.{name}"] if x and x != text]
            step = [str(int(text) + by) for by in (1, -1)] if text.isdecimal() else []
            yield (
                name,
                [{name: each} for each in offered[::-1] or step or ("true", "2", "2d4", "") if each != text],
            )
    for name in (each.removeprefix("entry.") for each in editor.controls.lists):
        if not re.search(r"\bon_|\bevery$", name):
            yield name, [{f"{name}.x.@": ""}]


def filled_in(editor, item):
    """The first that will do in each field of a new item."""
    for name in [x for x in editor.fields if f"{x}.".startswith(f"{item}.") and not x.endswith(("@", "~"))]:
        is_asked = name.count(".") <= item.count(".") + 1 and name.rpartition(".")[2] in (
            "x",
            "key",
            "value",
            "name",
            "text",
            "slot",
            "base",
        )
        if is_asked and not editor.fields.get(f"{item}.base"):
            editor.type({name: (editor.controls.options[f"entry.{name}"] or ["2"])[-1]})


@pytest.mark.parametrize("game", system_ids())
def test_every_field_of_a_sheet_can_be_changed_through_the_page(equipped, game):
    table, changed = equipped(game), set()
    editor, before = Editor(table, who="Hero"), table.campaign.world["Hero"]
    opened = editor.fields, editor.controls
    wanted = set(declared_fields(load_system(game).sheet))
    for name, ways in list(ways_to_change(editor)):
        field = "at" if name.startswith("at.") else name.rpartition(".")[2]
        is_needed = any(each in name.split(".") for _, each in wanted - changed)
        for way in ways if is_needed and field in {each for _, each in wanted} else ():
            editor.fields, editor.controls = opened[0] | way, opened[1]
            if f"{name}.x.@" in way:
                filled_in(editor.redraw(), f"{name}.x")
            if not editor.is_refused():
                found = set(changed_fields(before, table.campaign.world.cast[0]))
                changed |= found
                table.campaign.do("undo")
                if any(field == each for _, each in found):
                    break
    assert table.campaign.world["Hero"] == before
    assert {(kind.__name__, name) for kind, name in wanted - changed} == set()


@pytest.mark.parametrize("game", system_ids())
@pytest.mark.parametrize("language", Language)
def test_a_form_that_is_left_alone_changes_nothing_and_a_copy_is_the_same_sheet(equipped, game, language):
    table = equipped(game)
    table.do("set Hero hp=9 мана=1 abilities=Чары")
    client = table.master()
    client.headers["Accept-Language"] = language.value
    assert Editor(table, client, who="Hero").remarks() == {}
    assert Editor(table, client, who="Hero").is_refused()
    Editor(table, client, copy="Hero").save()
    hero, copy = table.campaign.world.cast
    same = {
        name: getattr(hero, name) for name in ("name", "at", "conditions", "injuries") if hasattr(hero, name)
    }
    assert (copy.name, copy.at, copy.conditions) == ("Hero 2", None, {})
    assert copy.but(**same) == hero


@pytest.mark.parametrize("game", system_ids())
def test_every_ready_made_character_opens_with_no_fault_and_is_copied_whole(game):
    campaign = Campaign.in_memory(demo_scene(find_system(game), Language.RU).world)
    for key in campaign.world.catalogue.shelf("creatures"):
        campaign.do(f'add "{key}"')
    world = campaign.world
    for sheet in world.cast:
        opened = Review(Subject(world, MASTER_VIEW, sheet=sheet), Language.RU)
        assert (opened.faults, opened.changes) == ([], [])
        campaign.run(Review(Subject(world, MASTER_VIEW, model=sheet), Language.RU).order())
        copy = campaign.world.cast[-1]
        changes = MASTER_VIEW.changes(world, sheet, copy.but(name=sheet.name)).items()
        said = {
            path[-1]: {spell(value_in_words(world, x), Language.RU) for x in both} for path, both in changes
        }
        assert {field for field, words in said.items() if len(words) > 1} <= NOT_COPIED, sheet.name
        campaign.do("undo")


def test_an_edit_is_one_entry_with_before_after_and_the_reason_and_can_be_undone(new_table):
    table = new_table("silence", Language.RU)
    table.do("assign Вера Аня")
    before, cursor, client = table.campaign.world, table.campaign.revision, table.master()
    client.headers["Accept-Language"] = "ru"
    editor = Editor(table, client, who="Вера").add("skills").add("inventory").add("conditions")
    editor.type({"name": "Вера Лисицына", "luck": "9", "weapon.ammo": "1", "conditions.x": "prone"})
    editor.type({"skills.x.key": "рук. бой", "skills.x.value": "15", "inventory.x": "фляга, мятая"})
    editor.remove("skills.0").save(comment="награда за вылазку")
    after, (lost, *_) = table.campaign.world["Вера Лисицына"], before["Вера"].skills
    assert after.skills == before["Вера"].skills.without(lost).put("рук. бой", 15)
    assert after.inventory == (*before["Вера"].inventory, "фляга, мятая")
    assert (after.luck, after.weapon.ammo, list(after.conditions)) == (9, 1, ["prone"])
    assert table.campaign.revision == cursor + 1
    said = last_entry(table, Viewer.player("Аня"), Language.RU)
    assert f"{before['Вера'].luck} → 9" in said
    assert f"{before['Вера'].weapon.ammo} → 1" in said
    assert "награда за вылазку" in said
    assert not re.search("[a-z]{3}", last_entry(table, language=Language.RU))
    line, edited = table.campaign.log(GAME_MASTER, cursor)[0].command, table.campaign.world
    table.do("undo")
    assert table.campaign.world == before
    table.do(line)
    assert table.campaign.world == edited


def test_what_happens_meanwhile_is_kept(equipped):
    table = equipped("silence")
    table.do('set Hero inventory="rope, lamp, chalk" skills.singing=10')
    editor = Editor(table, who="Hero").add("inventory").add("conditions").remove("inventory.1")
    editor.type({"inventory.x": "bell", "luck": "7", "holstered.2.ammo": "3", "conditions.x": "Яд"})
    editor.type({"skills.0.value": "20"})
    table.do("set Hero hp=1 weapon.ammo=2 inventory-=rope inventory+=bone skills.dancing=5")
    table.do("set Hero holstered.3.accuracy=11 holstered-={kind: melee}", "condition Hero +prone")
    assert editor.remarks() == {}
    editor.save()
    hero = table.campaign.world["Hero"]
    assert (hero.hp, hero.luck, hero.weapon.ammo, hero.inventory) == (1, 7, 2, ("chalk", "bone", "bell"))
    assert (len(hero.holstered), hero.holstered[1].ammo, hero.holstered[1].accuracy) == (2, 3, 11)
    assert hero.skills == {"singing": 20, "dancing": 5}
    assert set(hero.conditions) == {"crippled_arm", "prone", "Яд"}
    assert "самопал, ammo 7 → 3" in last_entry(table)


def test_a_field_that_was_changed_both_ways_is_asked_about(equipped):
    table = equipped("silence")
    editor = Editor(table, who="Hero").type({"hp": "8", "weapon.ammo": "5", "luck": "7"})
    table.do("set Hero hp=1 weapon=knife")
    assert editor.is_refused()
    asked = {
        "hp": "While you were editing, this became 1.",
        "weapon": "While you were editing, this changed in play.",
    }
    assert editor.remarks() == editor.redraw().remarks() == asked
    editor.redraw({"!": "1"}).save()
    hero = table.campaign.world["Hero"]
    assert (hero.hp, hero.luck, hero.weapon.name, hero.weapon.ammo) == (8, 7, "пищаль", 5)


def test_a_value_is_not_written_over_a_sheet_that_has_changed_since_it_was_read(table):
    seen = table.campaign.cursor(GAME_MASTER)
    table.do("set Drifter.hp=20")
    answers = [
        table.master().post(f"{table.api}/commands", json={"line": x, "seen": seen})
        for x in ("set Drifter.hp=30", "set Drifter.hp+=1")
    ]
    assert [each.status_code for each in answers] == [422, 200]
    assert table.campaign.world["Drifter"].hp == 21


@pytest.mark.parametrize(
    ("typed", "field", "words"),
    [
        ({"luck": "seven"}, "luck", "seven"),
        ({"hp": ""}, "hp", "Fill this in"),
        ({"luck": "+2"}, "luck", "not an increase"),
        ({"luck": "6", "weapon.ammo": "99", "aim": "1"}, "weapon.ammo", "99"),
        ({"weapon.damage": ""}, "weapon.damage", "Fill this in"),
        ({"at.1": ""}, "at.1", "Fill this in"),
        ({"name": "Other", "luck": "6"}, "name", "Other"),
        ({"мана": "4"}, "мана", "4"),
        ({"ур%2E магии": "2d6"}, "ур%2E магии", "number"),
    ],
)
def test_a_fault_is_shown_beside_its_field_and_nothing_is_saved(equipped, typed, field, words):
    table = equipped("silence")
    table.do("add Other")
    editor, revision = Editor(table, who="Hero").type(typed), table.campaign.revision
    ((name, fault),) = editor.remarks().items()
    assert (name, words in fault) == (field, True), fault
    assert editor.is_refused()
    assert table.campaign.revision == revision
    assert typed.items() <= editor.redraw().fields.items()


def test_a_likely_typo_a_maximum_that_lags_and_a_change_that_will_not_hold_are_pointed_out(equipped):
    editor = Editor(equipped("silence"), who="Hero").add("skills")
    editor.type({"skills.x.key": "throwng", "skills.x.value": "5", "strength": "7"})
    editor.add("injuries").type({"injuries.x.key": "leg", "injuries.x.value": "loss"})
    remarks = editor.remarks()
    assert "“throwing”" in remarks["skills.x.key"]
    assert "120" in remarks["max_hp"]
    assert "stay as it was" in remarks["injuries"]


def test_a_thing_that_is_chosen_has_the_catalogues_figures_and_can_be_taken_away(equipped):
    table = equipped("silence")
    shelf = table.campaign.world.catalogue.shelf("weapons")
    gun = next(each for each in shelf.values() if getattr(each.value, "magazine", 0) > 9)
    editor = Editor(table, who="Hero").choose("weapon", gun.id).choose("vest", "")
    assert editor.fields["weapon.magazine"] == str(gun.value.magazine)
    editor.type({"weapon.ammo": "4"}).save()
    hero = table.campaign.world["Hero"]
    assert (hero.weapon, hero.vest) == (hero.keyed(gun.value).but(ammo=4), None)
    Editor(table, who="Hero").choose("weapon", "").save()
    assert table.campaign.world["Hero"].weapon.name == "fists"


@pytest.mark.parametrize("game", system_ids())
def test_homebrew_values_abilities_and_effects_are_edited_too(equipped, game):
    table = equipped(game)
    editor = Editor(table, who="Hero").add("abilities").add("on_hurt", kind="heal")
    assert "вдвое" not in editor.fields
    editor.type({"мана": "1", "ур%2E магии": "-4", "мощь": "2к8", "порча": "5", "abilities.x": "Чары"})
    editor.type({"on_hurt.x.heal": "1", "text.en": "[scarred]"}).save()
    world = table.campaign.world
    values = {key: each.value for key, each in values_of(world, world["Hero"]).items()}
    assert values == {"мана": 1, "ур. магии": -4, "мощь": "2к8", "вдвое": 2, "порча": 5}
    effects = world["Hero"].homebrew.effects
    assert (effects.abilities, len(effects.on_hurt), effects.text.en) == (("Чары",), 1, "[scarred]")
    Editor(table, who="Hero").remove("on_hurt.0").remove("abilities.0").type({"text.ru": ""}).save()
    assert table.campaign.world["Hero"].homebrew.effects == NO_HOMEBREW.effects


def test_a_things_own_figures_and_effects_come_and_go(equipped):
    table = equipped("own")
    editor = Editor(table, who="Hero").add("weapon.on_hit", kind="heal").add("weapon.*")
    editor.type({"weapon.on_hit.x.heal": "1", "weapon.*.x.key": "вес", "weapon.*.x.value": "3"}).save()
    assert "Меч, on_hit — →" in last_entry(table).replace("on hit", "on_hit")
    Editor(table, who="Hero").type({"weapon.*.1.value": "4"}).save()
    hero = table.campaign.world["Hero"]
    assert (hero.weapon.figures, list(hero.homebrew.things)) == (
        {"damage": "к8", "вес": "4"},
        ["weapons/Меч"],
    )
    Editor(table, who="Hero").remove("weapon.on_hit.0").remove("weapon.*.0").save()
    hero = table.campaign.world["Hero"]
    assert (hero.weapon.figures, hero.homebrew) == ({"вес": "4"}, None)


def test_a_player_edits_only_their_own_sheet_and_only_where_that_is_allowed(table):
    ann, url = table.player(plays="Drifter"), f"{table.url}/sheet"
    assert ann.get(url, params={"who": "Drifter"}).status_code == 403
    assert "/sheet?" not in ann.get(table.url).text + ann.get(f"{table.url}/characters").text
    table.do("allow set")
    assert "/sheet?who=Drifter" in ann.get(table.url).text
    asked = [{"who": "Alpha"}, {"who": "Nobody"}, {"copy": "Drifter"}, {}]
    assert [ann.get(url, params=each).status_code for each in asked] == [404, 404, 403, 403]
    assert table.spectator().get(url, params={"who": "Drifter"}).status_code == 403
    editor = Editor(table, ann, who="Drifter").type({"charisma": "3"})
    assert "name" not in editor.fields
    editor.fields["name"] = "Rover"
    editor.save()
    assert table.campaign.world["Drifter"].charisma == 3


def test_a_players_form_has_no_secret_and_leaves_secrets_as_they_are(equipped):
    pages = []
    for secret in (3, 7):
        table = equipped("hammer")
        table.do(
            "allow set",
            f"set Hero порча={secret} clues=clue{secret} loyalty={'traitor' if secret == 3 else 'loyal'}",
        )
        table.do(f"condition Hero {'+-'[secret == 3]}Проклятие")
        before = table.campaign.world["Hero"]
        editor = Editor(table, table.player(plays="Hero"), who="Hero").add("conditions")
        pages.append(editor.html.replace(table.name, "NAME"))
        editor.fields |= {
            "loyalty": "offended",
            "порча": "0",
            "clues.0.text": "mine",
            "conditions.x": "cover",
        }
        editor.save()
        assert table.campaign.world["Hero"] == before.gaining("cover")
    assert pages[0] == pages[1]
    assert not re.search("порча|Проклятие|entry.loyalty|entry.clues", pages[0])


@pytest.mark.parametrize("game", system_ids())
def test_a_foe_is_made_from_nothing_in_an_empty_campaign(new_table, game):
    table = new_table(scene=scene_of(f"system: {game}"))
    assert f'href="{table.url}/sheet"' in table.master().get(table.url).text
    editor = Editor(table)
    assert list(editor.remarks()) == ["name"]
    editor.type({"name": "bandit", "hp": "7"}).save(count="2", hidden="on")
    world = table.campaign.world
    assert [(x.name, x.side, x.hp, x.max_hp) for x in world.cast] == [
        (f"bandit {n}", Side.FOES, 7, 7) for n in (1, 2)
    ]
    assert set(world.hidden) == {"bandit 1", "bandit 2"}
    Editor(table).type({"name": "Priest", "+side": "cult of the moon"}).save()
    assert table.campaign.world["Priest"].side == "cult of the moon"
    assert "bandit" not in last_entry(table, SPECTATOR)


@pytest.mark.parametrize("game", [x for x in system_ids() if "give" in load_system(x).actions])
def test_each_thing_on_offer_can_be_given(new_table, game):
    table = new_table(scene=scene_of(f"system: {game}\ncast: {{Hero: {{}}}}"))
    table.do("pack gear: [Кисет]")
    client = table.master()
    offers = Editor(table, client, who="Hero").html.partition('name="arg.item"')[2].partition("</select>")[0]
    items = [unescape(each) for each in re.findall('<option value="([^"]+)"', offers)]
    assert "Кисет" in items
    for item in (items[0], "Кисет", items[-1]):
        before = table.campaign.world
        answer = client.post(f"{table.url}/do", data={"verb": "give", "arg.target": "Hero", "arg.item": item})
        assert answer.status_code == 200, answer.text
        assert table.campaign.world != before


def test_a_card_changes_the_maximum_with_a_reason_and_shows_the_standing_order(table):
    ann = table.player(plays="Drifter")
    table.do("Drifter: always dodge")
    assert "Reaction: dodge" in ann.get(table.url).text
    typed = {"edit.hp": "+5", "edit.max_hp": "+5", "comment": "a second wind"}
    before = table.campaign.world["Drifter"]
    table.master().post(f"{table.url}/do", data={"verb": "set", "word": "Drifter", **typed})
    assert table.campaign.world["Drifter"] == before.but(hp=before.hp + 5, max_hp=before.max_hp + 5)
    assert "a second wind" in last_entry(table)
    blank = {"verb": "set", "word": "Drifter", "edit.hp": "", "edit.max_hp": "", "comment": "why not"}
    assert "Type a number" in table.master().post(f"{table.url}/do", data=blank).text


def test_a_spectator_gets_no_builder(table):
    spectator = table.spectator()
    assert "A spectator makes no characters" in spectator.get(f"{table.url}/characters/new").text
    assert spectator.post(f"{table.url}/characters/check", data={"sheet.name": "X"}).status_code == 403


def test_a_long_description_is_saved_and_copied(equipped):
    table, story = equipped("silence"), "\n".join(['«Шрам», а под ним "#7" = {метка}.'] * 200)
    Editor(table, who="Hero").add("memories").type(
        {"appearance": story, "memories.x": "нет, не помню"}
    ).save()
    Editor(table, copy="Hero").save()
    assert {(x.appearance, x.memories) for x in table.campaign.world.cast} == {(story, ("нет, не помню",))}


def test_a_sheet_is_edited_in_a_browser_while_the_fight_goes_on(new_table, seated):
    table = new_table("silence", Language.RU)
    master = seated(table, viewport={"width": 1280, "height": 800})
    master.locator(".card summary", has_text="Вера").click()
    master.get_by_role("link", name="Изменить лист").click()
    master.get_by_label("HP", exact=True).fill("50")
    master.get_by_label("Удача").fill("много")
    master.get_by_role("group", name="Навыки").get_by_role("button", name="Добавить").click()
    expect(master.locator("input:focus")).to_have_value("")
    master.keyboard.type("взлом")
    master.keyboard.press("Tab")
    master.keyboard.type("15")
    master.get_by_placeholder("Причина").fill("награда")
    expect(master.locator('[data-fault="entry.luck"]')).to_contain_text("много")
    table.do("set Вера hp=11 weapon.ammo=3")
    master.reload()
    expect(master.locator('[data-fault="entry.hp"]')).to_have_text("Пока вы правили, здесь стало: 11.")
    master.get_by_label("Удача").fill("9")
    master.get_by_role("button", name="Оставить моё").click()
    expect(master.locator("#sheet-outcome")).to_contain_text("11 → 50")
    master.locator("#gift select").select_option(label="аптечка")
    master.get_by_role("button", name="Выдать").click()
    expect(master.locator('#draft input[value="аптечка"]')).to_be_visible()
    master.get_by_role("button", name="Сохранить").click()
    expect(master.locator("#log")).to_contain_text("награда")
    vera = table.campaign.world["Вера"]
    assert (vera.hp, vera.luck, vera.weapon.ammo, vera.skills["взлом"]) == (50, 9, 3, 15)
    assert vera.inventory.count("medkit") == 1


def test_a_foe_and_its_copy_are_made_by_buttons_on_a_phone_in_an_empty_game(new_table, seated):
    table = new_table(scene=scene_of("system: own"))
    master = seated(table, viewport={"width": 375, "height": 740})
    master.get_by_role("link", name="Персонажи").click()
    master.get_by_role("link", name="Новый враг или НПС").click()
    master.get_by_label("Имя").fill("Волк")
    master.get_by_label("HP", exact=True).fill("7")
    master.get_by_role("button", name="Ввести в игру").click()
    master.get_by_role("link", name="Копия").click()
    master.get_by_role("button", name="Ввести в игру").click()
    expect(master.locator(".sheet h2")).to_have_text(["Волк", "Волк 2"])
    assert {(each.side, each.max_hp) for each in table.campaign.world.cast} == {(Side.FOES, 7)}


def test_a_reason_is_no_longer_than_a_command(table):
    answer = Editor(table, who="Alpha").type({"hp": "3"})._post("save", comment="Hail. " * 400)
    assert ("longer than" in answer.text, table.campaign.world["Alpha"].hp) == (True, 60)


@pytest.mark.parametrize("line", ["conceal Alpha", "mask Alpha Stranger"])
def test_a_copy_of_one_whom_the_players_do_not_know_starts_hidden(table, line):
    assert 'name="hidden" checked' not in Editor(table, copy="Alpha").html
    table.do(line)
    assert 'name="hidden" checked' in Editor(table, copy="Alpha").html


def test_an_open_sheet_is_not_saved_onto_a_namesake_in_another_place(table, seated):
    table.do("visit new Cellar", "add name=Alpha hp=7")
    page = seated(table)
    page.goto(f"{page.url}/sheet?who=Alpha")
    page.fill('[name="entry.hp"]', "3")
    page.locator(".place").first.click()
    expect(page.locator(".place").first).to_have_attribute("aria-current", "true")
    with page.expect_response("**/sheet/save?*"):
        page.click("#save")
    expect(page.locator("#notice")).to_contain_text("другое место")
    assert table.campaign.world["Alpha"].hp == 60
    page.locator(".place").last.click()
    expect(page.locator(".place").last).to_have_attribute("aria-current", "true")
    page.click("#save")
    expect(page.locator(".tabletop")).to_be_visible()
    assert table.campaign.world["Alpha"].hp == 3


@pytest.mark.parametrize("side", ["[Банда]", "{a: 1}"])
def test_a_new_side_may_start_with_a_bracket(table, side):
    Editor(table, who="Alpha").type({"+side": side}).save()
    assert table.campaign.world["Alpha"].side == side
