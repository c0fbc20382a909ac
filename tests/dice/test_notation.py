"""Every feature and spelling of the notation, with the faces given."""

import pytest

from brosok.dice import Dice, Die, roll


@pytest.mark.parametrize(
    ("spellings", "canonical", "faces", "total"),
    [
        ("2d6|2D6|2к6|2К6|2д6|2Д6|2k6|2в6|02d06", "2d6", [4, 3], 7),
        ("d20|к20|k20|в20| d20 |/roll d20|/r d20|/бросок d20|/ROLL\td20", "d20", [15], 15),
        ("d%|к%", "d100", [100], 100),
        ("4dF|4df|4кF", "4dF", [1, 2, 3, 3], 1),
        ("(1d4)d6|(1d4)к6|{1d4}d6", "(1d4)d6", [2, 5, 6], 11),
        ("(d4/2)d6", "(d4/2)d6", [3, 5], 5),
        ("0d6", "0d6", [], 0),
        ("d6-2|d6 − 2|d6–2|d6 — 2|d6\u00a0-\u202f2|d6\u200b-2", "d6-2", [5], 3),
        ("d6*2|d6 × 2", "d6*2", [5], 10),
        ("d6/2|d6 ÷ 2", "d6/2", [5], 2),
        ("d6/2*2", "d6/2*2", [5], 5),
        ("d6//2*2", "d6//2*2", [5], 4),
        ("-d6/2|-+--d6/2", "-d6/2", [5], -3),
        ("d%%10", "d100%10", [47], 7),
        ("d6*1.5|d6*01.50", "d6*1.5", [5], 7),
        ("0.1*30|.1*30.0", "0.1*30", [], 3),
        ("2+3*d4", "2+3*d4", [4], 14),
        ("4d6kh3|4d6k3|4d6KH3|4к6к3|4d6кh3|4д6кх3|4d6 kh3|(4d6)kh3|{4d6}kh3", "4d6kh3", [1, 2, 4, 6], 12),
        (
            "2d20kh|2d20k|2d20 kh|d20adv|1d20 adv|2d20 adv|d20 преим|d20 с преимуществом",
            "2d20kh1",
            [3, 15],
            15,
        ),
        ("2d20kl|2к20кл|d20dis|d20 помеха|d20 Disadvantage|d20 с помехой", "2d20kl1", [3, 15], 3),
        ("d20+5 adv|d20 adv + 5", "2d20kh1+5", [3, 15], 20),
        ("d20+5 vs 15 помеха|d20+5 dis >= 15", "2d20kl1+5>=15", [3, 15], 0),
        ("d20+d4 adv", "2d20kh1+d4", [3, 15, 2], 17),
        ("d20+d4adv", "d20+2d4kh1", [15, 3, 2], 18),
        ("5+d6 adv", "5+2d6kh1", [3, 6], 11),
        ("d20r1 adv", "2d20ro1kh1", [1, 5, 9], 9),
        ("4d6dl1|4d6dl|4d6d1|4d6d|4д6д1|4d6pl1|4d6pl", "4d6dl1", [1, 2, 4, 6], 12),
        ("4d6dh|4d6ph1", "4d6dh1", [1, 2, 4, 6], 7),
        ("4d6k>3", "4d6k>3", [3, 2, 4, 6], 10),
        ("4d6k=3", "4d6k=3", [3, 3, 4, 6], 6),
        ("4d6p<2|4d6d<2", "4d6p<2", [1, 2, 1, 6], 8),
        ("4d6p1", "4d6p1", [1, 2, 1, 6], 8),
        ("5d6dh1dl1", "5d6dh1dl1", [1, 2, 3, 5, 6], 10),
        ("2d6r1|2d6ro1|2d6r=1", "2d6ro1", [1, 4, 1], 5),
        ("2d6r<=2|2d6r≤2", "2d6ro<=2", [2, 3, 6], 9),
        ("2d6rr1", "2d6rr1", [1, 4, 1, 1, 5], 9),
        ("3d6rol2", "3d6rol2", [2, 6, 1, 3, 4], 13),
        ("3d6ra6", "3d6ra6", [6, 6, 1, 6], 19),
        ("2d6!|2d6e|2d6e6|2d6!6", "2d6!", [6, 2, 6, 1], 15),
        ("d6!>=5|d6e>=5", "d6!>=5", [5, 6, 4], 15),
        ("d6! >= 5|d6! vs 5", "d6! >=5", [5], 1),
        ("d6!=3|d6≠3", "d6!=3", [6], 1),
        ("d6e5e6", "d6!5!6", [5, 6, 1], 12),
        ("3d6eh1", "3d6!h1", [1, 4, 2, 5, 3], 15),
        ("2d6!kh1", "2d6!kh1", [6, 5, 4], 6),
        ("2d6!!kh1", "2d6!!kh1", [6, 6, 6, 1, 2], 14),
        ("2d6mi3|2d6min3", "2d6mi3", [1, 5], 8),
        ("2d6ma3|2d6max3", "2d6ma3", [1, 5], 4),
        ("(2d6)mi3", "(2d6)mi3", [1, 1], 3),
        ("4d10cs>=7|4d10t7|4d10cs≥7|(4d10)t7", "4d10cs>=7", [7, 6, 10, 1], 2),
        ("4d10cs>7", "4d10cs>7", [7, 6, 10, 1], 1),
        ("4d10cs10|4d10cs=10", "4d10cs10", [7, 6, 10, 1], 1),
        ("2d10t7>=2", "2d10cs>=7>=2", [7, 9], 1),
        ("d20+5>=15|d20 + 5 ≥ 15|d20+5 vs 15|d20+5vs15", "d20+5>=15", [10], 1),
        ("d6==3|d6=3", "d6==3", [3], 1),
        ("d6<3", "d6<3", [3], 0),
        ("d6/2>2", "d6/2>2", [5], 1),
        ("(d6>3)+(d6>3)", "(d6>3)+(d6>3)", [4, 5], 2),
        ("(1d8+2, 1d6+2)kh1|{1d8+2,1d6+2}k1|((1d8+2, 1d6+2))kh", "(1d8+2,1d6+2)kh1", [3, 5], 7),
        ("(3d6,)kh1", "(3d6,)kh1", [1, 2, 3], 6),
        ("(d6,d8,3)cs>3", "(d6,d8,3)cs>3", [4, 8], 2),
        ("2d6[Огонь; #1]+1|2d6 [Огонь; #1] + 1", "2d6[Огонь; #1]+1", [4, 3], 8),
    ],
)
def test_spellings_agree(spellings, canonical, faces, total):
    for text in [*spellings.split("|"), canonical]:
        assert (str(Dice.parse(text)), roll(text, faces).total) == (canonical, total), text


