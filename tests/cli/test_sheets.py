from pathlib import Path

import pytest

from brosok import BrosokError, Campaign
from brosok.campaign import Viewer
from brosok.files import empty_world, find_system

FILES = Path(__file__).parents[1] / "systems" / "silence" / "applications"
GOOD, POSTED, FAULTY = (FILES / f"{name}.txt" for name in ("good", "good-as-posted", "faulty"))


def saved(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def test_check_reports_each_sheet_and_fails_if_any_is_faulty(brosok):
    ran = brosok("sheet", "check", "silence", GOOD, POSTED, FAULTY, "--json")
    good, posted, faulty = ran.json["sheets"]
    assert (ran.status, ran.json["ok"]) == (1, False)
    assert good == posted
    assert (good["errors"], good["sheet"]["class"], good["sheet"]["skills"]["firearms"]) == (
        [],
        "security",
        40,
    )
    assert faulty["errors"][1] == {"rule": "hp", "text": "Strength 8 gives 130 HP, not 110."}
    assert brosok("sheet", "check", "silence", FAULTY, "--waive", "all").status == 0
    assert brosok("sheet", "check", "silence", FAULTY, "--waive", "hp").status == 1
    assert brosok("sheet", "check", "silence", FAULTY, "--waive", "beauty").status == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_any_encoding_gives_the_same_sheet(brosok, tmp_path, encoding):
    file = saved(tmp_path, "vera.txt", POSTED.read_text("utf-8").replace("\n", "\r\n"), encoding)
    assert (
        brosok("sheet", "check", "silence", file, "--json").json
        == brosok("sheet", "check", "silence", GOOD, "--json").json
    )


def test_yaml_sheets_are_one_party_under_the_rulings(brosok, tmp_path):
    party = saved(
        tmp_path,
        "party.yaml",
        "Ann: {class: scientist, weapon: makarov}\nBob: {class: technician, inventory: ТТ}",
    )

    def gun_faults(*more):
        sheets = brosok("sheet", "check", "silence", party, "--json", *more).json["sheets"]
        return [any(error["rule"] == "firearm" for error in each["errors"]) for each in sheets]

    assert gun_faults() == [False, False]
    assert gun_faults("--ruling", "hidden_guns=total") == [False, True]


def test_a_game_with_no_creation_rules_only_reads_the_sheet(brosok, tmp_path):
    ran = brosok("sheet", "check", "ruins", saved(tmp_path, "a.yaml", "name: Awl\nstrength: 14"), "--json")
    assert (ran.status, ran.json["sheets"][0]["sheet"]["strength"]) == (0, 14)
    ran = brosok("sheet", "check", "ruins", saved(tmp_path, "b.yaml", "name: Awl\nstrenght: 14"))
    assert (ran.status, "line 2" in ran.err, "strength" in ran.err) == (2, True, True)


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", ["ruins", "hammer"])
def test_such_a_game_still_has_a_form_and_a_random_character(brosok, tmp_path, game, language):
    def sheet(text):
        return brosok("sheet", "check", game, saved(tmp_path, "a.txt", text), "--json").json["sheets"][0][
            "sheet"
        ]

    form = brosok("sheet", "form", game, "--lang", language).out
    assert sheet(form.replace(":", ": Awl", 1)) == sheet("name: Awl")
    assert sheet(brosok("sheet", "random", game, "--seed", 1, "--lang", language).out)["side"] == "party"


@pytest.mark.parametrize("text", ["", "Hello all!", "- a\n- b"])
def test_a_file_with_no_application_is_bad_input(brosok, tmp_path, text):
    ran = brosok("sheet", "check", "silence", saved(tmp_path, "x.txt", text))
    assert (ran.status, "neither an application" in ran.err) == (2, True)


def test_the_form_and_a_random_character(brosok, tmp_path):
    assert "Мировоззрение:" in brosok("sheet", "form", "silence", "--lang", "ru").out
    made = brosok("sheet", "random", "silence", "--seed", 3).out
    assert made == brosok("sheet", "random", "silence", "--seed", 3).out
    assert brosok("sheet", "check", "silence", saved(tmp_path, "new.txt", made)).status == 0


def test_add_brings_in_all_or_nobody(brosok, tmp_path):
    other = saved(tmp_path, "lev.txt", FAULTY.read_text("utf-8").replace("Вера Полынина", "Лев"))
    brosok("new", "hex", "--system", "silence")
    assert brosok("sheet", "add", "hex", GOOD, other).status == 1
    assert brosok("sheet", "add", "hex", GOOD, POSTED).status == 2
    assert brosok("show", "hex", "--json").json["cast"] == {}
    assert list(brosok("sheet", "add", "hex", GOOD, other, "--waive", "all", "--json").json["cast"]) == [
        "Вера Полынина",
        "Лев",
    ]


def test_a_pasted_application_at_the_table():
    posted, faulty = POSTED.read_text("utf-8"), FAULTY.read_text("utf-8").replace("Вера", "Аня")
    with Campaign.in_memory(empty_world(find_system("silence"))) as campaign:
        assert campaign.do(f"анкета\n{faulty}", by=Viewer.player("Pat")).result == {"ok": False}
        with pytest.raises(BrosokError):
            campaign.do(f"зачислить\n{posted}", by=Viewer.player("Pat"))
        with pytest.raises(BrosokError, match=r"130 HP.*waive=attribute points,HP"):
            campaign.do(f"add\n{faulty}")
        assert campaign.do(f"/добавить {posted}").cast["Вера Полынина"]["weapon"]["ammo"] == 18
        assert campaign.do(f"зачислить простить=всё\n{faulty}").result == {"added": ["Аня Полынина"]}
        (first,), (second,) = (campaign.do("enrol random", [7]).result["added"] for _ in range(2))
        assert second == f"{first} 2"
