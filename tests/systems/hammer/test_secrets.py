"""Two campaigns that differ only in a secret look the same from a player's seat, or a spectator's."""

import json
import re
from datetime import UTC, datetime

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, SPECTATOR, Viewer, export_campaign
from brosok.campaign.fair.keys import Keys
from brosok.render import PostFormat, log_posts, plain_text, step_json

ANNA = Viewer.player("Анна")
CASE = """
cast:
  Ким: {skills: [persuasion], psi: beta}
  Сторож: {side: SIDE, rank: extra, clues: [{text: слух, misleading: FALSE}]}
leads:
  Гараж: {clues: [{text: окурок, misleading: FALSE} MORE]}
  HIDDEN: {hidden: true}
"""
QUESTIONS = (
    "status", "sheet Сторож", "sheet Ким", "agents", "board", "leads", "requests", "load Сторож", "why",
    "odds test_loyalty Сторож of=result.seems", "odds recruit Сторож persuasion of=Сторож.loyalty",
    "odds investigate Гараж forensics of=result.clues", "odds question Сторож intimidation of=result.owed",
    "investigate Чердак", "investigate Черда", "lead Чердак", "catalogue",
)  # fmt: skip


class Faces:
    """A source that a test loads, so that a player can roll known dice without typing them."""

    def __init__(self):
        self.left = []

    def face(self, sides):
        return self.left.pop(0)


@pytest.fixture
def seen(world_of, monkeypatch):
    """Everything that a viewer can get out of a campaign after these commands."""
    keys = Keys.new()
    monkeypatch.setattr(Keys, "new", lambda: keys)  # or no two exports would start alike

    def play(commands, viewer=ANNA, *, side="foes", false="no", more="", hidden="Чердак"):
        source = CASE.replace("SIDE", side).replace("FALSE", false).replace("MORE", more)
        faces = Faces()
        with Campaign.in_memory(world_of(source.replace("HIDDEN", hidden)), faces) as campaign:
            campaign.clock = lambda: datetime(2020, 1, 1, tzinfo=UTC)
            campaign.do("assign Ким Анна")
            outputs = []
            for by, line, faces.left in ((by, line, list(dice)) for by, line, dice in commands):
                reply = campaign.do(line, by=by)
                assert not faces.left, line
                outputs += [reply] if by == viewer else []
            outputs += [_answer(campaign, line, viewer) for line in QUESTIONS]
            log = campaign.log(viewer, after=1)
            return {
                "replies": outputs,
                "text": json.dumps([step_json(each, Language.RU) for each in outputs], ensure_ascii=False),
                "log": log,
                "ledger": [plain_text(entry.ledger, Language.RU) for entry in log],
                "posts": [log_posts(log, each, Language.RU) for each in PostFormat],
                "export": export_campaign(campaign, viewer),
                "state": campaign.state(viewer),
                "hints": campaign.completions("investigate ", viewer, Language.RU),
            }

    return play


def _answer(campaign, line, viewer):
    try:
        return campaign.do(line, by=viewer)
    except BrosokError as error:
        return campaign.refusal(error, viewer)


def recruited(*dice):
    """Recruited, then tested in vain."""
    return [(ANNA, "recruit Сторож by=persuasion", dice), (ANNA, "test_loyalty Сторож", [99, 99])]


@pytest.mark.parametrize("viewer", [ANNA, SPECTATOR], ids=["player", "spectator"])
@pytest.mark.parametrize("side", ["foes", "party"])
def test_a_loyal_recruit_a_saboteur_and_a_traitor_look_alike(seen, viewer, side):
    loyal, saboteur, traitor = (seen(recruited(*dice), viewer, side=side) for dice in ([1], [99, 3], [99, 6]))
    assert loyal == saboteur == traitor
    assert any("согласие получено" in entry for entry in loyal["ledger"])


def test_the_game_master_tells_them_apart_and_so_does_a_good_test(seen):
    assert "предатель" in seen(recruited(99, 6), GAME_MASTER)["text"]
    assert "предатель" in seen([*recruited(99, 6), (ANNA, "test_loyalty Сторож", [1, 1])])["text"]
    assert seen(recruited(1)[:1]) != seen(recruited(99, 1)[:1])


def test_a_loyal_recruit_does_not_show_whether_the_test_worked(seen):
    worked, failed = ([*recruited(1)[:1], (ANNA, "test_loyalty Сторож", [face, face])] for face in (1, 99))
    assert seen(worked) == seen(failed)


