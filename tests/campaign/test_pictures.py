import random
import sqlite3
import tracemalloc
from contextlib import closing
from datetime import UTC, datetime
from functools import partial

import pytest

from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, Viewer, audit, export_campaign, export_text
from brosok.campaign import import_campaign as imported
from brosok.campaign.archive import spooled_export, spooled_file, write_export
from brosok.campaign.journal import pictures as store
from brosok.campaign.journal.home import campaign_path
from brosok.campaign.model.pictures import digest_of
from brosok.campaign.pictures import Picture, make, picture_for, remove_map_image, set_map_image, set_portrait
from brosok.campaign.restoring import restore_backup
from brosok.errors import BrosokError
from brosok.files import demo_scene, find_system
from brosok.wording import Language

ANN, BOB = Viewer.player("Ann"), Viewer.player("Bob")


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("BROSOK_HOME", str(tmp_path))
    with Campaign.create("game", demo_scene(find_system("ruins"), Language.EN).world) as campaign:
        campaign.do("assign Drifter Ann")
        campaign.do("assign Spark Bob")
        yield campaign


def change(game, how, by=GAME_MASTER, key=None, **arguments):
    return make(game, partial(how, **arguments), by, key, Language.EN)


def portray(game, data, *names, by=GAME_MASTER, key=None):
    return change(game, set_portrait, by, key, names=names, picture=data and Picture(data, (1, 1)))


def underlay(game, data, width=30):
    return change(game, set_map_image, width=width, picture=data and Picture(data, (300, 200)))


def portraits(game, viewer=GAME_MASTER):
    cards = game.state(viewer).cards
    return {card.name: picture_for(game, viewer, card.portrait) for card in cards if card.portrait}


def who_sees(game, data):
    return [each for each in (GAME_MASTER, ANN, BOB, SPECTATOR) if picture_for(game, each, digest_of(data))]


def test_a_portrait_is_replaced_and_removed_and_each_step_is_undone(game):
    for data in (b"one", b"two", None):
        portray(game, data, "Drifter", "Alpha")
    assert (portraits(game), who_sees(game, b"two")) == ({}, [])
    for data in (b"two", b"one"):
        game.do("undo")
        assert portraits(game, SPECTATOR) == {"Drifter": data, "Alpha": data}
    game.do("undo")
    assert portraits(game) == {}


def test_a_portrait_follows_its_character_and_is_not_left_to_a_namesake(game):
    portray(game, b"face", "Alpha")
    game.do("Drifter: check strength")
    for line in ("rename Alpha Omega", "amend mod=1", "place Omega Cellar", "visit Cellar"):
        game.do(line)
    assert portraits(game) == {"Omega": b"face"}
    game.do("remove Omega")
    game.do("add Omega hp=5")
    assert portraits(game) == {}
    game.do("undo")
    game.do("undo")
    assert portraits(game) == {"Omega": b"face"}


def test_a_player_changes_only_their_own_and_a_retry_acts_once(game):
    portray(game, b"own", "Drifter", by=ANN, key="press")
    assert portray(game, b"own", "Drifter", by=ANN, key="press").repeated
    game.do("conceal Alpha")
    refusals = []
    for name in ("Spark", "Alpha", "Nobody"):
        with pytest.raises(BrosokError) as refusal:
            portray(game, b"other", "Drifter", name, by=ANN)
        refusals.append(str(refusal.value).replace(name, "X"))
    assert len(set(refusals)) == 1
    assert portraits(game) == {"Drifter": b"own"}


@pytest.mark.parametrize(
    ("conceal", "show"), [("conceal {}", "unveil {}"), ("mask {} Stranger", "unmask {}")]
)
def test_the_concealed_show_their_portraits_to_their_own_players_alone(game, conceal, show):
    for name in ("Alpha", "Drifter"):
        game.do(conceal.format(name).replace("Stranger", f"Not{name}"))
    cursor = game.cursor(BOB)
    portray(game, b"foe", "Alpha")
    portray(game, b"hero", "Drifter", by=ANN)
    assert (who_sees(game, b"foe"), who_sees(game, b"hero")) == ([GAME_MASTER], [GAME_MASTER, ANN])
    assert (portraits(game, ANN), portraits(game, BOB), game.cursor(BOB)) == (
        {"Drifter": b"hero"},
        {},
        cursor,
    )
    game.do(show.format("Alpha"))
    assert portraits(game, BOB) == {"Alpha": b"foe"}


