"""How a roll is told."""

import pytest

from brosok.dice import roll
from brosok.wording import Joined, Language, Message


@pytest.mark.parametrize(
    ("text", "faces", "arithmetic"),
    [
        ("2к6+2", [4, 3], "2d6 (4, 3) + 2"),
        ("d20", [15], "d20 (15)"),
        ("-d4*2-1", [3], "−d4 (3) × 2 − 1"),
        ("4d6k3", [2, 1, 6, 1], "4d6kh3 (2, 1, 6, ~1~)"),
        ("2d6rr1", [1, 4, 1, 5], "2d6rr1 (1→1→5, 4)"),
        ("2d6!", [6, 2, 3], "2d6! (6!, 2, 3)"),
        ("2d6!!kl1", [6, 2, 3], "2d6!!kl1 (~6!+3~, 2)"),
        ("2d6mi2ma5", [1, 6], "2d6mi2ma5 (1↑2, 6↓5)"),
        ("3d10t7", [7, 2, 9], "3d10cs>=7 (7*, 2, 9*)"),
        ("3dF", [1, 2, 3], "3dF (−1, 0, 1)"),
        ("(d4)d6", [2, 5, 6], "(d4 (2))d6 (5, 6)"),
        ("(d8+2,d6)kh1", [1, 5], "(~d8 (1) + 2~, d6 (5))kh1"),
        ("d6[огонь]+1", [5], "d6 (5) [огонь] + 1"),
        ("d20+5 vs 15", [12], "d20 (12) + 5 ≥ 15"),
    ],
)
def test_arithmetic_shows_how_the_input_was_read(text, faces, arithmetic):
    assert roll(text, faces).arithmetic == arithmetic


@pytest.mark.parametrize(
    ("text", "faces", "line"),
    [
        ("d4-5 плохо", [3], "d4 (3) − 5 = −2 # плохо"),
        ("d20+5>=15 # jump", [12], "d20 (12) + 5 = 17, needs ≥ 15: success by 2 # jump"),
        ("3d6<=12", [5, 5, 5], "3d6 (5, 5, 5) = 15, needs ≤ 12: failure by 3"),
        ("d20>=15", [15], "d20 (15) = 15, needs ≥ 15: success, exactly"),
        ("d6>d8", [4, 4], "d6 (4) = 4, needs > d8 (4) = 4: failure on a tie"),
        ("d6/2>d4/3", [5, 1], "d6 (5) / 2 = 2.5, needs > d4 (1) / 3 = 1/3: success by 13/6"),
        ("2x d6 stats", [1, 2], "d6 (1) = 1\nd6 (2) = 2\n# stats"),
    ],
)
def test_the_whole_reply(text, faces, line):
    result = roll(text, faces)
    assert str(result) == result.say(Language.EN) == result.message.say(Language.EN) == line


def test_a_verdict_is_worded_in_russian():
    assert roll("3d6<=12", [3, 3, 4]).say(Language.RU).endswith("= 10, нужно ≤ 12: успех с запасом 2")


@pytest.mark.parametrize("text", ["10000d6", "+".join(["9d6"] * 200), "100x 30d100", "d6[" + "я" * 900 + "]"])
def test_a_long_reply_loses_its_middle_and_keeps_its_totals(text):
    result = roll(text, seed=1)
    assert len(str(result)) < (4000 if result.rolls else 420)
    for line, each in zip(str(result).splitlines(), result.rolls or [result], strict=True):
        assert "…" in line
        assert line.endswith(f" = {each.total}")


def test_a_message_holds_only_what_a_journal_can_store():
    def leaves(part):
        match part:
            case Joined():
                return [leaf for inner in part.parts for leaf in leaves(inner)]
            case Message():
                return [leaf for _, inner in part.arguments for leaf in leaves(inner)]
        return [part]

    assert set(map(type, leaves(roll("d6/3>1 a; 2x 4dF # b", seed=1).message))) == {str}


def test_json():
    single = {"total": 4, "dice": [{"sides": 6, "face": 4}], "text": "d6 (4) = 4", "comment": ""}
    assert roll("d6", [4]).to_json(Language.RU) == single
    assert roll("2x d6 # пара", [4, 4]).to_json(Language.RU) == {
        "total": 8,
        "dice": single["dice"] * 2,
        "text": "d6 (4) = 4\nd6 (4) = 4\n# пара",
        "comment": "пара",
        "rolls": [single, single],
    }
