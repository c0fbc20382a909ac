"""A party that splits. Ann's Drifter stays with Rat, and Bob's Spark goes to the cellar with Alpha."""

import pytest

from brosok import Campaign, Language
from brosok.campaign import SPECTATOR, OnePlace, audit, export_campaign, import_campaign


@pytest.fixture
def split(table):
    table.do("allow dice")
    table.do("place Spark, Alpha to=Cellar")
    return table


def names(table, who=None):
    return [card.name for card in table.state(who).cards]


def tabs(table, who=None):
    return {tab.title.say(Language.EN): tab.characters for tab in table.state(who).places}


def hp(table, name):
    return table.do(f"sheet {name}").cast[name]["hp"]


def fight_in_both(table):
    table.do("fight", 9, 1)
    table.do("visit Cellar")
    table.do("fight", 9, 1)
    table.do("visit Main")


def test_everyone_sees_their_own_place(split):
    assert names(split) == names(split, "Ann") == names(split, "") == ["Drifter", "Rat"]
    assert names(split, "Bob") == ["Spark", "Alpha"]
    assert tabs(split) == {"Main": ("Drifter", "Rat"), "Cellar": ("Spark", "Alpha")}
    assert (tabs(split, "Ann"), tabs(split, "Bob")) == ({}, {"Cellar": ("Spark", "Alpha")})


def test_what_one_group_does_stays_its_own(split):
    split.do("say We found gold", by="Bob")
    split.do("say We found bones", by="Ann")
    assert ["gold" in split.log(who) for who in (None, "Bob", "Ann", "", "Newcomer")] == [1, 1, 0, 0, 0]
    assert ["bones" in split.log(who) for who in (None, "Bob", "Ann", "", "Newcomer")] == [1, 0, 1, 1, 1]
    split.do("place Spark to=Main")
    assert "gold" not in split.log("Ann")
    assert "bones" not in split.log("Bob")


def test_the_game_master_can_tell_everyone(split):
    split.do("say We found gold", by="Bob")
    split.do(f"reveal {split.campaign.revision} everything")
    assert "gold" in split.log("Ann")


def test_what_concerns_the_whole_table_reaches_every_place(split):
    split.do("visit Cellar")
    split.do("allow undo")
    split.do("shuffle owl", by="Bob")
    assert (
        split.campaign.log(split.viewer("Ann"))[-2].notes == split.campaign.log(split.viewer("Bob"))[-2].notes
    )
    assert "owl" in split.log("Ann")
    assert "Cellar" not in repr(split.campaign.log(split.viewer("Ann"))[-2:])


def test_a_command_happens_where_its_characters_are_and_leaves_the_master_where_they_were(split):
    assert "Place: Cellar" in split.text("Spark: attack Alpha", 19, 3)
    split.do("damage Alpha 5")
    split.do("set Spark.hp=7")
    assert (hp(split, "Alpha") < 56, hp(split, "Spark")) == (True, 7)
    assert names(split) == ["Drifter", "Rat"]


def test_nobody_reaches_into_another_place(split):
    assert "Alpha is in another place now: Cellar" in split.refusal("Drifter: attack Alpha")
    split.do("fight", 9, 1)
    assert "Cellar" in split.refusal("attack Alpha")
    assert "Cellar" not in split.refusal("attack Alpha", by="Ann")
    split.do("remove Rat")
    assert "foes" in split.refusal("damage foes 5")


def test_a_mistake_in_another_place_is_named(split):
    assert "Alpah" in split.refusal("Spark: attack Alpah")


def test_namesakes_are_numbered_apart_and_anew_when_they_meet(split):
    split.do("add bandit x2")
    split.do("visit Cellar")
    split.do("add bandit x2")
    assert names(split, "Bob")[2:] == names(split, "Ann")[2:] == ["Bandit 1", "Bandit 2"]
    split.do("place bandits to=Main")
    assert names(split, "Ann")[2:] == ["Bandit 1", "Bandit 2", "Bandit 3", "Bandit 4"]


def test_a_players_character_has_no_namesake_anywhere(split):
    assert "two places" in split.refusal('add "Spark" side=foes')


def test_two_fights_go_on_at_once_and_then_as_one(split):
    fight_in_both(split)
    split.do("attack Alpha", 19, 3, by="Bob")
    split.do("next", by="Bob")
    assert (split.state("Ann").fight.turn, split.state("Bob").fight.turn) == ("Drifter", "Alpha")
    split.do("place Spark, Alpha to=Main", 10, 2)
    split.do("next")
    split.do("next")
    assert split.state("Bob").fight == split.state("Ann").fight
    assert split.state().fight.order == ("Spark", "Drifter", "Alpha", "Rat")
    assert tabs(split) == {}


