"""Two campaigns that differ only in who is hidden, masked or busy elsewhere look the same to players."""

from datetime import UTC, datetime
from random import Random

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, SPECTATOR, Viewer, export_campaign
from brosok.campaign.fair.faces import Faces
from brosok.campaign.fair.keys import Keys
from brosok.files import demo_scene, find_system
from brosok.render import PostFormat, log_posts

ANN, BOB = Viewer.player("Ann"), Viewer.player("Bob")
GAMES = {
    "ruins": ("Drifter", "Alpha", ["attack"]),
    "silence": ("Vera", "Marauder", ["shoot", "grenade", "aim"]),
    "hammer": ("Kim", "Ferret", ["attack"]),
}
QUESTIONS = ["status", "why", "log 200", "orders", "dice", "luck all", "customs", "sheet Stranger", "sheet"]


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    """The open dice are the fair ones. A secret die is the same whatever others have rolled in secret."""
    fair = Faces._fair_face

    def face(faces, sides, hidden):
        return Random(sides).randint(1, sides) if hidden else fair(faces, sides, hidden)

    monkeypatch.setattr(Keys, "new", lambda: Keys(open="open", secret="secret"))
    monkeypatch.setattr(Faces, "_fair_face", face)


def outcome(campaign, line, viewer):
    try:
        return campaign.do(line, by=viewer)
    except BrosokError as error:
        return campaign.refusal(error, viewer), error.answers, error.private


def opened(system, true_name):
    campaign = Campaign.in_memory(demo_scene(find_system(system), Language.EN).world)
    campaign.clock = lambda: datetime(2030, 1, 1, tzinfo=UTC)
    campaign.do(f"assign {GAMES[system][0]} Ann")
    for line in ("add {} side=foes hidden", "mask {} Stranger", "unveil {}"):
        campaign.do(line.format(true_name))
    return campaign


def shared_steps(system, seed):
    hero, foe, attacks = GAMES[system]
    masters = ["next", "next", "next", "roll 2d6", "resolve", "wait 1h", "automate turns", "add Lurker x2"]
    masters += [f"{{}}: {attacks[0]} {hero} force", "{}: roll d20", "{}: say Halt", "damage {} 1d4", "end"]
    masters += [f"{hero}: {attacks[0]} {foe} force", "amend mod=+1", f"reorder {foe} last", "fight"]
    players = [f"{verb} {target}" for verb in attacks for target in (foe, "Stranger")]
    players += [f"declare {attacks[0]} Stranger", "next", "next", "delay", "roll d20", "note Stranger odd"]
    steps = [*((GAME_MASTER, line) for line in masters), *((ANN, line) for line in players)]
    return [(GAME_MASTER, "fight"), *Random(seed).sample(steps, len(steps))]


def looks(campaign, viewer, lines=()):
    log = campaign.log(viewer)
    return [
        *(outcome(campaign, line, viewer) for line in (*QUESTIONS, *lines)),
        *(campaign.completions(line, viewer, Language.EN) for line in ("", "sheet ", "L", "attack ")),
        *(log_posts(log, form, Language.RU) for form in PostFormat),
        log,
        campaign.state(viewer),
        campaign.known_world(viewer),
        export_campaign(campaign, viewer),
    ]


def pass_hidden_turns(campaign):
    while (fight := campaign.world.fight) and fight.turn in campaign.world.hidden:
        campaign.do("next")


def all_that_is_seen(system, seed, true_name, *, with_an_ambush):
    hero, foe, attacks = GAMES[system]
    with opened(system, true_name) as campaign:
        if with_an_ambush:
            campaign.do("add Lurker x3 side=foes hidden")
            campaign.do('"Lurker 2": roll d20')
            campaign.do("note lurkers wait")
        for viewer, line in shared_steps(system, seed):
            if viewer.is_master:
                pass_hidden_turns(campaign)
            reply = outcome(campaign, line.format(true_name), viewer)
            yield line, campaign.state(ANN), None if viewer.is_master else reply
        yield from looks(campaign, ANN, [f"odds {hero}: {attacks[0]} {foe}"])
        yield from looks(campaign, SPECTATOR)
        yield [each.public for each in campaign.deliveries(0) if each.public]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", GAMES)
def test_an_ambush_and_a_true_name_make_no_difference_to_players(system, seed):
    first = all_that_is_seen(system, seed, "Ivanov", with_an_ambush=True)
    second = all_that_is_seen(system, seed, "Petrov", with_an_ambush=False)
    for one, other in zip(first, second, strict=True):
        assert one == other


def guesses(system, true_name, *, with_an_ambush):
    with opened(system, true_name) as campaign:
        campaign.do("allow set undo")
        if with_an_ambush:
            campaign.do("add Lurker side=foes hidden")
        verbs = [verb.id for verb in campaign.verbs(ANN) if verb.id not in ("odds", "help")]
        for name in ("Lurker", "Lurkre", "Ivanov"):
            for line in (f"{name}: sheet", *(f"{verb} {name}" for verb in verbs)):
                yield line, outcome(campaign, line, ANN)


@pytest.mark.parametrize("system", GAMES)
def test_no_guess_at_a_name_is_confirmed(system):
    first = guesses(system, "Ivanov", with_an_ambush=True)
    second = guesses(system, "Petrov", with_an_ambush=False)
    assert [one[0] for one, other in zip(first, second, strict=True) if one != other] == []


def busy_elsewhere(system):
    """What the game master and another player may do in the other place."""
    attack = GAMES[system][2][0]
    masters = ["fight", "next", "add Lurker x2 side=foes", "roll 2d6", "say Gold", "auto", "undo", "end"]
    masters += [
        f"Scout: {attack} Guard force",
        "amend mod=+1",
        "after 1h damage Guard 1",
        "rename Guard Ivan",
    ]
    own = [f"{attack} Guard", "roll d20", "say Hush", f"declare {attack} Guard", "next"]
    return [*((GAME_MASTER, line) for line in masters), *((BOB, line) for line in own)]


def all_that_is_seen_apart(system, seed, stays, *, is_busy):
    """Ann is in the first place if she `stays`, and otherwise it is the one that she knows nothing of."""
    here, there = ("Main", "Cellar") if stays else ("Cellar", "Main")
    random = Random(seed)
    with opened(system, "Ivanov") as campaign:
        if not stays:
            campaign.do("place all to=Cellar")
        campaign.do(f"visit new {there}")
        campaign.do("add Scout\nadd Guard side=foes\nassign Scout Bob")
        for viewer, line in shared_steps(system, seed):
            if is_busy:
                campaign.do(f"visit {there}")
                campaign.do("Scout: roll d6")
                author, other = random.choice(busy_elsewhere(system))
                outcome(campaign, other, author)
            campaign.do(f"visit {here}")
            reply = outcome(
                campaign, line.format("Ivanov").replace("amend", f"{GAMES[system][0]}: amend"), viewer
            )
            yield line, campaign.state(ANN), None if viewer.is_master else reply
        yield from looks(campaign, ANN, ["sheet Scout", f"visit {there}", "Scout: roll d6", "luck Scout"])
        if stays:
            yield from looks(campaign, SPECTATOR)
            yield [each.public for each in campaign.deliveries(0, 1000) if each.public]


@pytest.mark.parametrize("stays", [True, False])
@pytest.mark.parametrize("system", GAMES)
def test_what_happens_elsewhere_makes_no_difference_to_players(system, stays):
    first, second = (all_that_is_seen_apart(system, 2, stays, is_busy=busy) for busy in (True, False))
    for one, other in zip(first, second, strict=True):
        assert one == other
