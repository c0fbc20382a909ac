"""Whatever the game, the table's verbs know the same homebrew."""

import pytest

from brosok.systems import system_ids

PACK = """pack
величины: {запал: {запас: 5}, монеты: 7}
состояния: {жар: {длится: 2ч, по окончании: [{изменить: {монеты: 1}}]}}
способности:
  ожог:
    цель: враги
    цена: {запал: 2}
    шаги: [{спросить: Укрыться?, варианты: {терпеть: [{состояние: +жар}], укрыться: []}}]
"""


@pytest.mark.parametrize("game", system_ids())
def test_an_evening_with_a_pack(table_of, game):
    table = table_of(
        f"{{system: {game}, cast: {{Лев: {{}}, Тень 1: {{side: foes}}, Тень 2: {{side: foes}}}}}}"
    )
    table.do(PACK)
    table.do("назначить Лев Ann")
    table.do("изменить Лев способности+=ожог монеты+=2к6", 1, 2)
    assert table.do("к1+монеты", by="Ann").result["total"] == 11
    table.do("ожог по теням", by="Ann")
    table.do("терпеть")
    cast = table.do("укрыться").cast
    assert [cast[name]["conditions"] for name in ("Тень 1", "Тень 2")] == [["жар"], []]
    status = table.text("статус", by="Ann")
    assert all(words in status for words in ("запал 3/5", "монеты 10", "ожог", "жар (2 h"))
    assert table.do("состояние Тень 1 -жар").cast["Тень 1"]["монеты"] == 8
