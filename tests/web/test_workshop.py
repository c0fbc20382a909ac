"""The workshop's forms hold every entry whole, name each fault at its field, and change only what is saved."""

import random
import re
from html import unescape

import pytest

from brosok import Language
from brosok.campaign import SPECTATOR
from brosok.files import empty_world, find_system, read_scenes
from brosok.files.packs import Pack, with_pack
from brosok.systems import system_ids
from brosok.web.posted import MOST_FIELDS
from brosok.web.workshop.drafts import fields_of_draft, posted_draft
from brosok.web.workshop.first_steps import first_steps
from brosok.web.workshop.parts import Form
from brosok.web.workshop.review import review
from brosok.web.workshop.subjects import Subject
from brosok.web.workshop.trials import Setting, tried
from brosok.wording import spell

GAME = """
name: Тропа
rulings: {hp: 8 + тело, initiative: к6}
values:
  тело: {default: 1, least: 0, most: 5}
  ур. магии: 2
  мана: {pool: 3}
  мощь: {dice: к6}
conditions:
  Яд: {lasts: 2 хода, on_turn_start: [{damage: 1к4}], modifiers: {slot: тело, value: -1, when: мана > 0}}
abilities:
  Удар:
    {цель: враг, everyone: да, main: true, text: {ru: Бьёт., en: Hits.}, steps: [
      {by: 2к6 + тело, as: бросок, bands: {6-: [], 7-9: [{damage: мощь}], 10+: [{damage: "max(2, мощь)"}]}}]}
  Чары:
    options: {сила: 1}
    cost: {мана: сила}
    steps:
      - {each: foes, within: 5, steps: [{condition: +Яд, for: 1 раунд}]}
      - {ask: Ещё?, options: {да: [{repeat: 2, until: hp > 5, steps: [{heal: 1}]}], нет: [{say: Всё}]}}
      - {if: мана, then: [{change: {мана: -1}}], else: [{set: {мана: 1}}, {table: Погода}, {give: Зелье}]}
weapons:
  Меч: {урон: к8, цена: три гроша, on_hit: [{condition: +Яд}]}
armour: {Кожа: {защита: 1}}
gear:
  Зелье: {on_use: [{heal: к4}], every: {1ч: [{say: Бурлит}]}}
tables:
  Погода: {1-2: ясно, 3: {result: гроза, steps: [{damage: 1}]}}
budgets: {Очки: {spent: тело, limit: 3}}
creatures:
  Волк: {тело: 2, ур. магии: 0, weapon: {base: Меч, урон: к4}, gear: "Зелье, Зелье", abilities: Чары}
"""
OWN = with_pack(empty_world(find_system("own")), GAME, "").world
WORLDS = {game: empty_world(find_system(game)) for game in system_ids()} | {"own": OWN}


def reviewed(world, shelf, fields, entry=None):
    subject = Subject.find(world, shelf, entry, "")
    draft = posted_draft((f"entry.{name}", text) for name, text in fields.items())
    return review(Form(subject, draft, Language.EN))


def entries_of(world):
    return [
        (shelf, entry) for shelf, entries in world.catalogue.shelves.items() for entry in entries.values()
    ]


@pytest.mark.parametrize("game", WORLDS)
def test_every_entry_comes_out_of_its_form_as_it_went_in(game):
    world = WORLDS[game]
    for shelf, entry in entries_of(world):
        subject = Subject(world, shelf, entry)
        draft = posted_draft(fields_of_draft("entry", subject.first_draft(Language.RU)))
        found = review(Form(subject, draft, Language.RU))
        assert [(each.part.name, each.problem) for each in found.faults] == [], entry.id
        assert found.world.catalogue == world.catalogue, entry.id


@pytest.mark.parametrize("game", WORLDS)
def test_an_entry_of_every_shelf_can_be_tried(game):
    world = WORLDS[game]
    for shelf, entry in dict(entries_of(world)).items():
        shown = tried(world, shelf, entry, Setting("", "", 1), Language.EN)
        assert shown.sheet
        assert all(each.report or each.fault for each in shown.outcomes), entry.id


