import copy
import hashlib
import hmac
import json
from collections import Counter

import pytest

from brosok import Campaign
from brosok.campaign import GAME_MASTER, SPECTATOR, audit, export_campaign, import_campaign
from brosok.campaign.fair.audit import entry_fields
from brosok.campaign.fair.keys import fair_face
from brosok.campaign.model.entries import chained


@pytest.fixture
def played(table):
    table.do("shuffle blue whale", by="Ann")
    for line in ("roll 3d1000", "roll 2d1000", "roll 2d1000"):
        table.do(line, by="Ann")
    table.do("secret roll 4d1000")
    table.do("Alpha: check strength")
    table.do("roll d6", 4)
    return table


def rehashed(export):
    """What a forger who has read the documentation would do."""
    digest = ""
    for number, entry in enumerate(export["entries"]):
        entry["number"] = number
        entry["hash"] = digest = chained(digest, entry_fields(entry))
    del export["checksum"]
    return export | {"checksum": chained("", export)}


def alter_face(entries):
    entries[4]["dice"][0]["face"] = entries[4]["dice"][0]["face"] % 1000 + 1


def alter_command(entries):
    entries[4]["command"] = "roll 3d1000 # for something else"


def remove(entries):
    del entries[4]


def reorder(entries):
    entries[4], entries[5] = entries[5], entries[4]


def alter_text(entries):
    entries[4]["text"] = ["Ann: 3000"]


def cut_short(entries):
    entries.pop()


def test_the_faces_follow_the_published_recipe(played):
    promised = played.do("dice", by="").result["commitment"]
    played.do("chapter")
    entries = export_campaign(played.campaign, SPECTATOR)["entries"]
    key = entries[-1]["ceremony"]["key"]
    assert hashlib.sha256(key.encode()).hexdigest() == promised
    words = hashlib.sha256(json.dumps("blue whale").encode()).hexdigest()
    numbers = [
        int(hmac.new(key.encode(), f"{words}:{n}:0".encode(), "sha256").hexdigest(), 16) for n in range(7)
    ]
    assert [die["face"] for entry in entries[4:7] for die in entry["dice"]] == [n % 1000 + 1 for n in numbers]


def test_the_faces_are_even():
    counts = Counter(fair_face("key", "", position, 6) for position in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared at 0.001


def test_what_can_be_checked_grows_as_keys_are_revealed(played):
    def counts(viewer):
        found = audit(export_campaign(played.campaign, viewer))
        assert found.ok
        return found.checked, found.unchecked, found.typed

    assert (counts(GAME_MASTER), counts(SPECTATOR)) == ((12, 0, 1), (0, 7, 1))
    played.do("chapter")
    assert counts(SPECTATOR) == (7, 0, 1)
    played.do("secret roll 2d6")
    played.do("chapter secrets")
    played.do("secret roll 3d6")
    assert counts(SPECTATOR) == (9, 0, 1)


def test_the_open_key_tells_nothing_of_secret_rolls(played):
    played.do("chapter")
    whole, public = (export_campaign(played.campaign, viewer) for viewer in (GAME_MASTER, SPECTATOR))
    unrevealed = [whole["keys"][0]["secret"], *whole["keys"][1].values()]
    assert not any(key in json.dumps(public) for key in unrevealed)
    assert [len(entry.get("secret_dice", ())) for entry in whole["entries"][7:9]] == [4, 1]
    assert "secret_dice" not in json.dumps(public)


def test_neither_refusals_nor_secrets_nor_odds_move_the_open_dice(played):
    with import_campaign(export_campaign(played.campaign), "twin") as twin:
        played.refusal("roll d6/0")
        played.refusal("Drifter: attack Alpha", 20)
        for line in ("secret roll 5d6", "odds Drifter: attack Alpha", "Rat: check strength", "undo"):
            played.do(line)
        assert played.do("roll 5d1000").result == twin.do("roll 5d1000").result
        played.do("shuffle more", by="Bob")
        assert played.do("roll 5d1000000").result != twin.do("roll 5d1000000").result


@pytest.mark.parametrize("viewer", [GAME_MASTER, SPECTATOR], ids=lambda viewer: viewer.tag)
@pytest.mark.parametrize("tamper", [alter_face, alter_command, remove, reorder, alter_text, cut_short])
def test_the_audit_catches_tampering(played, viewer, tamper):
    export = export_campaign(played.campaign, viewer)
    tamper(export["entries"])
    assert not audit(export).ok


@pytest.mark.parametrize("tamper", [alter_face, remove, reorder])
def test_new_hashes_do_not_hide_other_dice_once_the_key_is_out(played, tamper):
    played.do("chapter")
    export = export_campaign(played.campaign, SPECTATOR)
    tamper(export["entries"])
    assert audit(rehashed(export)).faults[0].key == "audit.wrong_face"


@pytest.mark.parametrize("tamper", [alter_face, alter_command, remove, reorder, cut_short])
def test_a_published_seal_catches_a_log_that_was_hashed_anew(played, tamper):
    seal = played.do("dice", by="Ann").result["seal"]
    export = export_campaign(played.campaign, SPECTATOR)
    assert audit(rehashed(copy.deepcopy(export)), seal).ok
    assert audit(export_campaign(played.campaign), seal).ok
    tamper(export["entries"])
    assert audit(rehashed(export), seal).faults[-1].key == "audit.no_such_seal"


def test_another_key_than_was_promised_is_caught(table):
    table.do("chapter")
    export = export_campaign(table.campaign, SPECTATOR)
    export["entries"][-1]["ceremony"]["key"] = "0" * 64
    assert audit(rehashed(export)).faults[0].key == "audit.wrong_key"


def test_a_roll_cannot_be_refused_for_its_faces(table):
    """Or a player could throw away the low faces and keep the high ones for an attack."""
    reports = [table.text("roll 1/(d20<11)", by="Ann") for _ in range(40)]
    assert any("spoiled" in report for report in reports)
    assert audit(export_campaign(table.campaign)).checked == 40


def test_typed_dice_are_marked(played):
    marked = [entry.typed_dice for entry in played.campaign.log(SPECTATOR)]
    assert marked == [False] * 7 + [True]
    assert played.log("").endswith("The dice were typed in.")


class Ones:
    def face(self, sides):
        return 1


def test_luck_sets_open_rolls_against_what_is_expected(ambush, seated):
    with Campaign.in_memory(ambush, Ones()) as campaign:
        table = seated(campaign)
        assert "too early" in table.text("luck", by="Ann")
        table.do("roll 29d20", by="Ann")
        table.do("check strength", by="Ann")
        for line in ("Spark: check strength", "Alpha: check strength", "secret Drifter: check strength"):
            table.do(line)
        report = table.text("luck", by="Ann")
        assert "30 rolls; mean 1 (10.5 expected); ones: 30, top faces: 0 (1.5 of each expected)" in report
        assert "have run low" in report
        assert table.do("luck all", by="Bob").result["faces"] == {"20": {"1": 31}}
