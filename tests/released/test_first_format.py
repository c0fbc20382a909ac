"""The oldest journal and export that there are."""

import shutil
from pathlib import Path

import pytest

from brosok import Campaign, Language
from brosok.campaign import GAME_MASTER, Viewer, audit, export_campaign, import_campaign, read_export
from brosok.render import PostFormat, log_posts

KEPT = Path(__file__).parent / "format-1"


@pytest.fixture(params=["format-1.sqlite", "format-1.json"])
def kept(request, home):
    source = KEPT / request.param
    if source.suffix == ".json":
        import_campaign(read_export(source), "kept").close()
    else:
        (home / "campaigns").mkdir(parents=True)
        shutil.copy(source, home / "campaigns" / "kept.sqlite")
    with Campaign.open("kept") as campaign:
        yield campaign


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
