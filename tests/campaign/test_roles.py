import pytest

from brosok import Language
from brosok.campaign import GAME_MASTER, SPECTATOR, Viewer, Wounds
from brosok.render import plain_text

ANN, BOB = Viewer.player("Ann"), Viewer.player("Bob")


def test_a_player_acts_only_for_their_own_characters(table):
    assert table.text("check strength", by="ANN").startswith("Drifter, strength check")
    assert "not your character" in table.refusal("Spark: check strength", by="Ann")
    assert "no character yet" in table.refusal("check strength", by="Eve")
    table.do("assign Spark ann")
    assert "Which of Drifter, Spark" in table.refusal("check strength", by="Ann")
    table.do("assign Drifter nobody")
    assert table.text("check strength", by="Ann").startswith("Spark")


def test_names_with_spaces_can_be_assigned(table):
    table.do("add bandit x2")
    table.do("assign Bandit 2 Mary Jane")
    assert table.state().cards[-1].player == "Mary Jane"
    assert "is a role" in table.refusal("assign Rat spectator")


@pytest.mark.parametrize(
    "line",
    ["set Drifter.hp=1", "condition Drifter +cover", "undo", "amend mod=1", "fight", "wait 1h", "add bandit",
     "give Drifter shield", "assign Rat Ann", "allow dice", "ruling ties=fail", "resolve", "lock", "chapter"],
)  # fmt: skip
def test_the_game_masters_verbs_are_refused_to_players(table, line):
    assert "game master only" in table.refusal(line, by="Ann")


def test_a_spectator_only_looks(table):
    assert "only watches" in table.refusal("roll d6", by="")
    assert "Drifter" in table.text("status", by="")


@pytest.mark.parametrize(
    ("permission", "line", "dice"),
    [("dice", "roll d6", (4,)), ("mod", "check strength mod=3", ()), ("force", "check strength force", ())],
)
def test_a_permission_can_be_given_and_taken_back(table, permission, line, dice):
    assert f"allow {permission}" in table.refusal(line, *dice, by="Ann")
    table.do(f"allow {permission}")
    assert table.do(line, *dice, by="Ann").recorded
    table.do(f"forbid {permission}")
    table.refusal(line, *dice, by="Ann")


def test_a_player_who_may_edit_reaches_only_their_own_sheet(table):
    table.do("allow set")
    table.do("set Drifter.hp=7", by="Ann")
    assert table.hp("Drifter") == 7
    assert len(table.campaign.world.cast) == 4
    for line in ("set Alpha.hp=61", "set Spark.hp=1", "set dark=yes"):
        table.refusal(line, by="Ann")


def test_a_player_who_may_undo_takes_back_their_own_command_past_a_secret(table):
    table.do("allow undo dice")
    table.do("attack Alpha", 15, 4, 3, by="Ann")
    table.do("set Alpha.strength=18")
    assert "only their own" in table.refusal("undo", by="Bob")
    table.do("undo", by="Ann")
    assert (table.hp("Alpha"), table.campaign.world["Alpha"].strength) == (61, 18)


def test_nobody_chooses_for_another_unnoticed(table):
    assert "target chooses" in table.refusal("attack Alpha react=none", by="Ann")
    assert "player stated the difficulty" in table.text("check strength 2", by="Ann")
    assert "answers for the player" in table.text("Alpha: attack Drifter react=none", 15, 2)


def test_a_player_ends_only_their_own_turn(table):
    table.start_fight()
    assert "only their own" in table.refusal("next", by="Bob")
    assert table.do("next", by="Ann").fight["turn"] == "Spark"


def test_a_foe_shows_words_for_wounds(table):
    table.do("allow dice")
    reply = table.do("attack Alpha", 15, 4, 3, by="Ann")
    report = plain_text(reply.notes, Language.EN)
    assert "9 damage" in report
    assert not any(figure in report for figure in ("14", "61", "52"))
    assert reply.cast["Alpha"] == {
        "name": "Alpha",
        "side": "foes",
        "conditions": [],
        "at": None,
        "health": "wounded",
    }
    assert reply.cast["Spark"]["hp"] == 30
    table.do("set Alpha.hp=30")
    assert table.state("Ann").cards[2].wounds is Wounds.BADLY_WOUNDED
    table.do("assign Alpha Bob")
    assert table.do("status", by="Bob").cast["Alpha"]["hp"] == 30


def test_each_log_is_numbered_without_gaps(table):
    table.do("secret roll d20")
    table.do("whisper Ann Behind you")
    table.do("set Alpha.hp=50 # poisoned")
    table.do("roll d6", by="Eve")
    lengths = {GAME_MASTER: 6, ANN: 4, BOB: 3, SPECTATOR: 3, Viewer.player("Eve"): 3, Viewer.player("Zed"): 3}
    for viewer, length in lengths.items():
        log = table.campaign.log(viewer)
        assert [entry.number for entry in log] == list(range(1, length + 1))
        assert table.campaign.cursor(viewer) == length
        assert table.campaign.log(viewer, after=1, limit=1) == log[1:2]


def test_undo_and_why_keep_the_game_masters_commands_from_players(table):
    table.do("add bandit hp=77")
    table.do("set Alpha.hp=55")
    assert "77" not in table.text("why", by="Ann")
    assert "set Alpha.hp=55" in table.text("undo")
    assert "add bandit hp=77" in table.text("undo")
    assert table.log("Ann").count("undone") == 1
    assert not any(figure in table.log("Ann") for figure in ("77", "55"))


def test_a_delivery_has_the_public_report_and_who_may_read_more(table):
    since = table.campaign.revision
    table.do("Drifter: attack Alpha", 15, 4, 3)
    table.do("secret roll d20", by="Bob")
    attack, secret = table.campaign.deliveries(since)
    assert "defence" not in plain_text(attack.public, Language.EN)
    assert "defence 14" in plain_text(attack.private.pop(GAME_MASTER), Language.EN)
    assert attack.private == {}
    assert (secret.public, set(secret.private), secret.by) == ((), {GAME_MASTER, BOB}, BOB)


def test_a_repeated_key_returns_the_first_reply_without_acting(table):
    first = table.do("roll d1000000", by="Ann", key="m1")
    again = table.do("roll d6 but edited", by="Ann", key="m1")
    assert (again, again.repeated, first.repeated) == (first, True, False)
    assert not table.do("roll d6", by="Bob", key="m1").repeated
    assert table.campaign.revision == 4


def test_completion_offers_only_what_the_viewer_may_use(table):
    offers = table.campaign.completions("", ANN, Language.EN)
    assert {"attack", "declare", "Drifter:"} <= set(offers)
    assert not {"set", "undo", "Alpha:"} & set(offers)
    assert table.campaign.completions("attack Al", ANN, Language.EN) == ["Alpha"]


def test_a_known_player_is_found_by_a_case_form_and_a_new_one_is_announced(table):
    assert "a new player" in table.text("assign Drifter Аня")
    assert "a new player" not in table.text("assign Spark Ане")
    assert table.state("Аня").cards[1].yours
    assert "a new player" in table.text('assign Spark "Ане"')


def test_a_player_who_tries_to_give_is_shown_how_to_hand_over(table):
    assert "`hand " in table.refusal("give Spark shield", by="Ann")
    assert "`hand " not in table.refusal("give Spark shield", by="")
