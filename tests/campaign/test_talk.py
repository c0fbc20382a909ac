import pytest


def test_narration_is_kept_letter_for_letter(table):
    prose = "He said: run # now\n\nand kept it secret"
    assert table.text(f"say {prose}") == prose
    assert table.text("Drifter: say Hold on", by="Ann") == "Drifter says\n  Hold on"
    assert "not your character" in table.refusal("Spark: say I yield", by="Ann")


@pytest.mark.parametrize("listener", ["Ann", "drifter,", "Ann:"])
def test_a_whisper_reaches_one_player_until_it_is_revealed(table, listener):
    table.do(f"whisper {listener} Behind you")
    assert ["Behind you" in table.log(who) for who in (None, "Ann", "Bob", "")] == [True, True, False, False]
    assert "No recent secret" in table.refusal("reveal", by="Ann")
    table.do("reveal")
    assert "Behind you" in table.log("")
    assert "No recent secret" in table.refusal("reveal")


def test_a_players_secret_roll_is_theirs_to_reveal(table):
    total = table.do("roll d1000000 secret", by="Bob").result["total"]
    assert str(total) not in table.log("Ann")
    table.do("reveal 3", by="Bob")
    assert str(total) in table.log("Ann")


@pytest.mark.parametrize("line", ["set Alpha.hp-=1", "secret set Alpha.hp-=1"])
def test_a_reveal_that_would_show_nothing_offers_the_whole_entry(table, line):
    table.do("set Alpha.hp=50")
    table.do(line)
    (in_full,) = table.answers("reveal 4")
    table.do(in_full)
    assert "50 → 49" in table.log("Ann")
    assert [table.campaign.log(table.viewer(who))[-1].reveals for who in (None, "Ann")] == [4, None]


def test_revealing_an_action_keeps_a_foes_figures_unless_everything_is_asked_for(table):
    table.do("secret Drifter: attack Alpha", 15, 4, 3)
    assert "9 damage" not in table.log("Ann")
    table.do("reveal")
    assert ("9 damage" in table.log("Ann"), "61" in table.log("Ann")) == (True, False)
    assert "only their own" in table.refusal("reveal 3 everything", by="Ann")
    assert "neither a secret" in table.refusal("reveal 1")
    table.do("reveal 3 everything")
    assert "61 → 52" in table.log("Ann")


def test_saved_rolls_are_personal_or_the_tables(table):
    table.do("allow dice")
    table.do("save table меч d4")
    table.do("save меч 2d6+3", by="Ann")
    assert table.do("roll меч+1", 6, 5, by="Ann").result["total"] == 15
    assert table.do("бросок мечом", 4, by="Bob").result["total"] == 4
    assert "2d6" not in table.log("Bob").split("Ann:")[0]
    table.do("forget меч", by="Ann")
    assert table.state("Ann").saved_rolls == {"меч": "d4"}
    assert "game master's to save" in table.refusal("forget table меч", by="Ann")


@pytest.mark.parametrize("line", ["save d20 d6", "save sword", "save sword 2d", "forget sword", "roll sword"])
def test_a_bad_saved_roll_is_refused(table, line):
    assert table.refusal(line, by="Ann")


def test_a_bare_reveal_takes_what_stands_again_after_an_undone_amendment(table):
    table.do("whisper Ann The key is under the mat.")
    table.do("secret Alpha: attack Drifter", 2)
    table.do("amend mod=2")
    table.do("undo")
    assert "Alpha" in table.text("reveal")
    assert "which secret" in table.refusal("reveal")
    assert "mat" not in table.log("Bob")


@pytest.mark.parametrize(("line", "by"), [("undo", None), ("whisper gm I pocket it.", "Bob")])
def test_a_bare_reveal_does_not_guess(table, line, by):
    table.do("whisper Ann The key is under the mat.")
    table.do("secret roll d20")
    table.do(line, by=by)
    assert "which secret" in table.refusal("reveal")


@pytest.mark.parametrize("number", ["№3", "№ 3", "#3"])
def test_an_entry_is_named_as_the_log_prints_it(table, number):
    table.do("secret roll d20", 17)
    table.do("secret roll d6", 2)
    assert "17" in table.text(f"why {number}")
    assert table.do(f"reveal {number}").result["total"] == 17
    assert "18" in table.text(f"amend {number} d20+1")


