import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import Viewer
from brosok.files import read_scenes
from brosok.render import plain_text

PAT = Viewer.player("Pat")


def table(cast):
    campaign = Campaign.in_memory(read_scenes(f"{{system: silence, cast: {{{cast}}}}}")[0].world)
    campaign.do("assign Ann Pat")
    return campaign


def lines(reply):
    return plain_text(reply.notes, Language.EN).split("\n")


def test_point_blank_from_afar_is_remarked_on():
    with table("Ann: {weapon: akmn}, Foe: {side: foes}") as campaign:
        far, near = (lines(campaign.do(f"Ann: shoot Foe point_blank {metres}m")) for metres in (100, 2))
    assert [any("judges the reach" in line for line in report) for report in (far, near)] == [True, False]


def test_twelve_fragments_are_a_summary_with_the_ledger_behind_why():
    with table(
        "Ann: {weapon: grenade}, Foe: {side: foes, hp: 900, vest: {protection: 40, front: 900}}"
    ) as campaign:
        report = lines(campaign.do("Ann: detonate Foe distance=3", [6]))
        assert len(report) == 6
        assert "12 fragments, 12 damage" in report[1]
        assert sum("41 − 40 → 1" in line for line in lines(campaign.do("why"))) == 12


def test_the_warning_comes_before_the_throw_and_spares_those_in_cover():
    cast = "Ann: {at: [0, 0], weapon: grenade}, Bob: {at: [1, 0], conditions: [trench]}, "
    cast += "Foe: {side: foes, at: [9, 0]}"
    with table(cast) as campaign:
        beforehand = lines(campaign.do("danger Foe Ann", by=PAT))
        report = lines(campaign.do("Ann: grenade Foe"))
    assert report[0] == beforehand[-1] == "Careful! Friends with no cover within 50 m: Ann"
    victims = [line[:3] for line in report if line.startswith("Foe:") or "from the blast" in line]
    assert victims == ["Foe", "Ann", "Bob"]


def test_the_warning_names_friends_whom_only_a_miss_could_catch():
    cast = "Ann: {at: [0, 0], skills: {throwing: 29}, weapon: molotov}, Bob: {at: [1, 0]}, "
    cast += "Foe: {side: foes, at: [8, 0]}"
    with table(cast) as campaign:
        assert lines(campaign.do("danger Foe Ann"))[-1] == "A miss may catch friends: Bob"


@pytest.mark.parametrize(
    ("command", "dice"),
    [
        ("Ann: shoot Foe running", [1]),
        ("Ann: shoot Foe", [60, 5]),
        ("Ann: strike Foe blows=1 zone=leg", [90, 1, 5, 100]),
        ("Foe: shoot Ann", [1]),
        ("Foe: reload", []),
        ("Foe: move", []),
    ],
)
def test_a_foes_figures_do_not_show_in_a_players_log(command, dice):
    def seen(figures):
        ann = "Ann: {weapon: glock, skills: {firearms: 0, melee: 0}}"
        with table(f"{ann}, Foe: {{side: foes, reaction: dodge, {figures}}}") as campaign:
            campaign.do(command, dice)
            return lines(campaign.log(PAT)[-1]), campaign.log(PAT)[-1].result

    one = (
        "hp: 200, agility: 4, endurance: 4, vest: {protection: 9}, weapon: {damage: d6, ammo: 3, magazine: 5}"
    )
    other = "hp: 300, agility: 6, endurance: 8, vest: {protection: 9, front: 70}, "
    other += "weapon: {damage: d8, accuracy: 60, ammo: 9, magazine: 20}"
    assert seen(one) == seen(other)


def test_a_player_cannot_pick_the_targets_reaction():
    with table("Ann: {}, Foe: {side: foes, reaction: dodge}") as campaign, pytest.raises(BrosokError):
        campaign.do("strike Foe react=none", by=PAT)


def test_an_attack_is_said_to_be_spoiled_only_if_it_is_still_to_come():
    cast = "Early: {side: foes, agility: 9}, Ann: {weapon: {damage: 2}}, Late: {side: foes, agility: 1}"
    with table(cast) as campaign:
        campaign.do("fight")
        campaign.do("next")
        said = [
            lines(campaign.do(f"Ann: shoot {name} leg motionless", [99]))[0] for name in ("Early", "Late")
        ]
    assert said == ["Ann → Early: hit, 1 damage", "Ann → Late: hit, 1 damage, staggered (attack spoiled)"]


