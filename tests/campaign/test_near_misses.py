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


@pytest.mark.parametrize(
    ("scene", "line", "answers"),
    [
        (SILENCE, "изменить Вера.навыки.стрелба=9", ["стрельба=9", "«стрелба»=9"]),
        (HAMMER, "изменить Громов.навыки+=экспертизп", ["экспертиза", "«экспертизп»"]),
        (RUINS, "изменить Боец.снаряжение+=щти", ["щит", "«щти»"]),
        (RUINS, "добавить Шило сторона=врги", ["враги", "«врги»"]),
        (RUINS, "добавить бндит x2", ["Бандит x2", "«бндит» x2"]),
        (RUINS, "add Secret Agent", ["«Secret» Agent", "secret Agent"]),
        (RUINS, "состояние Боец оглушён", ["+оглушён", "-оглушён"]),
        (RUINS, "состояние Боец оглушён на 3 раунда", ["+оглушён на 3 раунда"]),
    ],
)
def test_the_game_masters_edits_ask_too(table_of, scene, line, answers):
    offered = table_of(scene).answers(line)
    assert [each[-len(end) :] for each, end in zip(offered, answers, strict=True)] == answers
    for answer in offered:
        assert table_of(scene).do(answer).recorded


def test_a_number_that_nobody_has_is_not_passed_on_to_a_namesake(table_of):
    ruins, silence = table_of(RUINS), table_of(SILENCE)
    ruins.do("убрать Бандит 1")
    silence.do("убрать Бандит 1")
    assert ruins.answers("дать Бандит 3 щит") == ["дать «Бандит 2» щит", "дать «Бандит 2» 3 щит"]
    assert ruins.answers("убрать Бандит 3") == ["убрать «Бандит 2»"]
    assert silence.answers("дать Бандит 3 бинт") == ["дать «Бандит 2» бинт", "дать «Бандит 2» 3 бинт"]
    assert "Бандит 2" in ruins.text("дать бандиту щит")


def test_a_new_player_who_nearly_has_a_known_name_is_asked_about(table_of):
    table = table_of(RUINS)
    table.do("назначить Боец Маша")
    assert table.answers("назначить Боец Мшаа") == ["назначить Боец Маша", "назначить Боец «Мшаа»"]
    assert "Миша" in table.text("назначить Боец Миша")


def test_a_gift_in_someones_name_is_their_own_or_a_new_one(table):
    table.do("give Drifter rope")
    own, new = table.answers("Drifter: give Spark rope")
    table.do(own)
    assert (table.campaign.world["Drifter"].gear, len(table.campaign.world["Spark"].gear)) == ((), 1)
    table.do(new)
    assert len(table.campaign.world["Spark"].gear) == 2


def test_ending_a_turn_is_told_from_ending_the_fight(table):
    table.start_fight()
    assert table.answers("кон") == ["дальше", "конец"]
    assert table.do("конец хода", by="Ann").fight["turn"] == "Spark"
    assert table.do("закончить ход").fight["turn"] == "Alpha"
    assert table.do("конец боя").fight is None


def test_a_player_is_advised_only_what_a_player_can_do(table):
    assert "`fight`" not in table.refusal("next", by="Bob")
    table.start_fight()
    assert "`next`" in table.refusal("Spark: attack Rat")
    advice = table.refusal("attack Rat", by="Bob")
    assert "`next`" not in advice
    assert "`declare" in advice


@pytest.mark.parametrize("change", ["Альфа укрытие", "в укрытии", "Альфа в укрытии", "Альфа +укрытие"])
def test_an_amendment_names_a_condition_in_plain_words(table_of, change):
    table = table_of("{system: ruins, cast: {Боец: {}, Альфа: {side: foes}}}")
    table.do("Боец: атака Альфа", 2)
    assert table.do(f"поправка {change}").cast["Альфа"]["conditions"] == ["cover"]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ('Кабинет "кровь на ковре"', "кровь на ковре"),
        ("Кабинет Вайса тело вынесли тайно ночью", "тело вынесли тайно ночью"),
        ("Кабинет Вайса за шкафом ложная стена", "за шкафом ложная стена"),
        ("Кабинет Вайса след сапога ложная", "след сапога"),
    ],
)
def test_a_clue_finds_its_lead_and_keeps_its_words(table_of, typed, text):
    table = table_of(HAMMER)
    table.do("зацепка Кабинет Вайса")
    table.do(f"улика {typed}")
    (clue,) = table.campaign.world.scene.leads["Кабинет Вайса"].clues
    assert (clue.text, clue.misleading) == (text, typed.endswith("ложная"))