def test_a_stand_in_has_the_weapon_that_a_blow_reads():
    world = with_pack(OWN, "abilities: {Руби: {target: foe, steps: [{damage: оружие.урон}]}}", "").world
    shown = tried(
        world, "abilities", world.catalogue.shelf("abilities")["Руби"], Setting("", "", 1), Language.EN
    )
    assert shown.outcomes[0].chart


def test_a_game_from_nothing_opens_on_first_steps_that_stay_until_it_can_be_played(server, visitor):
    host = visitor(server.new_host_token())
    url = host.post("/new", data={"system": "own", "blank": 1}).headers["location"]
    shown = host.get(url).text
    assert ("Where to start" in shown, shown.count(">done<")) == (True, 0)
    host.post(f"{url}/save?shelf=values", data={"entry.name.en": "Might"})
    assert host.get(url).text.count(">done<") == 1
    assert first_steps(OWN) == first_steps(WORLDS["ruins"]) == {}


@pytest.mark.parametrize(
    ("game", "shelf", "key", "titles"),
    [
        ("own", "weapons", "Меч", ["Удар"]),
        ("own", "conditions", "Яд", ["Удар", "on turn start"]),
        ("own", "gear", "Зелье", ["on use", "every"]),
        ("own", "creatures", "Волк", ["Удар", "Чары"]),
        ("own", "values", "мощь", ["мощь"]),
        ("silence", "weapons", "baton", ["strike"]),
        ("silence", "weapons", "grenade", ["grenade"]),
    ],
)
def test_a_trial_does_what_is_natural_for_the_entry(game, shelf, key, titles):
    world = WORLDS[game]
    shown = tried(world, shelf, world.catalogue.shelf(shelf)[key], Setting("", "", 1), Language.EN)
    assert [(spell(each.title, Language.EN), each.fault) for each in shown.outcomes] == [
        (x, None) for x in titles
    ]


@pytest.mark.parametrize(
    ("steps", "rows"),
    [
        ("[{by: 2d6, bands: {6-: [], 7-9: [], 10+: []}}]", ["41.7% 6-", "41.7% 7-9", "16.7% 10+"]),
        ("[{if: d4 = 1, then: [{say: Oh}]}]", ["25% if so", "75% if not"]),
        ("[{change: {мана: -d2}}]", ["Hero мана: from −2 to −1, −1.5 on average"]),
    ],
)
def test_a_trial_gives_the_odds_of_what_harms_nobody(steps, rows):
    world = with_pack(OWN, f"abilities: {{Move: {{steps: {steps}}}}}", "").world
    shown = tried(
        world, "abilities", world.catalogue.shelf("abilities")["Move"], Setting("", "", 1), Language.EN
    )
    said = [f"{spell(x.label, Language.EN)} {spell(x.text, Language.EN)}" for x in shown.outcomes[0].rows]
    assert said[:-1] == rows


STEP = "steps.a"


@pytest.mark.parametrize(
    ("shelf", "fields", "at", "said"),
    [
        ("abilities", {f"{STEP}.@": "damage", f"{STEP}.damage": "d6 +"}, f"{STEP}.damage", "+"),
        ("abilities", {f"{STEP}.@": "damage"}, f"{STEP}.damage", "Fill this in"),
        (
            "abilities",
            {"text.en": "тло", f"{STEP}.@": "heal", f"{STEP}.heal": "тл"},
            f"{STEP}.heal",
            "no name",
        ),
        (
            "abilities",
            {f"{STEP}.@": "heal", f"{STEP}.heal": "1", f"{STEP}.who": "target"},
            f"{STEP}.who",
            "target",
        ),
        ("abilities", {f"{STEP}.@": "each", f"{STEP}.each": "foes"}, f"{STEP}.steps", "at least one step"),
        ("abilities", {"cost.a.key": "мощь", "cost.a.value": "1"}, "cost.a.key", "holds dice"),
        (
            "abilities",
            {f"cost.{x}.{y}": "мана" for x in "ab" for y in ("key", "value")},
            "cost.b.key",
            "already",
        ),
        ("abilities", {"name.en": "удар"}, "name.en", "has “Удар” already"),
        ("abilities", {"name.en": "x" * 61}, "name.en", "at most 60"),
        ("conditions", {"lasts": "a while"}, "lasts", "not a duration"),
        ("values", {"name.en": "hp"}, "name.en", "is taken"),
        ("creatures", {"hp": "many"}, "hp", "many"),
        ("creatures", {"тело": "99"}, "тело", "from 0 to 5"),
        ("abilities", {f"{STEP}.@": "say", f"{STEP}.say.en": "lose {2 +}"}, f"{STEP}.say.en", "+"),
        ("rulings", {"hp": "к6"}, "hp", "has dice"),
    ],
)
def test_a_fault_is_traced_to_its_field(shelf, fields, at, said):
    (fault,) = reviewed(OWN, shelf, {"name.en": "New"} | fields).faults
    assert fault.part.name == f"entry.{at}"
    assert said in spell(fault.problem, Language.EN)