def test_the_headline_names_an_injury():
    with table("Ann: {skills: {melee: 50}}, Foe: {side: foes}") as campaign:
        campaign.do("Ann: strike Foe leg blows=1", [51, 1])
        assert lines(campaign.log(PAT)[-1])[0] == "Ann → Foe: hit, 3 damage, crippled leg (fracture), prone"


def test_a_wait_names_whoever_still_burns_or_bleeds():
    cast = "Ann: {conditions: [burning]}, Bob: {conditions: [bleeding]}, Cat: {conditions: [dead, bleeding]}"
    with table(cast) as campaign:
        report = [line.split()[:4] for line in lines(campaign.do("wait 1h"))[1:]]
    assert report == [["Ann", "is", "still", "burning,"], ["Bob", "is", "still", "bleeding,"]]


def test_a_player_sees_where_a_foes_charge_lies_and_nothing_more():
    def seen(weapon, timer, searches):
        with table(f"Ann: {{at: [0, 0]}}, Foe: {{side: foes, at: [3, 4], weapon: {weapon}}}") as campaign:
            campaign.do(f"Foe: plant {timer}")
            planted = lines(campaign.log(PAT)[-1])
            campaign.do(f"set searches={searches}")
            state = campaign.state(PAT)
            markers = [(at, label.say(Language.EN)) for at, label in state.markers]
            return planted, lines(campaign.do("status", by=PAT)), markers, campaign.known_world(PAT).scene

    one = seen("timed_charge", "timer=7", 2)
    assert one == seen("remote_charge", "", "none")
    assert one[2] == [((3, 4), "a charge")]


def test_charges_at_one_point_share_a_marker():
    charges = ", ".join(
        f"{{grenade: {grenade}, owner: Ann, at: [{x}, 0]}}"
        for grenade, x in (("remote_charge", 1), ("remote_charge", 5), ("timed_charge", 1))
    )
    world = read_scenes(f"{{system: silence, cast: {{Ann: {{}}}}, charges: [{charges}]}}")[0].world
    assert [(at, label.say(Language.EN)) for at, label in world.system.markers(world)] == [
        ((1, 0), "remote charge, timed charge"),
        ((5, 0), "remote charge"),
    ]


def test_the_rings_of_a_foes_grenade_are_true_for_the_game_master_and_the_books_for_a_player():
    def seen(grenade, **by):
        cast = (
            f"Ann: {{at: [0, 0]}}, Bob: {{at: [25, 0]}}, Foe: {{side: foes, at: [70, 0], weapon: {grenade}}}"
        )
        with table(cast) as campaign:
            reply = campaign.do("danger Ann Foe", **by)
        return list(reply.result["rings"]), list(reply.result["within"]), lines(reply)

    assert seen("assault_grenade")[:2] == ([0.5, 2, 5, 10], ["Ann"])
    assert seen("assault_grenade", by=PAT) == seen("{kind: grenade, radius: 90}", by=PAT)
    assert seen("assault_grenade", by=PAT)[:2] == ([0.5, 2, 5, 25, 50], ["Ann", "Bob"])


@pytest.mark.parametrize(
    ("command", "claim"), [("grenade Foe 5m near=Bob:60", "near"), ("loot infirmary", "table")]
)
def test_what_a_player_decides_for_the_game_master_is_marked(command, claim):
    with table("Ann: {weapon: grenade}, Bob: {}, Foe: {side: foes}") as campaign:
        assert any(f"stated by the player: {claim}" in line for line in lines(campaign.do(command, by=PAT)))


def test_the_rings_are_those_of_a_grenade_that_is_still_packed():
    with table("Ann: {at: [0, 0], inventory: [assault_grenade]}, Foe: {side: foes, at: [20, 0]}") as campaign:
        reply = campaign.do("danger Foe Ann")
    assert (max(reply.result["rings"]), list(reply.result["endangered"])) == (10, [])


@pytest.mark.parametrize(("command", "most"), [("burst Foe 9", 5), ("shoot Foe 9", 3)])
def test_too_many_shots_are_refused_with_the_limit(command, most):
    cast = "Ann: {weapon: {kind: firearm, damage: d6, rate: 3, burst: 5}}, Foe: {side: foes}"
    with table(cast) as campaign, pytest.raises(BrosokError) as refusal:
        campaign.do(f"Ann: {command}", by=PAT)
    assert refusal.value.message.say(Language.EN).endswith(f"The limit is {most}.")