def test_a_flag_that_opens_a_text_is_asked_about(table_of):
    table = table_of(HAMMER)
    table.do("lead Study")
    assert table.answers("clue Study secret door") == ["clue Study «secret door»", "clue Study door secret"]


def test_a_prefix_gives_way_to_a_whole_name(table_of):
    table = table_of("{system: ruins, cast: {Вера: {}, Щитоносец: {}}}")
    assert table.text("дать щит Вере").startswith("Вера")
    assert table.text("дать щито верёвку").startswith("Щитоносец")


def test_a_prefix_adds_no_target_where_it_could_be_an_option(table_of):
    table = table_of("{system: silence, cast: {Вера: {}, Пёс: {side: foes}, Голем: {side: foes}}}")
    assert table.answers("Вера: очередь по псу в гол")[:2] == [
        "Вера: очередь по псу в Голем",
        "Вера: очередь по псу в голова",
    ]


def test_a_typo_in_any_form_of_a_verb_has_a_hint(table_of):
    assert table_of(SILENCE).answers("Вера: сртеляю в б1")[0] == "Вера: стрелять в б1"


@pytest.mark.parametrize(
    "line", ["дать Лев нож", "убрать лев", "изменить Лев.хп=1", "Лев: проверка силы", "Вера: атака Лев"]
)
def test_the_name_of_one_who_has_left_is_not_short_for_another(table_of, line):
    table = table_of("{system: ruins, cast: {Вера: {}, Лев: {}, Левша: {}}}")
    table.do("убрать Лев")
    assert "“Лев” is no longer in the scene" in table.refusal(line)
    assert "Левша" in table.text(table.answers(line)[0])


def test_a_name_serves_again_once_someone_has_it(table_of):
    table = table_of("{system: ruins, cast: {Лев: {}, Левша: {}}}")
    table.do("убрать Лев")
    assert "no longer" in table.refusal("дать Льву щит")
    assert table.text("дать левш щит").startswith("Левша")
    table.do("добавить Лев хп=5")
    assert table.text("дать Льву щит").startswith("Лев ")


def test_the_number_of_one_who_has_left_is_not_a_count_for_a_namesake(table_of):
    table = table_of("{system: silence, cast: {Бандит: {}, Бандит 3: {}}}")
    table.do("убрать Бандит 3")
    one, three = table.answers("дать Бандит 3 бинт")
    assert (one, three) == ("дать «Бандит» бинт", "дать «Бандит» 3 бинт")
    assert "×3" in table.text(three)
    assert "×5" in table.text("дать Бандиту 5 бинтов")


@pytest.mark.parametrize(
    "text",
    [
        "свидетель видел фургон",
        "ложная тревога была ночью",
        "открывает дверь ключом",
        "экспертиза нашла кровь",
    ],
)
def test_an_option_that_may_open_a_clue_is_asked_about(table_of, text):
    table = table_of(HAMMER)
    table.do("зацепка Гараж")
    table.do(table.answers(f"улика Гараж {text}")[0])
    assert table.campaign.world.scene.leads["Гараж"].clues[0].text == text


@pytest.mark.parametrize("option", ["свидетель Петров", "навык экспертиза", "экспертиза", "открывает гараж"])
def test_a_plain_option_may_come_before_a_clue(table_of, option):
    table = table_of(HAMMER)
    table.do("зацепка Гараж")
    table.do(f"улика Гараж {option} кровь на полу")
    assert table.campaign.world.scene.leads["Гараж"].clues[0].text == "кровь на полу"


def test_a_typo_does_not_make_a_twin_of_a_hidden_lead(table_of):
    table = table_of(HAMMER)
    table.do("зацепка Склад скрытая")
    assert table.answers("зацепка Склат")[0] == "зацепка Склад"
    assert table.answers("улика Громов ключ открывает=Склат")[0] == "улика Громов ключ открывает=Склад"
    table.do("улика Громов ключ открывает=Чердак")
    table.do("улика Громов следы ведут на склад")
    assert [each.opens for each in table.campaign.world["Громов"].clues] == ["Чердак", None]


def test_a_player_is_not_hinted_towards_the_game_masters_verbs(table):
    assert table.answers("добавть бандит")[0] == "добавить бандит"
    assert table.answers("добавть бандит", by="Ann") == []


@pytest.mark.parametrize("line", ["бросок д20 тайон", "roll d20 secert"])
def test_a_slip_in_secret_does_not_roll_in_the_open(table, line):
    hidden, labelled = table.answers(line)
    table.do(hidden)
    assert "d20" not in table.log("")
    table.do(labelled)
    assert line.split()[-1] in table.log("")
