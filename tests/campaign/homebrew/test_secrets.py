"""Two campaigns that differ only in homebrew's secrets look the same to the players."""

from datetime import UTC, datetime

import pytest

from brosok import Campaign, Language
from brosok.campaign import SPECTATOR, Viewer, export_campaign
from brosok.campaign.fair.keys import Keys
from brosok.dice import SeededSource
from brosok.files import read_scenes
from brosok.systems import system_ids

from ..test_secrecy import outcome

ANN = Viewer.player("Ann")

SCENE = """
system: GAME
cast: {Ann: {}, Foe: {side: foes}}
"""
PACK = """pack
values:
  WORDvalue: {default: NUMBER, secret: true}
  grit: {pool: 4}
  poise: {is: 1 + WORDvalue}
tables: {WORDtable: [NUMBER, x]}
conditions:
  WORDcurse: {secret: true, lasts: NUMBERh, abilities: [WORDgift], modifiers: [{slot: grit, value: -NUMBER}]}
  glowing: {abilities: [WORDgift], on_hurt: [{table: WORDtable}, {do: WORDbite}, {condition: +WORDcurse}]}
  singed: {lasts: 1h}
gear: {WORDpotion: {on_use: [{heal: NUMBER}]}}
abilities:
  WORDgift: {steps: [{heal: NUMBER}]}
  WORDbite: {target: foe, steps: [{damage: NUMBER}]}
  zap:
    target: foe
    cost: {grit: 1}
    steps: [{damage: 1d2 + WORDvalue}, {condition: +singed}, {condition: +WORDcurse}]
"""
SECRETS = [
    "set Ann.abilities+=zap",
    "condition Foe +glowing",
    "set Ann.WORDvalue=NUMBER1",
    "condition Ann +WORDcurse",
    "condition Foe +WORDcurse for NUMBER turns",
    "set Foe abilities+=WORDbite grit=NUMBER on_hurt=[{damage:NUMBER}]",
    "Ann: roll d1+WORDvalue",
    "Foe: roll d1+grit",
]
LOOKS = [
    *("status", "sheet Ann", "sheet Foe", "help", "catalogue", "log 50", "why", "customs", "help zap"),
    *(f"catalogue {shelf}" for shelf in ("abilities", "conditions", "values", "tables")),
    *("odds Ann: zap Foe", "odds Ann: d2+grit+poise", "odds Ann: zap Foe of=Ann.lichvalue", "use lichpotion"),
    *(
        "lichbite Foe",
        "lichbit Foe",
        "ability lichgift",
        "help lichgift",
        "odds lichbite Foe",
        "declare lichgift",
    ),
    *("roll d1+lichvalue", "roll d1+lichvalu", "save x d1+lichvalue", "roll d1+grit+poise+lichcurse"),
    *(
        "set Ann.lichvalue=1",
        "set Ann.grit=lichvalue",
        "condition Ann -lichcurse",
        "set Ann.abilities+=lichgif",
    ),
    *("roll d1+grit+poise", "set Ann.grit-=1", "condition Ann +singed", "sheet Ann"),
]


@pytest.fixture(autouse=True)
def same_keys(monkeypatch):
    monkeypatch.setattr(Keys, "new", lambda: Keys(open="open", secret="secret"))


def twin(game, word, number):
    world = read_scenes(SCENE.replace("GAME", game))[0].world
    campaign = Campaign.in_memory(world, SeededSource(1))
    campaign.clock = lambda: datetime(2030, 1, 1, tzinfo=UTC)
    pack = PACK if "gear" in world.system.shelves else PACK.replace("gear:", "# gear:")
    for line in ("assign Ann Ann", "allow set", pack, *SECRETS):
        campaign.do(line.replace("WORD", word).replace("NUMBER", number))
    return campaign


def all_that_is_seen(campaign):
    for viewer in (ANN, SPECTATOR):
        for line in LOOKS:
            yield line, outcome(campaign, line, viewer)
        for line in ("", "ability ", "roll d20+", "set Ann.", "set Ann.abilities+=", "condition Ann +"):
            yield line, campaign.completions(line, viewer, Language.EN)
        yield "commands", [campaign.is_a_command(line, viewer) for line in ("lichbite Foe", "d20+lichvalue")]
        yield "verbs", [verb.id for verb in campaign.verbs(viewer)]
        yield "state", campaign.state(viewer)
        yield "known world", campaign.known_world(viewer)


@pytest.mark.parametrize("game", system_ids())
def test_secrets_make_no_difference_to_players(game):
    with twin(game, "lich", "2") as one, twin(game, "wight", "3") as other:
        pairs = zip(all_that_is_seen(one), all_that_is_seen(other), strict=True)
        assert [first[0] for first, second in pairs if first != second] == []
        assert "lich" not in str(export_campaign(one, ANN))


def test_a_players_own_edits_leave_the_secrets_on_their_sheet():
    with twin("own", "lich", "2") as campaign:
        before = campaign.world["Ann"].homebrew
        campaign.do("set Ann.grit-=1", by=ANN)
        after = campaign.world["Ann"]
        assert (after.homebrew.values, after.homebrew.timers) == ({"lichvalue": 21, "grit": 3}, before.timers)
        assert after.has("lichcurse")


def test_a_players_ability_opens_the_conditions_that_it_brings_and_a_foes_condition_opens_alone():
    with twin("own", "lich", "2") as campaign:
        known = campaign.known_world(ANN).catalogue
        assert [list(known.shelf(x)) for x in ("conditions", "abilities", "tables")] == [
            ["glowing", "singed"],
            ["zap"],
            [],
        ]


def test_the_game_masters_help_has_a_page_for_a_group_without_hidden_abilities():
    with twin("own", "lich", "2") as campaign:
        overview, page = campaign.do("help"), campaign.do("help lichbite")
        assert ("lichbite" in str(overview.notes), "lichbite" in str(overview.data)) == (True, False)
        assert (bool(page.notes), page.data) == (True, [])


GAMBLE = "pack abilities: {gamble: {everyone: true, steps: [{roll: d1000, as: n}, {heal: 1/(n > 1000)}]}}"


def test_a_refusal_after_a_players_fair_dice_spends_them_and_changes_nothing(embers):
    embers.do(GAMBLE)
    before = embers.campaign.world
    assert "division by zero" in embers.refusal("Mage: gamble")
    assert "its dice are spent" in embers.text("gamble", by="Ann")
    embers.do("declare gamble", by="Ann")
    embers.do("resolve")
    assert embers.campaign.world == before
    assert sum(embers.do("luck all").result["faces"]["1000"].values()) == 2


def test_a_refusal_that_a_secret_brings_about_does_not_name_it(embers):
    embers.do("pack {values: {doom: {secret: true}}, abilities: {pray: {everyone: true, cost: {doom: 1}}}}")
    assert "doom" in embers.refusal("Mage: pray")
    assert embers.refusal("pray", by="Ann") == "That cannot be done now. The game master knows why."
