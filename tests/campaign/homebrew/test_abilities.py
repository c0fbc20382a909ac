"""Abilities as people type them, and as sheets, `help` and the catalogue tell of them."""

import pytest

from brosok import Language
from brosok.campaign import GAME_MASTER
from brosok.engine import Order


@pytest.mark.parametrize(
    "line",
    [
        "огненный шар по гоблинам",
        "применяю огненный шар на всех гоблинов",
        "бью огненным шаром по гоблинам",
        "ability fireball гоблины",
    ],
)
def test_the_plural_of_a_kind_means_all_who_are_standing(embers, line):
    embers.do("add Гоблин x2 side=foes")
    embers.do("set Гоблин 3.hp=0")
    cast = embers.do(f"Mage: {line}", 1, 2, 3).cast
    assert [cast[f"Гоблин {n}"]["hp"] for n in (1, 2, 4)] == [15, 8, 7]


@pytest.mark.parametrize(
    ("kind", "plural"),
    [("Wolf", "wolves"), ("Rusty Harpy", "harpies"), ("Ржавый пёс", "ржавых псов"), ("Крыса", "крыс")],
)
def test_any_verb_that_takes_several_takes_a_plural(embers, kind, plural):
    embers.do(f"add {kind} x2")
    assert len(embers.do(f"remove {plural}").cast) == 4


def test_a_singular_or_a_plural_of_two_kinds_is_asked_about(embers):
    assert len(embers.answers("огненный шар по гоблину", by="Ann")) == 2
    embers.do("add Злой гоблин x2 side=foes")
    embers.do("add Лесной гоблин x2 side=foes")
    embers.do("remove гоблинов")
    meant = embers.answers("огненный шар по гоблинам", by="Ann")
    assert meant[1] == "огненный шар по «Лесной гоблин 1» «Лесной гоблин 2»"


def test_a_plan_may_go_on_with_an_ability_of_several_words(embers):
    odds = embers.do("odds бью гоблина 2 затем огненный шар по гоблинам", by="Ann").result
    assert (odds["cost"], odds["effects"]["Гоблин 1"]["gains"]) == (2, {"alight": "1"})


def test_only_the_game_master_springs_an_ability_as_a_trap(embers):
    assert embers.do("force venom Mage").cast["Mage"]["hp"] == 7
    embers.do("allow force")
    assert "does not have" in embers.refusal("force fireball Гоблин 1", by="Bob")


def test_an_ability_that_a_verb_shadows_is_remarked_on_and_logged_so_that_it_reads_back(embers):
    assert "`ability wait`" in embers.text("pack abilities: {wait: {everyone: true, steps: [{damage: 1}]}}")
    embers.campaign.run(Order.of("ability:wait", "Mage"))
    assert embers.do(embers.campaign.log(GAME_MASTER)[-1].command).cast["Mage"]["hp"] == 8


def test_a_card_has_the_values_and_abilities_of_an_open_sheet_only(embers):
    embers.do("fight")
    embers.do("force Mage: fireball Гоблин 1")
    _, mage, goblin, _ = embers.state("Ann").cards
    assert [(each.id, each.value, each.most) for each in mage.values if each.most] == [("mana", 3, 5)]
    assert (mage.abilities, list(mage.recharging)) == (
        ("ability:fireball", "ability:strike"),
        ["ability:fireball"],
    )
    assert (goblin.values, goblin.abilities) == ((), ())


def test_a_conditions_modifier_shows_in_the_games_own_card(table):
    table.do("pack conditions: {warded: {modifiers: [{slot: defence, value: 2}]}}")
    before = table.text("sheet Alpha"), table.text("status")
    table.do("condition Alpha +warded")
    assert all("14" in text and "16" not in text for text in before)
    assert "16" in table.text("sheet Alpha")
    assert "16" in table.text("status")


def test_help_and_the_catalogue_say_what_an_entry_does(embers):
    page = embers.text("help огненный шар", by="Ann")
    assert all(words in page for words in ("Burns them all", "mana 2", "2 turns", "damage 1d4"))
    assert "on turn start: (damage 2)" in embers.text("catalogue conditions", by="Ann")
    assert "pool: 3 + will" in embers.text("catalogue values", by="Ann")


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("огн", "огненный шар"),
        ("способность огн", "огненный шар"),
        ("огненный шар Го", "Гоблин 1"),
        ("бросок к20+лов", "к20+ловкость"),
        ("изменить Mage.ман", "Mage.мана="),
        ("изменить Mage.способности+=ven", "Mage.способности+=venom"),
        ("состояние Mage +гор", "+горит"),
    ],
)
def test_completion_offers_homebrew(embers, line, offer):
    assert offer in embers.campaign.completions(line, GAME_MASTER, Language.RU)


def test_a_checks_verdict_is_in_its_headline(embers):
    steps = "[{by: d6, bands: {3-: [{say: Stuck}], 4+: [{say: Across}, {say: Dry}]}}]"
    embers.do(f"pack abilities: {{wade: {{everyone: true, steps: {steps}}}}}")
    assert embers.do("Mage: wade", 5).notes[-1].text.say(Language.EN) == "Mage: wade. Across"