def test_each_place_has_an_image_of_its_own_for_those_who_are_there(game):
    underlay(game, b"street")
    game.do("visit new Cellar")
    underlay(game, b"cellar")
    game.do("visit main")
    assert [each.name for each in game.places(GAME_MASTER)] == ["", "Cellar"]
    game.do("place Spark Cellar")
    assert who_sees(game, b"street") == [GAME_MASTER, ANN, SPECTATOR]
    assert who_sees(game, b"cellar") == [GAME_MASTER, BOB]


def test_an_image_is_centred_on_those_in_sight_and_keeps_its_place_at_another_scale(game):
    for line in ("set Drifter.at=10,0", "set Spark.at=20,8", "set Alpha.at=90,90", "conceal Alpha"):
        game.do(line)
    underlay(game, b"street")
    assert game.state(ANN).map_image.corners == ((0, 14), (30, -6))
    underlay(game, None, width=60)
    assert game.state(ANN).map_image.corners == ((-15, 24), (45, -16))
    change(game, remove_map_image)
    with pytest.raises(BrosokError, match="no image"):
        underlay(game, None)
    for width in (60, 30):
        game.do("undo")
        assert game.state(ANN).map_image.width == width


def test_past_the_limit_replaced_pictures_give_way_and_those_in_use_never(game, monkeypatch):
    monkeypatch.setattr(store, "MOST_BYTES", 12)
    portray(game, b"away", "Alpha")
    game.do("place Alpha Cellar")
    for data in (b"1111", b"2222", b"3333"):
        portray(game, data, "Drifter")
    with pytest.raises(BrosokError, match="taken all"):
        portray(game, b"too large", "Spark")
    for left in ({"Drifter": b"2222"}, {}):
        game.do("undo")
        assert portraits(game) == left
    assert who_sees(game, b"away") == [GAME_MASTER]


def test_the_masters_export_has_them_all_and_is_written_and_read_a_few_at_a_time(game, tmp_path):
    pictures = [random.Random(n).randbytes(300_000) for n in range(40)]
    for each in pictures:
        portray(game, each, "Drifter")
    tracemalloc.start()
    with spooled_export(game, GAME_MASTER, Language.EN, "game") as export:
        write_export(export, tmp_path / "game.json")
    with spooled_file(tmp_path / "game.json") as export, imported(export, "copy") as copy:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < sum(map(len, pictures)) / 2
        assert audit(export).ok
        assert portraits(copy) == {"Drifter": pictures[-1]}
        copy.do("undo")
        assert portraits(copy) == {"Drifter": pictures[-2]}
        assert len(export_text({"entries": export["entries"]})) < 100_000
    assert "pictures" not in export_campaign(game, ANN)


def test_an_export_with_another_picture_in_it_is_refused(game):
    portray(game, b"face", "Drifter")
    with pytest.raises(BrosokError, match="has been changed"):
        imported(export_campaign(game) | {"pictures": ["AAAA"]}, "copy")


def test_a_backup_brings_its_pictures_back(game):
    portray(game, b"face", "Drifter")
    game.backups.finish()
    backup = game.backups.make(datetime.now(UTC))
    portray(game, b"other", "Drifter")
    restore_backup(backup, game.backups, game.title)
    assert portraits(game) == {"Drifter": b"face"}


def test_a_damaged_picture_stops_no_export_and_can_be_uploaded_again(game):
    portray(game, b"face", "Drifter")
    with closing(sqlite3.connect(campaign_path("game"))) as file, file:
        file.execute("UPDATE pictures SET data = x'00'")
    assert who_sees(game, b"face") == []
    export = export_campaign(game)
    assert (audit(export).ok, export["lost_pictures"]) == (True, 1)
    portray(game, b"face", "Drifter")
    assert "lost_pictures" not in export_campaign(game)
    assert portraits(game) == {"Drifter": b"face"}
