"""The action form: what it offers, what it keeps, and how it amends."""

import html
import re
from html.parser import HTMLParser

import pytest
from playwright.sync_api import expect

from brosok.campaign import GAME_MASTER, Campaign, Viewer
from brosok.engine import Order
from brosok.engine.world import LARGEST_CAST
from brosok.files import demo_scene, empty_world, find_system
from brosok.files.applications import read_waiver
from brosok.systems import system_ids
from brosok.web.forms import action_form
from brosok.web.posted import Fields
from brosok.wording import Language

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 740}


@pytest.fixture
def silence():
    with Campaign.in_memory(demo_scene(find_system("silence"), Language.EN).world) as campaign:
        yield campaign


def form_of(campaign, viewer=GAME_MASTER, /, **given):
    state, verbs, world = campaign.state(viewer), campaign.verbs(viewer), campaign.known_world(viewer)
    people = [*campaign.scope(viewer).people()]
    return action_form(state, verbs, world, Fields(tuple(given.items())), Language.EN, people)


def redrawn(campaign, form, **changes):
    """As a browser asks for it again, once its user has filled something in."""
    sent = {**form.premises, "actor": form.actor, "verb": form.key, "begun": "1"}
    return form_of(campaign, **sent | {"arg.target": form.premises["shown_at"]} | changes)


def buttons(campaign, name):
    return [verb.id for verb in form_of(campaign, actor=name, turn=campaign.world.fight.turn).menu.at_hand]


def field(form, name):
    return next(each for each in form.fields if each.parameter.name == name)


def text_of(response):
    assert response.status_code == 200, response.text
    return html.unescape(response.text)


def test_the_buttons_are_what_the_rules_would_take(silence):
    silence.do("fight")
    assert {"shoot", "burst", "grenade", "aim", "move"} <= set(buttons(silence, "Vera"))
    assert not {"shoot", "burst", "grenade", "reload"} & set(buttons(silence, "Lev"))
    assert not {"reload", "stand"} & set(before := buttons(silence, "Vera"))
    silence.do("set Vera.weapon.ammo=5")
    silence.do("condition Vera +prone")
    after = buttons(silence, "Vera")
    assert {"reload", "stand"} <= set(after)
    assert [x for x in after if x in before] == [x for x in before if x in after]


@pytest.mark.parametrize("game", system_ids())
def test_asking_the_rules_draws_no_die_and_the_buttons_ignore_the_turn(game):
    with Campaign.in_memory(demo_scene(find_system(game), Language.EN).world) as campaign:
        campaign.do("fight")
        name, revision = campaign.world.fight.turn, campaign.revision
        in_turn = form_of(campaign).menu.at_hand
        assert campaign.revision == revision
        campaign.do("next")
        waiting = form_of(campaign, actor=name, turn=campaign.world.fight.turn)
        assert (waiting.actor, waiting.menu.at_hand) == (name, in_turn)


def test_a_packed_grenade_is_got_out_from_its_own_form(silence):
    form = form_of(silence, actor="Vera", verb="grenade", begun="1")
    assert (form.first_step.verb, form.first_step.arguments["item"]) == ("swap", "assault_grenade")
    silence.run(form.first_step)
    assert redrawn(silence, form).first_step is None


@pytest.mark.parametrize(
    ("game", "name", "verb", "things"),
    [
        ("silence", "Marauder", "swap", {"knife", "bandage", "fists"}),
        ("hammer", "Gromov", "equip", {"RGD-5 grenade", "fists"}),
        ("ruins", "Drifter", "hand", {"scrapyard_ratchet", "scrap_mail", "groshi"}),
    ],
)
def test_a_thing_is_chosen_among_those_carried(game, name, verb, things):
    with Campaign.in_memory(demo_scene(find_system(game), Language.EN).world) as campaign:
        item = field(form_of(campaign, actor=name, verb=verb, begun="1"), "item")
    assert (item.widget, set(item.others)) == ("choice", things)


def test_a_grenade_that_is_thrown_by_the_usual_attack_is_in_view():
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as campaign:
        weapon = field(form_of(campaign, actor="Gromov", verb="attack", begun="1"), "weapon")
    assert (weapon.in_view, "rgd5" in weapon.others) == (True, True)


