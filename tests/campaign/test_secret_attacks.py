"""A secret attack that waits for a reaction is known to its two sides, and is its attacker's to reveal."""

import pytest

from brosok import Campaign


@pytest.fixture
def waiting(table):
    table.do("always ask", by="Ann")
    table.do("allow dice")
    table.do("Alpha: attack Drifter secret", 15)
    return table


def test_whoever_answers_it_cannot_reveal_it(waiting):
    waiting.do("answer dodge", 1, 5, by="Ann")
    log = waiting.campaign.log(waiting.viewer("Ann"))
    assert not any(entry.revealable for entry in log)
    assert waiting.refusal("reveal", by="Ann")
    assert waiting.refusal(f"reveal {log[-1].number}", by="Ann")
    assert "Alpha" not in waiting.log("Bob")
    waiting.do("reveal")
    assert "Alpha" in waiting.log("Bob")


def test_a_player_reveals_their_own_though_another_has_answered_it(table):
    table.do("always ask", by="Ann")
    table.do("allow dice")
    table.do("attack Drifter secret", 15, by="Bob")
    table.do("answer dodge", 1, 2, by="Ann")
    assert table.campaign.log(table.viewer("Bob"))[-1].revealable
    table.do("reveal", by="Bob")
    assert "dodge" in table.log("")


def test_it_makes_no_difference_to_a_player_who_does_not_know_of_it(waiting, ambush, seated):
    with Campaign.in_memory(ambush) as campaign:
        quiet = seated(campaign)
        quiet.do("always ask", by="Ann")
        quiet.do("allow dice")
        for line, *dice in (("attack Drifter", 15), ("attack Drifter",), ("status",)):
            seen = [
                table.refusal if line != "status" and not dice else table.text for table in (waiting, quiet)
            ]
            assert seen[0](line, *dice, by="Bob") == seen[1](line, *dice, by="Bob")
        assert waiting.state("Bob").waiting == quiet.state("Bob").waiting


def test_the_later_question_is_answered_first_and_neither_is_lost(waiting):
    waiting.do("attack Drifter", 15, by="Bob")
    assert [each.attacker for each in waiting.state("Ann").waiting] == ["Spark"]
    waiting.do("answer none", 2, by="Ann")
    assert [each.attacker for each in waiting.state("Ann").waiting] == ["Alpha"]
    assert waiting.state("Bob").waiting == ()
    waiting.do("answer none", 5, by="Ann")
    assert (waiting.hp("Drifter"), waiting.state().waiting) == (33, ())


def test_it_still_holds_up_its_defender(waiting):
    assert "Drifter" in waiting.refusal("attack Alpha", by="Ann")


def test_it_lapses_in_secret(waiting):
    waiting.do("set Alpha.hp=0")
    before = waiting.log("Bob")
    assert "impossible" in waiting.text("answer dodge", by="Ann")
    assert waiting.log("Bob") == before
