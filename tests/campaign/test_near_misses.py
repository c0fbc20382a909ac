"""An exact name wins, a near miss is asked about, and the question comes with whole commands for answers."""

import pytest

SILENCE = """
system: silence
cast:
  Вера: {skills: {стрельба: 30, взлом замков: 20}}
  Бандит 1: {side: foes}
  Бандит 2: {side: foes}
"""
HAMMER = "{system: hammer, cast: {Громов: {}}}"
RUINS = "{system: ruins, cast: {Боец: {}, Бандит 1: {side: foes}, Бандит 2: {side: foes}}}"


@pytest.mark.parametrize(
    ("scene", "line", "typo", "meant"),
    [
        (SILENCE, "Вера: проверка стрелбы", "стрелбы", "стрельба"),
        (SILENCE, "Вера: проверка воспрятие 60", "воспрятие", "восприятие"),
        (SILENCE, "Вера: проверка взлома тайно", "взлома", "«взлом замков»"),
        (SILENCE, "дать Вера аптчка", "аптчка", "аптечка"),
        (SILENCE, "дать Вере аптчку x2", "аптчку", "аптечка"),
        (HAMMER, "Громов: проверка навык=экспертизп", "экспертизп", "экспертиза"),
        (RUINS, "дать Боец щти", "щти", "щит"),
    ],
)
def test_a_near_miss_may_be_corrected_or_kept(table_of, scene, line, typo, meant):
    table = table_of(scene)
    answers = table.answers(line)
    assert answers[0] == line.replace(typo, meant)
    assert answers[-1] == line.replace(typo, f"«{typo}»")
    assert typo not in table.text(answers[0]).replace("взлом замков", "")
    assert typo in table.text(answers[-1])


def test_what_resembles_nothing_is_taken_as_typed(table_of):
    table = table_of(SILENCE)
    assert "жонглирование" in table.text("Вера: проверка жонглирование")
    assert "плюшевый заяц" in table.text("дать Вере плюшевый заяц")


@pytest.mark.parametrize(
    ("line", "answers"),
    [
        ("Бандит 1: лист Бандит", ["Бандит 1: лист «Бандит 1»", "Бандит 1: лист «Бандит 2»"]),
        ("Бандит: атака Боец # да", ["«Бандит 1»: атака Боец # да", "«Бандит 2»: атака Боец # да"]),
        ("Беоц: атака Бандит 1", ["Боец: атака Бандит 1"]),
        ("Боец: атка Бандит 1", ["Боец: атака Бандит 1"]),
        ("изменить Беоц.хп=3", ["изменить Боец.хп=3"]),
        ("изменить Боец.сиал=3", ["изменить Боец.сила=3"]),
        ("состояние Боец +оглушон", ["состояние Боец +оглушён"]),
        ("шансы Бандит 1: атака Беоц", ["шансы Бандит 1: атака Боец"]),
    ],
)
def test_the_answers_are_whole_commands_that_work(table_of, line, answers):
    table = table_of(RUINS)
    assert table.answers(line) == answers
    for answer in answers:
        table.do(answer)


@pytest.mark.parametrize("line", ["урон", "Боец: Пью воду"])
def test_a_hint_is_near_or_absent(table_of, line):
    table = table_of(RUINS)
    assert table.answers(line) == []
    assert "Did you mean" not in table.refusal(line)
