"""What the builder writes can be read by a person, and opens in the builder's fields again."""

import json

import pytest

from brosok import BrosokError
from brosok.files import empty_world, find_system
from brosok.files.applications import read_applications, review
from brosok.files.forms import ready_made_heroes
from brosok.files.games import find_game, playable_games
from brosok.web.builder import answers_in, application
from brosok.web.posted import Fields
from brosok.web.sheet_fields import Widget, questions
from brosok.wording import Language

SILENCE = empty_world(find_system("silence"))
AWKWARD = ["no", "007", "a: b # c", '"Ёж", [он же] {Колючка}', "- раз", "x" * 300]


def posted(answers):
    pairs = []
    for name, answer in answers.items():
        if isinstance(answer, dict):
            pairs += [
                x for key in answer for x in ((f"sheet.{name}.of", key), (f"sheet.{name}", answer[key]))
            ]
        else:
            values = answer if isinstance(answer, list) else [answer]
            pairs += [(f"sheet.{name}", str(value)) for value in values]
    return Fields(tuple(pairs))


def sheet_of(world, text):
    return review(world, read_applications(world, text))[0].sheet


def samples(question):
    match question.widget:
        case Widget.CHOICE:
            return list(question.choices)
        case Widget.LIST:
            return [list(question.choices) or ["фонарь, старый", "no"]]
        case Widget.SCORES:
            return [dict.fromkeys([*question.choices, "взлом: замки"], "15")]
    number = str(max(question.range.low, min(7, question.range.high)))
    return {Widget.NUMBER: [number], Widget.FLAG: [True], Widget.TEXT: AWKWARD}[question.widget]


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", [each.id for each in playable_games() if not each.is_blank])
def test_every_answer_means_what_its_id_does_and_comes_back(game, language):
    world = find_game(game).world(language)
    for question in questions(world):
        for answer in samples(question):
            answers = {"name": "Шило", question.name: answer}
            text = application(world, posted(answers), language)
            assert sheet_of(world, text) == sheet_of(world, json.dumps(answers, ensure_ascii=False)), text
            assert answers.items() <= answers_in(world, text).items(), text


@pytest.mark.parametrize("game", ["ruins", "hammer"])
def test_a_ready_made_character_keeps_what_the_builder_does_not_ask(game):
    world = empty_world(find_system(game))
    for key, hero in ready_made_heroes(world).items():
        shown = {x.name: x.value for x in questions(world, hero.figures) if x.value and x.can_show(x.value)}
        answers = {"name": "Шило", "base": key} | shown
        text = application(world, posted(answers), Language.RU)
        assert sheet_of(world, text) == hero.value.but(name="Шило")
        assert answers_in(world, text)["base"] == key
        assert sheet_of(world, application(world, posted(answers | {"gear": []}), Language.RU)).gear == ()


def test_the_text_is_in_the_players_language():
    answers = {"name": "Шило", "profession": "technician", "strength": "7", "skills": {"throwing": "20"}}
    text = application(SILENCE, posted(answers), Language.RU)
    assert "сила: 7" in text
    assert not any(letter.isascii() and letter.isalpha() for letter in text)


def test_what_the_first_release_built_opens_in_the_fields():
    answers = {"name": "Шило", "profession": "security", "skills": {"Слух": "25"}}
    assert answers.items() <= answers_in(SILENCE, json.dumps(answers, indent=1)).items()


@pytest.mark.parametrize(
    "text",
    ["имя: Шило # мой", "имя: Шило\nхп: 5", '{"name": "Шило", "hp": 5}', "Имя: Шило\nСила 6", "[", "[]"],
)
def test_a_text_of_which_the_fields_would_lose_something_stays_a_text(text):
    assert answers_in(SILENCE, text) is None


@pytest.mark.parametrize(
    ("skills", "fault"),
    [({"throwing": "10", "Метание": "20"}, "дважды"), ({"": "20"}, "нет названия"), ({"Слух": "два"}, "два")],
)
def test_a_score_is_never_dropped_in_silence(skills, fault):
    with pytest.raises(BrosokError) as refusal:
        application(SILENCE, posted({"name": "Шило", "skills": skills}), Language.RU)
    assert fault in refusal.value.say(Language.RU)
    assert "YAML" not in refusal.value.say(Language.RU)


def test_a_random_application_stays_the_same_on_a_reload(new_table):
    table = new_table("silence")
    player = table.player()
    first = player.get(f"{table.url}/characters/new?start=random", follow_redirects=True)
    assert player.get(first.url).text == first.text


def test_the_builder_opens_on_a_ready_made_character_and_again_on_what_was_made_of_it(table):
    player, url = table.player(), f"{table.url}/characters/new"
    base = 'name="sheet.base" value="drifter"'
    assert base in player.get(url, params={"start": "drifter"}).text
    player.post(url, data={"sheet.name": "Awl", "sheet.base": "drifter"})
    again = player.get(url, params={"start": "mine"}).text
    assert (base in again, 'name="sheet.name" value="Awl"' in again) == (True, True)


def test_armour_can_be_put_off_unless_a_ready_made_character_would_put_it_on_again():
    world = find_game("nightshift").world(Language.EN)
    for start, is_offered in (({}, True), ({"base": "anybody"}, False)):
        optional = [each.name for each in questions(world, start) if each.may_be_empty]
        assert ("armour" in optional) is is_offered
