from brosok import Campaign
from brosok.campaign import GAME_MASTER
from brosok.cli.table import lines_to_give

POST = "Drifter: I spit on the ground and attack Alpha."


def test_a_reading_is_picked_by_its_number(brosok):
    ran = brosok("demo", "ruins", typed=f"end\n{POST}\n1\n1\n")
    assert "1. Act: attack «Alpha»" in ran.err
    assert (ran.out.count("I spit on the ground"), ran.out.count("Drifter → Alpha:")) == (1, 1)


def test_do_prints_each_reading_as_a_command(brosok):
    brosok("demo", "ruins", typed="end\n")
    asked = brosok("do", "demo-ruins-en-1", POST, "--json")
    assert (asked.status != 0, asked.json["refused"]) == (True, True)
    assert "Drifter → Alpha:" in brosok("do", "demo-ruins-en-1", asked.json["answers"][0]["line"]).out


def test_a_pasted_post_stays_whole_and_pasted_commands_do_not(brosok):
    brosok("demo", "ruins")
    with Campaign.open("demo-ruins-en-1") as campaign:
        assert lines_to_give(campaign, GAME_MASTER, f"{POST}\nIt hurts.") == [f"{POST}\nIt hurts."]
        assert lines_to_give(campaign, GAME_MASTER, "status\nnext") == ["status", "next"]
