"""A question's answers reach the page as buttons and the API as data."""

import html
import json
import re

HTMX = {"HX-Request": "true"}


def buttons(response):
    found = re.findall(r"hx-vals='([^']*)' data-answer>([^<]*)<", response.text)
    return {html.unescape(label): json.loads(values) for values, label in found}


def test_the_api_lists_the_answers(table):
    refusal = (
        table.master().post(f"{table.api}/commands?lang=en", json={"line": "give Drifter sheild"}).json()
    )
    assert refusal["answers"][0] == {"label": "shield", "line": "give Drifter shield"}
    assert refusal["answers"][-1] == {"label": "As typed: “sheild”", "line": "give Drifter «sheild»"}


def test_a_form_is_sent_again_with_one_field_corrected(table):
    master = table.master()
    form = {"verb": "give", "arg.target": "Drifter", "arg.item": "sheild", "comment": "a sheild"}
    answers = buttons(master.post(f"{table.url}/do?lang=en", data=form, headers=HTMX))
    assert answers["shield"] == {name: [value] for name, value in (form | {"arg.item": "shield"}).items()}
    assert master.post(f"{table.url}/do", data=answers["As typed: “sheild”"]).is_success
    assert "sheild" in table.campaign.world["Drifter"].gear


def test_a_question_about_odds_has_answers_too(table):
    line = {"line": "odds Drifter: attack Aplha"}
    answers = buttons(table.master().post(f"{table.url}/do", data=line, headers=HTMX))
    assert [each["line"] for each in answers.values()] == [["odds Drifter: attack Alpha"]]


def test_a_player_who_only_has_a_link_can_be_whispered_to(table):
    table.do("assign Drifter Александр")
    her = table.player("Александра")
    assert table.master().post(f"{table.url}/do", data={"line": "шепнуть Александра беги"}).is_success
    assert "беги" in her.get(table.url).text
    assert "беги" not in table.player("Александр").get(table.url).text


def test_whoever_may_act_out_of_turn_is_offered_it(table):
    world = table.campaign.world
    waiting = next(each.name for each in world.party() if each.name != world.fight.turn)
    form, url = {"verb": "cover", "shown": "cover", "actor": waiting}, f"{table.url}/do?lang=en"
    refused = table.player(plays=waiting).post(url, data=form, headers=HTMX)
    assert "turn" in refused.text
    assert buttons(refused) == {}
    master = table.master()
    assert master.post(url, data=buttons(master.post(url, data=form, headers=HTMX))["Out of turn"]).is_success
    assert table.campaign.world[waiting].has("cover")
