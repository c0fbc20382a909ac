"""`add`, `remove`, `set`, `condition` and `ruling`."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brosok import BrosokError, Campaign, Language
from brosok.campaign import Viewer
from brosok.files import read_scenes
from brosok.render import plain_text

WORLD = read_scenes("system: ruins\ncast: {Шило: {hp: 20, gear: [shield]}, Старый Лев: {}}")[0].world


@pytest.fixture
def campaign():
    with Campaign.in_memory(WORLD) as campaign:
        yield campaign


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["add бандит x3"], ["Бандит 1", "Бандит 2", "Бандит 3"]),
        (["добавить 2 бандита", "добавить бандита"], ["Бандит 1", "Бандит 2", "Бандит 3"]),
        (["добавить двух бандитов"], ["Бандит 1", "Бандит 2"]),
        (["add bandit", "add bandit х2"], ["Bandit", "Bandit 2", "Bandit 3"]),
        (["добавить бандит имя=Хмырь Косой хп=25"], ["Хмырь Косой"]),
        (["add Ива", "add «Бандитка»"], ["Ива", "Бандитка"]),
    ],
)
def test_add_names_the_newcomers(campaign, lines, names):
    for line in lines:
        campaign.do(line)
    assert [each.name for each in campaign.world.cast[2:]] == names


def test_add_lays_fields_over_the_catalogue(campaign):
    sheet = campaign.do("add бандит hp=25 weapon.bonus=3").cast["Бандит"]
    assert (sheet["max_hp"], sheet["side"], sheet["weapon"]["damage"], sheet["weapon"]["bonus"]) == (
        25,
        "foes",
        "1d8",
        3,
    )


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("set Шило.hp=5", "hp", 5),
        ("изменить шило хп -= 30", "conditions", ["down"]),
        ("set Шило.hp=25", "max_hp", 25),
        ("set Шило.max_hp=15", "hp", 15),
        ("set Шило.armour=2", "defence", 12),
        ("set Шило.reaction=уклонение", "reaction", "dodge"),
        ("set Шило.at=[1.5, 2]", "at", [1.5, 2]),
        ("set Шило.gear+=ПНВ", "gear", ["shield", "night_vision"]),
        ("set Шило.gear-=щит", "gear", []),
        ("set Старый Лев.hp=1 Шило.side=враги", "side", "foes"),
        ("condition Шило +cover +stunned -cover", "conditions", ["stunned"]),
        ("состояние Шилу +сбит с ног", "conditions", ["prone"]),
    ],
)
def test_edits(campaign, line, field, value):
    assert campaign.do(line).cast["Шило"][field] == value


def test_healing_the_fallen_brings_them_back(campaign):
    campaign.do("set Шило.hp=0")
    assert campaign.do("set Шило.hp+=3").cast["Шило"]["conditions"] == []


def test_an_edit_reports_both_values_in_words(campaign):
    report = plain_text(campaign.do("изменить Шило оружие=Жало Единения").notes, Language.RU)
    assert "кулаки → Жало Единения" in report


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("add бнадит x3", "Бандит"),
        ("add Шило", "taken"),
        ("add bandit x999", "200"),
        ("add bandit x2 hpp=3", "hp"),
        ("add x2", "missing"),
        ("set Шило.strenght=3", "strength"),
        ("set Шыло.hp=3", "Шило"),
        ("set Шило.hp=+5", "To add"),
        ("set Шило.hp=-1", "from 0"),
        ("set Шило.name+=Мыло", "numbers and lists"),
        ("set Шило.gear.2=rope", "2"),
        ("set Шило.hp=3 Шило.size=9", "from 1 to 5"),
        ("set Шило.kind+=1", "numbers and lists"),
        ("set hp=3", "For example"),
        ("condition Шило +covre", "cover"),
        ("condition Шило cover", "or lift it"),
        ("ruling tise=fail", "ties"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(campaign, line, told):
    with pytest.raises(BrosokError, match=told):
        campaign.do(line)
    assert campaign.world == WORLD


KEYS = st.sampled_from(
    ["Шило", "hp", "weapon", "damage", "at", "gear", "conditions", "side", "name", "dark", "", "0"]
)
VALUES = st.sampled_from(
    ["1", "-1", "x", "[]", "[[1]]", "{}", "{a: 1}", "[", "{base: x}", '""', "нет", "d6", "[1, 2]"]
)


@given(
    st.sampled_from(["set ", "add ", "add Ёж ", "ruling "]),
    st.lists(KEYS, max_size=3),
    st.sampled_from(["=", "+="]),
    VALUES,
)
def test_any_edit_is_made_or_refused(verb, keys, sign, value):
    with Campaign.in_memory(WORLD) as campaign:
        with contextlib.suppress(BrosokError):
            campaign.do(verb + ".".join(keys) + sign + value)
        assert campaign.do("sheet Шило").cast["Шило"]["hp"] >= 0


def test_adding_hp_stops_at_the_maximum_and_setting_it_raises_the_maximum(table):
    table.do("set Drifter.hp=36")
    healed = table.do("set Drifter.hp+=5").cast["Drifter"]
    assert (healed["hp"], healed["max_hp"]) == (40, 40)
    assert "40 → 45" in table.text("set Drifter.hp=45").splitlines()[-2]
    assert table.campaign.world["Drifter"].max_hp == 45


def test_owners_and_keys_may_have_spaces(table_of):
    table = table_of("{system: silence, cast: {Лев: {}, Пёс 1: {}, Пёс 2: {}}}")
    cast = table.do("изменить Лев.навыки.рукопашный бой=30 навыки.взлом замков=20 макс хп=300").cast
    assert (sorted(cast["Лев"]["skills"].values()), cast["Лев"]["max_hp"]) == ([20, 30], 300)
    cast = table.do("изменить Пёс 1.хп=3 Пёс 2.хп=4").cast
    assert (cast["Пёс 1"]["hp"], cast["Пёс 2"]["hp"]) == (3, 4)


@pytest.mark.parametrize("side", ["", ", side: противник"])
def test_a_homebrew_creature_is_a_foe_unless_it_says_otherwise(table, side):
    table.do(f"pack creatures: {{Lich: {{hp: 777{side}}}}}")
    assert table.do("add Lich").cast["Lich"]["side"] == "foes"
    assert "777" not in table.text("status", by="Ann")


def test_a_typo_makes_no_side_of_its_own_but_a_word_does(table):
    assert "враги" in table.refusal("pack creatures: {Lich: {side: врги}}")
    assert table.do("add Doc side=врачи").cast["Doc"]["side"] == "врачи"


def test_a_name_is_set_with_the_rest_and_only_by_the_game_master(campaign):
    campaign.do("assign Шило Аня")
    campaign.do("allow set")
    with pytest.raises(BrosokError, match="Only the game master changes a name"):
        campaign.do("set Шило.name=Мыло", by=Viewer.player("Аня"))
    campaign.do("изменить Шило имя=Мыло хп=5")
    assert campaign.world["Мыло"].hp == 5
    assert [each.name for each in campaign.state(Viewer.player("Аня")).cards if each.own] == ["Мыло"]


def test_conditions_come_and_go_one_by_one_and_an_item_is_named_by_its_number(campaign):
    campaign.do("set Шило conditions+=prone,cover gear+=knife")
    campaign.do("set Шило conditions-=prone gear.1=pipe")
    assert (list(campaign.world["Шило"].conditions), campaign.world["Шило"].gear) == (
        ["cover"],
        ("pipe", "knife"),
    )


def test_the_game_masters_tokens_are_told_in_words_and_stay_out_of_posts(table):
    table.do("secret add Lurker hp=3")
    start = table.campaign.cursor(table.viewer(""))
    for line in ("Drifter.at=0,0 Lurker.at=2,0", "Lurker.at=3,0", "Drifter.at=1,1", "Drifter.at=none"):
        table.do(f"set {line}")
    told = ["Put on the map: Drifter", "Moved on the map: Drifter", "Taken off the map: Drifter"]
    assert table.log("").splitlines()[-3:] == told
    assert "Moved on the map: Lurker" in table.log(None)
    table.do("set Drifter.at=5,5 Drifter.hp=3")
    entries = table.campaign.log(table.viewer(""), start)
    assert [each.is_for_posts for each in entries] == [False, False, False, True]
