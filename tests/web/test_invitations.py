"""A link that would give away somebody's character or secrets is asked about first."""

import html
import re

import pytest

from brosok.campaign import GAME_MASTER, Viewer


@pytest.fixture
def invite(table):
    master = table.master()

    def send(player, character="", agreeing=None):
        agreed = re.findall(r'name="agreed" value="(.*?)"', agreeing.text) if agreeing else []
        data = {"player": player, "character": character, "agreed": [html.unescape(x) for x in agreed]}
        return master.post(f"{table.url}/players/invite", data=data)

    assert send("Алёна", "Drifter").status_code == 200
    return send


def invited(table):
    return [each.viewer.name for each in table.server.site.invitations.issued(table.name) if each.viewer.name]


def player_of(table, name):
    return next(card.player for card in table.campaign.state(GAME_MASTER).cards if card.name == name)


def test_a_character_changes_hands_only_once_that_is_agreed(table, invite):
    question = invite("Боря", "Drifter")
    assert (question.status_code, player_of(table, "Drifter"), invited(table)) == (409, "Алёна", ["Алёна"])
    assert invite("Боря", "Drifter", agreeing=question).status_code == 200
    assert (player_of(table, "Drifter"), invited(table)) == ("Боря", ["Алёна", "Боря"])


@pytest.mark.parametrize("name", ["Алёна", "алёна", " АЛЕНА "])
def test_a_second_link_for_one_name_is_asked_about(table, invite, name):
    question = invite(name)
    assert (question.status_code, invited(table)) == (409, ["Алёна"])
    assert invite(name, agreeing=question).status_code == 200
    assert invited(table) == ["Алёна", "Алёна"]


def test_agreement_holds_only_for_what_was_asked(table, invite):
    question = invite("Боря", "Drifter")
    assert invite("Вера", "Drifter", agreeing=question).status_code == 409
    table.do("assign Drifter Гоша")
    assert invite("Боря", "Drifter", agreeing=question).status_code == 409


def test_two_doubts_are_settled_one_after_the_other(table, invite):
    invite("Боря")
    second = invite("боря", "Drifter", agreeing=invite("боря", "Drifter"))
    assert second.status_code == 409
    assert invite("боря", "Drifter", agreeing=second).status_code == 200
    assert player_of(table, "Drifter") == "Боря"


def test_one_who_has_a_character_but_no_link_needs_no_question_unless_spelled_otherwise(table, invite):
    table.do("assign Alpha Боря")
    assert invite("боря").status_code == 409
    assert invite("Боря", "Alpha").status_code == 200
    assert Viewer.player("Боря") in table.campaign.players()


def test_a_character_who_has_left_is_refused_and_no_link_is_made(table, invite):
    table.do("remove Alpha")
    assert (invite("Боря", "Alpha").status_code, invited(table)) == (422, ["Алёна"])