@pytest.mark.parametrize("language", Language)
def test_every_common_value_on_a_button_is_understood(table, language):
    table.do("end", "save axe d8", "assign Drifter Ann")
    master = table.master()
    for verb, name in (
        ("wait", "span"),
        ("deadline", "span"),
        ("roll", "expression"),
        ("whisper", "listener"),
    ):
        asked = {"verb": verb, "begun": 1, "lang": language}
        samples = re.findall(
            'data-fills="arg[^"]*">([^<]*)', text_of(master.get(f"{table.url}/form", params=asked))
        )
        assert samples
        for each in samples:
            text_of(
                master.post(f"{table.url}/do", data={"verb": verb, f"arg.{name}": each, "arg.text": "Hush"})
            )


def test_a_closed_sheet_lists_nothing_that_is_on_it(silence):
    silence.do("assign Vera Ann")
    silence.do("set Marauder.hp=0")
    asked = {"verb": "take", "shown": "take", "begun": "1", "arg.target": "Marauder"}
    assert "knife" in field(form_of(silence, actor="Vera", **asked), "item").others
    players = form_of(silence, Viewer.player("Ann"), **asked)
    assert field(players, "item").widget == "text"
    assert [each.parameter.name for each in players.fields if each.in_view][-1] == "everything"
    assert not field(players, "item").in_view


@pytest.mark.parametrize("verb", ["approve", "enrol"])
def test_what_to_waive_is_picked_from_the_rules(silence, verb):
    waive = field(form_of(silence, verb=verb, begun="1"), "waive")
    everything, *each = (read_waiver(silence.world, choice) for choice in waive.choices)
    assert waive.widget == "choice"
    assert sorted(rule for (rule,) in each) == sorted(everything) != []


def test_a_bursts_further_targets_are_in_view(silence):
    form = form_of(silence, actor="Vera", verb="burst", begun="1")
    others = field(form, "others")
    assert others.in_view
    assert set(others.choices) == {x.name for x in silence.world.cast} - {"Vera", form.premises["shown_at"]}


@pytest.mark.parametrize(
    ("line", "changes", "actor", "target", "kept"),
    [
        ("say Hush", {}, "Vera", "Bandit", {"distance", "mod"}),
        ("say Hush", {"arg.target": "Marauder"}, "Vera", "Marauder", {"mod"}),
        ("say Hush", {"begun": ""}, "Vera", "Bandit", set()),
        ("say Hush", {"actor": "Marauder"}, "Marauder", "Lev", set()),
        ("rename Bandit Scar", {}, "Vera", "Scar", {"distance", "mod"}),
        ("rename Vera Faith", {}, "Faith", "Bandit", {"distance", "mod"}),
        ("remove Bandit", {}, "Vera", "", {"mod"}),
    ],
)
def test_a_value_stays_only_with_the_actor_and_target_that_it_was_for(
    silence, line, changes, actor, target, kept
):
    aimed = {"verb": "shoot", "shown": "shoot", "begun": "1", "arg.target": "Bandit"}
    form = form_of(silence, actor="Vera", **aimed)
    silence.do(line)
    form = redrawn(silence, form, **{"arg.distance": "30", "arg.mod": "5"} | changes)
    assert (form.actor, form.premises["shown_at"]) == (actor, target)
    assert {name for name in ("distance", "mod") if field(form, name).values} == kept
    assert redrawn(silence, form).premises["shown_at"] == target


def test_a_friend_who_was_tended_is_not_the_next_one_shot_at(silence):
    form = form_of(silence, actor="Vera", verb="use", shown="use", begun="1", **{"arg.target": "Lev"})
    assert silence.world[redrawn(silence, form, verb="shoot").premises["shown_at"]].side == "foes"


def test_with_no_foe_left_the_form_does_not_open_on_a_blow():
    with Campaign.in_memory(empty_world(find_system("own"))) as campaign:
        blow = "{everyone: true, main: true, target: foe, steps: [{damage: 1}]}"
        campaign.do(f"pack abilities: {{blow: {blow}, nap: {{everyone: true, steps: [{{heal: 1}}]}}}}")
        campaign.do('add "Ann"')
        assert form_of(campaign, actor="Ann").key.endswith("nap")


