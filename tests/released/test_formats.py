"""A journal and an export of each format, as they were first written."""

import shutil
from functools import partial
from pathlib import Path

import pytest

from brosok import Campaign, Language
from brosok.campaign import GAME_MASTER, Viewer, audit, export_campaign, import_campaign, read_export
from brosok.campaign.pictures import Picture, make, set_portrait
from brosok.render import PostFormat, log_posts


@pytest.fixture(params=["sqlite", "json"])
def kept(request, home, sample):
    source = Path(__file__).parent / sample / f"{sample}.{request.param}"
    if source.suffix == ".json":
        import_campaign(read_export(source), "kept").close()
    else:
        (home / "campaigns").mkdir(parents=True)
        shutil.copy(source, home / "campaigns" / "kept.sqlite")
    with Campaign.open("kept") as campaign:
        yield campaign


@pytest.mark.parametrize("sample", ["format-1"])
def test_what_was_stored_in_format_1_opens_and_plays_on(kept):
    anya = Viewer.player("Аня")
    for language in Language:
        assert log_posts(kept.log(GAME_MASTER), PostFormat.TEXT, language)
    (post,) = log_posts(kept.log(anya), PostFormat.TEXT, Language.RU)
    assert "Бродяга → Альфа: попадание, 9 урона" in post
    assert "ловушка" not in post
    state = kept.state(anya)
    assert (state.saved_rolls, state.waiting[0].who, list(state.orders)) == (
        {"меч": "2к6+3"},
        "Бродяга",
        ["Искра"],
    )
    assert kept.do("ответ нет", [5]).cast["Бродяга"]["hp"] == 32
    assert kept.do("бросок меч", by=anya).recorded
    assert audit(export_campaign(kept)).ok


@pytest.mark.parametrize("sample", ["format-2"])
def test_what_was_stored_in_format_2_opens_and_is_undone(kept):
    def names():
        return [each.name for each in kept.world.cast]

    assert (names(), len(kept.world.scene.board)) == (["Ким", "Шрам", "Бандит 3"], 1)
    for _ in range(2):
        kept.do("отмена")
    assert (
        names()
        == sorted(kept.world.fight.order, key=names().index)
        == ["Ким", "Бандит 1", "Бандит 2", "Бандит 3"]
    )
    for _ in range(2):
        kept.do("отмена")
    scene = kept.world.scene
    assert (scene.board, [clue.found for clue in scene.leads["Чердак"].clues]) == ((), [False, False])
    assert audit(export_campaign(kept)).ok


@pytest.mark.parametrize("sample", ["format-1", "format-2"])
def test_what_was_stored_with_no_pictures_takes_one(kept):
    assert "pictures" not in export_campaign(kept)
    change = partial(set_portrait, names=[kept.world.cast[0].name], picture=Picture(b"face", (1, 1)))
    make(kept, change, GAME_MASTER, None, Language.RU)
    export = export_campaign(kept)
    assert (export["format_version"], len(export["pictures"]), audit(export).ok) == (2, 1, True)