def test_they_can_meet_in_a_third_place_and_are_told_how_to_show_it(split):
    assert "транслировать Двор" in "".join(
        note.text.say(Language.RU) for note in split.do("отправить Drifter и Spark во Двор").notes
    )
    assert names(split, "Ann") == ["Drifter", "Spark"]
    split.do("транслировать двор")
    split.do("say Together", by="Ann")
    assert (names(split, ""), "Together" in split.log("")) == (["Drifter", "Spark"], True)


def test_undo_takes_back_a_move_for_both_sides(split):
    split.do("undo")
    assert names(split, "Bob") == ["Drifter", "Spark", "Alpha", "Rat"]
    assert [card.player for card in split.state().cards] == ["Ann", "Bob", None, None]
    assert tabs(split) == {}


def test_an_undo_is_heard_only_where_the_thing_was_seen(split):
    split.do("attack Alpha", 19, 3, by="Bob")
    heard = split.log("Ann")
    split.do("undo")
    assert (hp(split, "Alpha"), split.log("Ann")) == (61, heard)
    assert split.campaign.log(split.viewer("Bob"))[-1].cancels


def test_an_amendment_leaves_the_other_place_alone(split):
    split.do("attack Alpha", 2, by="Bob")
    split.do("attack Rat", 2, by="Ann")
    heard = split.log("Ann")
    split.do("Spark: amend mod=+20")
    assert (hp(split, "Alpha") < 61, split.log("Ann")) == (True, heard)


def test_an_amendment_follows_those_who_have_moved_since_and_can_be_amended_again(split):
    split.do("Drifter: attack Rat", 2)
    split.do("Spark: attack Alpha", 2)
    split.do("place Spark, Alpha to=Main")
    split.do("damage Alpha 10")
    split.do("Spark: amend mod=+20", 3)
    after = hp(split, "Alpha")
    assert after < 51
    split.do("Drifter: amend mod=+20", 6, 6)
    assert (hp(split, "Alpha"), hp(split, "Rat") <= 0) == (after, True)
    assert names(split, "Bob") == ["Drifter", "Rat", "Spark", "Alpha"]
    split.do("undo")
    split.do("undo")
    assert (hp(split, "Alpha"), hp(split, "Rat")) == (51, 3)


def test_an_amendment_reaches_back_past_the_parting(table):
    table.do("Spark: attack Alpha", 2)
    table.do("place Spark, Alpha to=Cellar")
    table.do("damage Alpha 10")
    table.do("Spark: amend mod=+20", 3)
    assert hp(table, "Alpha") < 51
    assert names(table, "Bob") == ["Spark", "Alpha"]


def test_the_clock_is_shared_and_events_follow_their_characters(table):
    table.do("after 2h damage Spark 5")
    table.do("place Spark to=Cellar")
    assert table.text("wait 1h").count("\n") == 0
    table.do("wait 2h")
    assert (table.state("Ann").clock, table.state("Bob").clock, hp(table, "Spark")) == (180, 180, 25)
    table.do("undo")
    assert (table.state("Ann").clock, table.state("Bob").clock, hp(table, "Spark")) == (60, 60, 30)


@pytest.mark.parametrize(("line", "who"), [("dodge", "Bob"), ("dodge", None), ("answer none", None)])
def test_a_question_in_another_place_is_answered_from_here(split, line, who):
    split.do("Alpha: attack Spark react=ask", 19)
    assert not split.campaign.log(split.viewer(None))[-1].answered
    assert "Spark" in split.refusal("place Alpha to=Main")
    split.do(line, by=who)
    assert not split.state("Bob").waiting


def test_a_deadline_runs_in_every_place(split):
    split.do("deadline 1h")
    split.do("Alpha: attack Spark react=ask", 19)
    split.wait(hours=2)
    assert split.campaign.expire()
    assert hp(split, "Spark") < 30


def test_a_player_with_characters_in_two_places_has_both(split):
    split.do("assign Alpha Ann")
    split.do("Alpha: roll d20", by="Ann")
    assert names(split, "Ann") == ["Drifter", "Rat"]
    split.do("visit Cellar", by="Ann")
    assert names(split, "Ann") == ["Spark", "Alpha"]
    assert "Main" not in split.refusal("visit Main", by="Bob").removeprefix("There is no place called “Main”")


def test_a_place_can_be_prepared_and_a_typo_makes_none(split):
    assert "Cellar" in split.refusal("place Rat to=Celar")
    (anew,) = split.answers("visit Old mill")
    split.do(anew)
    split.do("add bandit x2 hidden")
    split.do("place Drifter to=old mill")
    assert (names(split), names(split, "Ann")) == (["Bandit 1", "Bandit 2", "Drifter"], ["Drifter"])


