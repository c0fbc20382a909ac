"""`auto`: turns by the tactics, as one entry."""

from brosok import Language
from brosok.campaign import GAME_MASTER, SPECTATOR
from brosok.campaign.archive import export_campaign, import_campaign
from brosok.campaign.commands.autoplay import MOST_QUIET_ROUNDS
from brosok.campaign.commands.folding import MOST_ROWS
from brosok.campaign.fair.audit import audit
from brosok.render import PostFormat, log_posts, plain_text


def test_foes_play_up_to_a_players_turn_in_one_entry(gang):
    before = gang.campaign.revision
    text = gang.text("auto", 15, 4, 12, 2)
    assert (gang.hp("Kit"), gang.state().fight.turn, gang.campaign.revision) == (24, "Kit", before + 1)
    title, first, second, status, turn = (line.strip() for line in text.splitlines())
    assert (first, second, turn) == (
        "Thug 1 → Kit: hit, 4 damage",
        "Thug 2 → Kit: hit, 2 damage",
        "Kit to act",
    )
    assert "24/30" in status
    assert "d20" not in text + title


def test_why_has_the_arithmetic_and_keeps_the_foes_sheets_closed(gang):
    gang.do("auto", 15, 4, 12, 2)
    assert "d20 (15)" in gang.text("why")
    assert "d6 (2)" in gang.text("why")
    gang.do("Kit: attack Thug 1", 15, 3)
    gang.do("next")
    gang.do("auto Rook", 15, 3)
    assert "11/17" in gang.log(None)
    assert "17" not in gang.log("Ann") + gang.text("why", by="Ann")


def test_one_undo_takes_it_all_back(gang):
    before = gang.campaign.world
    gang.do("auto", 15, 4, 12, 2)
    gang.do("undo")
    assert gang.campaign.world == before


def test_it_plays_only_those_who_are_named(gang):
    gang.do("auto Thug 1", 15, 4)
    assert gang.state().fight.turn == "Thug 2"
    assert "It is Thug 2's turn" in gang.refusal("auto party")


def test_a_foe_with_a_player_is_not_played(gang):
    gang.do("assign Thug 2 Cid")
    gang.do("auto", 15, 4)
    assert gang.state().fight.turn == "Thug 2"
    assert not gang.state().can_play_foes


def test_refusals_name_their_cause(gang):
    assert "game master only" in gang.refusal("auto", by="Ann")
    gang.do("end")
    assert "no fight" in gang.refusal("auto")


def test_it_stops_when_the_fight_is_decided(gang):
    gang.do("set Kit.hp=1 Rook.hp=0")
    assert "nobody left to fight" in gang.text("auto", 15, 4)
    assert gang.state().fight.turn == "Thug 1"
    assert "nobody left" in gang.refusal("auto")


def test_only_the_game_master_is_told_that_there_is_a_turn_to_play(gang):
    assert gang.state().can_play_foes
    assert not gang.state("Ann").can_play_foes


def test_it_stops_for_a_reaction_and_goes_on_after_the_answer(gang):
    gang.do("always ask", by="Ann")
    gang.do("auto", 2, 15)
    assert [each.who for each in gang.state().waiting] == ["Kit"]
    assert "Kit must react" in gang.refusal("auto")
    gang.do("answer none", by="Ann")
    assert gang.hp("Kit") < 30
    assert gang.state().fight.turn == "Kit"
    assert gang.campaign.log(GAME_MASTER)[-3].answered


def test_it_goes_on_after_the_deadline(gang):
    gang.do("always ask", by="Ann")
    gang.do("deadline 1h")
    gang.do("auto", 2, 15)
    gang.wait(hours=2)
    assert gang.campaign.expire()
    assert gang.state().fight.turn == "Kit"


def test_a_players_real_dice_are_never_the_foes(gang):
    gang.do("allow dice")
    gang.do("always ask", by="Ann")
    gang.do("auto", 15)
    gang.refusal("answer none", 3, 1, by="Ann")
    gang.do("answer none", 3, by="Ann")
    assert not gang.campaign.log(GAME_MASTER)[-1].typed_dice