@pytest.fixture
def hammer():
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as campaign:
        yield campaign


def untouched(form):
    """What a browser sends as it asks for the form again."""
    return {**form.premises, "actor": form.actor or "", "verb": form.key}


def test_the_attack_keeps_its_button_after_a_thrown_grenade_and_names_another_weapon(hammer):
    for line in ("add bandit", "set Bandit.hp=99 max_hp=99", "fight"):
        hammer.do(line)
    asked = {"actor": "Gromov", "turn": hammer.world.fight.turn, "verb": "attack", "begun": "1"}
    gun = hammer.world["Gromov"].weapon.name

    def offered():
        form = form_of(hammer, **asked)
        weapon = next(each for each in form.fields if each.parameter.name == "weapon")
        return form.menu.at_hand[0].id, weapon.in_view, weapon.values

    assert offered() == ("attack", True, [])
    hammer.do("Gromov: attack Bandit weapon=rgd5 force")
    assert offered() == ("attack", True, [gun])


def test_first_aid_opens_on_the_most_hurt_friend_whom_it_can_help(hammer):
    def patient(**given):
        return form_of(hammer, actor="Kim", verb="aid", begun="1", **given).premises["shown_at"]

    for line in ("add investigator name=Orlov", "add bandit", "set Bandit.hp=1"):
        hammer.do(line)
    assert patient() == ""
    for name in ("Kim", "Gromov"):
        hammer.do(f"set {name}.max_hp=10 hp=9")
    hammer.do("set Orlov.max_hp=10 hp=2")
    assert (patient(), patient(shown="aid")) == ("Orlov", "")
    hammer.do("set Gromov.hp=5")
    hammer.do("set Orlov.treated=yes")
    assert patient() == "Gromov"


def test_the_form_leaves_the_attack_with_the_last_foe_and_starts_afresh_after_the_fight(hammer):
    hammer.do("add bandit")
    hammer.do("fight")
    form = form_of(hammer, actor="Gromov", turn=hammer.world.fight.turn, verb="attack", begun="1")
    assert form_of(hammer, **untouched(form)).key == "attack"
    hammer.do("damage Bandit 9")
    assert form_of(hammer, **untouched(form)).key != "attack"
    hammer.do("undo")
    hammer.do("end")
    after = form_of(hammer, **untouched(form))
    assert (after.actor, after.key) == ("Gromov", "check")


def test_a_roll_that_stood_in_for_want_of_a_character_gives_way_out_of_turn():
    ann = Viewer.player("Ann")
    with Campaign.in_memory(demo_scene(find_system("silence"), Language.EN).world) as campaign:
        form = form_of(campaign, ann)
        assert form.key == "roll"
        campaign.do("fight")
        campaign.do(f"assign {'Lev' if campaign.world.fight.turn == 'Vera' else 'Vera'} Ann")
        assert form_of(campaign, ann, **untouched(form)).verb.has_actor
        assert form_of(campaign, ann, **untouched(form), begun="1").key == "roll"


def test_an_action_that_no_longer_fits_gives_way(silence):
    silence.do("set Vera.weapon.ammo=5")
    form = form_of(silence, actor="Vera", verb="reload", begun="1")
    silence.do("Vera: reload")
    assert redrawn(silence, form, begun="", shown="").key != "reload"


def test_a_fight_turns_the_form_from_a_search_to_an_attack_with_any_weapon_in_the_gear():
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as campaign:
        campaign.do('set Kim.gear+="граната Ф-1"')
        form = form_of(campaign, actor="Kim", verb="investigate", begun="1")
        assert redrawn(campaign, form, begun="", shown="").key == "investigate"
        campaign.do("add bandit")
        campaign.do("fight")
        form = redrawn(campaign, form, begun="", shown="", turn=campaign.world.fight.turn)
        assert form.key == "attack"
        assert "F-1 grenade" in map(str, field(form, "weapon").choices.values())
        campaign.do("Kim: equip F-1 grenade force")
        assert redrawn(campaign, form, verb="equip", begun="", shown="").key == "attack"
        card = next(each for each in campaign.state(GAME_MASTER).cards if each.name == "Kim")
        assert card.figures[1].say(Language.EN).startswith("F-1 grenade: ")