def test_the_hidden_and_the_masked_travel_as_they_are(split):
    split.do("add Lurker side=foes hidden")
    split.do("mask Rat Shadow")
    split.do("place Lurker, Rat to=Cellar")
    assert names(split, "Bob") == ["Spark", "Alpha", "Shadow"]
    assert "Lurker" not in split.log("Ann") + split.log("Bob")
    assert split.log("Ann").endswith("Leaving: Shadow")


def test_a_press_made_for_another_place_is_refused(split):
    seen = split.campaign.revision
    split.do("visit Cellar")
    with pytest.raises(Exception, match="moved on"):
        split.campaign.do("fight", seen=seen)


def test_homebrew_that_is_needed_elsewhere_cannot_be_erased(split):
    split.do("pack gear: [Hook]")
    split.do("give Spark Hook")
    assert "Spark" in split.refusal("erase Hook")


def test_every_log_audits_and_a_backup_brings_the_places_back(ambush, seated):
    with Campaign.create("split", ambush) as campaign:
        table = seated(campaign)
        for line in (
            "roll d20",
            "place Spark to=Cellar/2",
            "Spark: roll d20",
            "Drifter: roll d20",
            "chapter",
        ):
            table.do(line)
        for viewer in (SPECTATOR, table.viewer("Ann"), table.viewer("Bob")):
            found = audit(export_campaign(campaign, viewer))
            assert (found.faults, found.checked, found.seal) == ((), 1, table.do("dice").result["seal"])
        with import_campaign(export_campaign(campaign), "copy") as copy:
            assert copy.state(table.viewer("Bob")) == table.state("Bob")


def test_groups_of_operatives_pool_their_clues_as_they_meet(table_of):
    table = table_of("system: hammer\ncast: {Kim: {}, Gromov: {}}")
    table.do("lead Garage")
    table.do('clue Garage "a boot print"')
    table.do("place Kim to=Town")
    table.do("Kim: investigate Garage effectiveness=100 difficulty=1")
    assert not table.campaign.world.scene.board
    table.do("place Kim to=Main")
    scene = table.campaign.world.scene
    assert [clue.text for clue in scene.board] == ["a boot print"]
    assert [clue.found for clue in scene.leads["Garage"].clues] == [True]
    assert tabs(table) == {}


def test_a_post_for_one_place_has_its_open_entries_and_its_own_mark(split):
    for line in ("Spark: say Gold", "Drifter: say Bones", "secret Spark: roll d6 # trap", "shuffle owl"):
        split.do(line)
    cellar = OnePlace(split.campaign, "cellar")
    text = repr(cellar.log(SPECTATOR))
    assert [word in text for word in ("Gold", "owl", "Bones", "trap")] == [True, True, False, False]
    assert "Drifter" not in repr(cellar.do("status", by=SPECTATOR))
    cellar.mark_posted(SPECTATOR, cellar.cursor(SPECTATOR))
    assert (cellar.log(SPECTATOR, cellar.posted(SPECTATOR)), split.campaign.posted(SPECTATOR)) == ([], 0)


def test_an_event_is_set_where_its_character_is(split):
    split.do("after 2h damage Spark 5")
    assert "Cellar" in split.text("events")
    assert "another place" in split.refusal("unschedule 1")
    split.do("wait 3h")
    assert (hp(split, "Spark"), names(split)) == (25, ["Drifter", "Rat"])


@pytest.mark.parametrize(
    "line", ["Spark, Drifter: roll d6", "damage Spark, Drifter 1", "after 1h damage Spark, Rat 1"]
)
def test_a_command_for_two_places_at_once_is_refused_with_the_reason(split, line):
    refusal = split.refusal(line)
    assert (refusal.count("is in another place"), "a line of its own" in refusal) == (1, True)


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("в Старую мельницу", "Старая мельница"),
        ("в Комнату охраны", "Комната охраны"),
        ("к Воротам", "Ворота"),
        ("в Катакомбы", "Катакомбы"),
        ('в "Кухню"', "Кухню"),
    ],
)
def test_a_new_place_is_named_in_the_nominative(table, typed, place):
    table.do(f"отправить Spark {typed}")
    assert [*tabs(table, "Bob")] == [place]


def test_an_operatives_cover_goes_with_them(table_of):
    table = table_of("system: hammer\ncast: {Kim: {}, Gromov: {}}")
    table.do("lead Gang")
    table.do("Kim: infiltrate Gang effectiveness=100 difficulty=1", 5)
    table.do("place Kim to=Town\nrename Kim Tsoi\nplace Tsoi to=Main")
    assert [*table.campaign.world.scene.leads["Gang"].inside] == ["Tsoi"]


def test_a_refusal_does_not_point_to_a_namesake_elsewhere(split):
    split.do("add bandit x2\nplace Bandit 2 to=Cellar")
    assert "Cellar" not in split.refusal("unveil Bandit 1")