@pytest.mark.parametrize(
    "comment",
    [
        "удар кинжалом",
        "Атака по 2 гоблинам",
        "к стене",
        "АК-47",
        "advance",
        "disarm",
        "max damage",
        "explode",
        "(в прыжке)",
        "🎲",
        "бью; потом бегу",
        "ёж  — Ёлка # два",
    ],
)
def test_trailing_words_come_back_untouched(comment):
    assert roll(f"d20 {comment}", [7]).comment == comment


def test_anything_may_follow_a_hash():
    result = roll("d20#+5; 2D6 × d6²", [7])
    assert (result.total, result.comment) == (7, "+5; 2D6 × d6²")


@pytest.mark.parametrize("text", ["3x d6+1", "3хd6+1", "3 X d6+1", "3#d6+1", "d6+1; 2x d6+1;"])
def test_repeats(text):
    result = roll(text, [1, 2, 3])
    assert [(each.total, each.dice) for each in result.rolls] == [(n + 1, (Die(6, n),)) for n in (1, 2, 3)]
    assert (result.total, len(result.dice)) == (9, 3)


def test_each_roll_of_a_line_has_its_own_words():
    result = roll("d20 атака; 2d6 урон; d4 # раунд 2", [1, 2, 3, 4])
    assert ([each.comment for each in result.rolls], result.comment) == (["атака", "урон", ""], "раунд 2")


def test_a_term_draws_its_dice_then_its_extras_before_the_next_term():
    result = roll("2d6r1! + (d4)d8", [1, 6, 2, 3, 1, 8])
    assert result.dice == ((6, 1), (6, 6), (6, 2), (6, 3), (4, 1), (8, 8))
    assert result.total == 19


@pytest.mark.parametrize("text", ["2d2!", "2d2!!"])
def test_each_chain_stops_after_twenty_extra_dice(text):
    assert roll(text, [2] * 42).total == 84