@pytest.mark.parametrize("language", Language)
def test_every_name_that_a_tables_verb_offers_is_understood(new_table, language):
    table = new_table("silence", language)
    table.do(
        "end", "pack tables: {Bad weather: [rain, hail]}", "note A key", "after 1h say Dusk", "save axe d8"
    )
    table.do(f'assign "{table.campaign.world.cast[0].name}" "Ann Lee"')
    master, campaign, tried = table.master(), table.campaign, set()
    for verb in campaign.verbs(GAME_MASTER):
        state, world = campaign.state(GAME_MASTER), campaign.world
        people = [*campaign.scope(GAME_MASTER).people()]
        given = Fields((("verb", verb.id), ("begun", "1")))
        form = action_form(state, campaign.verbs(GAME_MASTER), world, given, language, people)
        alone = (each for each in form.fields if each.parameter.name != "waive")  # it needs an application
        for each in alone if form.key == verb.id else ():
            for value in [*(form.names.choices(verb.id, each.parameter.name) or ())][-1:]:
                sent = {"verb": verb.id, "actor": form.actor, each.name: value}
                text_of(master.post(f"{table.url}/do", data=sent))
                tried.add(verb.id)
    assert tried >= {"add", "always", "disclose", "erase", "forget", "table", "unnote", "unschedule", "luck"}


def test_a_newcomer_needs_no_key_and_value(table):
    sent = {"verb": "add", "edit.name": "Old Tom", "edit.side": "party", "edit.hp": "17"}
    text_of(table.master().post(f"{table.url}/do", data=sent))
    text_of(
        table.master().post(f"{table.url}/do", data={"verb": "object", "arg.who": "Door", "edit.hp": "9"})
    )
    world = table.campaign.world
    assert (world["Old Tom"].side, world["Old Tom"].hp, world["Door"].hp) == ("party", 17, 9)


@pytest.mark.parametrize("language", Language)
def test_an_order_of_several_steps_a_fallback_and_a_held_action_are_built_by_the_form(new_table, language):
    table = new_table("silence")
    player, url = table.player(plays="Vera"), f"{table.url}/do?lang={language}"
    shot = {"verb": "shoot", "actor": "Vera", "arg.target": "Bandit"}
    text_of(player.post(url, data={"verb": "aim", "actor": "Vera", "declare": 1, "secret": "on"}))
    text_of(player.post(url, data=shot | {"declare": 1, "adds": "on", "otherwise": "Marauder"}))
    with table.campaign.transaction(GAME_MASTER) as tx:
        order = tx.table.orders["Vera"]
    assert [each.command.verb for each in order.steps] == ["aim", "shoot"]
    assert order.steps[1].fallback.arguments["target"] == "Marauder"
    assert order.secret
    text_of(player.post(url, data=shot | {"declare": 1, "if": "he shows"}))
    assert player.post(url, data=shot | {"declare": 1, "adds": "on"}).status_code == 422
    table.do("Vera: withdraw", "end")
    text_of(player.post(url, data=shot | {"if": "he shows"}))
    assert [each.who for each in table.campaign.state(GAME_MASTER).held] == ["Vera"]


def test_an_order_for_a_packed_grenade_gets_it_out_once(new_table):
    table = new_table("silence")
    player, url = table.player(plays="Vera"), f"{table.url}/do"
    throw = {"verb": "grenade", "actor": "Vera", "arg.target": "Bandit", "declare": 1}

    def declared(*forms):
        for each in forms:
            text_of(player.post(url, data=each))
        with table.campaign.transaction(GAME_MASTER) as tx:
            return [each.command.verb for each in tx.table.orders["Vera"].steps]

    draw = {"verb": "swap", "actor": "Vera", "arg.item": "assault_grenade", "declare": 1}
    assert declared(throw) == declared(draw, throw | {"adds": "on"}) == ["swap", "grenade"]