def test_rows_with_no_numbers_are_equally_likely():
    rows = {"rows.x.result": "rain", "rows.a.result": "sun", "rows.blank.@": ""}
    table = reviewed(OWN, "tables", {"name.en": "Sky"} | rows).entry.value
    assert [(row.up_to, row.result) for row in table.rows] == [(1, "rain"), (2, "sun")]


def test_a_row_takes_a_range():
    rows = {"rows.a.up_to": "1-4", "rows.a.result": "rain", "rows.b.up_to": "6", "rows.b.result": "sun"}
    table = reviewed(OWN, "tables", {"name.en": "Sky"} | rows).entry.value
    assert [row.up_to for row in table.rows] == [4, 6]


def test_a_ruling_that_is_cleared_goes_back_to_its_default():
    rulings = reviewed(OWN, "rulings", {"hp": "12"}).world.rulings
    assert (rulings.hp, rulings.initiative, rulings.title) == ("12", "0", None)


def test_a_change_that_would_break_another_entry_is_a_fault():
    (fault,) = reviewed(OWN, "values", {"name.ru": "мана", "is_": "3"}, "мана").faults
    assert "Чары" in spell(fault.problem, Language.EN)


def test_what_was_typed_for_another_kind_of_weapon_stays_in_the_draft():
    draft = {"kind": "grenade", "accuracy": "7"}
    form = Form(Subject(WORLDS["silence"], "weapons"), draft, Language.EN)
    assert ("entry.accuracy", "7") in form.root.carried


PIKE = {"entry.name.en": "Pike", "entry.damage": "d8"}
POISONED_PIKE = PIKE | {"entry.bonus": "2", "entry.on_hit.a.@": "damage", "entry.on_hit.a.damage": "3"}


def post(client, table, route, fields, **query):
    return client.post(f"{table.url}/workshop/{route}", params=query, data=fields)


def test_a_save_replaces_the_entry_in_secret_and_can_be_undone(table):
    master, public = table.master(), table.campaign.cursor(SPECTATOR)
    assert post(master, table, "save", POISONED_PIKE, shelf="weapons").status_code == 303
    first = table.campaign.world
    post(master, table, "save", PIKE, shelf="weapons", id="Pike")
    pike = table.campaign.world.catalogue.shelf("weapons")["Pike"]
    assert (pike.value.bonus, pike.effects) == (0, None)
    assert table.campaign.cursor(SPECTATOR) == public
    table.do("undo")
    assert table.campaign.world == first


def test_a_save_that_is_sent_again_acts_once_and_a_faulty_one_not_at_all(table):
    master, revision = table.master(), table.campaign.revision
    assert post(master, table, "save", PIKE | {"entry.damage": "d"}, shelf="weapons").status_code == 422
    master.headers["Idempotency-Key"] = "one"
    assert [post(master, table, "save", PIKE, shelf="weapons").status_code for _ in range(2)] == [303, 303]
    assert table.campaign.revision == revision + 1


def test_a_trial_gives_a_report_and_exact_odds_and_changes_nothing(new_table):
    table = new_table(scene=read_scenes("system: own")[0])
    fields = {"entry.target": "foe", f"entry.{STEP}.@": "damage", f"entry.{STEP}.damage": "3d4"}
    revision, shown = (
        table.campaign.revision,
        post(table.master(), table, "trial", fields, shelf="abilities").text,
    )
    assert "Hero → Opponent" in shown
    assert "15.6%" in shown  # 10 of the 64 ways to roll 3d4 reach the 10 HP
    assert table.campaign.revision == revision


