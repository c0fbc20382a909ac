import pytest

from brosok.campaign import audit, export_campaign


def test_undo_appends_a_reversal_and_no_die_comes_back(table):
    first = table.do("roll d1000000").result
    table.do("undo # a slip")
    assert table.do("roll d1000000").result != first
    assert "Undone: roll d1000000" in table.log("")
    assert "# a slip" in table.log("")


def test_undo_goes_back_command_by_command(table, ambush):
    for line in ("add bandit", "remove Drifter", "set Spark.hp=1"):
        table.do(line)
    for _ in range(3):
        table.do("undo")
    assert table.campaign.world == ambush
    assert table.state().cards[0].player == "Ann"
    table.do("undo"), table.do("undo")
    assert "nothing to undo" in table.refusal("undo")


def test_a_correction_names_what_it_takes_back_by_the_numbers_of_each_log(table):
    table.do("roll d6 secret")
    table.do("Drifter: attack Alpha", 15, 4, 3)
    table.do("roll d6 secret")
    table.do("undo")
    table.do("amend mod=1")
    table.do("undo")

    def cancelled(who):
        return {each.number: each.cancels for each in table.campaign.log(table.viewer(who)) if each.cancels}

    assert cancelled(None) == {6: (5,), 7: (4,), 9: (7, 8)}
    assert cancelled("Ann") == cancelled("") == {4: (3,), 6: (4, 5)}


def test_set_shows_its_reason(table):
    table.do("set Drifter.hp=3 # fell off the roof")
    assert "40 → 3\n  # fell off the roof" in table.log("")


@pytest.mark.parametrize(
    "change",
    ["mod=-2", "-2", "cover", "в укрытии", "Alpha +cover", "condition Alpha +cover", "set Alpha.base_defence=16",
     "Drifter: attack Alpha mod=-2"],
)  # fmt: skip
def test_amend_runs_the_action_again_on_the_same_dice(table, change):
    table.do("Drifter: attack Alpha", 13, 4, 3)
    reply = table.campaign.do(f"amend {change} # behind a barrel", [])
    assert (reply.result["hit"], table.hp("Alpha")) == (False, 61)
    assert all(part in table.log("") for part in ("hit, 9 damage", "Amended", "miss"))
    assert ("behind a barrel" in table.log("")) is not change.startswith("set")
    assert "16" not in table.log("")


def test_amending_back_and_forth_is_no_reroll(table):
    table.do("Drifter: attack Alpha", 13, 4, 3)
    table.do("amend mod=-5")
    table.do("amend mod=0")
    assert table.hp("Alpha") == 52
    table.do("undo")
    assert table.hp("Alpha") == 61


def test_amend_draws_only_the_dice_that_are_missing(table):
    table.do("Drifter: attack Alpha", 10)
    assert table.do("amend mod=2", 6, 6).result == table.do("amend Alpha").result
    assert table.hp("Alpha") == 47


def test_amend_plays_again_what_followed(table):
    table.start_fight()
    table.do("attack Rat", 13, 4, 3)
    number = table.campaign.revision
    table.do("next")
    table.do("always dodge", by="Bob")
    table.do("attack Alpha", 15, 2)
    table.do("next")
    table.do(f"amend entry={number} Alpha")
    world = table.campaign.world
    assert (world["Rat"].hp, world["Alpha"].hp, world["Spark"].reaction, world.fight.turn) == (
        3,
        50,
        "dodge",
        "Alpha",
    )
    assert "cannot be amended" in table.refusal(f"amend entry={number} Rat")
    table.do("amend mod=-9")
    assert table.hp("Alpha") == 52


def test_amend_shows_what_would_lapse_before_anything_does(table):
    table.do("Drifter: attack Rat", 2)
    table.do("Rat: attack Spark", 15, 4)
    assert "Rat: attack Spark — Rat is out" in table.refusal("amend №3 mod=5", 6, 6)
    assert "impossible" in table.text("amend №3 confirmed mod=5", 6, 6)
    assert (table.hp("Rat"), table.hp("Spark")) == (0, 30)


def test_amend_of_a_waiting_attack_can_make_the_question_needless(table):
    table.do("always ask", by="Ann")
    table.do("Alpha: attack Drifter", 11)
    table.do("amend cover")
    assert table.state().waiting == ()


def test_a_roll_can_be_amended_and_the_audit_still_holds(table):
    total = table.do("roll d1000").result["total"]
    assert table.do("amend d1000+5").result["total"] == total + 5
    found = audit(export_campaign(table.campaign))
    assert (found.ok, found.checked) == (True, 1)


def test_amend_refuses_what_it_cannot_read(table):
    assert "nothing to amend" in table.refusal("amend mod=1")
    table.do("Drifter: attack Alpha", 2)
    assert "no option" in table.refusal("amend colour=red")


def test_a_new_ruling_leaves_the_past_as_it_was(table):
    table.do("Drifter: attack Alpha", 12, 4, 3)
    past = table.campaign.log(table.viewer(None))
    table.do("ruling ties=fail")
    assert table.campaign.log(table.viewer(None))[:-1] == past
    assert table.hp("Alpha") == 52
    assert "ties  fail (usually succeed)" in table.text("customs", by="")


def test_the_reason_for_a_hidden_edit_stays_hidden_in_an_amendment(table):
    table.do("Drifter: attack Alpha", 15, 3, 3)
    assert "MYSTERY" in table.text("amend set Alpha.hp=17 # MYSTERY")
    assert "MYSTERY" not in table.log("Ann") + table.log("")
    table.do("amend mod=1 # high ground")
    assert "high ground" in table.log("")


@pytest.mark.parametrize("change", ["mod=1", "мод 1", "+1"])
def test_a_plain_roll_is_amended_by_writing_it_anew(table, change):
    table.do("roll d20", 7)
    assert "`amend d20+1`" in table.refusal(f"amend {change}")
    assert table.do("amend d20+1").result["total"] == 8


def test_a_players_plain_roll_keeps_its_dice_when_amended(table):
    rolled = table.do("roll 2d1000+1", by="Ann").result["total"]
    assert table.do("amend 2d1000+5").result["total"] == rolled + 4