def test_a_packed_grenade_has_its_odds_or_says_why_not(new_table):
    table = new_table("silence")
    player, url = table.player(plays="Vera"), f"{table.url}/preview"
    throw = {"verb": "grenade", "actor": "Vera", "arg.target": "Bandit"}
    table.do("set Vera.at=0,0", "set Bandit.at=0,8")
    assert 'class="chances"' in player.get(url, params=throw).text
    table.do("set Bandit.at=0,90")
    assert "too far" in player.get(url, params=throw).text


def test_the_form_that_starts_a_fight_gives_way_once_there_is_one(silence):
    form = form_of(silence, verb="fight", begun="1")
    assert redrawn(silence, form).key == "fight"
    silence.do("fight")
    assert redrawn(silence, form).verb.has_actor


def test_a_player_whose_character_is_down_is_told_so(table):
    player = table.player(plays="Spark")
    table.do("set Spark.hp=0")
    assert "Spark is out and cannot act" in text_of(player.get(f"{table.url}/form"))


class Amender:
    """The game master, with the form of an entry open."""

    def __init__(self, table, number, **more):
        self.client, self.url = table.master(), table.url
        self.form = text_of(self.client.get(f"{self.url}/form", params={"amending": number, **more}))
        self.fields = {"amending": number, **more}

    def preview(self, fields):
        return text_of(self.client.get(f"{self.url}/preview", params=self.fields | fields))

    def send(self, fields):
        return self.client.post(f"{self.url}/do", data=self.fields | fields)


def rolled(table, line, *faces):
    table.campaign.do(line, faces)
    return table.campaign.revision


ATTACK = {"verb": "attack", "actor": "Drifter", "arg.target": "Alpha"}


@pytest.fixture
def duel(table):
    table.do("end", "set Alpha.reaction=none", "set Drifter.reaction=none")
    return table


def test_an_amendment_is_shown_first_and_then_comes_out_as_shown(duel):
    number = rolled(duel, "Drifter: attack Alpha mod=3 # a feint", 15, 4, 3)
    amender, revision = Amender(duel, number), duel.campaign.revision
    assert re.search(r'name="arg.mod"\s+value="3"', amender.form)
    assert "Change what was wrong" in amender.preview(ATTACK | {"arg.mod": 3})
    assert amender.send(ATTACK | {"arg.mod": 3}).status_code == 422
    shown = re.search("<strong>(.*?)</strong>", amender.preview(ATTACK | {"arg.mod": -20}))[1]
    assert ("miss" in shown, duel.campaign.revision) == (True, revision)
    assert shown in text_of(amender.send(ATTACK | {"arg.mod": -20}))
    assert duel.campaign.world["Alpha"].hp == duel.campaign.world["Alpha"].max_hp


def test_the_preview_of_an_amendment_depends_on_no_die_to_come(new_table):
    """The two tables' next dice differ."""
    previews = []
    for words in ("one", "another"):
        table = new_table()
        table.do("end", "set Alpha.reaction=none", f"shuffle {words}")
        amender = Amender(table, rolled(table, "Drifter: attack Alpha", 3))
        previews.append(amender.preview(ATTACK | {"arg.mod": 12}))
    assert previews[0] == previews[1]
    assert "a new roll will decide" in previews[0]
    assert "(3)" in previews[0]


def test_what_would_lapse_is_confirmed_only_by_having_been_shown(duel):
    duel.do("set Alpha.hp=1")
    number = rolled(duel, "Drifter: attack Spark react=none", 15, 4, 3)
    rolled(duel, "Alpha: check strength", 10)
    amender = Amender(duel, number)
    shown = amender.preview(ATTACK)
    assert "Will lapse: Alpha: check strength" in shown
    assert amender.send(ATTACK).status_code == 422
    text_of(amender.send(ATTACK | {"receipt": re.search(r'name="receipt" value="(\w+)"', shown)[1]}))
    assert duel.campaign.world["Alpha"].is_out


