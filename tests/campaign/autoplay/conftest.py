import pytest

GANG = """
system: ruins
cast:
  Thug 1: {side: foes, hp: 17, weapon: {damage: d6}}
  Thug 2: {side: foes, hp: 17, weapon: {damage: d6}}
  Kit: {hp: 30, weapon: {damage: d6}}
  Rook: {hp: 50, weapon: {damage: d6}}
"""


@pytest.fixture
def calm(table_of):
    """No fight yet. Ann plays Kit and Bob plays Rook."""
    table = table_of(GANG)
    table.do("assign Kit Ann")
    table.do("assign Rook Bob")
    return table


@pytest.fixture
def gang(calm):
    """It is the first thug's turn."""
    calm.start_fight()
    return calm