def test_foes_answer_their_own_questions(gang):
    gang.do("Thug 1: always ask")
    gang.do("set Thug 1.gear=shield")
    gang.do("auto", 2, 2)
    gang.do("Kit: attack Thug 1", 15)
    assert gang.state().waiting
    assert gang.state().can_play_foes
    gang.do("auto")
    assert not gang.state().waiting
    assert "block" in gang.text("why")


def test_a_declared_order_comes_before_the_tactics(gang):
    gang.do("Thug 1: declare attack Rook")
    gang.do("auto", 15, 4, 2)
    assert (gang.hp("Kit"), gang.hp("Rook"), gang.state().orders) == (30, 46, {})


def test_the_last_action_can_be_amended_and_the_earlier_stand(gang):
    gang.do("auto", 15, 4, 12, 2)
    gang.do("amend mod=-5")
    assert (gang.hp("Kit"), gang.state().fight.turn) == (26, "Kit")
    gang.do("Thug 1: amend Rook")
    assert (gang.hp("Kit"), gang.hp("Rook"), gang.state().fight.turn) == (30, 46, "Kit")
    gang.do("undo")
    gang.do("undo")
    assert (gang.hp("Kit"), gang.hp("Rook")) == (24, 50)


def test_a_confirmed_amendment_is_still_of_the_action_that_was_named(gang):
    gang.do("auto", 15, 4, 12, 2)
    (confirmation,) = gang.answers("Thug 1: amend set Kit hp=3")
    gang.do(confirmation)
    assert gang.hp("Kit") == 0


def test_an_earlier_amendment_plays_it_again_on_the_same_dice(gang):
    gang.do("auto", 2, 2)
    gang.do("Kit: attack Thug 1", 9)
    number = gang.campaign.revision
    gang.do("next")
    gang.do("next")
    gang.do("auto", 15, 4, 12, 2)
    gang.do(f"amend №{number} mod=5", 6)
    assert (gang.hp("Thug 1"), gang.hp("Kit"), gang.state().fight.turn) == (11, 24, "Kit")


def test_a_waiting_attack_can_be_amended_and_the_rest_goes_on(gang):
    gang.do("always ask", by="Ann")
    gang.do("Thug 1: declare attack Rook")
    gang.do("auto", 15, 4, 11)
    gang.do("amend mod=-5")
    assert (gang.hp("Rook"), gang.state().waiting, gang.state().fight.turn) == (46, (), "Kit")


def test_its_dice_pass_the_audit_and_it_survives_an_import(calm):
    with calm.campaign as campaign:
        for line in ("fight", "auto all", "chapter"):
            campaign.do(line)
        exports = [export_campaign(campaign, viewer) for viewer in (GAME_MASTER, SPECTATOR)]
        for found in map(audit, exports):
            assert found.ok
            assert found.checked > 8
        with import_campaign(exports[0], "copy") as copy:
            assert copy.world == campaign.world


def test_it_gives_up_where_nobody_is_hurt_and_its_report_stays_short(gang):
    table, misses = gang, [2] * 4 * (MOST_QUIET_ROUNDS + 1)
    lines = plain_text(table.do("auto all", *misses).notes, Language.EN).splitlines()
    assert table.state().fight.round == MOST_QUIET_ROUNDS + 2
    assert len(lines) < MOST_ROWS + 5
    assert "Nobody has been hurt" in lines[-1]


def test_an_event_that_falls_due_meanwhile_is_one_row(gang):
    gang.do("after 1round damage Rook 2")
    gang.do("wish all wait")
    gang.do("auto foes, Kit")
    lines = gang.text("auto Rook").splitlines()
    assert [line.strip() for line in lines if "damage" in line] == ["Rook: damage 2"]
    assert gang.hp("Rook") == 48


def test_a_forum_post_has_the_outcomes_in_the_open(gang):
    gang.do("auto", 15, 4, 12, 2)
    (post,) = log_posts(gang.campaign.log(SPECTATOR)[-1:], PostFormat.DM, Language.EN)
    assert "Thug 2 → Kit: hit, 2 damage" in post.partition("[spoiler]")[0]