def test_a_condition_before_the_action_and_what_follows_from_it_are_shown(duel):
    number = rolled(duel, "Drifter: attack Alpha", 12, 4, 3)
    amender, covered = Amender(duel, number), ATTACK | {"word": "Alpha", "condition": "+cover"}
    rolled(duel, "Drifter: attack Alpha", 12, 4, 3)
    shown = amender.preview(covered)
    assert ("miss</strong>" in shown, "1 more entry comes out differently" in shown) == (True, True)
    assert "either the action or" in amender.preview(covered | {"arg.mod": 1})
    text_of(amender.send(covered))
    assert duel.campaign.world["Alpha"].has("cover")


class Sent(HTMLParser):
    """What a browser would send with a form that nobody has touched."""

    def __init__(self, page):
        super().__init__()
        self.pairs, self.list = [], None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "input" and (has.get("type") != "checkbox" or "checked" in has):
            self.pairs.append((has["name"], has.get("value", "on")))
        elif tag == "select":
            self.list = has["name"]
        elif tag == "option" and self.list and (self.list not in dict(self.pairs) or "selected" in has):
            self.pairs = [*(x for x in self.pairs if x[0] != self.list), (self.list, has["value"])]

    def handle_endtag(self, tag):
        self.list = None if tag == "select" else self.list


BY_HAND = {
    "hammer": ["Gromov: equip grenade", "Kim, Gromov: check vigilance 20", "Kim: request vest"],
    "own": ["Knight: drop sword"],
    "ruins": ["Drifter: equip fists", "Drifter: hand Spark groshi", "Spark: roll d20"],
    "silence": [
        "Vera: check perception 60",
        "Lev: move x=0 y=2.5",
        "Vera: swap assault_grenade",
        "Vera: grenade Dog 8m near=Bandit:0",
    ],
}


@pytest.mark.parametrize("game", system_ids())
def test_every_entry_that_offers_to_be_amended_opens_as_it_was_done(new_table, game):
    table = new_table(game)
    if table.campaign.world.fight:
        table.do("end")
    table.do(*BY_HAND[game])
    table.do("add Ally side=party", "add Mook side=foes", "fight")
    table.do("roll 2d6+1", "say Hush", "auto all", "note Done")
    master = table.master()
    offered = [int(x) for x in re.findall(r'data-amends="(\d+)"', master.get(table.url).text)]
    assert len(offered) >= 2
    for number in range(1, table.campaign.revision + 1):
        page = master.get(f"{table.url}/form", params={"amending": number}).raise_for_status().text
        assert ('name="amending"' in page) == (number in offered), number
        if number in offered:
            assert "Change what was wrong" in text_of(
                master.get(f"{table.url}/preview", params=Sent(page).pairs)
            )
    player = table.player()
    assert "data-amends" not in player.get(table.url).text
    assert 'name="amending"' not in player.get(f"{table.url}/form", params={"amending": offered[0]}).text
    assert "obstacle" in player.get(f"{table.url}/preview", params={"amending": offered[0]}).text


def test_one_persons_action_is_amended_within_a_round_played_at_once(duel):
    duel.do("set Spark.reaction=none", "fight")
    duel.do("auto all")
    amender = Amender(duel, duel.campaign.revision, performer="Drifter")
    assert '<option selected value="Drifter">' in amender.form
    sent = dict(Sent(amender.form).pairs) | {"arg.mod": -50}
    shown = re.search("<strong>(Drifter.*?)</strong>", amender.preview(sent))[1]
    assert shown in text_of(amender.send(sent))


def is_on_screen(page, selector):
    return page.locator(selector).evaluate(
        """element => {
            const box = element.getBoundingClientRect();
            const shows = (y) => element.contains(document.elementFromPoint(box.left + 20, y));
            return shows(box.top + 2) && shows(box.bottom - 2);
        }"""
    )


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE])
def test_a_grenades_warning_and_odds_are_beside_the_button(new_table, seated, viewport):
    table = new_table("silence")
    table.do("end", "set Dog.at=[0,4]", "assign Vera Ann")
    page = seated(table, Viewer.player("Ann"), viewport=viewport)
    if viewport is PHONE:
        page.click("[data-show=action]")
    page.click("#verb-grenade")
    page.click("#first-step")
    expect(page.locator("#warnings")).to_contain_text("Lev")
    expect(page.locator("#preview .chances")).to_contain_text("%")
    page.click("#circumstances summary")
    page.locator("#verb-grenade").scroll_into_view_if_needed()
    assert all(is_on_screen(page, each) for each in ("#warnings", "#preview", "#commit"))