def test_the_game_master_is_told_when_a_secret_has_an_effect_that_shows(table):
    warning = "Only the log entry is hidden"
    for line in ("condition Rat +prone", "set Drifter.hp=3", "assign Rat Bob"):
        assert warning in table.text(f"secret {line}")
    for line in ("roll d20", "set Alpha.base_defence=15"):
        assert warning not in table.text(f"secret {line}")
    table.do("roll d6")
    assert "cannot be hidden" in table.text("secret undo")


PEOPLE = ["Александр", "Александра", "Аня", "Боря", "Вера Сергеевна Лисицына", "Борис Петров"]


@pytest.fixture
def crowd(table):
    """Only Александр has a character, and the others have not yet done anything."""
    table.do("assign Drifter Александр")
    table.campaign.invited = lambda: map(table.viewer, PEOPLE)
    return table


def hearers(table, text):
    return [who for who in PEOPLE if text in table.log(who)]


@pytest.mark.parametrize(
    ("named", "meant"),
    [
        ("Александра", ["Александра"]),
        ("Ане, Боре:", ["Аня", "Боря"]),
        ("Ане и Боре", ["Аня", "Боря"]),
        ("Ане: Боре", ["Аня"]),
        ("Вере", ["Вера Сергеевна Лисицына"]),
        ("Вере Лисицыной", ["Вера Сергеевна Лисицына"]),
        ("Борису", ["Борис Петров"]),
        ("Борис Петров", ["Борис Петров"]),
    ],
)
def test_a_whisper_reaches_just_those_who_are_named(crowd, named, meant):
    assert crowd.text(f"шепнуть {named} беги").endswith("  Боре беги" if named == "Ане: Боре" else "  беги")
    assert hearers(crowd, "беги") == meant


@pytest.mark.parametrize(
    ("line", "answers"),
    [
        ("Ане, Боре не верь", ["Ане, Боре: не верь", "Ане: Боре не верь"]),
        ("Александре беги", ["«Александр» беги", "«Александра» беги"]),
        ("Борсиу беги", ["«Борис Петров» беги"]),
        ("Ане и Зине беги", []),
    ],
)
def test_a_whisper_is_never_sent_on_a_guess(crowd, line, answers):
    assert crowd.answers(f"шепнуть {line}") == [f"шепнуть {each}" for each in answers]


@pytest.mark.parametrize("speech", ["текст", "за дверью шорох", "вы слышите шаги", "«не верьте ему»"])
def test_a_list_of_listeners_needs_no_colon_before_a_speech_of_its_own(crowd, speech):
    crowd.do(f"шепнуть Ане, Боре {speech}")
    assert hearers(crowd, speech) == ["Аня", "Боря"]


@pytest.mark.parametrize("rest", ["Боре крышка", "Боре ни слова", "Боре нельзя верить", "Боря предатель"])
def test_one_who_may_be_spoken_of_is_not_made_a_listener(crowd, rest):
    assert crowd.answers(f"шепнуть Ане, {rest}")[1].startswith("шепнуть Ане: Бор")


def test_a_stranger_is_not_taken_for_a_case_form_of_a_player(table):
    table.do("assign Drifter Александр")
    assert table.answers("шепнуть Александра беги") == ["шепнуть «Александр» беги"]


@pytest.mark.parametrize("speech", ["тайно беги", "Тайно: беги", "Ане по секрету беги"])
def test_speech_that_may_be_meant_as_a_secret_is_asked_about(crowd, speech):
    hidden, aloud = crowd.answers(f"сказать {speech}")
    crowd.do(hidden)
    assert "беги" not in crowd.log("")
    crowd.do(aloud)
    assert speech.casefold() in crowd.log("").casefold()


def test_an_entry_is_revealed_once_and_once_more_in_full(table):
    table.do("secret roll d20", 7)
    number = table.campaign.revision
    for line in (f"reveal {number}", f"reveal {number} everything"):
        table.do(line)
        assert "already been revealed" in table.refusal(line)
    assert table.log("").count("evealed") == 2
