import pytest


@pytest.fixture(autouse=True)
def game(brosok):
    brosok("new", "game", "--system", "ruins")
    for line in ("add Бродяга hp=9", "assign Бродяга Александр", "whisper Александр беги"):
        assert brosok("do", "game", line).status == 0


@pytest.mark.parametrize("words", [("do", "game", "say hi"), ("show", "game"), ("post", "game")])
def test_a_mistyped_player_is_refused(brosok, words):
    ran = brosok(*words, "--as", "Алекснадр")
    assert (ran.status, ran.out) == (2, "")
    assert '--as "Александр"' in ran.err


def test_a_name_in_quotes_is_a_newcomers(brosok):
    assert brosok("do", "game", "say hi", "--as", "«Алекснадр»").out.startswith("Алекснадр says")
    assert brosok("show", "game", "--as", "Алекснадр").err == ""


@pytest.mark.parametrize("name", ["Александра", "Бродяга"])
def test_a_real_name_gets_a_remark_and_nobody_elses_secrets(brosok, name):
    ran = brosok("post", "game", "--as", name)
    assert ran.status == 0
    assert '--as "Александр"' in ran.err
    assert "беги" not in ran.out
