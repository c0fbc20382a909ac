import pytest


@pytest.fixture
def rumours(table):
    table.do("pack tables: {Rumours: {2-6: quiet, 7-11: 2d6 coins, 12: ambush}}")
    return table


@pytest.mark.parametrize(
    ("mod", "chances"),
    [
        ("", {"quiet": "5/12", "2d6 coins": "5/9", "ambush": "1/36"}),
        ("+2", {"quiet": "1/6", "2d6 coins": "2/3", "ambush": "1/6"}),
    ],
)
def test_each_row_has_its_exact_chance(rumours, mod, chances):
    reply = rumours.do(f"odds table Rumours {mod}")
    assert (reply.result["method"], reply.result["distribution"]) == ("exact", chances)
    assert not reply.recorded


def test_only_the_rows_of_one_roll_are_asked_about(rumours):
    assert "on one roll" in rumours.refusal("odds table Rumours x3")
    assert rumours.answers("odds table Rumors") == ["odds table Rumours"]


def test_a_hidden_table_is_no_table_to_a_player(table):
    unknown = table.refusal("odds table Rumours", by="Ann")
    table.do("pack tables: {Rumours: [a, b]}")
    assert table.refusal("odds table Rumours", by="Ann") == unknown