def test_a_trial_of_a_trigger_is_drawn_though_nothing_hits(table):
    fields = {"entry.on_turn_start.a.@": "damage", "entry.on_turn_start.a.damage": "d4"}
    assert "2.5" in post(table.master(), table, "trial", fields, shelf="conditions").text


def test_an_entry_is_copied_opened_to_the_players_and_erased(table):
    master = table.master()
    copy = master.get(f"{table.url}/workshop", params={"shelf": "weapons", "copy": "sledgehammer"}).text
    fields = {name: unescape(text) for name, text in re.findall(r'name="(entry[^"]*)" value="([^"]*)"', copy)}
    post(master, table, "save", fields, shelf="weapons", copy="sledgehammer")
    weapons, name = table.campaign.world.catalogue.shelf("weapons"), fields["entry.name.en"]
    assert weapons[name].value.damage == weapons["sledgehammer"].value.damage
    post(master, table, "disclose", {}, shelf="weapons", id=name)
    assert name in table.campaign.known_world(SPECTATOR).catalogue.shelf("weapons")
    post(master, table, "erase", {}, shelf="weapons", id=name)
    assert name not in table.campaign.world.catalogue.shelf("weapons")


def test_the_download_gives_another_campaign_the_same_entries(table):
    master = table.master()
    post(master, table, "save", POISONED_PIKE, shelf="weapons")
    post(master, table, "save", PIKE | {"entry.name.en": "Maul"}, shelf="weapons", id="sledgehammer")
    link = re.search(r'href="([^"]*)" download', master.get(f"{table.url}/workshop").text)[1]
    loaded = Pack(master.get(link).content).over(WORLDS["ruins"])
    here, there = (world.catalogue.shelf("weapons").values() for world in (table.campaign.world, loaded))
    assert [(x.name, x.value, x.effects) for x in there] == [(x.name, x.value, x.effects) for x in here]


def test_what_was_typed_stays_text_on_every_page(table):
    master, markup = table.master(), '"><img src=x>'
    steps = {"entry.on_hit.a.@": "say", "entry.on_hit.a.say.en": markup, f"entry.on_hit.{markup}.@": "table"}
    fields = PIKE | {"entry.name.en": markup}
    pages = [post(master, table, route, fields | steps, shelf="weapons") for route in ("form", "check")]
    post(master, table, "save", fields, shelf="weapons")
    for query in ({}, {"shelf": "weapons", "id": markup, "back": markup}, {"shelf": "creatures"}):
        pages.append(master.get(f"{table.url}/workshop", params=query))
    for page in pages:
        assert "&lt;img" in page.text
        assert "<img" not in page.text


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({f"entry.{n}": "" for n in range(MOST_FIELDS + 1)}, 400),
        ({"entry.text.en": "x" * 300_000}, 413),
        ({"entry" + ".on_hit.a" * 20: ""}, 422),
    ],
    ids=["many", "long", "deep"],
)
def test_an_oversized_form_is_refused(table, fields, status):
    assert post(table.master(), table, "check", fields, shelf="weapons").status_code == status


SPOILERS = [
    "",
    "0",
    "-1",
    "нет",
    "d6",
    "1e9",
    "{",
    "a, b",
    "Яд",
    "Меч",
    "damage",
    "by",
    "true",
    "цель.hp",
    "\0",
    "9" * 30,
]


@pytest.mark.parametrize("game", WORLDS)
def test_a_spoiled_form_gives_faults_and_never_a_crash(game):
    chance, world, faulty = random.Random(1), WORLDS[game], 0
    for shelf, entry in chance.choices(entries_of(world), k=60):
        subject = Subject(world, shelf, entry)
        form = Form(subject, subject.first_draft(Language.RU), Language.RU)
        fields = dict(fields_of_draft("entry", subject.first_draft(Language.RU)))
        for part in chance.choices(list(form.root.walk()), k=2):
            fields[part.name + chance.choice(["", "", ".a", ".a.@", ".a.key"])] = chance.choice(SPOILERS)
        found = review(Form(subject, posted_draft(fields.items()), Language.RU))
        assert found.faults or found.world
        faulty += bool(found.faults)
    assert 0 < faulty < 60
