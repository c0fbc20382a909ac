"""Numbered namesakes are one card."""

from brosok.campaign import GAME_MASTER
from brosok.web.folds import folded


def folds_of(table):
    return {fold.kind: fold.names for fold in folded(table.campaign.state(GAME_MASTER).cards)}


def test_three_or_more_of_a_kind_and_a_side_fold_unless_someone_plays_them(table):
    table.do("end", "add Zed x2", "add bandit", "add bandit x11", "add bandit side=party")
    table.do('assign "Bandit 4" Ann')
    folds = folds_of(table)
    assert folds["Bandit"] == ["Bandit", *(f"Bandit {n}" for n in (2, 3, *range(5, 13)))]
    assert [folds[name] for name in ("Zed 1", "Bandit 4", "Bandit 13")] == [
        ["Zed 1"],
        ["Bandit 4"],
        ["Bandit 13"],
    ]


def test_a_fold_says_how_many_stand_and_whose_turn_it_is(table):
    table.do("end", "add bandit x4", 'set "Bandit 2".hp=0', "fight")
    while not (turn := table.campaign.world.fight.turn).startswith("Bandit"):
        table.do("next")
    for client in (table.master(), table.spectator()):
        text = client.get(table.url).text
        assert "Bandit ×4" in text
        assert "3 of 4 standing" in text
        assert f"{turn} is to act" in text


def test_a_players_own_card_comes_first(table):
    text = table.player(plays="Spark").get(table.url).text.partition('id="cast"')[2]
    assert 0 < text.index("Spark") < text.index("Drifter")