def test_typing_survives_news_but_not_a_change_of_actor(table, seated):
    page, first = seated(table, viewport=LAPTOP), table.campaign.world.fight.turn
    page.click("#verb-check")
    page.click("#arg-difficulty")
    page.keyboard.type("1")
    table.do("add bandit")
    expect(page.locator("#actor option")).to_have_count(4)
    page.keyboard.type("7")
    expect(page.locator("#arg-difficulty")).to_have_value("17")
    table.do("next")
    expect(page.locator("#actor")).not_to_have_value(first)
    page.click("#verb-check")
    expect(page.locator("#arg-difficulty")).to_have_value("")


def test_a_form_is_blank_again_once_its_command_is_done(new_table, seated):
    page = seated(new_table("hammer"), viewport=LAPTOP)
    page.select_option("#verb", "request")
    page.fill("#arg-what", "bandage")
    page.fill("#arg-count", "3")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("3")
    expect(page.locator("#arg-what")).to_have_value("")
    expect(page.locator("#arg-count")).to_have_value("")


def test_an_amended_entry_offers_no_second_amendment(duel, seated):
    number = rolled(duel, "Drifter: check strength difficulty=100", 10)
    page = seated(duel, viewport=LAPTOP)
    page.click(f'[data-amends="{number}"]')
    expect(page.locator("#arg-difficulty")).to_have_value("100")
    page.fill("#arg-difficulty", "1")
    expect(page.locator("#preview strong")).to_contain_text("успех")
    page.keyboard.press("Enter")
    expect(page.locator("#verb-check")).to_be_visible()
    expect(page.locator(".entry.cancelled")).to_have_count(1)
    page.locator(".entry.cancelled details").evaluate("fold => fold.open = true")
    expect(page.locator(f'[data-amends="{number}"]')).to_be_hidden()


def test_the_masters_form_does_not_open_aimed_at_someone_hidden(silence):
    for line in ("secret add soldier", "fight", "next"):
        silence.do(line)
    for actor in ("Vera", "Lev"):
        form = form_of(silence, actor=actor, turn=silence.world.fight.turn)
        assert form.premises["shown_at"] in ("Marauder", "Bandit", "Dog")


def test_the_size_of_the_cast_does_not_count_towards_the_length_of_a_command(table):
    table.do("end", f"add name=Legionnaire x{LARGEST_CAST - 3} hp=9")
    premises, url = form_of(table.campaign).premises, f"{table.url}/do"
    everyone = [each.name for each in table.campaign.world.cast]
    harm = premises | {"verb": "damage", "picked": everyone, "arg.amount": 1, "comment": "Hail. " * 50}
    text_of(table.master().post(url, data=harm))
    assert table.campaign.world[everyone[-1]].hp == 8
    assert "longer than" in table.master().post(url, data=harm | {"comment": "Hail. " * 400}).text


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"later": "1 hour say"}, "“say” is not part of a span"),
        ({"if": "he runs " * 40}, "longer than 300"),
        ({"if": "he runs " * 40, "declare": 1}, "longer than 300"),
    ],
)
def test_a_span_or_a_condition_is_taken_whole_or_refused(duel, typed, why):
    before = duel.campaign.revision
    answer = duel.master().post(f"{duel.url}/do", data=ATTACK | {"secret": "on"} | typed)
    assert (why in answer.text, duel.campaign.revision) == (True, before)


def test_a_posts_long_condition_is_cut_to_one_that_can_be_declared(duel):
    post = "If the beast " + "very " * 70 + "slowly comes, I attack Alpha."
    (reading, *_) = duel.campaign.run(Order.of("interpret", "Drifter", text=post)).data.readings
    duel.do(reading.line)
    assert [each.who for each in duel.campaign.state(GAME_MASTER).held] == ["Drifter"]