SEARCH = [(ANNA, "investigate Гараж", [1, 1, 99]), (ANNA, "question Сторож persuasion", [1, 99])]


@pytest.mark.parametrize("viewer", [ANNA, SPECTATOR], ids=["player", "spectator"])
def test_a_misleading_clue_looks_like_a_true_one(seen, viewer):
    true = seen(SEARCH, viewer)
    assert true == seen(SEARCH, viewer, false="yes")
    assert "окурок" in true["text"]
    assert "слух" in true["text"]


def test_only_the_game_master_sees_the_mark_and_the_debt(seen):
    assert "задолжали" not in seen(SEARCH)["text"]
    masters = seen(SEARCH, GAME_MASTER, false="yes")
    assert "окурок (мастеру: ложная)" in masters["text"]
    assert any("за вами 1 улика" in entry for entry in masters["ledger"])


def test_unfound_clues_and_hidden_leads_do_not_show(seen):
    assert seen(SEARCH) == seen(SEARCH, more=", {text: кровь, skill: forensics}", hidden="Подвал")


def test_suspicion_does_not_show_until_the_cover_is_blown(seen):
    def prying(face):
        return [(ANNA, "infiltrate Гараж", [1]), (ANNA, "investigate Гараж", [99, face])]

    assert seen(prying(1)) == seen(prying(99))


@pytest.mark.parametrize(
    "line",
    [
        "lead Подвал hidden difficulty=30",
        'clue Гараж "кровь" misleading',
        'clue Сторож "пароль"',
        "person Дворник attitude=hostile\ntestimony Дворник ключ opens=Подвал witness=Ворона",
        "person Дворник\nrevise_person Дворник name=Истопник\nrevise_person Истопник drop",
        "revise_lead Чердак name=Крыша difficulty=30 position=1",
        "revise_lead Гараж difficulty=30\nrevise_lead Чердак drop",
        "revise_clue Гараж 1 text=билет misleading witness=Дворник",
        "revise_clue Сторож 1 drop",
        "set Сторож.loyalty=traitor",
        "set leads.Чердак.suspicion=2",
    ],
)
def test_preparing_the_case_leaves_no_trace(seen, line):
    assert seen([(GAME_MASTER, line, [])], side="party") == seen([], side="party")


def test_a_found_clue_is_marked_as_misleading_unseen(seen):
    assert seen([*SEARCH, (GAME_MASTER, "revise_clue Гараж 1 misleading opens=Чердак", [])]) == seen(SEARCH)


def test_a_corrected_clue_tells_only_its_text(seen):
    plain, loaded = (
        [*SEARCH, (GAME_MASTER, f"revise_clue Гараж 1 text=сигара {more}", [])]
        for more in ("", "misleading opens=Подвал witness=Дворник")
    )
    assert seen(plain) == seen(loaded)
    assert "сигара" in seen(plain)["text"]


def test_an_owed_clue_that_misleads_looks_like_a_true_one(seen):
    true, false = ([*SEARCH, (GAME_MASTER, f'clue Гараж "билет" {mark}', [])] for mark in ("", "misleading"))
    assert seen(true) == seen(false)
    assert "билет" in seen(true)["text"]


def test_spectators_learn_nothing_of_psionics(seen):
    commands = [(ANNA, "psi Сторож read 5m", [1])] * 3
    assert seen(commands, SPECTATOR) == seen([], SPECTATOR)
    later = [*commands, (ANNA, "check", [1]), (GAME_MASTER, "wait 1d", [])]
    psionic = "галлюцинац|истощ|бета|головная"
    assert not re.search(psionic, " ".join(seen(later, SPECTATOR)["ledger"]))
    assert re.search(psionic, " ".join(seen(later)["ledger"]))


def test_a_foes_psionics_is_hidden_from_players(seen):
    commands = [(GAME_MASTER, "set Сторож.psi=alpha", []), (GAME_MASTER, "Сторож: psi Ким read 5m", [1])]
    assert seen(commands) == seen([])


def test_an_ambush_does_not_show_how_vigilant_a_foe_is(seen):
    ambush = (GAME_MASTER, "fight stealth=20 side=party", [99, 1])
    assert seen([(GAME_MASTER, "set Сторож.skills=vigilance", []), ambush]) == seen([ambush])
