import re

import pytest
from markdown_it import MarkdownIt

from brosok import Campaign, Language
from brosok.campaign import SPECTATOR, Viewer
from brosok.files import demo_scene, find_system
from brosok.render import PostFormat, log_posts, table_post

HOSTILE = "[/spoiler][b][/code] <i>*a* `b` &amp; | 8) _c_"


@pytest.fixture
def campaign():
    with Campaign.in_memory(demo_scene(find_system("ruins"), Language.EN).world) as campaign:
        yield campaign


def post(campaign, form):
    (only,) = log_posts(campaign.log(SPECTATOR), PostFormat(form), Language.EN)
    return only


def everything_with(text, campaign, form):
    """The text as a character's name, a player's name, a comment, narration and speech."""
    player = Viewer.player(text)
    campaign.do(f'add "{text}"')
    campaign.do(f'assign Drifter "{text}"')
    campaign.do(f'"{text}": check strength # {text}', [10])
    campaign.do(f"say {text}\n# {text}\n1. {text}\n- {text}\n    {text}")
    campaign.do(f"say {text}\n\n{text}", by=player)
    return (
        post(campaign, form) + "\n\n" + table_post(campaign.do("status").notes, PostFormat(form), Language.EN)
    )


def test_of_the_catalogues_edits_a_post_tells_only_house_rules(campaign):
    said = campaign.do("pack tables: {Weather: [clear, rain]}").notes[-1].text.say(Language.EN)
    assert said == "A new entry in the catalogue: Weather"
    assert campaign.log(SPECTATOR)[-1].notes[0].text.say(Language.EN) == "The pack is loaded"
    campaign.do("pack house_rules: {Fog: {modifiers: [{slot: attack, value: -1}]}}")
    assert post(campaign, "text").startswith("A new entry in the catalogue: Fog")


def test_outcomes_show_and_arithmetic_folds(campaign):
    campaign.do("say The tyres shift.")
    campaign.do("Drifter: attack Alpha # from the hip", [15, 4, 3])
    assert post(campaign, "dm") == (
        "The tyres shift.\n\n"
        "[b]Drifter → Alpha: hit, 9 damage[/b]\n"
        "The dice were typed in.\n"
        "[spoiler]attack: d20 (15) + 2 strength = 17\n"
        "damage: 2d6 (4, 3) + 2 strength = 9[/spoiler]\n"
        "# from the hip"
    )
    assert "[size=85]attack" in post(campaign, "phpbb")
    assert "</summary>\n\n- attack" in post(campaign, "markdown")
    assert "[" not in post(campaign, "text")


def test_a_clue_and_what_a_request_brings_stand_outside_the_spoiler():
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as case:
        case.do("revise_clue Garage 1 text=Ashes")
        case.do("Kim: investigate Garage", [1, 100])
        case.do("Kim: request vest", [1, 1])
        case.do("wait 2d")
        in_sight = re.sub(r"(?s)\[spoiler].*?\[/spoiler]", "", post(case, "dm"))
    assert "clue: Ashes" in in_sight
    assert "Kim: receives, as requested" in in_sight
    assert "d100" not in in_sight


@pytest.mark.parametrize("form", ["dm", "phpbb"])
def test_users_text_adds_no_bbcode(campaign, form):
    written = everything_with(HOSTILE, campaign, form)
    with Campaign.in_memory(demo_scene(find_system("ruins"), Language.EN).world) as tame:
        tags = re.findall(r"\[[/\w][^\]]*\]", everything_with("Tame", tame, form))
    assert re.findall(r"\[[/\w][^\]]*\]", written) == tags
    assert written.replace("\u200b", "").count(HOSTILE) == 16
    assert ("8)" in written) is (form == "dm")


def test_users_text_adds_no_markdown(campaign):
    html = MarkdownIt().enable("table").render(everything_with(HOSTILE, campaign, "markdown"))
    ours = {
        "p",
        "br",
        "strong",
        "details",
        "summary",
        "ul",
        "li",
        "blockquote",
        "table",
        "thead",
        "tbody",
        "tr",
    }
    assert set(re.findall(r"<(\w+)", html)) == {*ours, "th", "td"}
    assert html.count(HOSTILE.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")) == 16


def test_a_name_copied_from_a_post_is_still_that_name(campaign):
    campaign.do('add "[Boss]"')
    name = re.search(r"\[\u200bBoss\]", post(campaign, "dm"))[0]
    assert campaign.do(f'remove "{name}"').recorded


def test_a_long_log_is_split_between_entries_for_phpbb(campaign):
    for _ in range(7):
        campaign.do("say " + "x" * 19_000)
    posts = log_posts(campaign.log(SPECTATOR), PostFormat.PHPBB, Language.EN)
    assert [each.count("x") for each in posts] == [57_000, 57_000, 19_000]


@pytest.mark.parametrize(("sign", "escaped"), [('"', "&quot;"), ("<", "&lt;"), ("😀", "&#128512;")])
def test_a_phpbb_post_fits_once_the_forum_has_escaped_it(campaign, sign, escaped):
    for _ in range(8):
        campaign.do("say " + f"x{sign}" * 4_000)
    posts = log_posts(campaign.log(SPECTATOR), PostFormat.PHPBB, Language.EN)
    assert 30_000 < max(len(each.replace(sign, escaped)) for each in posts) < 59_000
    assert sum(each.count("x") for each in posts) == 32_000


def test_a_post_prompts_for_a_reaction_only_while_it_waits(campaign):
    campaign.do("Drifter: always ask")
    campaign.do("Alpha: attack Drifter", [18])
    assert "Choices" in post(campaign, "text")
    campaign.do("answer none")
    assert "Choices" not in post(campaign, "text")
    assert "?" not in post(campaign, "text")
